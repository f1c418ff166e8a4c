"""Every action and property does what its row says."""

import dataclasses
import re

import pytest

import action_cases
import setting_cases
from harness import ROOT
from test_looks import WORDS as SEEN_IN_PICTURES

CASES = action_cases.CASES + setting_cases.CASES

# These need a recording of the sound, so test_loading.py has them.
UNHEARD = {"A_StopSound", "A_StopSoundEx", "A_StopSounds", "A_StopAllSounds"}

# This needs the use key, so tests/engine/hands has it.
TESTED_WITH_HANDS = {"Activation"}

# These need senses, so tests/engine/senses has them.
TESTED_WITH_SENSES = {"A_SetSense", "A_Investigate"}


@pytest.mark.parametrize("case", CASES, ids=str)
def test_word(game, case):
    fault = case.run(game)
    assert not fault, fault
    assert case.run(game, tested=False), "it also passes without what it tests"


def rows(table, pattern):
    text = (ROOT / "src" / "vocab" / table).read_text(encoding="utf-8")
    return set(re.findall(pattern, text, re.M))


def test_every_row_has_a_case():
    words = (rows("actions.def", r"^(?:ACTION|ROUGH|PARTLY)\((\w+)")
             | rows("properties.def", r'^PROPERTY\(\w+, "([\w.]+)"'))
    tested = {word for case in CASES for word in case.words.split()
              if word in case.decorate}
    assert len(words) > 300
    elsewhere = SEEN_IN_PICTURES | TESTED_WITH_HANDS | TESTED_WITH_SENSES
    assert words - tested - elsewhere == UNHEARD


@pytest.mark.parametrize("level", ["vanilla", "boom", "mbf"])
def test_actions_work_at_old_complevels(game, level):
    wanted = {"A_Die", "A_Stop", "A_Detonate", "A_Mushroom", "A_SeekerMissile",
              "A_SpawnItemEx", "A_Jump", "A_PlaySound", "A_CustomBulletAttack",
              "A_Turn", "BounceType", "RIPPER", "LOWGRAVITY", "A_SetFriendly"}
    for case in CASES:
        if str(case) in wanted:
            older = dataclasses.replace(case, args=("-complevel", level))
            assert older.run(game) == "", str(case)
