"""What the player is shown of a mission."""

import pytest

from counting_house import CLERK, LEAVE, house, mission
from harness.screen import shoot

BODY = """Briefing "The caf\u00e9 \u2014 100%s shut."
    Objective Take Ledger "Steal the ledger" Objective Loot 200 "Take gold" Optional
    Objective NoKills "Kill nobody" Hint 128, 128, 64 "Press {crouch} here."
"""
SHAPES = {"4:3": {"height": 200, "widescreen": 0},
          "16:9": {"height": 400, "width": 854, "widescreen": 3}}


def screens(game, script, body=BODY, **setup):
    return shoot(game, script, level=house(), decorate=mission(body), **setup)[1]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_mission_from_start_to_tally(game, shape):
    seen = screens(game, f"""wait 2\nscreenshot start.png\npress objectives
        wait 2\nscreenshot closed.png\n{LEAVE}screenshot refused.png
        wait 200\nwalk 384 128\nscreenshot met.png\nwait 200
        press objectives\nscreenshot recalled.png\npress objectives
        automap on\nscreenshot map.png\nautomap off
        {LEAVE}wait 300\nscreenshot tally.png""", settings=SHAPES[shape])
    for name, lines in {
        "start": ["The cafe -- 100%s shut.", "Steal the ledger", "Optional: Take gold"],
        "closed": ["Press"],
        "refused": ["You cannot leave yet", "Steal the ledger"],
        "met": ["Objective met: Steal the ledger", "Loot: 100"],
        "recalled": ["Steal the ledger (done)", "(100/200)", "The cafe"],
        "map": ["Objectives", "Kill nobody"],
        "tally": ["Knockouts", "Kills", "Alarms", "Loot", "100/300", "ghost"],
    }.items():
        assert [line for line in lines if not seen[name].says(line)] == [], name
    assert not seen["start"].says("Press") and not seen["closed"].says("The cafe")
    assert not seen["refused"].says("Take gold") and not seen["met"].says("The cafe")


def test_he_is_told_plainly_that_he_has_lost(game):
    seen = screens(game, f"""walk 128 300\nhurt thing{CLERK} 20\nwait 2
        screenshot failed.png\nwait 600\nscreenshot later.png
        {LEAVE}screenshot exit.png""")
    assert seen["failed"].says("Objective failed: Kill nobody")
    assert seen["exit"].says("Kill nobody (failed)")
    assert [screen.says("cannot be won") for screen in seen.values()] == [
        True, False, True]


def test_the_longest_briefing_is_read_in_pages(game):
    body = "".join(f'Briefing "{"word " * 76}part {n}."\n' for n in range(8))
    body += "".join(f'Objective Loot 9 "goal {n}."\n' for n in range(32))
    script = "".join(f"wait 1\nscreenshot p{n}.png\npress objectives\n"
                     for n in range(13))
    pages = list(screens(game, script, body, settings=SHAPES["4:3"]).values())
    assert all(pages[n].says(f"{n}.") and pages[n].says("shows more") for n in range(8))
    assert any(page.says("goal 31.") for page in pages)
