"""Where does it seem to come from, and where does the monster go?"""

import pytest
from pytest import approx

from builder import rect
from rooms import CELL, EAR, actor, first, gap, hall, modes, post, sealed


def errors(event, x):
    """Across and along, for a noise due east."""
    return abs(event["guess"][1]), abs(event["guess"][0] - x)


def hear(game, script, body=EAR):
    return (
        game(
            "spawn g Guard 0 0 0\n" + script,
            level=hall(width=5000),
            decorate=post(body),
        )
        .ok()
        .of("heard", "g")
    )


@pytest.mark.parametrize(
    "distance, count, across, along",
    [
        (120, 1, 0, 0),
        (120, 3, 0, 0),
        (800, 1, 84, 200),
        (2000, 1, 209, 500),
        (2000, 6, 50, 119),
        (2000, 20, 24, 24),
        (4000, 1, 320, 720),
        (121, 9, 13, 24),
    ],
)
def test_the_table_of_errors(game, distance, count, across, along):
    last = hear(game, f"noise {distance} 0 100\nwait 5\n" * count)[-1]
    assert last["count"] == count and last["distance"] == distance
    assert errors(last, distance) == approx((across, along), abs=0.5)


@pytest.mark.parametrize(
    "body, count, expected",
    [
        ("Hearing_BearingError 10 Hearing_RangeError 10", 1, (173.6, 100)),
        ("Hearing_BearingErrorMax 50 Hearing_RangeErrorMax 60", 1, (50, 60)),
        ("Hearing_ErrorShrink 50", 2, (52.3, 125)),
        ("Hearing_ErrorFloor 150", 9, (104.5, 150)),
        ("Hearing_ExactRange 1000", 1, (0, 0)),
    ],
)
def test_each_property_of_the_error(game, body, count, expected):
    last = hear(game, "noise 1000 0 100\nwait 1\n" * count, f"{EAR} {body}")[-1]
    assert errors(last, 1000) == approx(expected, abs=0.2)


def test_the_guess_only_closes_in(game):
    guesses = [e["guess"] for e in hear(game, "noise 2000 0 100\nwait 5\n" * 12)]
    assert len({(x > 2000, y > 0) for x, y in guesses}) == 1
    misses = [abs(x - 2000) for x, _ in guesses]
    assert misses == sorted(misses, reverse=True)


def test_all_four_corners_of_the_box_occur(game):
    heard = hear(game, "noise 2000 0 100\nwait 3\n" * 40, f"{EAR} Hearing_Memory 1")
    assert len({(e["guess"][0] > 2000, e["guess"][1] > 0) for e in heard}) == 4


@pytest.mark.parametrize(
    "between, second, count",
    [(350, 2000, 2), (351, 2000, 1), (5, 2499, 2), (5, 2501, 1)],
)
def test_silence_and_moving_start_it_afresh(game, between, second, count):
    heard = hear(
        game, f"noise 2000 0 100\nwait {between}\n" f"noise {second} 0 100\nwait 1"
    )
    assert heard[1]["count"] == count


def test_there_is_no_error_just_after_a_sighting(game):
    run = game(
        f"""
        god
        spawn g Guard 0 0 0
        place player 800 0
        until g mode == fight 20
        place player {CELL}
        wait 20
        noise 800 0 100
        wait 40
        noise 800 0 100
        wait 1
        """,
        level=hall(),
        decorate=post(f"{EAR} +CHASE_STUPID"),
    ).ok()
    soon, late = run.of("heard", "g")
    assert soon["guess"] == [800, 0] and errors(late, 800)[1] > 100


def test_a_noise_never_displaces_a_sight(game):
    game(
        """
        god
        spawn g Guard 0 0 0
        place player 800 0
        until g mode == fight 20
        noise 0 300 100
        wait 2
        expect g mode == fight
        expect g belief.x == 800
        """,
        level=hall(),
        decorate=post(f"{EAR} +CHASE_STUPID"),
    ).ok()


def test_damage_from_behind_gives_a_guess_at_any_range(game):
    run = game(
        """
        spawn g Guard 0 0 180
        place player 800 0
        hurt g 1
        expect g mode == investigate
        """,
        level=hall(),
        decorate=post("Hearing_Range 0"),
    ).ok()
    assert errors(first(run, "heard", "g", via="damage"), 800) == approx(
        (84, 200), abs=0.5
    )


@pytest.mark.parametrize("seed", range(1, 7))
def test_it_stays_on_the_noises_side_of_a_wall(game, seed):
    level = hall(width=3000)
    level.solid(rect(1000, -1024, 1016, 900))
    run = game(
        f"""
        seed {seed}
        spawn g Guard 0 0 0
        noise 1100 0 100
        wait 1
        until g mode == idle 3000
        show g
        """,
        level=level,
        decorate=actor(EAR),
    ).ok()
    assert run.shown("g")["x"] > 1016


def test_it_walks_to_its_guess_and_goes_back_to_spawn(game):
    run = game(
        """
        spawn g Guard 0 0 0
        noise 800 0 100
        wait 1
        until g mode == idle 1000
        wait 10
        show g
        always g frame != POSSC 40
        """,
        level=hall(),
        decorate=actor(EAR),
    ).ok()
    assert gap(run.shown("g"), *first(run, "heard", "g")["guess"]) <= 24


