"""The title, New Game, help and key menus, in a real window."""

import subprocess
import time
from contextlib import contextmanager

from PIL import ImageGrab

from builder import read_pk3
from harness import WADS
from harness.screen import Screen, config
from harness.window import type_keys

FILES = [WADS / "stealth.pk3", WADS / "missions.pk3"]

# Of a page of keys, in the middle of the display.
TABS, FOOT = (160, 160, 480, 174), (160, 323, 450, 340)

MOD = """Mission MAP01
{
    Objective NoKills "Second skill" Skill 2, 2
    Objective NoKills "Third skill" Skill 3, 3
    Objective NoKills "Fourth skill" Skill 4, 4
}
Mission MAP02 { Locked  Briefing "Mission two" }"""


def until(game, wanted):
    deadline = time.monotonic() + 30
    while True:
        ImageGrab.grab(xdisplay=game.environment["DISPLAY"]).save(game.folder / "s.bmp")
        screen = Screen(game.folder / "s.bmp")
        if screen.says(wanted) if isinstance(wanted, str) else wanted(screen):
            return screen
        assert time.monotonic() < deadline, f"the screen never showed {wanted}"
        time.sleep(0.5)


def has_the_night_sky(screen):
    return screen.count(lambda red, green, blue: red < 9 and blue > 30) > 20000


def is_key_name(red, green, blue):
    return green > 128 > red


@contextmanager
def started(game, *args, **setup):
    command = game.command("-config", "game.cfg", "-nosound", "-nogui", "-nouncapped",
                           "-1", *args, files=FILES, **setup)
    with subprocess.Popen(command, cwd=game.folder, env=game.environment) as engine:
        try:
            yield engine
        finally:
            engine.kill()


def configure(game, **settings):
    game.write("game.cfg", config(200, widescreen=0, fullscreen=0, screen_melt=0,
                                  **settings))


def test_a_mission_can_be_chosen_once_it_has_been_reached(game, display):
    configure(game)
    second = "Return", "Return", "Down", "Return"
    with started(game, decorate=MOD):
        until(game, has_the_night_sky)
        type_keys(game, *second, "Up", "Return", "Down", "Return")
        assert not until(game, "Fourth skill").says("Third skill")
        # There are three, so the choice comes round.
        type_keys(game, "Escape", "Return", "Return", "Down", "Down", "Return")
        until(game, "Second skill")
    with started(game, warp=2, decorate=MOD) as engine:
        until(game, "Mission two")
        type_keys(game, "F10", "y")
        assert engine.wait(60) == 0
    with started(game, decorate=MOD):
        until(game, has_the_night_sky)
        type_keys(game, *second, "Return")
        until(game, "Mission two")


def test_help_shows_the_bound_keys_and_every_page_of_keys_fits(game, display):
    configure(game, input_sneak="pageup")
    with started(game):
        until(game, has_the_night_sky)
        type_keys(game, "Return", "Up", "Up", "Return")
        assert until(game, "Sneak, while held").says("PAGEUP")
        type_keys(game, "Return", "Down", "Down", "Down", "Return", "Down", "Return")
        pages = [until(game, lambda screen: screen.count(is_key_name) > 500)]
        for _ in range(5):
            type_keys(game, "Right")
            pages.append(until(game, lambda screen: screen.differs(pages[-1], TABS)))
    assert not any(page.count(is_key_name, FOOT) for page in pages)


def test_the_title_plays_no_demo_and_saves_keep_their_folder(game):
    pack = read_pk3(FILES[1].read_bytes())
    assert b"DEMO" not in pack["demoloop.lmp"]
    # The engine names the folder after the first WAD that has a map.
    assert min(path for path in pack if path.endswith(".wad")) == "dead-air.wad"
