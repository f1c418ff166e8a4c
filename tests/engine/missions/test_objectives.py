"""Each word of a Mission block, played."""

import pytest

from builder import rect
from counting_house import (CLERK, EAST, GOBLET, LAMP, LEDGER, MEDIKIT, NORTH, OPEN,
                            SHUT, house, mission, play)

STEAL = 'Objective Take Ledger "Steal the ledger"'
TAKE = "place player 200 128 0\nwalk 256 128\n"
KILL = f"hurt thing{CLERK} 20\nwait 5\n"
BLACKJACK = """
ACTOR Thud : BulletPuff { +KNOCKOUT }
ACTOR Cosh : Fist { +WEAPON.TAKEDOWN States { Fire:
    PUNG B 4  PUNG C 4 A_CustomPunch(5, 1, 0, "Thud")  Goto Ready } }
EXTEND ACTOR Clerk { Surprise_Melee 5000 }
"""
KNOCK_OUT = f"""weapon Cosh
place player 462 512 0
fire
wait 30
expect thing{CLERK} mode == unconscious
"""
USE_LAMP = "place player 128 850 90\nuse\nwait 2\n"
PANEL = """ACTOR Panel { States { Spawn: TNT1 A 2 TNT1 A -1 A_Alarm(64) Stop } }
    ACTOR Lever { States { Spawn: TNT1 A 2 TNT1 A -1 Thing_Activate(0) Stop } }"""

# What is asked; what falls short of it; and what then meets it.
CASES = {
    "take": (STEAL, "", TAKE),
    "take several": ('Objective Take Goblet, 2 "x"', "walk 384 128\n", "run 512 128\n"),
    "take one thing": ('Objective Take Thing 3 "x"', "walk 384 128\n", "run 512 128\n"),
    "take with no room": ('Objective Take Medikit "x"', "", "walk 128 384\n"),
    "take an heir": ('Objective Take Health "x"', TAKE, "walk 128 384\n"),
    "loot": ('Objective Loot 200 "x"', "walk 384 128\n", "run 512 128\n"),
    "reach": ('Objective Reach 800, 800, 64 "x"', "place player 800 730\nwait 2\n",
              "place player 800 740\nwait 1\n"),
    "bring": ('Objective Bring Clerk, 128, 512, 64 "x"', KILL + "wait 40\n",
              "place player 470 512 0\nuse\nwalk 150 512\nuse\nwait 4\n"),
    "activate": (f'Objective Activate Thing {LAMP} "x"',
                 "place player 128 850 270\nuse\n", USE_LAMP),
    "activate by an action": ('Objective Activate Lever "x"', "",
                              "spawn lever Lever 64 64 0\nwait 5\n"),
    "kill": ('Objective Remove Clerk "x"', f"hurt thing{CLERK} 1\nwait 5\n", KILL),
    "knock out": (f'Objective Remove Thing {CLERK} "x"', "", KNOCK_OUT),
    "remove by taking": (f'Objective Remove Thing {LEDGER} "x"', "", TAKE),
}


@pytest.mark.parametrize("case", CASES)
def test_the_exit_waits_for_each_kind(game, case):
    objective, short, rest = CASES[case]
    play(game, objective, f"""god\n{short}expect map objectives == 1\n{SHUT}
        place player 128 128 0\n{rest}expect map objectives == 0
        save met.dsg\nrestart\nexpect map objectives == 1\nload met.dsg\n{OPEN}""",
         BLACKJACK + PANEL)


@pytest.mark.parametrize("objective, deed", [
    ('NoKills "x"', KILL),
    ('NoAlarm "x"', "spawn panel Panel 64 64 0\nwait 5\nexpect map alarms == 1\n"),
    ('NoAlarm "x"', "spawn crier Crier 400 128 180\nuntil map alarms == 1 99\n"
                    "always map alarms == 1 99\n"),
    ('Bring Wisp, 800, 800, 9 "x"', "spawn w Wisp 99 99 0\nhurt w 20\nwait 9\n")])
def test_a_failed_objective_shuts_the_exit_unless_it_is_optional(game, objective, deed):
    more = PANEL + """
        ACTOR Crier : ZombieMan { Hearing_Range 99 Vision_Threshold 9 Shout 50 }
        ACTOR Wisp : Clerk { States { Death: POSS H 2 Stop } }"""
    script = f"god\nwait 1\nexpect map failed == 0\n{deed}expect map failed == 1\n"
    play(game, f"Objective {objective}", script + SHUT, more)
    play(game, f"Objective {objective} Optional", script + OPEN, more)


def test_a_knockout_breaks_no_ban_and_keeps_the_rank(game):
    play(game, 'Objective NoKills "x" Objective NoAlarm "x"',
         f"{KNOCK_OUT}expect map rank == ghost\n{OPEN}", BLACKJACK)


@pytest.mark.parametrize("edition, rank", [(2, "shadow"), (1, "ghost")])
def test_a_kill_costs_the_ghost_rank(game, edition, rank):
    game("spawn z ZombieMan 512 512 0\nexpect map rank == ghost\nhurt z 99\n"
         f"expect map rank == {rank}", level=house(), edition=edition,
         decorate="EXTEND MONSTERS { Hearing_Range 0 }").ok()


