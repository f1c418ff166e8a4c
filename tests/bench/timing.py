"""Runs a workload in unpatched Woof and in Earshot, by the clock or under callgrind."""

import collections
import re
import statistics
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from harness import BUILD, Game
from harness.game import EDITION

ENGINES = {"stock": BUILD / "timed-stock" / "src" / "woof",
           "earshot": BUILD / "bin" / "earshot-trials"}
QUIET = ["-nosound", "-nogui", "-noautoload", "-noblit"]
CALLGRIND = ["valgrind", "--tool=callgrind", "--callgrind-out-file=counts.txt",
             "--combine-dumps=yes", "--dump-line=no", "--dump-after=P_Ticker",
             "--toggle-collect=P_Ticker"]


@dataclass
class Timing:
    lines: list  # (label, figure), in the order measured
    output: str

    def of(self, label):
        return [figure for name, figure in self.lines if name == label]

    def levels(self):
        """The load and the tics of each level that was played."""
        levels = []
        for name, figure in self.lines:
            if name == "load":
                levels.append((figure, []))
            elif name == "tic" and levels:
                levels[-1][1].append(figure)
        return [level for level in levels if level[1]]


class Meter:
    def __init__(self, folder):
        self.folder = folder

    def measure(self, workload, *args, mod=None, engines=tuple(ENGINES), draw=False,
                **setup):
        """A Timing for each engine. Only Earshot is given `mod`, more keywords."""
        args += () if draw else ("-nodraw",)
        setups = {engine: setup | (mod if mod and engine == "earshot" else {})
                  for engine in engines}
        return self._measure(workload, args, setups)

    def _once(self, engine, workload, args, setup, wrapper=()):
        game = Game(self.folder / engine, ENGINES[engine])
        record = game.folder / "stopwatch.txt"
        game.environment |= {"STOPWATCH": str(record), "WORKLOAD": workload}
        run = game.run(*QUIET, *args, wrapper=wrapper, timeout=1800,
                       edition=EDITION if engine == "earshot" else None, **setup).ok()
        lines = [line.split() for line in record.read_text().splitlines()]
        return Timing([(label, int(figure)) for label, figure in lines], run.output)


class Clock(Meter):
    """Nanoseconds: each line's median over runs made turn and turn about."""

    def __init__(self, folder, runs):
        super().__init__(folder)
        self.runs = runs

    def _measure(self, workload, args, setups):
        results = collections.defaultdict(list)
        for _ in range(self.runs):
            for engine, setup in setups.items():
                results[engine].append(self._once(engine, workload, args, setup))
        return [_medians(runs) for runs in results.values()]


class Counter(Meter):
    """The instructions of each tic, and nothing else."""

    def _measure(self, workload, args, setups):
        def count(engine):
            timing = self._once(engine, workload, args, setups[engine], CALLGRIND)
            counts = (self.folder / engine / "counts.txt").read_text()
            totals = map(int, re.findall(r"^totals: (\d+)", counts, re.MULTILINE))
            tics = [("tic", next(totals)) for _ in timing.of("tic")]
            return Timing(tics, timing.output)

        with ThreadPoolExecutor() as pool:
            return list(pool.map(count, setups))


def _medians(runs):
    games = {tuple(re.findall(r"digest \w+", run.output)) for run in runs}
    assert len(games) == 1, "the runs played different games"
    lines = [(same[0][0], statistics.median(figure for _, figure in same))
             for same in zip(*(run.lines for run in runs), strict=True)]
    return Timing(lines, runs[0].output)
