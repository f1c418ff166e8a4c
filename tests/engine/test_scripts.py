"""The build's own guards: layers, checksums and the patch series."""

import os
import re
import shutil
import subprocess

import pytest

from harness import ROOT

PATCHES = ROOT / "patches"
PINS = dict(re.findall(r"^(\w+)=(.*)$", (ROOT / "cmake/upstream.conf").read_text(),
                       re.M))


def script(name, *args, root=ROOT, **environment):
    return subprocess.run([root / "scripts" / name, *args], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          env={**os.environ, **environment})


@pytest.mark.parametrize("layer, header, allowed", [
    ("mind", "space/map/space.h", True), ("woof", "p_mobj.h", True),
    ("space", "mind/mind.h", False), ("mind", "decorate/parse/scanner.h", False),
    ("mind", "p_mobj.h", False), ("tools", "p_mobj.h", False),
    ("woof", "tools/tools.h", False), ("base", "../woof/hooks.h", False)])
def test_includes_run_one_way(tmp_path, layer, header, allowed):
    (tmp_path / layer).mkdir()
    (tmp_path / layer / "a.c").write_text(f'#include "{header}"\n')
    assert (script("check-includes", tmp_path).returncode == 0) == allowed


def test_a_wrong_checksum_says_what_to_do(tmp_path):
    for name in ("WOOF_FILE", "YYJSON_FILE"):
        (tmp_path / PINS[name]).write_text("not a tarball")
    done = script("fetch-sources", EARSHOT_CACHE=str(tmp_path))
    assert done.returncode == 1
    assert "wrong checksum" in done.stdout and "Delete that file" in done.stdout


def test_a_failed_download_says_what_to_do(tmp_path):
    apt = tmp_path / "apt-get"
    apt.write_text('#!/bin/sh\n[ "$1" = indextargets ] && echo stable file:///none\n')
    apt.chmod(0o755)
    done = script("fetch-sources", EARSHOT_CACHE=str(tmp_path / "cache"),
                  PATH=f"{tmp_path}:{os.environ['PATH']}")
    assert done.returncode == 1
    assert "download failed" in done.stdout and PINS["WOOF_FILE"] in done.stdout
    assert not list((tmp_path / "cache").iterdir())


def test_the_series_is_whole_described_and_within_its_budget():
    names = sorted(path.name for path in PATCHES.glob("*.patch"))
    assert (PATCHES / "series").read_text().split() == names
    changed = 0
    for name in names:
        text = (PATCHES / name).read_text(encoding="latin-1")
        header = text.split("\n--- a/")[0]
        assert header.startswith("Description: ") and "\nAuthor: " in header, name
        assert "TODO" not in header, name
        changed += len(re.findall(r"^[+-](?!\+\+ |-- |--$)", text, re.M))
    assert changed < 1500


def test_one_command_edits_a_patch_and_leaves_the_rest(tmp_path):
    for folder in ("scripts", "patches", "cmake"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    cache = script("fetch-sources").stdout.splitlines()[-1]
    done = script("patch", "01-name", "sed", "-i", "s/earshot.pk3/other.pk3/",
                  "CMakeLists.txt", root=tmp_path, EARSHOT_CACHE=cache)
    assert done.returncode == 0, done.stdout
    for path in PATCHES.iterdir():
        assert (tmp_path / "patches" / path.name).read_bytes() == (
            path.read_bytes().replace(b"earshot.pk3", b"other.pk3")
            if path.name == "01-name.patch" else path.read_bytes())
