"""The title's picture: a thief on the roofs, and a sentry who has heard something."""

import itertools
import math
import random
from collections.abc import Iterable, Sequence

from .picture import (BLACK, EMBER, NIGHT, TALL, Ink, Ramp, Spot, arc, curve, dithered,
                      inside, shade)

# As wide as a 16:9 screen. One of 4:3 shows the middle 320.
WIDTH, HEIGHT = 428, 200
STREET = 186
MOON = (334, 92)
LAMP = (78, 133)
MAST = 104

MOONLIGHT = "838383 9f9f9f b7b7b7 cbcbcb dfdfdf efefef".split()
DAWN = ("000000 170f07 2f1b0b 430000 5f0707 732b00 932f00 af4300 cb5707 eb6f0f ff8f3b "
        "ffb37b").split()


class Scene:
    def __init__(self, sky: Ramp = NIGHT, light: float = 1) -> None:
        self.sky, self.light = sky, light
        self.rows = [[BLACK] * WIDTH for _ in range(HEIGHT)]
        self.chance = random.Random(5)

    def put(self, pixels: Iterable[tuple[int, int]], colour: str) -> None:
        for x, y in pixels:
            if 0 <= x < WIDTH and 0 <= y < HEIGHT:
                self.rows[y][x] = colour

    def box(self, x: int, y: int, width: int, height: int, colour: str = BLACK) -> None:
        self.put(itertools.product(range(x, x + width), range(y, y + height)), colour)

    def line(self, path: Sequence[Spot], radius: float = 0.5,
             colour: str = BLACK) -> None:
        ink = Ink()
        ink.stroke(path, radius)
        self.put((at for at, cover in ink.items() if cover >= 0.5), colour)

    def heavens(self, starry: bool) -> None:
        for y, x in itertools.product(range(HEIGHT), range(WIDTH)):
            moon = math.hypot(x - MOON[0], (y - MOON[1]) * TALL)
            cloud = math.sin(y / 5.5 + 2 * math.sin(x / 61)) * math.sin(x / 43 + y / 9)
            value = 0.12 + 0.72 * (y / 150) ** 1.3 + 0.07 * cloud
            value += 0.55 * starry * math.exp(-max(0, moon - 34) / 38)
            self.rows[y][x] = dithered(self.sky, min(1, value) * self.light, x, y)
        for _ in range(70 * starry):
            star = self.chance.randrange(WIDTH), int(110 * self.chance.random() ** 1.6)
            self.put([star], shade("1b1b1b 4b4b4b 7f7f7f c7c7ff".split(),
                                   self.chance.random() ** 2 * self.light))

    def moon(self) -> None:
        seas = [(-14, -14, 12), (6, -20, 7), (15, -6, 10), (-20, 6, 8), (-4, 14, 6)]
        for x, y in inside(arc(*MOON, 38, squash=TALL)):
            dx, dy = x - MOON[0], (y - MOON[1]) * TALL
            value = 0.9 - 0.3 * (math.hypot(dx + 8, dy + 6) / 44) ** 4 - 0.3 * sum(
                math.exp(-(math.hypot(dx - sx, dy - sy) / size) ** 3)
                for sx, sy, size in seas)
            self.rows[y][x] = dithered(MOONLIGHT, value, x, y)

    def mast(self, live: bool) -> None:
        colour, top = shade(self.sky, 0.2 * self.light), 66
        self.put(inside([(MAST - 70, 160), (MAST - 16, 124), (MAST + 14, 122),
                         (MAST + 90, 160)]), colour)
        rungs = [(MAST + (-1) ** i * i * 0.6, top + 8 + 4.4 * i) for i in range(13)]
        self.line(rungs, colour=colour)
        self.line([(MAST - 8, 126), (MAST, top + 4), (MAST + 8, 126)], colour=colour)
        self.box(MAST, top, 1, 8, colour)
        if live:
            self.box(MAST - 1, top - 1, 2, 2, "9b3333")
            for radius, side in itertools.product((7, 13, 19), (0, 180)):
                self.line(arc(MAST - 0.5, top, radius, side - 35, side + 35, TALL),
                          colour=shade(self.sky, (1.2 - radius / 60) * self.light))

    def skyline(self, eaves: int, tone: float, lit: float) -> None:
        colour, x = shade(self.sky, tone * self.light), -6
        while x < WIDTH:
            width = self.chance.randrange(16, 34)
            top = eaves + self.chance.randrange(-7, 8)
            peak = self.chance.choice((4, 7, 9, 11, 26 if width < 20 else 0))
            self.put(inside([(x, HEIGHT), (x, top), (x + width / 2, top - peak),
                             (x + width, top), (x + width, HEIGHT)]), colour)
            self.box(x + self.chance.randrange(2, width - 4), top - 9, 3, 9, colour)
            for wx, wy in itertools.product(range(x + 4, x + width - 4, 6),
                                            range(top + 4, top + 22, 7)):
                if self.chance.random() < lit and not 125 < wx < 290:
                    self.box(wx, wy, 2, 3, shade(
                        EMBER, self.chance.uniform(0.45, 0.8) * self.light))
            x += width

    def street(self) -> None:
        """A brick wall and cobbles, where the lamp shows them."""
        for y, x in itertools.product(range(142, HEIGHT), range(150)):
            course = y // 4 if y < STREET else y // 3
            along = x + 5 * course + (y >= STREET) * (x - LAMP[0]) * (STREET - y) // 60
            mortar = along % 10 == 0 or y % (4 if y < STREET else 3) == 0
            reach = math.hypot((x - LAMP[0] - 8) / (1.1 if y < STREET else 1.5),
                               (y - 152) * 0.9 if y < STREET else (y - 190) * 3)
            value = 0.8 * math.exp(-(reach / 38) ** 2) * (0.7 if mortar else 1)
            value *= 0.85 + 0.15 * math.sin(along // 10 * 12.9 + course * 78.2)
            self.rows[y][x] = dithered(EMBER, value * (y != STREET) * self.light, x, y)
        self.box(0, 140, 150, 3)
        self.box(150, 134, 9, 66)
        self.box(148, 134, 13, 2)
        self.box(150, STREET - 8, 140, 22)
        x, y = LAMP
        self.box(x - 1, y, 2, 58)
        self.box(x - 2, y + 48, 4, 12)
        self.put(inside([(x - 7, y - 7), (x - 0.5, y - 13), (x + 6, y - 7),
                         (x + 3, y + 5), (x - 4, y + 5)]), BLACK)
        self.put(inside([(x - 5, y - 6), (x + 4, y - 6), (x + 2, y + 3),
                         (x - 3, y + 3)]), shade(EMBER, 0.87 * self.light))
        self.box(x - 2, y - 4, 3, 5, shade(EMBER, self.light))

    def figure(self, foot: Spot, bodies: Sequence[Sequence[Spot]],
               limbs: Sequence[tuple[float, Sequence[Spot]]]) -> None:
        """A silhouette, whose points are measured to the right of its foot and up."""
        def placed(points: Sequence[Spot]) -> list[Spot]:
            return [(foot[0] + x, foot[1] - y / TALL) for x, y in points]

        for body in bodies:
            self.put(inside(placed(body)), BLACK)
        for radius, limb in limbs:
            self.line(placed(limb), radius)

    def sentry(self) -> None:
        self.figure((102, 193), [
            [(-5, 36), (5, 36), (6, 24), (8, 12), (-8, 12), (-6, 24)],
            arc(0.5, 39.5, 3.4),
            [(-6, 41), (7, 41), (4, 43), (2, 46), (-2, 46), (-4, 43)],
        ], [(1.7, [(-3, 14), (-4, 1), (-6, 1)]), (1.7, [(3, 14), (4, 1), (7, 1)]),
            (1.5, [(4, 34), (8, 27), (13, 31)]), (1.5, [(-5, 34), (-8, 26), (-2, 24)]),
            (0.8, [(-5, 21), (22, 36)])])

    def roof(self) -> None:
        self.put(inside([(284, HEIGHT), (284, 150), (279, 150), (304, 118), (388, 118),
                         (WIDTH, 150), (WIDTH, HEIGHT)]), BLACK)
        for x, y, width, height in ((374, 96, 13, 24), (372, 96, 17, 3),
                                    (375, 90, 4, 6), (382, 91, 4, 5), (303, 113, 2, 6)):
            self.box(x, y, width, height)
        for dx, dy in itertools.product((0, 5), (0, 6)):
            self.box(338 + dx, 160 + dy, 4, 5, shade(EMBER, 0.62 * self.light))

    def thief(self) -> None:
        hood = curve([(-8, 31), (-14, 32), (-13, 38), (-17, 41), (-12, 48), (-3, 48),
                      (5, 44)]) + [(0, 41), (1, 35)]
        cloak = curve([(-8, 34), (2, 39), (12, 32), (18, 19), (35, 15)]) + [
            (27, 11), (33, 6), (22, 5), (24, 1), (12, 4), (2, 10), (-9, 22)]
        self.figure((328, 118), [hood, cloak], [
            (3.4, [(6, 13), (-10, 18)]), (2.3, [(-11, 18), (-6, 3)]),
            (1.4, [(-5, 1), (-12, 1)]), (2.6, [(8, 10), (3, 3), (13, 2)]),
            (1.9, [(-6, 30), (-15, 22), (-23, 21)]), (0.9, [(-22, 22), (-26, 15)]),
            (1.7, [(-27, 13), (-29, 9)]), (1, [(6, 32), (18, 44)]),
            (0.7, curve([(7, 46), (21, 48), (22, 34)]))])

    def town(self, live: bool) -> None:
        self.mast(live)
        self.skyline(143, 0.34, 0.05)
        self.skyline(162, 0.12, 0.1)
        self.roof()


def title(live: bool) -> Scene:
    scene = Scene()
    scene.heavens(starry=True)
    scene.moon()
    scene.town(live)
    scene.thief()
    scene.street()
    scene.sentry()
    return scene


def backdrop() -> Scene:
    """Dark enough to be written on."""
    scene = Scene(light=0.5)
    scene.heavens(starry=True)
    scene.town(live=False)
    return scene


def dawn() -> Scene:
    scene = Scene(DAWN)
    scene.heavens(starry=False)
    scene.town(live=False)
    scene.thief()
    return scene
