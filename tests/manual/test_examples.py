"""The example monsters on the practice map."""

import re

import pytest

from harness import ROOT, WADS
from harness.worlds import seeded

FOLDER = ROOT / "wads/examples"
FILES = [WADS / "examples.pk3", WADS / "yard.wad"]
SCENARIOS = sorted(FOLDER.glob("scenarios/*.scn"))
CLASSES = dict(re.findall(r"^ACTOR (\w+) : (\w+)",
                          (FOLDER / "decorate.txt").read_text(), re.M))

each_scenario = pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)


def test_they_load_with_no_finding(game):
    run = game.run("-check", files=FILES, warp=2).ok()
    assert not re.search("(error|warning|note):", run.output), run.output


def test_each_has_a_scenario():
    assert len(CLASSES) == 9
    assert {name.lower() for name in CLASSES} - {"alarmpanel"} <= {
        path.stem for path in SCENARIOS}


@each_scenario
def test_scenario_passes_at_any_seed(game, path):
    for seed in range(1, 5):
        game(seeded(path.read_text(), seed), files=FILES, warp=1).ok()


@each_scenario
def test_scenario_fails_with_the_stock_monster(game, path):
    text = re.sub("|".join(CLASSES), lambda name: CLASSES[name[0]], path.read_text())
    run = game(text, files=FILES, warp=1)
    assert run.code != 0 and ": failed: " in run.output, run.output


def test_all_five_are_on_the_second_map_and_leave_its_start_in_peace(game):
    script = "".join(f"expect living {name} == 1\n" for name in list(CLASSES)[:5])
    run = game(script + "wait 4200", files=FILES, warp=2).ok()
    assert {event["mode"] for event in run.of("mode")} == {"patrol"}


def test_the_yard_has_a_way_out(game):
    game("""
        walk 200 128
        walk 200 860
        walk 640 860
        walk 640 990
        turn 90
        use
        wait 70
        walk 640 1200
        walk 832 1400
        turn 90
        use
        until map ended == true 5
        """, files=FILES[1:], warp=1).ok()
