"""Monsters walk to a noise through doors, lifts, teleporters and one another."""

import math
import struct
from itertools import cycle, islice

import pytest
from builder import Level, rect
from builder import read_wad, write_wad
from harness import WADS

EARS = """
    Hearing_Range 8000 Hearing_Falloff 0 Hearing_Occlusion 0 Hearing_ExactRange 8000
    Vision_Range 0 +CHASE_STUPID
"""
MOD = f"""
ACTOR Walker : DoomImp {{ {EARS} }}
ACTOR Flyer : Cacodemon {{ {EARS} }}
ACTOR Wide : Fatso {{ {EARS} }}
ACTOR Post : DoomImp {{ Hearing_Range 0 Vision_Range 0 }}
"""


def new_level():
    level = Level()
    level.sector(rect(-400, -400, -272, -272))
    level.player(-336, -336)
    return level


def walk(game, level, start, goal, kind="Walker", tics=900, before=""):
    """Where the monster is when it is calm again."""
    run = game(f"""
        spawn it {kind} {start[0]} {start[1]} 0
        {before}
        noise {goal[0]} {goal[1]} 100
        until it mode == investigate 40
        until it mode == idle {tics}
        show it
    """, level=level, decorate=MOD).ok()
    return run.shown("it")["x"], run.shown("it")["y"]


def near(place, goal, within=2):
    return math.dist(place, goal) <= within


def two_rooms(far_floor=0):
    level = new_level()
    level.sector(rect(0, 0, 512, 512), ceiling=320)
    level.sector(rect(640, 0, 1152, 512), floor=far_floor, ceiling=320)
    return level


def test_goes_round_a_long_wall(game):
    level = new_level()
    level.sector(rect(0, 0, 1024, 512))
    level.solid(rect(0, 240, 900, 272))
    assert near(walk(game, level, (100, 100), (100, 400)), (100, 400))


@pytest.mark.parametrize("second", [(160, 440), (100, 220)], ids=["near", "over_wall"])
def test_ends_at_the_later_of_two_noises_close_together(game, second):
    level = new_level()
    level.sector(rect(0, 0, 1024, 512))
    level.solid(rect(0, 240, 900, 256))
    level.solid(rect(400, 0, 416, 160))
    first = "noise 100 280 100\nuntil it mode == investigate 40\nwait 70"
    assert near(walk(game, level, (600, 60), second, before=first, tics=1500), second)


def with_door(**door):
    level = two_rooms()
    level.sector(rect(512, 384, 640, 512))
    level.door(rect(568, 384, 584, 512), **door)
    return level


def test_opens_a_door(game):
    assert near(walk(game, with_door(), (100, 100), (1000, 100)), (1000, 100))


@pytest.mark.parametrize("door", [{"key": "blue"}, {"line_special": 31}])
def test_stops_short_of_a_door_that_stock_monsters_cannot_open(game, door):
    assert walk(game, with_door(**door), (100, 100), (1000, 448))[0] < 568


def test_takes_the_long_way_past_a_door_that_opens_from_the_other_side(game):
    level = two_rooms()
    level.sector(rect(512, 0, 640, 128), rect(512, 384, 640, 512))
    level.door(rect(568, 0, 584, 128))
    level.line((568, 128), (568, 0), special=0)
    assert near(walk(game, level, (400, 64), (800, 64), tics=600), (800, 64))


def with_called_door(special, line_x=440):
    level = two_rooms()
    level.sector(rect(512, 384, 640, 512))
    level.sector(rect(568, 384, 584, 512), ceiling=0, tag=9)
    level.line((line_x, 440), (line_x, 500), special=special, tag=9)
    return level


WALK_OVER_DOOR_FOR_MONSTERS = 0x3C00 + 0x80 + 0x100 + 1  # generalized, repeatable


