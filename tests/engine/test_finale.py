"""What the last mission's sluice wheel changes. test_campaign.py plays it through."""

import pytest

from harness.campaign import FILES
from missions.finale.guards import ROSTER

GUARDS = {name: f"thing{number}" for number, name in enumerate(ROSTER, 1)}

# Where to stand and face, and what holds of the player once he has walked through.
WAYS_IN = {"spillway": ("-2272 1290 90", "y > 1400"),
           "gate": ("1408 1340 90", "y > 1420")}
WAYS_OUT = {"prison door": ("2336 5400 270", "y < 5320"),
            "yard gate": ("1100 4224 0", "x > 1200"),
            "postern": ("2368 3990 90", "y > 4080"),
            "pontoon": ("0 3392 270", "y < 3300"),
            "water gate": ("0 1260 90", "y > 1400")}


def try_ways(ways, open_ones):
    for name, (place, through) in ways.items():
        if name not in open_ones:
            through = through.translate(str.maketrans("<>", "><"))
        yield f"place player {place}\nhold 35 forward\nexpect player {through}\n"


@pytest.fixture
def play(game):
    return lambda script: game(script, files=FILES, warp=5, args=["-skill", 3]).ok()


def test_the_wheel_shuts_the_ways_in_and_opens_the_ways_out(play):
    ways = WAYS_IN | WAYS_OUT
    turn = "place player 0 6252 90\nuse\nwait 280\n"
    play("".join(["notarget\n", *try_ways(ways, WAYS_IN),
                  turn, *try_ways(ways, WAYS_OUT)]))


def test_the_wheel_stops_the_engines_and_turns_out_the_reserve(play):
    play(f"""
        notarget
        noise 224 4600 25
        always {GUARDS["oiler"]} mode != investigate 35
        expect {GUARDS["upper race"]} active == false
        place player 0 6252 90
        use
        until {GUARDS["upper race"]} z == -128 2100
        until {GUARDS["oiler"]} x < 200 840
        until {GUARDS["oiler"]} x > 200 840
        noise 224 4600 25
        until {GUARDS["oiler"]} mode == investigate 5
    """)


def test_the_garrison_keeps_time(play):
    run = play("wait 840\nshow all\nwait 3360\nshow all\n")
    assert {event["mode"] for event in run.of("mode")} == {"patrol"}
    for event in run.of("mode"):
        first, later = run.of("show", event["who"])
        assert abs(later["x"] - first["x"]) + abs(later["y"] - first["y"]) <= 8


def test_shutters_of_two_heights_rise_again_and_do_not_crush_the_engineer(play):
    play("""
        god
        spawn engineer Prisoner 0 5728 0
        place player -1300 470
        until map alarms == 1 900
        place player 700 40
        wait 1400
        place player 0 5680 90
        use
        expect player carrying == engineer
        hold 35 forward
        expect player y > 5760
    """)
