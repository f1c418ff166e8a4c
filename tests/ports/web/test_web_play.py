"""The Play view, used by keys, mouse and dropped files."""

import json
import lzma
import os
import re
import signal
import subprocess
import time
import urllib.request
import zipfile
from pathlib import Path

from selenium.webdriver import Keys

from builder import Level, rect
from harness import ROOT, WADS
from harness.browser import HOME

SAVE = f"{HOME}/campaign.saves/earssav0.dsg"
CONFIG = f"{HOME}/earshot.cfg"
MARKUP = "<img src=x onerror=document.title='taken'>"

# Notes each buffer that is played, and is not silence, by its channels.
LISTEN = """
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.context.state == "running" && this.buffer.getChannelData(0).some(Boolean))
        (top.heard ??= [0, 0, 0])[this.buffer.numberOfChannels]++;
    return start.apply(this, args);
};"""


def whereabouts(page):
    found = re.fullmatch(r"(\w+) at (-?\d+), (-?\d+), facing (\d+)", page.place())
    return found and (found[1], *map(int, found.groups()[1:]))


def start_mission(page):
    page.until_screen("title")

    def in_level():
        if page.screen() == "level":
            return True
        page.press(Keys.ENTER)
        page.frames(5)

    page.until(in_level, "a mission")


def click(page):
    """With the right button, as a shot would bring the guards."""
    page.keys().context_click(page.find("#play .stage")).perform()


def hold_until(page, key, condition, what):
    page.keys().key_down(key).perform()
    page.until(condition, what)
    page.keys().key_up(key).perform()


def turn(page):
    """Which also shows that the game is running."""
    page.until_screen("level")
    facing = whereabouts(page)[3]
    hold_until(page, Keys.LEFT, lambda: whereabouts(page)[3] != facing, "a turn")


def at_rest(page):
    def unmoved():
        before = whereabouts(page)
        page.frames(15)
        time.sleep(0.5)
        return before == whereabouts(page) and before

    return page.until(unmoved, "rest")


def room(path, name):
    level = Level(name)
    level.sector(rect(0, 0, 512, 512))
    level.player(100, 200, 0)
    path.write_bytes(level.wad())
    return path


def test_a_save_and_a_setting_outlast_a_reload(page):
    start_mission(page.open())
    start = whereabouts(page)
    hold_until(page, "w", lambda: whereabouts(page)[1:3] != start[1:3], "a step")
    turn(page)
    saved = at_rest(page)
    assert len(page.picture().getcolors(1 << 24)) > 50

    page.press(Keys.F11)  # brighter
    page.until(lambda: re.search(rb"^gamma2 +10", page.stored(CONFIG) or b"", re.M),
               "the setting")
    page.press(Keys.F2)
    page.until_screen("menu")
    page.press(Keys.ENTER, Keys.ENTER)
    page.until(lambda: page.stored(SAVE), "the save")

    page.driver.refresh()
    page.until_screen("title")
    page.press(Keys.F3)
    page.until_screen("menu")
    page.press(Keys.DOWN, Keys.ENTER)  # the first slot is the autosave's
    page.until_screen("level")
    loaded = at_rest(page)
    assert loaded[0] == saved[0] and loaded[3] == saved[3] != start[3]
    assert abs(loaded[1] - saved[1]) + abs(loaded[2] - saved[2]) <= 4

    page.press(Keys.F11)
    page.until(lambda: re.search(rb"^gamma2 +11", page.stored(CONFIG), re.M),
               "the setting, one further")
    assert page.errors() == []


def test_it_plays_with_sound_mouse_look_and_full_screen(page):
    page.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument",
                                {"source": LISTEN})
    start_mission(page.open())
    page.until(lambda: page.js("return window.heard?.[2] > 20"), "music")
    page.press(Keys.ESCAPE)
    page.until_screen("menu")
    page.until(lambda: page.js("return heard[1]"), "the menu's sound")
    page.press(Keys.ESCAPE)
    page.until_screen("level")

    frame = "document.querySelector('#play iframe').contentDocument"

    def locked():
        click(page)
        page.frames(5)
        return page.js(f"return {frame}.pointerLockElement != null")

    def looked_round():
        page.keys().move_by_offset(8, 0).perform()
        page.frames(5)
        return whereabouts(page)[3] != facing

    page.until(locked, "the pointer's lock")
    facing = at_rest(page)[3]
    page.until(looked_round, "a look")

    # As the browser does at Escape.
    page.js(f"{frame}.exitPointerLock()")
    page.until_screen("menu")

    page.find("#full-screen").click()
    page.until(lambda: page.js(f"""
        return document.fullscreenElement?.matches(".stage")
            && {frame}.querySelector("canvas").width == innerWidth"""), "full screen")
    page.press(Keys.ESCAPE)
    turn(page)
    assert page.errors() == []


def test_progress_shows_and_under_20_mb_come_before_the_title(page):
    page.server.held.append("freedoom2")
    page.open()
    bar = "document.querySelector('#play progress')"
    page.until(lambda: page.js(f"return {bar}?.position > 0"), "some progress")
    assert page.js(f"return {bar}.position") < 0.5
    page.server.release.set()
    page.until_screen("title")
    sent = sum(Path(file).stat().st_size for _, file in page.server.requests)
    assert 10e6 < sent < 20e6


