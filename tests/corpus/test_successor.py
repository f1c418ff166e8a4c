"""The corpus also holds in a later release, as successor.py imagines one."""

import pytest

from corpus import Programs, editions, entries, replay
from corpus.successor import EDITION
from harness import BUILD, WADS, Game
from harness.worlds import room

SUCCESSOR = Programs.built(BUILD / "clang-O2")
ENTRIES = [entry for edition in editions() for entry in entries(edition)]


@pytest.mark.parametrize("entry", ENTRIES, ids=str)
def test_it_plays_as_it_did(entry, tmp_path):
    fault = entry.fault(replay(entry, SUCCESSOR, tmp_path))
    assert not fault, fault


def test_the_successor_does_differ(game):
    for name in ("stealth.pk3", "missions.pk3"):
        assert (SUCCESSOR.mods / name).read_bytes() != (WADS / name).read_bytes()
    mod = "ACTOR Dog : Demon { Smell_Range 9 +AARDVARK } Acoustics { Sneeze 5 }"
    later = Game(game.folder, SUCCESSOR.bin / "earshot")
    later.run("-check", decorate=mod).ok()
    for run in (game.run("-check", decorate=mod),
                later.run("-check", decorate=mod, edition=EDITION - 1)):
        assert all(word in run.output for word in ("Smell_Range", "AARDVARK", "Sneeze"))


def test_a_mods_own_constant_wins_over_a_new_word(game):
    mod = "const int AAPTR_AARDVARK = 44; ACTOR Dog : Demon { Health AAPTR_AARDVARK }"
    Game(game.folder, SUCCESSOR.bin / "earshot")(
        "spawn dog Dog 500 500 0\nexpect dog health == 44", level=room(),
        decorate=mod, edition=EDITION).ok()
