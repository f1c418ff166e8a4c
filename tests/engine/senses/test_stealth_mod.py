"""What stealth.pk3 and its variants promise a player."""

import pytest

from builder import Level, rect
from harness import WADS
from rooms import CELL, first, hall

STEALTH = WADS / "stealth.pk3"
EASY, HARD = WADS / "stealth-easy.pk3", WADS / "stealth-hard.pk3"


def play(game, script, level=None, variant=(), **setup):
    return game(
        script, level=level or hall(light=128), files=[STEALTH, *variant], **setup
    ).ok()


@pytest.mark.parametrize(
    "variant", [[], [EASY], [HARD]], ids=["normal", "easy", "hard"]
)
def test_it_checks_clean(game, variant):
    run = game.run("-check", files=[STEALTH, *variant]).ok()
    assert ": warning: " not in run.output


@pytest.mark.parametrize(
    "kind", ["ZombieMan", "ShotgunGuy", "ChaingunGuy", "WolfensteinSS", "DoomImp"]
)
def test_the_weakest_punch_is_a_takedown_that_a_neighbour_does_not_hear(game, kind):
    run = play(
        game,
        "".join(
            f"""
        restart
        seed {seed}
        spawn victim {kind} 300 0 0
        spawn neighbour {kind} 330 60 45
        place player 0 0
        select fist
        walk 245 0
        face victim
        fire
        expect victim mode == dead
        always neighbour mode == idle 50
        """
            for seed in range(25)
        ),
    )
    assert not run.of("heard")


def test_walking_is_silent_and_running_is_not(game):
    play(
        game,
        """
        spawn g ZombieMan 500 200 90
        place player 0 0
        walk 1000 0
        expect g mode == idle
        run 0 0
        expect g mode == investigate
        """,
        hall(light=64),
    )


def test_the_pistol_is_a_lure_and_the_shotgun_is_not(game):
    def shot(weapon):
        return play(
            game,
            f"""
            spawn g ZombieMan 1450 200 180
            spawn near DoomImp 0 500 270
            place player 0 0 0
            weapon {weapon}
            fire
            wait 30
            show all
            """,
            hall(light=96),
        )

    quiet, loud = shot("pistol"), shot("shotgun")
    assert (
        quiet.shown("g")["belief"][0] > 1500 and quiet.shown("near")["mode"] == "idle"
    )
    assert loud.shown("near")["mode"] != "idle"


def test_each_has_its_character(game):
    run = play(
        game,
        """
        spawn zombie ZombieMan 0 0 0
        spawn mate ShotgunGuy 0 300 90
        spawn imp DoomImp 0 -60 0
        spawn demon Demon 0 80 0
        spawn boss Cyberdemon 1500 -800 0
        place player 160 0
        show all
        place player 1700 900
        noise 0 -300 25
        wait 1
        """,
        hall(light=144),
    )
    eyes = {who: run.shown(who)["visibility"] for who in ("demon", "zombie", "imp")}
    assert eyes["demon"] < eyes["zombie"] < 40 < eyes["imp"]
    assert run.shown("boss")["visibility"] is None
    assert first(run, "heard", "mate")["via"] == "squad"


def test_a_demon_hears_a_walk_from_close_by(game):
    play(
        game,
        "spawn g Demon 300 100 90\nplace player 0 0\nwalk 600 0\n"
        "expect g mode != idle",
        hall(light=0),
    )


def test_a_dehacked_monster_gets_senses(game):
    level = hall(light=64)
    level.lump(
        "DEHACKED",
        """Patch File for DeHackEd v3.0
Doom version = 2021
Patch format = 6

Thing 200
ID # = 20000
Initial frame = 174
First moving frame = 176
Hit points = 50
Speed = 8
Width = 1310720
Height = 3670016
Mass = 100
Bits = SOLID+SHOOTABLE+COUNTKILL
""",
    )
    who = level.thing(20000, 600, 0, 180)
    play(
        game,
        f"place player 0 0\nalways {who} mode == idle 70\nnoise 900 0 100\n"
        f"wait 1\nexpect {who} mode == investigate",
        level,
    )


def test_the_variants_are_easier_and_harder(game):
    def figures(variant):
        run = play(
            game,
            f"""
            god
            spawn g ZombieMan 0 0 0
            place player 200 0
            until g mode == fight 300
            place player {CELL}
            until g mode == return 3000
            """,
            hall(light=176),
            variant,
        )
        tics = {event["mode"]: event["tic"] for event in run.of("mode")}
        return -tics["fight"], tics["return"] - tics["search"]

    easy, normal, hard = figures([EASY]), figures([]), figures([HARD])
    assert all(e < n < h for e, n, h in zip(easy, normal, hard))


@pytest.mark.parametrize(
    "name, boss, tag, result",
    [
        ("E1M8", "BaronOfHell", 666, "player z == 0"),
        ("E2M8", "Cyberdemon", 0, "map ended == true"),
        ("E3M8", "SpiderMastermind", 0, "map ended == true"),
        ("E4M8", "SpiderMastermind", 666, "player z == 0"),
        ("MAP07", "Fatso", 666, "player z == 0"),
        ("MAP07", "Arachnotron", 667, "player z > 64"),
    ],
)
def test_boss_deaths_still_fire(game, name, boss, tag, result):
    level = Level(name, light=64, ceiling=512)
    level.sector(rect(0, 0, 2048, 1024))
    level.sector(rect(64, 64, 192, 192), floor=64, tag=tag)
    level.player(128, 128)
    asleep, roused = level.thing(boss, 1800, 200, 0), level.thing(boss, 900, 800, 0)
    subject, field, _, _ = result.split()
    unchanged = "64" if field == "z" else "false"
    play(
        game,
        f"""
        god
        hurt {roused} 1
        wait 35
        hurt {asleep} 9000
        always {subject} {field} == {unchanged} 200
        hurt {roused} 9000
        until {result} 400
        """,
        level,
    )
