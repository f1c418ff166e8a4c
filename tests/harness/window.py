"""A game in a real window, worked by real keys."""

import subprocess
import time
from contextlib import contextmanager


@contextmanager
def xvfb(game):
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24",
                           "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        try:
            game.environment.update(DISPLAY=":" + server.stdout.readline().strip(),
                                    SDL_VIDEODRIVER="x11", SDL_RENDER_DRIVER="software")
            yield
        finally:
            server.terminate()


@contextmanager
def playing(game, command):
    """Yields the engine's process once it has run a tic of a level."""
    command = [*command, "-nosound", "-nogui", "-1", "-nouncapped",
               "-checksums", "sums"]
    with open(game.folder / "output", "w") as output, subprocess.Popen(
            command, cwd=game.folder, env=game.environment, stderr=output) as engine:
        try:
            wait_for_text(game.folder / "sums")
            yield engine
        finally:
            engine.kill()


def wait_for_text(path, text=""):
    deadline = time.monotonic() + 90
    while not (path.exists() and path.stat().st_size and text in path.read_text()):
        assert time.monotonic() < deadline, f"{path.name} never got {text!r}"
        time.sleep(0.1)


def type_keys(game, *keys):
    subprocess.run(["xdotool", "mousemove", "320", "240", "sleep", "0.5",
                    "key", "--delay", "200", *keys], env=game.environment, check=True)
