"""What a cause claims is borne out by the rest of the trace."""

import collections
import re

import pytest
from builder import rect
from harness.worlds import romp, yard
from rooms import EAR, actor, first, hall

ALL_SENSES = """
EXTEND MONSTERS {
    Hearing_Range 1200 Squad "all" Squad_Range 300 Vision_Threshold 30 Vision_Delay 12
    Vision_FOV 140 +CHASE_SEARCH Persistence 25 +RETURN_HOME +PATROL +NOTICE_CORPSES
}
"""


class History:
    """The trace so far, as the monster of one event knows it."""

    def __init__(self):
        self.sees = collections.defaultdict(bool)
        self.mode = collections.defaultdict(lambda: "idle")
        self.last = {}  # by who and kind of event

    def add(self, event):
        who, kind = event.get("who"), event["event"]
        self.last[who, kind] = self.last[None, kind] = event
        if kind in ("seen", "lost"):
            self.sees[who] = kind == "seen"
        elif kind == "mode":
            self.mode[who] = event["mode"]

    def just(self, event, kind, via=None):
        other = self.last.get((event["who"], kind))
        return bool(other and other["tic"] == event["tic"]
                    and (not via or other["via"] in via))


def adds_up(text):
    straight, muffling, total, reach = re.search(
        r": (\d+) straight(?: \+ (\d+)[a-z, ]* = (\d+))?, range (\d+)", text).groups()
    return int(straight) + int(muffling or 0) == int(total or straight) <= int(reach)


def enough(text):
    visible, needed = re.search(r"= (\d+)% visible, needs (\d+)%", text).groups()
    return int(visible) >= int(needed)


def after(*modes):
    return lambda e, h: h.mode[e["who"]] in modes


SEEKING = ("investigate", "pursue", "search")

# A cause's opening words, and what must then be so.
CLAIMS = {
    "heard ": lambda e, h: h.just(e, "heard", ("ear", "shout")) and adds_up(e["cause"]),
    "its squad heard": lambda e, h: h.just(e, "heard") and adds_up(e["cause"]),
    "its squad saw": lambda e, h: (
        h.just(e, "heard", ("squad",)) and (None, "seen") in h.last),
    "saw the enemy:": lambda e, h: h.sees[e["who"]] and enough(e["cause"]),
    "turned to the enemy that it had in sight": lambda e, h: h.sees[e["who"]],
    "glimpsed": lambda e, h: e["mode"] != "fight" and enough(e["cause"]),
    "found the enemy within reach": lambda e, h: (
        h.sees[e["who"]] and int(e["cause"].split()[-2]) < 128),
    "was touched": lambda e, h: e["mode"] == "suspicious" or h.sees[e["who"]],
    "was hurt by an unseen": lambda e, h: h.just(e, "heard", ("damage",)),
    "saw a body": lambda e, h: (
        h.just(e, "body") and h.mode[h.last[e["who"], "body"]["source"]] == "dead"),
    "lost sight": lambda e, h: h.mode[e["who"]] == "fight" and not h.sees[e["who"]],
    "could no longer make out": lambda e, h: (
        h.just(e, "lost") and not enough(e["cause"])),
    "turned on another": lambda e, h: e["mode"] == "fight",
    "took a target": lambda e, h: e["mode"] in ("fight", "investigate"),
    "its fight is over": after("fight"),
    "reached the place": after("investigate", "pursue"),
    "could get no nearer": after(*SEEKING, "return"),
    "had walked for too long": lambda e, h: (
        e["tic"] - h.last[e["who"], "mode"]["tic"] >= 90 * 35),
    "found nothing": after(*SEEKING),
    "noticed nothing more": after("suspicious"),
    "is back at its post": after("return"),
    "steps ": after("idle"),
    "has a patrol route": lambda e, h: e["mode"] == "patrol",
    "died": lambda e, h: e["mode"] == "dead",
}


def claims_checked(run):
    history, checked = History(), set()
    for event in run.events:
        if event["event"] == "mode":
            words, = [words for words in CLAIMS if event["cause"].startswith(words)]
            assert CLAIMS[words](event, history), event
            checked.add(words)
        history.add(event)
    return checked


def test_every_cause_of_long_mixed_play_is_true(game):
    checked = set()
    for seed in (1, 2, 3):
        level = yard()
        level.alter(rect(600, 400, 1000, 700), light=96)
        names = ["ChaingunGuy", "DoomImp", "Demon", "ShotgunGuy"] * 2
        for index, name in enumerate(names):
            level.thing(name, 660 + 75 * index, 100 + 230 * (index % 4), 90 * index)
        script = f"seed {seed}\ngod\n"
        stops = ["700 950", "2400 60", "620 560", "2400 60", "60 60"]
        for stop, place in enumerate(stops):
            script += f"place player {place}\n" + romp(10 * seed + stop, 400)
            script += "place player 2520 470\nwait 900\n" * (stop % 2)
        checked |= claims_checked(game(script, level=level, decorate=ALL_SENSES).ok())
    assert len(checked) >= 15, sorted(checked)


def test_after_an_infight_it_claims_no_sight_behind_it(game):
    decorate = (actor("Health 5000 Vision_FOV 90 Speed 0 +CHASE_SEARCH")
                + actor("Health 5000 Speed 0", "Rival", "ChaingunGuy"))
    script = "god\nplace player 0 0\nspawn g Guard 300 0 180\nspawn r Rival 500 0 180\n"
    checked = set()
    for wait in range(300, 303):
        run = game(f"{script}wait {wait}\nhurt r 5000\nwait 20",
                   level=hall(), decorate=decorate).ok()
        checked |= claims_checked(run)
    assert "turned to the enemy that it had in sight" in checked


def test_one_that_stops_short_has_not_reached_the_place(game):
    level = hall()
    level.sector(rect(600, -400, 1400, 400), floor=96, ceiling=256)
    run = game("spawn g Guard 0 0 0\nnoise 1000 0 100\nuntil g mode == search 900",
               level=level,
               decorate=actor(f"{EAR} Hearing_ExactRange 2000 +CHASE_SEARCH")).ok()
    assert first(run, "mode", "g", mode="search")["cause"] == "could get no nearer"


@pytest.mark.parametrize("weapon, why", [
    ("Pistol", "heard a shot, by Doom's own rule"),
    ("Fist", "was alerted, by Doom's own rule"),
])
def test_only_a_shot_is_called_one(game, weapon, why):
    run = game("place player 0 0 180\nspawn g Guard 900 0 0\n"
               f"weapon {weapon}\nfire\nwait 2",
               level=hall(), decorate=actor("+CHASE_SEARCH")).ok()
    assert first(run, "mode", "g")["cause"] == why


def test_one_that_is_taken_off_its_route_does_not_claim_one(game):
    level = hall()
    level.thing(9024, 0, 0, 0)
    run = game("spawn g Guard 0 0 0\nwait 1\nshow g\nplace g 900 0\nshow g",
               level=level, decorate=actor("+PATROL")).ok()
    before, now = [show["why"] for show in run.of("show", "g")]
    assert before == "has a patrol route" and not now
