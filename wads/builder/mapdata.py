"""A map as Doom stores it: things, and lines with a sector on either side."""

import enum
import struct
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from .archive import Lump, pack_name, unpack_name
from .geometry import Point

K = TypeVar("K")

MAP_LUMPS = ("THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS",
             "NODES", "SECTORS", "REJECT", "BLOCKMAP")
NO_TEXTURE = "-"
SKY = "F_SKY1"
ALL_SKILLS = 7
AMBUSH = 8

_NO_SIDE = 0xFFFF
_FORMATS = {"THINGS": "<hhhHH", "LINEDEFS": "<7H", "SIDEDEFS": "<hh8s8s8sH",
            "VERTEXES": "<hh", "SECTORS": "<hh8s8shHH"}


class LineFlag(enum.IntFlag):
    BLOCK = 1
    BLOCK_MONSTERS = 2
    TWO_SIDED = 4
    UPPER_UNPEGGED = 8
    LOWER_UNPEGGED = 16
    SECRET = 32
    BLOCK_SOUND = 64
    HIDDEN = 128
    MAPPED = 256
    PASS_USE = 512


@dataclass(eq=False)
class Sector:
    floor: int = 0
    ceiling: int = 128
    light: int = 192
    floor_flat: str = "FLOOR4_8"
    ceiling_flat: str = "CEIL3_5"
    special: int = 0
    tag: int = 0
    # The rest tells a Level how to dress the sector's lines.
    wall: str = "STARTAN2"  # seen from inside
    lower: str | None = None  # below its floor, seen from outside
    upper: str | None = None  # above its ceiling, seen from outside
    datum: int = 0  # a height at which `wall` begins; the others begin at their edge
    moves: bool = False  # `lower` and `upper` ride with the floor and ceiling


@dataclass(frozen=True)
class Side:
    sector: Sector
    middle: str = NO_TEXTURE
    upper: str = NO_TEXTURE
    lower: str = NO_TEXTURE
    x_offset: int = 0
    y_offset: int = 0


@dataclass
class Line:
    """Its front is to the right of the way from `start` to `end`."""

    start: Point
    end: Point
    front: Side
    back: Side | None = None
    flags: int = 0
    special: int = 0
    tag: int = 0


@dataclass
class Thing:
    x: int
    y: int
    angle: int
    number: int
    flags: int = ALL_SKILLS


def _index(table: dict[K, int], key: K) -> int:
    return table.setdefault(key, len(table))


def _pack(name: str, rows: Iterable[tuple[Any, ...]]) -> bytes:
    data = bytearray()
    for row in rows:
        try:
            data += struct.pack(_FORMATS[name], *row)
        except struct.error as error:
            raise ValueError(f"{row} does not fit in {name}: {error}") from None
    return bytes(data)


@dataclass
class MapData:
    things: list[Thing] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    sectors: list[Sector] = field(default_factory=list)

    def sector(self, **properties: Any) -> Sector:
        self.sectors.append(Sector(**properties))
        return self.sectors[-1]

    def line(self, start: Point, end: Point, front: Sector, back: Sector | None = None,
             flags: int = 0, special: int = 0, tag: int = 0) -> Line:
        """Adds a line just as given, in its sectors' wall textures."""
        if back is None:
            line = Line(start, end, Side(front, front.wall), None,
                        flags | LineFlag.BLOCK, special, tag)
        else:
            line = Line(start, end, Side(front, NO_TEXTURE, front.wall, front.wall),
                        Side(back, NO_TEXTURE, back.wall, back.wall),
                        flags | LineFlag.TWO_SIDED, special, tag)
        self.lines.append(line)
        return line

    def lumps(self, name: str) -> list[Lump]:
        """The map's lumps. Nodes and blockmap are empty: the engine builds them."""
        sectors = {sector: i for i, sector in enumerate(self.sectors)}
        vertices: dict[Point, int] = {}
        sides: dict[tuple[Side, int], int] = {}
        # Editors expect each line to own its sides; only a huge map shares them.
        share = 2 * len(self.lines) >= _NO_SIDE

        def side_index(side: Side | None, line: Line) -> int:
            if side is None:
                return _NO_SIDE
            return _index(sides, (side, 0 if share and not line.special
                                  else len(sides) + 1))

        lines = [(_index(vertices, line.start), _index(vertices, line.end), line.flags,
                  line.special, line.tag, side_index(line.front, line),
                  side_index(line.back, line)) for line in self.lines]
        rows: dict[str, Iterable[tuple[Any, ...]]] = {
            "THINGS": [(t.x, t.y, t.angle, t.number, t.flags) for t in self.things],
            "LINEDEFS": lines,
            "SIDEDEFS": [(s.x_offset, s.y_offset, pack_name(s.upper),
                          pack_name(s.lower), pack_name(s.middle),
                          _index(sectors, s.sector)) for s, _ in sides],
            "VERTEXES": vertices,
            "SECTORS": [(s.floor, s.ceiling, pack_name(s.floor_flat),
                         pack_name(s.ceiling_flat), s.light, s.special, s.tag)
                        for s in sectors],
        }
        return [(name, b"")] + [
            (lump, _pack(lump, rows.get(lump, ()))) for lump in MAP_LUMPS]

    @classmethod
    def read(cls, lumps: list[Lump], name: str) -> "MapData":
        """The map of that name among a WAD's lumps."""
        start = [lump for lump, _ in lumps].index(name) + 1
        data = dict(lumps[start:start + len(MAP_LUMPS)])
        rows = {lump: list(struct.iter_unpack(layout, data[lump]))
                for lump, layout in _FORMATS.items()}
        sectors = [
            Sector(floor, ceiling, light, unpack_name(below), unpack_name(above), *rest)
            for floor, ceiling, below, above, light, *rest in rows["SECTORS"]]
        sides = [
            Side(sectors[sector], unpack_name(middle), unpack_name(upper),
                 unpack_name(lower), x, y)
            for x, y, upper, lower, middle, sector in rows["SIDEDEFS"]]
        lines = [
            Line(rows["VERTEXES"][a], rows["VERTEXES"][b], sides[front],
                 None if back == _NO_SIDE else sides[back], flags, special, tag)
            for a, b, flags, special, tag, front, back in rows["LINEDEFS"]]
        return cls([Thing(*row) for row in rows["THINGS"]], lines, sectors)
