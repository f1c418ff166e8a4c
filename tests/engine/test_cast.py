"""The classes that the missions share, each in a bare hall."""

import pytest

from builder import Level, rect
from harness import WADS


@pytest.fixture
def play(game):
    def run(script, light=176, more=""):
        level = Level("MAP30", light=light)
        level.sector(rect(0, 0, 2048, 1024), rect(0, 1152, 512, 1664))
        level.player(64, 64, 0)
        files = [WADS / "stealth.pk3", WADS / "missions.pk3",
                 game.write("hall.wad", level.wad())]
        return game(script, decorate=more or None, files=files, warp=30,
                    args=["-skill", 3]).ok()
    return run


def test_a_camera_sweeps_raises_the_alarm_and_sweeps_again(play):
    play("""
        god
        spawn camera SecurityCamera 1024 512 0
        spawn guard ZombieMan 256 1400 90
        place player 1100 800
        always camera mode == idle 100
        until camera mode == fight 800
        until guard mode == investigate 80
        place player 64 64
        until camera mode == idle 200
        until camera angle == 0 700
        until camera angle == 75 700
        until camera angle == 285 700
    """)


def test_a_camera_turns_back_after_a_glimpse(play):
    play("""
        spawn camera SecurityCamera 1024 512 0
        place player 1300 600
        until camera mode == suspicious 40
        wait 2
        place player 64 64
        until camera angle == 75 900
        expect map spotted == 0
    """)


def test_a_camera_can_be_unplugged_from_behind(play):
    play("""
        spawn camera SecurityCamera 1024 512 0
        place player 970 512 0
        use
        expect camera active == false
        place player 1200 512
        always map spotted == 0 700
    """)


@pytest.mark.parametrize("crouch, heard", [("off", True), ("on", False)])
def test_a_dog_hears_a_walk_but_not_a_crouch(play, crouch, heard):
    run = play(f"""
        god
        spawn dog GuardDog 1024 512 0
        place player 900 200
        crouch {crouch}
        walk 900 800
    """, light=112)
    assert bool(run.of("heard", "dog")) == heard


def test_a_servant_runs_to_a_sergeant(play):
    play("""
        spawn servant Servant 1024 512 180
        spawn sergeant ShotgunGuy 1900 900 0
        place player 900 512
        until servant mode == fight 100
        wait 1
        place player 256 1400
        until sergeant mode == investigate 500
        expect sergeant belief.x == 900
        expect player health == 100
    """)


@pytest.mark.parametrize("cut, alarms", [("", 1), ("use", 0)])
def test_a_technician_sounds_the_siren_unless_its_wire_is_cut(play, cut, alarms):
    play(f"""
        spawn technician Technician 1024 512 180
        spawn panel SirenPanel 1600 512 180
        place player 1650 512 180
        {cut}
        wait 1
        place player 900 512
        until technician mode == fight 100
        wait 1
        place player 256 1400
        until technician x > 1500 300
        wait 70
        expect map alarms == {alarms}
    """)


@pytest.mark.parametrize("machine, heard", [
    ("Generator", False), ("RushingWater", False), ("TechPillar", True)])
def test_a_machine_drowns_a_run(play, machine, heard):
    run = play(f"""
        spawn machine {machine} 1024 400 0
        spawn guard ZombieMan 1024 700 90
        place player 900 512
        run 1150 512
    """)
    assert bool(run.of("heard", "guard")) == heard


def test_the_hammer_drowns_a_crash_only_while_it_pounds(play):
    play("""
        spawn hammer SteamHammer 1024 400 0
        spawn guard ZombieMan 1024 700 90
        wait 10
        noise 1024 512 45
        always guard mode == idle 100
        until hammer active == false 120
        noise 1024 512 45
        until guard mode == investigate 5
        until hammer active == true 150
    """)


def test_the_prisoner_can_be_carried_out(play):
    play("""
        spawn prisoner Prisoner 120 64 0
        wait 2
        use
        expect player carrying == prisoner
        expect map objectives == 1
        walk 400 64
        wait 35
        expect map objectives == 0
    """, more='Mission MAP30 { Objective Bring "Prisoner", 400, 64, 64 "Out" }')
