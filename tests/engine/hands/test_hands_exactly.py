"""All of it together: the same after a load, in a demo and between peers."""

from builder import rect
from cellar import KIT, hall
from harness import Game
from harness.compare import first_difference
from harness.peers import play_together

# The guard is knocked out, carried past a torch that is then doused, and left
# for the patrol, who relights the one and wakes the other.
DEEDS = ["wait 2", "fire", "wait 5", "wait 25", "use", "press crouch 3", "walk 250 128",
         "use", "expect thing2 active == false", "wait 3", "turn 90", "crouch off",
         "use", "expect thing1 mode == unconscious", "run 128 400", "run 900 450",
         "wait 100", "wait 100", "wait 100", "wait 300",
         "expect thing2 active == true", "expect thing1 health == 20"]
MOD = KIT + """
EXTEND MONSTERS { Vision_Range 300 }
EXTEND ACTOR ShotgunGuy { +PATROL Patrol_Pause 1 }
"""


def stage():
    level = hall()
    level.solid(rect(300, 300, 768, 320))
    level.sector(rect(240, 64, 368, 192), light=224, special=8)
    level.thing("ZombieMan", 180, 128, 0)
    level.thing("RedTorch", 304, 128)
    level.thing("ShotgunGuy", 500, 128, 0)
    level.thing(9024, 510, 128, 0)
    level.thing(9024, 980, 128, 180)
    level.player(1000, 480, 0, number=2)
    return level


def test_a_loaded_game_equals_the_unbroken_one(game):
    setup = {"level": stage(), "decorate": MOD, "checksums": True}
    whole = game("\n".join(DEEDS), **setup).ok()
    broken = game("\nsave one.dsg\nload one.dsg\n".join(DEEDS), **setup).ok()
    assert first_difference(whole.checksums, broken.checksums) is None


def test_a_demo_replays_the_same(game):
    setup = {"level": stage(), "decorate": MOD}
    played = game("\n".join(DEEDS), args=["-record", "one"], checksums=True, **setup)
    replayed = game.play("one.lmp", **setup)
    assert len(played.ok().checksums) > 600
    assert first_difference(played.checksums, replayed.checksums) is None


def test_peers_agree(game, tmp_path):
    """The guest does it all, while the host crouches in the dark."""
    level = stage()
    things = level.raw.things
    things[0].number, things[-1].number = things[-1].number, things[0].number
    deeds = "\n".join([*DEEDS[:14], "wait 30"])
    tics = len(game(deeds, level=stage(), decorate=MOD, checksums=True).checksums)
    play_together(game, Game(tmp_path / "guest"),
                  [f"crouch on\nwait {tics - 7}", deeds], level=level, decorate=MOD)
