"""Sound and closets on maps that are odd or huge."""

import itertools
import math
import resource
import subprocess

import pytest
from builder import Level, rect
from harness.grids import add_grid

STACK = 1 << 20
MOD = """
ACTOR Ear : DoomImp { Hearing_Range 4000 Hearing_Falloff 0 Vision_Range 0 }
ACTOR Deaf : DoomImp { Hearing_Range 0 Vision_Range 0 +CHASE_STUPID }
"""


def heard_at(game, level, noise, ear):
    run = game(f"""
        spawn ear Ear {ear[0]} {ear[1]} 0
        noise {noise[0]} {noise[1]} 100
        wait 2
    """, level=level, decorate=MOD).ok()
    return next((event["distance"] for event in run.of("heard", "ear")), None)


def test_sound_does_not_jump_between_the_pieces_of_a_sector(game):
    level = Level()
    level.sector(rect(0, 0, 256, 256), rect(1536, 0, 1792, 256))
    level.player(64, 64)
    assert heard_at(game, level, (128, 128), (1664, 128)) is None


def test_sound_goes_round_a_u_shaped_sector(game):
    level = Level()
    level.sector(rect(0, 0, 1024, 768))
    level.solid(rect(256, 256, 768, 768))
    level.player(64, 64)
    around_and_shadow = pytest.approx(2 * math.hypot(128, 384) + 512 + 128, abs=1)
    assert heard_at(game, level, (128, 640), (896, 640)) == around_and_shadow


def test_sound_enters_a_self_referencing_sector(game):
    level = Level()
    level.sector(rect(0, 0, 1024, 512))
    level.player(64, 64)
    island = level.raw.sector()
    corners = [(640, 128), (640, 384), (896, 384), (896, 128)]
    for start, end in zip(corners, corners[1:] + corners[:1]):
        level.raw.line(start, end, island, island)
    assert heard_at(game, level, (128, 256), (768, 256)) == pytest.approx(640, abs=1)


def test_sound_does_not_slip_between_rooms_that_touch_at_a_corner(game):
    level = Level()
    level.sector(rect(0, 0, 256, 256))
    level.sector(rect(256, 256, 512, 512))
    level.player(64, 64)
    assert heard_at(game, level, (128, 120), (384, 384)) > 370 + 256


def test_sound_finds_its_way_through_a_forest_of_pillars(game):
    """Edition 1 searches every corner; later ones run out of budget and estimate."""
    level = Level()
    level.sector(rect(0, 0, 2048, 2048))
    level.solid(rect(1000, 0, 1048, 1500))
    for x, y in itertools.product(range(40, 2000, 128), repeat=2):
        level.solid(rect(x + y % 23, y + x % 29, x + y % 23 + 16, y + x % 29 + 16))
    level.player(16, 16)
    mod = MOD + "Acoustics { WallLoss 30000 }"
    exact, estimate = (
        game("spawn ear Ear 1540 260 0\nnoise 510 260 100\nwait 2", level=level,
             decorate=mod, edition=edition).ok().of("heard")[0]["distance"]
        for edition in (1, 2))
    assert estimate != exact and estimate == pytest.approx(exact, rel=0.15)


def test_32000_sectors_need_no_deep_stack(game):
    level = Level()
    for column in add_grid(level, 180, 180, 64)[:-1]:
        column[1].ceiling = column[1].floor  # a wall, open only at the far end
    level.player(5000, 5000)
    script = game.write("big.scn", """
        spawn ear Far 32 160 0
        noise 32 32 100
        wait 500
        expect ear x > 400
    """)
    mod = """ACTOR Far : DoomImp
             { Hearing_Range 30000 Hearing_ExactRange 200 Vision_Range 0 }
             Acoustics { DoorLoss 30000 }"""
    done = subprocess.run(
        game.command("-script", script, level=level, decorate=mod),
        cwd=game.folder, env=game.environment, capture_output=True, timeout=300,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (STACK, STACK)))
    assert done.returncode == 0, done.stdout + done.stderr


def closet_level(special=97):
    """The closet is a far piece of the player's sector."""
    level = Level()
    level.sector(rect(0, 0, 512, 512), rect(2000, 0, 2400, 128))
    level.player(64, 64)
    level.alter(rect(384, 384, 448, 448), tag=5)
    level.thing("TeleportDest", 416, 416)
    level.line((2100, 0), (2100, 128), special=special, tag=5)
    return level


def comes_out(game, level, before=""):
    run = game(f"""
        god
        spawn it Deaf 2340 64 180
        fire
        {before}
        wait 500
        show it
    """, level=level, decorate=MOD).ok()
    return run.shown("it")["x"] < 512


def test_a_deaf_monster_leaves_its_closet(game):
    assert comes_out(game, closet_level())


def test_a_closet_reaches_behind_a_wall_that_lowers(game):
    level = closet_level()
    level.sector(rect(2200, 0, 2216, 128), floor=128, tag=6)
    level.switch((0, 32), (0, 96), special=23, tag=6)
    assert comes_out(game, level, "place player 32 64 180\nuse")


def test_a_sound_tunnel_is_no_way_into_a_closet(game):
    level = closet_level()
    level.sector(rect(512, 60, 2000, 68))
    assert comes_out(game, level)


@pytest.mark.parametrize("special, is_pen", [(126, True), (97, False)])
def test_a_fenced_room_is_a_pen_only_with_a_line_for_monsters(game, special, is_pen):
    level = closet_level(special)
    level.sector(rect(512, 0, 2000, 128))
    level.line((2000, 0), (2000, 128), block_monsters=True)
    assert comes_out(game, level) == is_pen


def test_a_room_that_a_player_can_enter_is_no_closet(game):
    level = closet_level()
    level.sector(rect(512, 0, 2000, 128))
    assert not comes_out(game, level)
