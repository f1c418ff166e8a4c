"""Guards by skill, their rounds, and what they guard."""

from builder import Point

from .mission import Mission

# Editor numbers, from stealth.pk3 and lumps/.
MARKSMAN, WARDEN = 9301, 9302
WATER_BOLT, NOISE_BOLT, BOTTLE = 9313, 9314, 9315
CAMERA, DOG, SERVANT, TECHNICIAN, PANEL, GENERATOR = range(9320, 9326)
RUSHING_WATER = 9327
COINS, PURSE, GOBLET, PLATE, WINE, VASE, RING, NECKLACE = range(9350, 9358)
STATUETTE, INGOTS, LEDGER = 9358, 9359, 9361

# A thing's flags for the difficulties at which it is there.
APPRENTICE, BURGLAR_UP, MASTER = 1, 6, 4

Stop = Point | tuple[int, int, int]


def beat(m: Mission, guard: str, *stops: Stop, pause: int | None = None) -> None:
    """He walks to each stop and round again. At one with an angle, he waits."""
    # These are at no skill, so that no other guard takes them for his own.
    marks = [m.thing("PatrolPoint", *stop, ambush=len(stop) == 3, flags=0)
             for stop in stops]
    m.story.thing(guard, f"Patrol {', '.join(marks)}",
                  *([f"Patrol_Pause {pause}"] if pause else []))


def arms(m: Mission, x: int, y: int, *first_aid: Point) -> None:
    """For an apprentice who would sooner fight."""
    for place in first_aid:
        m.thing("Medikit", *place, flags=APPRENTICE)
    for dx, kind in ((0, "Shotgun"), (24, "ShellBox"), (48, "BlueArmor")):
        m.thing(kind, x + dx, y, flags=APPRENTICE)
