"""Natural ground."""

import math
import zlib

from builder import Point, Shape
from builder.geometry import edges

_FACET = 112


def rough(shape: Shape, by: int = 20) -> list[Point]:
    """The outline broken into uneven facets, the same ones at every build."""
    points = []
    for a, b in edges(shape):
        points.append(a)
        count = round(math.dist(a, b) / _FACET)
        for i in range(1, count):
            x, y = (a[k] + (b[k] - a[k]) * i // count for k in (0, 1))
            dx, dy = divmod(zlib.crc32(f"{x} {y}".encode()), 1 << 16)
            points.append((x + dx % (2 * by) - by, y + dy % (2 * by) - by))
    return points
