"""Mods load as people zip them and as ZDoom reads them; edition 1 as it did."""

import io

import pytest
from PIL import Image

from builder import Level, rect, write_pk3, write_wad

GUARD = "actor Guard : ZombieMan replaces ZombieMan { Health 77 }"
GUARD_WAD = write_wad([("DECORATE", GUARD)])
PATCH = "Patch File for DeHackEd v3.0\n\nThing 2\nHit points = 77\n"
STOCK = 20


def room(x=100):
    level = Level("MAP01", light=255)
    level.sector(rect(0, 0, 512, 512))
    level.player(x, 256, 0)
    return level


def health(game, *files, args=()):
    run = game("spawn z ZombieMan 300 256 0\nshow z", level=room(), files=files,
               args=args)
    return run.ok().shown("z")["health"]


def zipped(game, files, name="mod.zip"):
    return game.write(name, write_pk3(files))


LAYOUTS = {
    "top": {"a-main/decorate.txt": GUARD, "__MACOSX/a-main/._decorate.txt": b"\0\5"},
    "deep": {"a/b/decorate": '#include "c/d.dec"', "a/b/c/d.dec": GUARD,
             "readme.txt": "Hello"},
    "wad": {"any/guards.wad": GUARD_WAD, "any/map01.txt": "Notes"},
    "own-folder": {"mod/guards.wad": GUARD_WAD, "other.lmp": "x"},
    "filter": {"filter/doom.id.doom2/decorate.txt": GUARD,
               "filter/doom.id.doom1/decorate.txt": GUARD.replace("77", "1")},
    "freedoom": {"filter/doom.freedoom/decorate.txt": GUARD,
                 "filter/doom.id/decorate.txt": GUARD.replace("77", "1")},
    "ending": {"dehacked.txt": PATCH},
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts(game, name):
    mod = zipped(game, LAYOUTS[name])
    assert health(game, mod) == 77
    assert health(game, mod, args=["-edition", "1"]) == STOCK


def test_a_map_takes_the_name_of_its_file(game):
    mod = zipped(game, {"maps/map02.wad": room(x=123).wad()})
    game("expect player x == 123", files=[mod], args=["-warp", "2"]).ok()


def test_zscript_is_read_before_any_decorate(game):
    files = (game.write("a.dec", GUARD),
             game.write("b.zs", "class B : ZombieMan replaces ZombieMan {}"))
    assert health(game, *files) == 77
    assert health(game, *files, args=["-edition", "1"]) == STOCK


def test_only_a_patch_overrides_an_included_file(game):
    top = {"decorate": '#include "x/a.dec"'}
    base = zipped(game, {**top, "x/a.dec": GUARD}, "base.pk3")
    patch = zipped(game, {"x/a.dec": GUARD.replace("77", "78")}, "patch.pk3")
    other = zipped(game, {**top, "x/a.dec": "actor Other {}"}, "other.pk3")
    assert health(game, base, patch) == 78
    assert health(game, base, other) == 77


def test_each_mod_keeps_its_own_constant(game):
    own = game.write("a.dec", "const int N = 77;" + GUARD.replace("77", "N"))
    assert health(game, own, game.write("b.dec", "const int N = 5;")) == 77


def test_autoload_takes_definitions_when_a_config_is_named(game):
    game.environment["XDG_DATA_HOME"] = str(game.folder / "data")
    game.write("data/earshot/autoload/all-all/guard.dec", GUARD)
    config = ["-config", game.write("my.cfg", "")]
    assert health(game, args=config) == 77
    assert health(game) == STOCK
    assert "1 definition" in game.run("-check", *config).ok().output


def test_a_sprite_from_textures_is_flipped_and_scaled(game):
    art, data = Image.new("RGB", (40, 40), (255, 0, 0)), io.BytesIO()
    art.paste((0, 255, 0), (0, 0, 20, 40))
    art.save(data, "PNG")

    def green_box(options, patch_options=""):
        mod = zipped(game, {
            "patches/a/half.png": data.getvalue(),
            "textures.txt": f'Sprite "LAMPA0", 40, 40 {{ Offset 20, 60 {options} '
                            f'Patch "HALF", 0, 0 {{ {patch_options} }} }}',
            "decorate": "actor A { States { Spawn: LAMP A -1\nStop } }"})
        game("spawn a A 250 256 0\nwait 3\nscreenshot a.png", level=room(),
             files=[mod]).ok()
        red, green, _ = Image.open(game.folder / "a.png").convert("RGB").split()
        mask = green.point(lambda value: 255 * (value > 150))
        mask.paste(0, mask=red.point(lambda value: 255 * (value > 100)))
        return mask.crop((0, 0, mask.width, mask.height * 3 // 4)).getbbox()

    plain, flipped, small = green_box(""), green_box("", "FlipX"), green_box("XScale 2")
    assert abs(flipped[0] - plain[2]) <= 2
    assert abs(2 * (small[2] - small[0]) - (plain[2] - plain[0])) <= 4


@pytest.mark.parametrize("word, lumps", [
    ("UDMF", [("TEXTMAP", 'namespace = "zdoom";'), ("ENDMAP", "")]),
    ("Hexen", [(name, "") for name in "THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS "
               "NODES SECTORS REJECT BLOCKMAP BEHAVIOR".split()])])
def test_a_map_of_another_format_is_named(game, word, lumps):
    wad = write_wad([("MAP01", ""), *lumps])
    for mod in game.write("a.wad", wad), zipped(game, {"maps/map01.wad": wad}):
        check = game.run("-check", files=[mod])
        assert check.code == 1 and word in check.output and "Boom" in check.output
        play = game("wait 1", files=[mod], args=["-warp", "1"])
        assert play.code != 0 and word in play.output


def test_a_sound_event_has_the_name_from_sndinfo(game):
    mod = zipped(game, {
        "sndinfo": "$limit g/one 2 g/one\nDSPOSACT g/two DSBGACT\n"
                   "$random g/any { g/one g/two }",
        "decorate": 'actor G { States { Spawn: TNT1 A 1 NoDelay A_PlaySound("g/one")\n'
                    'TNT1 A 1 A_PlaySound("g/any")\nStop } }'})
    assert "warning" not in game.run("-check", files=[mod]).ok().output
    run = game("sounds on\nspawn g G 200 256 0\nwait 5", level=room(), files=[mod]).ok()
    assert [event["name"] for event in run.of("sound", "g")] == ["g/one", "g/any"]
