"""The level builder and the archive formats."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

import builder
import survey
from builder import (Level, LineFlag, MapData, circle, grow, read_pk3, read_wad, rect,
                     write_pk3, write_wad)
from builder.geometry import cross


def reread(level):
    return MapData.read(read_wad(level.wad()), level.name)


def room():
    level = Level()
    level.sector(rect(0, 0, 512, 512))
    return level


def test_a_wad_reads_back():
    lumps = [("MARKER", b""), ("EIGHTCHR", b"\0\1\2"), ("MARKER", b"again")]
    assert read_wad(write_wad(lumps)) == lumps


def test_a_wad_cut_short_anywhere_is_refused():
    data = write_wad([("ONE", "1"), ("TWO", "22")])
    for size in range(len(data)):
        with pytest.raises(ValueError):
            read_wad(data[:size])


def test_a_pk3_reads_back_and_ignores_the_order_of_its_files():
    data = write_pk3({"b/c.txt": "text", "a": b"\0"})
    assert data == write_pk3({"a": b"\0", "b/c.txt": "text"})
    assert read_pk3(data) == {"a": b"\0", "b/c.txt": b"text"}


def test_packing_leaves_out_scenarios_and_hidden_files(tmp_path):
    for name in ("decorate.txt", "actors/a.dec", "a.scn", "scenarios/b.txt", ".swap"):
        (tmp_path / "mod" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "mod" / name).write_text(name)
    subprocess.run([sys.executable, "-m", "builder.pack", tmp_path / "mod",
                    tmp_path / "mod.pk3"],
                   check=True, cwd=Path(builder.__file__).parents[1])
    assert list(read_pk3((tmp_path / "mod.pk3").read_bytes())) == [
        "actors/a.dec", "decorate.txt"]


def test_touching_shapes_of_one_sector_join_into_four_lines():
    level = Level()
    level.sector(rect(0, 0, 64, 64), rect(64, 0, 200, 64), rect(32, 0, 96, 64))
    data = reread(level)
    assert (len(data.lines), len(data.sectors)) == (4, 1)


def test_alter_keeps_the_other_properties_and_paints_no_void():
    level = room()
    level.sector(rect(256, 0, 512, 512), floor=16)
    level.alter(rect(128, -99, 384, 128), light=255)
    ground = survey.Survey(reread(level))
    assert [(s.floor, s.light) for s in (
        ground.sector_at(x, 64) for x in (64, 200, 300, 400))] == [
            (0, 192), (0, 255), (16, 255), (16, 192)]
    assert ground.sector_at(200, -50) is None


@pytest.mark.parametrize("seed", range(20))
def test_random_shapes_give_a_sound_map_in_which_the_last_one_wins(seed):
    rng = random.Random(seed)
    level, painted = Level(), []
    size = rng.choice((24, 2000))  # small ones crowd the crossings together
    while len(painted) < 12:
        a, b, c = [(rng.randrange(size), rng.randrange(size)) for _ in range(3)]
        if cross(a, b, c) > 0:
            light = rng.choice((None, len(painted), len(painted)))
            if light is None:
                level.solid([a, b, c])
            else:
                level.sector([a, b, c], light=light, floor=light)
            painted.append((a, b, c, light))
    data = reread(level)
    assert survey.loose_ends(data) == []
    assert list(survey.missing_textures(data)) == []
    ends = [(line.start, line.end) for line in data.lines]
    assert not [(a, b, c, d) for a, b in ends for c, d in ends
                if cross(a, b, c) * cross(a, b, d) < 0
                and cross(c, d, a) * cross(c, d, b) < 0]

    ground = survey.Survey(data)
    for spot in [(rng.randrange(size), rng.randrange(size)) for _ in range(200)]:
        depths = [min(cross(p, q, spot) / (abs(p[0] - q[0]) + abs(p[1] - q[1]))
                      for p, q in ((a, b), (b, c), (c, a))) for a, b, c, _ in painted]
        if min(map(abs, depths)) > 1:
            lights = [None] + [p[3] for p, depth in zip(painted, depths) if depth > 0]
            sector = ground.sector_at(*spot)
            assert (sector and sector.light) == lights[-1]


@pytest.mark.parametrize("ends", [((0, 99), (512, 99)), ((512, 99), (0, 99))])
def test_a_line_keeps_its_direction_and_attributes(ends):
    level = room()
    level.line(*ends, special=97, tag=5, block_sound=True)
    line, = [line for line in reread(level).lines if line.back]
    assert ((line.start, line.end), line.special, line.tag) == (ends, 97, 5)
    assert line.flags & LineFlag.BLOCK_SOUND


def test_a_door_is_shut_and_faces_both_rooms():
    level = room()
    level.sector(rect(528, 0, 999, 512))
    level.door(rect(512, 64, 528, 192), key="red")
    faces = [line for line in reread(level).lines if line.special]
    assert [(f.special, f.back.sector.ceiling, f.front.upper) for f in faces] == [
        (28, 0, "BIGDOOR2")] * 2


def test_a_wall_texture_runs_on_across_a_change_of_ceiling():
    level = room()
    level.alter(rect(100, 0, 512, 512), ceiling=200)
    north = sorted((line.start[0], line.front.x_offset,
                    line.front.sector.ceiling + line.front.y_offset)
                   for line in reread(level).lines
                   if line.start[1] == line.end[1] == 512)
    assert north == [(0, 0, 0), (100, 100, 0)]


def test_grow_moves_every_edge():
    assert grow(rect(0, 0, 10, 20), 3) == rect(-3, -3, 13, 23)
    assert grow(circle(0, 0, 64, 4), -32) == circle(0, 0, 32, 4)


def test_a_grid_of_32000_sectors_fits():
    level = Level()
    cells = {(x, y): level.raw.sector() for x in range(160) for y in range(200)}
    for (x, y), cell in cells.items():
        level.raw.line((x, y), (x, y + 1), cell, cells.get((x - 1, y)))
        level.raw.line((x + 1, y), (x, y), cell, cells.get((x, y - 1)))
    data = reread(level)
    assert (len(data.sectors), len(data.lines)) == (32000, 64000)
    assert data.lines[-1].front.sector is data.sectors[-1]


@pytest.mark.parametrize("mistake, message", [
    (lambda level: level.thing("Gremlin", 0, 0), "no thing is called"),
    (lambda level: level.thing(1, 40000, 0), "does not fit in THINGS"),
    (lambda level: level.solid(rect(0, 0, 0, 64)), "has no area"),
    (lambda level: level.switch((-64, 0), (-64, 64), 11), "touches no sector"),
    (lambda level: level.lump("NINECHARS", ""), "1 to 8 ASCII"),
])
def test_a_mistake_is_named(mistake, message):
    level = room()
    with pytest.raises(ValueError, match=message):
        mistake(level)
        level.wad()
