"""The missions' shutters, which an alarm drops for a while."""

import pytest

from builder import rect
from harness.campaign import FILES
from missions.kit import WEST, Mission, Wall


@pytest.fixture
def play(game):
    def run(script, skill=3):
        m = Mission("MAP30", sky=256, moon=(0, 0))
        m.sector(rect(0, 0, 1024, 512), rect(1056, 0, 1536, 512), wall="STONE2")
        Wall(m, 1024, 256, WEST).shutter(128, 112)
        m.start(900, 256, 0)
        m.lamp(1000, 256, 200)
        return game("god\n" + script, warp=30, args=["-skill", skill],
                    files=[*FILES, game.write("gate.wad", m.wad())]).ok()
    return run


ALARM = """
    spawn guard ZombieMan 700 256 0
    until map alarms == 1 200
    hurt guard 100
"""
BARRED = "hold 35 forward\nexpect player x < 1024\n"


def test_it_stands_open(play):
    play("wait 100\nwalk 1200 256")


@pytest.mark.parametrize("skill, tics", [(2, 350), (3, 1050), (4, 1050)])
def test_an_alarm_drops_it_until_all_is_quiet(play, skill, tics):
    play(f"{ALARM}wait 20\n{BARRED}wait {tics - 100}\n{BARRED}wait 70\nwalk 1200 256",
         skill)


def test_a_second_alarm_keeps_it_down(play):
    play(f"{ALARM}wait 200\nspawn other ZombieMan 700 256 0\nwait 70\nhurt other 100\n"
         f"wait 900\n{BARRED}wait 200\nwalk 1200 256")


def test_it_rises_again_after_someone_has_held_it_up(play):
    play(f"walk 1040 256\n{ALARM}wait 1200\nwalk 900 256\nwait 100\nwalk 1200 256")


def test_it_rises_in_a_saved_game(play):
    play(f"{ALARM}wait 20\nsave down.dsg\nwait 1200\nload down.dsg\n{BARRED}"
         "wait 1100\nwalk 1200 256")
