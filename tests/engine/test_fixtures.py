"""Saves and demos of every released format still give what they gave."""

import json

from harness.fixtures import outcome
from harness.paths import FIXTURES


def test_old_saves_and_demos_play_the_same(game):
    folders = sorted(FIXTURES.glob("save*-rules*"))
    assert folders
    for folder in folders:
        wanted = json.loads((folder / "outcome.json").read_text())
        assert outcome(game, folder) == wanted, "see Changing them in docs/saves.md"