@pytest.mark.parametrize("special", [4, WALK_OVER_DOOR_FOR_MONSTERS])
def test_crosses_a_line_to_open_a_door(game, special):
    end = walk(game, with_called_door(special), (400, 100), (1000, 100))
    assert near(end, (1000, 100))


@pytest.mark.parametrize("special, line_x", [(90, 440), (4, 720)],
                         ids=["for_players", "beyond_it"])
def test_takes_the_long_way_past_a_door_that_it_cannot_call(game, special, line_x):
    level = with_called_door(special, line_x)
    level.sector(rect(512, 0, 640, 128))
    assert near(walk(game, level, (400, 448), (680, 448), tics=500), (680, 448))


@pytest.mark.parametrize("special", [174, 195, 209, 210])
def test_pushes_a_teleport_switch(game, special):
    level = two_rooms()
    level.player(24, 24, number=2)
    level.sector(rect(64, 448, 192, 512), floor=64, ceiling=320)
    level.sector(rect(868, 368, 932, 432), ceiling=320, tag=5)
    level.thing(14, 900, 400)
    level.line((64, 448), (192, 448), special=special, tag=5)
    assert near(walk(game, level, (400, 100), (1000, 100)), (1000, 100))


def with_lift():
    level = two_rooms(far_floor=128)
    return level, level.lift(rect(512, 192, 640, 320), 128, ceiling=320)


def test_rides_a_lift_down(game):
    assert near(walk(game, with_lift()[0], (1000, 100), (100, 100)), (100, 100))


def test_calls_a_lift_from_below_and_rides_it_up(game):
    level, lift = with_lift()
    level.line((400, 400), (400, 500), special=88, tag=lift.tag)
    assert near(walk(game, level, (100, 100), (1000, 100), tics=1400), (1000, 100))


def test_stays_below_a_lift_that_only_a_player_can_call(game):
    assert walk(game, with_lift()[0], (100, 100), (1000, 256))[0] < 512


def test_takes_a_teleporter(game):
    level = two_rooms()
    level.player(24, 24, number=2)  # else the room would be a closet
    level.teleporter(rect(64, 384, 128, 448), to=(900, 400))
    assert near(walk(game, level, (400, 100), (1000, 100)), (1000, 100))


def test_walks_round_a_teleporter_that_leads_away(game):
    level = two_rooms()
    level.player(24, 24, number=2)  # else the room would be a closet
    level.teleporter(rect(224, 192, 288, 320), to=(900, 400))
    assert near(walk(game, level, (100, 256), (450, 256)), (450, 256))


def with_window():
    level = two_rooms()
    level.sector(rect(512, 192, 640, 320), floor=160, ceiling=240)
    return level


def test_a_flyer_rises_through_a_high_window(game):
    end = walk(game, with_window(), (100, 100), (1000, 100), "Flyer")
    assert near(end, (1000, 100))


def test_a_walker_goes_to_the_foot_of_a_ledge(game):
    assert near(walk(game, with_window(), (100, 100), (576, 256)), (490, 256), 48)


def test_a_goal_out_of_reach_is_approached_from_its_own_side_of_a_wall(game):
    level = new_level()
    level.sector(rect(0, 0, 1024, 768), ceiling=320)
    level.solid(rect(400, 128, 416, 768))
    level.sector(rect(64, 640, 192, 768), floor=128, ceiling=320)
    assert near(walk(game, level, (500, 700), (128, 700), tics=1200), (128, 700), 120)


def test_the_far_side_of_a_wall_does_not_count_as_the_place(game):
    run = game("""
        spawn it Walker 100 100 0
        noise 700 100 100
        wait 400
    """, level=two_rooms(), decorate=MOD).ok()
    assert run.of("mode", "it")[-1]["cause"] == "could get no nearer"


@pytest.mark.parametrize("columns, rows", [
    (range(400, 1700, 88), range(100, 1900, 88)),
    (range(400, 1700, 200), range(100, 1300, 32))], ids=["forest", "fences"])
