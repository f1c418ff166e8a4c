"""Choosing an edition, and saves and demos that meet changed files."""

import os
import shutil
import subprocess
import threading

import pytest

from corpus import Programs, entries
from harness import BUILD, WADS, Game
from harness.savefile import Save
from harness.screen import shoot
from harness.window import wait_for_text
from harness.worlds import GUARDS, room, yard


@pytest.fixture
def later(game):
    """A copy of the programs, whose stealth.pk3 gives zombies 55 health."""
    prefix = game.folder / "later"
    shutil.copytree(BUILD / "share", prefix / "share")
    shutil.copytree(WADS / "frozen", prefix / "wads/frozen")
    (prefix / "bin").mkdir()
    shutil.copy(BUILD / "bin/earshot", prefix / "bin")
    game.write("today/decorate.txt",
               "ACTOR Today : ZombieMan replaces ZombieMan { Health 55 }")
    shutil.make_archive(prefix / "wads/stealth", "zip", game.folder / "today")
    mod = (prefix / "wads/stealth.zip").rename(prefix / "wads/stealth.pk3")
    engine = Game(game.folder, prefix / "bin/earshot")

    def run(script, **setup):
        return engine(script, **{"level": yard(), "files": [mod], "edition": None,
                                 **setup})
    run.mod, run.engine = mod, engine
    return run


@pytest.mark.parametrize("line, option, health, saved_as, noted", [
    ("", None, 20, 2, True), ("edition 1", None, 20, 1, False),
    ("edition 2", None, 55, 2, False), ("", 2, 55, 2, False),
    ("edition 2", 1, 20, 1, False)])
def test_which_files_and_rules_a_scenario_gets(game, later, line, option, health,
                                               saved_as, noted):
    run = later(f"{line}\nseed 4\nexpect thing2 health == {health}\nsave game.dsg",
                edition=option).ok()
    assert Save.read(game.folder / "game.dsg").version == saved_as
    assert run.output.count("note: it names no edition") == noted


def test_a_copy_of_a_bundled_file_is_swapped_and_a_namesake_is_not(game, later):
    copy = game.write("copy/stealth.pk3", later.mod.read_bytes())
    later("expect thing2 health == 20", files=[copy]).ok()
    game.write("copy/stealth.pk3", later.mod.read_bytes() + b"\0")
    assert "note" not in later("expect thing2 health == 55", files=[copy]).ok().output


def test_missing_old_files_are_named(game, later):
    later("edition 1\nsave old.dsg").ok()
    shutil.rmtree(later.mod.parent / "frozen")
    assert "frozen/1 is missing" in later("wait 1").output
    assert "-edition 1" in later("edition 2\nload old.dsg refused").ok().output


@pytest.mark.parametrize("script, option, words", [
    ("edition 3", None, "it is of edition 3"), ("edition 0", None, "the edition"),
    ("seed 1\nedition 2", None, "test.scn:2: error: edition must be the first"),
    ("wait 1", 3, "-edition is 3, and this Earshot has editions 1 to 2"),
    ("wait 1", "1x", "-edition is 1x")])
def test_an_edition_that_cannot_be_had_is_an_error(game, script, option, words):
    run = game(script, edition=option)
    assert run.code == 2 and words in run.output


def test_a_scenario_goes_on_through_each_restart(game, later):
    for name, line in [("old", "edition 1"), ("mixed", ""), ("new", "edition 2")]:
        later(f"{line}\nwait 10\nsave {name}.dsg").ok()
    script = "edition 2\nsounds on\nexpect player x == 0\n" + "".join(
        f"load {name}.dsg\nshow thing2\nfire\n" for name in ("old", "new", "mixed"))
    command = later.engine.command("-script", "/dev/stdin", "-trace", "-",
                                   level=yard(), files=[later.mod])
    done = subprocess.run(command, input=script, cwd=game.folder, text=True,
                          env=game.environment, capture_output=True, timeout=100)
    assert done.returncode == 1 and done.stderr.count("failed") == 1
    assert [line.split('"health": ')[1][:2] for line in done.stdout.splitlines()
            if '"show"' in line] == ["20", "55", "20"]
    assert done.stdout.count('"who": "player", "name": "pistol"') == 3
    assert [line for line in done.stderr.splitlines() if "again" in line] == [
        "old.dsg: starting again with edition 1.",
        "new.dsg: starting again with edition 2.",
        "mixed.dsg: starting again with edition 1's bundled files."]


