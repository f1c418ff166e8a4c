"""The save and demo that edition 1 was released with. tests/corpus has many more."""

import json
import shutil

from harness.paths import FIXTURES

FOLDER = FIXTURES / "save1-rules1"
FILES = [FOLDER / "yard.wad", FOLDER / "guards.dec"]
WANTED = json.loads((FOLDER / "outcome.json").read_text())

# What a later version may not change. It may add fields, and reword `why`.
KEPT = "tic who class x y z angle health mode belief".split()


def test_the_save_plays_the_same(game):
    shutil.copy(FOLDER / "game.dsg", game.folder)
    run = game("load game.dsg\nshow all\nwait 200\nshow all", files=FILES).ok()
    shows = [" ".join(str(show[key]) for key in KEPT) for show in run.of("show")]
    assert shows == WANTED["save"]


def test_the_demo_plays_the_same(game):
    sums = game.play(FOLDER / "demo.lmp", files=FILES).ok().checksums
    assert [line.rsplit(" ", 1)[0] for line in sums[::35]] == WANTED["demo"]
