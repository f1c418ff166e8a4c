"""MAP04: a town house to rob from top to bottom.

Doom has no room above another, so the house climbs northward: ground floor, first
floor and top floor, with the cellars to the east.
"""

from ..kit import NORTH, Mission
from . import (cellars, first_floor, garrison, ground_floor, grounds, props, story,
               surfaces, top_floor, town)


def build() -> Mission:
    m = Mission("MAP04", sky=640, moon=(-0.25, 0.375))
    for part in (garrison, surfaces, props, town, grounds, ground_floor, first_floor,
                 top_floor, cellars, story):
        part.build(m)
    m.start(368, -96, NORTH)
    return m
