"""Definitions come from any kind of file, and faulty ones do not stop the game."""

import array
import io
import json
import struct
import wave

import pytest
from PIL import Image

from builder import Level, rect, write_pk3, write_wad

TOUGH = "actor Tough : DoomImp replaces DoomImp 15000 { Health 77 }"
LOOK = "spawn imp DoomImp 300 256 0\nshow imp"
DEHACKED = "Patch File for DeHackEd v3.0\n\nThing 12\nHit points = 123\n"


def room(**options):
    level = Level("MAP01", **options)
    level.sector(rect(0, 0, 512, 512))
    level.player(100, 256, 0)
    return level


def imp(game, **setup):
    shown = game(LOOK, level=room(), **setup).ok().shown("imp")
    return shown["class"], shown["health"]


def as_folder(game, files):
    for name, content in files.items():
        game.write(f"mod/{name}", content)
    return game.folder / "mod"


def as_pk3(game, files):
    return game.write("mod.pk3", write_pk3(files))


both_packings = pytest.mark.parametrize("pack", [as_folder, as_pk3])


@both_packings
@pytest.mark.parametrize("files", [
    {"DECORATE": TOUGH},
    {"Decorate.monsters": TOUGH, "decorate.txt.bak": "junk"},
    {"decorate.txt": '#include "actors/deep/A.dec"', "Actors/Deep/a.DEC": TOUGH},
    {"decorate.txt": "#include imps", "IMPS.txt": TOUGH},
    {"decorate.txt": "", "inner.wad": write_wad([("DECORATE", TOUGH)])},
    {"zscript.zs": "class Tough : DoomImp replaces DoomImp { Default { Health 77; } }"},
], ids=["bare", "suffix", "path", "lump", "inner", "zscript"])
def test_packages(game, pack, files):
    assert imp(game, files=[pack(game, files)]) == ("Tough", 77)


def test_a_wad_has_many_lumps(game):
    wad = write_wad([("DECORATE", "#include BASE"), ("BASE", TOUGH),
                     ("DECORATE", "actor Last : Tough replaces Tough {}")])
    assert imp(game, files=[game.write("mod.wad", wad)]) == ("Last", 77)


def test_a_loose_file_includes_its_neighbours(game):
    game.write("parts/Imp.txt", TOUGH)
    top = game.write("DECORATE.txt", '#include "PARTS/imp.txt"')
    assert imp(game, files=[top]) == ("Tough", 77)


def test_folders_that_differ_only_in_case_are_one(game):
    folder = as_folder(game, {
        "decorate": '#include "actors/deep/a.dec"\n#include "actors/deep/b.dec"',
        "ACTORS/Deep/a.dec": "actor A {}", "Actors/deep/b.dec": TOUGH})
    assert "2 definitions" in game.run("-check", files=[folder]).ok().output


def test_a_duration_may_touch_its_frame_letter(game):
    game("spawn a A 300 256 0\nwait 5\nalways a frame == TROOB 20", level=room(),
         decorate="actor A { States { Spawn: TROO A 1\nTROO B-1\nStop } }").ok()


def test_a_text_file_is_known_by_its_first_word(game):
    guard = game.write("guard.dec.txt", "// Saved by Notepad\r\n" + TOUGH)
    notes = game.write("readme.txt", "An actor for everyone")
    assert imp(game, files=[guard]) == ("Tough", 77)
    game.run("-check", files=[notes]).ok()


def test_nodecorate(game):
    assert imp(game, decorate=TOUGH, args=["-nodecorate"]) == ("DoomImp", 60)


def test_any_number_of_pk3s(game):
    texts = [TOUGH.replace("Tough", "C0")]
    texts += [f"actor C{n + 1} : C{n} replaces C{n} {{}}" for n in range(39)]
    files = [game.write(f"{n}.pk3", write_pk3({"decorate": text, "filler.lmp": "x"}))
             for n, text in enumerate(texts)]
    assert imp(game, files=files) == ("C39", 77)


