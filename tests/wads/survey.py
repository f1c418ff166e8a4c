"""Measures a finished map, sharing no geometry with the builder."""

import math
import struct
from collections import Counter, defaultdict

from builder import SKY, LineFlag

STEP = 24
HEIGHT = 56
CELL = 16
DOORS = {1, 0x3CAE}
LOCKED_DOORS = {26, 27, 28}


def sides(level):
    """Each side as (start, end, side, the side opposite)."""
    for line in level.lines:
        yield line.start, line.end, line.front, line.back
        if line.back:
            yield line.end, line.start, line.back, line.front


def loose_ends(level):
    """The vertices at which some sector's outline does not close."""
    balance = Counter()
    for start, end, side, _ in sides(level):
        balance[side.sector, start] += 1
        balance[side.sector, end] -= 1
    return sorted(point for (_, point), count in balance.items() if count)


def missing_textures(level):
    for start, end, side, other in sides(level):
        near, far = side.sector, other and other.sector
        if far is None:
            needed = [side.middle]
        else:
            open_sky = near.ceiling_flat == far.ceiling_flat == SKY
            needed = ([side.lower] * (far.floor > near.floor)
                      + [side.upper] * (far.ceiling < near.ceiling and not open_sky))
        if "-" in needed:
            yield start, end


def texture_names(lumps):
    data = dict(lumps)["TEXTURE1"]
    count, = struct.unpack_from("<i", data)
    return {data[offset:offset + 8].split(b"\0")[0].decode()
            for offset in struct.unpack_from(f"<{count}i", data, 4)}


def flat_names(lumps):
    """A PWAD may double the markers' letter, or have no flats."""
    names = [name.replace("FF_", "F_") for name, _ in lumps]
    if "F_START" not in names:
        return set()
    return set(names[names.index("F_START"):names.index("F_END")])


def touches(line, x, y, radius):
    (ax, ay), (bx, by) = line.start, line.end
    return (min(ax, bx) < x + radius and max(ax, bx) > x - radius
            and min(ay, by) < y + radius and max(ay, by) > y - radius
            and abs((bx - ax) * (y - ay) - (by - ay) * (x - ax))
            < radius * (abs(bx - ax) + abs(by - ay)))


def cut_off(walks, goals):
    """The points of a walk from which no goal can be reached."""
    comes_from = defaultdict(list)
    for here, steps in walks.items():
        for there in steps:
            comes_from[there].append(here)
    todo = list(goals)
    trapped = set(walks) - set(todo)
    while todo:
        found = trapped.intersection(comes_from[todo.pop()])
        trapped -= found
        todo += found
    return sorted(trapped)


class Survey:
    """Where a square body can stand and walk, with those doors counted open."""

    def __init__(self, level, doors=DOORS | LOCKED_DOORS):
        self.rows = defaultdict(list)
        self.near = defaultdict(list)
        self.known = {}
        for line in level.lines:
            (x0, x1), (y0, y1) = map(sorted, zip(line.start, line.end))
            for row in range(y0 // 64, y1 // 64 + 1):
                self.rows[row].append(line)
            front, back = line.front.sector, line.back and line.back.sector
            if (line.flags & LineFlag.BLOCK
                    or (front.floor, front.ceiling) != (back.floor, back.ceiling)):
                for x in range((x0 - 32) // 64, (x1 + 32) // 64 + 1):
                    for y in range((y0 - 32) // 64, (y1 + 32) // 64 + 1):
                        self.near[x, y].append(line)
        self.doors = {line.back.sector for line in level.lines if line.special in doors}

    def sector_at(self, x, y):
        x, y = x + 0.01, y + 0.003
        nearest, side = math.inf, None
        for line in self.rows[y // 64]:
            (ax, ay), (bx, by) = line.start, line.end
            if (ay > y) != (by > y):
                crossing = ax + (y - ay) * (bx - ax) / (by - ay)
                if x < crossing < nearest:
                    nearest, side = crossing, line.back if by > ay else line.front
        return side and side.sector

    def floor_at(self, x, y, radius=16):
        """The height at which a body stands here, or None if it does not fit."""
        if (x, y, radius) not in self.known:
            self.known[x, y, radius] = self._floor_at(x, y, radius)
        return self.known[x, y, radius]

    def _floor_at(self, x, y, radius):
        under = [self.sector_at(x, y)]
        for line in self.near[x // 64, y // 64]:
            if touches(line, x, y, radius):
                if line.flags & LineFlag.BLOCK:
                    return None
                under += [line.front.sector, line.back.sector]
        if None in under:
            return None
        floor = max(sector.floor for sector in under)
        fits = all(s in self.doors or s.ceiling - floor >= HEIGHT for s in under)
        return floor if fits else None

    def walks(self, start):
        """Each grid point that a player reaches, with the points a step from it."""
        start = (start[0] // CELL * CELL, start[1] // CELL * CELL)
        steps, todo = {start: []}, [start]
        while todo:
            x, y = here = todo.pop()
            for there in ((x + CELL, y), (x - CELL, y), (x, y + CELL), (x, y - CELL)):
                floor = self.floor_at(*there)
                if floor is not None and floor <= self.floor_at(x, y) + STEP:
                    steps[here].append(there)
                    if there not in steps:
                        steps[there] = []
                        todo.append(there)
        return steps

    def comes_within(self, walks, x, y, reach):
        """Whether he gets that near, from a grid point or by edging on from one."""
        def gap(px, py):
            return max(abs(x - px), abs(y - py))

        for px, py in (point for point in walks if gap(*point) < reach + CELL):
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                for there in ((px + dx * i, py + dy * i) for i in range(CELL)):
                    floor = self.floor_at(*there)
                    if floor is None or floor > self.floor_at(px, py) + STEP:
                        break
                    if gap(*there) < reach:
                        return True
        return False

    def straight_walk(self, a, b, radius):
        count = math.ceil(math.dist(a, b) / 8)
        floors = [self.floor_at(a[0] + (b[0] - a[0]) * i / count,
                                a[1] + (b[1] - a[1]) * i / count, radius)
                  for i in range(count + 1)]
        return None not in floors and all(
            abs(p - q) <= STEP for p, q in zip(floors, floors[1:]))
