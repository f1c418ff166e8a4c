"""Maps and input that tests of the engine's plumbing share."""

import random
import re

from builder import Level, rect

from .paths import FIXTURES

GUARDS = FIXTURES / "guards.dec"

MONSTERS = """ZombieMan ShotgunGuy ChaingunGuy WolfensteinSS DoomImp Demon Spectre
    LostSoul Cacodemon PainElemental HellKnight BaronOfHell Arachnotron Revenant Fatso
    Archvile SpiderMastermind Cyberdemon""".split()

# A demo cannot record `god`, so a player who must last is given this instead.
TOUGH_PLAYER = """Patch File for DeHackEd v3.0
Doom version = 21
Patch format = 6

Misc 0
Initial Health = 30000
Initial Bullets = 200
"""


def room(size=1024, **properties):
    """An empty square with the player in its south-west, facing east."""
    level = Level("MAP01", **properties)
    level.sector(rect(0, 0, size, size))
    level.player(128, 128, 0)
    return level


def menagerie():
    """Every monster, with friends, pickups, machinery and Boom's floors."""
    level = Level("MAP01")
    level.sector(rect(0, 0, 2048, 2048), ceiling=256)
    level.sector(rect(2064, 0, 2560, 2048), special=1)
    level.door(rect(2048, 896, 2064, 1152))
    level.lift(rect(128, 1600, 384, 1856), 64, ceiling=256)
    level.teleporter(rect(640, 896, 704, 960), to=(2300, 1000))
    level.alter(rect(1100, 800, 1400, 1200), special=256, tag=1)
    level.alter(rect(700, 1100, 1000, 1300), tag=2)
    level.switch((0, 100), (0, 300), special=223, tag=1)  # ice
    level.switch((0, 400), (0, 500), special=253, tag=2)  # a conveyor
    level.player(1000, 1000, 0)
    level.player(1000, 900, 0, number=2)
    for index, name in enumerate(MONSTERS):
        level.thing(name, 500 + 280 * (index % 6), (200, 500, 1700)[index // 6], 90)
    for index, number in enumerate([2035, 2035, 2001, 82, 2003, 2004, 8, 2013, 2024]):
        level.thing(number, 800 + 50 * index, 1060)
    level.thing("DoomImp", 900, 800, flags=7 | 128)  # a friend, from MBF on
    level.thing("Demon", 2400, 400, ambush=True)
    level.lump("DEHACKED", TOUGH_PLAYER)
    return level


def romp(seed, tics):
    """A scenario of exactly that many tics of random keys, which a demo can record."""
    chance = random.Random(seed)
    odds = {"forward": 0.8, "left": 0.2, "right": 0.2, "turnleft": 0.3,
            "turnright": 0.2, "run": 0.5, "fire": 0.4, "use": 0.3}
    lines = []
    while tics > 0:
        length = min(tics, chance.randint(3, 30))
        keys = [key for key, odd in odds.items() if chance.random() < odd]
        lines.append(f"hold {length} {' '.join(keys or ['back'])}\n")
        tics -= length
    return "".join(lines)


def yard():
    """Two halls round a wall, for GUARDS. The player starts unseen in the west one."""
    level = Level("MAP01", light=192)
    level.sector(rect(0, 0, 1280, 1024))
    level.solid(rect(512, 0, 576, 768))
    level.solid(rect(0, 256, 320, 288))
    level.sector(rect(2048, 0, 2560, 512))
    level.player(96, 96, 0)
    level.player(96, 192, 0, number=2)
    for x, y in [(800, 200), (900, 300), (1100, 800)]:
        level.thing("ZombieMan", x, y, 0)
    level.thing("ZombieMan", 200, 900, 90, ambush=True)
    level.thing("DoomImp", 2112, 256, 0)
    level.thing(9024, 2128, 256, 0)
    level.thing(9024, 2480, 256, 180)
    level.lump("DEHACKED", TOUGH_PLAYER)
    return level


def idle_demo(tics):
    """A vanilla demo of MAP01 at skill 4 in which the player stands still."""
    return bytes([109, 3, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0]) + bytes(4 * tics) + b"\x80"


def seeded(scenario, seed, delay=0):
    """A bundled scenario with another seed, and a wait before it begins."""
    start = f"seed {seed}\n" + f"wait {delay}\n" * (delay > 0)
    text, count = re.subn(r"^edition \d+\n", rf"\g<0>{start}", scenario, flags=re.M)
    assert count == 1, "it names no edition"
    return text
