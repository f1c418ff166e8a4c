"""Who stands and walks where. Scenarios name them by this order, so add at the end.

The garrison keeps time: each beat takes 24 seconds there and back, or half of
that. So no wait is long, and what a player has watched once he can rely on.
"""

import math

from builder import Point

from ..kit import EAST, NORTH, SOUTH, Mission
from ..kit.garrison import (BURGLAR_UP, CAMERA, DOG, MARKSMAN, MASTER, SERVANT,
                            TECHNICIAN, beat)
from .foundry import ANVIL
from .things import ALL, HAMMER, RESERVE, RESERVE_DOG

PRIVATE, SERGEANT, OFFICER = "ZombieMan", "ShotgunGuy", "ChaingunGuy"

# The length of a step on patrol, and its tics.
_STEPS: dict[int | str, tuple[int, int]] = {
    PRIVATE: (8, 4), SERGEANT: (8, 3), OFFICER: (8, 3), RESERVE: (8, 3),
    SERVANT: (6, 3), TECHNICIAN: (6, 3), DOG: (4, 2), RESERVE_DOG: (4, 2)}

# Each has his class, his skills, and either a post and a facing or the two ends of
# a beat. At an end he pauses, still facing the way that he came.
Guard = tuple[int | str, int, Point, Point | int]

ROSTER: dict[str, Guard] = {
    "picket": (PRIVATE, ALL, (-1344, 384), (-1344, 944)),
    "spillway camera": (CAMERA, ALL, (-2272, 2176), SOUTH),
    "yardman": (SERGEANT, ALL, (-1472, 1568), (-1472, 2336)),
    "foundry sentry": (PRIVATE, BURGLAR_UP, (-1376, 2432), (-704, 2432)),
    "founder": (SERGEANT, ALL, (-1600, 3024), (-704, 3024)),
    "smith's dog": (DOG, ALL, (-1056, 3376), NORTH),
    "draughtsman": (TECHNICIAN, ALL, (-1824, 3392), (-1360, 3392)),
    "west quay": (PRIVATE, BURGLAR_UP, (-400, 3008), (-400, 3744)),
    "east quay": (SERGEANT, ALL, (384, 2624), (384, 3568)),
    "garden dog": (DOG, ALL, (768, 2760), (1504, 2760)),
    "footman": (SERVANT, ALL, (896, 3328), (1664, 3328)),
    "gallery": (SERGEANT, BURGLAR_UP, (752, 3520), (1744, 3520)),
    "governor": (OFFICER, ALL, (816, 3784), (1168, 3784)),
    "cook": (SERVANT, ALL, (2000, 3168), (2000, 3744)),
    "forecourt": (SERGEANT, ALL, (96, 4064), (1024, 4064)),
    "oiler": (TECHNICIAN, ALL, (-64, 4528), (688, 4528)),
    "hall": (SERGEANT, BURGLAR_UP, (-752, 4984), (192, 4984)),
    "switchboard": (PRIVATE, ALL, (-448, 5248), (288, 5248)),
    "east crest": (SERGEANT, ALL, (224, 5536), (1184, 5536)),
    "keeper": (TECHNICIAN, ALL, (-256, 6128), (256, 6128)),
    "far crest": (PRIVATE, BURGLAR_UP, (2176, 5536), (1440, 5536)),
    "jailer": (SERGEANT, ALL, (1296, 5152), (1520, 5152)),
    "turnkey": (PRIVATE, ALL, (1568, 4944), (2176, 4944)),
    "prison yard": (SERGEANT, ALL, (2256, 4192), (1296, 4192)),
    "gate": (SERGEANT, ALL, (1104, 1136), (1840, 1136)),
    "gate camera": (CAMERA, ALL, (1408, 2040), SOUTH),
    "parade": (PRIVATE, ALL, (1024, 2400), (1728, 2400)),
    "kennel dog": (DOG, ALL, (2256, 2832), EAST),
    "lane": (PRIVATE, BURGLAR_UP, (2320, 3872), (2320, 3136)),
    "switchyard camera": (CAMERA, ALL, (-1584, 4384), SOUTH),
    "linesman": (PRIVATE, ALL, (-1984, 4624), (-1280, 4624)),
    "west crest": (SERGEANT, ALL, (-1792, 5536), (-1024, 5536)),
    "near crest": (PRIVATE, BURGLAR_UP, (-192, 5536), (-832, 5536)),
    "alley dog": (DOG, ALL, (-2000, 2688), (-2000, 3392)),
    "marksman": (MARKSMAN, BURGLAR_UP, (688, 1616), 84),
    "left doorman": (PRIVATE, ALL, (-128, 4304), SOUTH),
    "right doorman": (OFFICER, BURGLAR_UP, (128, 4304), SOUTH),
    "stoker": (PRIVATE, BURGLAR_UP, (-760, 2000), EAST),
    "upper race": (RESERVE, ALL, (-16, 2400), (-16, 2992)),
    "lower race": (RESERVE_DOG, BURGLAR_UP, (-128, 1632), (-128, 2016)),
    "ford": (RESERVE, ALL, (-48, 384), (-48, 1120)),
    "search party": (RESERVE, ALL, (736, 1776), (736, 2368)),
    "cell camera": (CAMERA, MASTER, (1232, 4976), EAST),
    "second yardman": (PRIVATE, MASTER, (-960, 1856), (-960, 2144)),
    "quay sentry": (OFFICER, MASTER, (-400, 1728), (-400, 2400)),
    "hall camera": (CAMERA, MASTER, (432, 4800), SOUTH),
    "west forecourt": (PRIVATE, MASTER, (-992, 4032), (-352, 4032)),
}

# Where the reserve is until the wheel is turned.
_QUARTERS = {"upper race": (2176, 1824), "lower race": (2304, 1824),
             "search party": (2304, 2080), "ford": (-232, 1400)}


def _bearing(a: Point, b: Point) -> int:
    return round(math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])))


def _pause(kind: int | str, length: float) -> int:
    """The tics at each end that make a beat keep time."""
    stride, tics = _STEPS[kind]
    walk = (math.ceil(length / stride) - 1) * tics
    return next(leg - walk for leg in (210, 420) if leg - walk >= 30 and not leg % tics)


def post(m: Mission) -> None:
    m.start(-320, -288, 60)
    beats = []
    for name, (kind, skills, place, other) in ROSTER.items():
        if isinstance(other, int):
            m.thing(kind, *place, other, flags=skills)
        else:
            start = _QUARTERS.get(name, place)
            beats.append((m.thing(kind, *start, _bearing(place, other), flags=skills),
                          kind, place, other))
    m.thing(HAMMER, *ANVIL)  # scenarios wait for it too
    for guard, kind, a, b in beats:
        beat(m, guard, (*b, _bearing(a, b)), (*a, _bearing(b, a)),
             pause=_pause(kind, math.dist(a, b)))