def test_crosses_a_hall_of_props(game, columns, rows):
    level = new_level()
    level.sector(rect(0, 0, 2048, 2048))
    for x in columns:
        for y in rows:
            level.thing(57, x + y % 3 * 4, y)
    assert near(walk(game, level, (100, 1000), (1900, 900), tics=2500), (1900, 900))


def test_a_wide_monster_passes_over_the_narrow_way(game):
    level = two_rooms()
    level.sector(rect(512, 64, 640, 128), rect(512, 400, 640, 500))
    assert near(walk(game, level, (300, 96), (900, 96), "Wide", 1600), (900, 96))


def test_goes_round_a_fence_of_decorations_and_barrels(game):
    level = new_level()
    level.sector(rect(0, 0, 768, 768))
    for index, y in enumerate(range(16, 640, 40)):
        level.thing(2035 if index % 2 else 48, 384, y)
    assert near(walk(game, level, (200, 100), (600, 100)), (600, 100))


def test_takes_a_way_that_has_just_opened(game):
    level = two_rooms()
    level.sector(rect(512, 192, 640, 320), floor=128, ceiling=320, tag=7)
    level.switch((-272, -300), (-272, -372), special=23, tag=7)
    first_try = """noise 1000 100 100
        wait 400
        expect it x < 512
        place player -300 -336 0
        use
        wait 160"""
    end = walk(game, level, (100, 100), (1000, 100), before=first_try)
    assert near(end, (1000, 100))


@pytest.mark.parametrize("post", [(290, 200), (256, 210), (200, 210), (236, 226)])
@pytest.mark.parametrize("start", [(450, 220), (450, 100), (300, 40)])
def test_goes_round_a_guard_beside_a_doorway(game, post, start):
    level = new_level()
    level.sector(rect(0, 0, 512, 256), rect(64, 256, 192, 288), rect(0, 288, 512, 512))
    guard = f"spawn guard Post {post[0]} {post[1]} 0"
    assert near(walk(game, level, start, (100, 400), before=guard), (100, 400))


def with_corridor():
    level = two_rooms()
    level.sector(rect(512, 224, 640, 288))
    return level


def test_gives_up_on_a_corridor_that_a_stock_monster_plugs(game):
    guard = "spawn guard DoomImp 576 256 0"
    assert walk(game, with_corridor(), (100, 256), (1000, 256), before=guard)[0] < 576


@pytest.mark.parametrize("post", [500, 576, 630])
def test_a_posted_guard_steps_aside_and_goes_back(game, post):
    run = game(f"""
        spawn guard Post {post} 256 180
        spawn it Walker 100 256 0
        noise 1000 256 100
        wait 1400
        show all
    """, level=with_corridor(), decorate=MOD).ok()
    it, guard = run.shown("it"), run.shown("guard")
    assert near((it["x"], it["y"]), (1000, 256))
    assert near((guard["x"], guard["y"]), (post, 256))
    assert (guard["mode"], guard["angle"]) == ("idle", 180)


@pytest.mark.parametrize("doorway", [with_door, with_corridor])
def test_a_crowd_gets_through_a_doorway_and_comes_to_rest(game, doorway):
    spawns = "\n".join(f"spawn m{i} Walker {48 + i % 8 * 56} {48 + i // 8 * 56} 0"
                       for i in range(40))
    run = game(f"{spawns}\nnoise 1000 256 100\nwait 4000\nshow all\n",
               level=doorway(), decorate=MOD).ok()
    crowd = [run.shown(f"m{i}") for i in range(40)]
    assert {monster["mode"] for monster in crowd} == {"idle"}
    assert sum(monster["x"] > 640 for monster in crowd) == 40


def test_a_walk_goes_on_exactly_after_a_load(game):
    run = game("""
        spawn it Walker 100 100 0
        noise 1000 100 100
        wait 150
        save walk.dsg
        wait 250
        show it
        load walk.dsg
        wait 250
        show it
    """, level=with_door(), decorate=MOD).ok()
    first, second = run.of("show", "it")
    assert first == second and first["x"] > 584


