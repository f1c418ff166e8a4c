"""What is shipped works away from the checkout, and for any user."""

import filecmp
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from harness import BUILD, ROOT, Game

NOBODY = 65534


def call(*command, **options):
    done = subprocess.run([str(word) for word in command], text=True, timeout=300,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.fixture
def place():
    """A folder that another user can read, with a space in its name."""
    with tempfile.TemporaryDirectory(prefix="earshot test ") as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


def pack(generator, pattern, folder):
    call("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator,
         "-B", folder)
    package, = folder.glob(pattern)
    return package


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
    warp = re.search(r"-warp (\d+)", scenario.read_text())[1]
    game = Game(folder)
    user = {}
    if os.geteuid() == 0:
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        shutil.chown(folder / "home", NOBODY)
    output = call(prefix / "bin/earshot-play", "-script", scenario, "-warp", warp,
                  "-trace", "-", cwd=folder / "home", env=game.environment, **user)
    assert '"event": "noise"' in output


@pytest.mark.parametrize("install", [from_deb, from_tarball, from_cmake])
def test_an_installed_copy_is_whole_and_plays_a_mission(install, place, tmp_path):
    prefix = install(place, tmp_path)
    files = [path for path in prefix.rglob("*") if path.is_file()]
    assert {path.name for path in files} >= {
        "earshot.6", "earshot.svg", "copyright", "GPL-3.0.txt", "yyjson.txt",
        "stealth-easy.pk3", "scenarios.md"}
    call("desktop-file-validate", prefix / "share/applications/earshot.desktop")
    for path in files:
        # So no file can be one of another package's, such as woof-doom's.
        assert "earshot" in str(path.relative_to(prefix))
        assert f"{ROOT}/".encode() not in path.read_bytes(), path
    play_a_mission(prefix, place / "player")


def differences(comparison):
    yield from comparison.left_only + comparison.diff_files
    for folder in comparison.subdirs.values():
        yield from differences(folder)


def test_the_source_bundle_needs_no_network_and_quilt_applies_its_patches(tmp_path):
    call("cmake", "--build", BUILD, "--target", "source-bundle")
    call("tar", "-xf", max(BUILD.glob("earshot-*-source.tar.xz")), cwd=tmp_path)
    source, = tmp_path.iterdir()
    if (ROOT / ".git").exists():
        tracked = call("git", "ls-files", "-z", cwd=ROOT).split("\0")
        assert [name for name in tracked if not (source / name).exists()] == []

    # With an empty cache and no working apt-get, nothing can be downloaded.
    offline = Game(tmp_path / "user")
    stub = offline.write("bin/apt-get", "#!/bin/sh\nexit 1\n")
    stub.chmod(0o755)
    offline.environment["PATH"] = f"{stub.parent}:{os.environ['PATH']}"
    call("cmake", "-S", source, "-B", tmp_path / "build", "-G", "Ninja",
         env=offline.environment)

    plain = tmp_path / "plain"
    plain.mkdir()
    tarball, = (source / "upstream").glob("woof-*")
    call("tar", "-xf", tarball, "--strip-components=1", cwd=plain)
    output = call("quilt", "--quiltrc", "-", "push", "-a", "--fuzz=0", cwd=plain,
                  env={**offline.environment, "QUILT_PATCHES": str(source / "patches")})
    assert output.count("Applying patch") == len(list(source.glob("patches/*.patch")))
    patched = filecmp.dircmp(plain, tmp_path / "build/woof-source", ignore=[".pc"])
    assert list(differences(patched)) == []
