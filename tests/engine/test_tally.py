"""Times spotted, takedowns, bodies found and the rank."""

import pytest

from builder import Level, rect
from harness.paths import WADS
from harness.screen import shoot

MOD = """EXTEND MONSTERS { Hearing_Range 0 Vision_Threshold 40 +CHASE_STUPID
                           +NOTICE_CORPSES Surprise_Melee 5000 }"""
EXIT_SWITCH = 11
LEAVE = "place player 32 64 180\nuse\nwait 300\nscreenshot end.png\n"
TAKEDOWN = """
    weapon Fist
    spawn victim ZombieMan 562 512 0
    place player 512 512 0
    fire
    expect victim mode == dead
"""


def rooms():
    """The player starts in a cell of his own, which has the exit."""
    level = Level("MAP01", light=192)
    level.sector(rect(0, 0, 128, 128))
    level.sector(rect(256, 256, 1024, 1024))
    level.switch((0, 32), (0, 96), EXIT_SWITCH)
    level.player(64, 64, 0)
    return level


def play(game, script, **setup):
    return shoot(game, script, **{"level": rooms(), "decorate": MOD, **setup})


def test_one_chase_counts_once_however_many_join_it(game):
    chase = """
        place player 600 600
        place a 800 600 180
        place b 600 800 270
        wait 20
        place player 64 64
        wait 10
        place player 600 600
        wait 80
        place player 64 64
        until a mode == idle 900
        until b mode == idle 900
        wait 80
    """
    script = "god\nspawn a ZombieMan 900 900 0\nspawn b ZombieMan 900 300 0\n"
    for count, rank in enumerate(["prowler"] * 3 + ["brawler"], 1):
        script += f"{chase}\nexpect map spotted == {count}\nexpect map rank == {rank}\n"
    run, _ = play(game, script)
    assert len(run.of("seen")) > 8


def test_a_monster_with_stock_senses_ends_the_rank_for_never_being_seen(game):
    play(game, """
        god
        spawn boss Cyberdemon 800 512 180
        always map spotted == 0 50
        place player 512 512
        until map spotted == 1 40
        always map spotted == 1 200
    """, decorate=MOD + "EXTEND ACTOR Cyberdemon { +STOCK_SENSES }")


def test_the_tally_is_saved_and_starts_afresh_with_the_level(game):
    run, _ = play(game, TAKEDOWN + """
        show map
        place player 64 64
        spawn finder ZombieMan 800 512 180
        until map bodies == 1 100
        save game.dsg
        restart
        show map
        load game.dsg
        show map
    """)
    assert [(e["spotted"], e["takedowns"], e["bodies"], e["rank"])
            for e in run.of("map")] == [
        (0, 1, 0, "shadow"), (0, 0, 0, "ghost"), (0, 1, 1, "shadow")]


def test_the_intermission_shows_it(game):
    screen = play(game, TAKEDOWN + LEAVE)[1]["end"]
    for words in ["Times spotted", "Takedowns", "Bodies found", "never seen", "shadow"]:
        assert screen.says(words), words

    seen = "god\nspawn g ZombieMan 800 512 180\nplace player 512 512\nwait 20\n"
    screen = play(game, seen + LEAVE)[1]["end"]
    assert screen.says("prowler") and not screen.says("never seen")


def test_in_co_op_it_is_one_line(game):
    screen = play(game, TAKEDOWN + LEAVE, args=["-solo-net"])[1]["end"]
    assert screen.says("shadow: spotted 0, takedowns 1, kills 1")


@pytest.mark.parametrize("setup", [{"decorate": None},
                                   {"settings": {"stealth_tally": 0}}])
def test_it_needs_senses_and_its_switch(game, setup):
    assert not play(game, LEAVE, **setup)[1]["end"].says("Times spotted")


def test_it_shows_after_the_last_mission(game):
    way_out = """Mission MAP05 { }
        ACTOR Out { States { Spawn: TNT1 A 2 TNT1 A -1 A_LineEffect(52, 0) Stop } }"""
    _, screens = shoot(game, "spawn out Out 0 0 0\nwait 300\nscreenshot end.png",
                       warp=5, args=["-nomonsters"], decorate=way_out,
                       files=[WADS / "stealth.pk3", WADS / "missions.pk3"])
    assert screens["end"].says("ghost")
