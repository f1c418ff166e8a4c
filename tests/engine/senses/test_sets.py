"""Each set alone leaves the others as stock, and the posted actors work."""

import pytest
from pytest import approx

from rooms import CELL, actor, hall, modes, track, visibility

HEARING, VISION, BEHAVIOUR, AIM = SETS = [
    "Hearing_Range 100",
    "Vision_Threshold 90",
    "+CHASE_SEARCH",
    "Aim_Accuracy 0",
]
ALL_OFF = " ".join(SETS) + " +STOCK_SENSES"


def others(*left_out):
    return [body for body in SETS if body not in left_out] + [ALL_OFF]


def story(game, body, script, parent="ZombieMan", light=255):
    run = game(script, level=hall(light=light), decorate=actor(body, parent=parent))
    keys = ("tic", "who", "x", "y", "z", "angle", "health", "frame")
    return [[show[key] for key in keys] for show in run.ok().of("show")]


@pytest.mark.parametrize("body", [HEARING, BEHAVIOUR, ALL_OFF])
@pytest.mark.parametrize("parent", ["ZombieMan", "DoomImp", "Demon", "Cacodemon"])
def test_a_fight_in_the_dark_is_stocks_tic_for_tic(game, body, parent):
    script = "place player 500 90\nspawn g Guard 0 0 0\n" + track("all", 150, 3)
    stock = story(game, "", script, parent, light=0)
    assert stock[-1][2:4] != [0, 0]
    assert story(game, body, script, parent, light=0) == stock


@pytest.mark.parametrize("body", [AIM, VISION, ALL_OFF])
def test_waking_and_hunting_by_sound_are_stocks(game, body):
    script = (
        f"spawn g Guard 1500 0 0\nplace player 0 0 180\nweapon pistol\nfire\n"
        f"wait 12\nplace player {CELL}\n" + track("g", 600)
    )
    stock = story(game, "", script)
    assert stock[-1][2] < 1000
    assert story(game, body, script) == stock


@pytest.mark.parametrize("body", others(VISION))
def test_sight_ignores_light(game, body):
    game(
        "god\nplace player 900 0\nspawn g Guard 0 0 0\nuntil g mode == fight 11",
        level=hall(light=0),
        decorate=actor(body),
    ).ok()


@pytest.mark.parametrize("body", others(HEARING))
def test_a_shot_is_heard_at_any_range_and_other_noises_not(game, body):
    game(
        """
        spawn g Guard 1700 0 0
        noise 1650 0 100
        always g mode == idle 20
        place player 0 0 180
        weapon pistol
        fire
        until g mode != idle 11
        """,
        level=hall(),
        decorate=actor(body),
    ).ok()


@pytest.mark.parametrize("body", others(BEHAVIOUR))
def test_the_hunt_never_ends(game, body):
    game(
        f"god\nplace player 100 0\nspawn g Guard 0 0 0\nuntil g mode == fight 11\n"
        f"place player {CELL}\nalways g mode == fight 1500",
        level=hall(light=255),
        decorate=actor(body),
    ).ok()


@pytest.mark.parametrize("body", others(AIM))
def test_shots_have_no_added_error(game, body):
    run = game(
        "place player 100 0\nspawn g Guard 0 0 0\nuntil player health < 100 900",
        level=hall(light=255),
        decorate=actor(body),
    ).ok()
    assert not run.of("shot")


# The figures and slips of the forum post that these properties come from.
POSTED = """
ACTOR Keen_Imp : DoomImp 10500 //all-rounder
{
Vision_Amplifier 16 //lighter
Vision_Threshold 30
Vision_Chance 75
Hearing Range 512
Hearing_Falloff 256
Hearing_Chance 80
Persistence //no value
Search_Raduis 256
+CHASE_SEARCH
+WALL_AVOID
+REMEMBER
}
ACTOR Sightless_Imp : DoomImp 10501
{ Vision_Damper 64 Vision_Threshold 95 Vision_Chance 25 Hearing Range 1024
  Hearing_Falloff 768 Hearing_Chance 95 Persistence 5 Look_Change 8 +CHASE_RANDOM }
ACTOR Earless_Imp : DoomImp 10502
{ Vision_Amplifier 32 Vision_Threshold 20 Vision_Chance 90 Hearing Range 64
  Hearing_Falloff 0 Hearing_Chance 25 Persistence 30 Search_Radius 128
  +CHASE_SEARCH +WALL_AVOID }
ACTOR Dull_Zombie : ZombieMan 10503
{ Vision_Damper 48 Vision_Threshold 60 Vision_Chance 75 Hearing Range 256
  Hearing_Falloff 128 Hearing_Chance 50 +CHASE_STUPID }
ACTOR Brighter_Zombie : ZombieMan 10504
{ Vision_Damper 40 Vision_Threshold 55 Vision_Chance 80 Hearing Range 270
  Hearing_Falloff 136 Hearing_Chance 55 Persistence 12 Look_Change 48 +CHASE_RANDOM }
"""


def test_the_posted_actors_load_with_a_warning_for_each_slip(game):
    run = game.run("-check", decorate=POSTED).ok()
    slips = [
        int(line.split(":")[1])
        for line in run.output.splitlines()
        if ": warning: " in line
    ]
    assert {7, 10, 11, 17, 20, 24, 27} <= set(slips)


@pytest.mark.parametrize(
    "number, light, threshold, reach, sure, steps, frame",
    [
        (10500, 16, 30, 512, 256, 100, 3),
        (10501, -64, 95, 1024, 256, 5, 3),
        (10502, 32, 20, 64, 64, 30, 3),
        (10503, -48, 60, 256, 128, 0, 4),
        (10504, -40, 55, 270, 134, 12, 4),
    ],
)
def test_the_posted_actors_behave_as_their_numbers_say(
    game, number, light, threshold, reach, sure, steps, frame
):
    level = hall(light=160)
    who = level.thing(number, 0, 0, 0)
    run = game(
        f"noise {reach + 1} 0 100\nwait 1\n" * 30
        + f"""
        expect {who} mode == idle
        noise {sure} 0 100
        wait 1
        until {who} mode == idle 1000
        god
        place {who} 0 0 0
        place player 256 0
        show {who}
        wait 100
        """,
        level=level,
        decorate=POSTED,
    ).ok()
    seen = visibility(160 + light, 256)
    assert run.shown(who)["visibility"] == approx(seen, abs=0.02)
    assert modes(run, who) == (
        ["investigate"]
        + ["search"] * bool(steps)
        + ["idle"]
        + ["fight"] * (seen >= threshold)
    )
    if steps:
        began, ended = run.of("mode", who)[1:3]
        assert ended["tic"] - began["tic"] == steps * frame
