"""What the player is shown of a mission."""

import pytest

from counting_house import CLERK, LEAVE, house, mission
from harness.screen import shoot
from missions.front.picture import png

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
        "closed": ["here."],
        "refused": ["You cannot leave yet", "Steal the ledger"],
        "met": ["Objective met: Steal the ledger", "Loot: 100"],
        "recalled": ["Steal the ledger (done)", "(100/200)", "The cafe"],
        "map": ["Objectives", "Kill nobody"],
        "tally": ["Knockouts", "Kills", "Alarms", "Loot", "100/300", "ghost"],
    }.items():
        assert [line for line in lines if not seen[name].says(line)] == [], name
    assert not seen["start"].says("here.") and not seen["closed"].says("The cafe")
    assert not seen["refused"].says("Take gold") and not seen["met"].says("The cafe")


def test_he_is_told_plainly_and_lastingly_that_he_has_lost(game):
    seen = screens(game, f"""walk 128 300\nhurt thing{CLERK} 20\nwait 2
        screenshot failed.png\nwait 600\nscreenshot later.png
        save lost.dsg\nload lost.dsg\nwait 2\nscreenshot loaded.png
        {LEAVE}screenshot exit.png""")
    assert seen["failed"].says("Objective failed: Kill nobody")
    for screen in seen.values():
        assert all(map(screen.says, ("Kill nobody", "cannot be won", "load a game")))


def test_the_longest_briefing_is_read_in_pages(game):
    body = "".join(f'Briefing "{"word " * 76}part {n}."\n' for n in range(8))
    body += "".join(f'Objective Loot 9 "goal {n}."\n' for n in range(32))
    script = "".join(f"wait 1\nscreenshot p{n}.png\npress objectives\n"
                     for n in range(13))
    pages = list(screens(game, script, body, settings=SHAPES["4:3"]).values())
    assert all(pages[n].says(f"{n}.") and pages[n].says("for more") for n in range(8))
    assert any(page.says("goal 31.") for page in pages)


def test_a_hint_waits_for_its_objective_and_its_skill(game):
    body = """Objective Take Ledger "Steal it"
        Hint 512, 256, 64 "Go back" Until 1  Hint 512, 256, 64 "Now leave" After 1
        Hint 512, 256, 64 "Easy does it" Skill 1, 2
        Hint 256, 700, 64 "Too late" Until 1"""
    visit = "place player {}\nwait 20\nscreenshot {}.png\nwait 200\n".format
    seen = screens(game, visit("512 256", "before") + "place player 200 128 0\n"
                   "walk 256 128\n" + visit("256 700", "late")
                   + visit("512 256", "after"), body)
    texts = "Go back", "Now leave", "Easy does it", "Too late"
    assert [[text for text in texts if screen.says(text)]
            for screen in seen.values()] == [["Go back"], [], ["Now leave"]]


def pictured(game, script, picture, **setup):
    level = house()
    level.lump("PLAN", picture)
    return shoot(game, script, level=level, decorate=mission(BODY + "Picture PLAN"),
                 **setup)[1]


def is_green(red, green, blue):
    return green > 200 and red < 150


@pytest.mark.parametrize("shape", SHAPES)
def test_a_picture_makes_a_page_that_goes_at_a_step_or_a_wound(game, shape):
    seen = pictured(game, """wait 1500\nscreenshot start.png\nhold 8 back\nwait 30
        screenshot gone.png\npress objectives\nscreenshot recalled.png
        hurt player 1\nwait 30\nscreenshot hurt.png""",
                    png([["77ff6f"] * 600] * 500), settings=SHAPES[shape])
    for name in ("start", "recalled"):
        page = seen[name]
        assert page.says("Steal the ledger") and page.says("The cafe")
        assert page.count(is_green) > page.width * page.height / 5
    assert not seen["gone"].says("The cafe") and not seen["hurt"].says("The cafe")


@pytest.mark.parametrize("picture", [b"", b"no picture at all", b"\x89PNG\r\n\x1a\n??",
                                     b"\x01\0\xff\x7f\0\0\0\0\xff\xff\xff\x7f"])
def test_a_bad_picture_leaves_the_briefing(game, picture):
    assert pictured(game, "screenshot s.png", picture)["s"].says("Steal the ledger")


@pytest.mark.parametrize("place, in_gold", [("MAP01", True), ("MAP02", False)])
def test_only_a_missions_ending_is_in_gold(game, place, in_gold):
    level = house()
    level.lump("UMAPINFO", 'map MAP01 { intertext = "Away" interbackdrop = "CEIL5_1" }')
    _, seen = shoot(game, LEAVE + "wait 300\npress use\nwait 5\npress use\nwait 200\n"
                    "screenshot end.png", level=level,
                    decorate=mission("").replace("MAP01", place))
    gold = seen["end"].count(lambda red, green, blue: red > 200 and green > 150)
    assert bool(gold) == in_gold
