"""Mods' weapons in the whole game: pickups, keys, faults, saves and demos."""

import json
import random

import pytest
from builder import Level, rect

from armoury import DARTS, HELPERS, ROUNDS, firing_range, gun, scenario
from harness import ROOT, Game
from harness.compare import engine_only, first_difference
from harness.peers import play_together
from harness.worlds import TOUGH_PLAYER

WORDS = {"READYSNDHALF", "CHEATNOTWEAPON"}
STOCK = ["Fist", "Chainsaw", "Pistol", "Shotgun", "SuperShotgun", "Chaingun",
         "RocketLauncher", "PlasmaRifle", "BFG9000"]


def play(game, steps, decorate, level=None, **setup):
    return game(scenario(steps), decorate=HELPERS + decorate,
                level=level or firing_range(), warp=1, **setup).ok()


def check(game, decorate, **setup):
    run = game.run("-check", "-report", "report", decorate=decorate, **setup)
    lines = (game.folder / "report").read_text().splitlines()
    return run, {line["actor"]: line for line in map(json.loads, lines)}


@pytest.mark.parametrize("complevel", ["vanilla", "mbf21"])
def test_an_heir_of_each_stock_weapon_keeps_its_pace_and_ammunition(game, complevel):
    heirs = "".join(f"actor My{name} : {name} {{ }}\n" for name in STOCK)
    steps = ";".join(f"weapon {prefix}{name}; wait 1; show player; hold 99 fire; "
                     "show player; wait 70" for name in STOCK for prefix in ("", "My"))
    shows = play(game, "god;" + steps, heirs, args=["-complevel", complevel]).of("show")
    spent = [(a["ammo"] - b["ammo"], b["state"])
             for a, b in zip(shows[::2], shows[1::2])]
    assert [show["weapon"] for show in shows[2::4]] == [f"My{name}" for name in STOCK]
    assert spent[::2] == spent[1::2]


MBF21_PISTOL = """Patch File for DeHackEd v3.0
Doom version = 2021
Patch format = 6

Frame 13
Args1 = 10
Args2 = 45

Frame 14
Args3 = 1
Args4 = 7
Args5 = 1

Frame 15
Args1 = 3

[CODEPTR]
Frame 13 = CheckAmmo
Frame 14 = WeaponBulletAttack
Frame 15 = ConsumeAmmo
"""


def test_an_heir_runs_the_codepointers_that_dehacked_gave_its_parent(game):
    play(game, "spawn d Dummy 256 0 0; weapon Gun; fire; wait 20; d.health == 993; "
         "player.ammo == 47; fire; wait 20; fire; wait 20; player.ammo == 44",
         'actor Gun : Pistol { Weapon.AmmoType "Shell" }',
         args=["-deh", game.write("pistol.deh", MBF21_PISTOL)])


def test_the_manuals_example(game):
    page = (ROOT / "docs" / "weapons.md").read_text(encoding="utf-8")
    run = game(scenario("spawn z ZombieMan 200 0 0; fire; player.weapon == Blowpipe; "
                        "player.ammo == 2; z.health < 20"),
               decorate=page.split("```")[1], level=firing_range(), warp=1).ok()
    assert run.of("noise", kind="pistol", loudness=5)


def test_stock_weapons_play_as_they_do_with_no_weapon_in_the_mod(game):
    steps = ";".join(f"weapon {name}; hold 40 fire" for name in STOCK)
    runs = [game(scenario("god;" + steps), level=firing_range(), warp=1, checksums=True,
                 decorate=f"actor Gun : {parent} {{ }}").ok().checksums
            for parent in ("Shotgun", "Clip")]
    assert first_difference(*map(engine_only, runs)) is None


def test_a_replacement_is_picked_up_and_dropped_with_half_its_ammunition(game):
    play(game, "spawn g Shotgun 60 0 0; walk 60 0; until player.weapon == Gun 40; "
         "player.ammo == 8; player.item.Shotgun == 0; spawn s ShotgunGuy 160 0 0; "
         "hurt s 30; walk 160 0; player.ammo == 12; select Pistol; press weapon3; "
         "until player.weapon == Gun 40",
         "actor Gun : Shotgun replaces Shotgun { }")


