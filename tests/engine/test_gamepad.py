"""Every action has a gamepad button; see tests/trials/gamepad_trial.c."""

import json

import pytest

from harness import BUILD, Game
from harness.worlds import room

FIRE, USE = 1, 2
ALTFIRE, RELOAD, CROUCH = 1, 2, 4


def trial(folder, **setup):
    game = Game(folder, BUILD / "bin" / "earshot-trials")
    game.environment |= {"TRIAL": "gamepad", "TRIAL_MAP": "MAP01"}
    run = game.run("-config", game.write("pad.cfg", "joy_enable 1\n"), level=room(),
                   **setup).ok()
    return [json.loads(line) for line in run.output.splitlines() if line[:1] == "{"]


def commands(folder, **setup):
    """Forward thrust, buttons and further buttons, by what is held."""
    return {row["held"]: (row["forward"], row["buttons"], row["extra"])
            for row in trial(folder, **setup)}


def test_each_button_does_its_job(tmp_path):
    assert commands(tmp_path, decorate="EXTEND MONSTERS { Hearing_Range 99 }") == {
        "nothing": (50, 0, 0), "righttrigger": (50, FIRE, 0), "a": (50, USE, 0),
        "lefttrigger": (50, 0, ALTFIRE), "x": (50, 0, RELOAD), "b": (50, 0, CROUCH),
        "rightstick": (25, 0, 0), "back": (50, 0, 0), "leftstick": (25, 0, 0)}


def test_back_closes_the_briefing(tmp_path):
    rows = trial(tmp_path, decorate='Mission MAP01 { Briefing "Go." }')
    assert [row["held"] for row in rows if not row["briefing"]] == ["back", "leftstick"]


@pytest.mark.parametrize("setup", [
    {}, {"decorate": "EXTEND MONSTERS { Hearing_Range 99 }", "edition": 1}])
def test_the_further_buttons_stay_up_where_a_tic_has_no_room(tmp_path, setup):
    held = commands(tmp_path, **setup)
    assert held["a"][1] == USE and not any(extra for _, _, extra in held.values())
