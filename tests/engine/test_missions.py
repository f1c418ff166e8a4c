"""The three missions, played in the real game."""

import re

import pytest

from harness import ROOT, WADS
from harness.worlds import seeded

FOLDER = ROOT / "wads" / "missions" / "scenarios"
FILES = [WADS / "stealth.pk3", WADS / "missions.pk3"]
NAMES = ["night-freight", "directors-house", "dead-air"]
QUIET = sorted(p.stem for name in NAMES for p in FOLDER.glob(f"{name}*.scn")
               if not p.stem.endswith(("-alarm", "-loud", "-spotted")))
MARKSMAN, WARDEN, OPERATOR = "thing6", "thing7", "thing9"

# A later start finds every patrol somewhere else.
starts = pytest.mark.parametrize("seed, delay", [(1, 0), (2, 150), (3, 600)])


def play(game, name, seed, delay):
    text = (FOLDER / f"{name}.scn").read_text()
    assert not re.search(r"^\s*(place|god|spawn|weapon|hurt|noise)\b", text, re.M)
    warp = re.search(r"^# options: -warp (\d)", text, re.M)[1]
    return game(seeded(text, seed, delay),
                files=FILES, warp=warp, args=["-skill", 3]).ok()


@starts
@pytest.mark.parametrize("name", QUIET)
def test_the_exit_can_be_reached_unseen(game, name, seed, delay):
    assert play(game, name, seed, delay).of("seen") == []


@starts
@pytest.mark.parametrize("name", NAMES)
def test_running_and_shooting_raises_the_alarm(game, name, seed, delay):
    run = play(game, f"{name}-alarm", seed, delay)
    assert run.of("noise", kind="run") and run.of("noise", kind="pistol")
    assert run.of("noise", kind="shout") or run.of("heard", source=WARDEN)
    assert len({event["who"] for event in run.of("mode")
                if event["mode"] in ("fight", "investigate")}) >= 2


def test_the_missions_follow_one_another(game):
    script = "next\n".join((FOLDER / f"{n}-unseen.scn").read_text() for n in NAMES)
    script = re.sub(r"^edition .*", "", script, flags=re.M)
    game(script + "expect map name == MAP03\n", files=FILES, warp=1,
         args=["-skill", 3]).ok()


def test_their_definitions_load_without_a_finding(game):
    run = game.run("-check", files=FILES).ok()
    assert not re.search("warning|error", run.output)


@pytest.mark.parametrize("warp", [1, 2, 3])
def test_the_start_is_safe_and_patrols_keep_walking(game, warp):
    run = game("wait 7000\n" + "show all\nwait 100\n" * 3, files=FILES, warp=warp).ok()
    assert {event["mode"] for event in run.of("mode")} == {"patrol"}
    for walker in run.of("mode"):
        assert len({(e["x"], e["y"]) for e in run.of("show", walker["who"])}) > 1


def test_the_breaker_leaves_moonlight_where_the_floodlights_shone(game):
    def visit(check):
        return "".join(f"place player {spot}\nexpect player light {check}\n"
                       for spot in ("912 1024", "1000 1500", "1520 1072", "1100 624",
                                    "1216 2400"))

    game(visit(">= 192") + "place player 232 1280 180\nuse\n" + visit("== 144"),
         files=FILES, warp=3).ok()


def test_the_marksman_holds_his_fire_and_his_post(game):
    run = game(f"""
        god
        place player 1520 1072
        until {MARKSMAN} mode == fight 70
        wait 350
        expect {MARKSMAN} x == 944
    """, files=FILES, warp=3).ok()
    seen, shots = run.of("seen", MARKSMAN), run.of("shot", MARKSMAN)
    assert shots and shots[0]["tic"] - seen[0]["tic"] >= 52


@pytest.mark.parametrize("harm, mode", [(0, "investigate"), (100, "idle")])
def test_a_warden_sounds_the_alarm_unless_he_is_silenced(game, harm, mode):
    game(f"""
        god
        place player 1290 1944
        until {WARDEN} mode == fight 70
        wait 30
        {f"hurt {WARDEN} {harm}" if harm else ""}
        wait 70
        expect {OPERATOR} mode == {mode}
    """, files=FILES, warp=3).ok()