@pytest.mark.parametrize("skill, open_ones", [(1, 1), (2, 3), (3, 2), (4, 1), (5, 2)])
def test_skill_chooses_the_objectives(game, skill, open_ones):
    terms = ["Skill 1, 2", "Skill 2, 3", "Skill 2", "Optional Skill 5"]
    play(game, "\n".join(f"{STEAL} {term}" for term in terms),
         f"expect map objectives == {open_ones}", args=["-skill", skill])


@pytest.mark.parametrize("special, attempt", [
    (51, "place player 32 128 180\nuse\n"),
    (197, "place player 64 128 180\nfire\n"), (198, "place player 64 128 180\nfire\n"),
    (52, "place player 700 800 0\nwalk 780 800\n"),
    (124, "place player 700 800 0\nwalk 780 800\n")])
def test_a_refused_line_is_not_spent(game, special, attempt):
    level = house(special)
    if special in (52, 124):
        level.alter(rect(740, 700, 1024, 860), light=160)
        level.line((740, 700), (740, 860), special=special)
    play(game, STEAL, f"""{attempt}{TAKE}always map ended == false 9
        {attempt}until map ended == true 2""", level=level)


@pytest.mark.parametrize("ending", ["A_BrainDie", "A_LineEffect(11)", "Exit_Normal(0)"])
def test_an_exit_that_comes_once_waits_for_the_objectives(game, ending):
    boss = f"ACTOR Boss : Clerk {{ States {{ Death: POSS HI 2 {ending} Stop }} }}"
    play(game, STEAL, f"""spawn boss Boss 800 800 0\nhurt boss 20
        always map ended == false 20\nsave one.dsg\nload one.dsg
        {TAKE}until map ended == true 2""", boss)


def test_a_voodoo_doll_and_a_sector_wait_too(game):
    level = house()
    level.alter(rect(740, 700, 1024, 860), light=160)
    level.line((740, 700), (740, 860), special=52)
    level.alter(rect(300, 700, 400, 800), special=11)
    level.raw.things[0].x, level.raw.things[0].y = 738, 800
    level.player(128, 128, 0)
    for early in ["place player 660 800 0\nfire\nwait 9\nexpect thing0 x > 740\n",
                  "hurt player 90\nwait 1\nplace player 350 750\nwait 2\n"]:
        play(game, STEAL, f"""{early}expect map ended == false
            {TAKE}until map ended == true 2""", level=level)


def test_a_boss_of_the_iwad_waits_too(game):
    game("""god\nspawn brain BossBrain 0 0 0\nhurt brain 999
        always map ended == false 200\nspawn z ZombieMan 0 0 0\nhurt z 99
        until map ended == true 9""", warp=1, args=["-nomonsters"],
         decorate='Mission MAP01 { Objective Remove ZombieMan "x" }').ok()


def test_a_mission_is_for_its_own_map_and_the_last_one_counts(game):
    later = f"Mission MAP01 {{ }} Mission MAP02 {{ {STEAL} }}"
    game(f"expect map objectives == 0\n{OPEN}", level=house(),
         decorate=mission(STEAL) + later).ok()


@pytest.mark.parametrize("skill", [1, 4])
def test_start_tops_the_player_up(game, skill):
    kit = "Start Shotgun Start Shell, 20 Start Clip, 9 Start Cosh Start RedCard"
    play(game, kit, """
        expect player item.Shotgun == 1\nexpect player item.Shell == 20
        expect player item.Clip == 50\nexpect player item.RedCard == 1
        until player weapon == Cosh 70\nsave one.dsg\nload one.dsg\nwait 2
        expect player item.Shell == 20""", BLACKJACK, args=["-skill", skill])


@pytest.mark.parametrize("more", ["", BLACKJACK])
def test_start_none_disarms_him(game, more):
    play(game, "Start None Start Shell", """expect player item.Pistol == 0
        expect player item.Clip == 0\nexpect player item.Shell == 4
        until player weapon == Fist 70""", more)


def test_the_kit_comes_with_a_new_life_and_not_with_a_load(game):
    play(game, "", "wait 1\nsave one.dsg")
    kit = "Start Ledger Start Cosh Start Shotgun"
    play(game, kit, """load one.dsg\nwait 2\nexpect player item.Ledger == 0
        expect player item.Cosh == 0\nexpect player item.Shotgun == 0""", BLACKJACK)
    play(game, kit, """hurt player 100\nwait 70\npress use 2\nwait 2
        expect player health == 100
        expect player item.Ledger == 1\nexpect player item.Shotgun == 1""", BLACKJACK,
         args=["-solo-net"])


def test_loot_is_always_taken_and_needs_no_mission(game):
    game(f"""walk 640 128\nexpect map loot == 300\nexpect count Goblet == 0
        walk 128 384\nexpect map loot == 307\nexpect thing{MEDIKIT} exists == false""",
         level=house(),
         decorate=mission("", "EXTEND ACTOR Medikit { Loot_Value 7 }").replace(
             "MAP01", "MAP02")).ok()


