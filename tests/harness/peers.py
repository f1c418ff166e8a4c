"""Two real processes on loopback."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from .compare import first_difference
from .game import EDITION


def free_port():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until_bound(port, server):
    while f":{port:04X} " not in Path("/proc/net/udp").read_text():
        assert server.poll() is None, "the host ended early"
        time.sleep(0.02)


@contextmanager
def started(game, command):
    with open(game.folder / "output", "w") as output, subprocess.Popen(
            command, cwd=game.folder, env=game.environment, stdout=output,
            stderr=output) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def hosting(host, *args, **setup):
    """Yields the host's process, and the options with which to join it."""
    port = free_port()
    command = host.command("-privateserver", "-nodes", 2, "-port", port, "-nogui",
                           "-nosound", *args, **setup)
    with started(host, command) as process:
        wait_until_bound(port, process)
        yield process, ["-connect", f"127.0.0.1:{port}"]


def play_together(host, guest, scripts, **setup):
    """Returns the guest's run, once the host's is found to be the same."""
    setup.setdefault("edition", EDITION)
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
