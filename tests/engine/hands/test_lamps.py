"""Light_Emit, dousing, relighting and the use key."""

import pytest
from builder import Level, rect
from cellar import GUARDS, LAMPS, TOOLS, brightness, lights, pool

DOUSE = "use\nwait 1\n"


def test_a_doused_torch_takes_its_pool_and_leaves_the_hall(game):
    game("""
        spawn far Stimpack 900 900 0
        spawn near Stimpack 640 512 0
        expect thing1 active == true
        expect player light == 192
        use
        expect thing1 active == false
        wait 1
        expect player light == 96
        expect near light == 96
        expect far light == 96
        """, level=pool(), decorate=LAMPS).ok()


@pytest.mark.parametrize("words, light", [
    ("Light_Emit 40, 192 +DOUSABLE", 152), ("Light_Emit 128, 192", 192),
    ("+DOUSABLE", 192), ("Light_Emit 128, 54 +DOUSABLE", 160)])
def test_level_and_radius_bound_the_loss(game, words, light):
    run = game(DOUSE + "show player", level=pool(),
               decorate=f"EXTEND ACTOR RedTorch {{ {words} }}").ok()
    assert abs(lights(run)[0] - light) <= 1


def test_the_screen_the_gem_and_a_guard_all_see_the_dark(game):
    run = game("""
        spawn guard ZombieMan 456 900 90
        wait 20
        show player
        show guard
        screenshot lit.png
        use
        wait 2
        show player
        show guard
        screenshot dark.png
        """, level=pool(), decorate=LAMPS + GUARDS).ok()
    for who, field in (("player", "gem"), ("guard", "visibility")):
        before, after = (event[field] for event in run.of("show", who))
        assert after < before / 2
    lit, dark = (game.folder / name for name in ("lit.png", "dark.png"))
    floor, flame = (0, 380, 200, 400), (300, 80, 340, 160)
    assert brightness(dark, floor) < brightness(lit, floor) * 0.75
    assert brightness(dark, flame) < brightness(lit, flame) * 0.5


def test_lamps_add_up(game):
    level = pool()
    level.thing("RedTorch", 456, 568)
    run = game(f"{DOUSE}show player\nturn 90\n{DOUSE}show player", level=level,
               decorate=LAMPS).ok()
    assert lights(run) == [144, 96]


def test_a_lamp_beside_a_pool_leaves_it_no_darker_than_the_hall(game):
    level = pool()
    level.thing("RedTorch", 400, 512)
    game(f"{DOUSE}turn 180\n{DOUSE}expect player light == 96", level=level,
         decorate=LAMPS).ok()


@pytest.mark.parametrize("wall", ["solid", "door"])
def test_light_stops_at_walls_and_shut_doors(game, wall):
    level = Level("MAP01", light=192)
    level.sector(rect(0, 0, 128, 128))
    level.sector(rect(144, 0, 208, 128))
    if wall == "door":
        level.door(rect(128, 0, 144, 128))
    level.player(20, 64, 0)
    level.thing("RedTorch", 64, 64)
    level.thing("Stimpack", 176, 64)
    game(DOUSE + "expect player light == 64\nexpect thing2 light == 192", level=level,
         decorate=LAMPS).ok()


