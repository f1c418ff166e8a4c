"""Shapes painted over one another, and the borders that are left between them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from .geometry import Grid, Point, Region, Segment, Spot, cross, edges, right_of, split
from .mapdata import Sector

# Gives the properties to change in a sector that lies under an overlay.
Change = Callable[[Sector], dict[str, Any]]


@dataclass(frozen=True)
class Solid:
    """The void. Without a `wall` it wears that of the sector which faces it."""

    wall: str | None = None
    datum: int | None = None


@dataclass(frozen=True)
class Layer:
    shape: list[Point]
    paint: Sector | Solid | Change
    mask: list[Point] | None = None  # paint only where this overlaps the shape

    def shapes(self) -> list[list[Point]]:
        return [self.shape, self.mask] if self.mask else [self.shape]


@dataclass(frozen=True)
class Mark:
    """What to make of the lines along a segment, whose right is their front."""

    start: Point
    end: Point
    special: int = 0
    tag: int = 0
    flags: int = 0
    texture: str | None = None  # for the front's wall, or its upper and lower
    upper: str | None = None
    lower: str | None = None
    middle: str | None = None  # hangs in a two-sided line, seen from both sides
    foot: int | None = None  # the height of `middle`'s bottom edge, if not the floor
    x_offset: int = 0  # at `start`
    datum: int | None = None  # the height of the texture's top edge
    openings_only: bool = False  # leave one-sided lines alone


@dataclass
class Border:
    start: Point
    end: Point
    front: Sector
    back: Sector | Solid
    marks: list[Mark]


class Canvas:
    """Tells what lies at any spot once all the layers are painted."""

    def __init__(self, layers: list[Layer], marks: list[Mark]) -> None:
        self._layers, self._marks = layers, marks
        self._pieces = split(
            [edge for layer in layers for s in layer.shapes() for edge in edges(s)]
            + [(mark.start, mark.end) for mark in marks])
        self._regions = [
            [Region([piece for edge in edges(shape) for piece in self._pieces[edge]])
             for shape in layer.shapes()] for layer in layers]
        self._grid: Grid[int] = Grid()
        for i, layer in enumerate(layers):
            self._grid.add(layer.shape, i)
        self._variants: dict[tuple[Sector, str], Sector] = {}
        self._results: dict[tuple[Sector, Change], Sector] = {}

    def at(self, spot: Spot) -> Sector | Solid:
        changes: list[Change] = []
        for i in reversed(self._grid.near([spot])):
            if not all(spot in region for region in self._regions[i]):
                continue
            paint = self._layers[i].paint
            if isinstance(paint, Solid):
                return paint
            if isinstance(paint, Sector):
                return self._variant(paint, reversed(changes))
            changes.append(paint)
        return Solid()

    def _variant(self, base: Sector, changes: Iterable[Change]) -> Sector:
        # A door or a lift in several pieces would no longer move as one.
        if base.moves:
            return base
        sector = base
        for change in changes:
            if (sector, change) not in self._results:
                changed = replace(sector, **change(sector))
                self._variants.setdefault((base, repr(base)), base)
                self._results[sector, change] = self._variants.setdefault(
                    (base, repr(changed)), changed)
            sector = self._results[sector, change]
        return sector

    def borders(self) -> list[Border]:
        return _join(list(self._short_borders()))

    def _short_borders(self) -> Iterator[Border]:
        marked: dict[Segment, list[Mark]] = {}
        for mark in self._marks:
            for a, b in self._pieces[mark.start, mark.end]:
                marked.setdefault((min(a, b), max(a, b)), []).append(mark)
        unused = dict.fromkeys(m for m in self._marks if not m.openings_only)
        for a, b in sorted({(min(piece), max(piece))
                            for chain in self._pieces.values() for piece in chain}):
            if border := self._border(a, b, marked.get((a, b), [])):
                for mark in border.marks:
                    unused.pop(mark, None)
                yield border
        for mark in unused:
            raise ValueError(f"the line {mark.start} to {mark.end} touches no sector")

    def _border(self, a: Point, b: Point, marks: list[Mark]) -> Border | None:
        front, back = self.at(right_of(a, b)), self.at(right_of(b, a))
        if isinstance(front, Solid) or isinstance(back, Solid):
            marks = [mark for mark in marks if not mark.openings_only]
            flip = isinstance(front, Solid)
        else:
            leader = max(reversed(marks), key=lambda m: m.special > 0, default=None)
            flip = leader is not None and not runs_with(leader, a, b)
        if flip:
            a, b, front, back = b, a, back, front
        if isinstance(front, Solid) or (front is back and not marks):
            return None
        return Border(a, b, front, back, marks)


def runs_with(mark: Mark, a: Point, b: Point) -> bool:
    return ((mark.end[0] - mark.start[0]) * (b[0] - a[0])
            + (mark.end[1] - mark.start[1]) * (b[1] - a[1])) > 0


def _join(borders: list[Border]) -> list[Border]:
    """Makes one of each straight run of like borders that nothing else meets."""
    meeting: dict[Point, list[Border]] = {}
    for border in borders:
        meeting.setdefault(border.start, []).append(border)
        meeting.setdefault(border.end, []).append(border)

    def sequel(border: Border) -> Border | None:
        if len(meeting[border.end]) != 2:
            return None
        for other in meeting[border.end]:
            if (other.start == border.end
                    and cross(border.start, border.end, other.end) == 0
                    and (other.front, other.back, other.marks)
                    == (border.front, border.back, border.marks)):
                return other
        return None

    sequels = {id(border): sequel(border) for border in borders}
    followers = {id(other) for other in sequels.values()}
    joined = []
    for first in borders:
        if id(first) not in followers:
            last = first
            while following := sequels[id(last)]:
                last = following
            joined.append(replace(first, end=last.end))
    return joined
