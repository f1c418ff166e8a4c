"""What calm monsters do: glances and rounds."""

import pytest

from builder import Level, rect
from rooms import actor, gap, hall, modes, places, track

EYES = "Vision_Threshold 40 Vision_FOV 90 Hearing_Range 1000 +RETURN_HOME "
ROAMER = EYES + "+ROAM Roam_Radius 200 "


def angles(run, who="g"):
    return [(show["angle"] + 180) % 360 - 180 for show in run.of("show", who)]


def test_it_glances_to_each_side_slowly(game):
    run = game("spawn g Guard 0 0 0\nspawn still Still 0 200 0\n"
               + track("all", 700, 10), level=hall(),
               decorate=actor(EYES + "Glance_Angle 60 Glance_Time 140")
               + actor(EYES, "Still")).ok()
    seen = angles(run)
    assert (round(min(seen)), round(max(seen))) == (-60, 60)
    assert max(abs(a - b) for a, b in zip(seen, seen[1:])) < 16
    assert set(angles(run, "still")) == {0}


@pytest.mark.parametrize("time, hurt, turns", [(140, 0, 1), (280, 0, .5), (280, 1, 1)])
def test_glance_time_and_alarm_set_how_often(game, time, hurt, turns):
    run = game("spawn g Guard 0 0 0\n" + "hurt g 1\n" * hurt + "wait 1000\n"
               + track("g", 2800, 10), level=hall(),
               decorate=actor(f"{EYES} Glance_Angle 15 Glance_Time {time} "
                              "Alert_Time 9000 Mass 9999")).ok()
    seen = angles(run)
    glances = sum(abs(a) < 1 < abs(b) for a, b in zip(seen, seen[1:]))
    assert glances == pytest.approx(19 * turns, abs=3)


def test_a_glance_sees_the_player_but_never_at_his_start(game):
    level = Level(light=255)
    level.sector(rect(-512, -512, 512, 512))
    level.player(0, 300)
    level.thing("ZombieMan", 0, 0, 0)
    game("""
        always thing1 mode == idle 1500
        place player 0 -300
        until thing1 mode == fight 500
        """, level=level,
         decorate=f"EXTEND MONSTERS {{ {ROAMER} Glance_Angle 80 }}").ok()


def walked(game, body, level=None, script="", tics=3000):
    return game(script + "spawn g Guard 600 0 0\n" + track("g", tics, 20),
                level=level or hall(), decorate=actor(body)).ok()


def test_a_round_is_fixed_and_keeps_within_its_radius(game):
    run = walked(game, ROAMER)
    assert 60 < max(gap(show, 600, 0) for show in run.of("show")) <= 201
    assert modes(run, "g").count("patrol") >= 6
    assert places(run, "g") == places(walked(game, ROAMER, script="seed 9\n"), "g")
    assert len(set(places(walked(game, EYES), "g"))) == 1


def test_roam_chance_is_the_share_that_roam(game):
    level = hall()
    for index in range(100):
        level.thing("ZombieMan", index % 10 * 180, index // 10 * 180 - 850)
    run = game("wait 700", level=level,
               decorate=f"EXTEND MONSTERS {{ {ROAMER} Roam_Chance 30 }}").ok()
    assert 18 <= len({event["who"] for event in run.of("mode")}) <= 42


def test_a_roamer_keeps_off_specials_and_ledges(game):
    level = hall()
    level.teleporter(rect(660, -1024, 700, 1024), to=(1500, 0))
    level.alter(rect(-256, -1024, 500, 1024), floor=-64)
    run = walked(game, ROAMER, level)
    assert len(set(places(run, "g"))) > 5
    assert all(500 < x < 660 for x, _ in places(run, "g"))


def test_it_resumes_its_round_after_a_search(game):
    game("""
        spawn g Guard 600 0 0
        until g mode == patrol 400
        noise 0 0 100
        until g mode == return 1500
        until g mode == patrol 1500
        """, level=hall(), decorate=actor(ROAMER)).ok()


def test_roamers_in_a_corridor_make_way(game):
    run = game("".join(f"spawn g{i} Guard {300 + 100 * i} 0 0\n" for i in range(4))
               + "wait 5000\n" + track("all", 1500, 20),
               level=hall(depth=64), decorate=actor(ROAMER)).ok()
    assert all(len(set(places(run, f"g{i}"))) > 3 for i in range(4))


def test_an_alarmed_guard_walks_its_route_faster(game):
    def pace(hurt):
        level = hall()
        level.thing("PatrolPoint", 0, 0, 0)
        level.thing("PatrolPoint", 1700, 0, 180)
        run = game(f"spawn g Guard 0 0 0\n{hurt}wait 1500\n"
                   "until g mode == patrol 2000\n" + track("g", 200, 20), level=level,
                   decorate=actor(EYES + "+PATROL Alert_Time 9000")).ok()
        xs = [x for x, _ in places(run, "g")]
        return max(abs(a - b) for a, b in zip(xs, xs[1:]))

    assert pace("hurt g 1\n") == pytest.approx(1.5 * pace(""), rel=0.15)
