"""Is it heard? Range, band and muffling."""

import math

import pytest
from pytest import approx

from builder import rect
from rooms import EAR, first, hall, modes, post, sealed

SHADOW = DOOR = BLOCK = 128


def distance_heard(game, level, listener, noise, body=EAR, extra=""):
    run = game(
        f"spawn g Guard {listener} 0\nnoise {noise} 100\nwait 1",
        level=level,
        decorate=post(body) + extra,
    ).ok()
    heard = run.of("heard", "g")
    return heard[0]["distance"] if heard else None


def test_near_ones_come_and_far_ones_sleep(game):
    level = sealed()
    level.sector(rect(0, 0, 512, 128))
    level.sector(rect(384, 128, 512, 3000))
    run = game(
        """
        god
        place player 64 64 180
        spawn near Guard 448 400 90
        spawn far Guard 448 2000 90
        weapon pistol
        fire
        expect near mode == investigate
        place player -3000 -3000
        until near mode == idle 700
        show near
        expect near belief == null
        expect far mode == idle
        expect far y == 2000
        """,
        level=level,
        decorate="ACTOR Guard : ZombieMan { Hearing_Range 1024 }",
    ).ok()
    assert run.shown("near")["y"] < 128 and run.shown("near")["x"] < 300
    assert modes(run, "near") == ["investigate", "idle"]


@pytest.mark.parametrize(
    "x, loudness, heard",
    [
        (512, 100, True),
        (513, 100, False),
        (256, 50, True),
        (257, 50, False),
        (5, 1, True),
        (40, 0, False),
        (512, 200, True),
        (513, 200, False),
    ],
)
def test_range_is_a_true_maximum(game, x, loudness, heard):
    run = game(
        f"spawn g Guard 0 0 0\nnoise {x} 0 {min(loudness, 100)}\nwait 1",
        level=hall(),
        decorate=post("Hearing_Falloff 0"),
    ).ok()
    assert bool(run.of("heard", "g")) == heard


def test_range_0_is_deaf(game):
    assert distance_heard(game, hall(), "0 0", "0 0", "Hearing_Range 0") is None


@pytest.mark.parametrize(
    "x, chance, share",
    [(384, 50, 1), (385, 50, 0.5), (512, 20, 0.2), (450, 0, 0), (450, 100, 1)],
)
def test_the_band_is_left_to_chance(game, x, chance, share):
    run = game(
        "spawn g Guard 0 0 0\n" + f"noise {x} 0 100\nwait 1\n" * 1000,
        level=hall(),
        decorate=post(f"Hearing_Chance {chance}"),
    ).ok()
    margin = 50 if 0 < share < 1 else 0
    assert len(run.of("heard", "g")) == approx(1000 * share, abs=margin)


def test_each_monster_rolls_for_itself(game):
    ring = [
        f"spawn g{i} Guard {round(700 + 450 * math.cos(i / 7))} "
        f"{round(450 * math.sin(i / 7))} 0"
        for i in range(40)
    ]
    run = game(
        "\n".join(ring) + "\nnoise 700 0 100\nwait 1",
        level=hall(),
        decorate=post("Hearing_Chance 50"),
    ).ok()
    assert 10 <= len(run.of("heard")) <= 30


def test_height_counts(game):
    level = hall(ceiling=1024)
    level.alter(rect(390, -1024, 1792, 1024), floor=300)
    assert distance_heard(game, level, "0 0", "400 0") == approx(500, abs=1)


def corner():
    level = sealed()
    level.sector(rect(0, 0, 1024, 128))
    level.sector(rect(896, 128, 1024, 1024))
    return level


ROUND_CORNER = math.dist((64, 64), (896, 128)) + math.dist((896, 128), (960, 960))
ACROSS_CORNER = math.dist((64, 64), (960, 960))


def test_a_corner(game):
    assert distance_heard(game, corner(), "64 64", "960 960") == approx(
        ROUND_CORNER + SHADOW, abs=2
    )


@pytest.mark.parametrize("occlusion", [0, 50, 200])
def test_occlusion_scales_the_muffling(game, occlusion):
    muffling = ROUND_CORNER - ACROSS_CORNER + SHADOW
    assert distance_heard(
        game, corner(), "64 64", "960 960", f"{EAR} Hearing_Occlusion {occlusion}"
    ) == approx(ACROSS_CORNER + muffling * occlusion / 100, abs=3)


def doorway(shut):
    level = hall(depth=128)
    if shut:
        level.sector(rect(216, -64, 1792, 64))
        level.door(rect(200, -64, 216, 64))
    return level


