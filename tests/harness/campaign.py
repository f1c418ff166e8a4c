"""Plays the missions' scenarios as written, and as an impatient player would.

To print the figures of missions 1 and 2, and with -v how each run ended:

    PYTHONPATH=wads:tests /usr/bin/python3 -m harness.campaign 1 2
"""

import argparse
import re
import tempfile
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from .game import Game, Run
from .paths import ROOT, WADS

FOLDER = ROOT / "wads" / "missions" / "scenarios"
FILES = [WADS / "stealth.pk3", WADS / "missions.pk3"]
TICRATE = 35

# A seed and a delay. A later start finds every patrol somewhere else.
STARTS = [(1 + i, 131 * i) for i in range(8)]

WAITS = {"wait", "until", "always"}
CONTROLS = {"select", "fire", "altfire", "crouch", "use", "walk", "run", "dash", "face",
            "turn", "hold", "press"}
FAIR_ENDS = {"killed", "barred", "failed"}


@dataclass(frozen=True)
class Command:
    line: int
    words: tuple
    comment: str = ""

    @property
    def verb(self):
        return self.words[0]

    @property
    def waits_for_guards(self):
        return self.verb in WAITS and not re.search(r"\b(door|lift)\b", self.comment)

    def hurried(self):
        if self.verb in ("walk", "run"):
            return Command(self.line, ("dash", *self.words[1:]), self.comment)
        return self


@dataclass
class Outcome:
    run: Run
    done: list  # each command that was finished, and the tally after it
    last: Command  # the one at which it ended

    @property
    def tally(self):
        return self.done[-1][1]

    @property
    def spotted(self):
        """The tally misses a sighting during a command that never finished."""
        return self.tally["spotted"] or self.run.of("mode", mode="fight")

    @property
    def unseen(self):
        return self.end == "finished" and not self.spotted

    @property
    def end(self):
        if self.tally["ended"]:
            return "finished"
        if "the player is dead" in self.run.output:
            return "killed"
        if self.tally["alarms"] and re.search(r"\balarm\b", self.last.comment):
            return "barred"
        if self.tally["failed"] and self.run.code != 2:
            return "failed"
        return "stuck"  # which shows only that a script is blind

    @property
    def seconds(self):
        return self.tally["tic"] / TICRATE

    @property
    def longest_wait(self):
        """In seconds. Waits with no other control between them are one."""
        tics = [tally["tic"] for _, tally in self.done]
        spans = [(command.verb not in CONTROLS - {"face", "turn"}, after - before)
                 for (command, _), before, after in zip(self.done[1:], tics, tics[1:])]
        return max((sum(span for _, span in group)
                    for idle, group in groupby(spans, lambda s: s[0]) if idle),
                   default=0) / TICRATE

    def __str__(self):
        seen = next((c.line for c, tally in self.done if tally["spotted"]),
                    self.last.line)
        how = f"first spotted at line {seen}" if self.spotted else "never spotted"
        return f"{self.end} at line {self.last.line} after {self.seconds:.0f} s, {how}"


class Scenario:
    def __init__(self, path):
        self.name = path.stem
        self.kind = self.name.rpartition("-")[2]
        rows = path.read_text(encoding="utf-8").splitlines()
        options = re.fullmatch(r"# options: -warp (\d)(?: -skill (\d))?", rows[0])
        assert options, f"{path.name} must begin with: # options: -warp N -skill N"
        self.mission, self.skill = int(options[1]), int(options[2] or 4)
        parts = [row.lower().partition("#") for row in rows]
        edition, *self.commands = [
            Command(line, tuple(code.split()), comment)
            for line, (code, _, comment) in enumerate(parts, 1) if code.strip()]
        assert edition.words == ("edition", "2"), f"{path.name} must name edition 2"

    def play(self, game, start=STARTS[0], *, commands=None, skill=None):
        seed, delay = start
        commands = [Command(0, ("wait", str(delay))), *(commands or self.commands)]
        script = f"edition 2\nseed {seed}\n" + "".join(
            f"{' '.join(command.words)}\nshow map\n" for command in commands)
        run = game(script, files=FILES, warp=self.mission,
                   args=["-skill", skill or self.skill])
        done = list(zip(commands, run.of("map")))
        assert done, run.output
        return Outcome(run, done, commands[min(len(done), len(commands) - 1)])

    def impatient(self, running):
        """With no checks, and no waits but those commented with "door" or "lift"."""
        return [command.hurried() if running else command for command in self.commands
                if command.verb != "expect" and not command.waits_for_guards]


SCENARIOS = [Scenario(path) for path in sorted(FOLDER.glob("*.scn"))]
MISSIONS = sorted({scenario.mission for scenario in SCENARIOS})


def scenarios(mission, kind):
    return [s for s in SCENARIOS if (s.mission, s.kind) == (mission, kind)]


def impatient_runs(game, mission, running):
    return [route.play(game, start, commands=route.impatient(running))
            for route in scenarios(mission, "unseen") for start in STARTS]


def report(game, mission, verbose):
    def sum_up(title, outcomes):
        ends = Counter(outcome.end for outcome in outcomes)
        unseen = sum(outcome.unseen for outcome in outcomes)
        print(f"  {title}: {unseen} of {len(outcomes)} unseen;",
              ", ".join(f"{count} {end}" for end, count in ends.most_common()))
        if verbose:
            print(*(f"    {outcome}" for outcome in outcomes), sep="\n")

    print(f"Mission {mission}")
    for route in scenarios(mission, "unseen"):
        outcomes = [route.play(game, start) for start in STARTS]
        sum_up(f"{route.name}, {outcomes[0].seconds:.0f} s, "
               f"longest wait {outcomes[0].longest_wait:.0f} s", outcomes)
    sum_up("run with no waiting", impatient_runs(game, mission, running=True))
    sum_up("walked with no waiting", impatient_runs(game, mission, running=False))
    for loud in scenarios(mission, "loud"):
        for skill in (2, 3, 4):
            print(f"  {loud.name}, skill {skill}: {loud.play(game, skill=skill)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("missions", nargs="*", type=int, default=MISSIONS)
    parser.add_argument("-v", "--verbose", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for number in args.missions:
            report(Game(folder), number, args.verbose)
