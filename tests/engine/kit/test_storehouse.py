"""The kit's own map, played with nothing but the controls."""

import re

import pytest
from PIL import Image, ImageStat

from harness import ROOT, WADS
from harness.worlds import seeded

TEXT = (ROOT / "wads/kit/scenarios/storehouse.scn").read_text()
SETUP = {"files": [WADS / "stealth.pk3", WADS / "storehouse.pk3"], "warp": 1}
HALL = (120, 130, 520, 250)  # of the screen: between the hint and the crossbow


def test_it_uses_only_the_controls():
    assert not re.search(r"^\s*(place|god|notarget|spawn|weapon|give|hurt|noise)\b",
                         TEXT, re.M)


@pytest.mark.parametrize("seed, delay", [(1, 0), (2, 20), (3, 50)])
def test_the_whole_kit_gets_by_unseen_and_the_hall_darkens(game, seed, delay):
    run = game(seeded(TEXT, seed, delay), **SETUP).ok()
    assert not run.of("seen")
    assert len(list(game.folder.glob("*.png"))) == 6
    lit, doused = (
        ImageStat.Stat(Image.open(game.folder / name).convert("L").crop(HALL)).mean[0]
        for name in ("1-lit.png", "2-doused.png"))
    assert doused < 0.6 * lit


@pytest.mark.parametrize("right, wrong, failure", [
    ("crouch on\n", "", "map spotted"),
    ("walk 956 240\n", "walk 420 230\n", "map bodies")])
def test_it_is_the_crouch_and_the_dark_that_hide(game, right, wrong, failure):
    assert right in TEXT
    run = game(TEXT.replace(right, wrong).replace("select Twin", "god\nselect Twin"),
               **SETUP)
    assert f"expected {failure} == 0" in run.output


def test_a_demo_of_it_replays_exactly(game):
    played = game(TEXT, args=["-record", "demo"], checksums=True, **SETUP).ok()
    replayed = game.play("demo.lmp", files=SETUP["files"]).ok()
    assert len(played.checksums) > 1000 and replayed.checksums == played.checksums
