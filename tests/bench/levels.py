"""The benchmark's generated maps, as the bytes of WADs."""

import functools
import itertools
import math
import random

from builder import Level, circle, rect
from builder.geometry import clockwise, edges
from builder.nodes import with_nodes
from harness.grids import add_grid

CELL = 128
ROOM = 512
DIM = 112  # so that monsters hear the player from farther than they see him
GUARDS = ("ZombieMan", "ShotgunGuy", "DoomImp", "DoomImp", "Demon", "Cacodemon")


@functools.cache
def crowd_map(side, monsters):
    """An open grid round 0, 0 with imps nearest the middle, and a sealed-off player."""
    level = Level()
    half = side // 2 * CELL
    add_grid(level, side, side, CELL, (-half, -half))
    level.sector(rect(half + CELL, 0, half + 2 * CELL, CELL))
    level.player(half + CELL + CELL // 2, CELL // 2)

    steps = range(CELL // 2 - half, half, CELL)
    middles = [(x, y) for x in steps for y in steps]
    nearest = set(sorted(middles, key=lambda at: math.hypot(*at))[:monsters])
    for index, place in enumerate(middles):
        if place in nearest:
            level.thing("DoomImp", *place, index * 45)
    return level.wad()


def new_hall(side):
    level = Level()
    hall = level.raw.sector(light=DIM, ceiling=192)
    for start, end in edges(clockwise(rect(0, 0, side, side))):
        level.raw.line(start, end, hall)
    level.player(32, 32)
    return level, hall


def add_island(level, hall, shape, inside=None):
    """A platform, or with no sector inside it a pillar."""
    for start, end in edges(clockwise(shape)):
        level.raw.line(end, start, hall, inside)


@functools.cache
def hall_map(torches=0, pillars=0):
    """Scattered over 5,120 units square, with 100 imps and 20 pickups among them."""
    dice = random.Random(1)
    level, hall = new_hall(5120)
    places = list(itertools.product(range(128, 5056, 64), repeat=2))
    dice.shuffle(places)
    for kind in ["DoomImp"] * 100 + ["Clip"] * 20:
        level.thing(kind, *places.pop(), dice.randrange(360))
    nudged = ((x + dice.randint(-8, 8), y + dice.randint(-8, 8)) for x, y in places)
    for x, y in itertools.islice(nudged, torches):
        level.thing("ShortRedTorch", x, y)
    for x, y in itertools.islice(nudged, pillars):
        add_island(level, hall, rect(x - 8, y - 8, x + 8, y + 8))
    return with_nodes(level.wad(), "--extended")


def notched_wall(x, y, upright):
    """Along one side of a room, with five alcoves in each face."""
    face = [(along + step, depth) for along in range(80, 400, 64)
            for step, depth in ((0, 24), (32, 24), (32, 16), (64, 16))]
    face += [(400, 24), (432, 24)]
    outline = face + [(along, -depth) for along, depth in reversed(face)]
    return [(x + b, y + a) if upright else (x + a, y + b) for a, b in outline]


@functools.cache
def detailed_map():
    """100 rooms of alcoves, round pillars and platforms, with 400 monsters."""
    dice = random.Random(2)
    level, hall = new_hall(10 * ROOM)
    for left, bottom in itertools.product(range(0, 10 * ROOM, ROOM), repeat=2):
        for upright in (True, False):
            if (left if upright else bottom) and dice.random() < 0.85:
                add_island(level, hall, notched_wall(left, bottom, upright))
        places = [(left + x, bottom + y)
                  for x, y in itertools.product(range(106, 407, 100), repeat=2)]
        dice.shuffle(places)
        for place in places[:4]:
            add_island(level, hall, circle(*place, 16, sides=8))
        for place in places[4:10]:
            top = level.raw.sector(light=DIM, ceiling=192, floor=dice.choice((8, 32)))
            add_island(level, hall, circle(*place, 24, sides=12), top)
        for place in places[10:14]:
            level.thing(dice.choice(GUARDS), *place, dice.randrange(360))
        level.thing("Clip", *places[14])
    return with_nodes(level.wad(), "--extended")
