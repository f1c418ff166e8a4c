"""Squads, shouts and alarms."""

import pytest

from builder import rect
from rooms import CELL, EAR, actor, first, hall, modes, post

SQUAD = 'Squad "red" Hearing_Range 400 Hearing_Falloff 0'
QUIET = "Acoustics { MonsterAttack 0 DeathCry 0 }\n"


def informed(run):
    return {event["who"]: event["via"] for event in run.of("heard")}


def test_what_one_hears_its_group_knows_at_once(game):
    run = game(
        """
        spawn leader Guard 0 0 0
        spawn mate Guard 380 0 0
        spawn beyond Guard 700 0 0
        spawn blue Blue 380 100 0
        noise -200 0 100
        wait 1
        expect mate mode == investigate
        """,
        level=hall(),
        decorate=post(SQUAD) + post(SQUAD.replace("red", "blue"), "Blue"),
    ).ok()
    assert informed(run) == {"leader": "ear", "mate": "squad"}
    assert (
        first(run, "heard", "mate")["guess"] == first(run, "heard", "leader")["guess"]
    )


def test_the_group_has_the_error_of_its_best_hearer(game):
    run = game(
        "spawn far Guard 300 0 0\nspawn near Guard 0 0 0\nnoise -80 0 100\n" "wait 1",
        level=hall(),
        decorate=post(SQUAD),
    ).ok()
    assert [e["guess"] for e in run.of("heard")] == [[-80, 0]] * 2


@pytest.mark.parametrize("reach, shared", [(384, False), (1500, True)])
def test_squad_range_is_a_walk(game, reach, shared):
    level = hall()
    level.solid(rect(100, -400, 164, 400))
    run = game(
        "spawn a Guard 0 0 0\nspawn b Guard 300 0 0\nnoise -200 0 100\nwait 1",
        level=level,
        decorate=post(f"{SQUAD} Squad_Range {reach}"),
    ).ok()
    assert ("b" in informed(run)) == shared


def test_a_later_spawn_joins_a_leader_in_range(game):
    run = game(
        """
        spawn leader Guard 0 0 0
        spawn mate Guard 380 0 0
        wait 5
        spawn late Guard 300 100 0
        spawn near_mate_only Guard 600 0 0
        wait 2
        noise -200 0 100
        wait 1
        """,
        level=hall(),
        decorate=post(SQUAD),
    ).ok()
    assert set(informed(run)) == {"leader", "mate", "late"}


WITNESS = """
    god
    spawn witness Guard 0 0 0
    spawn other Other -200 0 180
    place player 600 0
    until witness mode == fight 20
    """


@pytest.mark.parametrize(
    "witness, other, via", [("Shout 50", "", "shout"), ("Squad a", "Squad a", "squad")]
)
@pytest.mark.parametrize("delay", [25, 60])
def test_a_sighting_is_told_after_the_delay(game, witness, other, via, delay):
    run = game(
        WITNESS + "wait 80\nshow other",
        level=hall(),
        decorate=QUIET
        + post(f"{witness} Shout_Delay {delay}")
        + post(f"Hearing_Falloff 0 Hearing_Range 500 Vision_Range 0 {other}", "Other"),
    ).ok()
    told = first(run, "heard", "other", via=via)
    assert 0 <= told["tic"] - first(run, "seen", "witness")["tic"] - delay <= 1
    assert told["guess"] == [600, 0] and run.shown("other")["mode"] == "investigate"


def test_death_cancels_the_shout_and_pain_restarts_it(game):
    setup = {
        "level": hall(),
        "decorate": QUIET
        + post("Shout 100 PainChance 256")
        + post(f"{EAR} Vision_Range 0", "Other"),
    }
    assert not game(WITNESS + "wait 20\nhurt witness 99\nwait 80", **setup).of("heard")
    run = game(WITNESS + "wait 20\nhurt witness 1\nwait 80", **setup).ok()
    waited = first(run, "noise", kind="shout")["tic"] - first(run, "seen")["tic"]
    assert 45 <= waited <= 47


def test_a_hearer_learns_only_what_the_shouter_knew_and_does_not_pass_it_on(game):
    run = game(
        WITNESS.replace("-200 0", "0 300")
        + f"""
        spawn third Other 0 700 90
        place player {CELL}
        until other mode == investigate 40
        always other target != witness 400
        expect witness health == 20
        """,
        level=hall(),
        decorate=QUIET
        + post("Shout 100 +CHASE_STUPID")
        + actor("Shout 100 Hearing_Falloff 0", "Other"),
    ).ok()
    assert informed(run) == {"other": "shout"}
    assert first(run, "heard")["guess"] == [600, 0]


def test_infighting_is_private(game):
    run = game(
        """
        god
        spawn shooter Shooter 0 0 0
        spawn victim Guard 60 0 90
        spawn mate Guard 60 300 90
        place player 900 0
        until victim target == shooter 2000
        expect victim mode == fight
        always mate mode == idle 60
        """,
        level=hall(),
        decorate=QUIET
        + post(f"{SQUAD} Shout 100 Vision_Range 0 Health 5000 Radius 30")
        + actor("Speed 0", "Shooter", "ShotgunGuy"),
    ).ok()
    assert not run.of("heard")


ALARM = actor(
    """Speed 0 +CHASE_STUPID
    States {
    Missile:
        POSS E 10 A_Alarm(500)
        Goto See
    }""",
    "Guard",
)


def test_an_alarm_goes_through_walls_to_its_radius(game):
    level = hall()
    level.solid(rect(-256, 200, 1792, 400))
    run = game(
        """
        god
        spawn g Guard 0 0 0
        spawn near Other 0 499 90
        spawn far Other 100 499 90
        spawn hidden Other 50 450 90 ambush
        place player 200 0
        until near mode == investigate 500
        expect near belief.x == 200
        """,
        level=level,
        decorate=ALARM + post("Hearing_Range 0", "Other"),
    ).ok()
    assert set(informed(run)) == {"near"}


def test_monsters_cannot_keep_each_other_alarmed(game):
    criers = actor(
        f"""{EAR} +CHASE_SEARCH Persistence 20
        States {{
        See:
            POSS A 4 A_Chase
            POSS B 0 A_MakeNoise(100)
            POSS B 0 A_Alarm(2000)
            Loop
        }}"""
    )
    run = game(
        """
        spawn a Guard 0 0 0
        spawn b Guard 900 600 0
        spawn c Guard 1500 -600 0
        noise 100 0 5
        wait 1500
        always a mode == idle 500
        """,
        level=hall(),
        decorate=criers,
    ).ok()
    for who in "abc":
        assert modes(run, who) == ["investigate", "search", "idle"]
