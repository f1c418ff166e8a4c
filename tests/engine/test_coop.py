"""Two real processes on loopback."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from harness import STOCK, WADS, Game
from harness.compare import first_difference
from harness.worlds import GUARDS, menagerie, romp, yard


def free_port():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until_bound(port, server):
    while f":{port:04X} " not in Path("/proc/net/udp").read_text():
        assert server.poll() is None, "the host ended early"
        time.sleep(0.02)


@contextmanager
def hosting(host, *args, **setup):
    """Yields the host's process, and the options with which to join it."""
    port = free_port()
    command = host.command("-privateserver", "-nodes", 2, "-port", port, "-nogui",
                           "-nosound", *args, **setup)
    with open(host.folder / "output", "w") as output, subprocess.Popen(
            command, cwd=host.folder, env=host.environment, stdout=output,
            stderr=output) as process:
        try:
            wait_until_bound(port, process)
            yield process, ["-connect", f"127.0.0.1:{port}"]
        finally:
            process.kill()


@pytest.fixture
def host(tmp_path):
    return Game(tmp_path / "host")


def play_together(host, guest, scripts, **setup):
    """Returns the guest's run, once the host's is found to be the same."""
    # Whoever leaves first must not take the other's last tics with them.
    scripts = [f"seed 1\n{script}\nwait 20" for script in scripts]
    with hosting(host, "-script", host.write("host.scn", scripts[0]), "-checksums",
                 "sums", "-trace", "trace", **setup) as (process, join):
        run = guest(scripts[1], args=join, checksums=True, **setup).ok()
        assert process.wait(60) == 0, (host.folder / "output").read_text()
    sums = (host.folder / "sums").read_text().splitlines()
    assert len(sums) == len(run.checksums)
    assert first_difference(sums[:-20], run.checksums[:-20]) is None
    return run, [json.loads(line) for line in open(host.folder / "trace")]


def test_two_players_stay_in_sync_for_2000_tics(game, host):
    run, events = play_together(host, game, [romp(1, 2000), romp(2, 2000)],
                                level=menagerie(), files=[WADS / "stealth.pk3"])
    assert len(run.checksums) == 2020
    assert run.events[:500] == events[:500]
    for kind in ("heard", "seen"):
        assert {event["source"] for event in run.of(kind)} >= {"player", "player2"}


def test_monsters_go_to_the_player_who_made_the_noise(game, host):
    apart = "place player 2500 40\nwait 20\n"
    run, _ = play_together(
        host, game, [apart + "wait 60", apart + "hold 1 fire\nwait 59\nshow thing2"],
        level=yard(), files=[GUARDS])
    assert {event["source"] for event in run.of("heard")} - {None} == {"player2"}
    assert run.shown("thing2")["mode"] == "investigate"
    assert run.shown("thing2")["belief"][0] < 1000


@pytest.mark.parametrize("guest_mod, cause", [
    (None, "the host has guards.dec, and the guest has none"),
    ("guards.dec", "the guest has a different version of guards.dec"),
    ("other.dec", "the host has guards.dec, and the guest has other.dec"),
])
def test_both_sides_are_told_of_other_definitions(game, host, guest_mod, cause):
    tuned = GUARDS.read_text().replace("2500", "2501")
    files = [game.write(guest_mod, tuned)] if guest_mod else []
    with hosting(host, level=yard(), files=[GUARDS]) as (process, join):
        run = game("wait 1", args=join, level=yard(), files=files, checksums=True)
        assert process.poll() is None
    assert run.code > 0 and cause in run.output
    assert not run.checksums
    assert cause in (host.folder / "output").read_text()


def test_a_guest_with_a_mod_leaves_a_stock_host(game, tmp_path):
    with hosting(Game(tmp_path / "host", STOCK), level=yard()) as (_, join):
        run = game("wait 1", args=join, level=yard(), files=[GUARDS])
    assert run.code > 0
    assert "the host has none, and the guest has guards.dec" in run.output


def test_with_no_mod_earshot_plays_with_a_stock_host(game, tmp_path):
    with hosting(Game(tmp_path / "host", STOCK), level=yard()) as (_, join):
        game("expect player2 exists == true\nhold 20 forward\nexpect player2 x > 150",
             args=join, level=yard()).ok()
