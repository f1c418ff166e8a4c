"""The sneak key, through the engine's own key handling."""

import pytest

from builder import Level, rect
from harness.compare import first_difference
from harness.screen import shoot

MOD = "EXTEND MONSTERS { Hearing_Range 2000 }"
MOVES = ["forward", "backward", "strafeleft", "forward straferight",
         "backward strafeleft", "forward straferight strafe turnright"]


def field():
    level = Level("MAP01")
    level.sector(rect(-2048, -2048, 2048, 2048))
    level.player(0, 0, 0)
    return level


def paces(game, keys, decorate=MOD, args=(), **settings):
    """Units a tic at full speed, for each way of moving."""
    script = "".join(f"place player 0 0 0\npress {move} {keys} 60\nshow player\n"
                     for move in MOVES)
    run, _ = shoot(game, script, level=field(), decorate=decorate, settings=settings,
                   args=args)
    friction = 0.90625  # momentum is shown after it
    return [event["speed"] / friction for event in run.of("show")], run


@pytest.mark.parametrize("autorun", [0, 1])
@pytest.mark.parametrize("keys, settings", [
    ("sneak", {}), ("sneak speed", {}), ("sneak", {"input_sneak": "shift"})])
def test_sneaking_is_never_a_run(game, autorun, keys, settings):
    speeds, run = paces(game, keys, autorun=autorun, **settings)
    assert all(7 < speed < 9 for speed in speeds), speeds
    assert not run.of("noise")


def test_turbo_does_not_spoil_it(game):
    assert max(paces(game, "sneak", args=["-turbo", "200"])[0]) < 9


def test_without_the_key_he_runs_and_is_heard(game):
    speeds, run = paces(game, "")
    assert min(speeds) > 12 and run.of("noise", kind="run")


def test_with_no_mod_the_key_is_woofs_own(game):
    assert min(paces(game, "sneak", None)[0]) > 12
    assert min(paces(game, "sneak", None, input_sneak="shift", autorun=0)[0]) > 12


def test_run_has_shift_to_itself(game):
    assert min(paces(game, "speed", autorun=0)[0]) > 12


def test_a_demo_replays_a_sneak(game):
    setup = {"level": field(), "decorate": MOD}
    run = game("press forward 20\npress forward strafeleft sneak 40",
               args=["-record", "sneak"], checksums=True, **setup).ok()
    replay = game.play("sneak.lmp", **setup)
    assert len(run.checksums) == 60
    assert first_difference(run.checksums, replay.checksums) is None


@pytest.mark.parametrize("settings, words", [
    ({}, ["Hold", "Z", "to sneak"]),
    ({"input_sneak": "c", "autorun": 0}, ["Hold", "C", "to sneak"]),
    ({"input_sneak": "shift", "autorun": 0}, ["CAPSLOCK", "running"]),
])
def test_a_level_starts_by_naming_the_key(game, settings, words):
    _, screens = shoot(game, "wait 1\nscreenshot s.png", level=field(), decorate=MOD,
                       settings=settings)
    assert all(map(screens["s"].says, words))
