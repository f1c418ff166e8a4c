"""A demo plays back exactly, or says why it cannot."""

import pytest

from harness import BUILD, STOCK, WADS, Game
from harness.compare import first_difference
from harness.game import PLAYBACK
from harness.worlds import GUARDS, TOUGH_PLAYER, menagerie, romp, yard

OTHER_COMPILERS = ["gcc-O0", "clang-O2"]


def record(game, script, complevel="mbf21", **setup):
    return game(script, args=["-record", "demo", "-complevel", complevel],
                checksums=True, **setup).ok()


def stealth(game, place):
    mods = [WADS / "stealth.pk3", game.write("dehacked.lmp", TOUGH_PLAYER)]
    where = {"level": menagerie()} if place == "menagerie" else {"warp": place}
    return {"files": mods, **where}


def assert_replays_everywhere(game, demo, checksums, setup):
    engines = [game.engine, *(BUILD / name / "bin/earshot" for name in OTHER_COMPILERS)]
    for engine in engines:
        replay = Game(game.folder, engine).play(demo, **setup).ok()
        assert first_difference(checksums, replay.checksums) is None, engine


@pytest.mark.parametrize("place, complevel", [
    ("menagerie", "mbf21"), (1, "vanilla"), (7, "boom"), (12, "mbf"), (27, "mbf21")])
def test_stealth_demo_replays_under_every_compiler(game, place, complevel):
    setup = stealth(game, place)
    recorded = record(game, "seed 31\n" + romp(place, 1500), complevel, **setup)
    assert recorded.of("heard") and recorded.of("mode")
    assert_replays_everywhere(game, "demo.lmp", recorded.checksums, setup)


def test_demo_that_starts_at_a_restart_replays_under_every_compiler(game):
    setup = stealth(game, 2)
    recorded = record(game, romp(1, 400) + "restart\n" + romp(2, 800), **setup)
    assert [event for event in recorded.of("mode") if event["tic"] < 400]
    # The engine closes one demo at a restart, and begins another.
    assert_replays_everywhere(game, "demo-00000.lmp", recorded.checksums[401:], setup)


def test_demo_across_a_death_and_restart_replays_under_every_compiler(game):
    level = menagerie()
    level.extra_lumps.clear()
    setup = {"level": level, "files": [WADS / "stealth.pk3"]}
    life = "hold 200 fire turnleft\nuntil player health <= 0 9000\nhold 1 use\n"
    recorded = record(game, f"{life}wait 1\n" * 2 + romp(3, 300), **setup)
    assert sum(line.startswith("1 ") for line in recorded.checksums) >= 3
    assert_replays_everywhere(game, "demo.lmp", recorded.checksums, setup)


@pytest.fixture
def demo(game):
    record(game, "fire\nwait 100", level=yard(), files=[GUARDS])
    return game.folder / "demo.lmp"


def test_the_missing_or_differing_mod_is_named(game, demo):
    tuned = game.write("guards.dec", GUARDS.read_text().replace("2500", "2501"))
    for files, cause in [([], "it needs guards.dec"),
                         ([tuned], "a different version of guards.dec"),
                         ([WADS / "stealth.pk3"], "guards.dec, and not stealth.pk3")]:
        run = game.play(demo, level=yard(), files=files)
        assert run.code != 0 and cause in run.output
        assert not run.checksums


def test_a_cut_off_or_newer_demo_is_refused(game, demo):
    data = demo.read_bytes()
    for content, cause in [(data[:20], "cut off"), (data[:300], "cut off"),
                           (data[:8] + b"\x63" + data[9:], "use a newer Earshot")]:
        run = game.play(game.write("bad.lmp", content), level=yard(), files=[GUARDS])
        assert run.code > 0 and cause in run.output


def test_stock_woof_does_not_play_a_marked_demo(game, demo):
    stock = Game(game.folder, STOCK)
    stock.environment["PROBE_CHECKSUMS"] = "stock.txt"
    run = stock.run("-timedemo", demo, *PLAYBACK, level=yard(), warp=False)
    assert "Extended demo format 255" in run.output
    assert not (game.folder / "stock.txt").exists()


def test_a_command_that_a_demo_cannot_hold_gets_one_warning(game):
    run = record(game, "wait 1\ngod\ngod", level=yard())
    assert run.output.count("warning: a demo cannot record") == 1
    assert "test.scn:2:" in run.output


def test_a_failed_scenario_still_leaves_its_demo_and_its_exit_code(game):
    run = game("wait 9\nexpect player x == 0", level=yard(), args=["-record", "demo"])
    assert run.code == 1
    assert len(game.play("demo.lmp", level=yard()).ok().checksums) >= 9