def test_a_key_that_stays_in_co_op_counts_once(game):
    play(game, "", "spawn key RedCard 128 200 0\nwalk 128 300\nwalk 128 128\n"
         "expect key exists == true\nexpect map loot == 5",
         "EXTEND ACTOR RedCard { Loot_Value 5 }", args=["-solo-net"])


def test_thing_changes_one_thing_alone(game):
    play(game, f"Thing {CLERK} {{ Hearing_Range 900 +CHASE_STUPID }}"
         f"Thing {GOBLET} {{ Loot_Value 1 }}", f"""
        spawn other Clerk 512 700 0\nsave one.dsg\nload one.dsg\nnoise 400 600 100
        until thing{CLERK} mode == investigate 35\nalways other mode == idle 35
        god\nwalk 512 128\nexpect map loot == 101""")


def test_thing_gives_senses_to_a_stock_monster_of_the_iwad(game):
    run = game("show all", warp=1).ok()
    first, second = [int(e["who"][5:]) for e in run.of("show")[1:3]]
    game(f"wait 2\nexpect thing{first} visibility != null\n"
         f"expect thing{second} visibility == null", warp=1,
         decorate=f"Mission MAP01 {{ Thing {first} {{ Vision_Threshold 40 }} }}").ok()


ROUND = f"Thing {CLERK} {{ Patrol_Pause 99 Patrol {EAST}, {NORTH}, {CLERK} }}"


def test_patrol_goes_round_the_places_of_any_things(game):
    clerk = f"thing{CLERK}"
    play(game, ROUND, f"""spawn other Clerk 880 600 0\nuntil {clerk} x > 870 900
        wait 40\nalways {clerk} y < 540 40\nexpect {clerk} angle == 90
        place other 64 900\nuntil {clerk} y > 870 900\nuntil {clerk} x < 540 900
        until {clerk} x > 870 900\nexpect other mode == idle""",
         "EXTEND MONSTERS { +PATROL }")


@pytest.mark.parametrize("flag, mode", [("+NOTICE_LOOT", "investigate"), ("", "idle")])
def test_a_guard_notices_the_empty_place(game, flag, mode):
    run = play(game, "", f"""walk 384 128\nplace player 2100 100
        spawn guard Guard 384 400 270\nwait 30\nexpect guard mode == {mode}
        show guard""",
               "ACTOR Guard : ZombieMan { Vision_Threshold 40 +CHASE_STUPID "
               f'Bark Theft, "", "Thief!" {flag} }}')
    assert ("loot is gone" in run.shown("guard")["why"]) == bool(flag)
    assert len(run.of("bark", "guard", text="Thief!")) == bool(flag)


@pytest.mark.parametrize("deed, failed", [
    (KNOCK_OUT, 0), (KILL, 1),
    ("spawn other Clerk 900 900 0\nhurt other 20\nwait 2\n", 1),
    ("god\nspawn keg ExplosiveBarrel 560 512 0\nhurt keg 50\nwait 40\n", 1)])
def test_spare_fails_at_a_death_and_not_at_a_knockout(game, deed, failed):
    play(game, 'Objective Spare Clerk "x"', f"""{deed}save one.dsg\nload one.dsg
        expect map failed == {failed}\n{SHUT if failed else OPEN}""", BLACKJACK)


FADING = """ACTOR Ember : Inventory { Loot_Value 900
    States { Spawn: BON1 A 20 Stop } }
ACTOR Stoker : Clerk { DropItem Ember }"""


@pytest.mark.parametrize("objective", ["Take Ember", "Loot 900"])
def test_it_fails_when_too_little_is_left_and_none_can_be_dropped(game, objective):
    play(game, f'Objective {objective} "x"', """
        spawn one Ember 900 200 0\nspawn stoker Stoker 900 900 0
        wait 40\nexpect map failed == 0
        hurt stoker 20\nuntil map failed == 1 80
        spawn late Ember 170 128 0\nwalk 170 128\nexpect map failed == 0\n""" + OPEN,
         FADING)


@pytest.mark.parametrize("item, left", [("RedCard", 1), ("Goblet", 4), ("Ledger", 2),
                                        ("Clip", 0)])
def test_a_door_crushes_nothing_that_a_mission_needs(game, item, left):
    level = house()
    level.door(rect(700, 64, 764, 192))
    play(game, STEAL, f"""place player 660 128 0\nuse\nwait 60
        spawn it Dropper 732 128 0\nwait 300\nexpect count {item} == {left}""",
         f"""ACTOR Dropper {{ States {{ Spawn: TNT1 A 2
            TNT1 A 1 A_DropItem("{item}") Stop }} }}""", level=level)


def test_he_starts_with_the_last_new_weapon_in_hand(game):
    play(game, "Start None Start Pistol Start Clip Start Sap",
         "until player weapon == Sap 70",
         BLACKJACK + "ACTOR Sap : Cosh { +WEAPON.NO_AUTO_SWITCH }")
