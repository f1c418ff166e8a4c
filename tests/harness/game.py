"""The engine as a function: files and a scenario in, exit code and events out."""

import itertools
import json
import os
import re
import subprocess
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

from .paths import ENGINE, FREEDOOM1, FREEDOOM2

EDITION = 2  # the latest
TIMEOUT = 120  # seconds
PLAYBACK = ["-nodraw", "-noblit", "-nosound", "-nogui", "-noautoload"]


@dataclass
class Run:
    code: int
    output: str  # stdout and stderr
    events: list = field(default_factory=list)
    checksums: list = field(default_factory=list)  # a line for each tic

    def ok(self):
        assert self.code == 0, f"exit {self.code}:\n{self.output}"
        return self

    def of(self, event, who=None, **fields):
        """The events of that kind, with those values."""
        wanted = {"event": event, **fields, **({"who": who} if who else {})}
        return [e for e in self.events
                if all(e.get(key) == value for key, value in wanted.items())]

    def shown(self, who):
        """The last `show` of that name."""
        shows = self.of("show", who)
        assert shows, f"{who} was never shown:\n{self.output}"
        return shows[-1]


def _lines(path):
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


class Game:
    """Every run of one Game shares a working folder and a private HOME.

    All ways to run take these keywords:
      level     a builder.Level, or the bytes of a WAD; it also sets warp and iwad
      decorate  text or bytes, loaded last as a loose file named mod.dec
      files     paths for -file
      edition   for -edition; a scenario gets the latest unless this is None
      iwad, warp (7, "1 3" or "E1M3"), args, timeout
    """

    def __init__(self, folder, engine=ENGINE):
        self.folder = Path(folder)
        self.engine = engine
        self._runs = itertools.count()
        home = self.folder / "home"
        home.mkdir(parents=True, exist_ok=True)
        self.environment = {
            "PATH": os.environ["PATH"], "HOME": str(home),
            "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
            "ASAN_OPTIONS": "detect_leaks=0",
        }

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def __call__(self, script, *, args=(), checksums=False, **setup):
        """Runs a scenario: its text, its bytes, or its Path."""
        if not isinstance(script, Path):
            text = textwrap.dedent(script) if isinstance(script, str) else script
            script = self.write("test.scn", text)
        return self._traced(["-script", script, *args], checksums,
                            {"edition": EDITION, **setup})

    def play(self, demo, *, args=(), checksums=True, **setup):
        """Plays a demo at full speed: a file, or the name of a lump."""
        return self._traced(["-timedemo", demo, *PLAYBACK, *args], checksums,
                            {**setup, "warp": False})

    def run(self, *args, timeout=TIMEOUT, wrapper=(), **setup):
        """Starts the engine with any options, such as -check, under any wrapper."""
        done = subprocess.run(
            [*wrapper, *self.command(*args, **setup)], cwd=self.folder,
            env=self.environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, timeout=timeout)
        return Run(done.returncode, done.stdout.decode(errors="replace"))

    def command(self, *args, level=None, decorate=None, files=(), iwad=None,
                warp=None, edition=None):
        files = list(files)
        if level is not None:
            wad = level if isinstance(level, bytes) else level.wad()
            files.insert(0, self.write("level.wad", wad))
            warp = getattr(level, "name", None) if warp is None else warp
        if decorate is not None:
            files.append(self.write("mod.dec", decorate))
        place = [str(int(n)) for n in re.findall(r"\d+", str(warp or ""))]
        iwad = iwad or (FREEDOOM1 if len(place) == 2 else FREEDOOM2)
        words = [self.engine, "-iwad", iwad, *(["-file", *files] if files else []),
                 *(["-warp", *place] if place else []),
                 *(["-edition", edition] if edition else []), *args]
        return [str(word) for word in words]

    def _traced(self, args, checksums, setup):
        number = next(self._runs)
        trace = self.folder / f"trace{number}.jsonl"
        sums = self.folder / f"checksums{number}.txt"
        run = self.run(*args, "-trace", trace,
                       *(["-checksums", sums] if checksums else []), **setup)
        if run.code >= 0:  # a crash leaves half a line
            run.events = [json.loads(line) for line in _lines(trace)]
            run.checksums = _lines(sums)
        return run
