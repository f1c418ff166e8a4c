"""Losing the player, searching, giving up, patrols, bodies and surprise."""

import math

import pytest
from pytest import approx

from builder import rect
from rooms import CELL, actor, first, gap, hall, modes, places, post, sealed, track

EXACT = "Hearing_Range 4000 Hearing_Falloff 0 Hearing_ExactRange 4000"

VANISH = f"""
    god
    spawn g Guard 0 0 0
    place player 700 0
    until g mode == fight 20
    place player {CELL}
    until g mode == pursue 20
    """


def search(game, body, tics=600, level=None, seed=1, noise="700 0"):
    """The run, and where it walked while searching."""
    run = game(
        f"seed {seed}\nspawn g Guard 0 0 0\nnoise {noise} 100\n"
        "until g mode == search 1500\n" + track("g", tics),
        level=level or hall(),
        decorate=actor(f"{EXACT} {body}"),
    ).ok()
    return run, [(e["x"], e["y"]) for e in run.of("show", "g", mode="search")]


@pytest.mark.parametrize("kind", ["ZombieMan", "Cacodemon", "Fatso", "LostSoul"])
def test_stupid_goes_to_the_last_place_and_stops(game, kind):
    run = game(
        VANISH + "until g mode == idle 1500\nshow g\nalways g mode == idle 100",
        level=hall(),
        decorate=actor("+CHASE_STUPID", parent=kind),
    ).ok()
    assert modes(run, "g") == ["fight", "pursue", "idle"]
    assert gap(run.shown("g"), 700, 0) <= 64 and run.shown("g")["belief"] is None


@pytest.mark.parametrize("style", ["CHASE_RANDOM", "CHASE_SEARCH"])
@pytest.mark.parametrize("steps", [10, 100])
def test_persistence_counts_steps_after_arrival(game, style, steps):
    run, _ = search(game, f"+{style} Persistence {steps}")
    began, ended = run.of("mode", "g")[1:]
    assert (ended["mode"], ended["tic"] - began["tic"]) == ("idle", 4 * steps)


def test_random_with_no_turn_walks_straight_on(game):
    _, walk = search(game, "+CHASE_RANDOM Look_Change 0")
    assert walk[-1] == approx((walk[0][0] + 8 * (len(walk) - 1), walk[0][1]), abs=8)


def test_small_turns_add_up(game):
    walks = [search(game, "+CHASE_RANDOM Look_Change 8", seed=s)[1] for s in range(4)]
    assert max(abs(walk[-1][1]) for walk in walks) > 64


@pytest.mark.parametrize("radius", [128, 400, 900])
def test_a_search_fills_its_radius_and_no_more(game, radius):
    _, walk = search(
        game, f"+CHASE_SEARCH Search_Radius {radius} Persistence 700", 2800
    )
    farthest = max(math.dist(place, (700, 0)) for place in walk)
    assert radius * 0.6 <= farthest <= radius + 40


@pytest.mark.parametrize("pace", [50, 150])
def test_search_speed(game, pace):
    run = game(
        "spawn g Guard 0 0 0\nnoise 1500 0 100\nwait 20\n" + track("g", 200, 100),
        level=hall(),
        decorate=actor(f"{EXACT} Search_Speed {pace}"),
    ).ok()
    (before, _), (after, _) = places(run, "g")
    assert after - before == approx(2 * pace, abs=4)


def room_with_dead_end(light, alcove, width=128):
    """The noise is at (700, 0), and a hall runs north from y = 128."""
    level = sealed(light=255)
    level.sector(rect(-128, -256, 960, 128))
    level.sector(rect(640, 128, 640 + width, 448), light=light)
    if alcove:
        level.sector(rect(560, 370, 640, 440), light=light)
    return level


@pytest.mark.parametrize(
    "flag, light, alcove, enters",
    [
        ("+EMPTY_AVOID", 255, False, False),
        ("+WALL_AVOID", 255, False, False),
        ("+EMPTY_AVOID", 64, False, True),
        ("+EMPTY_AVOID", 255, True, True),
        ("+EMPTY_AVOID +REMEMBER", 255, False, False),
        ("+EMPTY_AVOID +REMEMBER", 255, True, True),
        ("+REMEMBER", 255, False, True),
    ],
)
@pytest.mark.parametrize("seed, width", [(1, 128), (2, 64), (3, 192)])
def test_empty_avoid_skips_only_a_bright_dead_end(
    game, flag, light, alcove, enters, seed, width
):
    steps = 150 if alcove else 700
    _, walk = search(
        game,
        f"+CHASE_SEARCH Vision_Threshold 40 Search_Radius 512 {flag}"
        f" Persistence {steps}",
        4 * steps,
        room_with_dead_end(light, alcove, width),
        seed,
    )
    deepest = max(y for _, y in walk)
    assert deepest > 250 if enters else deepest < 150


