"""-soundmap and -lightmap."""

import pytest
from builder import Level, rect
from PIL import Image

MOD = """
EXTEND ACTOR DoomImp
{
    Hearing_Range 1024 Hearing_Falloff 256
    Vision_Threshold 40
}
"""
BRIGHTEST, DARKEST, UNREACHED = (244, 230, 92), (66, 48, 112), (44, 44, 48)


@pytest.fixture
def level():
    hall = Level()
    hall.sector(rect(0, 0, 600, 256), light=255)
    hall.sector(rect(600, 0, 1200, 256), light=0)
    hall.player(32, 128)
    for x in (300, 500, 900, 1150):
        hall.thing("DoomImp", x, 128)
    hall.thing("DoomImp", 400, 128, ambush=True)
    hall.thing("ZombieMan", 200, 128)
    return hall


def colour_at(path, x):
    """The hall fills the picture's width; this looks just inside its top wall."""
    with Image.open(path) as image:
        return image.convert("RGB").getpixel((16 + x * 1168 // 1200, 100))


def test_the_sound_map_shows_distances_and_hearers(game, level):
    run = game.run("-soundmap", "map.png", level=level, decorate=MOD).ok()
    assert ("hear it: 2, may hear it: 1, ambush, hear it: 1, do not hear it: 1, "
            "wake as in stock: 1.") in run.output
    assert [colour_at(game.folder / "map.png", x) for x in (40, 1000, 1100)] == [
        BRIGHTEST, DARKEST, UNREACHED]


def test_the_noise_can_be_placed(game, level):
    run = game.run("-soundmap", "map.png", 1180, 128, level=level, decorate=MOD).ok()
    assert "at 1180, 128" in run.output and "hear it: 3," in run.output
    assert colour_at(game.folder / "map.png", 1170) == BRIGHTEST


def test_the_light_map_shows_where_a_player_is_hidden(game, level):
    run = game.run("-lightmap", "map.png", level=level, decorate=MOD).ok()
    assert "as seen by DoomImp" in run.output
    assert [colour_at(game.folder / "map.png", x) for x in (100, 1000)] == [
        BRIGHTEST, DARKEST]


def test_both_work_with_no_mod(game, level):
    run = game.run("-soundmap", "a.png", "-lightmap", "b.png", level=level).ok()
    assert "wake as in stock: 6" in run.output and "default vision" in run.output
    for name in ("a.png", "b.png"):
        assert colour_at(game.folder / name, 40) == BRIGHTEST


@pytest.mark.parametrize("args, complaint", [
    (["-soundmap", "map.png", "5000", "0"], "-soundmap was given a place outside"),
    (["-soundmap", "map.png", "12", "north"], "-soundmap needs two numbers"),
    (["-soundmap", "map.png", "nan", "1"], "two numbers"),
    (["-soundmap", "missing/map.png"], "cannot write"),
    (["-lightmap", "map.png", "DoomInp"], "the nearest is DoomImp"),
    (["-lightmap", "map.png", "Xyzzy"], "-lightmap knows no class Xyzzy\n"),
    (["-lightmap", "map.png", "ZombieMan"], "-lightmap cannot draw ZombieMan"),
])
def test_misuse_is_explained_and_spares_the_file(game, level, args, complaint):
    old = game.write("map.png", "precious")
    run = game.run(*args, level=level, decorate=MOD)
    assert run.code == 2 and complaint in run.output
    assert old.read_text() == "precious"
