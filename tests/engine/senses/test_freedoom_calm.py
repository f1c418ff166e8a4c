"""stealth.pk3 on all of Freedoom: searches end, and play has no fault."""

import random

import pytest

from builder import MapData, read_wad
from harness import FREEDOOM1, FREEDOOM2, WADS

MAPS = ([f"E{e}M{m}" for e in range(1, 5) for m in range(1, 10)]
        + [f"MAP{m:02}" for m in range(1, 33)])
STEALTH = WADS / "stealth.pk3"

# The manual's bound: the walk out, the steps of a search, and the walk home.
SLOWEST_STEP = 4
BOUND = 90 * 35 + 100 * SLOWEST_STEP + 150 * 35

CALM = {"idle", "patrol", "dead"}


def things(name):
    iwad = FREEDOOM2 if name.startswith("MAP") else FREEDOOM1
    return MapData.read(read_wad(iwad.read_bytes()), name).things


@pytest.mark.parametrize("name", MAPS)
def test_law_2(game, name, record_property):
    dice = random.Random(name)
    noises = "".join(f"noise {thing.x} {thing.y} 100\nwait {dice.randint(1, 70)}\n"
                     for thing in dice.choices(things(name), k=20))
    run = game(f"god\nnotarget\n{noises}show map\nwait {BOUND + 700}\nshow all",
               files=[STEALTH], warp=name).ok()
    quiet_from = run.of("map")[0]["tic"]
    changes = run.of("mode")
    assert changes or not run.of("heard")
    last = max((event["tic"] for event in changes), default=quiet_from)
    record_property("calm_after", last - quiet_from)
    assert last - quiet_from <= BOUND
    assert {e["mode"] for e in run.of("show") if "mode" in e} <= CALM
