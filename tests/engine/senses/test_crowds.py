"""Work that a crowd would pile into one tic is spread over several, and all done."""

import collections

from rooms import EAR, actor, hall, post

COUNT = 1500


def crowd():
    level = hall(2560, 2048)
    for index in range(COUNT):
        level.thing(15000, 100 + 44 * (index % 40), -900 + 44 * (index // 40), 180)
    return level


def numbered(body):
    return post(body).replace("ZombieMan", "ZombieMan 15000")


def test_all_of_a_crowd_hear_a_noise_once_within_a_few_tics(game):
    run = game("noise 0 0 100\nwait 10", level=crowd(), decorate=numbered(EAR)).ok()
    heard = run.of("heard")
    assert len(run.of("noise")) == 1
    assert len(heard) == len({event["who"] for event in heard}) == COUNT
    assert max(collections.Counter(event["tic"] for event in heard).values()) <= 600


def test_a_noise_that_is_half_heard_outlasts_a_save(game):
    run = game("noise 0 0 100\nwait 1\nsave s\nload s\nwait 10",
               level=crowd(), decorate=numbered(EAR)).ok()
    assert len(run.of("heard")) == COUNT


def test_all_of_a_crowd_see_him_by_their_next_look(game):
    run = game("god\nwait 11\nplace player -200 0\nwait 12", level=crowd(),
               decorate=numbered("Vision_Threshold 0")).ok()
    by_tic = collections.Counter(event["tic"] for event in run.of("seen"))
    assert sum(by_tic.values()) == COUNT and max(by_tic.values()) < COUNT / 2


def test_a_crowd_that_spawns_at_once_becomes_one_squad(game):
    spawns = "".join(f"spawn g{i} Guard {44 * (i % 20)} {44 * (i // 20)} 0\n"
                     for i in range(200))
    decorate = post('Hearing_Range 100 Hearing_Falloff 0 Squad "a" Squad_Range 1000')
    run = game(f"wait 1\n{spawns}wait 35\nnoise -60 0 100\nwait 1", level=hall(),
               decorate=decorate).ok()
    assert len(run.of("heard")) == 200


def test_one_that_leaves_the_blockmap_still_hears(game):
    ghost = actor("""Hearing_Range 100 Hearing_Falloff 0 States {
        Spawn: POSS A 1\nPOSS A 1 A_ChangeFlag("NOBLOCKMAP", 1)
        POSS A 10 A_Look\nWait }""",
                  "Ghost")
    game("spawn g Ghost -150 900 0\nwait 30\nnoise -100 900 100\n"
         "until g mode == investigate 2",
         level=crowd(), decorate=numbered("Hearing_Range 1") + ghost).ok()


def test_alarms_at_once_reach_all_of_a_crowd(game):
    level = hall(4096, 4096)
    for index in range(2500):
        level.thing("DoomImp", index % 50 * 64, index // 50 * 64 - 1600)
    crier = "States { See: POSS A 1 A_Alarm(8000)\nPOSS A -1\nStop }"
    run = game(
        "god\nspawn a Crier -200 1900 0\nspawn b Crier -200 2000 0\nwait 40\n"
        "noise -200 1950 100\nwait 15\nshow thing9",
        level=level,
        decorate=actor(f"Hearing_Range 200 Hearing_Falloff 0 {crier}", "Crier")
        + "EXTEND ACTOR DoomImp { Hearing_Range 0 Vision_Range 0 }",
    ).ok()
    assert len(run.of("heard", via="shout")) == 2500


def test_patrol_points_spawned_in_play_are_linked_over_several_tics(game):
    points = "".join(
        f"spawn p{i} PatrolPoint {40 * i} 0 0\n" for i in range(40))
    game(f"wait 5\n{points}spawn g Guard 0 0 0\nuntil g x > 1500 3000", level=hall(),
         decorate=actor("+PATROL")).ok()
