"""Models made of tubes swept along curves. x is right, y up and z away."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

Vector = tuple[float, float, float]
Knot = tuple[float, float, float, float]  # a point on a tube's axis, and its radius


class Material(NamedTuple):
    ramp: Sequence[int]  # of the palette, from dark to light
    tone: float = 0.8  # how far up the ramp full light takes it
    gloss: float = 0.1
    grain: float = 0.04  # speckle, as a part of the ramp
    streaks: float = 0  # along the tube, as in wood
    glow: float = 0


class Vertex(NamedTuple):
    place: Vector
    normal: Vector
    stain: float  # added to its brightness


@dataclass(frozen=True)
class Tube:
    material: Material
    rings: list[list[Vertex]]


Model = list[Tube]


def plus(a: Vector, b: Vector, times: float = 1) -> Vector:
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2],
            a[0] * b[1] - a[1] * b[0])


def unit(a: Vector) -> Vector:
    return plus((0, 0, 0), a, 1 / (math.hypot(*a) or 1))


def _spline(knots: Sequence[Knot], steps: int) -> list[Knot]:
    """Catmull-Rom, with so many steps from each knot to the next."""
    def blend(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d
                                     + t * (3 * (b - c) + d - a))) / 2

    padded, curve = [knots[0], *knots, knots[-1]], []
    for four in zip(padded, padded[1:], padded[2:], padded[3:]):
        for step in range(steps):
            x, y, z, r = (blend(a, b, c, d, step / steps) for a, b, c, d in zip(*four))
            curve.append((x, y, z, r))
    return [*curve, knots[-1]]


def _dome(end: Knot, before: Knot, height: float) -> list[Knot]:
    out = unit(plus(end[:3], before[:3], -1))
    return [(*plus(end[:3], out, end[3] * height * math.sin(a)), end[3] * math.cos(a))
            for a in (0.5, 1.0, 1.55)]


def tube(material: Material, *knots: Knot, up: Vector = (0, 1, 0.01), tall: float = 1,
         boxy: float = 0, ends: float = 1, steps: int = 3, sides: int = 12,
         rough: float = 0) -> Model:
    """Its section is `tall` times as long towards `up`, and square if `boxy` is 1.

    `ends` is the height of its domed ends, and `rough` that of its bumps, in radii.
    """
    curve = _spline(knots, steps)
    curve = [*_dome(curve[0], curve[1], ends)[::-1], *curve,
             *_dome(curve[-1], curve[-2], ends)]
    chance = random.Random(len(curve))
    streaks = [material.streaks * (chance.random() - 0.5) for _ in range(sides)]
    section = [[math.copysign(abs(v) ** (1 - boxy), v)
                for v in (math.cos(angle), math.sin(angle))]
               for angle in (math.tau * (i + 0.5) / sides for i in range(sides))]

    def beside(i: int) -> tuple[int, int]:
        return max(i - 1, 0), min(i + 1, len(curve) - 1)

    grid = []
    for i, (x, y, z, radius) in enumerate(curve):
        last, following = beside(i)
        along = unit(plus(curve[following][:3], curve[last][:3], -1))
        right = unit(cross(up, along))
        up = cross(along, right)
        radii = [radius * (1 + rough * (chance.random() - 0.5)) for _ in section]
        grid.append([plus(plus((x, y, z), right, u * r), up, v * r * tall)
                     for (u, v), r in zip(section, radii)])

    def vertex(i: int, j: int) -> Vertex:
        last, following = beside(i)
        normal = cross(plus(grid[i][(j + 1) % sides], grid[i][j - 1], -1),
                       plus(grid[following][j], grid[last][j], -1))
        return Vertex(grid[i][j], unit(normal), streaks[j] * (0.5 + chance.random()))

    return [Tube(material, [[vertex(i, j) for j in range(sides)]
                            for i in range(len(grid))])]


def lathe(material: Material, *profile: tuple[float, float], steps: int = 1,
          ends: float = 0.1, rough: float = 0) -> Model:
    """Turned about the y axis, from heights and radii."""
    return tube(material, *((0, y, 0, r) for y, r in profile), up=(0, 0, 1),
                steps=steps, ends=ends, sides=14, rough=rough)


def ball(material: Material, x: float, y: float, z: float, radius: float) -> Model:
    return tube(material, (x, y, z - 0.01, radius), (x, y, z + 0.01, radius), steps=1,
                sides=8)


@dataclass(frozen=True)
class Pose:
    """Turns by degrees, in the order of the fields, and then moves."""

    spin: float = 0  # about y: the far end goes right
    pitch: float = 0  # about x: the top goes away
    roll: float = 0  # about z: the top goes left
    yaw: float = 0  # about y again
    to: Vector = (0, 0, 0)
    scale: float = 1

    def _turn(self, vector: Vector) -> Vector:
        v = list(vector)
        for degrees, a, b in ((self.spin, 2, 0), (self.pitch, 1, 2), (self.roll, 0, 1),
                              (self.yaw, 2, 0)):
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            v[a], v[b] = v[a] * cos - v[b] * sin, v[a] * sin + v[b] * cos
        return v[0], v[1], v[2]

    def point(self, place: Vector) -> Vector:
        return plus(self.to, self._turn(place), self.scale)

    def __call__(self, model: Model) -> Model:
        x, y, z = map(self._turn, ((1, 0, 0), (0, 1, 0), (0, 0, 1)))

        def turn(v: Vector) -> Vector:
            a, b, c = v
            return (a * x[0] + b * y[0] + c * z[0], a * x[1] + b * y[1] + c * z[1],
                    a * x[2] + b * y[2] + c * z[2])

        return [Tube(part.material, [
            [Vertex(plus(self.to, turn(place), self.scale), turn(normal), stain)
             for place, normal, stain in ring] for ring in part.rings])
            for part in model]
