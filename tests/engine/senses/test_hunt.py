"""The hunt, returning fire, and flight.

Run as a program, it prints the table of docs/garrison.md.
"""

import itertools
import random
import tempfile

import pytest

from builder import rect
from harness import WADS, Game
from rooms import CELL, actor, first, gap, hall, modes, sealed

ROOM, PITCH, SIDE = 192, 224, 5
SEEKER = ("Hearing_Range 9000 Hearing_Falloff 0 Hearing_ExactRange 9000 Squad a "
          "Vision_Threshold 40 Vision_FOV 130 Search_Radius 704 Persistence {} {}")
MIDDLE, CENTRE = (2, 2), 2 * PITCH + ROOM // 2


def doorways():
    """For each room, the next one towards the middle, and the doorway to it."""
    dice = random.Random(3)
    found = {}
    for column, row in itertools.product(range(SIDE), repeat=2):
        x, y = column * PITCH, row * PITCH
        along = dice.choice([16, 64, 112]) + 32
        if (column, row) == MIDDLE:
            continue
        if row == 2 or (column != 2 and dice.random() < 0.5):
            way = -1 if column > 2 else 1
            door = x + ROOM // 2 + way * PITCH // 2, y + along
            found[column, row] = (column + way, row), door
        else:
            way = -1 if row > 2 else 1
            door = x + along, y + ROOM // 2 + way * PITCH // 2
            found[column, row] = (column, row + way), door
    return found


def warren():
    level = sealed(light=128)
    for column, row in itertools.product(range(SIDE), repeat=2):
        x, y = column * PITCH, row * PITCH
        level.sector(rect(x, y, x + ROOM, y + ROOM),
                     light=160 if (column, row) == MIDDLE else 128)
    for _, (x, y) in doorways().values():
        level.sector(rect(x - 16, y - 32, x + 16, y + 32) if x % PITCH == ROOM + 16
                     else rect(x - 32, y - 16, x + 32, y + 16))
    return level


def escape(room):
    """He is seen in the middle room, and runs out by the way to that one."""
    while doorways()[room][0] != MIDDLE:
        room = doorways()[room][0]
    x, y = doorways()[room][1]
    east, north = room[0] - 2, room[1] - 2
    facing = 90 * north if north else 90 - 90 * east
    return "".join(
        f"place g{i} {CENTRE - 70 * east + (60 * i - 60) * north} "
        f"{CENTRE - 70 * north + (60 * i - 60) * east} {facing}\n" for i in range(3)
    ) + (f"place player {x - 36 * east} {y - 36 * north}\nuntil g1 mode == fight 50\n"
         f"run {x + 100 * east} {y + 100 * north}\n")


def got_away(game, style, steps, seen, hiders=50):
    """He is heard or seen in the middle room, and then hides in a corner."""
    dice = random.Random(1)
    script = ""
    for seed in range(hiders):
        room = dice.choice([(c, r) for c, r in doorways()
                            if 1 + seen <= abs(c - 2) + abs(r - 2) <= 3])
        x, y = (at * PITCH + dice.choice([24, ROOM - 24]) for at in room)
        script += f"restart\nseed {seed}\ngod\n" + "".join(
            f"spawn g{i} Guard {CENTRE - 60 + 60 * i} {CENTRE - 50} 90\n"
            for i in range(3)
        ) + (escape(room) if seen else f"noise {CENTRE} {CENTRE} 100\nwait 2\n") + (
            f"place player {x} {y}\nwait 5\nshow map\n"
            f"wait {4 * steps + 300}\nshow map\n")
    guard = actor(SEEKER.format(steps, style) + " States { Missile: Stop }")
    run = game(script, level=warren(), decorate=guard).ok()
    kinds = "".join(e["event"][0] for e in run.events if e["event"] in ("map", "seen"))
    return sum("s" not in hidden for hidden in kinds.split("m")[1::2])


def both(game, steps, seen, hiders=50):
    return [got_away(game, style, steps, seen, hiders)
            for style in ("+CHASE_SEARCH +REMEMBER", "+CHASE_HUNT")]


def test_a_hunt_lets_half_as_many_get_away(game):
    search, hunt = both(game, 300, seen=True)
    assert search >= 20 and hunt <= search / 2


def test_a_hunt_leans_the_way_he_went_and_ends(game):
    for way in (1, -1):
        level = hall(light=96)
        level.alter(rect(400, -128, 800, 128), light=255)
        run = game(f"""
            god
            spawn g Guard 0 0 0
            place player 600 0
            until g mode == fight 70
            run 600 {140 * way}
            place player {CELL}
            until g mode == search 900
            wait 200
            show g
            until g mode == idle 900
            """, level=level, decorate=actor(
                SEEKER.format(150, "+CHASE_HUNT Hearing_Range 0")
                + " States { Missile: Stop }")).ok()
        assert run.shown("g")["y"] * way > 128


def sniped(game, seed, script):
    level = hall(light=160)
    level.alter(rect(600, -1024, 1792, 1024), light=112)
    run = game(f"""
        seed {seed}
        god
        spawn a ZombieMan 0 0 90
        spawn b ShotgunGuy -80 120 0
        spawn c ZombieMan -80 -120 0
        spawn d ShotgunGuy -160 0 0
        place player 800 0
        weapon pistol
        {script}
        show map
        """, level=level, files=[WADS / "stealth.pk3"],
               decorate="EXTEND MONSTERS { -ROAM }").ok()
    return run.of("map")[0]["spotted"] > 0


