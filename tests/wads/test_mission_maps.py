"""The missions' maps are sound, as built."""

import re
from collections import defaultdict
from types import SimpleNamespace

import pytest

import survey
from builder import SKY, THINGS, MapData, read_pk3, read_wad
from harness import FREEDOOM2, WADS
from missions.dead_air import CRYSTAL
from missions.kit.garrison import (BOTTLE, CAMERA, COINS, DOG, LEDGER, MARKSMAN,
                                   NOISE_BOLT, SERVANT, TECHNICIAN, WARDEN, WATER_BOLT)

MISSIONS = {"MAP01": "night-freight", "MAP02": "directors-house", "MAP03": "dead-air"}
RADII = {**{THINGS[name]: 20 for name in (
    "ZombieMan", "ShotgunGuy", "ChaingunGuy", "DoomImp")},
    **dict.fromkeys((MARKSMAN, WARDEN, SERVANT, TECHNICIAN), 20), DOG: 12, CAMERA: 12}
KEYS = {THINGS[name] for name in ("BlueCard", "YellowCard", "RedCard")}
PICKUPS = KEYS | {THINGS[name] for name in (
    "Stimpack", "Medikit", "Clip", "ShellBox", "Shotgun", "BlueArmor")} | {
    CRYSTAL, WATER_BOLT, NOISE_BOLT, BOTTLE, *range(COINS, LEDGER + 1)}
SOLID = {THINGS[name] for name in (
    "Player1Start", "ExplosiveBarrel", "BurningBarrel", "TechLamp", "TechLamp2",
    "Candelabra", "RedTorch", "BlueTorch", "ShortRedTorch", "Stalagtite", "BigTree")}


@pytest.fixture(scope="module", params=MISSIONS)
def mission(request):
    name = request.param
    pack = read_pk3((WADS / "missions.pk3").read_bytes())
    wad = (WADS / f"{MISSIONS[name]}.wad").read_bytes()
    assert pack[f"{MISSIONS[name]}.wad"] == wad
    level = MapData.read(read_wad(wad), name)
    ground = survey.Survey(level)
    start, = [(t.x, t.y) for t in level.things if t.number == THINGS["Player1Start"]]
    return SimpleNamespace(name=name, lumps=dict(read_wad(wad)), level=level, pack=pack,
                           ground=ground, walks=ground.walks(start))


def within(walks, x, y, reach):
    return any(max(abs(x - px), abs(y - py)) < reach for px, py in walks)


def middle(line):
    return [(a + b) / 2 for a, b in zip(line.start, line.end)]


def test_it_has_nodes_and_a_blockmap(mission):
    assert mission.lumps["NODES"] and mission.lumps["BLOCKMAP"]


def test_every_sector_is_closed_and_right_way_up(mission):
    assert survey.loose_ends(mission.level) == []
    assert [(start, side.sector) for start, _, side, _ in survey.sides(mission.level)
            if side.sector.floor > side.sector.ceiling] == []


def test_every_surface_has_a_known_texture(mission):
    art = read_wad(FREEDOOM2.read_bytes())
    level = mission.level
    assert list(survey.missing_textures(level)) == []
    assert {name for _, _, side, _ in survey.sides(level)
            for name in (side.upper, side.middle, side.lower)
            } - survey.texture_names(art) == {"-"}
    assert {name for s in level.sectors for name in (s.floor_flat, s.ceiling_flat)
            } - survey.flat_names(art) == set()


def test_nothing_is_stuck(mission):
    ground, things = mission.ground, mission.level.things
    assert [t for t in things if not ground.sector_at(t.x, t.y)] == []
    for guard in (t for t in things if t.number in RADII):
        radius = RADII[guard.number]
        assert (ground.floor_at(guard.x, guard.y, radius)
                == ground.sector_at(guard.x, guard.y).floor), guard
        assert [t for t in things
                if t is not guard and (t.number in RADII or t.number in SOLID)
                and max(abs(t.x - guard.x), abs(t.y - guard.y))
                < radius + RADII.get(t.number, 16)] == []


def test_four_players_have_room_to_start(mission):
    starts = [t for t in mission.level.things if t.number <= 4]
    assert len(starts) == 4
    assert {mission.ground.floor_at(t.x, t.y) for t in starts} == {
        mission.ground.sector_at(starts[0].x, starts[0].y).floor}


def test_every_pickup_switch_and_hint_can_be_reached(mission):
    places = [(t.x, t.y, 36) for t in mission.level.things if t.number in PICKUPS]
    places += [(*middle(line), 48) for line in mission.level.lines if line.special]
    hints = re.findall(rb"Hint (\S+), (\S+), (\d+)", mission.lumps["DECORATE"])
    places += [(int(x), int(y), int(radius) / 2) for x, y, radius in hints]
    assert [place for place in places if not within(mission.walks, *place)] == []


def test_the_keys_lie_before_the_locked_doors_and_the_exit_behind(mission):
    level = mission.level
    walks = survey.Survey(level, survey.DOORS).walks(next(iter(mission.walks)))
    assert {within(walks, t.x, t.y, 36) for t in level.things if t.number in KEYS} == {
        True}
    assert {within(walks, *middle(line), 96)
            for line in level.lines if line.special in (11, 52)} == {False}


def test_the_player_can_always_walk_back_to_the_start(mission):
    comes_from = defaultdict(list)
    for here, steps in mission.walks.items():
        for there in steps:
            comes_from[there].append(here)
    todo = [next(iter(mission.walks))]
    trapped = set(mission.walks) - set(todo)
    while todo:
        found = trapped.intersection(comes_from[todo.pop()])
        trapped -= found
        todo += found
    assert sorted(trapped)[:5] == []


def test_the_player_cannot_reach_the_edge_of_the_world(mission):
    edge = [line for line in mission.level.lines if line.back and any(
        s.ceiling_flat == SKY and s.floor == s.ceiling
        for s in (line.front.sector, line.back.sector))]
    assert edge
    assert [point for point in mission.walks
            if any(survey.touches(line, *point, 32) for line in edge)][:5] == []


def test_each_leg_of_a_beat_is_a_straight_walk(mission):
    things = mission.level.things
    beats = re.findall(rb"Thing (\d+) { Patrol ([\d, ]+)", mission.lumps["DECORATE"])
    assert beats
    for guard, stops in beats:
        places = [(things[int(n)].x, things[int(n)].y) for n in stops.split(b",")]
        assert [leg for leg in zip(places, places[1:] + places)
                if not mission.ground.straight_walk(
                    *leg, RADII[things[int(guard)].number])] == []
