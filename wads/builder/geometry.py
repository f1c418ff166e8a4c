"""Polygons, and the cutting of segments so that they meet only at their ends."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, TypeVar

Point = tuple[int, int]
Spot = tuple[float, float]
Segment = tuple[Point, Point]
Shape = Sequence[Point]

T = TypeVar("T")

# Rounding is biased a little, so that no segment grazes a unit square's corner.
_BIAS_X, _BIAS_Y = 1.0e-7, 1.7e-7


def rect(x0: int, y0: int, x1: int, y1: int) -> list[Point]:
    return [(x0, y0), (x0, y1), (x1, y1), (x1, y0)]


def circle(x: int, y: int, radius: float, sides: int = 8) -> list[Point]:
    """A regular polygon whose sides lie `radius` from its centre."""
    reach = radius / math.cos(math.pi / sides)
    angles = [(2 * i + 1) * math.pi / sides for i in range(sides)]
    return [(x + round(reach * math.cos(a)), y - round(reach * math.sin(a)))
            for a in angles]


def edges(shape: Shape) -> list[Segment]:
    return [(a, b) for a, b in zip(shape, [*shape[1:], shape[0]]) if a != b]


def clockwise(shape: Shape) -> list[Point]:
    """The same outline, with its inside to the right of every edge."""
    area = sum(a[0] * b[1] - a[1] * b[0] for a, b in edges(shape))
    if area == 0:
        raise ValueError(f"the shape {list(shape)} has no area")
    return list(shape if area < 0 else reversed(shape))


def cross(a: Spot, b: Spot, c: Spot) -> float:
    """Positive when c lies to the left of the way from a to b."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def grow(shape: Shape, margin: int) -> list[Point]:
    """The shape with every edge moved outward, or inward if `margin` is negative."""
    sides = edges(clockwise(shape))
    normals = [((a[1] - b[1]) / math.dist(a, b), (b[0] - a[0]) / math.dist(a, b))
               for a, b in sides]
    grown = []
    for i, ((x, y), _) in enumerate(sides):
        (ax, ay), (bx, by) = normals[i - 1], normals[i]
        mitre = margin / (1 + ax * bx + ay * by)
        grown.append((round(x + (ax + bx) * mitre), round(y + (ay + by) * mitre)))
    return grown


class Region:
    """What a closed outline encloses: `spot in region`."""

    _BAND = 32

    def __init__(self, outline: Iterable[Segment]) -> None:
        self._bands: dict[int, list[Segment]] = {}
        for a, b in outline:
            if a[1] != b[1]:
                low, high = sorted((a[1] // self._BAND, b[1] // self._BAND))
                for band in range(low, high + 1):
                    self._bands.setdefault(band, []).append((a, b))

    def __contains__(self, spot: Spot) -> bool:
        x, y = spot
        inside = False
        for (ax, ay), (bx, by) in self._bands.get(int(y // self._BAND), ()):
            if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
                inside = not inside
        return inside


def right_of(a: Point, b: Point) -> Spot:
    """A spot a hair to the right of a segment's middle."""
    hair = 1e-6 / math.dist(a, b)
    return ((a[0] + b[0]) / 2 + (b[1] - a[1]) * hair,
            (a[1] + b[1]) / 2 - (b[0] - a[0]) * hair)


class Grid(Generic[T]):
    """Finds the items whose bounding boxes may touch a given one."""

    CELL = 256

    def __init__(self) -> None:
        self._cells: defaultdict[Point, list[T]] = defaultdict(list)

    def _span(self, spots: Sequence[Spot]) -> Iterator[Point]:
        xs = [int(spot[0] // self.CELL) for spot in spots]
        ys = [int(spot[1] // self.CELL) for spot in spots]
        for x in range(min(xs), max(xs) + 1):
            for y in range(min(ys), max(ys) + 1):
                yield x, y

    def add(self, spots: Sequence[Spot], item: T) -> None:
        for cell in self._span(spots):
            self._cells[cell].append(item)

    def near(self, spots: Sequence[Spot]) -> list[T]:
        """Each item once; for a single spot, in the order of adding."""
        return list(dict.fromkeys(
            item for cell in self._span(spots) for item in self._cells.get(cell, ())))


def _crossing(first: Segment, second: Segment) -> Point | None:
    (a, b), (c, d) = first, second
    from_a, from_b = cross(c, d, a), cross(c, d, b)
    if from_a * from_b >= 0 or cross(a, b, c) * cross(a, b, d) >= 0:
        return None
    part = from_a / (from_a - from_b)
    return (math.floor(a[0] + (b[0] - a[0]) * part + 0.5 + _BIAS_X),
            math.floor(a[1] + (b[1] - a[1]) * part + 0.5 + _BIAS_Y))


def _chain(segment: Segment, corners: Iterable[Point]) -> list[Segment]:
    """The segment, bent through each corner whose unit square it enters."""
    (ax, ay), (bx, by) = segment
    dx, dy = bx - ax, by - ay
    left, right, bottom, top = min(ax, bx), max(ax, bx), min(ay, by), max(ay, by)
    slack = (abs(dx) + abs(dy)) / 2
    stops = sorted(
        (x * dx + y * dy, (x, y)) for x, y in corners
        if left <= x <= right and bottom <= y <= top
        and abs(dx * (y - ay - _BIAS_Y) - dy * (x - ax - _BIAS_X)) < slack)
    return [(a, b) for (_, a), (_, b) in zip(stops, stops[1:])]


def split(segments: Iterable[Segment]) -> dict[Segment, list[Segment]]:
    """The pieces of each segment. They have whole coordinates and never cross."""
    unique = list(dict.fromkeys(segments))
    corners = {point for segment in unique for point in segment}
    earlier: Grid[Segment] = Grid()
    for segment in unique:
        for other in earlier.near(segment):
            if point := _crossing(segment, other):
                corners.add(point)
        earlier.add(segment, segment)
    grid: Grid[Point] = Grid()
    for point in corners:
        grid.add([point], point)
    return {segment: _chain(segment, grid.near(segment)) for segment in unique}
