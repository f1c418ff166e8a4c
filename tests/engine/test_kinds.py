"""A derived or replacing class works wherever the stock one does."""

import pytest

from builder import Level, rect

PLAIN = """{ Monster Health 10 Radius 20 Height 56
  States { Spawn: TROO A -1
    Stop
    Death: TROO IJ 4 %s
    TROO M -1
    Stop } }"""


def arena(name="MAP01"):
    """The player stands on a platform that tag 666 lowers."""
    level = Level(name)
    level.sector(rect(0, 0, 1024, 1024), ceiling=256)
    level.sector(rect(64, 64, 192, 192), floor=64, ceiling=256, tag=666)
    level.player(128, 128, 0)
    return level


def falls_after_both(game, level, first, second, decorate):
    game(f"""
        god
        spawn a {first} 800 800 0
        spawn b {second} 800 400 0
        hurt a 5000
        wait 150
        expect player z == 64
        hurt b 5000
        wait 200
        expect player z == 0
        """, level=level, decorate=decorate).ok()


@pytest.mark.parametrize("other", [
    "actor Other : Fatso {}",
    "actor Other : Cyberdemon replaces Fatso {}",
    "actor Other : DoomImp replaces Fatso {}",
    "actor Other replaces Fatso " + PLAIN % "A_BossDeath",
    "actor Other replaces Fatso " + PLAIN % "",
], ids=["derived", "other-boss", "no-boss", "announces", "silent"])
def test_map07_waits_for_the_whole_family(game, other):
    falls_after_both(game, arena("MAP07"), "Fatso", "Other", other)


def test_map07_waits_for_what_a_random_spawner_made(game):
    level = arena("MAP07")
    level.thing("Fatso", 800, 800)
    level.thing("Fatso", 800, 400)
    level.thing("Demon", 400, 800)
    game("""
        god
        wait 5
        expect living Demon == 3
        hurt actor0 5000
        always player z == 64 100
        hurt actor1 5000
        until player z == 0 200
        """, level=level,
         decorate="actor Dice : RandomSpawner replaces Fatso { DropItem Demon }").ok()


def test_a_boss_that_replaces_an_imp_is_no_boss(game):
    game("god\nspawn a DoomImp 800 800 0\nhurt a 5000\nwait 200\nexpect player z == 64",
         level=arena("MAP07"), decorate="actor A : Fatso replaces DoomImp {}").ok()


@pytest.mark.parametrize("boss, first, decorate", [
    ("BaronOfHell", "BaronOfHell", "actor Other : BaronOfHell {}"),
    ("BaronOfHell", "BaronOfHell", "actor Other : Fatso replaces BaronOfHell {}"),
    ("Mine", "Mine", "actor Mine : BaronOfHell {} actor Other : Mine {}"),
], ids=["derived", "replacing", "named"])
def test_umapinfo_boss_actions(game, boss, first, decorate):
    level = arena()
    level.lump("UMAPINFO", f"map MAP01 {{ bossaction = {boss}, 23, 666 }}")
    falls_after_both(game, level, first, "Other", decorate)


def test_what_stock_monsters_spawn_is_replaced(game):
    game("""
        god
        spawn a PainElemental 800 800 0
        spawn b ZombieMan 800 400 0
        hurt a 400
        hurt b 20
        wait 60
        expect count Soul >= 1
        expect count LostSoul == 0
        expect count Magazine == 1
        """, level=arena(), decorate="""
        actor Soul : LostSoul replaces LostSoul {}
        actor Magazine : Clip replaces Clip {}""").ok()


def test_nomonsters_covers_derived_lost_souls(game):
    level = arena()
    level.thing(15000, 800, 800)
    for args, count in ((["-nomonsters"], 0), ([], 1)):
        game(f"expect count Soul == {count}", level=level, args=args,
             decorate="actor Soul : LostSoul 15000 {}").ok()


def test_an_arch_vile_raises_a_derived_monster_and_stays_itself(game):
    game("""
        god
        spawn body Guard 600 128 0
        hurt body 70
        wait 60
        spawn vile Priest 660 150 180
        hurt vile 1
        until body health == 70 300
        wait 40
        until vile frame == SKELA 100
        """, level=arena(), decorate="""
        actor Guard : DoomImp { Health 70 }
        actor Priest : Archvile { States { Missile: Stop
            See: SKEL A 2 A_VileChase
            Loop
            Heal: SKEL B 9
            Goto See } }""").ok()


def test_a_derived_missile_works_no_lines(game):
    level = arena()
    level.line((500, 0), (500, 1024), special=88, tag=666)
    game("""
        god
        spawn a DoomImp 900 128 180
        until count Ball == 1 300
        always player z == 64 200
        """, level=level, decorate="""
        actor Ball : DoomImpBall replaces DoomImpBall {}
        actor Still : DoomImp replaces DoomImp { Speed 0 }""").ok()


def test_replaced_blood_keeps_its_own_frames(game):
    game("""
        spawn a Wall 300 128 0
        place player 250 128 0
        wait 30
        fire
        fire
        fire
        wait 100
        expect count Stain == 3
        """, level=arena(), decorate="""
        actor Wall { Health 999 Radius 20 Height 99 +SHOOTABLE Mass 99999 }
        actor Stain replaces Blood { +NOBLOCKMAP States { Spawn: BLUD A 9
            Loop } }""").ok()