def test_a_demo_carries_its_bundled_files(later):
    recorded = later("fire\nwait 99", args=["-record", "demo"], checksums=True).ok()
    played = later.engine.play("demo.lmp", level=yard(), files=[later.mod]).ok()
    assert played.checksums[:100] == recorded.checksums[:100]


def test_an_old_save_that_would_not_load_costs_nothing(game):
    game("save old.dsg", level=yard(), files=[GUARDS], edition=1).ok()
    run = game("spawn pet Demon 2200 100 0\nload old.dsg refused\nexpect pet x == 2200",
               level=yard(), decorate=GUARDS.read_text().replace("2500", "9")).ok()
    assert "guards.dec, and not mod.dec" in run.output and "again" not in run.output


MOD = """
ACTOR Coin : Inventory { Inventory.MaxAmount 9 }
ACTOR Sentry : ZombieMan
{
    var int user_beats;
    Health 50  Speed 4  Radius 20  Hearing_Range 1024  +CHASE_SEARCH
    States
    {
    Spawn: POSS A 0 NoDelay A_GiveInventory("Coin", 3)
        POSS A 0 A_SetUserVar("user_beats", 7)
        POSS A 0 A_ChangeFlag("BUDDHA", 1)
    Watch: POSS A 1 A_Look
        POSS B 60 A_Look
        POSS C 0 A_JumpIf(user_beats == 7 && CountInv("Coin") == 3, "Proof")
        Loop
    Proof: POSS D -1 A_Look
        Stop
    }
}
"""
FILLER = """
ACTOR Filler : Inventory
{
    var int user_filler;
    Species "Fillers"  DamageType "Filling"  Translation "0:9=10:19"
    States { Spawn: FILL ABCDEFG 9 A_SetUserVar("user_filler", 1)
        Loop }
}
"""
SENTRIES = ("notarget\nspawn a Sentry 600 128 0\nspawn b Sentry 600 900 0\n"
            "hurt b 0\nwait 20\n")
NOTICE = "definitions have changed"


@pytest.fixture
def reload(game):
    """Saves two sentries, and then runs a script with another text of their mod."""
    game(SENTRIES + "save game.dsg", level=room(), decorate=MOD).ok()
    return lambda script, mod: game(script, level=room(), decorate=mod).ok()


def test_a_save_loads_after_its_mod_gains_actors_and_states(reload):
    script = """
        load game.dsg
        expect a class == Sentry
        expect a frame == POSSB
        until a frame == POSSD 50
        hurt a 500
        expect a health == 1
    """
    assert NOTICE not in reload(script, MOD).output
    grown = FILLER + MOD.replace("    Spawn:", "    Spare: POSS EF 3\n Loop\n Spawn:")
    assert reload(script, grown).output.count(NOTICE) == 1


def test_a_save_takes_the_new_senses(reload):
    script = "load game.dsg\nnoise 100 128 100\nwait 2\nexpect a mode == "
    reload(script + "investigate", MOD)
    reload(script + "idle", MOD.replace("1024", "100"))
    reload(script + "idle", MOD.replace("Hearing_Range 1024  +CHASE_SEARCH", ""))


def test_a_save_loads_after_the_reload_key(game):
    os.mkfifo(game.folder / "editing")

    def edit():
        with open(game.folder / "editing", "w"):
            game.write("mod.dec", MOD.replace("1024", "100"))

    threading.Thread(target=edit, daemon=True).start()
    run = game(SENTRIES + "save game.dsg\nload editing refused\npress senses_reload\n"
               "load game.dsg\nnoise 100 128 100\nalways a mode == idle 9",
               level=room(), decorate=MOD).ok()
    assert NOTICE in run.output


def test_a_class_that_gains_senses_gets_them_in_a_save(game):
    game("spawn a Demon 600 128 0\nsave game.dsg", level=room(), decorate=MOD).ok()
    game("load game.dsg\nnotarget\nwait 1\nnoise 400 128 100\nwait 2\n"
         "expect a mode == investigate", level=room(),
         decorate=MOD + "EXTEND ACTOR Demon { Hearing_Range 900 +CHASE_SEARCH }").ok()


