"""Crouching: cover, ducts, silence, and never standing up into a ceiling."""

import pytest
from builder import rect
from cellar import GUARDS, hall


def duct(height=32):
    level = hall()
    level.sector(rect(256, 0, 400, 512), ceiling=height)
    return level


def test_each_press_of_the_key_changes_it(game):
    game("""
        press crouch 30
        expect player crouching == true
        wait 1
        press crouch 30
        expect player crouching == false
        """, level=hall(), decorate=GUARDS).ok()


def test_there_is_none_without_a_mod(game):
    assert "needs a mod" in game("crouch on", level=hall()).output
    game("press crouch 9\nexpect player crouching == false", level=hall()).ok()


def test_low_cover_hides(game):
    level = hall()
    level.sector(rect(160, 64, 224, 192), floor=40)
    game("""
        crouch on
        spawn guard ZombieMan 400 128 180
        always guard mode == idle 50
        crouch off
        until guard mode == fight 20
        """, level=level, decorate=GUARDS).ok()


@pytest.mark.parametrize("posture, heard", [("on", False), ("off", True)])
def test_it_is_slow_and_silent(game, posture, heard):
    run = game(f"crouch {posture}\nhold 40 forward right run\nshow player",
               level=hall(), decorate="Acoustics { Walk 20 }").ok()
    assert bool(run.of("noise")) == heard
    assert (run.shown("player")["speed"] > 4) == heard


def test_a_duct_admits_him_and_he_stands_only_beyond_it(game):
    game("""
        hold 60 forward
        expect player x <= 240
        crouch on
        walk 330 128
        crouch off
        always player crouching == true 20
        walk 410 128
        expect player crouching == true
        walk 440 128
        until player crouching == false 8
        """, level=duct(), decorate=GUARDS).ok()


def test_he_fires_from_a_duct(game):
    game("""
        weapon PlasmaRifle
        crouch on
        walk 300 128
        fire
        wait 10
        expect count PlasmaBall == 1
        expect actor0 x > 450
        """, level=duct(), decorate=GUARDS).ok()


def test_he_cannot_rise_on_a_lift_that_has_come_up_under_a_low_roof(game):
    level = hall()
    level.lift(rect(200, 64, 328, 192), 64, ceiling=100)
    game("""
        walk 170 128
        use
        crouch on
        wait 15
        walk 264 128
        until player z == 64 300
        crouch off
        always player crouching == true 20
        """, level=level, decorate=GUARDS).ok()


def test_he_stays_down_under_a_crusher_until_it_lifts(game):
    level = hall(tag=1, ceiling=72)
    game("""
        spawn s Starter 600 128 0
        crouch on
        wait 33
        crouch off
        always player crouching == true 20
        expect player health == 100
        until player crouching == false 100
        expect player health == 100
        """, level=level, decorate="""
        ACTOR Starter { States { Spawn: TNT1 A 1
                                        TNT1 A 80 Ceiling_LowerByValue(1, 8, 40)
                                        TNT1 A -1 Ceiling_RaiseByValue(1, 8, 40) } }
        """).ok()


def test_a_crusher_that_meets_him_half_risen_presses_him_down_unhurt(game):
    game("""
        crouch on
        spawn s Starter 600 128 0
        wait 13
        crouch off
        expect player crouching == true
        always player health == 100 20
        """, level=hall(tag=1, ceiling=72), decorate="""
        ACTOR Starter { States { Spawn: TNT1 A 1
                                        TNT1 A -1 Ceiling_CrushAndRaise(1, 8, 10) } }
        """).ok()


@pytest.mark.parametrize("monster", ["Cacodemon", "Revenant"])
def test_missiles_still_find_him(game, monster):
    game(f"""
        crouch on
        spawn m {monster} 700 128 180
        until player health < 100 200
        expect m distance > 100
        """, level=hall(), decorate="Acoustics { }", args=["-fast"]).ok()
