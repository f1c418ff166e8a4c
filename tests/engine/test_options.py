"""Earshot's command line, and the start that tools share."""

import json
import subprocess

import pytest

from harness.worlds import room

CLEAN = 'spawn imp DoomImp 500.5 500 -1  # café\n\nwait 9\nshow "imp"\n'
ENCODINGS = {
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16-be-bare": CLEAN.encode("utf-16-be"),
    "latin-1": CLEAN.encode("latin-1"),
    "no-break-spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "tabs": CLEAN.replace(" ", "\t").encode(),
    "curly-quotes": CLEAN.replace('"imp"', "\u201cimp\u201d").encode("cp1252"),
    "minus-sign": CLEAN.replace("-", "\u2212").encode(),
    "ctrl-z": CLEAN.encode() + b"\x1a",
    "no-last-newline": CLEAN.rstrip().encode(),
    "capitals": CLEAN.upper().replace("SPAWN IMP", "SPAWN imp").encode(),
}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_scenario_means_the_same_however_it_is_saved(game, encoding):
    run = game(ENCODINGS[encoding], level=room()).ok()
    assert run.shown("imp").items() >= {"tic": 9, "x": 500.5, "angle": 359}.items()


@pytest.mark.parametrize("content, message", [
    (b"wait 1\r\nwalk 12,5 3\r\n", "test.scn:2: error: X has a comma in '12,5'"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text file"),
    (b"#" * (8 << 20) + b"\n", "at most 8 MiB"),
], ids=["comma", "binary", "huge"])
def test_a_bad_scenario_is_refused_before_anything_runs(game, content, message):
    run = game(content)
    assert run.code == 2 and message in run.output


@pytest.mark.parametrize("args, message", [
    (["-script"], "-script lacks an argument"),
    (["-script", "-warp", "1"], "-script lacks an argument"),
    (["-script", "absent.scn"], "absent.scn: error: cannot read it"),
    (["-script", "."], "Is a directory"),
    (["-script", "a.scn", "-playdemo", "demo1"], "starts its own game"),
    (["-watch"], "-watch needs -script"),
    (["-report", "out"], "-report needs -check"),
    (["-check", "-warp", "77"], "cannot find the map that -warp names"),
    (["-soundmap", "out.png", "-64"], "-soundmap lacks an argument"),
    (["-script", "a.scn", "-trace", "no/folder"], "no/folder: error: cannot write"),
    (["-script", "a.scn", "-trace", "/dev/full"], "No space left"),
])
def test_misuse_exits_with_2(game, args, message):
    game.write("a.scn", "show player")
    run = game.run(*args)
    assert run.code == 2 and message in run.output


def test_help_lists_every_option(game):
    output = game.run("-help").ok().output
    for option in ("-check -report -script -watch -trace -checksums -nodecorate "
                   "-soundmap -lightmap -warp").split():
        assert f"\n  {option} " in output


def test_options_work_in_a_response_file(game):
    game.write("a.scn", "show map")
    game.write("run.rsp", "-iwad freedoom2.wad -warp 3\n-script a.scn\n")
    assert '"name": "MAP03"' in game.run("@run.rsp").ok().output


def test_a_scenario_neither_reads_nor_writes_the_players_files(game):
    own = "home/.local/share/earshot/"
    config = game.write(own + "earshot.cfg", "player_helpers 3\ndefault_skill 1\n")
    game.write(own + "autoload/all-all/weak.deh",
               "Doom version = 21\nPatch format = 6\n\nMisc 0\nInitial Health = 7\n")
    level = room()
    level.player(300, 300, number=2)
    hard_only = level.thing("Demon", 900, 900, flags=4)
    level.switch((0, 64), (0, 192), special=11)
    before = sorted((game.folder / "home").rglob("*"))
    game(f"""
        expect player health == 100
        expect {hard_only} exists == true
        expect thing1 exists == false
        walk 32 128
        use
        next
        wait 5
        """, level=level).ok()
    assert sorted((game.folder / "home").rglob("*")) == before
    assert config.read_text() == "player_helpers 3\ndefault_skill 1\n"


def test_a_named_config_is_read_and_left_alone(game):
    config = game.write("dogs.cfg", "player_helpers 1\n")
    level = room()
    dog = level.player(300, 300, number=2)
    game(f"expect {dog} exists == true", level=level, args=["-config", config]).ok()
    assert config.read_text() == "player_helpers 1\n"


def test_watching_plays_the_same_game(game):
    script = "spawn z ZombieMan 400 128 180\nfire\nwalk 200 200"
    watched = game(script, level=room(), args=["-watch"], checksums=True).ok()
    assert len(watched.checksums) > 35
    assert watched.checksums == game(script, level=room(), checksums=True).checksums


@pytest.mark.parametrize("options, key, prose", [
    (["-script", "test.scn", "-trace"], "event", "Earshot"),
    (["-check", "-report"], "actor", "1 definition loaded")])
def test_standard_output_can_be_piped_to_a_json_reader(game, options, key, prose):
    game.write("test.scn", "fire\nwait 9")
    command = game.command(*options, "-", level=room(),
                           decorate="actor Guard : DoomImp { Hearing_Range 500 }")
    done = subprocess.run(command, cwd=game.folder, env=game.environment,
                          capture_output=True, text=True, check=True)
    assert {key in json.loads(line) for line in done.stdout.splitlines()} == {True}
    assert prose in done.stderr