def test_a_download_that_fails_says_so_and_can_be_tried_again(page):
    page.server.missing.append("freedoom2")
    page.open().until_text("#play .message", "the server answered 404")
    page.server.missing.clear()
    page.find("#play .message button").click()
    page.until(lambda: page.texts("#play [data-screen=title]"), "the title")


def test_dropped_maps_are_played_with_stealth_and_stay_here(page, tmp_path):
    page.open().until_screen("title")
    page.drop(room(tmp_path / "-my mäp.wad", "MAP07"))
    page.until(lambda: page.place() == "MAP07 at 100, 200, facing 0", "that map")
    page.press(Keys.F2)
    page.until_screen("menu")
    page.press(Keys.ENTER, Keys.ENTER)
    save = f"{HOME}/-my mäp.wad.saves/earssav0.dsg"
    assert b"stealth.pk3" in page.until(lambda: page.stored(save), "the save")

    # Doom's first game has other maps, and archives come zipped.
    with zipfile.ZipFile(tmp_path / "episode.zip", "w") as archive:
        archive.write(room(tmp_path / "episode.wad", "E2M3"), "episode.wad")
    page.find("#chooser").send_keys(str(tmp_path / "episode.zip"))
    page.until_text("#play .place", "E2M3")
    page.until_text("#own", "episode.zip")

    page.driver.refresh()
    page.until_screen("title")
    page.until_text("#own", "mäp")
    page.find("#own option[value^='-my']").click()
    page.find("#start").click()
    page.until_text("#play .place", "MAP07")
    page.find("#forget").click()
    page.until(lambda: page.texts("#own option") == ["episode.zip"], "one file less")
    assert {method for method, _ in page.server.requests} == {"GET"}


def test_a_broken_file_gets_a_message_and_the_game_goes_on(page, tmp_path):
    start_mission(page.open())
    wad, pk3 = (WADS / "yard.wad").read_bytes(), (WADS / "stealth.pk3").read_bytes()
    for name, content, title, detail in [
            ("cut.wad", wad[:5000], "cannot be played", "Failed to load"),
            ("empty.wad", b"", "cannot be played", "Failed to load"),
            ("cut.pk3", pk3[:5000], "has errors", "it is damaged"),
            ("cat.jpg", b"\xff\xd8", "cannot be played", "Drop a WAD"),
            (f"{MARKUP}.dec", f"ACTOR {MARKUP}".encode(), "has errors", MARKUP)]:
        (tmp_path / name).write_bytes(content)
        page.drop(tmp_path / name)
        page.until_text("#notice h2", f"{name} {title}")
        assert detail in page.text("#notice pre")
        assert page.texts("#notice img") == []
        page.find("#notice button:last-child").click()
    assert page.texts("#own option") == []
    click(page)
    turn(page)


def test_a_save_of_the_first_edition_loads_from_the_menu(page):
    old = ROOT / "tests" / "corpus" / "1" / "saves" / "dead-air-default.dsg.xz"
    page.open().until_screen("title")
    page.store(SAVE, lzma.decompress(old.read_bytes()))
    page.open().until_screen("title")
    page.press(Keys.F3)
    page.until_screen("menu")
    page.press(Keys.DOWN, Keys.ENTER)
    page.until_text("#play .place", "MAP03")
    turn(page)


def test_a_cheat_and_quitting_leave_the_page_whole(page):
    # Doom calls its cheats through pointers of another type.
    start_mission(page.open())
    page.press(*"iddqdidclev02")
    page.until_text("#play .place", "MAP02")
    page.press(Keys.F10)
    page.until_screen("menu")
    page.press("y")
    page.until_text("#play .message", "You have left the game")
    page.find("#play .message button").click()
    page.until_screen("title")
    assert page.errors() == []


def test_the_licences_of_what_is_bundled_are_there(site):
    lock = json.loads((ROOT / "web" / "package-lock.json").read_text())
    assert not any("resolved" in package for package in lock["packages"].values())
    packages = [path.rpartition("node_modules/")[2].lstrip("@").replace("/", "-")
                for path, package in lock["packages"].items()
                if path and not package.get("dev")]
    pins = (ROOT / "cmake" / "upstream.conf").read_text()
    libraries = re.search(r'WEB_LIBRARIES="(.*)"', pins)[1].lower().split()
    everything = (site / "licenses.txt").read_text(errors="replace")
    for name in [*packages, *libraries, "emscripten", "freedoom", "GPL-3.0"]:
        assert (site / "licenses" / f"{name}.txt").stat().st_size > 500
        assert f"licenses/{name}.txt" in everything


def test_scripts_play_serves_the_page_on_loopback(site):
    with subprocess.Popen([ROOT / "scripts" / "play", "--web", "0"], text=True,
                          stdout=subprocess.PIPE, start_new_session=True) as server:
        try:
            line = next(line for line in server.stdout if line.startswith("Serving"))
            url = re.search(r"http://127\.0\.0\.1:\d+/", line)[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(url) as answer:
                assert answer.read() == (site / "index.html").read_bytes()
        finally:
            os.killpg(server.pid, signal.SIGTERM)
