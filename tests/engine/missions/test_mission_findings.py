"""What -check says of missions, and the manual's example."""

import re

import pytest

from builder import rect
from counting_house import CLERK, EAST, LAMP, LEDGER, NORTH, house, mission
from harness import ROOT, WADS

FIRST_LINE = mission("").splitlines().index("{") + 2

WARNINGS = {
    'Objective Loot 300 "x"': "needs 300, and MAP01 has 200 in loot at skill 1",
    'Objective Loot 301 "x" Skill 4': "has 300 in loot at skill 4",
    'Objective Take RedCard "x"': "has 0 of 'RedCard'",
    'Objective Take Thing 4 "x" Skill 3': "no thing 4 at skill 3",
    'Objective Take Clerk "x"': "'Clerk' is no pickup",
    'Objective Bring Ledger, 9, 9, 99 "x"': "leaves no body",
    f'Objective Remove Thing {LAMP} "x"': "neither hurt nor taken",
    'Objective Reach 1500, 500, 64 "x"': "no player can stand",
    "Start Clerk": "nothing that a player can be given",
    "Thing 99 { Hearing_Range 9 }": "MAP01 has no thing 99",
    f"Thing {LEDGER} {{ Hearing_Range 9 }}": "no monster",
    f"Thing {LAMP} {{ Loot_Value 9 }}": "no pickup",
    f"Thing {CLERK} {{ Patrol {EAST}, 10 }}": "cannot walk to thing 10",
}

ERRORS = {
    'Breifing "x"': "did you mean 'Briefing'",
    'Objective Tkae Ledger "x"': "did you mean 'Take'",
    'Objective Take Ledgre "x"': "did you mean 'Ledger'",
    "Objective Loot 5 Optional": "a text in double quotes",
    'Objective Loot 0 "x"': "must be from 1",
    'Objective NoKills "x" Skill 6': "from 1 to 5",
    'Objective NoKills "x" Skill 4, 3': "from 4 to 5",
    f'Objective NoAlarm "{"x" * 121}"': "at most 120 bytes",
    'Hint 1, 2, 0 "x"': "a radius must be",
    "Start Nonesuch": "unknown class",
    "Thing 5 { Health 9 }": "to change Health",
    "Thing 5 { +DOUSABLE }": "to change DOUSABLE",
    "Thing 5 { Hearing_Rnage 9 }": "did you mean 'Hearing_Range'",
}


def findings(game, body, more="", level=None):
    run = game.run("-check", level=level or house(), decorate=mission(body, more))
    return run, re.findall(r":(\d+):\d+: (\w+): (.*)", run.output)


@pytest.mark.parametrize("faults, severity", [(WARNINGS, "warning"), (ERRORS, "error")])
def test_each_fault_is_found_on_its_line(game, faults, severity):
    run, found = findings(game, "\n".join(faults))
    assert run.code == (severity == "error")
    assert [(int(line), kind) for line, kind, _ in found] == [
        (FIRST_LINE + index, severity) for index in range(len(faults))], run.output
    for (_, _, text), words in zip(found, faults.values()):
        assert words in text


def test_a_route_must_have_its_things_and_a_way_back(game):
    run, _ = findings(game, f"Thing {CLERK} {{ Patrol 77 }}")
    assert "has no thing 77" in run.output
    level = house()
    level.alter(rect(800, 800, 1024, 1024), floor=-128)
    run, _ = findings(game, f"Thing {CLERK} {{ Patrol {EAST}, {NORTH} }}", level=level)
    assert "cannot walk" in run.output


def test_a_sound_mission_has_no_finding(game):
    level = house()
    point = level.thing(9024, 700, 700)[5:]
    run, _ = findings(game, f"""Objective Loot 300 "x" Skill 4
        Objective Take RedCard "x"
        Objective Bring Clerk, 0, 0, 64 "x" Start None Start Clip
        Thing {CLERK} {{ Patrol {point}, {NORTH} }}""",
                      "ACTOR Keeper : Clerk replaces Clerk { DropItem RedCard }", level)
    assert not re.search("warning|error", run.output), run.output


def test_a_ready_made_body_and_a_dormant_guard_have_no_finding(game):
    level = house()
    level.thing(15100, 700, 700)
    sleeper = level.thing(15101, 600, 700)[5:]
    run, _ = findings(game, f"""Objective Bring Invalid, 0, 0, 64 "x"
        Thing {sleeper} {{ Patrol {EAST}, 10 }}""",
                      "ACTOR Invalid 15100 { Health 0 +PORTABLE }\n"
                      "ACTOR Sleeper : Clerk 15101 { +DORMANT }", level)
    assert not re.search("warning|error", run.output), run.output


def test_other_findings(game):
    run = game.run("-check", decorate="""EXTEND ACTOR Column { Loot_Value 5 }
        Mission E1M1 { } Mission MAP01 { } Mission map01 { Objective Loot 1 "x" }""")
    for words in ["'Column', which is no pickup", "is named E1M1", "a later Mission",
                  "map01 has 0 in loot"]:
        assert words in run.output


def test_edition_1_has_no_missions(game):
    run = game.run("-check", decorate="Mission MAP01 { }", edition=1)
    assert run.code == 1 and "unknown keyword 'Mission'" in run.output


def test_the_manuals_example_checks_and_plays(game):
    page = (ROOT / "docs/missions.md").read_text()
    blocks = page.split("```")[1::2]
    setup = {"decorate": blocks[0], "files": [WADS / "stealth.pk3"], "warp": 1}
    assert "warning" not in game.run("-check", **setup).ok().output
    game(blocks[2], **setup).ok()
