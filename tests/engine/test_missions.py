"""The three missions that teach. test_campaign.py has what holds for all five."""

import re

import pytest

from harness.campaign import FILES, FOLDER, SCENARIOS, STARTS

NAMES = ["night-freight", "directors-house", "dead-air"]
QUIET = [s for s in SCENARIOS if s.mission <= 3 and s.kind == "unseen"]
MARKSMAN, WARDEN, OPERATOR = "thing6", "thing7", "thing9"


@pytest.fixture
def play(game):
    def run(mission, script, skill=3, **setup):
        return game(script, files=FILES, warp=mission, args=["-skill", skill],
                    **setup).ok()
    return run


@pytest.mark.parametrize("start", [STARTS[1], STARTS[4]], ids=str)
@pytest.mark.parametrize("route", QUIET, ids=lambda route: route.name)
def test_patience_works_at_another_start_too(game, route, start):
    outcome = route.play(game, start)
    assert outcome.unseen, outcome


def test_the_missions_follow_one_another(play):
    script = "next\n".join((FOLDER / f"{n}-unseen.scn").read_text() for n in NAMES)
    script = re.sub(r"^edition .*", "", script, flags=re.M)
    play(1, script + "expect map name == MAP03\n")


def test_their_definitions_load_without_a_finding(game):
    run = game.run("-check", files=FILES).ok()
    assert not re.search("warning|error", run.output)


@pytest.mark.parametrize("mission", [1, 2, 3])
def test_the_start_is_safe_and_patrols_keep_walking(play, mission):
    run = play(mission, "wait 7000\n" + "show all\nwait 110\n" * 4, skill=4)
    assert {event["mode"] for event in run.of("mode")} == {"patrol"}
    for walker in run.of("mode"):
        assert len({(e["x"], e["y"]) for e in run.of("show", walker["who"])}) > 1


@pytest.mark.parametrize("mission", [1, 2, 3])
def test_each_difficulty_adds_guards_and_objectives(play, mission):
    runs = [play(mission, "show all\nshow map", skill) for skill in (2, 3, 4)]
    few, more, most = (len(run.of("show")) for run in runs)
    assert few < more < most
    assert runs[0].of("map")[0]["objectives"] < runs[2].of("map")[0]["objectives"]


# Each is a mission, a script, the gap's two fillings, and what only the second of
# those brings about.
SEEN = "expect map spotted {}"
LESSONS = {
    "crouching": (
        1, "place player 544 500\n{}\nwalk 544 404\nwalk 680 404\nwait 70",
        "crouch on", "", SEEN),
    "a blow that is seen": (
        1, """select Blackjack
              until thing3 y < 340 1000
              {}
              place player 1500 320 0
              fire
              place player 1376 130
              wait 10""",
        "until thing3 y > 420 500", "", "expect thing3 alert {}"),
    "carrying a body": (
        1, """select Blackjack
              place player 1500 320 0
              fire
              wait 20
              {}
              walk 1376 270
              walk 1376 130
              use
              wait 500""",
        "use", "", "expect map bodies {}"),
    "water": (
        1, """until thing3 y < 700 500
              place player 1690 1060
              select TwinCrossbow
              face 1628 1200
              {}
              walk 1680 1190
              wait 25
              walk 1664 1584""",
        "fire", "", SEEN),
    "a bottle": (
        2, """place player 930 200
              select ThrowingBottle
              until thing7 y > 900 1200
              face 1536 150
              {}
              wait 130
              walk 1120 280
              walk 1110 480
              wait 20""",
        "fire", "", SEEN),
    "a door that is seen": (
        2, """place player 416 2520 270
              until thing10 x < 1050 1000
              {}
              use
              place player 416 2700
              wait 500""",
        "until thing10 x > 1050 1000", "", "expect thing10 alert {}"),
    "missing loot": (
        2, "notarget\nplace player 1152 1780\n{}\nplace player 512 -288\nwait 700",
        "", "walk 1152 1800\nhold 9 forward", "expect thing9 alert {}"),
    "the dog": (
        2, """place player 2100 1700
              until thing6 y > 1800 500
              {}
              walk 2130 1900
              wait 350""",
        "crouch on", "", "expect thing6 alert {}"),
    "a noise bolt": (
        2, """place player 2130 1930
              crouch on
              select TwinCrossbow
              until thing14 y < 850 1000
              face 2440 1846
              {}
              wait 110
              crouch off
              walk 2196 1930
              walk 2196 2440
              walk 2320 2500
              wait 30""",
        "altfire", "", SEEN),
    "shooting a lamp": (
        3, """place player 560 -860
              select Pistol
              face 520 -604
              {}
              walk 624 -680
              walk 624 -600
              walk 480 -480""",
        "fire", "", SEEN),
    "the siren panel": (
        3, """god
              place player 1172 2716 0
              {}
              hurt thing10 100
              hurt thing20 100
              walk 1180 2770
              walk 1216 2860
              until thing9 mode != patrol 700
              wait 350""",
        "use", "", "expect thing4 alert {}"),
}


@pytest.mark.parametrize("lesson", LESSONS)
def test_what_is_taught_matters(play, lesson):
    mission, script, careful, careless, check = LESSONS[lesson]
    for filling, result in ((careful, "== 0"), (careless, "> 0")):
        play(mission, f"{script.format(filling)}\n{check.format(result)}")


def test_a_torch_takes_only_its_own_light_and_is_lit_again(play):
    play(1, """
        place player 1690 1060
        select TwinCrossbow
        face 1628 1200
        fire
        notarget
        wait 10
        place player 1680 1200
        expect player light <= 144
        place player 2800 1184
        expect player light == 224
        place player 1680 1260
        until player light >= 208 500
    """)


def test_only_the_generator_keeps_the_lamps_crash_from_the_sentry(play):
    script = "place player 560 -860\nselect Pistol\nface 520 -604\nfire\nwait 35"
    assert not play(3, script).of("heard")
    assert play(3, script, decorate="EXTEND ACTOR Generator { Noise_Mask 0, 1 }").of(
        "heard", "thing21")


def test_the_breaker_leaves_moonlight_where_the_floodlights_shone(play):
    def visit(check):
        return "".join(f"place player {spot}\nexpect player light {check}\n"
                       for spot in ("912 1024", "1000 1500", "1520 1072", "1100 624",
                                    "1216 2400"))

    play(3, visit(">= 192") + "place player 232 1280 180\nuse\n" + visit("== 144"))


def test_the_marksman_holds_his_fire_and_his_post(play):
    run = play(3, f"""
        god
        place player 1520 1072
        until {MARKSMAN} mode == fight 70
        wait 350
        expect {MARKSMAN} x == 944
    """)
    seen, shots = run.of("seen", MARKSMAN), run.of("shot", MARKSMAN)
    assert shots and shots[0]["tic"] - seen[0]["tic"] >= 52


@pytest.mark.parametrize("harm, mode", [(0, "investigate"), (100, "patrol")])
def test_a_warden_sounds_the_alarm_unless_he_is_silenced(play, harm, mode):
    play(3, f"""
        god
        place player 1290 1944
        until {WARDEN} mode == fight 70
        wait 30
        {f"hurt {WARDEN} {harm}" if harm else ""}
        wait 70
        expect {OPERATOR} mode == {mode}
    """)
