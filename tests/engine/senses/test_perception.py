"""Light as it is drawn, bodies of every make, patrols by walls, and fright."""

import pytest
from builder import rect
from rooms import EAR, actor, gap, hall, modes, places, track

WATCHER = actor("Vision_Threshold 0 +CHASE_SEARCH +NOTICE_CORPSES", "Watcher")


@pytest.mark.parametrize("surface, roof, complevel, light", [
    (0, 256, "mbf21", 32),  # under water
    (-100, 256, "mbf21", 224),  # wading
    (-200, -120, "mbf21", 32),  # above a false ceiling
    (0, 256, "boom", 224),  # Boom lit sprites by the plain level
])
def test_deep_water_has_its_own_light(game, surface, roof, complevel, light):
    level = hall(light=224, floor=-128, ceiling=256, tag=7)
    level.sector(rect(-2000, 0, -1900, 100), light=32, floor=surface, ceiling=roof)
    level.line((-2000, 0), (-2000, 100), special=242, tag=7)
    game(f"place player 0 0\nwait 2\nexpect player light == {light}",
         level=level, decorate=WATCHER, args=["-complevel", complevel]).ok()


def test_light_beyond_the_renderers_range_is_no_brighter(game):
    game("place player 0 0\nwait 2\nexpect player light == 255",
         level=hall(light=900), decorate=WATCHER).ok()


def leaving(thing, end="Stop"):
    return f'POSS L 0 A_SpawnItemEx("{thing}", 24)\n{end}'


REMAINS = """
ACTOR Flagged { +CORPSE States { Spawn: POSS L -1\nStop } }
ACTOR Plain { States { Spawn: POSS L -1\nStop } }
ACTOR Smoke { States { Spawn: POSS L 20\nStop } }
"""


def bodies_found(game, death, light=255, between=""):
    victim = actor(f"States {{ Death: POSS H 5 A_NoBlocking\n{death} }}", "Victim")
    run = game(f"""
        spawn v Victim 1000 0 0
        spawn w Watcher 1000 600 90
        hurt v 20
        wait 80
        {between}
        place w 1000 600 270
        wait 400
        """, level=hall(light=light), decorate=WATCHER + REMAINS + victim).ok()
    return len(run.of("body"))


@pytest.mark.parametrize("death, found", [
    ("Rest: POSS KL 8\nLoop", 1),
    ("POSS L 5000\nStop", 1),
    (leaving("Flagged"), 1),
    (leaving("Plain"), 1),
    (leaving("Plain", leaving("Flagged", leaving("Smoke"))), 1),
    (leaving("Flagged", "TNT1 A -1\nStop"), 1),
    (leaving("Flagged", "POSS L -1\nStop"), 1),
    (leaving("Smoke"), 0),
    ("TNT1 A -1\nStop", 0),
])
def test_each_death_that_leaves_something_is_one_body(game, death, found):
    assert bodies_found(game, death) == found


def test_remains_outlast_a_save(game):
    assert bodies_found(game, leaving("Plain"), between="save s\n        load s") == 1


@pytest.mark.parametrize("frame, found", [("", 0), ("Bright", 1)])
def test_a_bright_corpse_shows_in_the_dark(game, frame, found):
    assert bodies_found(game, f"POSS L -1 {frame}\nStop", light=0) == found


def patrolled(game, build):
    level = hall()
    build(level)
    for x in (0, 300, 700):
        level.thing(9024, x, 0, 0)
    run = game("spawn g Guard 0 0 0\n" + track("g", 900, 10),
               level=level, decorate=actor("+PATROL")).ok()
    return [x for x, _ in places(run, "g")]


def test_a_patrols_last_point_does_not_lead_through_a_wall(game):
    xs = patrolled(game, lambda level: level.solid(rect(480, -1024, 512, 800)))
    turn = next(i for i, x in enumerate(xs) if x > 260)
    assert max(xs) < 340 and min(xs[turn:]) < 40


def test_a_patrol_leads_round_a_pillar(game):
    xs = patrolled(game, lambda level: level.solid(rect(480, -32, 544, 32)))
    assert max(xs) > 660


def test_a_patrol_leads_through_a_shut_door(game):
    def build(level):
        level.solid(rect(480, -1024, 496, 1024))
        level.door(rect(480, -64, 496, 64))
    assert max(patrolled(game, build)) > 660


@pytest.mark.parametrize("start", ["600 0", "-220 100"])  # in the open, by a wall
def test_a_frightened_monster_keeps_away_and_calms_down(game, start):
    decorate = actor(f"+FRIGHTENED {EAR} Hearing_ExactRange 2000")
    run = game(f"spawn g Guard {start} 0\nshow g\nnoise 800 0 100\n" + track("g", 200),
               level=hall(), decorate=decorate).ok()
    gaps = [gap(show, 800, 0) for show in run.of("show", "g")]
    assert min(gaps) > gaps[0] - 8 and gaps[-1] > gaps[0] + 16
    assert modes(run, "g") == ["investigate", "idle"]
    assert run.shown("g")["why"] == "has run away"
