"""The zip, unpacked under a private Wine, in a folder with spaces and accents."""

import os
import shlex
import shutil
import subprocess
import time
import zipfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from corpus import Programs
from harness import BUILD, Game
from harness.paths import IWADS
from harness.window import xvfb

WINE = "/usr/lib/wine/wine64"
SERVER = "/usr/lib/wine/wineserver"
PATIENCE = 600  # seconds
LEFT_OUT = [
    "mscoree", "mshtml",  # for which Wine would download Mono and Gecko
    "winedbg.exe",  # whose dialog would make a crash a hang
    "winemenubuilder.exe",
    # Wine 8 leaves their thread running when SDL unloads them, and may crash.
    "xinput1_4", "xinput1_3", "xinput9_1_0"]
QUIET = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)


@dataclass
class Wine:
    environment: dict
    drive: Path  # C:
    folder: Path  # the unpacked zip
    programs: Programs  # scripts that run its programs, with the usual names

    def path(self, path):
        """As a user of Windows would write it."""
        return "C:\\" + str(path.relative_to(self.drive)).replace("/", "\\")

    def run(self, program, *args, cwd=None, input=b""):
        return subprocess.run(
            [WINE, self.folder / program, *args], cwd=cwd or self.drive, input=input,
            env=self.environment, capture_output=True, timeout=PATIENCE)

    @contextmanager
    def started(self, program, *args, cwd=None):
        with subprocess.Popen([WINE, program, *args], cwd=cwd or self.drive,
                              env=self.environment, **QUIET) as process:
            try:
                yield process
            finally:
                process.kill()

    def xdotool(self, *args):
        return subprocess.run(["xdotool", *args], env=self.environment, text=True,
                              capture_output=True, timeout=PATIENCE).stdout

    def wait_for(self, what, condition):
        deadline = time.monotonic() + PATIENCE / 2
        while not (result := condition()):
            assert time.monotonic() < deadline, f"waited in vain for {what}"
            time.sleep(0.5)
        return result

    def window(self, title):
        return self.wait_for(f"a window named {title}", lambda: self.xdotool(
            "search", "--onlyvisible", "--name", title).split())[0]


def unpack(drive):
    archive, = (BUILD / "windows").glob("earshot-*.zip")
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(drive / "Zoë's Spiele 日本")
    folder, = (drive / "Zoë's Spiele 日本").iterdir()
    return folder


def wrap(folder, settings, scripts):
    # The zip has Freedoom 2 alone, and the dummy video driver has no Direct3D.
    settings = {**settings, "DOOMWADDIR": f"Z:{IWADS}", "SDL_RENDER_DRIVER": "software"}
    scripts.mkdir()
    for name in ("earshot", "earshot-play"):
        words = ["env", *map("=".join, settings.items()), WINE, f"{folder / name}.exe"]
        (scripts / name).write_text(f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n')
        (scripts / name).chmod(0o755)
    return Programs(scripts, folder / "mods")


@contextmanager
def serving(environment):
    """One server for every test. It ends only the programs of its own prefix."""
    os.mkdir(environment["WINEPREFIX"])
    subprocess.run([SERVER, "--persistent"], env=environment, check=True, **QUIET)
    try:
        subprocess.run([WINE, "wineboot", "--init"], env=environment, check=True,
                       timeout=PATIENCE, **QUIET)
        yield
    finally:
        subprocess.run([SERVER, "--kill"], env=environment, timeout=PATIENCE)
        subprocess.run([SERVER, "--wait"], env=environment, timeout=PATIENCE)
        shutil.rmtree(environment["WINEPREFIX"], ignore_errors=True)


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    screen = Game(tmp_path_factory.mktemp("wine"))
    drive = screen.folder / "prefix/drive_c"
    with xvfb(screen):
        settings = {
            "WINEPREFIX": str(drive.parent), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
            "DISPLAY": screen.environment["DISPLAY"],
            "WINEDLLOVERRIDES": ",".join(LEFT_OUT) + "="}
        environment = {**settings, "PATH": os.environ["PATH"],
                       "HOME": screen.environment["HOME"]}
        with serving(environment):
            folder = unpack(drive)
            wine = Wine(environment, drive, folder,
                        wrap(folder, settings, screen.folder / "bin"))
            # An open window keeps Wine's desktop running. If a test began the
            # desktop, it would hold that test's pipes open.
            with wine.started("clock"):
                wine.xdotool("windowmove", wine.window("Clock"), "2000", "2000")
                yield wine


@pytest.fixture(autouse=True)
def default_settings(wine):
    """The config is beside the program, where one test would leave it for the next."""
    (wine.folder / "earshot.cfg").unlink(missing_ok=True)


@pytest.fixture
def windows(wine, tmp_path):
    """As `game`, but for earshot.exe."""
    return Game(tmp_path / "windows", wine.programs.bin / "earshot")
