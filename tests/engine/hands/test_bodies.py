"""Knockouts, and carrying bodies."""

import pytest
from builder import rect
from cellar import GUARDS, KIT, TOOLS, brightness, hall

FELL = """
spawn guard ZombieMan 180 128 0
wait 2
fire
wait 30
"""
LIFT = FELL + "use\nexpect player carrying == guard\n"


def test_a_knockout_is_a_body_but_no_kill(game):
    run = game(FELL + """
        expect guard mode == unconscious
        expect guard frame == POSSL
        expect map kills == 0
        expect map knockouts == 1
        expect map takedowns == 0
        expect count Clip == 0
        walk 300 128
        """, level=hall(), decorate=KIT).ok()
    assert run.of("mode", "guard")[-1]["mode"] == "unconscious"


@pytest.mark.parametrize("mod, victim", [
    (KIT.replace("+KNOCKOUT", ""), "ZombieMan"), (KIT, "LostSoul"),
    (KIT + "EXTEND ACTOR Fatso { Surprise_Damage 100000 }", "Fatso")],
    ids=["no flag", "leaves no body", "a map waits for it"])
def test_other_blows_and_victims_mean_death(game, mod, victim):
    game(f"""
        spawn guard {victim} 240 128 0
        wait 2
        fire
        expect guard mode == dead
        expect map knockouts == 0
        """, level=hall(), decorate=mod).ok()


def test_a_blow_without_surprise_kills(game):
    game("""
        god
        spawn guard ZombieMan 170 128 180
        until guard mode == fight 35
        hurt guard 19
        fire
        expect guard mode == dead
        """, level=hall(), decorate=KIT).ok()


def test_a_missile_knocks_out_too(game):
    game("""
        weapon RocketLauncher
        spawn guard ZombieMan 400 128 0
        fire
        until guard mode == unconscious 20
        """, level=hall(), decorate=KIT.replace("Damage 0", "Damage 1 +KNOCKOUT")).ok()


def test_a_class_may_have_frames_for_it(game):
    game(FELL + "expect guard frame == PLAYN", level=hall(), decorate=KIT + """
        ACTOR Napper : ZombieMan replaces ZombieMan
        { States { Unconscious: PLAY N -1 } }""").ok()


@pytest.mark.parametrize("words", [
    "", "EXTEND MONSTERS { Persistence 0 -RETURN_HOME }"])
def test_the_finder_wakes_him_alarmed(game, words):
    game(FELL + """
        notarget
        place player 900 400
        spawn finder ZombieMan 500 128 180
        until guard health == 20 350
        expect guard alert == 2
        expect map bodies == 1
        expect map kills == 0
        until guard frame == POSSB 100
        """, level=hall(), decorate=KIT + words).ok()


def test_neither_an_archvile_nor_nightmare_takes_him_for_dead(game):
    game(FELL + """
        god
        spawn vile Archvile 400 128 180
        always guard mode == unconscious 2000
        """, level=hall(), args=["-respawn"],
         decorate=TOOLS + """
         EXTEND ACTOR ZombieMan { Surprise_Damage 10000 Shout 0 Vision_FOV 90 }""").ok()


def test_a_crusher_kills_him(game):
    level = hall()
    level.sector(rect(146, 64, 300, 200), tag=1, ceiling=64)
    level.switch((0, 64), (0, 200), special=49, tag=1)
    game(FELL + """
        walk 30 128
        use
        until guard mode == dead 200
        expect map kills == 1
        """, level=level, decorate=KIT).ok()


@pytest.mark.parametrize("spot, found", [("820 200", 1), ("900 420", 0)])
def test_a_dark_corner_hides_a_body(game, spot, found):
    game(LIFT + f"""
        walk {spot}
        use
        expect player carrying == null
        expect guard distance < 48
        notarget
        spawn finder ZombieMan 500 300 0
        wait 40
        expect map bodies == {found}
        """, level=hall(), decorate=KIT).ok()


def test_only_a_portable_body_is_lifted(game):
    game(FELL + "use\nexpect player carrying == null", level=hall(),
         decorate=KIT.replace("+PORTABLE", "")).ok()
    game("""
        spawn guard ZombieMan 180 128 0
        use
        expect player carrying == null
        hurt guard 20
        use
        expect player carrying == guard
        """, level=hall(), decorate=GUARDS).ok()


def test_carrying_is_slow_takes_both_hands_and_shows(game):
    game(LIFT + """
        wait 20
        screenshot laden.png
        hold 50 forward run fire
        expect player speed < 5
        expect player speed > 4
        expect guard distance == 0
        wait 30
        turn 180
        use
        place player 128 128 0
        wait 1
        screenshot free.png
        fire
        expect player ammo == 48
        """, level=hall(), decorate=KIT).ok()
    laden, free = (game.folder / name for name in ("laden.png", "free.png"))
    arms = (200, 350, 280, 400)
    assert abs(brightness(laden, arms) - brightness(free, arms)) > 5


def test_a_body_bars_no_door(game):
    level = hall()
    level.door(rect(200, 0, 216, 512))
    game("""
        spawn guard ZombieMan 180 128 0
        hurt guard 20
        use
        expect player carrying == guard
        walk 180 128
        use
        expect player carrying == guard
        wait 35
        walk 300 128
        """, level=level, decorate=KIT).ok()


@pytest.mark.parametrize("obstacle", ["wall", "ledge", "bars", "slot"])
def test_a_body_is_never_put_where_he_could_not_walk(game, obstacle):
    level = hall()
    strip = rect(400, 0, 404, 512)
    if obstacle == "wall":
        level.solid(strip)
    elif obstacle == "bars":
        level.line((400, 0), (400, 512), block=True)
    else:
        heights = {"floor": 64} if obstacle == "ledge" else {"ceiling": 24}
        level.sector(strip, **heights)
    game(LIFT + """
        hold 100 forward
        use
        wait 20
        expect player carrying == null
        expect guard x <= 384
        expect guard z == 0
        """, level=level, decorate=KIT).ok()


def test_a_crusher_misses_the_body_in_his_arms(game):
    level = hall(tag=1, ceiling=72)
    game(LIFT + """
        crouch on
        spawn press Press 600 128 0
        always player carrying == guard 60
        expect guard mode == unconscious
        """, level=level, decorate=KIT + """
        ACTOR Press { States { Spawn: TNT1 A 1
                                      TNT1 A -1 Ceiling_LowerToFloor(1, 64) } }""").ok()


def test_he_takes_it_through_a_teleporter_and_drops_it_as_he_dies(game):
    level = hall()
    level.teleporter(rect(256, 96, 320, 160), to=(600, 400))
    game(LIFT + """
        walk 290 128
        expect guard x == 600
        hurt player 200
        wait 20
        expect player carrying == null
        expect guard z == 0
        expect guard x == 600
        """, level=level, decorate=KIT).ok()


def test_he_leaves_it_behind_at_the_exit(game):
    level = hall()
    level.line((300, 0), (300, 512), special=52)
    game(LIFT + """
        crouch on
        walk 340 128
        expect map knockouts == 1
        next
        expect player carrying == null
        expect player crouching == false
        fire
        """, level=level, decorate=KIT).ok()
