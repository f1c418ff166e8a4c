"""The build's own guards: layers, checksums and the patch series."""

import itertools
import json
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
    ("woof", "tools/tools.h", False), ("base", "../woof/hooks.h", False),
    ("woof/view", "woof/view/a.h", True), ("woof/view/hud", "woof/core/a.h", True),
    ("woof", "woof/remote/hooks.h", True), ("woof/remote", "woof/hooks.h", False),
    ("space/walk", "space/map/a.h", True), ("space/map", "space/walk/a.h", False),
    ("space/sound", "space/walk/a.h", False),
    ("woof/unlisted", "woof/core/a.h", False),
    ("woof/remote", "woof/unlisted/a.h", False)])
def test_includes_run_one_way(tmp_path, layer, header, allowed):
    (tmp_path / layer).mkdir(parents=True)
    (tmp_path / layer / "a.c").write_text(f'#include "{header}"\n')
    assert (script("check-includes", tmp_path).returncode == 0) == allowed


def test_each_folder_of_the_glue_includes_only_those_before_it(tmp_path):
    order = "core object level stealth actor load save view remote".split()
    for folder in order:
        (tmp_path / "woof" / folder).mkdir(parents=True)
        (tmp_path / "woof" / folder / "a.c").write_text(
            "".join(f'#include "woof/{used}/a.h"\n' for used in order))
    refused = re.findall(r'woof/(\w+) may not include "woof/(\w+)/',
                         script("check-includes", tmp_path).stdout)
    assert set(refused) == set(itertools.combinations(order, 2))


@pytest.mark.parametrize("definition", [
    "typedef enum\n{\n    A\n} NAME;", "typedef LIST(int) NAME;",
    "typedef void (*NAME)(other_t other);", "typedef char *NAME[4];"])
def test_a_type_has_one_definition(tmp_path, definition):
    (tmp_path / "a.h").write_text("typedef struct\n{\n    int x;\n} spot_t;\n")
    (tmp_path / "b.c").write_text(definition.replace("NAME", "place_t"))
    assert script("check-typedefs", tmp_path).returncode == 0
    (tmp_path / "b.c").write_text(definition.replace("NAME", "spot_t"))
    done = script("check-typedefs", tmp_path)
    assert done.returncode == 1 and "spot_t is also defined at src/a.h:4" in done.stdout


def test_tidy_remembers_a_pass_until_something_that_it_read_changes(tmp_path):
    root = tmp_path / "a tree"
    shutil.copytree(ROOT / "scripts", root / "scripts")
    shutil.copy(ROOT / ".clang-tidy", root)
    for folder in ("src/base", "tests", "build"):
        (root / folder).mkdir(parents=True)
    source, header = root / "src/base/a.c", root / "src/base/a.h"
    source.write_text('#include <stddef.h>\n#include "a.h"\n'
                      "int Half(int n) { return n / (TWO - LESS); }\n")

    def tidy(two, less):
        header.write_text(f"#define TWO {two}\n")
        (root / "build/compile_commands.json").write_text(json.dumps([{
            "directory": str(root), "command": f'cc -DLESS={less} -c "{source}"',
            "file": str(source)}], indent=0))
        done = script("tidy", "src/base/a.c", root=root, EARSHOT_BUILD=root / "build",
                      EARSHOT_CACHE=tmp_path)
        assert ("Division by zero" in done.stdout) == (done.returncode != 0)
        return done.returncode == 0

    assert tidy(2, 0)
    [record] = (tmp_path / "tidy").iterdir()
    written = record.stat().st_mtime_ns
    assert tidy(2, 0) and record.stat().st_mtime_ns == written
    assert not tidy(0, 0) and not tidy(0, 0) and not tidy(2, 2)


def install(tmp_path, complaint):
    """Installs through a mock of apt-get, whose two commands each fail twice."""
    mocks = {"dpkg-query": "exit 1", "sudo": 'exec "$@"', "sleep": "",
             "apt-get": f'''echo "$2" >>calls
                 [ "$(grep -c "$2" calls)" -gt 2 ] && exit
                 echo "E: {complaint}" >&2; exit 100'''}
    for name, text in mocks.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{text}\n")
        (tmp_path / name).chmod(0o755)
    done = subprocess.run(
        ["bash", "-euc", '. "$0/common.sh"; . "$0/packages.sh"; install_packages a',
         ROOT / "scripts/lib"], cwd=tmp_path, text=True, capture_output=True,
        env={"PATH": f"{tmp_path}:{os.environ['PATH']}", "HOME": tmp_path})
    return done, (tmp_path / "calls").read_text().split()


def test_the_scripts_wait_for_apts_lock(tmp_path):
    done, calls = install(tmp_path, "Could not get lock a. It is held by process 7")
    assert done.returncode == 0 and "Waiting for another program" in done.stderr
    assert calls == ["update"] * 3 + ["install"] * 3


def test_any_other_failure_of_apt_is_shown_at_once(tmp_path):
    done, calls = install(tmp_path, "Unable to locate package a")
    assert done.returncode == 1 and "Unable to locate package a" in done.stderr
    assert calls == ["update", "install"]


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


@pytest.fixture
def check(tmp_path):
    """Runs a copy of scripts/test, whose steps are mocks that log their calls."""
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    for folder in (".ci", "src", "tests", "wads", "packaging", "bin"):
        (tmp_path / folder).mkdir()
    (tmp_path / "src/a.c").write_text("a")
    (tmp_path / "tests/test_a.py").write_text("a")
    for path in ("bin/cmake", "bin/ctest", "bin/python", "scripts/lint"):
        (tmp_path / path).write_text(
            '#!/bin/sh\necho "${0##*/} $*" >>calls\n[ "${0##*/}" != "$FAILING" ]\n')
        (tmp_path / path).chmod(0o755)
    (tmp_path / "scripts/lib/packages.sh").write_text(
        "install_packages() { :; }; build_packages= test_packages= python=python")

    def run(*args, failing=""):
        (tmp_path / "calls").write_text("")
        done = script("test", *args, root=tmp_path, EARSHOT_BUILD=tmp_path / "build",
                      FAILING=failing, PATH=f"{tmp_path}/bin:{os.environ['PATH']}")
        return done.returncode, (tmp_path / "calls").read_text()
    return run


@pytest.mark.parametrize("step", ["cmake", "ctest", "python", "lint"])
def test_the_check_fails_if_any_step_does(check, step):
    assert check(failing=step)[0] != 0 and check("--quick", failing=step)[0] != 0


def test_the_quick_check_takes_what_changed_since_a_clean_run(check, tmp_path):
    code, calls = check()
    assert code == 0 and "lint \n" in calls and "test-programs" in calls
    assert "--quick" not in calls
    (tmp_path / "tests/test_a.py").write_text("b")
    check("--quick", failing="lint")
    code, calls = check("--quick")
    assert code == 0 and "--quick --changed=tests/test_a.py\n" in calls
    assert "lint scripts/lint tests/test_a.py\n" in calls
    assert "test_a.py" not in check("--quick")[1]
