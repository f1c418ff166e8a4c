"""The .deb follows Debian's policy, and opens what the releases stored."""

import re

import pytest

from corpus import Programs, editions, entries, replay
from harness.packages import call, pack


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return pack("DEB", "earshot_*.deb", tmp_path_factory.mktemp("deb"))


def test_lintian_finds_no_error_and_no_hardening_missing(package):
    report = call("lintian", "--display-info", "--fail-on", "error", package)
    assert not re.search(r"^E: |hardening-", report, re.M), report


def test_it_opens_the_saves_and_demos_that_need_its_mods(package, tmp_path):
    call("dpkg-deb", "--extract", package, tmp_path)
    programs = Programs.installed(tmp_path / "usr")
    stored = [entry for edition in editions() for entry in entries(edition)
              if entry.kind != "scenario" and entry.command[0] == "earshot-play"]
    assert {entry.kind for entry in stored} == {"save", "demo"}
    for entry in stored:
        folder = tmp_path / "played" / str(entry)
        folder.mkdir(parents=True)
        fault = entry.fault(replay(entry, programs, folder))
        assert not fault, f"{entry}: {fault}"
