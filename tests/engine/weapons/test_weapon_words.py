"""Every word of the weapons' vocabulary does what its row says."""

import re

import pytest

from harness import ROOT
from test_weapon_looks import WORDS as SEEN_IN_PICTURES
from test_weapons import WORDS as TESTED_APART
from weapon_cases import CASES


@pytest.mark.parametrize("case", CASES, ids=str)
def test_word(game, case):
    fault = case.run(game)
    assert not fault, fault
    assert case.run(game, tested=False), "it also passes without what it tests"


def test_every_row_has_a_case():
    text = "".join(path.read_text(encoding="utf-8")
                   for path in (ROOT / "src" / "vocab").glob("weapon_*.def"))
    words = set(re.findall(r'^(?:ACTION\(|ROUGH\(|FLAG\(|PROPERTY\(\w+, ")([\w.]+)',
                           text, re.M))
    tested = {word for case in CASES for word in case.words.split()}
    assert len(words) > 80
    assert words - tested == SEEN_IN_PICTURES | TESTED_APART
