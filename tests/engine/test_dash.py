"""The scenarios' dash, which gets past what would stop a run."""

import pytest

from builder import Level, rect

POST = "spawn post TechPillar 300 128 0\n"


def halls():
    level = Level()
    level.sector(rect(0, 0, 512, 256), rect(528, 0, 1024, 256), rect(0, 272, 512, 512))
    level.door(rect(512, 0, 528, 256))
    level.player(128, 128, 0)
    return level


@pytest.mark.parametrize("before, x, near", [(POST, 440, 8), (POST, 300, 64),
                                             ("", 700, 8)])
def test_it_gets_past_a_post_or_a_door(game, before, x, near):
    assert game(f"{before}run {x} 128", level=halls()).code == 2
    run = game(f"{before}dash {x} 128\nshow player", level=halls()).ok()
    assert abs(run.shown("player")["x"] - x) <= near


def test_it_gives_up_at_a_wall(game):
    run = game("dash 128 400", level=halls())
    assert run.code == 2 and "found no way round" in run.output
