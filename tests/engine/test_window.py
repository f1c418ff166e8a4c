"""What only a real window and keyboard can show."""

import subprocess
import time
from contextlib import contextmanager

import pytest

from harness.worlds import GUARDS, idle_demo, room, yard


@pytest.fixture
def display(game):
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24"],
                          stdout=subprocess.PIPE, text=True) as server:
        try:
            game.environment.update(DISPLAY=":" + server.stdout.readline().strip(),
                                    SDL_VIDEODRIVER="x11", SDL_RENDER_DRIVER="software")
            yield
        finally:
            server.terminate()


@contextmanager
def playing(game, *args, **setup):
    """Yields the engine's process once it has run a tic of a level."""
    command = game.command("-nosound", "-nogui", "-1", "-nouncapped", "-checksums",
                           "sums", *args, **setup)
    with subprocess.Popen(command, cwd=game.folder, env=game.environment) as engine:
        try:
            wait_for_text(game.folder / "sums")
            yield engine
        finally:
            engine.kill()


def wait_for_text(path):
    deadline = time.monotonic() + 90
    while not (path.exists() and path.read_text()):
        assert time.monotonic() < deadline, f"{path.name} stayed empty"
        time.sleep(0.1)


def type_keys(game, *keys):
    subprocess.run(["xdotool", "mousemove", "320", "240", "sleep", "0.5",
                    "key", "--delay", "200", *keys], env=game.environment, check=True)


def test_definitions_come_back_on_after_a_title_demo(game, display):
    level = yard()
    level.lump("DEMO1", idle_demo(9000))
    trace = game.folder / "trace"
    with playing(game, "-trace", trace, level=level, warp=False, files=[GUARDS]):
        assert trace.read_text() == ""
        type_keys(game, "Escape", "Return", "Return")
        wait_for_text(trace)
    assert '"mode": "patrol"' in trace.read_text()


def test_quitting_a_watched_scenario_is_no_pass(game, display):
    script = game.write("long.scn", "wait 9000")
    with playing(game, "-script", script, "-watch", level=room()) as engine:
        type_keys(game, "F10", "y")
        assert engine.wait(60) == 2
