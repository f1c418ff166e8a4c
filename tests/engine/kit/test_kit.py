"""The tools of stealth.pk3, in the real game."""

import json
import re

import pytest

from builder import rect
from harness import WADS
from harness.worlds import room

STEALTH = WADS / "stealth.pk3"
FLAMES = """RedTorch GreenTorch BlueTorch ShortRedTorch ShortGreenTorch ShortBlueTorch
    Candlestick Candelabra BurningBarrel""".split()


def play(game, script, level=None, **setup):
    level = level or room(2048, light=96)
    return game(script, level=level, files=[STEALTH], **setup).ok()


def test_it_checks_clean_and_every_class_is_exact(game):
    run = game.run("-check", "-report", "report.jsonl", files=[STEALTH]).ok()
    assert not re.search("warning|error", run.output)
    report = list(map(json.loads, (game.folder / "report.jsonl").open()))
    assert {row["fidelity"] for row in report} == {"exact"}
    assert sum(row.get("weapon", False) for row in report) >= 3


@pytest.mark.parametrize("warp", ["MAP01", "E1M1"])
def test_the_player_starts_with_a_little_beside_dooms_own(game, warp):
    keys = [(1, "Fist"), (1, "Blackjack"), (8, "TwinCrossbow"), (9, "ThrowingBottle"),
            (2, "Pistol")]
    script = """
        expect player weapon == Pistol
        expect player ammo == 50
        expect player item.WaterBolt == 3
        expect player item.NoiseBolt == 2
        expect player item.SpareBottle == 2
        """
    for key, weapon in keys:
        script += f"press weapon{key}\nuntil player weapon == {weapon} 70\nwait 20\n"
    run = game(script, files=[STEALTH], warp=warp, args=["-nomonsters"]).ok()
    assert "R_InitSprites" not in run.output


@pytest.mark.parametrize("pickup, x, gain, extra", [
    ("Medikit", 302, "health == 75", "item.WaterBolt == 4"),
    ("Medikit", 301, "health == 75", "item.WaterBolt == 3"),
    ("Stimpack", 301, "health == 60", "item.SpareBottle == 3"),
    ("Stimpack", 302, "health == 60", "item.SpareBottle == 2"),
    ("ClipBox", 301, "item.Clip == 100", "item.NoiseBolt == 3"),
    ("ShellBox", 301, "item.Shell == 20", "item.NoiseBolt == 3")])
def test_some_pickups_have_more_beside_them_and_lose_nothing(game, pickup, x, gain,
                                                             extra):
    level = room()
    level.thing(pickup, x, 128)
    play(game, f"""
        hurt player 50
        walk 400 128
        expect player {gain}
        expect player {extra}
        expect player weapon == Pistol
        """, level)


def test_the_blackjack_fells_any_light_man_from_behind_and_none_from_before(game):
    kinds = ["ZombieMan", "ShotgunGuy", "ChaingunGuy", "WolfensteinSS", "DoomImp"]
    play(game, "god\nselect Blackjack\n" + "".join(f"""
        spawn back{i} {kind} 500 {200 + 400 * i} 0
        place player 440 {200 + 400 * i} 0
        fire
        expect back{i} mode == unconscious
        wait 20
        """ for i, kind in enumerate(kinds)) + """
        expect map kills == 0
        spawn front ZombieMan 1500 200 180
        place player 1440 200 0
        fire
        expect front health == 16
        """)


def test_a_pistol_kill_is_heard_where_a_knockout_is_not(game):
    """A comrade stands out of earshot of the pistol itself, with his back turned."""
    seeds = range(20)

    def noticed(weapon, x, blows):
        blow = "face victim\nfire\nwait 5\nshow victim\nshow comrade\n"
        run = play(game, "".join(f"""
            restart
            seed {seed}
            god
            select {weapon}
            spawn victim ZombieMan 500 500 0
            spawn comrade ZombieMan 700 800 45
            place player {x} 500 0
            """ + blow * blows for seed in seeds))
        views = list(zip(run.of("show", "victim"), run.of("show", "comrade")))
        # The comrade as the victim falls, so that no spare shot counts.
        return sum(next(comrade["mode"] != "idle" for victim, comrade in trial
                        if victim["mode"] in ("dead", "unconscious"))
                   for trial in (views[i * blows:][:blows] for i in seeds))

    assert noticed("Blackjack", 440, blows=1) == 0
    assert noticed("Pistol", 440, blows=5) == len(seeds)


