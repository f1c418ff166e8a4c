"""What the heist's rooms and streets are furnished with."""

from builder import Point, circle, grow, rect

from ..kit import EAST, NORTH, SOUTH, WEST, Mission, Wall
from ..kit.garrison import RUSHING_WATER
from ..kit.mission import PLINTH
from . import props
from .surfaces import CASEMENT, FITTINGS, PAINTINGS, STAINED

Box = tuple[int, int, int, int]

CELLAR, GROUND, FIRST, TOP = -128, 32, 160, 288  # the storeys' floors
DARK = 112
SECRET = 9  # a sector's special


class Room:
    """A rectangular room. Heights given to its methods count from its floor."""

    def __init__(self, m: Mission, box: Box, floor: int, height: int, wall: str,
                 trim: str, floor_flat: str, ceiling_flat: str = "CEIL1_1",
                 light: int = 128) -> None:
        self.m, self.box, self.floor, self.height = m, box, floor, height
        self.trim, self.floor_flat = trim, floor_flat
        m.room(rect(*box), floor, floor + height, wall=wall, trim=trim, light=light,
               floor_flat=floor_flat, ceiling_flat=ceiling_flat)

    def west(self, y: int) -> Wall:
        return Wall(self.m, self.box[0], y, EAST, self.floor)

    def south(self, x: int) -> Wall:
        return Wall(self.m, x, self.box[1], NORTH, self.floor)

    def east(self, y: int) -> Wall:
        return Wall(self.m, self.box[2], y, WEST, self.floor)

    def north(self, x: int) -> Wall:
        return Wall(self.m, x, self.box[3], SOUTH, self.floor)

    def doorway(self, wall: Wall, width: int = 96) -> None:
        """Through to a room that is already built."""
        wall.arch(width, 120, self.trim, light=DARK, floor_flat=self.floor_flat,
                  ceiling_flat="CEIL5_1")

    def block(self, box: Box, top: int, side: str = "WOOD12",
              flat: str = "CEIL1_1") -> None:
        self.m.block(rect(*box), self.floor + top, side, flat)

    def table(self, box: Box, cloth: str = "CEIL1_1") -> None:
        self.block(box, 32, "WOOD9")
        self.m.alter(grow(rect(*box), -6), floor_flat=cloth)

    def cabinet(self, box: Box, texture: str, top: int = 128) -> None:
        self.m.box(rect(*box), self.floor + top, texture, "CEIL1_1")

    def rug(self, box: Box, flat: str) -> None:
        self.m.alter(rect(*box), floor_flat="FLAT5_5")
        self.m.alter(grow(rect(*box), -8), floor_flat=flat)

    def bed(self, box: Box, cover: str, posts: bool = False) -> None:
        """With its head to the north."""
        x0, y0, x1, y1 = box
        self.block(box, 28, flat=cover)
        self.block((x0 + 6, y1 - 32, x1 - 6, y1 - 8), 34, "GRAY1", "FLAT19")
        self.block((x0, y1 - 8, x1, y1), 56, "WOOD9")
        if posts:
            self.m.beam(rect(*box), self.floor + 112, "WOOD12", cover)
            for x in (x0 + 4, x1 - 4):
                self.m.solid(circle(x, y0 + 4, 4, 4), "WOOD9")

    def pedestal(self, x: int, y: int, kind: int) -> str:
        self.m.block(circle(x, y, 16), self.floor + 36, "MARBLE2", "DEM1_5")
        return self.m.thing(kind, x, y)

    def column(self, x: int, y: int, texture: str, radius: int = 16) -> None:
        foot = circle(x, y, radius + 8, 4)
        self.m.block(foot, self.floor + 32, self.trim, "FLAT1")
        self.m.beam(foot, self.floor + self.height - 32, self.trim, "FLAT1")
        self.m.solid(circle(x, y, radius), texture)

    def joists(self, every: int = 128, texture: str = "WOOD12") -> None:
        x0, y0, x1, y1 = self.box
        count = (x1 - x0) // every
        for i in range(1, count):
            x = x0 + (x1 - x0) * i // count
            self.m.beam(rect(x - 8, y0, x + 8, y1), self.floor + self.height - 20,
                        texture, "CEIL1_1" if texture == "WOOD12" else "FLAT1")

    def lamp(self, x: int, y: int, reach: int, kind: int | str = "Candelabra",
             peak: int = 192) -> None:
        self.m.lamp(x, y, reach, floor=self.floor, peak=peak)
        self.m.thing(kind, x, y)

    def chandelier(self, x: int, y: int, reach: int) -> None:
        self.lamp(x, y, reach, props.CHANDELIER, 192 if reach > 160 else 176)


