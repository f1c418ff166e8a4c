"""Sight by light."""

import pytest
from pytest import approx

from builder import rect
from rooms import CELL, actor, first, hall, modes, post, visibility


def stage(game, body, script, light=255, at="256 0", level=None, extra="", **setup):
    return game(
        f"god\nspawn g Guard 0 0 0\nplace player {at}\n{script}",
        level=level or hall(light=light),
        decorate=post(body) + extra,
        **setup,
    ).ok()


def sees(game, body, **setup):
    return stage(game, body, "wait 30\nshow g", **setup).shown("g")["mode"] == "fight"


@pytest.mark.parametrize("light, percent", [(96, 0), (136, 32), (160, 52), (184, 71)])
def test_the_manuals_figures(game, light, percent):
    run = stage(game, "Vision_Damper 0", "show g", light)
    assert round(run.shown("g")["visibility"]) == percent


@pytest.mark.parametrize("light", [64, 128, 144, 200])
def test_visibility_follows_the_formula_so_nearer_is_never_safer(game, light):
    distances = [50, 54, 55, 100, 333, 700, 1700]
    run = stage(
        game,
        "Vision_Amplifier 30 Vision_Damper 7",
        "".join(f"place player {d} 0\nshow g\n" for d in distances),
        light,
    )
    assert [e["visibility"] for e in run.of("show")] == approx(
        [visibility(light + 23, d) for d in distances], abs=0.02
    )


@pytest.mark.parametrize("light, reach", [(128, 136), (144, 236), (160, 912)])
def test_threshold_40_reaches_as_far_as_the_manual_says(game, light, reach):
    assert sees(game, "Vision_Threshold 40", light=light, at=f"{reach} 0")
    assert not sees(game, "Vision_Threshold 40", light=light, at=f"{reach + 4} 0")


def test_visibility_0_is_never_seen(game):
    assert not sees(game, "Vision_Threshold 0", light=96)
    assert sees(game, "Vision_Threshold 0", light=97)


def test_visibility_is_null_with_vision_off_and_0_without_a_sight_line(game):
    assert stage(game, "Hearing_Range 1", "show g").shown("g")["visibility"] is None
    assert stage(game, "Vision_FOV 90", "show g", at=CELL).shown("g")["visibility"] == 0


@pytest.mark.parametrize(
    "body, at, seen",
    [
        ("Vision_Range 300", "300 0", True),
        ("Vision_Range 300", "301 0", False),
        ("Vision_Range 0", "100 0", False),
        ("Vision_FOV 90", "200 195", True),
        ("Vision_FOV 90", "200 205", False),
        ("Vision_Damper 0", "5 200", True),
        ("Vision_Damper 0", "-5 200", False),
        ("Vision_FOV 360", "-200 0", True),
        ("Vision_FOV 90 +LOOKALLAROUND", "-200 0", True),
        ("Vision_Chance 0", "200 0", False),
        # Reach and touch need no light, and stock's all-round 64 units is gone.
        ("Vision_Range 0", "55 0", True),
        ("Vision_Damper 999", "55 0", True),
        ("Vision_Damper 0", "-50 0", False),
        ("Hearing_Range 1", "-50 0", True),
    ],
)
def test_range_cone_and_reach(game, body, at, seen):
    assert sees(game, body, at=at) == seen


def test_a_touch_from_behind_takes_18_tics_of_suspicion(game):
    run = stage(game, "Vision_Range 0", "wait 30", at="-44 0")
    suspicious, fight = run.of("mode", "g")
    assert (suspicious["mode"], fight["mode"]) == ("suspicious", "fight")
    assert fight["tic"] - suspicious["tic"] == 18


@pytest.mark.parametrize("frame", [1, 40])
def test_the_chance_is_rolled_every_10_tics_whatever_the_frames(game, frame):
    spawns = "".join(
        f"spawn m{i} Guard {i % 10 * 45} {i // 10 * 45 - 900} 0\n" for i in range(400)
    )
    run = game(
        f"god\n{spawns}place player 1500 0\nwait 20",
        level=hall(light=255),
        decorate=actor(
            f"Speed 0 Vision_Chance 25 States {{ Spawn: POSS A {frame}"
            " A_Look\nLoop\nMissile: Stop }"
        ),
    ).ok()
    tics = [event["tic"] for event in run.of("seen")]
    assert sum(tic < 10 for tic in tics) == approx(100, abs=25)
    assert len(tics) == approx(175, abs=30)


def test_keeping_sight_needs_no_roll(game):
    run = stage(
        game,
        "Vision_Chance 10 +CHASE_STUPID",
        "until g mode == fight 2000\nalways g mode == fight 300",
    )
    assert not run.of("lost")


@pytest.mark.parametrize("light", [255, 160])
def test_delay_is_longer_for_a_dimmer_target(game, light):
    run = stage(game, "Vision_Delay 40", "wait 100", light)
    full = 40 / (visibility(light, 256) / 100)
    assert modes(run, "g") == ["suspicious", "fight"]
    assert [e["tic"] + 1 for e in run.of("mode")] == approx([full / 2, full], abs=1)


