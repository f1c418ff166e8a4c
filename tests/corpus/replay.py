"""Replays a released edition's files with any build or installed copy.

It imports nothing else of the tests, which change while the corpus does not.
"""

import contextlib
import functools
import hashlib
import itertools
import json
import lzma
import os
import shutil
import subprocess
import threading
from dataclasses import dataclass, field
from pathlib import Path

CORPUS = Path(__file__).resolve().parent
TIMEOUT = 300  # seconds
THINNING = 35

# What a later version may not change. It may add fields, and reword `why`.
STABLE_FIELDS = "tic who class x y z angle health mode belief target frame".split()


@dataclass(frozen=True)
class Programs:
    bin: Path  # holds earshot and earshot-play
    mods: Path  # stands for $MODS; the launcher finds its own

    @classmethod
    def built(cls, build):
        return cls(Path(build, "bin"), Path(build, "wads"))

    @classmethod
    def installed(cls, prefix):
        return cls(Path(prefix, "bin"), Path(prefix, "share/earshot/mods"))

    def expand(self, command):
        program, *words = command
        mods = str(Path(self.mods).absolute())
        return [str(Path(self.bin, program).absolute()),
                *(str(word).replace("$MODS", mods) for word in words)]


@dataclass
class Outcome:
    code: int
    output: str  # stdout and stderr
    checksums: list  # a line for each tic
    shows: list  # the stable fields of each `show`

    def summary(self):
        """What a manifest keeps. The digest covers the tics that are left out."""
        text = "\n".join(self.checksums)
        return {"shows": self.shows,
                "checksums": self.checksums[:-1:THINNING] + self.checksums[-1:],
                "tics": len(self.checksums),
                "digest": hashlib.sha256(text.encode()).hexdigest()}


@dataclass
class Entry:
    folder: Path  # its edition's
    name: str
    kind: str  # demo, save or scenario
    command: list  # the program, the mods and the start, as when it was made
    replay: list  # the further options that replay it
    files: dict  # names in the working folder, and their paths in the edition's
    made_with: list = field(default_factory=list)  # the further options that made it
    edit: dict | None = None  # a file to replace when the game opens a pipe
    expected: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.folder.name}/{self.kind}/{self.name}"

    def stage(self, folder):
        """Puts its files into a working folder."""
        stage(self.folder, self.files, folder)

    def fault(self, outcome, exact=None):
        """How the outcome differs from the release's, or None.

        Corrections apply to a scenario, so unless `exact` it need only pass.
        """
        if outcome.code != 0:
            return f"exit {outcome.code}:\n{outcome.output}"
        if not (self.kind != "scenario" if exact is None else exact):
            return None
        got = outcome.summary()
        faults = [_first_difference(part, self.expected[part], got[part])
                  for part in ("checksums", "shows")]
        if not any(faults) and got != self.expected:
            return "the checksums differ only between the tics that are kept"
        return "\n".join(filter(None, faults)) or None


def _first_difference(part, wanted, got):
    for index, (old, new) in enumerate(itertools.zip_longest(wanted, got)):
        if old != new:
            return f"{part}[{index}] was {old!r}, and is {new!r}"
    return None


def editions():
    return sorted(int(path.parent.name) for path in CORPUS.glob("*/manifest.json"))


@functools.cache
def manifest(edition):
    return json.loads((CORPUS / str(edition) / "manifest.json").read_text("utf-8"))


def entries(edition, kind=None):
    return [Entry(CORPUS / str(edition), **row) for row in manifest(edition)["entries"]
            if kind in (None, row["kind"])]


def stage(source, files, folder):
    for name, path in files.items():
        data = (source / path).read_bytes()
        target = Path(folder, name)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(lzma.decompress(data) if path.endswith(".xz") else data)


def environment(folder):
    """No screen, no sound, and a HOME of its own."""
    home = Path(folder, "home").absolute()
    home.mkdir(exist_ok=True)
    kept = {name: os.environ[name] for name in ("PATH", "DOOMWADDIR")
            if name in os.environ}
    return {**kept, "HOME": str(home), "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy", "ASAN_OPTIONS": "detect_leaks=0"}


def run(programs, command, folder):
    """Runs a command line of a manifest's form in a working folder."""
    sums, trace = Path(folder, "checksums.txt"), Path(folder, "trace.jsonl")
    for path in (sums, trace):
        path.write_bytes(b"")
    done = subprocess.run(
        programs.expand([*command, "-checksums", sums.name, "-trace", trace.name]),
        cwd=folder, env=environment(folder), stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=TIMEOUT)
    # A crash leaves half a line.
    lines = trace.read_text("utf-8").splitlines() if done.returncode >= 0 else []
    shows = [" ".join(str(event[key]) for key in STABLE_FIELDS)
             for event in map(json.loads, lines) if event["event"] == "show"]
    return Outcome(done.returncode, done.stdout.decode(errors="replace"),
                   sums.read_text().splitlines(), shows)


@contextlib.contextmanager
def _editing(folder, pipe, source, target):
    path = Path(folder, pipe)
    os.mkfifo(path)

    def edit_when_asked():
        with path.open("w"):
            shutil.copy(Path(folder, source), Path(folder, target))

    editor = threading.Thread(target=edit_when_asked)
    editor.start()
    try:
        yield
    finally:
        # This frees the editor if the game never came to the pipe.
        reader = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        editor.join()
        os.close(reader)
        path.unlink()


def replay(entry, programs, folder, options=()):
    """Plays the entry in a working folder, with any further options."""
    entry.stage(folder)
    with _editing(folder, **entry.edit) if entry.edit else contextlib.nullcontext():
        return run(programs, [*entry.command, *options, *entry.replay], folder)