def flight(foot: Wall, rise: int, length: int, wall: str, flat: str,
           width: int = 128) -> None:
    """Stairs that climb into a wall, to a room `length` behind it."""
    m, top = foot.mission, foot.floor + rise
    foot.opening(width, 128, wall, depth=length, floor_flat=flat, light=144)
    m.alter(foot.area(width, -length, -length - PLINTH), floor=top)
    m.alter(foot.area(width, -length + 32, -length), floor=top, ceiling=top + 120)
    xs, ys = zip(*foot.area(width, -32, -length + 32))
    m.stairs((min(xs), min(ys), max(xs), max(ys)), (foot.facing + 180) % 360,
             foot.floor, top, "STONE4", flat, headroom=144)


def painting(wall: Wall, number: int, sill: int = 52) -> None:
    wall.niche(64, sill, sill + 64, PAINTINGS, jamb="WOOD9", depth=2, light=176,
               shift=(64 * (number % 2), 64 * (number // 2)))


def banner(wall: Wall, texture: str, sill: int = 40) -> None:
    wall.niche(64, sill, sill + 128, texture, jamb="WOOD9", depth=4, light=176)


def stained_glass(wall: Wall, design: int, sill: int = 64) -> None:
    wall.niche(64, sill, sill + 128, STAINED, jamb="STONE4", depth=12, light=255,
               shift=(64 * design, 0))


def hearth(wall: Wall, reach: int) -> None:
    wall.niche(96, 28, 80, "BRICK11", jamb="BRICK11", depth=28, light=224,
               floor_flat="RROCK02", ceiling_flat="CEIL5_1")
    for along in (-56, 56):
        wall.moved(along).pilaster("STONE4", 16)
    wall.mission.lamp(*wall.point(0, 16), reach, floor=wall.floor, peak=192)
    wall.mission.thing(props.FIRE, *wall.point(0, -12))


def lit_window(wall: Wall, sill: int) -> None:
    wall.niche(48, sill, sill + 56, FITTINGS, jamb="WOOD9", depth=4, light=255)


def dark_window(wall: Wall, sill: int) -> None:
    """It hangs before the wall, so that there can be one on each storey."""
    wall.moved(0, sill // 128).sign(CASEMENT, 48, sill - 4)


def street_door(wall: Wall, depth: int = 8) -> None:
    """One that never opens. If it is deep, its porch is a place to hide."""
    width = 64 if depth < 32 else 96
    wall.niche(width, 0, 112, "WOOD9", jamb="WOOD9", depth=depth, light=DARK + 16 * (
        depth < 32), floor_flat="FLAT1_1", ceiling_flat="CEIL1_1")
    wall.mission.line(*wall.span(64, -depth), texture=FITTINGS, x_offset=64,
                      datum=wall.floor + 112)


def street_lamp(m: Mission, x: int, y: int, reach: int = 160) -> None:
    m.lamp(x, y, reach, peak=192)
    m.thing(props.STREET_LAMP, x, y)


def hedge(m: Mission, *boxes: Box) -> None:
    for box in boxes:
        m.block(rect(*box), 72, "ZIMMER2", "GRASS1", base=0)


def fountain(m: Mission, place: Point, floor: int, radius: int) -> None:
    m.block(circle(*place, radius, 12), floor + 32, "STONE4", "FLAT1")
    m.block(circle(*place, radius - 12, 12), floor + 24, "STONE4", "FWATER1")
    m.block(circle(*place, 24), floor + 56, "MARBLE2", "DEM1_5")
    m.things(props.STATUE, place)
    m.things(RUSHING_WATER, place)
