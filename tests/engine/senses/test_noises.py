"""Every entry of Acoustics, made by the real deed."""

import pytest
from pytest import approx

from builder import rect
from rooms import CELL, EAR, actor, first, hall, post

LISTENER = post(f"{EAR} Vision_Range 0")


def play(game, script, level=None, decorate="", listener=LISTENER):
    return game(
        "god\nplace player 0 0 0\nspawn g Guard 0 -400 270\n" + script,
        level=level or hall(),
        decorate=listener + decorate,
    ).ok()


def kinds(run):
    return [event["kind"] for event in run.of("noise")]


@pytest.mark.parametrize(
    "weapon",
    [
        "Chainsaw",
        "Pistol",
        "Shotgun",
        "SuperShotgun",
        "Chaingun",
        "RocketLauncher",
        "PlasmaRifle",
        "BFG9000",
    ],
)
@pytest.mark.parametrize("loudness", [None, 30, 0])
def test_each_weapon(game, weapon, loudness):
    acoustics = "" if loudness is None else f"Acoustics {{ {weapon} {loudness} }}"
    run = play(game, f"weapon {weapon}\nfire", decorate=acoustics)
    made = [
        (e["loudness"], e["x"], e["y"]) for e in run.of("noise", kind=weapon.lower())
    ]
    assert made == {None: [(100, 0, 0)], 30: [(30, 0, 0)], 0: []}[loudness]
    assert bool(run.of("heard", "g", source="player")) == (loudness != 0)


def test_a_weapon_sounds_at_each_discharge(game):
    assert kinds(play(game, "weapon chaingun\nfire\nwait 20")).count("chaingun") == 2


def test_the_fist_sounds_only_on_a_hit(game):
    assert kinds(play(game, "weapon fist\nfire\nwait 20")) == []
    run = play(game, "weapon fist\nspawn v Demon 60 0 0\nfire")
    assert first(run, "noise", kind="fist")["loudness"] == 5


def test_a_dehacked_silent_weapon_makes_none(game):
    level = hall()
    level.lump(
        "DEHACKED",
        "Patch File for DeHackEd v3.0\nDoom version = 2021\n"
        "Patch format = 6\n\nWeapon 1\nMBF21 Bits = SILENT\n",
    )
    assert kinds(play(game, "weapon pistol\nfire", level)) == ["bulletimpact"]


def test_a_quiet_shot_into_a_far_corner_is_a_lure(game):
    run = play(game, "weapon pistol\nfire\nshow g", decorate="Acoustics { Pistol 1 }")
    impact = first(run, "noise", kind="bulletimpact")
    assert impact["loudness"] == 50 and impact["x"] == approx(1788, abs=4)
    assert run.shown("g")["belief"][0] > 1200


def test_a_rocket(game):
    run = play(game, "weapon rocketlauncher\nfire\nwait 100")
    made = {e["kind"]: (e["loudness"], e["x"] > 1700) for e in run.of("noise")}
    assert made == {
        "rocketlauncher": (100, False),
        "missileimpact": (50, True),
        "explosion": (100, True),
    }


def test_a_barrel(game):
    run = play(game, "spawn b ExplosiveBarrel 900 0 0\nhurt b 100\nwait 40")
    assert kinds(run) == ["explosion"] and run.of("heard", "g")


def test_a_death_cry_draws_hearers_to_the_dead(game):
    run = play(game, "spawn v ZombieMan 0 -500 270\nhurt v 100\nwait 1\nshow g")
    assert first(run, "noise", kind="deathcry")["loudness"] == 50
    assert run.shown("g")["belief"] == [0, -500]


def test_running_sounds_every_ten_tics_and_walking_not_at_all(game):
    assert kinds(play(game, "walk 1000 0")) == []
    steps = play(game, "run 1500 0").of("noise", kind="run")
    assert len(steps) >= 6 and {e["loudness"] for e in steps} == {40}
    assert {b["tic"] - a["tic"] for a, b in zip(steps, steps[1:])} == {10}


def test_walk_can_be_made_audible(game):
    run = play(game, "walk 400 0", decorate="Acoustics { Walk 20 }")
    assert set(kinds(run)) == {"walk"} and run.of("heard", "g")