def test_a_sniper_who_stays_is_found(game, record_property):
    shots = "".join(f"face {who}\nfire\nwait 140\n" for who in "abcdabcd")
    found = sum(sniped(game, seed, shots + "wait 500") for seed in range(10))
    record_property("found", found)
    assert found >= 8


def test_a_sniper_who_moves_on_is_not(game, record_property):
    script = "face a\nfire\nwalk 1500 900\nwait 1500"
    found = sum(sniped(game, seed, script) for seed in range(10))
    record_property("found", found)
    assert found <= 3


GUARD = "Hearing_Range 100 Vision_Threshold 40 Squad a Health 500 PainChance 0 "


@pytest.mark.parametrize("flag", "+-")
def test_return_fire(game, flag):
    run = game("""
        god
        spawn g Guard 0 0 0
        spawn closer Guard -60 150 0
        spawn shooter Guard -60 -150 0
        place player 900 0
        hurt g 1
        wait 100
        show all
        """, level=hall(light=64),
               decorate=actor(f"{GUARD} {flag}RETURN_FIRE Aim_Accuracy 0.5")).ok()
    fired = {event["who"] for event in run.of("shot")}
    assert fired == ({"g", "shooter"} if flag == "+" else set())
    assert (run.shown("closer")["x"] > 0) == (flag == "+")
    assert not run.of("seen")


def test_a_witness_returns_fire_for_the_dead(game):
    body = f"{GUARD} +RETURN_FIRE +NOTICE_DEATHS Aim_Accuracy 0.5"
    run = game("""
        god
        spawn g Guard 0 0 0
        spawn v ZombieMan 100 60 0
        place player 900 0
        hurt v 100
        wait 60
        expect g belief.x > 500
        """, level=hall(light=144), decorate=actor(body)).ok()
    assert run.of("shot", "g")


COWARD = "Vision_Threshold 40 Hearing_Range 0 Aim_Accuracy 0.5 +CHASE_FLEE "
DEAF = actor("Hearing_Range 0 Vision_Range 0", "Deaf")
PANEL = """ACTOR Panel : SwitchableDecoration { States {
    Spawn: TLP2 A -1
    Stop
    Active: TLP2 B 1
    TLP2 B -1 A_Alarm(4000)
    Stop } }
"""


def test_a_coward_runs_away_and_never_shoots(game):
    run = game(f"""
        spawn g Guard 300 0 180
        place player 0 0
        until g mode == fight 30
        wait 200
        expect g x > 600
        place player {CELL}
        until g mode == idle 200
        """, level=hall(light=255), decorate=actor(COWARD + 'Bark Flee, "", "Ah"')).ok()
    assert not run.of("shot")
    assert run.of("bark", "g", text="Ah")


def test_it_works_the_nearest_panel_by_the_walk(game):
    level = hall(light=255)
    level.solid(rect(-256, 100, 1400, 120))
    run = game(f"""
        spawn g Guard 300 0 180
        spawn behind Panel 300 200 0
        spawn open Panel 300 -600 0
        spawn far Deaf 1500 800 0
        place player 0 0
        until g mode == fight 30
        place player {CELL}
        until open frame == TLP2B 500
        expect behind frame == TLP2A
        until far mode == investigate 3
        expect far belief.x == 0
        until g mode == idle 200
        """, level=level,
               decorate=actor(COWARD + 'Flee_To "Panel"') + PANEL + DEAF).ok()
    assert "investigate" not in modes(run, "g")


def test_it_tells_a_monster_what_it_knows(game):
    run = game(f"""
        spawn g Guard 300 0 180
        spawn chief Deaf 900 300 0 ambush
        place player 0 0
        until g mode == fight 30
        place player {CELL}
        until chief mode == investigate 500
        expect chief belief.x == 0
        show g
        """, level=hall(light=255),
               decorate=actor(COWARD + 'Flee_To "Deaf"') + DEAF).ok()
    assert gap(run.shown("g"), 900, 300) < 130
    assert "warned" in first(run, "mode", "chief")["cause"]


def test_a_investigate(game):
    game("""
        spawn g Guard 0 0 0
        until g mode == investigate 20
        expect g belief.x == 300
        until g x > 250 300
        """, level=hall(), decorate=actor("""+CHASE_STUPID States {
            Spawn: POSS A 1
            POSS A 1 A_SpawnItemEx("Mark", 300, 0, 0, 0, 0, 0, 0, SXF_ISTRACER)
            POSS A 1 A_Investigate(AAPTR_TRACER)
            Idle: POSS A 10 A_Look
            Loop }""") + "ACTOR Mark : Candlestick {}").ok()


if __name__ == "__main__":
    print("| Steps | Seen: search | Seen: hunt | Heard: search | Heard: hunt |")
    with tempfile.TemporaryDirectory() as folder:
        for steps in (200, 300, 400, 600):
            row = [steps, *both(Game(folder), steps, True, 100),
                   *both(Game(folder), steps, False, 100)]
            print("|", " | ".join(map(str, row)), "|", flush=True)
