"""The missions' maps are sound, as built."""

import functools
import math
import re
from types import SimpleNamespace

import pytest

import survey
from builder import SKY, THINGS, MapData, read_pk3, read_wad
from harness import FREEDOOM2, WADS
from missions import finale
from missions.dead_air import CRYSTAL
from missions.finale.things import PRISONER, RESERVE, RESERVE_DOG, WHEEL
from missions.finale.wheel import OPENS, SHUTS, Tidal
from missions.kit.garrison import (BOTTLE, CAMERA, COINS, DOG, LEDGER, MARKSMAN,
                                   NOISE_BOLT, SERVANT, TECHNICIAN, WARDEN, WATER_BOLT)

MISSIONS = {"MAP01": "night-freight", "MAP02": "directors-house", "MAP03": "dead-air",
            "MAP04": "heist", "MAP05": "finale"}
RADII = {**{THINGS[name]: 20 for name in (
    "ZombieMan", "ShotgunGuy", "ChaingunGuy", "DoomImp")},
    **dict.fromkeys((MARKSMAN, WARDEN, SERVANT, TECHNICIAN, RESERVE), 20),
    **dict.fromkeys((DOG, RESERVE_DOG, CAMERA), 12)}
KEYS = {THINGS[name] for name in ("BlueCard", "YellowCard", "RedCard")}
PICKUPS = KEYS | {THINGS[name] for name in (
    "Stimpack", "Medikit", "Clip", "ShellBox", "Shotgun", "BlueArmor")} | {
    CRYSTAL, WATER_BOLT, NOISE_BOLT, BOTTLE, *range(COINS, LEDGER + 1)}
SOLID = {THINGS[name] for name in (
    "Player1Start", "ExplosiveBarrel", "BurningBarrel", "TechLamp", "TechLamp2",
    "Candelabra", "RedTorch", "BlueTorch", "ShortRedTorch", "Stalagtite", "BigTree")}


@functools.cache
def built(name):
    wad = (WADS / f"{MISSIONS[name]}.wad").read_bytes()
    pack = read_pk3((WADS / "missions.pk3").read_bytes())
    assert pack[f"{MISSIONS[name]}.wad"] == wad
    level = MapData.read(read_wad(wad), name)
    ground = survey.Survey(level)
    return SimpleNamespace(name=name, wad=wad, lumps=dict(read_wad(wad)), level=level,
                           ground=ground,
                           walks=ground.walks(place_of(level, THINGS["Player1Start"])))


@functools.cache
def low_water():
    """The finale once its wheel is turned, walked from the wheel."""
    before = built("MAP05")
    level = MapData.read(read_wad(before.wad), before.name)
    travels = {layer.paint.tag: layer.paint.travel for layer in finale.build().layers
               if isinstance(layer.paint, Tidal)}
    assert travels
    for sector in level.sectors:
        sector.floor += travels.get(sector.tag, 0)
        if sector.tag == SHUTS:
            sector.ceiling = sector.floor
    ground = survey.Survey(level)
    ground.doors |= {sector for sector in level.sectors if sector.tag == OPENS}
    wheel = place_of(level, WHEEL)
    start = min(before.walks, key=lambda point: math.dist(point, wheel))
    return SimpleNamespace(level=level, ground=ground, walks=ground.walks(start))


def stages(mission):
    return [mission, low_water()] if mission.name == "MAP05" else [mission]


@pytest.fixture(params=MISSIONS)
def mission(request):
    return built(request.param)


def place_of(level, number):
    place, = [(t.x, t.y) for t in level.things if t.number == number]
    return place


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
    for stage in stages(mission):
        assert list(survey.missing_textures(stage.level)) == []
    assert {name for _, _, side, _ in survey.sides(level)
            for name in (side.upper, side.middle, side.lower)
            } - survey.texture_names(art) == {"-"}
    assert {name for s in level.sectors for name in (s.floor_flat, s.ceiling_flat)
            } <= survey.flat_names(art) | survey.flat_names(read_wad(mission.wad))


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
    assert [place for place in places
            if not any(stage.ground.comes_within(stage.walks, *place)
                       for stage in stages(mission))] == []


@pytest.mark.parametrize("mission", ["MAP01", "MAP02", "MAP03"], indirect=True)
def test_the_keys_lie_before_the_locked_doors_and_the_exit_behind(mission):
    level = mission.level
    walks = survey.Survey(level, survey.DOORS).walks(next(iter(mission.walks)))
    assert {within(walks, t.x, t.y, 36) for t in level.things if t.number in KEYS} == {
        True}
    assert {within(walks, *middle(line), 96)
            for line in level.lines if line.special in (11, 52)} == {False}


def test_the_player_can_always_walk_back_to_the_start(mission):
    assert survey.cut_off(mission.walks, [next(iter(mission.walks))])[:5] == []


def test_the_wheel_frees_the_prisoner_and_leaves_a_way_home_from_everywhere():
    before, after = stages(built("MAP05"))
    cell = place_of(after.level, PRISONER)
    assert not within(before.walks, *cell, 48) and within(after.walks, *cell, 48)
    way_out, = [line for line in after.level.lines if line.special == 52]
    home = [point for point in after.walks if survey.touches(way_out, *point, 16)]
    assert survey.cut_off(after.walks, home)[:5] == []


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
        kind = things[int(guard)].number
        ground = (low_water() if kind in (RESERVE, RESERVE_DOG) else mission).ground
        places = [(things[int(n)].x, things[int(n)].y) for n in stops.split(b",")]
        assert [leg for leg in zip(places, places[1:] + places)
                if not ground.straight_walk(*leg, RADII[kind])] == []
