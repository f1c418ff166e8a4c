"""What each command of a scenario does in the real game."""

import math

import pytest
from builder import rect
from PIL import Image

from harness.worlds import room

WEAPONS = ["Fist", "Chainsaw", "Pistol", "Shotgun", "SuperShotgun", "Chaingun",
           "RocketLauncher", "PlasmaRifle", "BFG9000"]


def test_show_has_the_documented_fields(game):
    run = game("spawn imp DoomImp 500.5 -0.25 -90\nshow imp", level=room()).ok()
    assert run.shown("imp").items() >= {
        "tic": 0, "class": "DoomImp", "x": 500.5, "y": -0.25, "z": 0, "angle": 270,
        "health": 60, "mode": "idle", "belief": None, "visibility": None,
        "exists": True, "frame": "TROOA", "target": None}.items()


def test_show_all_is_the_player_and_every_monster(game):
    level = room()
    level.thing("ExplosiveBarrel", 600, 600)
    soul = level.thing("LostSoul", 700, 700)
    run = game("spawn corpse Demon 900 900 0\nhurt corpse 999\nshow all", level=level)
    assert [(e["who"], e["mode"]) for e in run.ok().of("show")][1:] == [
        (soul, "idle"), ("corpse", "dead")]
    assert run.events[0]["who"] == "player"


def test_things_keep_their_numbers_when_some_do_not_spawn(game):
    level = room()
    level.thing("Demon", 600, 600, flags=1)  # easy skills only
    level.thing("ZombieMan", 700, 700)
    game("""
        expect thing0 who == player
        expect thing1 exists == false
        expect thing2 class == ZombieMan
        hurt thing2 100
        expect actor0 class == Clip
        """, level=level).ok()


def test_only_some_commands_let_time_pass(game):
    game("""
        spawn imp DoomImp 900 900 0 ambush
        place imp 800 800
        god
        noise 10 10 100
        hurt imp 1
        seed 5
        screenshot shot.png
        save game.dsg
        load game.dsg
        expect map tic == 0
        wait 7
        expect map tic == 7
        """, level=room()).ok()


def test_place_stops_the_player_and_harms_nobody(game):
    level = room()
    level.sector(rect(600, 600, 800, 800), floor=40)
    game("""
        spawn imp DoomImp 700 700 0
        hold 10 forward run
        place player 700 700 45
        expect player speed == 0
        expect player z == 40
        expect player angle == 45
        expect imp health == 60
        place player 300 300
        expect player angle == 45
        expect player z == 0
        """, level=level).ok()


@pytest.mark.parametrize("complevel", ["vanilla", "mbf21"])
def test_fire_returns_on_the_tic_of_each_weapons_discharge(game, complevel):
    # The tics from the trigger to the discharge, and the ammunition it takes.
    wanted = [(4, 0), (0, 0), (4, 1), (3, 1), (3, 2), (0, 1), (8, 1), (0, 1), (30, 40)]
    script = "".join(f"weapon {name}\nshow player\nfire\nshow player\n"
                     for name in WEAPONS)
    shows = game("god\n" + script, level=room(),
                 args=["-complevel", complevel]).ok().of("show")
    for name, (tics, ammo), before, after in zip(WEAPONS, wanted, shows[::2],
                                                 shows[1::2], strict=True):
        assert before["weapon"] == name
        assert before["ammo"] - after["ammo"] == ammo, name
        # The saw looks at the trigger only every four tics.
        slack = 3 if name == "Chainsaw" else 0
        assert 0 <= after["tic"] - before["tic"] - 1 - tics <= slack, name


def test_fire_pulls_the_trigger_once(game):
    game("fire\nfire\nwait 100\nexpect player ammo == 48", level=room()).ok()


def test_select_gives_nothing(game):
    run = game("select fist\nexpect player weapon == Fist\nselect shotgun",
               level=room())
    assert run.code == 2
    assert "test.scn:3: error: the player does not have that weapon" in run.output