def squares(walk):
    return {(x // 64, y // 64) for x, y in walk}


def test_remember_covers_more_ground(game, record_property):
    def covered(flag):
        return sum(
            len(
                squares(
                    search(
                        game, f"+CHASE_SEARCH Persistence 300 {flag}", 1200, seed=seed
                    )[1]
                )
            )
            for seed in range(6)
        )

    plain, remembering = covered(""), covered("+REMEMBER")
    record_property("squares", (plain / 6, remembering / 6))
    assert remembering > 1.15 * plain


def test_a_remembering_squad_spreads_out(game):
    def covered(squad, seed):
        run = game(
            f"seed {seed}\n"
            + "".join(f"spawn g{i} Guard 400 {i * 64 - 64} 0\n" for i in range(3))
            + "noise 700 0 100\nwait 1\n"
            + track("all", 900, 8),
            level=hall(),
            decorate=actor(f"{EXACT} +CHASE_SEARCH +REMEMBER Persistence 150 {squad}"),
        )
        return len(squares((e["x"], e["y"]) for e in run.of("show", mode="search")))

    assert sum(covered("Squad a", seed) for seed in range(6)) > 1.08 * sum(
        covered("", seed) for seed in range(6)
    )


def test_return_home_restores_post_and_facing(game):
    run = game(
        VANISH.replace("0 0 0", "0 0 45")
        + """
        until g mode == return 1500
        until g mode == idle 1500
        wait 30
        show g
        """,
        level=hall(),
        decorate=actor("+RETURN_HOME"),
    ).ok()
    assert gap(run.shown("g"), 0, 0) <= 16 and run.shown("g")["angle"] == 45


def patrol(game, points, script, body=""):
    level = hall()
    for x, y, angle, *pause in points:
        level.thing(9024, x, y, angle, ambush=bool(pause))
    return game(
        "spawn g Guard -60 0 0\n" + script,
        level=level,
        decorate=actor(f"+PATROL {body}"),
    ).ok()


def visits(run, points):
    order = []
    for show in run.of("show", "g"):
        for index, point in enumerate(points):
            if gap(show, *point[:2]) <= 24 and order[-1:] != [index]:
                order.append(index)
    return order


RING = [(0, 0, 0), (300, 0, 90), (300, 300, 180), (0, 300, 270)]


def test_a_patrol_goes_round_a_ring(game):
    run = patrol(game, RING, track("g", 1000))
    assert visits(run, RING)[:6] == [0, 1, 2, 3, 0, 1] and modes(run, "g") == ["patrol"]


def test_a_patrol_walks_an_open_route_back(game):
    line = [(0, 0, 20), (200, 0, 0), (400, 0, 90), (800, 300, 0)]
    assert visits(patrol(game, line, track("g", 900)), line)[:7] == [
        0,
        1,
        2,
        1,
        0,
        1,
        2,
    ]


@pytest.mark.parametrize("body, pause", [("", 70), ("Patrol_Pause 200", 200)])
def test_a_patrol_waits_at_an_ambush_point(game, body, pause):
    run = patrol(
        game,
        [(0, 0, 0), (200, 0, 90, "pause"), (200, 400, 270)],
        track("g", 450, 2),
        body,
    )
    walk = places(run, "g")
    longest = max(walk.count(place) for place in walk)
    assert 2 * longest == approx(pause, abs=16)


def test_no_point_within_128_is_no_patrol(game):
    patrol(game, [(100, 0, 0), (400, 0, 180)], "always g mode == idle 100")


def test_a_patrol_resumes_after_a_search(game):
    run = patrol(
        game,
        RING,
        "wait 50\nnoise 900 -400 100\nwait 1\n"
        "until g mode == patrol 1500\n" + track("g", 1200),
        EXACT,
    )
    assert set(visits(run, RING)) == {0, 1, 2, 3}


def test_a_body_starts_one_search(game):
    run = game(
        """
        spawn g Guard 0 0 0
        spawn second Guard 0 300 0
        spawn away Guard 0 -300 180
        spawn prop DeadZombieMan 200 0 0
        spawn victim ZombieMan 500 0 0
        wait 50
        expect g mode == idle
        hurt victim 20
        wait 2000
        """,
        level=hall(),
        decorate=actor("+NOTICE_CORPSES +CHASE_SEARCH +RETURN_HOME"),
    ).ok()
    assert sorted([modes(run, "g"), modes(run, "second")]) == [
        [],
        ["investigate", "search", "return", "idle"],
    ]
    assert not modes(run, "away")


def test_a_body_in_the_dark_is_not_found(game):
    game(
        "spawn g Guard 0 0 0\nspawn v ZombieMan 500 0 0\nhurt v 20\n"
        "always g mode == idle 200",
        level=hall(light=96),
        decorate=actor("+NOTICE_CORPSES Vision_Threshold 40"),
    ).ok()


def test_surprise_damage_is_judged_once_a_tic(game):
    game(
        """
        spawn g Guard 0 0 0
        hurt g 10
        hurt g 10
        expect g health == 940
        wait 1
        hurt g 10
        expect g health == 930
        """,
        level=hall(),
        decorate=post("Health 1000 Surprise_Damage 300"),
    ).ok()


@pytest.mark.parametrize(
    "weapon, facing, killed",
    [
        ("fist", 0, True),
        ("chainsaw", 0, True),
        ("fist", 180, False),
        ("pistol", 0, False),
    ],
)
def test_a_takedown_is_a_melee_blow_from_behind_and_makes_no_cry(
    game, weapon, facing, killed
):
    run = game(
        f"""
        god
        weapon {weapon}
        spawn g Guard 0 0 {facing}
        place player -55 0 0
        fire
        wait 2
        show g
        """,
        level=hall(),
        decorate=actor(
            "Surprise_Melee 3000 Vision_FOV 150 Hearing_Range 0", parent="DoomImp"
        ),
    ).ok()
    assert (run.shown("g")["mode"] == "dead") == killed
    assert not run.of("noise", kind="deathcry")


def test_wariness_sharpens_eyes_and_ears_after_a_fight(game):
    probe = (
        "place g 0 0 180\nplace player 256 0\nshow g\n"
        f"place player {CELL}\nnoise 0 600 100\nwait 1\n"
    )
    run = game(
        VANISH.replace(
            "place player 700 0", probe + "place g 0 0 0\n" "place player 700 0"
        )
        + "until g mode == idle 1500\n"
        + probe,
        level=hall(light=160),
        decorate=actor("Wariness 24 Vision_FOV 90 Hearing_Falloff 0"),
    ).ok()
    assert [round(e["visibility"]) for e in run.of("show")] == [52, 71]
    assert len(run.of("heard")) == 1 and first(run, "heard")["tic"] > 100


LABELLED = actor(
    f"""{EXACT} Vision_Delay 200 +CHASE_SEARCH Persistence 20 +PATROL
    States {{
    Suspicious:
        TROO A 10
        Loop
    Search:
        SARG A 4 A_Chase
        Loop
    Patrol:
        BOSS A 4 A_Chase
        Loop
    }}"""
)


def test_the_modes_own_labels(game):
    game(
        f"""
        spawn p PatrolPoint 50 0 0
        spawn q PatrolPoint 900 0 180
        spawn g Guard 0 0 0
        expect g mode == patrol
        until g frame == BOSSA 15
        place player 1500 0
        until g mode == suspicious 200
        expect g frame == TROOA
        place player {CELL}
        until g mode == patrol 300
        expect g frame == BOSSA
        noise 500 300 100
        until g frame == POSSB 20
        until g mode == search 600
        until g frame == SARGA 5
        until g mode == patrol 100
        until g frame == BOSSA 5
        """,
        level=hall(light=255),
        decorate=LABELLED,
    ).ok()


def test_jump_if_mode_and_forget(game):
    run = game(
        VANISH + "until g frame == TROOA 700\nwait 20\nexpect g mode == idle\n"
        "expect g belief == null",
        level=hall(),
        decorate=actor(
            """+CHASE_SEARCH
        States {
        See:
            POSS A 4 A_Chase
            POSS A 0 A_JumpIfMode("search", "Shrug")
            Loop
        Shrug:
            TROO A 4
            TROO A 4 A_Forget
            Goto See
        }"""
        ),
    ).ok()
    assert modes(run, "g") == ["fight", "pursue", "search", "idle"]


def test_without_hearing_a_stock_flood_is_one_exact_noise(game):
    game(
        f"""
        spawn g Guard 1500 0 0
        place player 0 0 180
        weapon pistol
        fire
        expect g belief.x == 0
        expect g belief.y == 0
        place player {CELL}
        until g mode == idle 1500
        always g mode == idle 300
        """,
        level=hall(),
        decorate=actor("+CHASE_STUPID"),
    ).ok()


def test_a_raised_monster_searches_and_keeps_its_post(game):
    run = game(
        """
        spawn g Guard 300 0 0
        spawn vile Vile 0 0 0
        wait 1
        hurt g 20
        wait 60
        noise 700 0 100
        until g mode == search 200
        until g mode == idle 2000
        show g
        """,
        level=hall(),
        decorate=actor("+RETURN_HOME Persistence 40")
        + actor(EXACT, "Vile", "Archvile"),
    ).ok()
    assert modes(run, "g") == ["dead", "search", "return", "idle"]
    assert gap(run.shown("g"), 300, 0) <= 48


def test_a_hunter_from_a_stock_save_goes_to_where_the_player_was(game):
    game(
        "god\nspawn g ZombieMan 0 0 0\nplace player 700 0\nuntil g mode == fight 30\n"
        "place player 1500 900\nsave stock.dsg",
        level=hall(light=0),
    ).ok()
    run = game(
        "load stock.dsg\nwait 2\nshow all",
        level=hall(light=0),
        decorate="EXTEND MONSTERS { +CHASE_STUPID Vision_Range 0 }",
    ).ok()
    assert run.of("show", mode="pursue")[0]["belief"] == [1500, 900]


def test_a_friend_follows_the_player_as_in_stock(game):
    game(
        "place player 1200 0\nspawn f Guard 0 0 180\nuntil f x > 900 1500",
        level=hall(light=0),
        decorate=actor("+FRIENDLY Vision_Range 0 Hearing_Range 0 +CHASE_STUPID"),
    ).ok()


def test_it_fights_and_loses_a_players_friend(game):
    run = game(
        f"""
        spawn f Friend 500 0 0
        spawn g Guard 0 0 0
        until g target == f 30
        place f {CELL.replace("-3000 ", "-2960 ")}
        until g mode == idle 1500
        show g
        """,
        level=hall(),
        decorate=actor("Vision_FOV 90 +CHASE_STUPID")
        + post("+FRIENDLY Health 9999", "Friend"),
    ).ok()
    assert modes(run, "g") == ["fight", "pursue", "idle"]
    assert gap(run.shown("g"), 500, 0) < 48


def test_each_change_of_mode_has_its_sound(game):
    voice = """SeeSound "demon/sight" SuspectSound "imp/active" LostSound "imp/pain"
        GiveUpSound "baron/sight" ActiveSound "" States { Missile: Stop }"""
    run = game(
        f"""
        sounds on
        spawn g Guard 0 0 0
        noise 1500 0 100
        wait 20
        noise 1400 0 100
        wait 20
        place player 700 0
        until g mode == fight 20
        place player {CELL}
        until g mode == idle 1500
        """,
        level=hall(),
        decorate=actor(f"{EXACT} {voice}"),
    ).ok()
    assert [(e["tic"], e["name"]) for e in run.of("sound", "g")] == list(
        zip(
            [e["tic"] for e in run.of("mode", "g")],
            ["bgact", "sgtsit", "popain", "brssit"],
            strict=True,
        )
    )


def test_it_tries_again_when_its_way_home_was_blocked(game):
    game(
        """
        spawn g Guard 0 0 0
        noise 600 0 100
        until g mode == return 700
        spawn block Block 300 0 0
        until g x < 360 300
        wait 400
        hurt block 99
        until g mode == idle 700
        expect g x < 48
        """,
        level=hall(depth=64),
        decorate=actor(f"{EXACT} +RETURN_HOME")
        + post("+STOCK_SENSES", "Block")
        + "Acoustics { DeathCry 0 }",
    ).ok()


def test_a_floater_comes_home_to_its_own_height(game):
    level = hall(ceiling=800)
    level.alter(rect(600, -1024, 1792, 1024), floor=600)
    game(
        "spawn g Guard 0 0 0\nnoise 800 0 100\nuntil g z >= 600 1500\n"
        "until g mode == idle 1500\nexpect g z == 0",
        level=level,
        decorate=actor(f"{EXACT} +RETURN_HOME", parent="Cacodemon"),
    ).ok()


@pytest.mark.parametrize("seed", range(4))
def test_a_search_does_not_go_the_long_way_out_of_its_radius(game, seed):
    level = hall()
    level.solid(rect(350, 24, 1050, 40))
    _, walk = search(
        game, "+CHASE_SEARCH Search_Radius 300 Persistence 500", 2000, level, seed
    )
    assert max(math.dist(place, walk[0]) for place in walk) < 350