def lamplit(kind):
    """A level, its lamp, and something that lies in the lamp's pool."""
    level = room(light=96)
    level.alter(rect(444, 72, 556, 184), light=192)
    return level, level.thing(kind, 500, 128), level.thing("Gibs", 500, 170)


@pytest.mark.parametrize("kind", FLAMES)
def test_a_water_bolt_douses_each_flame_and_a_soldier_lights_it(game, kind):
    level, flame, pool = lamplit(kind)
    cold = "KOUT" + "AAABBBCDE"[FLAMES.index(kind)]
    play(game, f"""
        select TwinCrossbow
        fire
        until {flame} active == false 35
        wait 35
        expect {pool} light <= 144
        expect {flame} frame == {cold}
        expect player item.WaterBolt == 2
        place player 40 980
        spawn soldier ZombieMan 800 128 180
        until {flame} active == true 700
        wait 35
        expect {pool} light == 192
        expect {flame} frame != {cold}
        """, level)


def test_a_near_miss_on_the_wall_douses_too_and_is_not_heard(game):
    level = room(light=96)
    near, far = level.thing("RedTorch", 990, 170), level.thing("RedTorch", 990, 300)
    run = play(game, f"""
        spawn guard ZombieMan 700 400 90
        select TwinCrossbow
        fire
        until {near} active == false 70
        expect {far} active == true
        wait 5
        """, level)
    assert not run.of("heard")


@pytest.mark.parametrize("kind", ["Column", "TechLamp", "TechLamp2"])
def test_a_bullet_breaks_each_electric_lamp_for_good(game, kind):
    level, lamp, pool = lamplit(kind)
    run = play(game, f"""
        select TwinCrossbow
        fire
        always {pool} light == 192 35
        select Pistol
        fire
        until {pool} light <= 144 35
        place player 40 980
        spawn soldier ZombieMan 800 128 180
        always {pool} light <= 144 350
        expect {lamp} health <= 0
        expect map kills == 0
        """, level)
    assert run.of("noise", kind="action", x=500)


@pytest.mark.parametrize("weapon, attack, noises", [
    ("TwinCrossbow", "altfire", 5), ("ThrowingBottle", "fire", 1)])
def test_a_lure_draws_a_guard_to_where_it_lands(game, weapon, attack, noises):
    run = play(game, f"""
        select {weapon}
        spawn guard ZombieMan 800 500 90
        {attack}
        until guard mode == investigate 70
        expect guard belief.x > 450
        wait 200
        """, room(light=96))
    assert len([n for n in run.of("noise") if n["loudness"] > 10]) == noises
    assert not run.of("heard", source="player")


def test_nothing_flies_without_ammunition(game):
    run = play(game, """
        select TwinCrossbow
        hold 200 fire
        expect player item.WaterBolt == 0
        expect player item.NoiseBolt == 2
        hold 200 altfire
        expect player item.NoiseBolt == 0
        expect count RattlingBolt == 2
        select ThrowingBottle
        hold 70 fire
        until player weapon == Pistol 70
        expect count FlyingBottle == 2
        """, room())
    assert len(run.of("noise", kind="missileimpact", loudness=4)) == 3


@pytest.mark.parametrize("weapon", ["Shotgun", "TwinCrossbow"])
def test_a_scenario_that_gives_a_weapon_puts_the_body_down(game, weapon):
    play(game, f"""
        spawn victim ZombieMan 168 128 0
        hurt victim 20
        wait 35
        walk 140 128
        use
        expect player carrying == victim
        weapon {weapon}
        expect player carrying == null
        fire
        """)
