"""The map and the classes that the tests of missions share."""

from builder import Level, rect

EXIT_SWITCH = 11
HARD_ONLY = 4

CLASSES = """
ACTOR Ledger : Inventory 15000 { States { Spawn: BON2 A -1 Stop } }
ACTOR Goblet : Inventory 15001 { Loot_Value 100 States { Spawn: BON1 A -1 Stop } }
ACTOR Clerk : ZombieMan 15002 { Hearing_Range 0 Vision_Range 0 +PORTABLE DropItem None }
"""

# The things of house(), by number.
LEDGER, GOBLET, CLERK, LAMP, MEDIKIT, EAST, NORTH = 1, 2, 5, 6, 7, 8, 9

LEAVE = "place player 32 128 180\nuse\nwait 2\n"
SHUT = LEAVE + "expect map ended == false\n"
OPEN = "place player 32 128 180\nuse\nuntil map ended == true 2\n"


def house(exit_special=EXIT_SWITCH):
    """One room, whose exit is behind the player. Its third goblet is for skill 4 up."""
    level = Level("MAP01", light=192)
    level.sector(rect(0, 0, 1024, 1024))
    level.sector(rect(2048, 0, 2304, 256))
    level.switch((0, 96), (0, 160), exit_special)
    level.player(128, 128, 0)
    level.thing(15000, 256, 128)
    level.thing(15001, 384, 128)
    level.thing(15001, 512, 128)
    level.thing(15001, 640, 128, flags=HARD_ONLY)
    level.thing(15002, 512, 512, 0)
    level.thing(2028, 128, 896)
    level.thing(2012, 128, 384)
    level.thing(24, 896, 512, 90, ambush=True)
    level.thing(24, 896, 896, 180)
    level.thing(24, 2176, 128)
    level.player(128, 256, 0, number=2)
    return level


def mission(body, more=""):
    return f"{CLASSES}{more}\nMission MAP01\n{{\n{body}\n}}\n"


def play(game, body, script, more="", **setup):
    return game(script, **{"level": house(), "decorate": mission(body, more),
                           **setup}).ok()
