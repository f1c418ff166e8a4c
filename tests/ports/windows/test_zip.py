"""The zip's programs, used as on Windows."""

import array
import cmath
import json
import re
import subprocess

import pytest
from PIL import ImageGrab

from corpus import entries
from harness.worlds import room

SYSTEM_DLLS = set("""advapi32 avrt gdi32 imm32 iphlpapi kernel32 msvcrt ole32 oleaut32
                     setupapi shell32 shlwapi user32 version winmm ws2_32""".split())
OLD_SAVE, = [save for save in entries(1, "save") if save.name == "night-freight-easy"]
TONE, RATE = 1500, 44100  # Hz


@pytest.fixture
def documents(wine, request):
    folder = wine.drive / "Données à moi" / re.sub(r"\W", "_", request.node.name)
    folder.mkdir(parents=True)
    return folder


def test_it_is_whole_and_needs_no_other_dll(wine):
    for name in ["Play Earshot.exe", "freedoom2.wad", "README.txt", "copyright.txt",
                 "manual/docs/installing.md", "mods/frozen/1/stealth.pk3"]:
        assert (wine.folder / name).is_file(), name
    assert {path.stem for path in (wine.folder / "licenses").iterdir()} >= set("""
        GPL-3.0 freedoom sdl2 sdl2_net openal sndfile ogg vorbis flac opus ebur128 zlib
        mingw-w64 gcc""".split())
    dlls = list(wine.folder.glob("*.dll"))
    table = subprocess.check_output(
        ["x86_64-w64-mingw32-objdump", "-p", *dlls, *wine.folder.glob("*.exe")],
        text=True, errors="replace")
    needed = set(re.findall(r"dll name: (\S+)\.dll", table.lower()))
    assert needed - SYSTEM_DLLS == {path.stem.lower() for path in dlls}


def test_a_double_click_shows_the_game_and_keeps_its_settings(wine):
    def is_drawn():
        picture = ImageGrab.grab(xdisplay=wine.environment["DISPLAY"])
        return len(set(picture.getdata())) > 20

    def has_quit():
        wine.xdotool("mousemove", "320", "240", "key", "alt+F4")
        return launcher.poll() is not None

    with wine.started(wine.folder / "Play Earshot.exe") as launcher:
        wine.window("Earshot")
        wine.wait_for("a picture", is_drawn)
        wine.wait_for("the game to quit", has_quit)
        assert launcher.returncode == 0
    assert (wine.folder / "earshot.cfg").exists()


def test_a_double_click_shows_a_failure_in_a_dialog(wine):
    with wine.started(wine.folder / "Play Earshot.exe", "--nightmare") as launcher:
        wine.window("^Earshot$")
        assert launcher.poll() is None


def test_a_dropped_map_is_played_in_place_of_the_missions(wine, documents):
    wad = documents / "ma carte.wad"
    wad.write_bytes(room().wad())
    done = wine.run("Play Earshot.exe", wine.path(wad), "--print")
    assert done.stdout.decode().endswith(f'/stealth.pk3" "{wine.path(wad)}"\n')


def test_any_word_reaches_the_engine_as_it_was(wine):
    for word in ['a "b" c', "ends\\", 'x\\\\"y', "%PATH% & é"]:
        done = wine.run("earshot-play.exe", "-edition", word, "-script", "-")
        assert done.returncode == 2 and f" is {word}, and" in done.stderr.decode()


@pytest.mark.parametrize("name", ["é mod", "é mod\\", "é mod\\decorate.txt"])
def test_a_mod_is_read_from_a_path_with_accents(wine, documents, name):
    (documents / "é mod/größer").mkdir(parents=True)
    (documents / "é mod/decorate.txt").write_text('#include "größer/ü.dec"\r\n')
    (documents / "é mod/größer/ü.dec").write_text("ACTOR A : ZombieMan\r\n{ Helth 1 }")
    done = wine.run("earshot.exe", "-iwad", "freedoom2.wad", "-check", "-file",
                    f"{wine.path(documents)}\\{name}")
    said = (done.stdout + done.stderr).decode()
    assert done.returncode == 1 and re.search(r"é mod.größer.ü\.dec:2:.*Helth", said)


def test_a_scenario_reads_and_writes_paths_with_accents(wine, documents):
    (documents / "scène.scn").write_text(
        'edition 2\r\nwait 5\r\nsave "été.dsg"\r\nload "été.dsg"\r\n'
        'screenshot "vue à.png"\r\nshow map\r\n')
    done = wine.run("earshot-play.exe", "-script", wine.path(documents / "scène.scn"),
                    "-trace", wine.path(documents / "trace ü.txt"), cwd=documents)
    assert done.returncode == 0, done.stderr
    assert {path.name for path in documents.iterdir()} == {
        "scène.scn", "été.dsg", "vue à.png", "trace ü.txt"}


def test_pipes_go_on_through_a_restart(wine, documents):
    OLD_SAVE.stage(documents)
    done = wine.run("earshot-play.exe", "--easy", "-script", "-", "-trace", "-",
                    input=b"edition 2\nshow map\nload game.dsg\nshow map\nexpect map "
                          b"name == MAP09\n", cwd=documents)
    assert done.returncode == 1 and b"starting again with edition 1" in done.stderr
    assert b"\r" not in done.stdout
    events = [json.loads(line) for line in done.stdout.splitlines()]
    before, after = [event["tic"] for event in events if event["event"] == "map"]
    assert before < 5 < after


def test_an_old_save_that_does_not_suit_is_refused_with_the_reason(wine, documents):
    OLD_SAVE.stage(documents)
    done = wine.run("earshot-play.exe", "--hard", "-script", "-", cwd=documents,
                    input=b"edition 2\nload game.dsg\n")
    assert done.returncode == 1 and b"stealth-easy.pk3" in done.stderr
    assert b"starting again" not in done.stderr


def test_the_solver_says_that_it_is_not_here(windows):
    run = windows.run("-solve", "route.scn", level=room())
    assert run.code == 2 and "-solve works only on Linux" in run.output
    assert not (windows.folder / "route.scn").exists()


def share_of_tone(samples):
    """Of the energy in a tenth of a second, from the first loud sample on."""
    start = next(i for i, sample in enumerate(samples) if abs(sample) > 500)
    part = samples[start:start + RATE // 10]
    tone = sum(sample * cmath.exp(2j * cmath.pi * TONE * i / RATE)
               for i, sample in enumerate(part))
    return 2 * abs(tone) ** 2 / len(part) / sum(sample ** 2 for sample in part)


@pytest.mark.parametrize("kind", ["ogg", "flac"])
def test_a_compressed_sound_is_heard(windows, kind):
    sound = windows.write(f"mod/sounds/dspistol.{kind}", "")
    subprocess.run(["sox", "-n", "-r", str(RATE), "-c", "1", sound,
                    "synth", "1", "sine", str(TONE), "vol", "0.5"], check=True)
    windows.environment["ALSOFT_CONF"] = str(windows.write(
        "alsoft.ini", f"[general]\ndrivers=wave\nchannels=stereo\nsample-type=int16\n"
                      f"frequency={RATE}\n[wave]\nfile=heard.wav\n"))
    windows("wait 35\nhold 1 fire\nwait 105", level=room(), files=["mod"],
            args=["-watch", "-nomusic", "-nomonsters"]).ok()
    raw = (windows.folder / "heard.wav").read_bytes().partition(b"data")[2][4:]
    assert share_of_tone(array.array("h", raw[:len(raw) // 2 * 2])[::2]) > 0.8