def test_a_save_keeps_the_guess_and_its_shrinking(game):
    setup = {"level": hall(width=5000), "decorate": actor(EAR)}
    rest = "show g\nnoise 2000 0 100\nwait 1\nuntil g mode == idle 2000\nshow g"
    before = game(
        "spawn g Guard 0 0 0\nnoise 2000 0 100\nwait 60\nsave a.dsg\n" + rest, **setup
    ).ok()
    after = game("load a.dsg\n" + rest, **setup).ok()
    assert after.of("show")[0]["mode"] == "investigate"
    assert after.of("show") == before.of("show")
    assert after.of("heard") == before.of("heard")[1:]


def test_with_hearing_alone_it_hunts_for_ever_once_it_has_seen(game):
    game(
        f"""
        god
        spawn g Guard 0 0 0
        place player 500 0
        until g mode == fight 20
        place player {CELL}
        always g mode == fight 1000
        """,
        level=hall(),
        decorate=actor(EAR),
    ).ok()


@pytest.mark.parametrize("flag, thing", [("+AMBUSH", ""), ("", "ambush")])
def test_no_noise_moves_an_ambusher(game, flag, thing):
    run = game(
        f"""
        spawn g Guard 0 0 0 {thing}
        spawn mate Mate 64 0 0
        noise 200 0 100
        always g mode == idle 200
        expect g belief == null
        expect g x == 0
        """,
        level=hall(),
        decorate=actor(f"{EAR} Squad a {flag}") + actor(f"{EAR} Squad a", "Mate"),
    ).ok()
    assert run.of("heard", "mate") and not run.of("heard", "g")


@pytest.mark.parametrize("eyes", ["", "Vision_FOV 90"])
@pytest.mark.parametrize(
    "noise_at, delay, mode", [(300, 10, "fight"), (300, 120, "idle"), (600, 10, "idle")]
)
def test_an_ambusher_looks_all_round_after_a_shot(game, eyes, noise_at, delay, mode):
    game(
        f"""
        god
        spawn g Guard 0 0 180 ambush
        noise {noise_at} 0 100
        wait {delay}
        place player 300 0
        wait 25
        expect g mode == {mode}
        """,
        level=hall(),
        decorate=post(f"Hearing_Memory 100 {eyes}"),
    ).ok()


def test_ambush_ends_at_damage_and_resumes_at_home(game):
    level = sealed()
    level.sector(rect(-256, -256, 1024, 256))
    run = game(
        f"""
        spawn g Guard 0 0 180 ambush
        place player 400 0
        hurt g 1
        place player {CELL}
        noise 500 0 100
        until g mode == return 1000
        until g mode == idle 1000
        noise 100 0 100
        always g mode == idle 50
        """,
        level=level,
        decorate=actor(f"{EAR} +RETURN_HOME"),
    ).ok()
    assert [e["via"] for e in run.of("heard", "g")] == ["damage", "ear"]
    assert modes(run, "g") == ["investigate", "return", "idle"]


def closet_level():
    """A closet joined to the hall only by being the same sector."""
    level = sealed()
    level.sector(rect(-256, -512, 1792, 512), rect(-256, 1000, 256, 1256))
    level.teleporter(rect(-200, 1010, 200, 1060), to=(1500, 300))
    return level


@pytest.mark.parametrize("kind", ["ZombieMan", "Guard"])
def test_a_missed_punch_wakes_a_closet(game, kind):
    run = game(
        f"""
        god
        place player 0 0
        spawn g {kind} 0 1200 90
        weapon fist
        fire
        until g y < 512 400
        """,
        level=closet_level(),
        decorate=actor("Hearing_Range 0 Vision_Range 0 +CHASE_STUPID"),
    ).ok()
    assert not run.of("noise")


def test_out_of_the_closet_it_goes_to_the_last_noise(game):
    run = game(
        """
        god
        place player 0 0
        spawn g Guard 0 1200 90
        weapon pistol
        fire
        place player -200 -450
        until g mode == investigate 400
        show g
        until g mode == idle 1500
        """,
        level=closet_level(),
        decorate=actor("Hearing_RangeError 0 Hearing_BearingError 0 Vision_Range 0"),
    ).ok()
    assert run.shown("g")["belief"] == [0, 0]


@pytest.mark.parametrize("weapon", ["plasmarifle", "rocketlauncher"])
def test_a_missiles_wound_points_to_its_launch_and_not_its_impact(game, weapon):
    def belief(hiding):
        run = game(
            f"""
            spawn g Guard 0 0 180
            place player 1000 0 180
            weapon {weapon}
            fire
            place player {hiding}
            wait 70
            show g
            """,
            level=hall(),
            decorate=post("Hearing_Range 512 Vision_Range 0 Health 9000 Mass 9000"),
        ).ok()
        return run.shown("g")["belief"]

    north, south = belief("1000 900"), belief("1000 -900")
    assert north == south and north[0] > 700


@pytest.mark.parametrize("ambush, arrives", [("", True), ("ambush", False)])
def test_a_sleeper_on_the_destination_makes_way_for_a_closet(game, ambush, arrives):
    run = game(
        f"""
        god
        place player 0 0
        spawn sleeper Guard 1500 300 0 {ambush}
        spawn g Guard 0 1200 90
        weapon fist
        fire
        wait 1500
        expect sleeper mode == idle
        show g
        """,
        level=closet_level(),
        decorate=actor("Hearing_Range 0 Vision_Range 0"),
    ).ok()
    assert (run.shown("g")["y"] < 512) == arrives