def test_next_previous_and_last_go_round_the_slots(game):
    mod = "".join(f"actor Gun{n} : Arm {{ Weapon.SlotNumber {n} }}\n"
                  for n in (2, 9, 0))
    steps = ["give Gun2; give Gun9; give Gun0; weapon Pistol"]
    steps += [f"press {key}; wait 40; player.weapon == {name}" for key, name in [
        ("nextweapon", "Gun2"), ("nextweapon", "Gun9"), ("nextweapon", "Gun0"),
        ("nextweapon", "Fist"), ("prevweapon", "Gun0"), ("weapon2", "Gun2"),
        ("weapon2", "Pistol"), ("lastweapon", "Gun2"), ("weapontoggle", "Gun0")]]
    keys = game.write("keys.cfg", "input_nextweapon n\ninput_prevweapon b\n"
                      "input_lastweapon l\n")
    play(game, ";".join(steps), mod, args=["-config", keys])


CLASSES = "".join(f'actor {name} : DoomPlayer {{ Player.StartItem "{weapon}" }}\n'
                  for name, weapon in [("Boxer", "Fist"), ("Logger", "Chainsaw")])


@pytest.mark.parametrize("lumps, later, weapon", [
    ({}, "", "Chainsaw"),
    ({"MAPINFO": 'GameInfo { PlayerClasses = "Boxer", "Logger" }'}, "", "Fist"),
    ({"KEYCONF": "clearplayerclasses\naddplayerclass Boxer"}, "", "Fist"),
    ({"KEYCONF": "addplayerclass Boxer"},
     'actor Thief : DoomPlayer { Player.StartItem "Arm" }', "Arm")])
def test_the_last_mod_picks_the_player_class(game, lumps, later, weapon):
    for name, text in {"DECORATE": CLASSES, **lumps}.items():
        game.write(f"first/{name}", text)
    play(game, f"player.weapon == {weapon}", later, files=["first"])


def test_keyconf_fills_slots(game):
    game.write("first/DECORATE", gun(name="Gun : Arm") + gun(name="Rod : Arm"))
    game.write("first/KEYCONF", "setslot 2 Gun\naddslotdefault 2 Fist\naddslot 7 Rod")
    play(game, "give Gun; weapon Rod; press weapon2; wait 40; player.weapon == Gun; "
         "press weapon2; wait 40; player.weapon == Gun; press weapon7; "
         "until player.weapon == Rod 40", "", files=["first"])


def test_an_empty_stock_weapon_gives_way_to_a_mods(game):
    play(game,
         "give Gun; weapon Pistol; give Thief; hold 30 fire; player.weapon == Gun",
         gun() + 'actor Thief : CustomInventory { States {\n'
         'Pickup: TNT1 A 0 A_TakeInventory("Clip")\nStop } }')


@pytest.mark.parametrize("weapon", ["Gun", "Pistol"])
def test_a_weapon_is_stowed_while_a_body_is_carried(game, weapon):
    play(game, f"weapon {weapon}; spawn b Sack 40 0 0; hurt b 20; wait 30; use; "
         "player.carrying == b; hold 30 fire; player.weapon == None; save a.dsg; "
         "load a.dsg; hold 9 fire; player.weapon == None; use; wait 20; "
         f"player.weapon == {weapon}; player.ammo == 200; fire; player.ammo == 199",
         "actor Sack : ZombieMan { +PORTABLE DropItem None }\nactor Gun : Pistol { }")


def test_a_weapon_can_take_itself_away(game):
    play(game,
         "weapon Gun; fire; until player.weapon == Pistol 3; player.item.Gun == 0",
         gun('A_TakeInventory("Gun")'))


def test_a_player_with_nothing_can_pick_a_weapon_up(game):
    play(game, "hold 9 fire; player.weapon == None; give Berserk; wait 9; "
         "player.weapon == None; give Shotgun; fire; player.ammo == 7",
         'actor Monk : DoomPlayer { Player.StartItem "Token" }')


def test_weapons_last_to_the_next_level_and_end_with_a_life(game):
    level = Level()
    level.sector(rect(-64, -64, 64, 64))
    level.switch((64, 64), (64, -64), special=11)
    level.player(32, 0, 0)
    play(game, "weapon Gun; fire; use; next; wait 20; player.weapon == Gun; "
         "player.ammo == 19; fire; hurt player 999; wait 40; player.state == null; "
         "hold 1 use; wait 9; player.weapon == Pistol; player.item.Gun == 0",
         gun("A_FirePistol", ROUNDS), level)


def test_a_ready_sound_can_play_half_of_the_time(game):
    mod = gun(settings='Weapon.ReadySound "imp/sight1" +WEAPON.READYSNDHALF')
    assert 30 < len(play(game, "weapon Gun; sounds on; wait 100", mod).of("sound")) < 70