def test_suspicion_turns_it_drains_and_lets_it_turn_back(game):
    run = stage(
        game,
        "Vision_Delay 60",
        f"""
        wait 45
        show g
        place player {CELL}
        until g mode == idle 200
        wait 20
        expect g angle == 0
        """,
        at="200 200",
    )
    assert run.shown("g")["angle"] == approx(45, abs=1)
    assert first(run, "mode", mode="idle")["tic"] == approx(45 + 90, abs=2)


def dark_end():
    level = hall(light=255)
    level.alter(rect(400, -1024, 1792, 1024), light=144)
    return level


@pytest.mark.parametrize("bonus, mode", [(0, "pursue"), (32, "fight")])
def test_the_alert_bonus_keeps_a_fight_going(game, bonus, mode):
    stage(
        game,
        f"Vision_Threshold 40 Vision_AlertBonus {bonus} +CHASE_STUPID",
        f"until g mode == fight 20\nplace player 500 0\nwait 10\n"
        f"expect g mode == {mode}",
        level=dark_end(),
    )


def test_a_fight_is_all_round_and_a_search_is_not(game):
    stage(
        game,
        "Vision_FOV 90 +CHASE_STUPID",
        f"""
        until g mode == fight 20
        place player -200 0
        always g mode == fight 3
        place player 256 0
        wait 40
        place player {CELL}
        wait 40
        place player -200 0
        always g mode == pursue 40
        """,
    )


@pytest.mark.parametrize(
    "acoustics, tics", [("", 12), ('Flash "Pistol" 30', 30), ('Flash "Pistol" 0', 0)]
)
def test_the_muzzle_flash_lights_the_player(game, acoustics, tics):
    run = stage(
        game,
        "Vision_Damper 0 Hearing_Range 0",
        "weapon pistol\nfire\n" + "show g\nwait 1\n" * 40,
        light=64,
        at="256 0 0",
        extra=f"Acoustics {{ {acoustics} }}",
    )
    assert sum(e["visibility"] == 100 for e in run.of("show")) == tics
    assert bool(run.of("seen")) == bool(tics)


def test_partial_invisibility_halves_it(game):
    run = stage(
        game,
        "Vision_Threshold 100",
        "spawn b BlurSphere 300 0 0\nwalk 320 0\n" "show g",
        light=160,
    )
    assert run.shown("g")["visibility"] == approx(visibility(160, 320) / 2, abs=0.5)


def test_a_boom_light_transfer_counts(game):
    level = hall(light=96, tag=5)
    level.sector(rect(-2000, 0, -1900, 100), light=224)
    level.line((-2000, 0), (-2000, 100), special=213, tag=5)
    run = stage(game, "Vision_Damper 0", "wait 1\nshow g", level=level)
    assert run.shown("g")["visibility"] == approx(visibility(160, 256), abs=0.02)


def test_under_a_strobe_it_sees_exactly_when_the_player_is_lit(game):
    level = hall(light=64)
    level.alter(rect(400, -64, 528, 64), light=255, special=2)
    run = stage(
        game, "Vision_Threshold 40", "wait 1\nshow g\n" * 200, level=level, at="464 0"
    )
    changes = {
        e["tic"]: e["event"]
        for e in run.events
        if e["event"] != "mode" and e["event"] != "show"
    }
    seeing, lit_tics = False, 0
    for show in run.of("show"):
        seeing = {"seen": True, "lost": False}.get(changes.get(show["tic"] - 1), seeing)
        assert seeing == (show["visibility"] >= 40), show
        lit_tics += seeing
    assert 20 < lit_tics < 100


def test_it_does_not_shoot_at_what_it_cannot_see(game):
    game(
        """
        place player 256 0
        spawn g Guard 0 0 0
        until g mode == fight 20
        place player 900 0
        always player health == 100 700
        expect g mode == fight
        """,
        level=dark_end(),
        decorate=actor("Speed 0 Vision_Threshold 40"),
    ).ok()


def test_it_still_bites_in_the_dark(game):
    game(
        "place player 70 0\nspawn g Guard 0 0 0\nuntil player health < 100 300",
        level=hall(light=0),
        decorate=actor(
            "Vision_Damper 99 MeleeRange 64 " "+CHASE_STUPID", parent="Demon"
        ).replace("Vision_Damper 99", "Vision_Damper 99 Radius 48"),
    ).ok()


def test_its_own_bite_does_not_shove_the_player_out_of_its_reach(game):
    run = game(
        "god\nplace player 58 0\nspawn g Guard 0 0 0\nwait 400",
        level=hall(),
        decorate=actor("Vision_Range 0 +CHASE_STUPID", parent="Demon"),
    ).ok()
    assert len(run.of("noise", kind="monsterattack")) > 5
    assert len(run.of("lost")) <= 1