def test_an_include_stays_in_its_mod(game):
    other = game.write("other.dec", TOUGH)
    folder = as_folder(game, {"decorate": '#include "../other.dec"\n'
                              f'#include "{other}"\n#include "link.dec"\n'
                              '#include "up/other.dec"'})
    (folder / "link.dec").symlink_to(other)
    (folder / "up").symlink_to(game.folder)
    run = game.run("-check", files=[folder])
    assert run.output.count(": error: ") == 4 and "0 definitions" in run.output


@pytest.mark.parametrize("saved", [
    TOUGH.encode("utf-16"), TOUGH.encode("utf-8-sig"),
    ("// caf\xe9\r" + TOUGH.replace(" ", "\xa0") + "\r\x1a").encode("latin-1"),
], ids=["utf16", "bom", "latin1"])
def test_encodings(game, saved):
    assert imp(game, decorate=saved) == ("Tough", 77)


def test_empty_and_binary_lumps(game):
    empty = game.write("empty.wad", write_wad([("DECORATE", "")]))
    game.run("-check", files=[empty]).ok()
    binary = game.write("binary.wad", write_wad([("DECORATE", bytes(range(256)))]))
    run = game.run("-check", files=[binary])
    assert run.code == 1 and "binary.wad/DECORATE:1:1: error: " in run.output
    assert imp(game, files=[binary], decorate=TOUGH) == ("Tough", 77)