def test_the_cheat_gives_what_is_in_slots(game):
    mod = (gun(settings=f"Weapon.SlotNumber 1 {DARTS}") + "actor Relic : Gun { "
           "+WEAPON.CHEATNOTWEAPON }\nactor Loose : Arm { }")
    keys = game.write("keys.cfg", "input_idkfa k\n")
    play(game, "press idkfa; player.item.Gun == 1; player.item.Dart == 8; "
         "player.item.BFG9000 == 1; player.item.Relic == 0; player.item.Loose == 0",
         mod, args=["-config", keys])


def test_a_pickup_that_runs_a_weapons_frames_does_no_harm(game):
    play(game, "spawn g Gun 200 0 0; wait 50; player.health == 100",
         "actor Gun : Shotgun { States { Spawn: SHOT A 1\nGoto Fire } }")


FAULTS = {
    "no Deselect": ("actor Gun : Weapon { States {\nReady: PISG A 1 A_WeaponReady\nLoop"
                    "\nSelect: PISG A 1 A_Raise\nLoop\nFire: PISG A 1\nGoto Ready } }",
                    1, "has no Deselect state"),
    "no Select": ("actor Gun : Weapon { States {\nReady: PISG A 1 A_WeaponReady\nLoop\n"
                  "Deselect: PISG A 1 A_Lower\nLoop } }", 1, "has no Select state"),
    "unknown ammunition": ('actor Gun : Pistol {\nWeapon.AmmoType "Clipp" }', 2,
                           "'Clipp'"),
    "not ammunition": ('actor Gun : Pistol {\nWeapon.AmmoType "BlueCard" }', 2,
                       "does not derive from Ammo"),
    "flag as property": ("actor Gun : Pistol {\nWeapon.DontBob }", 2, "read as +"),
    "loop": ("actor Gun : Pistol { States {\nFire: PISG A 0 A_FirePistol\nLoop } }", 2,
             "take no time"),
    "ready loop": ("actor Gun : Pistol { States {\nReady: PISG A 0 A_WeaponReady\nLoop"
                   " } }", 2, "take no time"),
    "flash loop": ("actor Gun : Pistol { States {\nFlash: PISF A 0\nLoop } }", 2,
                   "take no time"),
    "refire loop": ("actor Gun : Pistol { States {\nFire: PISG A 0 A_ReFire\nGoto Ready"
                    " } }", 2, "take no time"),
    "stop": ("actor Gun : Pistol { States {\nFire: PISG A 1\nStop } }", None, None),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_weapon_is_reported_and_can_be_put_away(game, fault):
    text, line, words = FAULTS[fault]
    run = game("give Gun\nwait 40\nhold 20 fire\npress weapon1\n"
               "until player weapon == Fist 70", decorate=text,
               level=firing_range(), warp=1).ok()
    said = check(game, text)[0].output.splitlines()
    said += run.output.splitlines() if fault == "refire loop" else []
    assert not words or any(f"mod.dec:{line}" in s and words in s for s in said), said


def test_a_weapon_that_never_allows_a_change_gives_way_in_ten_seconds(game):
    play(game, "weapon Gun; hold 1 fire; press weapon1; "
         "always player.weapon == Gun 340; until player.weapon == Fist 10",
         gun(states="Fire: PISG B 1\nLoop"))


REPORTED = """
actor Gun : Shotgun replaces Shotgun { }
actor Scope : Pistol { States { AltFire: PISG A 1 A_ZoomFactor(2)
  Goto Ready } }
actor Scripted : Pistol { States { Fire: PISG A 1 ACS_Execute(1)
  Goto Ready } }
actor Guard : ShotgunGuy { }
actor Haste : PowerupGiver { Powerup.Type Speed +INVENTORY.AUTOACTIVATE }
actor Thief : DoomPlayer { Player.StartItem "Gun" }
"""


def test_the_report_rates_weapons_and_those_who_drop_them(game):
    _, report = check(game, REPORTED)
    assert {name: (line.get("weapon", False), line["fidelity"])
            for name, line in report.items()} == {
        "Gun": (True, "exact"), "Scope": (True, "cosmetic"),
        "Scripted": (True, "changed"), "Guard": (False, "exact"),
        "Haste": (False, "changed"), "Thief": (False, "exact")}


def test_edition_1_skips_them(game):
    run, report = check(game, REPORTED, edition=1)
    assert [name for name, line in report.items() if line["fidelity"] != "skipped"] == [
        "Guard"]
    assert "'Gun' is skipped: it is a weapon" in run.output


KIT = HELPERS + """
actor Gun : Arm { Weapon.SlotNumber 2 Weapon.AmmoType "Clip" Weapon.AmmoUse 1
  Weapon.AmmoType2 "Round" Weapon.AmmoUse2 1 States {
  Ready: PISG A 1 A_WeaponReady(WRF_ALLOWRELOAD)
    Loop
  Fire: PISG B random(2, 6) A_GunFlash
    "####" "#" 3 Offset(3, 40) A_FireBullets(4, 2, 3, 2)
    PISG C 0 A_CheckForReload(4, "Ready")
    PISG C 9 A_ReFire
    Goto Ready
  AltFire: SHTG A 5 A_FireProjectile("Ball", frandom(-9, 9))
    SHTG B 5 A_ReFire
    Goto Ready
  Reload: SHTG C 7 A_GiveInventory("Round", 2)
    Goto Ready
  Flash: PISF A 4 A_Light1
    Goto LightDone } }
actor Saw : Chainsaw { }
actor Thief : DoomPlayer {
  Player.StartItem "Gun"
  Player.StartItem "Saw"
  Player.StartItem "Pistol"
  Player.StartItem "Clip", 200
  Player.StartItem "Round", 9 }
"""


def brawl():
    level = Level()
    level.sector(rect(-400, -400, 400, 400))
    level.player(0, 0, 0)
    level.player(0, 64, 0, number=2)
    for index in range(8):
        level.thing(("DoomImp", "ShotgunGuy")[index % 2], 300, 80 * index - 300, 180)
    level.lump("DEHACKED", TOUGH_PLAYER)
    return level


def spree(seed, moves):
    chance = random.Random(seed)
    lines = []
    for _ in range(moves):
        keys = chance.sample(["forward", "turnleft", "fire", "altfire", "reload"], 2)
        lines.append(f"hold 13 {' '.join(keys)}")
        lines.append(chance.choice(["press weapon1", "press weapon2"] + ["wait 1"] * 7))
    return "\n".join(lines) + "\n"


def test_a_game_loaded_in_mid_fire_equals_the_unbroken_one(game):
    pulls = [(19, "fire"), (23, "altfire")] * 3
    saves = "".join(f"hold {tics} {key}\nsave {n}.dsg\n{spree(n, 4)}"
                    for n, (tics, key) in enumerate(pulls))
    whole = game(saves, decorate=KIT, level=brawl(), checksums=True).ok().checksums
    by_tic = {line.split()[0]: line for line in whole}
    for n in range(6):
        part = game(f"load {n}.dsg\n{spree(n, 4)}", decorate=KIT, level=brawl(),
                    checksums=True).ok().checksums[-56:]
        assert part == [by_tic[line.split()[0]] for line in part]


def test_a_save_names_the_weapon_and_its_states(game):
    game("wait 40\nhold 2 altfire\nwait 5\n"
         "expect player state == AltFire+1\nsave a.dsg",
         decorate=KIT, level=brawl()).ok()
    retuned = "actor First : Pistol { States { Fire: BFGG ABAB 3\nGoto Ready } }\n"
    retuned += KIT
    game(scenario("load a.dsg; player.weapon == Gun; player.state == AltFire+1; "
                  "player.item.Round == 8; altfire; select Saw"),
         decorate=retuned, level=brawl()).ok()


def test_a_demo_replays_the_same(game):
    setup = dict(decorate=KIT, level=brawl())
    run = game("seed 1\n" + spree(1, 60) + "show player\n", args=["-record", "kit"],
               checksums=True, **setup).ok()
    assert {e["kind"] for e in run.of("noise")} >= {"weapon", "chainsaw"}
    replay = game.play("kit.lmp", **setup)
    assert first_difference(run.checksums, replay.checksums) is None


def test_two_players_stay_in_sync_and_both_get_a_placed_weapon(game, tmp_path):
    level = brawl()
    level.thing(15000, 0, 32)
    mod = KIT + "actor Rifle : Chaingun 15000 { +WEAPON.NO_AUTO_SWITCH }"
    start = "wait 20\nhold 1 fire\nhold 2 %s\nwait 5\nexpect player item.Rifle == 1\n" \
            "expect player2 item.Rifle == 1\nexpect count Rifle == 1\n"
    run, _ = play_together(Game(tmp_path / "host"), game,
                           [start % "left" + spree(1, 50),
                            start % "right" + spree(3, 50)],
                           level=level, decorate=mod)
    shooters = {e["source"] for e in run.of("noise", kind="weapon")}
    assert shooters == {"player", "player2"}
