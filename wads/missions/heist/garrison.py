"""Everyone in the town and the house, and their rounds.

They are the map's first things, so their numbers here are their names in scenarios.
No round takes more than half a minute.
"""

from typing import NamedTuple

from builder.mapdata import ALL_SKILLS

from ..kit import EAST, NORTH, SOUTH, WEST, Mission
from ..kit.garrison import (BURGLAR_UP, CAMERA, DOG, MASTER, SERVANT, TECHNICIAN, Stop,
                            beat)

GUARD, SERGEANT, GUNNER = "ZombieMan", "ShotgunGuy", "ChaingunGuy"


class Post(NamedTuple):
    kind: int | str
    stops: list[Stop]
    skills: int = ALL_SKILLS
    senses: str = ""


POSTS = [
    # 0 to 9: the town
    Post(GUARD, [(1280, 80, EAST), (720, 80, WEST)]),
    Post(GUARD, [(3880, 48, WEST), (4440, 48, EAST)]),
    Post(GUARD, [(2160, 336, WEST), (2704, 336, EAST)]),
    Post(GUARD, [(720, 1008, WEST), (1280, 1008, EAST)]),
    Post(GUARD, [(3120, 1008, WEST), (3680, 1008, EAST)], BURGLAR_UP),
    Post(SERGEANT, [(2432, 1088, SOUTH), (2432, 1312), (2792, 1312, EAST),
                    (2432, 1312)]),
    Post(SERVANT, [(1288, 360, SOUTH), (1288, 640, NORTH)]),
    Post(GUARD, [(744, 496, WEST)]),
    Post(SERVANT, [(1832, 432, NORTH), (1648, 432, SOUTH)], senses="+NOTICE_LOOT"),
    Post(GUARD, [(336, 1320, SOUTH), (336, 1800, NORTH)]),
    # 10 to 14: the grounds
    Post(SERGEANT, [(2112, 1904, WEST), (2752, 1904, EAST)]),
    Post(DOG, [(896, 1472, SOUTH), (896, 1760, NORTH)]),
    Post(GUARD, [(896, 2384, NORTH), (896, 1984, SOUTH)], BURGLAR_UP),
    Post(GUARD, [(3872, 2368, NORTH), (3872, 1792, SOUTH)]),
    Post(DOG, [(3232, 1400, WEST), (3456, 1400, NORTH)], MASTER),
    # 15 to 22: the ground floor
    Post(SERGEANT, [(2336, 2256), (2528, 2256, SOUTH), (2528, 2736),
                    (2336, 2736, NORTH)]),
    Post(GUARD, [(1424, 2464, WEST), (1888, 2464, EAST)]),
    Post(GUARD, [(1664, 2720, SOUTH), (1664, 3056, NORTH)]),
    Post(SERVANT, [(624, 2880, WEST), (1088, 2880, EAST)]),
    Post(SERVANT, [(2928, 2176, WEST), (3456, 2176, EAST)]),
    Post(SERVANT, [(3336, 2736, EAST), (3088, 2760, NORTH)], BURGLAR_UP,
         "+NOTICE_LOOT"),
    Post(SERVANT, [(3712, 3064, NORTH), (3712, 2976), (4024, 2976, EAST),
                   (3712, 2976)]),
    Post(GUARD, [(3152, 2968, SOUTH)], MASTER),
    # 23 to 33: the first floor
    Post(SERGEANT, [(2112, 3248, WEST), (2752, 3248, EAST)]),
    Post(GUARD, [(1472, 3232, SOUTH), (1888, 3232, SOUTH)]),
    Post(GUARD, [(3424, 3232, SOUTH), (2976, 3232, SOUTH)], BURGLAR_UP),
    Post(SERVANT, [(960, 4080, NORTH), (960, 3584, SOUTH)]),
    Post(GUNNER, [(1472, 3808, WEST), (1888, 3808, EAST)]),
    Post(SERVANT, [(1664, 4024, SOUTH)]),
    Post(GUARD, [(2272, 3712, SOUTH), (2592, 3712), (2592, 4032, NORTH), (2272, 4032)]),
    Post(TECHNICIAN, [(2960, 3760, WEST), (3440, 3760, EAST)]),
    Post(SERVANT, [(3232, 4064, NORTH), (3440, 4064, SOUTH)], BURGLAR_UP),
    Post(SERGEANT, [(3824, 4112, NORTH), (3824, 3648, SOUTH)]),
    Post(GUNNER, [(3640, 3904, WEST)], MASTER),
    # 34 to 37: the top floor
    Post(GUNNER, [(2080, 4720, WEST), (2720, 4720, EAST)]),
    Post(SERVANT, [(1448, 5056, WEST), (1840, 5056, EAST)]),
    Post(SERVANT, [(2112, 5024, WEST), (2688, 5056, EAST)]),  # the Assessor
    Post(GUARD, [(3296, 4912, SOUTH), (3296, 5328, NORTH)]),
    # 38 to 44: the cellars
    Post(GUARD, [(4832, 2760, SOUTH), (4832, 3192, NORTH)]),
    Post(SERVANT, [(4592, 2400, WEST), (4896, 2400, EAST)]),
    Post(GUARD, [(4560, 1984, NORTH), (4560, 1504, SOUTH)]),
    Post(GUARD, [(5008, 960, EAST)]),
    Post(SERGEANT, [(4832, 3368, SOUTH), (4832, 3800, NORTH)]),
    Post(GUNNER, [(5448, 4032, EAST), (5120, 4032), (4832, 4144, NORTH), (5120, 4032)]),
    Post(CAMERA, [(4560, 4800, EAST)]),
    # 45 and 46: more for a master
    Post(CAMERA, [(2912, 3904, EAST)], MASTER),
    Post(GUARD, [(2688, 704, EAST), (2176, 704, WEST)], MASTER),
]


def build(m: Mission) -> None:
    names = [m.thing(post.kind, *post.stops[0], flags=post.skills) for post in POSTS]
    for name, post in zip(names, POSTS):
        if len(post.stops) > 1:
            beat(m, name, *post.stops, pause=105)
        if post.senses:
            m.story.thing(name, post.senses)
