"""A level drawn as shapes, each painted over those before it."""

from typing import Any

from .archive import Lump, as_bytes, write_wad
from .canvas import Canvas, Change, Layer, Mark, Solid
from .dressing import dress
from .geometry import Point, Shape, circle, clockwise, edges
from .mapdata import ALL_SKILLS, AMBUSH, LineFlag, MapData, Sector, Thing
from .things import editor_number

DOOR_SPECIALS = {None: 1, "blue": 26, "yellow": 27, "red": 28}
LIFT_BY_USE = 62
LIFT_BY_WALKING = 88
TELEPORT = 97

_FIRST_OWN_TAG = 1000


class Level:
    """One map. Keyword arguments are defaults for its sectors (see Sector)."""

    def __init__(self, name: str = "MAP01", **defaults: Any) -> None:
        self.name = name
        self.defaults = defaults
        self.layers: list[Layer] = []
        self.marks: list[Mark] = []
        self.raw = MapData()  # goes into the map unchanged, before what is painted
        self.extra_lumps: list[Lump] = []
        self._next_tag = _FIRST_OWN_TAG

    def sector(self, *shapes: Shape, **properties: Any) -> Sector:
        """Paints a new sector, which may be several shapes far apart."""
        sector = Sector(**{**self.defaults, **properties})
        for shape in shapes:
            self.paint(shape, sector)
        return sector

    def paint(self, shape: Shape, paint: Sector | Solid | Change) -> None:
        self.layers.append(Layer(clockwise(shape), paint))

    def solid(self, shape: Shape, wall: str | None = None,
              datum: int | None = None) -> None:
        """Paints void: a pillar or a wall."""
        self.paint(shape, Solid(wall, datum))

    def alter(self, shape: Shape, **properties: Any) -> None:
        """Changes only these properties of the sectors under the shape."""
        self.paint(shape, lambda _: properties)

    def line(self, start: Point, end: Point, *, block: bool = False,
             block_monsters: bool = False, block_sound: bool = False, flags: int = 0,
             **properties: Any) -> None:
        """Sets up the lines along a segment (see Mark), drawing them if need be.

        The front of a two-sided line is to the right of the way from start to end.
        """
        flags |= (LineFlag.BLOCK * block | LineFlag.BLOCK_SOUND * block_sound
                  | LineFlag.BLOCK_MONSTERS * block_monsters)
        self.marks.append(Mark(start, end, flags=flags, **properties))

    def outline(self, shape: Shape, **properties: Any) -> None:
        """Sets up the two-sided lines round a shape, with their fronts outward."""
        for a, b in edges(clockwise(shape)):
            self.line(b, a, openings_only=True, **properties)

    def new_tag(self) -> int:
        self._next_tag += 1
        return self._next_tag

    def door(self, shape: Shape, *, key: str | None = None, texture: str = "BIGDOOR2",
             line_special: int | None = None, **properties: Any) -> Sector:
        """A shut door that opens by hand, or only by its tag if line_special is 0."""
        floor = {**self.defaults, **properties}.get("floor", 0)
        door = self.sector(shape, **{"wall": "DOORTRAK", **properties, "moves": True,
                                     "ceiling": floor, "upper": texture})
        special = DOOR_SPECIALS[key] if line_special is None else line_special
        self.outline(shape, special=special, upper=texture)
        return door

    def lift(self, shape: Shape, floor: int, *, texture: str = "PLAT1",
             **properties: Any) -> Sector:
        """A lift resting at `floor`. It sinks when used from below or stepped on."""
        lift = self.sector(shape, **{"tag": self.new_tag(), **properties,
                                     "floor": floor, "lower": texture, "moves": True})
        self.outline(shape, special=LIFT_BY_USE, tag=lift.tag, lower=texture)
        xs, ys = zip(*shape)
        x, y = sum(xs) // len(xs), sum(ys) // len(ys)
        tread = [(px + 4 * ((px < x) - (px > x)), py + 4 * ((py < y) - (py > y)))
                 for px, py in shape]
        self.outline(tread, special=LIFT_BY_WALKING, tag=lift.tag)
        return lift

    def teleporter(self, shape: Shape, to: Point, angle: int = 0,
                   line_special: int = TELEPORT) -> None:
        """Whoever steps into the shape goes to a place that is already painted."""
        tag = self.new_tag()
        self.outline(shape, special=line_special, tag=tag)
        self.alter(circle(*to, 16, sides=4), tag=tag)
        self.thing("TeleportDest", *to, angle)

    def switch(self, start: Point, end: Point, special: int, tag: int = 0,
               texture: str = "SW1COMP", **properties: Any) -> None:
        self.line(start, end, special=special, tag=tag, texture=texture, **properties)

    def thing(self, kind: int | str, x: int, y: int, angle: int = 0, *,
              ambush: bool = False, flags: int = ALL_SKILLS) -> str:
        """Adds a thing by editor number or class. Returns its name in scenarios."""
        self.raw.things.append(
            Thing(x, y, angle % 360, editor_number(kind), flags | AMBUSH * ambush))
        return f"thing{len(self.raw.things) - 1}"

    def player(self, x: int, y: int, angle: int = 0, number: int = 1) -> str:
        return self.thing(f"Player{number}Start", x, y, angle)

    def lump(self, name: str, data: bytes | str) -> None:
        """Adds a lump, such as DEHACKED or UMAPINFO, after the map's own."""
        self.extra_lumps.append((name, as_bytes(data)))

    def build(self) -> MapData:
        lines = [dress(border) for border in Canvas(self.layers, self.marks).borders()]
        used = dict.fromkeys(
            side.sector for line in lines for side in (line.front, line.back) if side)
        # Sectors are numbered in the order of painting; altered ones come last.
        painted = [layer.paint for layer in self.layers
                   if isinstance(layer.paint, Sector) and layer.paint in used]
        sectors = dict.fromkeys([*self.raw.sectors, *painted, *used])
        return MapData(list(self.raw.things), self.raw.lines + lines, list(sectors))

    def lumps(self) -> list[Lump]:
        return self.build().lumps(self.name) + self.extra_lumps

    def wad(self) -> bytes:
        return write_wad(self.lumps())