@pytest.mark.parametrize("special", [1, 2, 8, 17])
def test_lighting_effects_go_on_under_a_dead_lamp(game, special):
    watch = "wait 3\nshow player\n" * 40
    lit, out = (lights(game(first + watch, level=pool(special=special),
                            decorate=LAMPS).ok()) for first in ("wait 3\n", DOUSE))
    assert len(set(lit)) > 1
    assert out == [level - level // 2 for level in lit]


def test_a_switch_still_works_under_a_dead_lamp(game):
    level = pool(tag=5)
    level.switch((0, 400), (0, 600), special=138, tag=5)
    game(DOUSE + """
        walk 40 512
        use
        walk 456 512
        expect player light == 159
        """, level=level, decorate=LAMPS).ok()


def test_a_lamp_that_dies_and_vanishes_stays_out(game):
    game("""
        god
        spawn mark Stimpack 560 560 0
        hurt thing1 100
        wait 1
        expect mark light == 96
        until thing1 exists == false 100
        save one.dsg
        load one.dsg
        always mark light == 96 5
        """, level=pool("ExplosiveBarrel"), decorate=LAMPS).ok()


SPRAY = """
ACTOR Wet : BulletPuff { DamageType Water }
ACTOR Spray { DamageType %s States { Spawn: TNT1 A 2
                                            TNT1 A 1 %s
                                            Stop } }
"""


@pytest.mark.parametrize("kind", ["Water", "Fire"])
@pytest.mark.parametrize("lamp", ["RedTorch", "Candlestick", "ExplosiveBarrel"])
def test_a_missile_of_water_douses(game, kind, lamp):
    game(f"""
        place player 100 512 0
        weapon RocketLauncher
        fire
        wait 20
        expect thing1 active == {str(kind != "Water").lower()}
        expect thing1 health > 0
        """, level=pool(lamp), decorate=LAMPS + TOOLS.replace("Water", kind)).ok()


@pytest.mark.parametrize("deed, x, y, active", [
    ("A_Explode(1, 64)", 512, 570, "false"), ("A_Explode(1, 64)", 512, 600, "true"),
    ('A_CustomRailgun(1, 0, "", "", 0, 0, 0, "Wet")', 480, 700, "true"),
    ('A_CustomBulletAttack(0, 0, 1, 1, "Wet", 0, CBAF_AIMFACING)', 512, 700, "false"),
    ('A_CustomBulletAttack(0, 0, 1, 1, "Wet", 0, CBAF_AIMFACING)', 540, 700, "true")])
def test_blasts_and_shots_of_water_douse_within_their_reach(game, deed, x, y, active):
    game(f"spawn s Spray {x} {y} 270\nwait 5\nexpect thing1 active == {active}",
         level=pool(), decorate=LAMPS + SPRAY % ("Water", deed)).ok()


def test_a_splash_is_as_quiet_as_its_missile(game):
    tools = TOOLS.replace("PLSE A 4", "PLSE A 4 A_Explode(0, 64)").replace(
        "Damage 0", "Damage 0 Impact_Loudness 7")
    run = game("""
        place player 100 560 180
        spawn near RedTorch 20 600 0
        weapon RocketLauncher
        fire
        until near active == false 20
        wait 2
        """, level=pool(), decorate=LAMPS + tools).ok()
    assert [noise["loudness"] for noise in run.of("noise", kind="explosion")] == [7]


def test_nothing_is_doused_through_a_wall(game):
    level = pool()
    level.solid(rect(476, 440, 484, 590))
    game("""
        spawn s Spray 460 480 0
        use
        wait 5
        expect thing1 active == true
        """, level=level, decorate=LAMPS + SPRAY % ("Water", "A_Explode(1, 128)")).ok()


@pytest.mark.parametrize("flags, goes, relights", [
    ("+NOTICE_LIGHTS", True, False), ("+RELIGHT", True, True), ("", False, False),
    ("+NOTICE_LIGHTS +RELIGHT", True, True)])
@pytest.mark.parametrize("ledge", [0, 48])
def test_a_guard_notices_and_relights(game, flags, goes, relights, ledge):
    level = pool()
    level.sector(rect(488, 488, 536, 536), floor=ledge, light=192)
    mod = f"{LAMPS} EXTEND MONSTERS {{ +RETURN_HOME {flags} }}"
    run = game(f"""
        notarget
        spawn guard ZombieMan 900 512 180
        wait 12
        use
        place player 100 100
        wait 400
        expect thing1 active == {str(relights).lower()}
        spawn mark Stimpack 440 440 0
        expect mark light == {192 if relights else 96}
        """, level=level, decorate=mod).ok()
    walks = run.of("mode", "guard", mode="investigate")
    assert len(walks) == goes
    assert all("lamp" in walk["cause"] for walk in walks)


LEVER = """
ACTOR Lever : SwitchableDecoration
{
    Radius 16 Height 56 %s
    States { Spawn: COLU A -1
             Active: TRED A -1
             Inactive: TBLU A -1 }
}
"""


@pytest.mark.parametrize("words, frames", [
    ("Activation THINGSPEC_Switch", "COLU COLU COLU"),
    ("+USESPECIAL", "COLU COLU COLU"),
    ("+USESPECIAL Activation THINGSPEC_Switch", "TRED TBLU TRED"),
    ("Activation THINGSPEC_Switch|THINGSPEC_Deactivate\n+USESPECIAL", "TBLU TRED TBLU"),
    ("+USESPECIAL Activation AF_Activate | AF_Deactivate", "TRED TBLU TBLU")])
def test_the_use_key_works_a_thing_by_its_activation(game, words, frames):
    press = "use\nshow lever\nsave one.dsg\nload one.dsg\n"
    run = game("spawn lever Lever 456 560 0\nturn 90\n" + press * 3, level=pool(),
               decorate=LEVER % words).ok()
    shown = run.of("show", "lever")
    assert [event["frame"][:4] for event in shown] == frames.split()
    assert [e["active"] for e in shown] == [name != "TBLU" for name in frames.split()]


def test_activation_can_hand_over_the_user(game):
    game("spawn lever Lever 456 560 0\nturn 90\nuse\nexpect lever target == player",
         level=pool(),
         decorate=LEVER % "+USESPECIAL Activation THINGSPEC_ThingTargets").ok()


def test_extend_makes_a_stock_lamp_a_switch(game):
    run = game(f"{DOUSE}show player\n" * 3, level=pool("Column"), decorate="""
        EXTEND ACTOR Column
        {
            Light_Emit 128, 192
            Activation THINGSPEC_Switch | THINGSPEC_Deactivate
            +USESPECIAL
        }""").ok()
    assert lights(run) == [96, 192, 96]


def test_a_save_made_with_no_mod_has_its_lamps_lit(game):
    game("save one.dsg", level=pool()).ok()
    run = game(f"load one.dsg\nwait 3\nshow player\n{DOUSE}show player", level=pool(),
               decorate=LAMPS).ok()
    assert lights(run) == [192, 96]


def test_a_lamp_may_start_out_and_is_then_no_evidence(game):
    game("""
        spawn guard ZombieMan 900 512 180
        notarget
        always guard mode == idle 40
        expect player light == 96
        """, level=pool(), decorate=LAMPS + GUARDS + """
        ACTOR Cold : RedTorch replaces RedTorch { +DORMANT }""").ok()


def test_a_save_takes_a_retuned_lamp(game):
    game("wait 2\nsave one.dsg", level=pool(), decorate=TOOLS).ok()
    game(f"load one.dsg\n{DOUSE}expect player light == 96\nsave two.dsg", level=pool(),
         decorate=LAMPS).ok()
    game("load two.dsg\nwait 2\nexpect player light == 162", level=pool(),
         decorate=LAMPS.replace("128", "30")).ok()


@pytest.mark.parametrize("words, message", [
    ("Light_Emit 256, 100", "Light_Emit must be from 0 to 255"),
    ("Light_Emit 100, 0", "Light_Emit must be from 1 to 4096"),
    ("Light_Emit 100", "','"),
    ("Activation 4096", "Activation goes from 0 to 2047"),
    ("Activation THINGSPEC_Switch | THINGSPEC_Swatch", "THINGSPEC_Swatch"),
    ("DOUSABLE 1", "DOUSABLE is a flag")])
def test_check_reports_bad_values(game, words, message):
    run = game.run("-check", decorate=f"ACTOR Lamp : RedTorch\n{{\n{words}\n}}\n")
    assert message in run.output
