"""docs/tuning.md against the engine."""

import math
import re

import pytest
import tuning

TEXT = tuning.PAGE.read_text()
MELEE_REACH = 64
NOISE = 4  # points by which two of the page's hit chances may differ by luck


def rows(name):
    lines = tuning.find_table(TEXT, name)[0].splitlines()[2:]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def page_chances(aim):
    """By seconds, then by distance."""
    found = [list(map(int, row[3:])) for row in rows("hits")
             if row[:2] == list(map(str, aim))]
    assert len(found) == len(tuning.SECONDS)
    return found


@pytest.mark.parametrize("name", tuning.EXACT_TABLES)
def test_table_is_what_the_engine_does(game, name):
    measured = tuning.markdown(tuning.EXACT_TABLES[name](game))
    assert tuning.find_table(TEXT, name)[0] == measured


def test_a_monster_wakes_at_the_reach_in_the_table_and_no_farther(game):
    cases = [(int(row[0]), threshold, int(cell)) for row in rows("sight")
             for threshold, cell in zip(tuning.THRESHOLDS, row[1:])
             if cell.isdigit() and int(cell) > MELEE_REACH]
    assert len(cases) > 10
    decorate = "".join(f"ACTOR Eye{t} : ZombieMan {{ Vision_Threshold {t} }}\n"
                       for t in tuning.THRESHOLDS)
    script = "god\n"
    for i, (light, threshold, reach) in enumerate(cases):
        y = tuning.LANE * tuning.LIGHTS.index(light)
        script += (f"place player {reach + 1} {y}\nspawn e{i} Eye{threshold} 0 {y} 0\n"
                   f"always e{i} mode == idle 25\nplace player {reach - 1} {y}\n"
                   f"until e{i} mode == fight 11\nhurt e{i} 20\nwait 35\n")
    game(script, decorate=decorate,
         level=tuning.lanes(len(tuning.LIGHTS), tuning.LIGHTS)).ok()


@pytest.mark.parametrize("aim", tuning.AIMS, ids=str)
def test_the_chance_rises_with_time_and_nearness(aim):
    by_time = page_chances(aim)
    by_nearness = list(zip(*by_time))[::-1]
    for table in (by_time, by_nearness):
        for worse, better in zip(table, table[1:]):
            assert all(b >= a - NOISE for a, b in zip(worse, better))
        assert sum(table[-1]) > sum(table[0]) + 50


@pytest.mark.parametrize("aim, seconds", [(tuning.AIMS[0], 4), (tuning.AIMS[1], 0),
                                          (tuning.AIMS[1], 2), (tuning.AIMS[1], 4),
                                          (tuning.AIMS[3], 1)], ids=str)
def test_the_chances_are_what_the_engine_does(game, aim, seconds):
    shots = 200
    stated = page_chances(aim)[tuning.SECONDS.index(seconds)]
    for page, now in zip(stated, tuning.hit_chances(game, aim, seconds, shots)):
        deviation = math.sqrt(page * (100 - page) * (1 / shots + 1 / tuning.SHOTS))
        assert abs(now - page) <= 4 * deviation + 2


def test_its_definitions_load_cleanly(game):
    blocks = re.findall(r"^```decorate\n(.*?)^```", TEXT, re.M | re.S)
    run = game.run("-check", decorate="".join(blocks)).ok()
    assert blocks and "warning:" not in run.output
