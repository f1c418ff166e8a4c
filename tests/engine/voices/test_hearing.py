"""Footsteps and Muffle: by the trace, and by the audio that the game renders."""

import array
import io
import math
import struct
import subprocess
import sys
import wave

import pytest

from builder import Level, read_pk3, rect
from harness.compare import first_difference
from harness.paths import ROOT, WADS
from harness.worlds import menagerie, romp

STEPS = """
    EXTEND MONSTERS { Hearing_Range 2000 Hearing_Falloff 0 Vision_Range 0 }
    EXTEND ACTOR ZombieMan, DoomPlayer { StepSound "menu/clear" }
    Acoustics { Flat "FLAT14" 100, "menu/cursor" Flat "FLAT1" 0, "menu/cursor" }
"""
OWN, FLOOR = "swtchx", "pstop"


def hall(flat="FLAT14"):
    """North of y 256, the floor has that flat."""
    level = Level("MAP01")
    level.sector(rect(-512, -512, 2048, 1024), ceiling=256)
    level.alter(rect(-512, 256, 2048, 1024), floor_flat=flat)
    level.player(0, 0, 0)
    return level


def steps(game, script, who, flat="FLAT14"):
    run = game(f"god\nsounds on\n{script}", level=hall(flat), decorate=STEPS).ok()
    return run, [sound for sound in run.of("sound", who)
                 if sound["name"] in (OWN, FLOOR)]


@pytest.mark.parametrize("monster, x, y, flat, sound", [
    ("ZombieMan", 200, 0, "FLAT14", OWN), ("ZombieMan", 200, 400, "FLAT14", FLOOR),
    ("ZombieMan", 200, 400, "FLAT1", None), ("ShotgunGuy", 200, 400, "FLAT14", None),
    ("ZombieMan", 1200, 0, "FLAT14", None)])
def test_a_monster_steps_as_it_walks(game, monster, x, y, flat, sound):
    _, heard = steps(game, f"""spawn guard {monster} {x} {y} 0\nwait 70
        noise {x + 400} {y} 100\nuntil guard x >= {x + 300} 300""", "guard", flat)
    assert {step["name"] for step in heard} == ({sound} if sound else set())
    assert all(step["tic"] > 70 for step in heard)
    assert not sound or 7 <= len(heard) <= 12


def test_the_player_hears_the_very_steps_that_monsters_can(game):
    run, heard = steps(game, "walk 200 0\nrun 200 900\nwalk 400 900", "player")
    noises = run.of("noise", source="player")
    assert {noise["kind"] for noise in noises} == {"run"}
    assert [(step["tic"], step["name"]) for step in heard] == [
        (noise["tic"], FLOOR if noise["y"] > 256 else OWN) for noise in noises]
    assert {step["name"] for step in heard} == {OWN, FLOOR}


def tone():
    data = io.BytesIO()
    with wave.open(data, "wb") as sound:
        sound.setparams((1, 2, 11025, 0, "NONE", ""))
        sound.writeframes(struct.pack("<20h", *(
            round(12000 * math.sin(i * math.pi / 10)) for i in range(20))) * 100)
    return data.getvalue()


def listen(game, script, level, decorate, settings="", files=()):
    """The peaks of the left and right channels, from OpenAL Soft's wave writer."""
    recording = game.folder / "heard.wav"
    game.environment["ALSOFT_CONF"] = str(game.write("alsoft.conf", (
        "[general]\ndrivers=wave\nsample-type=int16\nchannels=stereo\n"
        f"[wave]\nfile={recording}\n")))
    game.write("tone/sounds/tone.wav", tone())
    game.write("tone/decorate.txt", decorate)
    config = game.write("sound.cfg", f"current_video_height 200\n{settings}")
    game(script, level=level, files=[*files, game.folder / "tone"],
         args=["-watch", "-nomusic", "-nogui", "-nodraw", "-config", config]).ok()
    data = recording.read_bytes()
    samples = array.array("h", data[data.index(b"data") + 8:])
    return max(samples[0::2]), max(samples[1::2])


