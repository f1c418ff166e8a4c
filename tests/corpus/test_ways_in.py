"""A released save or demo opens in every way that it did, with no new option."""

import shutil
import subprocess

import pytest

from corpus import Programs, editions, entries, replay
from harness import BUILD
from harness.game import EDITION
from harness.window import playing, type_keys, wait_for_text

PROGRAMS = Programs.built(BUILD)
# These test the switch to another edition, which today's does not need.
ENTRIES = [entry for edition in editions() if edition < EDITION
           for entry in entries(edition)]
SAVES = [entry for entry in ENTRIES if entry.kind == "save"]

# Their checksums owe something to the scenario that loaded them, in the release too:
# the seed of minds that the save lacks, and the controls of a second player.
STAGED = {"no-mod-under-stealth", "keep-coop"}


def is_bundled(entry):
    return entry.command[0] == "earshot-play" or "$MODS" in " ".join(entry.command)


def named(*names):
    return [next(entry for entry in SAVES if entry.name == name) for name in names]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("installed")
    subprocess.run(["cmake", "--install", BUILD, "--prefix", prefix], check=True,
                   stdout=subprocess.DEVNULL)
    return Programs.installed(prefix)


@pytest.mark.parametrize("entry", filter(is_bundled, ENTRIES), ids=str)
def test_an_installed_copy_finds_the_old_bundled_files(entry, installed, tmp_path):
    exact = ["-edition", entry.folder.name] if entry.kind == "scenario" else []
    fault = entry.fault(replay(entry, installed, tmp_path, exact), exact=True)
    assert not fault, fault


def in_slot_0(game, entry):
    """Its command line. Each save's sequel begins by standing still."""
    entry.stage(game.folder)
    shutil.copy(game.folder / "game.dsg", game.folder / "earssav0.dsg")
    game.write("quick.cfg", "screen_melt 0\nautosave 0\ncurrent_video_height 200\n")
    return PROGRAMS.expand([*entry.command, "-save", ".", "-config", "quick.cfg",
                            "-speed", "400"])


def await_its_first_seconds(game, entry):
    lines = entry.expected["checksums"][:3]
    if entry.name in STAGED:
        wait_for_text(game.folder / "output", "starting again with edition")
        lines = [f"\n{line.split()[0]} " for line in lines[1:]]
    for line in lines:
        wait_for_text(game.folder / "sums", line)


@pytest.mark.parametrize("entry", SAVES, ids=str)
def test_it_opens_with_loadgame(game, entry):
    command = in_slot_0(game, entry)
    with playing(game, [*command, "-loadgame", "0", "-nodraw", "-noblit"]):
        await_its_first_seconds(game, entry)


@pytest.mark.parametrize("entry", SAVES, ids=str)
def test_it_opens_from_the_menu_of_a_running_game(game, display, entry):
    # Woof's menu loads nothing in a network game.
    command = [word for word in in_slot_0(game, entry) if word != "-solo-net"]
    with playing(game, command):
        type_keys(game, "F3", "Return")
        await_its_first_seconds(game, entry)


def test_a_new_game_after_an_old_save_is_of_today(game, display):
    entry, = named("own-beside-missions")
    with playing(game, in_slot_0(game, entry)):
        type_keys(game, "F3", "Return")
        await_its_first_seconds(game, entry)
        type_keys(game, "Escape", "n", "Return", "Return")
        wait_for_text(game.folder / "output", "new game: starting again with edition 2")
        wait_for_text(game.folder / "sums", "\n1 ")
    said = (game.folder / "output").read_text()
    assert said.count("earssav0.dsg: starting again with edition 1.\n") == 1
