"""Settling aim."""

import pytest
from pytest import approx

from rooms import CELL, actor, first, hall

RAPID = """States {
    Missile:
        POSS E 5 A_FaceTarget
        POSS F 5 %s
        POSS F 0 A_CPosRefire
        Loop
    }"""


def duel(game, body, script="wait 500", distance=600, parent="ZombieMan", god="god"):
    return game(
        f"{god}\nplace player {distance} 0\nspawn g Guard 0 0 0\n{script}",
        level=hall(ceiling=512),
        decorate=actor(f"Speed 0 {body}", parent=parent),
    ).ok()


def formula(accuracy, in_range, seconds, unit=12):
    settling = 2 * (2 + in_range)
    factor = 1 + 4 * (1 - min(seconds, settling) / settling) if settling > 0 else 1
    return abs(1 - accuracy) * 4 * factor * unit


def pinned(tics, distance=600):
    """Shots shove the player, so he is put back each tic."""
    return f"wait 1\nplace player {distance} 0\n" * tics


@pytest.mark.parametrize("accuracy", [-1, 0, 0.5, 1, 1.75])
@pytest.mark.parametrize("in_range", [-3, -2, 0, 3])
def test_the_error_follows_the_formula(game, accuracy, in_range):
    run = duel(
        game,
        f"Aim_Accuracy {accuracy} Aim_InRangeTime {in_range} " + RAPID % "A_PosAttack",
    )
    seen = first(run, "seen", "g")["tic"]
    shots = run.of("shot", "g")
    assert len(shots) > 20
    for shot in shots:
        assert shot["error"] == approx(
            formula(accuracy, in_range, (shot["tic"] - seen) / 35), abs=0.05
        )


@pytest.mark.parametrize(
    "body, distance, error",
    [("", 128, 12), ("", 512, 48), ("", 1500, 48), ("Aim_Unit 30", 256, 60)],
)
def test_the_unit_shrinks_when_nearer(game, body, distance, error):
    run = duel(
        game,
        f"Aim_Accuracy 0 Aim_InRangeTime -2 {body} " + RAPID % "A_PosAttack",
        distance=distance,
    )
    assert first(run, "shot")["error"] == approx(error, abs=0.05)


def test_time_on_target_fades_while_it_is_unseen(game):
    run = duel(
        game,
        "Aim_Accuracy 0 " + RAPID % "A_PosAttack",
        f"wait 300\nplace player {CELL}\nwait 35\nplace player 600 0\nwait 300",
    )
    lost, regained = first(run, "lost")["tic"], run.of("seen")[1]["tic"]
    shot = next(e for e in run.of("shot") if e["tic"] > regained)
    kept = 4 * (34 / 35) ** (regained - lost)
    assert shot["error"] == approx(
        formula(0, 0, kept + (shot["tic"] - regained) / 35), abs=2
    )


def test_a_partly_invisible_target_is_always_new(game):
    run = duel(
        game,
        "Aim_Accuracy 0 " + RAPID % "A_PosAttack",
        "spawn b BlurSphere 620 0 0\nwalk 640 0\nwait 500",
    )
    assert run.of("shot")[-1]["error"] == approx(240, abs=0.05)


@pytest.mark.parametrize("hold", [2, 7])
def test_hold_fire(game, hold):
    run = duel(game, f"Aim_HoldFire {hold}", "wait 900", distance=150)
    assert (
        35 * hold
        <= first(run, "shot")["tic"] - first(run, "seen")["tic"]
        < 35 * hold + 150
    )


@pytest.mark.parametrize("parent, shots", [("ShotgunGuy", 1), ("Fatso", 3)])
def test_pellets_and_pairs_share_one_error(game, parent, shots):
    run = duel(
        game,
        "Aim_Accuracy 0",
        "until g frame == "
        + {"ShotgunGuy": "SPOSE", "Fatso": "FATTG"}[parent]
        + f" 900\nwait {28 if shots == 1 else 79}",
        parent=parent,
    )
    assert len(run.of("shot")) == shots


def hurts(game, body, parent, script=None, distance=600):
    """How many tics of 2,000 it drew blood in.

    They stand mid-block: Doom's bullets miss what lies over a block's edge.
    """
    heal = f"wait 10\nshow player\nplace player {distance} -60\nplace g 0 -60\n"
    run = game(
        f"place player {distance} -60\nspawn g Guard 0 -60 0\n"
        + (script or heal * 200),
        level=hall(ceiling=512),
        args=["-deh", game.write("tough.deh", "Misc 0\nInitial Health = 30000\n")],
        decorate=actor(f"Speed 0 Aim_InRangeTime -2 {body}", parent=parent),
    ).ok()
    health = [e["health"] for e in run.of("show", "player")]
    return sum(b < a for a, b in zip(health, health[1:])), len(run.of("shot"))


@pytest.mark.parametrize(
    "parent, body", [("ZombieMan", "Aim_Scatter 0"), ("DoomImp", ""), ("LostSoul", "")]
)
def test_the_error_moves_hitscans_missiles_and_charges(game, parent, body):
    script = (
        "wait 60\nshow player\nplace player 400 -60\nplace g 0 -60\n" * 100
        if parent == "LostSoul"
        else None
    )
    hits, shots = hurts(game, f"{body} Aim_Accuracy 1", parent, script, 400)
    assert hits >= 0.6 * shots > 3
    hits, shots = hurts(game, f"{body} Aim_Accuracy -9", parent, script, 400)
    assert hits < 0.3 * shots


def test_scatter_keeps_a_share_of_stocks(game):
    rapid = "Aim_Accuracy 1 " + RAPID % "A_PosAttack"
    shares = [
        hits / shots
        for hits, shots in (
            hurts(game, f"Aim_Scatter {scatter} {rapid}", "ZombieMan")
            for scatter in (0, 25, 100)
        )
    ]
    assert shares == approx([1, 0.45, 0.13], abs=0.1)


@pytest.mark.parametrize("flag, hit", [("+AIM_LEAD", True), ("", False)])
def test_lead_hits_a_target_that_keeps_moving(game, flag, hit):
    run = game(
        """
        place player 600 -1900 90
        spawn g Guard 0 0 0
        walk 600 1900
        show player
        """,
        level=hall(depth=4096),
        decorate=actor(
            f"Speed 0 Aim_Accuracy 1 {flag} "
            + RAPID % "A_CyberAttack".replace("A_CyberAttack", "A_BspiAttack")
        ),
    ).ok()
    assert len(run.of("shot")) > 5
    assert (run.shown("player")["health"] < 100) == hit