def test_an_object_takes_the_new_values_that_it_shared_with_its_class(game):
    game(SENTRIES + "hurt b 10\nsave game.dsg", level=room(), decorate=MOD).ok()
    script = "load game.dsg\nnoise 100 128 100\nwait 60\nshow a\nshow b"
    old, new = (game(script, level=room(), decorate=mod).ok() for mod in (
        MOD, MOD.replace("Health 50  Speed 4", "Health 80  Speed 12")))
    assert [new.shown(name)["health"] for name in "ab"] == [80, 40]
    assert 600 - new.shown("a")["x"] > 2 * (600 - old.shown("a")["x"]) > 0


@pytest.mark.parametrize("old, new, named", [
    ("Sentry", "Warden", "the class Sentry"), ("Coin", "Token", "the class Coin"),
    ("Watch", "Gaze", "the state Sentry::Watch+1"),
    ("user_beats", "user_steps", "the variable user_beats"),
    ("POSS A 1 A_Look\n", "POSS A 1 A_Look\n Loop\n Other:", "Sentry::Watch+1")])
def test_what_is_gone_is_named_and_play_goes_on(reload, old, new, named):
    run = reload("spawn pet Demon 800 800 0\nload game.dsg refused\nwait 1\n"
                 "expect pet exists == true", MOD.replace(old, new))
    assert named in run.output


def test_the_notice_is_on_the_screen(game, reload):
    _, screens = shoot(game, "load game.dsg\nwait 5\nscreenshot s.png", level=room(),
                       decorate=MOD.replace("1024", "1025"))
    assert screens["s"].says("Loaded with changed definitions")


@pytest.mark.parametrize("entry", [
    entry for entry in entries(1, "save") if entry.name.startswith("parade-")], ids=str)
def test_every_family_of_actions_plays_on_when_all_is_renumbered(game, entry):
    entry.stage(game.folder)
    command = Programs.built(BUILD).expand(entry.command)[1:]
    game("god\nwait 150\nsave game.dsg", args=command).ok()
    script = "load game.dsg\nsounds on\n" + "wait 40\nshow all\nshow map\n" * 6
    same = game(script, args=command).ok()
    renumbered = game(script, args=command, decorate=FILLER).ok()
    assert NOTICE in renumbered.output and len(same.of("show")) > 6
    assert renumbered.events == same.events


def two_maps(game, lamp_in=None):
    files = []
    for name in ("MAP01", "MAP02", "MAP03"):
        level = room()
        level.name = name
        level.switch((0, 100), (0, 200), special=11)
        level.thing(2028, 500, 501 if name == lamp_in else 500)
        files.append(game.write(f"{name}.wad", level.wad()))
    return [*files, GUARDS]


def test_a_demo_of_an_edited_map_is_refused_and_the_map_named(game):
    game("walk 30 150\nturn 180\nuse\nnext\nexpect map name == MAP02\nwait 9",
         files=two_maps(game), args=["-record", "demo"]).ok()
    for name in ("MAP01", "MAP02"):
        run = game.play("demo.lmp", files=two_maps(game, name))
        assert run.code > 0 and f"another version of {name}" in run.output
        assert not run.checksums
    game.play("demo.lmp", files=two_maps(game, "MAP03")).ok()


def test_a_save_still_loads_on_a_map_with_a_thing_moved(game):
    game("wait 9\nsave game.dsg", files=two_maps(game)).ok()
    game("load game.dsg\nwait 9\nexpect thing1 y == 500",
         files=two_maps(game, "MAP01")).ok()


def test_a_demo_with_one_changed_tic_is_refused(game):
    game("hold 50 forward", level=yard(), files=[GUARDS], args=["-record", "d"]).ok()
    data = bytearray((game.folder / "d.lmp").read_bytes())
    data[data.index(b"\x80PWAD") - 10] ^= 1
    run = game.play(game.write("bad.lmp", data), level=yard(), files=[GUARDS])
    assert run.code > 0 and "damaged" in run.output


def test_a_demo_that_is_carried_on_keeps_one_mark(game):
    setup = {"level": yard(), "files": [GUARDS]}
    first = game("fire\nwait 60", args=["-record", "a"], checksums=True, **setup).ok()
    command = game.command("-recordfromto", "a", "b", "-nosound", "-nogui", "-speed",
                           "1000", "-checksums", "sums", warp=False, **setup)
    with subprocess.Popen(command, cwd=game.folder, env=game.environment) as engine:
        wait_for_text(game.folder / "sums", "\n120 ")
        engine.terminate()
    played = game.play("b.lmp", **setup).ok().checksums
    assert played[:60] == first.checksums[:60] and len(played) >= 120
