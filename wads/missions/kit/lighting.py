"""Pools of lamplight and shadows of the moon, as layers over a finished plan."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from builder import SKY, MapData, Point, Sector, Shape, circle, rect
from builder.canvas import Border, Change, Layer, Solid
from builder.geometry import Segment, Spot, clockwise, cross, edges

from .zone import Zone

EXPOSED = 160  # from this light on, guards see a player from far away
MOONLIGHT = 144
SHADOW = 112

# Each ring's light, and its radius as a part of the lamp's reach. They crowd
# together near EXPOSED, so that the edge of danger is plain to see.
_RINGS = {128: 1.4, 144: 1.18, EXPOSED: 1.0, 176: 0.92, 192: 0.8, 208: 0.64, 224: 0.44}
_RING_SIDES = 16


@dataclass(frozen=True)
class Lamp:
    x: int
    y: int
    z: int  # whatever stands at this height casts a shadow
    reach: int  # how far its light is EXPOSED or more
    peak: int
    tag: int
    place: Point | None  # see Zone.lit_from


def _stops_light(border: Border, z: int) -> bool:
    if isinstance(border.back, Solid):
        return True
    near, far = (z < sector.floor or (z > sector.ceiling and sector.ceiling_flat != SKY)
                 or sector.floor == sector.ceiling
                 for sector in (border.front, border.back))
    return near != far


def _cast(origin: Point, angle: float, walls: list[Segment]) -> tuple[Spot, Segment]:
    """Where a ray first meets one of the walls, and which."""
    x, y = origin
    dx, dy = math.cos(angle), math.sin(angle)
    nearest, hit = math.inf, walls[0]
    for wall in walls:
        (ax, ay), (bx, by) = wall
        side_a, side_b = dx * (ay - y) - dy * (ax - x), dx * (by - y) - dy * (bx - x)
        if side_a * side_b < 0:
            distance = cross(origin, *wall) / (side_b - side_a)
            if 0 < distance < nearest:
                nearest, hit = distance, wall
    return (x + dx * nearest, y + dy * nearest), hit


def _lit_area(lamp: Lamp, obstacles: list[Segment]) -> list[Point]:
    """All that the lamp can see, out to a square beyond its faintest ring."""
    span = round(lamp.reach * 1.5)
    left, right = lamp.x - span, lamp.x + span
    bottom, top = lamp.y - span, lamp.y + span
    walls = edges(rect(left, bottom, right, top)) + [
        (a, b) for a, b in obstacles
        if max(a[0], b[0]) > left and min(a[0], b[0]) < right
        and max(a[1], b[1]) > bottom and min(a[1], b[1]) < top]
    corners = {point for wall in walls for point in wall}
    for (ax, ay), (bx, by) in walls[4:]:
        # Where a wall leaves the square is a corner of the view too.
        corners |= {(x, round(ay + (by - ay) * (x - ax) / (bx - ax)))
                    for x in (left, right) if (ax - x) * (bx - x) < 0}
        corners |= {(round(ax + (bx - ax) * (y - ay) / (by - ay)), y)
                    for y in (bottom, top) if (ay - y) * (by - y) < 0}
    angles = sorted({math.atan2(y - lamp.y, x - lamp.x) + nudge
                     for x, y in corners for nudge in (-1e-6, 1e-6)})
    hits = [_cast((lamp.x, lamp.y), angle, walls) for angle in angles]
    return [(round(x), round(y)) for i, ((x, y), wall) in enumerate(hits)
            if not hits[i - 1][1] == wall == hits[(i + 1) % len(hits)][1]]


def _brighten(light: int, lamp: Lamp) -> Change:
    def change(sector: Sector) -> dict[str, Any]:
        lit = {"light": light, "tag": lamp.tag, "lit_from": lamp.place}
        return lit if light > sector.light else {}
    return change


def _unshade(sector: Sector) -> dict[str, Any]:
    """A pool that touched a shadow would turn as dark as that when switched off."""
    outdoors = isinstance(sector, Zone) and sector.outdoors
    return {"light": max(sector.light, MOONLIGHT)} if outdoors else {}


def pools(lamps: list[Lamp], borders: list[Border]) -> Iterator[Layer]:
    """Rings of light round each lamp, cut off by what stands in their way."""
    obstacles = {
        z: [(b.start, b.end) for b in borders if _stops_light(b, z)]
        for z in {lamp.z for lamp in lamps}}
    # Lamps on a breaker come first, so that they leave the others' light alone.
    for lamp in sorted(lamps, key=lambda lamp: not lamp.tag):
        area = _lit_area(lamp, obstacles[lamp.z])
        if lamp.tag:
            yield Layer(circle(lamp.x, lamp.y, lamp.reach * 1.5, _RING_SIDES), _unshade)
        for light, part in _RINGS.items():
            if light <= lamp.peak:
                ring = circle(lamp.x, lamp.y, lamp.reach * part, _RING_SIDES)
                yield Layer(ring, _brighten(light, lamp), area)


def breaker_order(data: MapData) -> list[Sector]:
    """The sectors, numbered so that a breaker leaves even moonlight behind.

    It dims each tagged sector in turn to its darkest neighbour. So a pool must go
    from the rim inward, and whatever borders on a darker place must go last.
    """
    neighbours: dict[Sector, list[Sector]] = {s: [] for s in data.sectors if s.tag}
    for line in data.lines:
        if line.back:
            pair = line.front.sector, line.back.sector
            for one, other in (pair, pair[::-1]):
                neighbours.get(one, []).append(other)
    lights = {sector: sector.light for sector in data.sectors}

    def dimmed(sector: Sector) -> int:
        return min(lights[other] for other in [sector, *neighbours[sector]])

    order = [sector for sector in data.sectors if not sector.tag]
    while neighbours:
        sector = min(neighbours, key=lambda s: (dimmed(s) > MOONLIGHT,
                                                abs(dimmed(s) - MOONLIGHT)))
        lights[sector] = dimmed(sector)
        order.append(sector)
        del neighbours[sector]
    return order


def moon_shadow(shape: Shape, top: int, height: int, moon: Spot,
                hollow: bool = False) -> Iterator[Layer]:
    """The shadow of a block, or of a hollow's rim.

    `moon` is how far a shadow falls for each unit of height.
    """
    def darken(sector: Sector) -> dict[str, Any]:
        falls = isinstance(sector, Zone) and sector.outdoors and sector.floor < top
        return {"light": min(sector.light, SHADOW)} if falls else {}

    dx, dy = round(moon[0] * height), round(moon[1] * height)
    for a, b in edges(clockwise(shape)):
        outward = cross(a, b, (a[0] + dx, a[1] + dy))
        if (-outward if hollow else outward) > 0:
            yield Layer([a, b, (b[0] + dx, b[1] + dy), (a[0] + dx, a[1] + dy)], darken)