@pytest.mark.parametrize("steps, heard", [(0, False), (4, False), (6, True)])
def test_hearing_steps_hears_a_walk(game, steps, heard):
    run = play(
        game, "walk 150 0", listener=post(f"{EAR} Vision_Range 0 Hearing_Steps {steps}")
    )
    assert bool(run.of("heard", "g")) == heard


@pytest.mark.parametrize(
    "flat, loudness",
    [('"FLOOR4_8" 50', 20), ('"floor4_8" 900', 100), ('"FLAT1" 50', 40)],
)
def test_a_flat_scales_steps(game, flat, loudness):
    run = play(game, "run 1000 0", decorate=f"Acoustics {{ Flat {flat} }}")
    assert first(run, "noise", kind="run")["loudness"] == loudness


@pytest.mark.parametrize("drop, made", [(32, []), (40, ["land"]), (96, ["land"])])
def test_only_a_hard_fall_sounds(game, drop, made):
    level = hall(ceiling=256)
    level.alter(rect(100, -100, 600, 100), floor=-drop)
    assert kinds(play(game, "walk 400 0\nwait 20", level)) == made


def test_walking_down_stairs_is_silent(game):
    level = hall(ceiling=256)
    for step in range(1, 13):
        level.alter(rect(200 + 24 * step, -100, 900, 100), floor=-16 * step)
    assert kinds(play(game, "walk 800 0\nwait 20", level)) == []


def test_a_door_does_not_muffle_its_own_noise(game):
    level = hall(depth=128)
    level.door(rect(40, -64, 56, 64))
    run = game(
        "place player 0 0 0\nspawn g Guard 348 0 0\nuse\nwait 2",
        level=level,
        decorate=LISTENER,
    ).ok()
    assert first(run, "noise", kind="door")["loudness"] == 40
    assert first(run, "heard", "g")["distance"] == approx(300, abs=10)


def test_a_switch_sounds_here_and_its_door_there(game):
    level = hall()
    level.door(rect(1000, 0, 1016, 128), line_special=0, tag=7)
    level.switch((-256, -32), (-256, 32), special=103, tag=7)
    run = play(game, "place player -220 0 180\nuse\nwait 2\nuse\nwait 2", level)
    assert [(e["kind"], e["loudness"], round(e["x"])) for e in run.of("noise")] == [
        ("switch", 25, -254),
        ("door", 40, 1008),
    ]


def test_a_lift(game):
    level = hall(ceiling=256)
    level.lift(rect(40, -64, 168, 64), 96)
    assert kinds(play(game, "use\nwait 2", level)) == ["door"]


def test_a_door_that_a_monster_opens_is_silent(game):
    level = hall(depth=128)
    level.door(rect(300, -64, 316, 64))
    run = game(
        "spawn g Guard 0 0 0\nnoise 900 0 100\nuntil g x > 400 700",
        level=level,
        decorate=actor(EAR),
    ).ok()
    assert kinds(run) == ["script"]


@pytest.mark.parametrize("kind", ["ZombieMan", "DoomImp", "Demon", "LostSoul"])
def test_an_attack_carries_the_attackers_belief(game, kind):
    run = play(
        game,
        f"spawn a {kind} 300 0 180\nuntil g mode == investigate 700\n" "show player",
    )
    player = run.shown("player")
    assert first(run, "noise", kind="monsterattack")["loudness"] == 60
    assert first(run, "heard", "g")["guess"] == approx(
        [player["x"], player["y"]], abs=8
    )


def test_make_noise_from_a_thing_is_a_place_and_from_a_monster_only_a_belief(game):
    noisy = "States { Spawn: POSS A 5\nPOSS A 5 A_MakeNoise(70)\nPOSS A -1\nStop }"
    things = f"ACTOR Bell {{ {noisy} }}\n" + actor(noisy, "Cougher")
    for kind, belief in (("Bell", [0, -500]), ("Cougher", None)):
        run = play(
            game,
            f"place player {CELL}\nspawn n {kind} 0 -500 0\nwait 12\n" "show g",
            decorate=things,
        )
        assert first(run, "noise")["loudness"] == 70
        assert run.shown("g")["belief"] == belief
