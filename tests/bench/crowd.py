"""The generated map: an open grid of sectors, full of imps."""

import functools
import math

from builder import Level, rect
from harness.grids import add_grid

CELL = 128


@functools.cache
def crowd_map(side, monsters):
    """Centred on 0, 0, with the imps nearest the middle; the player is sealed off."""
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
