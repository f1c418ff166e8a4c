"""Runs a workload in unpatched Woof and in Earshot, turn and turn about."""

import collections
import re
import statistics
from dataclasses import dataclass

from harness import BUILD, Game

ENGINES = {"stock": BUILD / "bench-stock" / "src" / "woof",
           "earshot": BUILD / "bin" / "earshot-trials"}
QUIET = ["-nosound", "-nogui", "-noautoload"]


@dataclass
class Timing:
    """Each figure is its median over the runs; times are in nanoseconds."""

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


class Timer:
    def __init__(self, folder, runs):
        self.folder = folder
        self.runs = runs

    def _once(self, engine, workload, args, setup):
        game = Game(self.folder / engine, ENGINES[engine])
        record = game.folder / "stopwatch.txt"
        game.environment |= {"STOPWATCH": str(record), "WORKLOAD": workload}
        run = game.run(*QUIET, *args, timeout=1800, **setup).ok()
        lines = [line.split() for line in record.read_text().splitlines()]
        return [(label, int(figure)) for label, figure in lines], run.output

    def time(self, workload, *args, mod=None, engines=tuple(ENGINES), drawn=False,
             **setup):
        """A Timing for each engine. Only Earshot is given `mod`, more keywords."""
        args += () if drawn else ("-nodraw", "-noblit")
        results = collections.defaultdict(list)
        for _ in range(self.runs):
            for engine in engines:
                extra = mod if mod and engine == "earshot" else {}
                result = self._once(engine, workload, args, setup | extra)
                results[engine].append(result)
        return [_medians(results[engine]) for engine in engines]


def _medians(runs):
    games = {tuple(re.findall(r"digest \w+", output)) for _, output in runs}
    assert len(games) == 1, "the runs played different games"
    lines = [(same[0][0], statistics.median(figure for _, figure in same))
             for same in zip(*(lines for lines, _ in runs), strict=True)]
    return Timing(lines, runs[0][1])