def test_his_steps_are_as_loud_as_their_noise(game):
    def peak(percent):
        return max(listen(game, "place player 0 400\nhold 30 forward run", hall(), f"""
            EXTEND MONSTERS {{ Hearing_Range 100 }}
            Acoustics {{ Run 40 Flat "FLAT14" {percent}, "tone" }}"""))
    assert peak(200) / peak(50) == pytest.approx(4, rel=0.1)


def corner(shut=False):
    """He faces east. The bell is to his right, past a wall that ends to his left."""
    level = Level("MAP01")
    level.sector(rect(-64, -256, 448, 256))
    level.solid(rect(64, -256, 256, 256 if shut else 160))
    level.player(0, 0, 0)
    return level


BELL = """ACTOR Bell { States { Spawn: TNT1 A 5\nTNT1 A 10 A_PlaySound("tone")\nLoop } }
    Acoustics { Muffle %d }"""


@pytest.mark.parametrize("module", [0, 1], ids=["standard", "3d"])
def test_muffle_brings_a_sound_round_the_corner(game, module):
    def bell(muffle, place, **shape):
        return listen(game, f"spawn bell Bell {place} 0\nwait 20", corner(**shape),
                      BELL % muffle, f"snd_module {module}\n")

    left, right = bell(0, "290 -200")
    assert right > 1.2 * left > 0
    round_left, round_right = bell(1, "290 -200")
    assert round_left > 1.5 * round_right > 0
    assert math.hypot(round_left, round_right) < 0.7 * math.hypot(left, right)
    assert max(bell(1, "290 -200", shut=True)) < 20
    assert bell(1, "0 -220") == pytest.approx(bell(0, "0 -220"), rel=0.05, abs=30)


def test_play_is_the_same_with_muffled_sound_as_with_none(game):
    setup = {"level": menagerie(), "files": [WADS / "stealth.pk3"]}
    silent = game(romp(4, 1000), args=["-record", "demo"], checksums=True, **setup,
                  decorate="Acoustics { Muffle 0 }").ok()
    game.environment["ALSOFT_DRIVERS"] = "null"
    game.run("-timedemo", "demo.lmp", "-nodraw", "-nomusic", "-nogui", "-noautoload",
             "-checksums", "sums", warp=False, **setup).ok()
    sums = (game.folder / "sums").read_text().splitlines()
    assert len(sums) >= 1000 and first_difference(silent.checksums, sums) is None


def test_a_bundled_line_is_heard_from_its_speaker_if_he_lives(game):
    def heard(then):
        script = f"spawn guard Quiet 0 150 0\nwait 2\nhurt guard 1\n{then}\nwait 20"
        return listen(game, script, hall(), """
            ACTOR Quiet : ZombieMan { PainChance 0 DeathSound "" ActiveSound ""
                                      SuspectSound "" Vision_Range 0 Speed 0 }
            """, files=[WADS / "stealth.pk3"])

    left, right = heard("")
    assert left > 2000 and left > 2 * right
    assert max(heard("hurt guard 20")) < 20


def test_the_bundled_sounds_are_sane_and_made_the_same_each_time(tmp_path):
    subprocess.run([sys.executable, "-B", "-m", "voices", "stealth/voices.txt",
                    tmp_path / "again.zip"], cwd=ROOT / "wads", check=True)
    again = read_pk3((tmp_path / "again.zip").read_bytes())
    assert again.items() <= read_pk3((WADS / "stealth.pk3").read_bytes()).items()
    sounds = {path: data for path, data in again.items() if path.endswith(".wav")}
    assert len(sounds) > 100
    for path, data in sounds.items():
        samples = array.array("h", subprocess.run(
            "sox -V1 -t wav - -t s16 -r 8000 -".split(), input=data, check=True,
            stdout=subprocess.PIPE).stdout)
        shortest, longest = (0.05, 0.5) if "step" in path else (0.3, 3)
        assert shortest < len(samples) / 8000 < longest, path
        assert 4000 < max(map(abs, samples)) < 32000, path