def noisy_play(places, first, count):
    return "".join(f"noise {x} {y} 100\nwait 9\n"
                   for x, y in islice(cycle(places), first, first + count))


@pytest.mark.parametrize("number", [2, 28])
def test_a_loaded_game_goes_on_as_the_saved_one_on_every_tic(game, number):
    """The noises are where the monsters are, so that most walks are long."""
    options = {"files": [WADS / "stealth.pk3"], "warp": number}
    start = "god\nnotarget\n"
    shown = game(start + "show all", **options).ok().of("show")
    places = [(round(thing["x"]), round(thing["y"])) for thing in shown[::7]]
    moments = (8, 14, 23)
    script = start + "".join(
        f"{noisy_play(places, n, 1)}save {n + 1}.dsg\n" for n in range(40))

    def sums(text):
        run = game(text, checksums=True, **options).ok()
        return [line.split()[1:] for line in run.checksums]

    whole = sums(script)
    for moment in moments:
        rest = sums(f"load {moment}.dsg\n"
                    + noisy_play(places, moment, 40 - moment))
        tics = (40 - moment) * 9
        assert len(rest) >= tics and rest[-tics:] == whole[-tics:], moment


def yard(width, props):
    """A wall that is far to go round, and a heap of barrels and pillars."""
    level = new_level()
    level.sector(rect(0, 0, width, 2048))
    level.solid(rect(0, 1000, 1800, 1032))
    for index in range(props):
        row, column = divmod(index, 20)
        level.thing(2035 if index % 2 else 48, 100 + column * 96, 200 + row * 90)
    return level


@pytest.mark.parametrize("width, change", [
    (2100, ""), (2048, "ACTOR Pole : TechPillar replaces TechPillar { -SOLID }"),
    (2048, "EXTEND ACTOR Walker { Hearing_Range 7000 }")],
    ids=["moved_vertices", "other_props", "retuned"])
def test_a_walk_that_was_saved_in_another_world_ends_well(game, width, change):
    game("""
        spawn it Walker 100 100 0
        noise 100 1900 100
        wait 12
        save walk.dsg
    """, level=yard(2048, 160), decorate=MOD).ok()
    run = game("load walk.dsg\nwait 2500\nshow it",
               level=yard(width, 160), decorate=MOD + change).ok()
    assert near((run.shown("it")["x"], run.shown("it")["y"]), (100, 1900))


def test_walks_between_places_in_subsectors_with_no_area(game):
    level = new_level()
    level.sector(rect(0, 0, 512, 512))
    level.sector(rect(512, 0, 1024, 512), floor=8)
    for x in range(400, 640, 32):
        level.thing(48, x, 256)

    # Each partition is made again, reversed, so that what is on it is in a new leaf.
    lumps = dict(read_wad(level.wad()))
    nodes = list(struct.iter_unpack("<12h2H", lumps["NODES"]))
    lumps["NODES"] = b""
    for index, (x, y, dx, dy, *boxes, right, left) in enumerate(nodes):
        right, left = (n if n & 0x8000 else 2 * n + 1 for n in (right, left))
        flat = 0x8000 | len(lumps["SSECTORS"]) // 4
        lumps["SSECTORS"] += struct.pack("<2H", 1, 0)
        lumps["NODES"] += struct.pack("<12h2H", x, y, -dx, -dy, *boxes, flat, right)
        lumps["NODES"] += struct.pack("<12h2H", x, y, dx, dy, *boxes, 2 * index, left)
    run = game("""
        spawn it Walker 512 100 0
        noise 512 400 100
        wait 600
        show it
    """, level=write_wad(lumps.items()), warp=1, decorate=MOD).ok()
    assert near((run.shown("it")["x"], run.shown("it")["y"]), (512, 400))