def test_a_shut_door_and_an_open_one(game):
    assert distance_heard(game, doorway(False), "0 0", "400 0") == approx(400, abs=1)
    assert distance_heard(game, doorway(True), "0 0", "400 0") == approx(
        400 + DOOR + SHADOW, abs=1
    )


def test_doors_are_read_live(game):
    run = game(
        """
        spawn g Guard 400 0 0
        noise 0 0 100
        place player 170 0 0
        use
        wait 60
        noise 0 0 100
        wait 1
        """,
        level=doorway(True),
        decorate=post(f"{EAR} Vision_Range 0"),
    ).ok()
    heard = [e["distance"] for e in run.of("heard", "g") if e["source"] == "player"]
    assert heard == approx([400 + DOOR + SHADOW, 400], abs=1)


@pytest.mark.parametrize("thickness", [8, 64])
def test_a_wall(game, thickness):
    level = hall(depth=128)
    level.solid(rect(200, -64, 200 + thickness, 64))
    assert distance_heard(game, level, "0 0", "400 0") == approx(
        400 + 256 + 4 * thickness + SHADOW, abs=1
    )


def test_a_hill(game):
    level = hall(ceiling=512)
    level.alter(rect(150, -1024, 250, 1024), floor=128)
    assert distance_heard(game, level, "0 0", "400 0") == approx(400 + SHADOW, abs=1)


def blocked(lines):
    level = hall(depth=128)
    for i in range(lines):
        level.alter(rect(100 + 100 * i, -64, 1792, 64), light=160 - 16 * i)
        level.line((100 + 100 * i, -64), (100 + 100 * i, 64), block_sound=True)
    return level


@pytest.mark.parametrize("lines, distance", [(0, 400), (1, 400 + BLOCK), (2, None)])
def test_sound_blocking_lines(game, lines, distance):
    assert distance_heard(game, blocked(lines), "0 0", "400 0") == (
        distance and approx(distance, abs=1)
    )


def test_occlusion_0_hears_past_two_blocking_lines(game):
    assert (
        distance_heard(game, blocked(2), "0 0", "400 0", f"{EAR} Hearing_Occlusion 0")
        == 400
    )


def test_acoustics_change_each_loss(game):
    losses = (
        "Acoustics { ShadowLoss 1 DoorLoss 999 }\n"
        "Acoustics { DoorLoss 10 BlockLoss 20 WallLoss 30 WallLossPerUnit 2 }"
    )
    wall = hall(depth=128)
    wall.solid(rect(200, -64, 220, 64))
    heard = [
        distance_heard(game, level, "0 0", "400 0", extra=losses)
        for level in (doorway(True), blocked(1), wall)
    ]
    assert heard == approx([411, 420, 471], abs=1)


@pytest.mark.parametrize(
    "level, stock_wakes, hears",
    [
        (doorway(False), True, True),
        (doorway(True), False, False),
        (blocked(1), True, False),
        (blocked(2), False, False),
    ],
)
def test_a_stock_monster_beside_it_is_as_in_stock(game, level, stock_wakes, hears):
    run = game(
        """
        god
        place player 0 0 180
        spawn stock ZombieMan 500 30 0
        spawn g Guard 500 -30 0
        weapon pistol
        fire
        wait 12
        show stock
        """,
        level=level,
        decorate=post("Hearing_Falloff 0"),
    ).ok()
    assert (run.shown("stock")["mode"] == "fight") == stock_wakes
    assert bool(run.of("heard", "g")) == hears


def test_a_noise_is_not_stamped_on_sectors(game):
    game(
        """
        god
        place player 0 0 180
        weapon pistol
        fire
        wait 20
        spawn stock ZombieMan 200 30 0
        spawn g Guard 200 -300 0
        until stock mode == fight 12
        always g mode == idle 100
        """,
        level=hall(),
        decorate=post(EAR) + "Acoustics { MonsterAttack 0 }",
    ).ok()


def test_the_nearest_sounding_noise_wins(game):
    run = game(
        """
        spawn g Guard 0 0 0
        noise 0 100 20
        noise 110 0 100
        noise 0 -100 50
        wait 1
        show g
        """,
        level=hall(),
        decorate=post(EAR),
    ).ok()
    assert len(run.of("heard", "g")) == 3
    assert run.shown("g")["belief"] == [110, 0]


def test_the_cause_gives_the_numbers(game):
    run = game(
        "spawn g Guard 0 0 0\nnoise 310 0 100\nwait 1",
        level=doorway(True),
        decorate=post("Hearing_Range 1024"),
    ).ok()
    assert first(run, "mode", "g")["cause"] == (
        "heard script: 310 straight + 256 door and shadow = 566, range 1024"
    )
