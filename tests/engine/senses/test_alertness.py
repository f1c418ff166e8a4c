"""Alertness, and the evidence that raises it."""

import pytest

from builder import rect
from rooms import CELL, actor, first, hall, modes

GUARD = (
    "Hearing_Range 1000 Hearing_Falloff 0 Vision_Threshold 40 +CHASE_SEARCH "
    "Persistence 10 +RETURN_HOME "
)
ALERT = GUARD + "Alert_Time 700 "
VICTIM = actor("Hearing_Range 0 Vision_Range 0 Health 100 PainChance 0", "Victim")
STILL = actor(ALERT + "Alert_Range 256 Speed 0", "Still")
QUIET = "Acoustics { DeathCry 0 Door 0 Switch 0 }"


def play(game, script, body, level=None, more=""):
    return game(script, level=level or hall(light=192),
                decorate=actor(body) + VICTIM + QUIET + more).ok()


@pytest.mark.parametrize("body, level", [(ALERT, 1), (GUARD, 0)])
def test_a_fruitless_search_leaves_it_wary_for_a_while(game, body, level):
    play(game, f"""
        spawn g Guard 0 0 0
        noise 100 0 100
        until g mode == search 300
        expect g alert == 0
        until g mode == return 300
        always g alert == {level} 690
        until g alert == 0 30
        """, body)


def test_one_that_was_alarmed_is_never_calm_again(game):
    play(game, """
        spawn g Guard 0 0 0
        hurt g 1
        wait 1
        always g alert == 2 690
        until g alert == 1 30
        always g alert == 1 3000
        """, ALERT)


@pytest.mark.parametrize("bonus, sees, hears", [(16, "fight", 1), (0, "idle", 0)])
def test_alert_bonus_sharpens_eyes_and_ears(game, bonus, sees, hears):
    run = play(game, f"""
        god
        spawn g Guard 0 0 0
        hurt g 1
        until g mode == idle 2000
        noise 1200 0 100
        wait 2
        until g mode == idle 4000
        wait 30
        place player 400 0
        wait 20
        expect g mode == {sees}
        """, GUARD + f"Alert_Time 9000 Alert_Bonus {bonus}", hall(light=128))
    assert len(run.of("heard", via="ear")) == hears


def test_alert_passes_by_sight_with_its_place(game):
    level = hall(light=192)
    level.solid(rect(-100, 60, 300, 80))
    run = play(game, """
        spawn g Still 0 0 0
        spawn near Guard 150 0 0
        spawn hidden Guard 100 150 90
        spawn far Guard 900 -700 0
        hurt g 1
        until near alert == 2 40
        expect near mode == investigate
        expect hidden alert == 0
        expect far alert == 0
        until g alert == 1 800
        until near alert == 1 20
        """, ALERT + "Speed 0", level, STILL)
    assert first(run, "mode", "near")["cause"].startswith("was warned")


@pytest.mark.parametrize("body, lost", [(GUARD + "Alert_Time 9000 ", 10), (GUARD, 30)])
def test_an_alarmed_guard_takes_no_surprise_damage(game, body, lost):
    play(game, f"""
        spawn g Guard 0 0 0
        hurt g 1
        wait 2
        until g mode == idle 2000
        hurt g 10
        expect g health == {100 - 3 - lost}
        """, body + "Surprise_Damage 300 Health 100")


@pytest.mark.parametrize("body, told", [(ALERT, True), (GUARD, False)])
def test_the_finder_of_a_body_tells_its_squad_and_shouts(game, body, told):
    run = play(game, """
        spawn g Guard 0 0 0
        spawn mate Guard -100 0 180
        spawn other Guard -100 800 180
        spawn v Victim 300 0 0
        hurt v 100
        wait 150
        """, body + "+NOTICE_CORPSES Squad a Shout 100")
    assert len(run.of("body")) == 1
    assert bool(modes(run, "mate")) == bool(modes(run, "other")) == told


@pytest.mark.parametrize("damage", [1, 100])
@pytest.mark.parametrize("flag, mode", [("+", "investigate"), ("-", "idle")])
def test_notice_deaths_ends_an_ambush(game, flag, mode, damage):
    play(game, f"""
        spawn g Guard 0 0 0 ambush
        spawn too Guard 0 100 0
        spawn away Guard 0 -100 180
        spawn v Victim 300 0 0
        wait 5
        hurt v {damage}
        wait 12
        expect g mode == {mode}
        expect too mode == {mode}
        expect g alert == {2 * (flag == "+")}
        expect away mode == idle
        """, ALERT + f"{flag}NOTICE_DEATHS")


def switched(special):
    """A switch in the player's cell works the hall."""
    level = hall(light=192, tag=1)
    level.switch((-2936, -2968), (-2936, -3032), special, 1)
    return level


@pytest.mark.parametrize("special, flag, notices", [
    (139, "+", True), (139, "-", False), (172, "+", False)],
    ids=["blackout", "no flag", "strobe"])
def test_notice_lights(game, special, flag, notices):
    run = play(game, """
        spawn g Guard 0 0 0
        place player -2960 -3000 0
        wait 15
        use
        until g light < 100 80
        wait 200
        """, ALERT + f'{flag}NOTICE_LIGHTS Bark Dark, "", "Dark!"', switched(special))
    assert ("search" in modes(run, "g")) == notices
    assert len(run.of("bark", "g", text="Dark!")) == notices


def doored():
    level = hall(light=192)
    level.sector(rect(-480, -64, -272, 64))
    level.door(rect(-272, -64, -256, 64))
    return level


@pytest.mark.parametrize("flag, mode", [("+", "investigate"), ("-", "idle")])
def test_notice_doors(game, flag, mode):
    run = play(game, f"""
        spawn g Guard 200 100 180
        place player -300 0 0
        use
        place player {CELL}
        wait 60
        expect g mode == {mode}
        expect g alert == {int(flag == "+")}
        """, ALERT + f'{flag}NOTICE_DOORS Bark Door, "", "Door!"', doored())
    assert len(run.of("bark", "g", text="Door!")) == (flag == "+")


def test_a_door_that_has_shut_or_that_a_monster_opened_is_no_evidence(game):
    run = play(game, f"""
        place player -300 0 0
        use
        place player {CELL}
        wait 400
        spawn g Guard 200 100 180
        spawn opener Opener -400 0 0
        noise -150 0 100
        until opener x > -240 500
        wait 40
        """, ALERT + "+NOTICE_DOORS Hearing_Range 0", doored(), actor(GUARD, "Opener"))
    assert not modes(run, "g")
