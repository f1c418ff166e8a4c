"""What is shipped works away from the checkout, and for any user."""

import os
import re
import shutil
import tempfile
from pathlib import Path

import pytest

from harness import BUILD, ROOT, Game
from harness.packages import call, pack

NOBODY = 65534


@pytest.fixture
def place():
    """A folder that another user can read, with a space in its name."""
    with tempfile.TemporaryDirectory(prefix="earshot test ") as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


def from_deb(place, scratch):
    package = pack("DEB", "earshot_*.deb", scratch)
    assert "libsdl2-net" in call("dpkg-deb", "--field", package, "Depends")
    call("dpkg-deb", "--extract", package, place)
    return place / "usr"


def from_tarball(place, scratch):
    call("tar", "-xf", pack("TGZ", "earshot-*.tar.gz", scratch), "-C", place)
    prefix, = place.iterdir()
    return prefix


def from_cmake(place, _):
    call("cmake", "--install", BUILD, "--strip", "--prefix", place / "prefix")
    return place / "prefix"


def play_a_mission(prefix, folder):
    scenario = min((prefix / "share/earshot/scenarios").rglob("*.scn"))
    options = re.search(r"# options: (.*)", scenario.read_text())[1].split()
    game = Game(folder)
    user = {}
    if os.geteuid() == 0:
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        shutil.chown(folder / "home", NOBODY)
    output = call(prefix / "bin/earshot-play", "-script", scenario, *options,
                  "-trace", "-", cwd=folder / "home", env=game.environment, **user)
    assert '"event": "noise"' in output


@pytest.mark.parametrize("install", [from_deb, from_tarball, from_cmake])
def test_an_installed_copy_is_whole_and_plays_a_mission(install, place, tmp_path):
    prefix = install(place, tmp_path)
    files = [path for path in prefix.rglob("*") if path.is_file()]
    assert {path.name.removesuffix(".gz") for path in files} >= {
        "earshot.6", "earshot.svg", "copyright", "GPL-3.0.txt", "yyjson.txt",
        "stealth-easy.pk3", "scenarios.md"}
    call("desktop-file-validate", prefix / "share/applications/earshot.desktop")
    for path in files:
        # So no file can be one of another package's, such as woof-doom's.
        assert "earshot" in str(path.relative_to(prefix))
        assert f"{ROOT}/".encode() not in path.read_bytes(), path
    play_a_mission(prefix, place / "player")
