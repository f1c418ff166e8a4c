"""Whatever a released edition saved, recorded or scripted still plays as it did."""

import dataclasses
import os
import shutil
import subprocess

import pytest

from corpus import Programs, editions, entries, manifest, replay, seal
from harness.paths import BUILD, IWADS, ROOT

# The digest of each edition's SHA256SUMS. Once released, a line never changes.
SEALS = {
    1: "86ad355d3d3cb4e4f2dd5b68ee557b5c4d0a8e5a6389d5d1d0d9462969929b71",
    2: "72809be622a5fbb67389909301d39a7f3d85ef7a16d75d0e693804fff13e08d2",
}

PROGRAMS = Programs.built(BUILD)
ENTRIES = [entry for edition in editions() for entry in entries(edition)]


def named(name):
    return next(entry for entry in ENTRIES if str(entry) == name)


@pytest.mark.parametrize("entry", ENTRIES, ids=str)
def test_it_plays_as_it_did(entry, tmp_path):
    fault = entry.fault(replay(entry, PROGRAMS, tmp_path))
    assert not fault, fault


def test_no_released_file_has_changed():
    assert {n: seal.digest(seal.seal_path(n)) for n in editions()} == SEALS
    assert [name for edition in SEALS for name in seal.broken(edition)] == []


@pytest.mark.parametrize("edition", SEALS)
def test_the_game_data_is_what_it_was_recorded_with(edition):
    """With another version of Freedoom, the failures above are not Earshot's."""
    wanted = manifest(edition)["iwads"]
    assert {name: seal.digest(IWADS / name) for name in wanted} == wanted


def test_a_changed_a_missing_and_an_added_file_are_named(tmp_path):
    for folder in seal.folders(1):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    names = ["tests/corpus/1/more.txt", "tests/fixtures/save1-rules1/demo.lmp",
             "wads/frozen/1/stealth.pk3"]
    (tmp_path / names[0]).write_text("added")
    (tmp_path / names[1]).unlink()
    (tmp_path / names[2]).write_text("changed")
    assert seal.broken(1, tmp_path) == names


def test_a_changed_mod_is_caught(tmp_path):
    entry = named("1/demo/own-beside-missions")
    entry.stage(tmp_path)
    mod = tmp_path / "mine.dec"
    mod.write_text(mod.read_text().replace("Health 45", "Health 46"))
    staged = dataclasses.replace(entry, files={})
    assert "mine.dec" in entry.fault(replay(staged, PROGRAMS, tmp_path))


def test_one_wrong_tic_is_caught_in_either_checksum(tmp_path):
    entry = named("1/save/examples")
    outcome = replay(entry, PROGRAMS, tmp_path)
    assert entry.fault(outcome) is None
    for tic, column, fault in [(35, 1, "checksums[1]"), (35, 2, "checksums[1]"),
                               (36, 2, "between the tics")]:
        lines = [line.split() for line in outcome.checksums]
        lines[tic][column] = "0"
        wrong = dataclasses.replace(outcome, checksums=[*map(" ".join, lines)])
        assert fault in entry.fault(wrong)


def test_the_recorder_leaves_a_released_edition_alone():
    done = subprocess.run([ROOT / "scripts/record-corpus", "1"], capture_output=True,
                          text=True, env={**os.environ, "EARSHOT_BUILD": str(BUILD)})
    assert done.returncode == 1 and "never changes" in done.stderr
    assert seal.broken(1) == []