@pytest.mark.parametrize("verb", ["walk", "run"])
@pytest.mark.parametrize("args", [[], ["-complevel", "vanilla", "-record", "d"]])
def test_the_player_arrives_and_stays(game, verb, args):
    goals = [(900, 128), (900, 140), (200, 900), (203, 896), (500.5, 333), (128, 128)]
    script = "".join(f"{verb} {x} {y}\nshow player\nwait 35\nshow player\n"
                     for x, y in goals)
    shows = game(script, level=room(), args=args).ok().of("show")
    assert len(shows) == 2 * len(goals)
    for index, show in enumerate(shows):
        assert math.dist((show["x"], show["y"]), goals[index // 2]) <= 8


def test_walk_and_run_go_at_the_speed_of_the_keys(game):
    def tics(verb):
        run = game(f"{verb} 3900 3900\nshow player", level=room(4096)).ok()
        return run.shown("player")["tic"]

    length = math.dist((128, 128), (3900, 3900))
    assert 7.8 < length / tics("walk") < 8.4
    assert 15 < length / tics("run") < 16.7


@pytest.mark.parametrize("verb", ["walk", "run"])
def test_he_can_stop_on_the_way_down_a_stair(game, verb):
    level = room()
    for step in range(16):
        level.alter(rect(256 + 28 * step, 0, 1024, 1024), floor=-16 * (step + 1))
    trips = [f"place player 128 128\n{verb} {x} 128\n" for x in range(270, 700, 13)]
    game("".join(trips), level=level).ok()


def test_a_blocked_walk_is_a_faulty_script(game):
    run = game("walk 128 2000\nshow player", level=room())
    assert run.code == 2
    assert "test.scn:1: error: the player made no progress for 35 tics" in run.output
    assert not run.of("show")


def test_doors_teleporters_and_exits_through_the_controls(game):
    level = room(512)
    level.sector(rect(528, 0, 1024, 512))
    level.sector(rect(2000, 0, 2512, 512))
    level.door(rect(512, 64, 528, 192))
    level.teleporter(rect(768, 96, 832, 160), to=(2256, 256))
    level.switch((2512, 320), (2512, 192), special=11)
    game("""
        walk 480 128
        use
        wait 35
        walk 800 128
        expect player x == 2256
        walk 2480 256
        face 2512 256
        expect map ended == false
        use
        expect map ended == true
        next
        expect map name == MAP02
        expect map ended == false
        """, level=level).ok()


def test_face_and_turn(game):
    game("""
        spawn barrel ExplosiveBarrel 128 400 0
        face barrel
        expect player angle == 90
        turn 180
        expect player angle == 180
        expect barrel distance == 272
        """, level=room()).ok()


def test_press_works_the_keys_of_the_config(game):
    game("""
        press forward STRAFELEFT 20
        expect map tic == 20
        expect player vx > 5
        expect player vy > 5
        until player speed == 0 70
        press weapon1
        until player weapon == Fist 35
        press map
        """, level=room()).ok()


def test_notarget_toggles(game):
    game("""
        notarget
        spawn imp DoomImp 300 128 180
        always imp mode == idle 50
        notarget
        until imp mode == fight 20
        """, level=room()).ok()


def test_sounds_are_traced_only_when_asked_for(game):
    level = room(160)
    level.sector(rect(176, 0, 512, 160))
    level.door(rect(160, 0, 176, 160))
    run = game("fire\nsounds on\nfire\nuse\nsounds off\nfire", level=level).ok()
    assert [(e["who"], e["name"]) for e in run.of("sound")] == [
        ("player", "pistol"), (None, "doropn")]


def test_until_stops_at_once_and_always_runs_its_course(game):
    game("""
        spawn zombie ZombieMan 900 900 0
        always zombie mode == idle 20
        expect map tic == 20
        until map tic >= 25 100
        expect map tic == 25
        hurt zombie 20
        expect count ZombieMan == 1
        expect living ZombieMan == 0
        expect map kills == 1
        """, level=room()).ok()


def test_failures_give_the_line_and_both_values_and_the_script_goes_on(game):
    run = game("expect player health < 5.5\nuntil player x == 0 3\n"
               "always map tic < 5 10\nexpect player belief.x > 0\nshow player",
               level=room())
    assert run.code == 1
    assert [line for line in run.output.splitlines() if "failed" in line] == [
        f"{game.folder}/test.scn:{text}" for text in [
            "1: failed: expected player health < 5.5, but it is 100 at tic 0",
            "2: failed: expected player x == 0, but it is 128 at tic 3",
            "3: failed: expected map tic < 5, but it is 5 at tic 5",
            "4: failed: expected player belief.x > 0, but it is null at tic 5"]]
    assert run.shown("player")["tic"] == 5


def test_the_seed_decides_the_game(game):
    def play(start):
        script = f"{start}\nspawn z ZombieMan 400 128 180\nwait 300"
        return game(script, level=room(), checksums=True).ok().checksums

    assert play("") == play("seed 1") != play("seed 2")
    assert play("wait 1\nseed 2") == play("wait 1\nseed 2") != play("wait 1\nseed 3")


def test_screenshot_shows_the_view_and_the_hud_and_leaves_play_alone(game):
    fight = "god\nspawn baron BaronOfHell 260 128 180\n{}\nwait 60\n{}\nwait 60"
    plain = game(fight.format("", ""), level=room(), checksums=True).ok()
    shot = game(fight.format('screenshot "a b.png"', "automap on\nscreenshot map.png"),
                level=room(), checksums=True).ok()
    assert shot.checksums == plain.checksums
    game("screenshot empty.png", level=room()).ok()

    baron, empty, automap = (Image.open(game.folder / name)
                             for name in ("a b.png", "empty.png", "map.png"))
    assert baron.size == (640, 480)
    middle, ammo = (280, 120, 360, 260), (10, 410, 90, 450)
    assert baron.crop(middle).tobytes() != empty.crop(middle).tobytes()
    assert max(automap.getpixel((20, 200))) < 4 < max(empty.getpixel((20, 200)))
    assert any(r > 150 and g < 40 for r, g, _ in empty.crop(ammo).getdata())


@pytest.mark.parametrize("script, message", [
    ("spawn a DoomImpp 0 0 0", "unknown class 'DoomImpp'; did you mean 'DoomImp'?"),
    ("spawn a Demon 0 0 0\nspawn A Demon 0 0 0", "the name 'A' is taken"),
    ("spawn thing9 Demon 0 0 0", "the name 'thing9' is taken"),
    ("expect ghost mode != idle", "nothing is named 'ghost'"),
    ("expect thing9 mode != idle", "'thing9' is not in the level"),
    ("expect player class != Nobody", "unknown class 'Nobody'"),
    ("weapon Railgun", "unknown weapon 'Railgun'"),
    ("hurt player 500\nwalk 500 500", "the player is dead"),
    ("press jump", "no key is bound to input_jump"),
    ("next", "the level has not ended"),
    ("screenshot no/folder.png", "cannot write no/folder.png"),
    ("spawn %s%n Demon 0 0 0\nhurt %n%s 1", "nothing is named '%n%s'"),
])
def test_faults_name_their_line(game, script, message):
    run = game(script, level=room())
    assert run.code == 2
    assert f"test.scn:{len(script.splitlines())}: error: {message}" in run.output


def test_names_are_escaped_in_the_trace(game):
    name = 'a"\\é'
    run = game(f"spawn {name} Demon 500 500 0\nshow {name}", level=room()).ok()
    assert run.events[0]["who"] == name
