"""The actions that work the map by sector tag."""

import re

import pytest
from builder import Level, rect
from harness import ROOT

# Each is a call on the sector of `site`, and what its floor, ceiling or light is
# after so many tics.
CASES = [
    ("A_LineEffect(23, 1)", "floor", {10: 22, 80: -32}),
    ("A_LineEffect(38, 1)", "floor", {80: -32}),
    ("A_LineEffect(61, 1)", "ceiling", {80: 92}),
    ("Door_Open(1, 16)", "ceiling", {80: 92}),
    ("Door_Close(1, 8)", "ceiling", {10: 118, 120: 32}),
    ("Door_Raise(1, 64, 20)", "ceiling", {15: 92, 50: 32}),
    ("Door_CloseWaitOpen(1, 64, 8)", "ceiling", {40: 32, 70: 128}),
    ("Floor_LowerByValue(1, 16, 30)", "floor", {10: 12, 40: 2}),
    ("Floor_LowerByValueTimes8(1, 64, 3)", "floor", {40: 8}),
    ("Floor_LowerToLowest(1, 64)", "floor", {40: -32}),
    ("Floor_LowerToHighest(1, 64, 136)", "floor", {40: 72}),
    ("Floor_LowerToNearest(1, 64)", "floor", {40: 0}),
    ("Floor_RaiseByValue(1, 4, 30)", "floor", {10: 37, 80: 62}),
    ("Floor_RaiseByValueTimes8(1, 64, 3)", "floor", {40: 56}),
    ("Floor_RaiseToHighest(1, 64)", "floor", {40: 64}),
    ("Floor_RaiseToNearest(1, 64)", "floor", {40: 48}),
    ("Floor_RaiseToLowestCeiling(1, 64)", "floor", {40: 96}),
    ("Floor_RaiseToCeiling(1, 64)", "floor", {40: 128}),
    ("Floor_RaiseAndCrush(1, 64, 10)", "floor", {40: 120}),
    ("Floor_MoveToValue(1, 16, 20, 1)", "floor", {10: 12, 40: -20}),
    ("Ceiling_LowerByValue(1, 16, 30)", "ceiling", {10: 108, 40: 98}),
    ("Ceiling_LowerByValueTimes8(1, 64, 3)", "ceiling", {40: 104}),
    ("Ceiling_LowerToLowest(1, 64)", "ceiling", {40: 96}),
    ("Ceiling_LowerToNearest(1, 64)", "ceiling", {40: 112}),
    ("Ceiling_LowerToHighestFloor(1, 64)", "ceiling", {40: 64}),
    ("Ceiling_LowerToFloor(1, 64)", "ceiling", {40: 32}),
    ("Ceiling_LowerAndCrush(1, 64, 10)", "ceiling", {40: 40}),
    ("Ceiling_CrushAndRaise(1, 16, 10)", "ceiling", {44: 40, 89: 128, 134: 40}),
    ("Ceiling_CrushAndRaise(1, 16, 10); Ceiling_CrushStop(1)", "ceiling", {40: 128}),
    ("Ceiling_RaiseByValue(1, 64, 30)", "ceiling", {40: 158}),
    ("Ceiling_RaiseByValueTimes8(1, 64, 3)", "ceiling", {40: 152}),
    ("Ceiling_RaiseToHighest(1, 64)", "ceiling", {40: 256}),
    ("Ceiling_RaiseToNearest(1, 64)", "ceiling", {40: 160}),
    ("Ceiling_MoveToValue(1, 16, 200)", "ceiling", {10: 148, 40: 200}),
    ("Plat_DownWaitUpStay(1, 64, 20)", "floor", {20: -24, 50: 32}),
    ("Plat_DownWaitUpStayLip(1, 64, 20, 0)", "floor", {20: -32, 50: 32}),
    ("Plat_PerpetualRaise(1, 800, 20)", "floor", {10: {-24, 64}, 30: {-24, 64}}),
    ("Plat_PerpetualRaiseLip(1, 800, 20, 2)", "floor", {10: {-30, 64}, 30: {-30, 64}}),
    ("Plat_PerpetualRaise(1, 800, 20); Plat_Stop(1)", "floor", {40: 32}),
    ("Light_ChangeToValue(1, 77)", "light", {1: 77}),
    ("Light_RaiseByValue(1, 200)", "light", {1: 255}),
    ("Light_LowerByValue(1, 10)", "light", {1: 150}),
    ("Light_MinNeighbor(1)", "light", {1: 64}),
    ("Light_MaxNeighbor(1)", "light", {1: 224}),
    ("Light_Strobe(1, 200, 20, 10, 30)", "light", {25: 20, 35: 200, 45: 20}),
    ("Light_StrobeDoom(1, 10, 30)", "light", {25: 64, 35: 160, 45: 64}),
    ("Light_Flicker(1, 200, 20)", "light", {70: {20, 200}}),
    ("Floor_LowerByValue(0, 64, 30); Light_ChangeToValue(0, 9)", "floor", {9: 32}),
]


