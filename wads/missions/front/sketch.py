"""Draws a map's own geometry as a sketch in ink, with its story's labels."""

import itertools
import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from builder import SKY, THINGS, MapData, Sector
from builder.mapdata import NO_TEXTURE, Line, LineFlag

from .letters import CAP_HEIGHT, strokes
from .picture import PAPER, Ink, Spot, arc, curve, inside, png, shade
from .story import Story

# In pixels.
LONG_SIDE = 720
BORDER = 34
HATCH = 9  # how far shading reaches into a wall
LETTER = 19

# In map units.
SURROUND = 320
STEP = 24
STOREY = 88

RED = "430000 5b0707 731313 8b2323 9b3333".split()
WATERS = ("FWATER", "NUKAGE", "SLIME0", "BLOOD")
SOLID, OUTDOORS, INDOORS, WATER = range(4)


def _ground(sector: Sector, doors: set[Sector]) -> int:
    if sector.ceiling - sector.floor < STEP and sector not in doors:
        return SOLID
    if sector.floor_flat.startswith(WATERS):
        return WATER
    return OUTDOORS if sector.ceiling_flat == SKY else INDOORS


class Sketch:
    def __init__(self, level: MapData, story: Story) -> None:
        self.level, self.story = level, story
        xs, ys = zip(*((thing.x, thing.y) for thing in level.things))
        west, south, east, north = story.bounds or (
            min(xs) - SURROUND, min(ys) - SURROUND, max(xs) + SURROUND,
            max(ys) + SURROUND)
        wide, high = east - west, north - south
        self.scale = (LONG_SIDE - 2 * BORDER) / max(wide, high)
        self.width, self.height = (
            round(max(side * self.scale + 2 * BORDER, 0.75 * LONG_SIDE))
            for side in (wide, high))
        self.middle = (west + east) / 2, (south + north) / 2
        self.chance = random.Random(story.title)
        self.lines, self.words, self.red = Ink(), Ink(), Ink()
        self.cleared = Ink()  # where the drawing gives way to the words

        def opens(line: Line) -> bool:
            return bool(line.special and not line.flags & LineFlag.SECRET)

        self.doors = {
            line.back.sector for line in level.lines if line.back and opens(line)
            and line.back.sector.ceiling <= line.back.sector.floor}

    def spot(self, x: float, y: float) -> Spot:
        return (self.width / 2 + (x - self.middle[0]) * self.scale,
                self.height / 2 - (y - self.middle[1]) * self.scale)

    def wavering(self, path: Sequence[Spot], phase: float = 0) -> list[Spot]:
        """As a hand would draw it. Paths that meet still do."""
        points = [path[0]]
        for (ax, ay), (bx, by) in itertools.pairwise(path):
            steps = int(math.hypot(bx - ax, by - ay) / 7) + 1
            points += [(ax + (bx - ax) * i / steps, ay + (by - ay) * i / steps)
                       for i in range(1, steps + 1)]
        return [(x + 2 * math.sin(y / 47 + x / 83) + 0.8 * math.sin(y / 11 + phase),
                 y + 2 * math.sin(x / 53 - y / 71) + 0.8 * math.sin(x / 13 + phase))
                for x, y in points]

    def margin(self, x: float, y: float) -> float:
        return min(x, y, self.width - 1 - x, self.height - 1 - y)

    # The map

    def weight(self, line: Line, sides: tuple[int, int]) -> tuple[float, float]:
        """The radius and strength of its stroke."""
        here = line.front.sector
        if line.back is None:
            return 1.4, sides[0] != SOLID
        there = line.back.sector
        rise = abs(here.floor - there.floor)
        if SOLID in sides:
            return 1.4, sides != (SOLID, SOLID)
        if here in self.doors or there in self.doors:
            return 0.6, 0.6
        if line.flags & LineFlag.BLOCK and line.front.middle != NO_TEXTURE:
            return 0.8, 0.7
        if rise >= STOREY or sides.count(WATER) == 1:
            return 0.9, 0.75
        return 0.6, 0.45 if rise > STEP else 0.3 * (rise >= 16)

    def trace(self) -> list[bytearray]:
        """Inks the lines, and returns the kind of ground under each pixel."""
        crossings: dict[int, list[tuple[float, int]]] = defaultdict(list)
        for line in self.level.lines:
            sides = (_ground(line.front.sector, self.doors),
                     _ground(line.back.sector, self.doors) if line.back else SOLID)
            radius, strength = self.weight(line, sides)
            if not strength and sides[0] == sides[1]:
                continue
            ends = [self.spot(*line.start), self.spot(*line.end)]
            path = self.wavering(ends)
            for (ax, ay), (bx, by) in itertools.pairwise(path):
                for y in range(math.ceil(min(ay, by)), math.ceil(max(ay, by))):
                    crossings[y].append((ax + (bx - ax) * (y - ay) / (by - ay),
                                         sides[by > ay]))
            path = [point for point in path if self.margin(*point) > 0]
            if strength:
                self.lines.stroke(path, radius, strength)
            if strength and radius > 1 and len(path) > 4:
                self.lines.stroke(self.wavering(ends, 2), 0.6, 0.5)

        rows = [bytearray(self.width) for _ in range(self.height)]
        for y, row in enumerate(rows):
            for at, kind in sorted(crossings[y]):
                x = max(0, min(self.width, round(at)))
                row[x:] = bytes([kind]) * (self.width - x)
        return rows

    def hatch(self, grounds: list[bytearray]) -> None:
        """Shades the insides of walls, and ripples the water."""
        for y, x in itertools.product(range(HATCH, self.height - HATCH),
                                      range(HATCH, self.width - HATCH)):
            kind, strength = grounds[y][x], 0.0
            if kind == SOLID and (x + y) % 6 < 2:
                reach = HATCH - (x + y) // 6 * 7 % 4
                strength = 0.5 * any(
                    grounds[y + dy * far][x + dx * far] for far in (reach // 2, reach)
                    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))
            elif kind == WATER and (x + y // 14 * 23) % 52 < 26:
                strength = 0.5 * (1 - abs(y % 14 - 7 - 1.6 * math.sin(x / 2.6)) / 1.2)
            if strength > self.lines.get((x, y), 0):
                self.lines[x, y] = strength

    # What the story adds

    def write(self, ink: Ink, x: float, y: float, text: str,
              size: float = LETTER) -> None:
        """Centred on a pixel, but kept on the paper."""
        for number, row in enumerate(text.split("\n")):
            paths, width = strokes(row, gap=2.1)
            unit, tilt = size / CAP_HEIGHT, self.chance.uniform(-0.06, 0.02)
            half = width * unit / 2
            left = max(16, min(self.width - 20 - 2 * half, x - half))
            foot = (max(size + 8, min(self.height - 28, y)) + size / 2
                    + (number - text.count("\n") / 2) * size * 1.5)
            for path in paths:
                points = [(left + (px + 0.2 * py) * unit,
                           foot - (py + 0.25 * math.sin(px / 2.3)) * unit
                           + tilt * (px * unit - half)) for px, py in path]
                ink.stroke(points, size / 11, nib=0.75)
            self.cleared.stroke([(left, foot - size * 0.35 - tilt * half),
                                 (left + 2 * half, foot - size * 0.35 + tilt * half)],
                                size * 0.8)

    def signs(self, kind: str, x: float, y: float) -> Iterator[list[Spot]]:
        if kind == "cross":
            yield curve([(x - 10, y - 10), (x + 2, y - 1), (x + 10, y + 11)])
            yield curve([(x + 11, y - 11), (x - 1, y - 2), (x - 9, y + 10)])
        elif kind == "danger":
            yield [(x - 14, y + 10), (x, y - 15), (x + 14, y + 11), (x - 15, y + 11)]
            yield from ([(x, y - 5), (x, y + 1)], [(x, y + 6), (x, y + 6)])
        elif kind == "exit":
            yield [(x, y + 12), (x + 1, y - 16), (x + 17, y - 9), (x + 1, y - 2)]
        else:
            yield self.wavering(arc(x, y, 15 if kind == "ring" else 8, 20, 410))

    def annotate(self) -> None:
        start = next(t for t in self.level.things if t.number == THINGS["Player1Start"])
        taken = [self.spot(x, y) for x, y, _ in self.story.labels]
        taken += [self.spot(x, y) for x, y, _, _ in self.story.marks]
        taken += [self.spot(*place) for places in self.story.arrows
                  for place in (curve(places) if len(places) > 2 else places)]
        for x, y, text in self.story.labels:
            self.write(self.words, *self.spot(x, y), text)
        for *place, kind, text in [*self.story.marks, (start.x, start.y, "", "start")]:
            x, y = self.spot(*place)
            for path in self.signs(kind, x, y):
                self.red.stroke(path, 1.9)
            if text:
                taken.append(self.beside(x, y, text, taken))
                self.write(self.red, *taken[-1], text)
        for places in self.story.arrows:
            points = [self.spot(*place) for place in places]
            path = self.wavering(curve(points) if len(points) > 2 else points)
            for i in range(0, len(path) - 1, 3):
                self.red.stroke(path[i:i + 3], 1.3)
            (ax, ay), (x, y) = path[max(-3, -len(path))], path[-1]
            back = math.atan2(ay - y, ax - x)
            for turn in (-0.45, 0.45):
                self.red.stroke([(x, y), (x + 14 * math.cos(back + turn),
                                          y + 14 * math.sin(back + turn))], 1.5)

    def beside(self, x: float, y: float, text: str, taken: list[Spot]) -> Spot:
        """The place next to a mark that is farthest from other writing."""
        half = max(strokes(row, 2.1)[1] for row in text.split("\n")) * LETTER / 16

        def room(at: Spot) -> float:
            others = [math.hypot((at[0] - px) / 3.5, at[1] - py)
                      for px, py in taken if (px, py) != (x, y)]
            edge = min(self.margin(at[0] + end, at[1]) for end in (-half, half))
            return min([45, *others]) * (edge > 22)

        return max([(x, y + 30), (x, y - 32), (x + half + 24, y), (x - half - 24, y)],
                   key=room)

    def leave_blank(self, grounds: list[bytearray]) -> None:
        for shape in self.story.blanks:
            corners = [self.spot(*place) for place in shape]
            for x, y in inside(corners):
                self.lines.pop((x, y), None)
                if self.margin(x, y) >= 0:
                    grounds[y][x] = OUTDOORS
            outline = self.wavering([*corners, corners[0]])
            for i in range(0, len(outline), 2):
                self.lines.stroke(outline[i:i + 2], 0.9, 0.7)
            x_middle, y_middle = (sum(axis) / len(corners) for axis in zip(*corners))
            self.write(self.words, x_middle, y_middle, "?", 2 * LETTER)

    def compass(self) -> None:
        """In the corner that has the least ink."""
        def ink(at: tuple[int, int]) -> float:
            near = itertools.product(range(at[0] - 30, at[0] + 30),
                                     range(at[1] - 40, at[1] + 40))
            return sum(self.lines.get(p, 0) + 9 * (p in self.cleared) for p in near)

        x, y = min(itertools.product((self.width - 46, 46), (64, self.height - 60)),
                   key=ink)
        self.cleared.stroke([(x, y), (x, y + 22)], 14)
        self.words.stroke([(x - 1, y + 30), (x, y - 8), (x - 7, y + 6)], 1.3)
        self.words.stroke([(x, y - 8), (x + 7, y + 5)], 1.3)
        self.write(self.words, x, y - 24, "N")

    # The paper

    def row(self, y: int, grounds: bytearray, stains: list[float]) -> list[str | None]:
        colours: list[str | None] = []
        tear = 5 + 2 * math.sin(y / 23) + 1.5 * math.sin(y / 5.3)
        for x, ground in enumerate(grounds):
            margin = min(x - tear, self.width - 1 - x - tear, y - stains[x] * 60 - 5,
                         self.height - 6 - y + stains[x] * 60)
            if margin < 0:
                colours.append(None)
                continue
            at = x, y
            light = (0.95 + stains[x] * math.sin(y / 61 + x / 140)
                     + 0.05 * self.chance.random() - 0.4 / (1 + margin / 5)
                     - 0.07 * (x - self.width // 2 in (0, 1) or y == self.height // 2))
            shown = min(1, max(0, margin - 10) / 14)
            light -= 0.11 * shown * (ground == INDOORS)
            if at in self.lines:
                shown *= 1 - 0.85 * self.cleared.get(at, 0)
                light *= 1 - self.lines[at] * shown
            light *= 1 - self.words.get(at, 0)
            red = self.red.get(at, 0)
            colours.append(shade(RED, 1.5 - 1.2 * red) if red > 0.45
                           else shade(PAPER, light * (1 - red)))
        return colours

    def png(self) -> bytes:
        grounds = self.trace()
        self.hatch(grounds)
        self.leave_blank(grounds)
        self.annotate()
        self.compass()
        stains = [0.03 * math.sin(x / 37) + 0.02 * math.sin(x / 6.1) * math.sin(x / 90)
                  for x in range(self.width)]
        return png([self.row(y, row, stains) for y, row in enumerate(grounds)])