def test_a_faulty_actor_is_left_out_and_the_screen_says_so(game):
    faulty = TOUGH + "\nactor Bad : DoomImp replaces Tough { Helth 1 }"
    assert imp(game, decorate=faulty) == ("Tough", 77)
    tops = []
    for text in (TOUGH, faulty):
        game("wait 5\nscreenshot shot.png", level=room(), decorate=text).ok()
        picture = Image.open(game.folder / "shot.png").convert("RGB")
        tops.append(picture.crop((0, 0, picture.width, picture.height // 20)))
    assert tops[0].tobytes() != tops[1].tobytes()


def test_stock_classes_are_as_dehacked_left_them(game):
    patch = DEHACKED + "\nThing 151\nID # = 700\nInitial frame = 442\nHit points = 9\n"
    run = game("spawn a A 300 256 0\nspawn b B 300 100 0\nshow a\nshow b", level=room(),
               args=["-deh", game.write("mod.deh", patch)],
               decorate="actor A : DoomImp {} actor B : Deh_Actor_150 {}").ok()
    assert run.shown("a")["health"] == 123
    assert (run.shown("b")["health"], run.shown("b")["frame"]) == (9, "TROOA")


def test_a_stand_in_for_dehacked_is_skipped(game):
    def beside_dehacked(text):
        lumps = [("DEHACKED", DEHACKED), ("DECORATE", text)]
        return [game.write("mod.wad", write_wad(lumps))]

    files = beside_dehacked(TOUGH + " actor Odd { Nonsense }")
    assert imp(game, files=files) == ("DoomImp", 123)
    run = game.run("-check", "-report", "report", files=files).ok()
    assert ": note: " in run.output and "stand-in" in run.output
    first = json.loads((game.folder / "report").read_text().splitlines()[0])
    assert (first["actor"], first["fidelity"]) == ("Tough", "skipped")
    files = beside_dehacked(TOUGH.replace("}", "Hearing_Range 9 }"))
    assert imp(game, files=files) == ("Tough", 77)


def test_the_fingerprint_is_of_play_alone(game):
    def play(script, name, text, patch=""):
        deh = game.write("mod.deh", DEHACKED + patch)
        run = game(script, level=room(), files=[game.write(name, text)],
                   args=["-deh", deh])
        return run.code == 0 and "have changed" not in run.output

    assert play("save a.dsg", "mod.dec", TOUGH)
    assert play("load a.dsg", "elsewhere/other.dec",
                ("// again\r\n" + TOUGH.upper()).encode("utf-16"),
                "[STRINGS]\nGOTCLIP = x\n")
    for text, patch in ((TOUGH.replace("77", "78"), ""),
                        (TOUGH + "Acoustics { Run 1 }", ""),
                        (TOUGH + "EXTEND ACTOR Demon { Shout 1 }", ""),
                        (TOUGH, "Speed = 9\n"),
                        (TOUGH, "\n[CODEPTR]\nFrame 442 = Chase\n")):
        assert not play("load a.dsg", "mod.dec", text, patch)


def test_editor_numbers(game):
    level = room()
    for index, number in enumerate((15000, 3004, 15001, 9024)):
        level.thing(number, 300, 100 + 80 * index)
    mod = as_pk3(game, {"decorate": TOUGH + "actor Taker : Demon 3004 {}",
                        "mapinfo.txt": "DoomEdNums { 15001 = DoomImp }"})
    run = game("\n".join(f"show thing{n}" for n in range(1, 5)), level=level,
               files=[mod]).ok()
    assert [event["class"] for event in run.of("show")] == [
        "Tough", "Taker", "Tough", "PatrolPoint"]


def green_square(bits=None):
    data = io.BytesIO()
    square = Image.new("RGB", (40, 40), (0, 255, 0))
    if bits:
        square.quantize(2).save(data, "PNG", bits=bits)
    else:
        square.save(data, "PNG")
    return data.getvalue()


def green_pixels(game, frames, mod):
    decorate = f"actor A {{ +NOGRAVITY States {{ Spawn: {frames}\nStop }} }}"
    game("spawn a A 300 256 0\nwait 5\nscreenshot shot.png", level=room(light=255),
         files=[mod], decorate=decorate).ok()
    picture = Image.open(game.folder / "shot.png").convert("RGB")
    return sum(count for count, (red, green, blue) in picture.getcolors(1 << 16)
               if green > red + 60 and green > blue + 60)


@both_packings
def test_sprites(game, pack):
    art = green_square()
    mod = pack(game, {"Sprites/a/b/fullb0.png": art, "Sprites/a/PARTA1.png": art,
                      "Sprites/a/PARTA9.png": art, "Sprites/a/FULLC0.txt": "note" * 9})
    assert green_pixels(game, "FULL B -1", mod) > 100
    assert green_pixels(game, "PART A -1", mod) > 100
    assert green_pixels(game, 'FULL B 2\n"####" "#" -1', mod) > 100
    assert green_pixels(game, "FULL ACZ 1\nGONE A 1\nFULL C -1", mod) < 100


def test_a_png_of_one_bit_a_pixel(game):
    mod = as_pk3(game, {"sprites/THINA0.png": green_square(bits=1),
                        "sprites/FULLA0.png": green_square()})
    assert green_pixels(game, "THIN A -1", mod) == green_pixels(game, "FULL A -1", mod)


def beep(after_seconds=0):
    data = io.BytesIO()
    with wave.open(data, "wb") as sound:
        sound.setparams((1, 2, 11025, 0, "NONE", ""))
        sound.writeframes(bytes(2 * 11025 * after_seconds))
        sound.writeframes(struct.pack("<8h", *[9000] * 4, *[-9000] * 4) * 200)
    return data.getvalue()


@both_packings
def test_sounds_are_found_or_warned_of(game, pack):
    mod = pack(game, {
        "Sounds/deep/LongName1.wav": beep(), "Sounds/two.wav": beep(),
        "SNDINFO.txt": 'a/one sounds/deep/longname1.wav\na/two TWO\na/none GONE\n'
                       '$random a/any { a/one a/two }\n$alias a/same imp/pain',
        "decorate": 'actor A { SeeSound a/any PainSound a/same DeathSound "dspistol"\n'
                    'ActiveSound "imp/activ" }'})
    lines = [line.split(": warning: ")[1]
             for line in game.run("-check", files=[mod]).ok().output.splitlines()
             if ": warning: " in line]
    assert lines == ["there is no sound file or lump 'GONE'",
                     "unknown sound 'imp/activ'; did you mean 'imp/active'?"]


def loudest(game, mod, frames, tics):
    """Records what the player hears of an actor with those frames."""
    recording = game.folder / "heard.wav"
    game.environment["ALSOFT_CONF"] = str(game.write("alsoft.conf", (
        f"[general]\ndrivers=wave\nsample-type=int16\n[wave]\nfile={recording}\n")))
    game(f"spawn a A 150 256 0\nwait {tics}", level=room(), files=[mod],
         args=["-watch", "-nomusic", "-nogui"],
         decorate=f"actor A {{ States {{ Spawn: {frames} }} }}").ok()
    return max(array.array("h", recording.read_bytes()[128:]))


@pytest.mark.parametrize("action", [
    "", "A_StopSound(CHAN_BODY)", 'A_StopSoundEx("Body")', "A_StopSounds(0, 7)",
    "A_StopAllSounds"])
def test_a_sound_can_be_stopped(game, action):
    mod = as_pk3(game, {"sounds/late.wav": beep(after_seconds=2),
                        "sndinfo": "a/late LATE"})
    frames = f'TNT1 A 5\nTNT1 A 1 A_PlaySound("a/late")\nTNT1 A -1 {action}\nStop'
    assert (loudest(game, mod, frames, 140) > 500) == (not action)


def test_a_sound_file_is_played_through_alias_and_random(game):
    def loudness(sound):
        frames = f'TNT1 A 5 A_PlaySound("{sound}")\nLoop'
        return loudest(game, mod, frames, 25)

    mod = as_pk3(game, {"sounds/deep/beep.wav": beep(),
                        "sndinfo": "a/one BEEP\n$random a/any { a/one a/one }\n"
                                   "$alias a/same a/any\n$alias a/loop a/loop"})
    assert loudness("a/same") > 500 > loudness("a/loop")


DECORATE_TWIN = """
const int WIND_UP = 4;
actor Ball : DoomImpBall { Speed 14 Damage (random(1, 3) * 2) }
actor Guard : DoomImp replaces DoomImp
{
    Health 90 Speed 10 +DROPOFF DropItem "Clip", 200
    Hearing_Range 900 Vision_Threshold 10 Aim_Accuracy 0.25 +CHASE_SEARCH
    States
    {
    Missile:
        TROO EF random(2, 6) A_FaceTarget
        TROO G WIND_UP Bright A_CustomMissile("Ball", 32, 0, frandom(-3, 3))
        TROO G 0 A_Jump(100, "Missile")
        Goto Super::See + 1
    }
}
"""

ZSCRIPT_TWIN = """
version "4.10"
const WIND_UP = 4;
class Ball : DoomImpBall { Default { Speed 14; Damage (random(1, 3) * 2); } }
class Guard : DoomImp replaces DoomImp
{
    Default
    {
        Health 90; Speed 10; +DROPOFF; DropItem "Clip", 200;
        Hearing_Range 900; Vision_Threshold 10; Aim_Accuracy 0.25; +CHASE_SEARCH
    }
    States
    {
    Missile:
        TROO EF random(2, 6) A_FaceTarget;
        TROO G WIND_UP Bright A_CustomMissile("Ball", 32, 0, frandom(-3, 3));
        TROO G 0 A_Jump(100, "Missile");
        Goto Super::See + 1;
    }
}
""".replace("Damage (", "DamageFunction (")


def test_a_zscript_monster_equals_its_twin(game):
    def fight(name, text):
        run = game("god\nspawn a DoomImp 400 256 0\nfire\nwait 350\nhurt a 99\nwait 50",
                   level=room(), files=[game.write(name, text)], checksums=True).ok()
        assert run.of("shot", "a")
        return run.checksums

    twin = fight("twin.dec", DECORATE_TWIN)
    assert fight("twin.zs", ZSCRIPT_TWIN) == twin
    assert fight("twin.zs", ZSCRIPT_TWIN.replace("= 4", "= 5")) != twin
