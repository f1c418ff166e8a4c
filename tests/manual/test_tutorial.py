"""docs/tutorial.md, followed in the real engine."""

import re

import pytest
import tutorial

from harness import ROOT

TEXT = tutorial.PAGE.read_text()


def test_every_step_does_what_the_page_says(tmp_path):
    reader = tutorial.Reader(tmp_path)
    reader.follow(TEXT)
    names = tutorial.picture_names(TEXT)
    assert names
    for name in names:
        assert (reader.folder / name).read_bytes().startswith(b"\x89PNG")
        assert (tutorial.PICTURES / f"tutorial-{name}").is_file()


def test_no_code_escapes_the_reader():
    """Only fenced blocks are run, so the page may have no indented ones."""
    prose = "".join(TEXT.split("```")[::2])
    assert "\n    " not in prose


@pytest.mark.parametrize("right, wrong", [
    ("did you mean", "do you mean"),
    ("+    Vision_Threshold 40", "+    Vision_Threshold 25"),
    ("+    Pistol 10 ", "+    Pistol 100"),
    ("Impact_Loudness 70", "Impact_Loudness 0"),
    ("mkdir ~/guard && cd ~/guard", "mkdir ~/guard && test -d ~/elsewhere")])
def test_a_wrong_page_is_caught(tmp_path, right, wrong):
    assert right in TEXT
    with pytest.raises(AssertionError, match=r"^\$ "):
        tutorial.Reader(tmp_path).follow(TEXT.replace(right, wrong))


def test_the_readme_monster_loads_cleanly(game):
    actor = re.search(r"^ACTOR .*?^}", (ROOT / "README.md").read_text(), re.M | re.S)
    run = game.run("-check", decorate=actor[0]).ok()
    assert tutorial.printed_lines(run.output) == ["1 definition loaded."]