def site():
    """A sector of floor 32, ceiling 128 and light 160, with four neighbours."""
    level = Level("MAP01")
    level.sector(rect(0, 0, 128, 128), floor=32, ceiling=128, light=160, tag=1)
    level.sector(rect(128, 0, 256, 128), floor=0, ceiling=96, light=64)
    level.sector(rect(-128, 0, 0, 128), floor=-32, ceiling=112, light=224)
    level.sector(rect(0, 128, 128, 256), floor=48, ceiling=160)
    level.sector(rect(0, -128, 128, 0), floor=64, ceiling=256)
    level.player(200, 64)
    return level


MOD = """
ACTOR Caller { States { Spawn: TNT1 A 1
                               TNT1 A -1 { %s; } } }
ACTOR Gauge
{
    Radius 1 +NOBLOCKMAP +NOGRAVITY
    States { Spawn: TNT1 A 1 A_SetHealth(1000 + GetZAt(0, 0, 0, %s))
                    Loop }
}
"""


@pytest.mark.parametrize("call, what, values", CASES, ids=[case[0] for case in CASES])
def test_action(game, call, what, values):
    script = "spawn caller Caller 200 100 0\nspawn gauge Gauge 64 64 0\nwait 1\n"
    for before, tic in zip([0, *values], values):
        script += f"wait {tic - before}\nshow gauge\nsave one.dsg\nload one.dsg\n"
    run = game(script, level=site(),
               decorate=MOD % (call, "GZF_CEILING" if what == "ceiling" else 0)).ok()
    found = [event["light"] if what == "light" else event["health"] - 1000
             for event in run.of("show", "gauge")]
    for value, wanted in zip(found, values.values(), strict=True):
        assert value in wanted if isinstance(wanted, set) else value == wanted, found
    assert "Perpetual" not in call or len(set(found)) == len(found)


def test_every_row_has_a_case():
    table = (ROOT / "src" / "vocab" / "sector_actions.def").read_text(encoding="utf-8")
    tested = {name for case in CASES for name in re.findall(r"(\w+)\(", case[0])}
    assert set(re.findall(r"^\w+\((\w+),", table, re.M)) == tested


def test_a_guard_walks_through_a_door_that_only_an_action_opens(game):
    level = Level("MAP01")
    level.sector(rect(0, 0, 1024, 256))
    level.door(rect(500, 0, 516, 256), line_special=0, tag=1)
    level.player(64, 64)
    game("""
        notarget
        spawn guard ZombieMan 800 128 0
        wait 5
        spawn caller Caller 200 100 0
        wait 40
        noise 300 128 100
        until guard x < 400 400
        """, level=level, decorate=MOD % ("Door_Open(1, 32)", 0)
         + "EXTEND MONSTERS { Hearing_Range 2000 Hearing_ExactRange 2000 }").ok()


def test_the_alarm_panel_of_the_manual_shuts_its_door(game):
    page = (ROOT / "docs" / "tools.md").read_text(encoding="utf-8")
    examples = "".join(re.findall(r"^```\n(.*?)^```", page, re.S | re.M))
    level = Level("MAP01")
    level.sector(rect(0, 0, 1024, 256))
    level.sector(rect(500, 0, 516, 256), tag=7)
    level.player(64, 64)
    level.thing(15010, 120, 64)
    game("""
        use
        place player 400 200
        hold 100 back
        hold 200 forward
        expect player x <= 484
        """, level=level, decorate=examples).ok()
