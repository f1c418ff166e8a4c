"""earshot-play chooses the game data and the mods."""

import shlex
import subprocess
import zipfile
from pathlib import Path

import pytest

from harness import BUILD, FREEDOOM1, FREEDOOM2, ROOT
from harness.worlds import room

LAUNCHER = BUILD / "bin" / "earshot-play"


def launch(game, *args, program=LAUNCHER):
    return subprocess.run([program, *args], cwd=game.folder, env=game.environment,
                          text=True, capture_output=True, timeout=60)


def chosen(game, *args):
    done = launch(game, "--print", *args)
    assert done.returncode == 0, done.stderr
    return " ".join(Path(word).name for word in shlex.split(done.stdout)[1:])


@pytest.mark.parametrize("args, command", [
    ("", "stealth.pk3 missions.pk3"),
    ("--EASY -nomonsters", "stealth.pk3 stealth-easy.pk3 missions.pk3 -nomonsters"),
    ("--hard -warp 2", "stealth.pk3 stealth-hard.pk3 missions.pk3 -warp 2"),
    ("--easy --no-missions", "stealth.pk3 stealth-easy.pk3"),
    ("--yard -file mod.dec", "yard.wad -file mod.dec -warp 1"),
    ("--examples", "examples.pk3 yard.wad -warp 2"),
    ("-loadgame 0", "stealth.pk3 missions.pk3 -loadgame 0"),
    ("-file mod.dec", "stealth.pk3 missions.pk3 -file mod.dec"),
    ("-file mod.dec 'my map.wad'", "stealth.pk3 -file mod.dec my map.wad"),
    ("--missions -file 'my map.wad'", "stealth.pk3 missions.pk3 -file my map.wad"),
    ("-file maps.pk3", "stealth.pk3 -file maps.pk3"),
    ("-file other.pk3", "stealth.pk3 missions.pk3 -file other.pk3"),
    ("-file folder", "stealth.pk3 -file folder"),
    ("-deh maps.pk3", "stealth.pk3 missions.pk3 -deh maps.pk3"),
    ("--no-missions -script a.scn", "stealth.pk3 -script a.scn"),
    ('''-file "it's a.dec"''', "stealth.pk3 missions.pk3 -file it's a.dec"),
])
def test_arguments_choose_the_mods(game, args, command):
    game.write("mod.dec", "EXTEND MONSTERS { Hearing_Range 99 }")
    game.write("my map.wad", room().wad())
    game.write("folder/maps/map01.wad", "")
    for name, member in [("maps.pk3", "MAPS/a.WAD"), ("other.pk3", "maps/old/a.wad")]:
        with zipfile.ZipFile(game.folder / name, "w") as archive:
            archive.writestr(member, "")
    assert chosen(game, *shlex.split(args)) == f"-iwad freedoom2.wad -file {command}"


@pytest.mark.parametrize("args", [
    "-script a", "-solve a", "-soundmap a", "-lightmap a", "-trace a", "-checksums a",
    "-record a", "-skill 2", "-privateserver", "-connect 127.0.0.1", "-solo-net", "@a"])
def test_a_tool_or_a_network_game_goes_straight_to_the_first_mission(game, args):
    assert chosen(game, *args.split()).endswith(f"missions.pk3 {args} -warp 1")


def test_doom_1_gets_its_own_maps(game):
    assert chosen(game, "-iwad", FREEDOOM1) == "-iwad freedoom1.wad -file stealth.pk3"
    refused = launch(game, "--missions", "-iwad", FREEDOOM1)
    assert refused.returncode == 1 and "need Freedoom 2 or Doom 2" in refused.stderr


def test_doom_1_is_not_said_to_play_its_own_maps_when_a_file_brings_some(game):
    assert "playing" in launch(game, "--print", "-iwad", FREEDOOM1).stderr
    maps = game.write("my.wad", room().wad())
    assert not launch(game, "--print", "-iwad", FREEDOOM1, "-file", maps).stderr


@pytest.mark.parametrize("args", [
    "--yard --hard", "--easy --examples", "--yard --missions",
    "--examples --no-missions"])
def test_an_option_that_would_do_nothing_is_refused(game, args):
    done = launch(game, "--print", *args.split())
    assert done.returncode == 1 and "loads neither" in done.stderr


def test_it_says_how_to_get_an_iwad_and_finds_it_there(game):
    game.environment["XDG_DATA_DIRS"] = str(game.folder)
    done = launch(game)
    own = game.folder / "home/.local/share/earshot"
    assert done.returncode == 1
    assert "apt install freedoom" in done.stderr and str(own) in done.stderr

    (own / "DOOM2.WAD").symlink_to(FREEDOOM2)
    assert chosen(game).startswith("-iwad doom2.wad ")


def test_mistakes_are_named(game):
    assert "nowhere.wad cannot be found" in launch(game, "-iwad", "nowhere.wad").stderr
    assert "-iwad needs a file" in launch(game, "-iwad").stderr
    assert "there is no option --nightmare" in launch(game, "--nightmare").stderr


def test_a_missing_file_of_its_own_is_named(game):
    copy = game.write("bin/earshot-play", LAUNCHER.read_bytes())
    copy.chmod(0o755)
    assert "bin/earshot is missing" in launch(game, program=copy).stderr
    (game.folder / "bin/earshot").symlink_to(BUILD / "bin/earshot")
    assert "mods/stealth.pk3 is missing" in launch(game, program=copy).stderr


def test_it_leaves_standard_input_to_the_engine(game):
    done = subprocess.run([LAUNCHER, "-script", "-"], input="edition 2\nshow map\n",
                          env=game.environment, text=True, capture_output=True)
    assert done.returncode == 0 and '"name": "MAP01"' in done.stdout


def test_it_works_through_a_link_and_passes_on_the_exit_code(game):
    link = game.folder / "play"
    link.symlink_to(LAUNCHER)
    script = game.write("a.scn", "expect map name == MAP02")
    assert launch(game, "-script", script, "-warp", "2", program=link).returncode == 0
    assert launch(game, "-script", script, program=link).returncode == 1


@pytest.mark.parametrize("program, word, offered", [
    ("earshot", "-sc", ["-script"]),
    ("earshot", "-ded", ["-dedicated"]),
    ("earshot", "--h", []),
    ("earshot-play", "--v", ["--version"]),
    ("earshot-play", "--h", ["--hard", "--help"]),
])
def test_completion(game, program, word, offered):
    game.environment["PATH"] += f":{BUILD / 'bin'}"
    done = launch(game, "-c", f"""
        . {shlex.quote(str(ROOT / "packaging/earshot.bash"))}
        COMP_WORDS=({program} {word}) COMP_CWORD=1
        _earshot {program}
        echo "${{COMPREPLY[@]}}"
        """, program="bash")
    assert done.stdout.split() == offered


def test_the_man_page_has_every_option_of_earshots(game):
    page = (ROOT / "packaging/earshot.6").read_text().replace("\\-", "-")
    own = game.run("-help").output.split("Earshot options:")[1]
    lines = (own + launch(game, "--help").stdout).splitlines()
    options = [line.split()[0].rstrip(",") for line in lines if line.startswith("  -")]
    assert len(options) > 10
    assert [option for option in options if option not in page] == []
