"""With no mod, every tic equals that of unpatched Woof."""

import pytest

from builder import rect
from harness import FREEDOOM1, FREEDOOM2, STOCK, Game
from harness.compare import engine_only, first_difference
from harness.game import PLAYBACK
from harness.worlds import TOUGH_PLAYER, menagerie, romp, room

COMPLEVELS = {"vanilla": 109, "boom": 202, "mbf": 203, "mbf21": 221}
PUSHES = 1 << 9
KILLS_MONSTERS = 1 << 13
MOD = "ACTOR Sprinter : ZombieMan replaces ZombieMan { Speed 20 Hearing_Range 600 }"


def play_in_stock(game, demo, variables=(), **setup):
    stock = Game(game.folder, STOCK)
    sums = game.folder / "stock.txt"
    stock.environment.update(variables, PROBE_CHECKSUMS=str(sums))
    stock.run("-timedemo", demo, *PLAYBACK, **setup).ok()
    return sums.read_text().splitlines()


@pytest.mark.parametrize("iwad", [FREEDOOM1, FREEDOOM2], ids=lambda path: path.stem)
@pytest.mark.parametrize("demo", ["demo1", "demo2", "demo3", "demo4"])
def test_freedoom_demo_plays_as_in_stock(game, iwad, demo):
    stock = play_in_stock(game, demo, iwad=iwad)
    ours = game.play(demo, iwad=iwad).ok().checksums
    assert len(stock) > 500
    assert first_difference(stock, engine_only(ours)) is None


@pytest.mark.parametrize("complevel", COMPLEVELS)
@pytest.mark.parametrize("place", ["menagerie", 7, 15, 30])
def test_generated_demo_plays_as_in_stock(game, complevel, place):
    setup = {"level": menagerie()} if place == "menagerie" else {"warp": place}
    recorded = game("seed 77\n" + romp(f"{complevel}{place}", 2500), checksums=True,
                    args=["-complevel", complevel, "-record", "demo"], **setup).ok()
    assert (game.folder / "demo.lmp").read_bytes()[0] == COMPLEVELS[complevel]

    stock = play_in_stock(game, "demo.lmp", level=setup.get("level"))
    assert len(set(stock)) > 1000
    assert first_difference(stock, engine_only(recorded.checksums)) is None


@pytest.mark.parametrize("options", [[], ["-respawn"]], ids=["plain", "respawn"])
def test_objects_at_rest_fare_as_in_stock(game, options):
    """Some stand on a floor that kills, some hang over ledges, and bodies rise."""
    level = menagerie()
    level.alter(rect(400, 100, 1000, 300), special=KILLS_MONSTERS)
    for x in range(1200, 1800, 100):
        level.alter(rect(x, 1300, x + 50, 1400), floor=16)
        level.thing(2035, x + 54, 1350)
        level.thing("ZombieMan", x + 25, 1350, 90)
    recorded = game("seed 5\n" + romp("rest", 2500), checksums=True, level=level,
                    args=["-complevel", "mbf21", "-record", "demo", *options]).ok()
    stock = play_in_stock(game, "demo.lmp", level=level)
    assert first_difference(stock, engine_only(recorded.checksums)) is None


@pytest.mark.parametrize("complevel", ["boom", "mbf21"])
def test_objects_at_rest_are_moved_as_in_stock(game, complevel):
    """A conveyor, a whirlpool and a lift each start under things that lie still."""
    level = room(2048)
    level.alter(rect(600, 600, 900, 900), tag=1)
    level.alter(rect(600, 1200, 900, 1500), floor=24, tag=3)
    level.alter(rect(900, 1200, 1000, 1500), floor=24)
    level.thing(2007, 895, 1350)  # left hanging when the lift sinks
    level.alter(rect(1100, 400, 1116, 1100), floor=120, tag=3)  # hides the whirlpool
    level.alter(rect(1000, 700, 1080, 800), special=PUSHES, tag=2)
    level.thing(5001, 1040, 750)
    level.sector(rect(2200, 0, 2264, 64), floor=64, tag=3)
    level.sector(rect(2264, 0, 2328, 64))
    level.switch((2200, 0), (2200, 64), special=216, tag=1)  # carries once it sinks
    level.switch((0, 600), (0, 760), special=226, tag=2)
    level.line((256, 0), (256, 2048), special=88, tag=3)
    for x, y in [(650, 750), (1200, 750), (750, 1350)]:
        level.thing(2035, x, y - 60)
        level.thing(2007, x, y)
        level.thing("ZombieMan", x, y + 60, 0, ambush=True)
    level.lump("DEHACKED", TOUGH_PLAYER)
    recorded = game("wait 50\nhold 30 forward\nwait 300\n", checksums=True, level=level,
                    args=["-complevel", complevel, "-record", "demo"]).ok()
    stock = play_in_stock(game, "demo.lmp", level=level)
    assert first_difference(stock, engine_only(recorded.checksums)) is None


def test_unmarked_demo_plays_as_in_stock_under_a_mod(game):
    ours = game.play("demo1", decorate=MOD).ok().checksums
    assert first_difference(play_in_stock(game, "demo1"), engine_only(ours)) is None


def test_one_stray_random_number_fails_the_check_on_that_tic(game):
    stock = play_in_stock(game, "demo1", {"PROBE_STRAY_TIC": "200"})
    ours = engine_only(game.play("demo1").ok().checksums)
    assert first_difference(stock, ours)[0].split()[0] == "200"


def test_one_changed_hit_point_fails_the_check(game):
    patch = game.write("weak.deh", "Doom version = 21\nPatch format = 6\n\n"
                                   "Thing 12\nHit points = 59\n")
    ours = engine_only(game.play("demo1", args=["-deh", patch]).ok().checksums)
    assert first_difference(play_in_stock(game, "demo1"), ours) is not None
