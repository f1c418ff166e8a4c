"""Draws a model as a Doom patch: Gouraud shading into a z-buffer, then the palette."""

import itertools
import math
import random
import struct
from collections import defaultdict
from collections.abc import Callable

from .mesh import Material, Model, Vector, Vertex, dot, plus, unit

Pixels = dict[tuple[int, int], int]  # colours, by x and y from the sprite's origin
_Corner = tuple[float, float, float, float]  # x and y in samples, depth, brightness
_Sample = tuple[float, float, Material]  # depth, brightness

_FINE = 2  # samples along a pixel's side
_TALL = 1.2  # Doom's pixels are not square

_KEY = unit((-0.55, 0.65, -0.55))
_FILL = unit((0.8, 0.1, -0.3))
_GLINT = unit(plus(_KEY, (0, 0, -1)))

# The 320 by 200 screen. A raised weapon's origin is 32 down its left edge.
_FOCUS = 260
_MIDDLE = (160, 100 - 32)
_FOOT = 200 - 32
_NEAREST = 8


def _brightness(vertex: Vertex, material: Material) -> float:
    key, fill, glint = (max(0, dot(vertex.normal, to)) for to in (_KEY, _FILL, _GLINT))
    light = 0.12 + key * math.sqrt(key) + 0.2 * fill
    return (material.tone * light + material.glow + vertex.stain
            + material.gloss * glint ** 14)


def _fill(samples: dict[tuple[int, int], _Sample], material: Material, foot: int,
          a: _Corner, b: _Corner, c: _Corner) -> None:
    ax, ay, depth, light = a
    bx, by, cx, cy = b[0] - ax, b[1] - ay, c[0] - ax, c[1] - ay
    area = bx * cy - by * cx
    if area <= 0 or min(depth, b[2], c[2]) == -math.inf:
        return
    columns = range(math.ceil(min(ax, b[0], c[0])), math.ceil(max(ax, b[0], c[0])))
    for y in range(math.ceil(min(ay, b[1], c[1])),
                   min(foot, math.ceil(max(ay, b[1], c[1])))):
        for x in columns:
            u = ((x - ax) * cy - (y - ay) * cx) / area
            v = ((y - ay) * bx - (x - ax) * by) / area
            if u >= 0 and v >= 0 and u + v <= 1:
                z = depth + u * (b[2] - depth) + v * (c[2] - depth)
                if (x, y) not in samples or z < samples[x, y][0]:
                    samples[x, y] = (z, light + u * (b[3] - light) + v * (c[3] - light),
                                     material)


def _draw(model: Model, project: Callable[[Vector], Vector], foot: int) -> Pixels:
    samples: dict[tuple[int, int], _Sample] = {}
    for part in model:
        rings = [[(x * _FINE - 0.5, y * _FINE - 0.5, z, _brightness(v, part.material))
                  for v in ring for x, y, z in [project(v.place)]]
                 for ring in part.rings]
        for one, other in itertools.pairwise(rings):
            for j in range(len(one)):
                for triangle in ((one[j - 1], one[j], other[j]),
                                 (one[j - 1], other[j], other[j - 1])):
                    _fill(samples, part.material, foot * _FINE, *triangle)

    cells = defaultdict(list)
    for (x, y), sample in samples.items():
        cells[x // _FINE, y // _FINE].append(sample)
    depths = {at: min(sample[0] for sample in cell) for at, cell in cells.items()
              if 2 * len(cell) >= _FINE ** 2}

    pixels, chance = {}, random.Random(0)
    for (x, y), depth in depths.items():
        materials = [sample[2] for sample in cells[x, y]]
        material = max(materials, key=materials.count)
        light = sum(sample[1] for sample in cells[x, y]) / len(materials)
        # A hollow is dark: it lies behind the pixels on either side of it.
        for dx, dy in ((1, 0), (0, 1), (2, 2), (2, -2)):
            rim = sum(depths.get((x + s * dx, y + s * dy), math.nan) for s in (-1, 1))
            if depth > rim / 2:
                light *= 1 - 0.17 * min(1, (depth - rim / 2) / 0.5)
        if any((x + dx, y + dy) not in depths and y + dy < foot
               for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))):
            light *= 0.8
        light += material.grain * (chance.random() + chance.random() - 1)
        ramp = material.ramp
        pixels[x, y] = ramp[max(0, min(len(ramp) - 1, int(light * len(ramp))))]
    return pixels


def in_hand(model: Model) -> Pixels:
    """As the player sees it, with his eye at the origin."""
    def project(place: Vector) -> Vector:
        x, y, z = place
        if z < _NEAREST:
            return 0, 0, -math.inf
        return _MIDDLE[0] + _FOCUS * x / z, _MIDDLE[1] - _FOCUS * y / z / _TALL, z

    return _draw(model, project, _FOOT)


def in_world(model: Model) -> Pixels:
    """From a little above, a pixel to the unit, standing on the origin."""
    return _draw(model, lambda p: (p[0], -p[1] - 0.25 * p[2], (p[2] - 0.25 * p[1]) / 3),
                 foot=128)


def patch(pixels: Pixels) -> bytes:
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*pixels))
    columns = []
    for x in xs:
        column = bytearray()
        for solid, run in itertools.groupby(ys, lambda y: (x, y) in pixels):
            if solid:
                rows = list(run)
                column += bytes([rows[0] - ys[0], len(rows), 0,
                                 *(pixels[x, y] for y in rows), 0])
        columns.append(column + b"\xff")
    starts = itertools.accumulate(map(len, columns[:-1]), initial=8 + 4 * len(xs))
    return (struct.pack(f"<4h{len(xs)}i", len(xs), len(ys), -xs[0], -ys[0], *starts)
            + b"".join(columns))
