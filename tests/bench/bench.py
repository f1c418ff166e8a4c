"""Prints the table of docs/speed.md. Run it through scripts/bench."""

import argparse
import re
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

from crowd import crowd_map
from harness import FREEDOOM1, FREEDOOM2, WADS
from timing import Clock, Counter

IWADS = (FREEDOOM1, FREEDOOM2)
PLAY = ["-skill", "4", "-complevel", "mbf21"]
STEALTH = {"files": [WADS / "stealth.pk3"]}
SHORT = "falls short"
UNITS = {"us": 1e3, "ms": 1e6, "MB": 1024}


def hearing(distance):
    text = f"EXTEND ACTOR DoomImp {{ Hearing_Range {distance} }}"
    return STEALTH | {"decorate": text}


def on_grid(meter, workload, mod, size=(100, 10000), **options):
    level = crowd_map(*size)
    return meter.measure(workload, *PLAY, level=level, warp=1, mod=mod, **options)


def demos(meter):
    pairs = [meter.measure("", "-timedemo", f"demo{number}", iwad=iwad)
             for iwad in IWADS for number in (1, 2, 3, 4)]
    yield ("Freedoom's eight demos, no mod: mean tic", "us", 1.02,
           [mean(tic for timing in side for tic in timing.of("tic"))
            for side in zip(*pairs)])


def levels_played(meter, weapon):
    pairs = [meter.measure(weapon, *PLAY, iwad=iwad, warp=warp, mod=STEALTH)
             for iwad, warp in zip(IWADS, ("E1M1", 1))]
    return [[level for timing in side for level in timing.levels()]
            for side in zip(*pairs)]


def mean_tics(sides):
    return [mean(tic for _, tics in levels for tic in tics[1:]) for levels in sides]


def maps(meter):
    sides = levels_played(meter, "shotgun")
    yield "68 maps, firing the shotgun: mean tic", "us", 1.5, mean_tics(sides)
    yield ("Level load and first tic, median map", "ms", 1.5,
           [median(load + tics[0] for load, tics in levels) for levels in sides])


def chaingun(meter):
    sides = levels_played(meter, "chaingun")
    yield "68 maps, firing the chaingun: mean tic", "us", None, mean_tics(sides)


def sleeping(meter):
    sides = on_grid(meter, "sleeping", STEALTH)
    yield ("10,000 asleep on 10,000 sectors: mean tic", "ms", 0.25,
           [mean(timing.of("tic")[1:]) for timing in sides])


def crowd_tics(timing, monsters):
    """From the noise on, which counts towards the first."""
    awake = int(re.search(r"awake (\d+)", timing.output)[1])
    assert awake >= 0.99 * monsters, f"only {awake} of {monsters} woke"
    first, *rest = timing.of("tic")[2:]
    return [first + sum(timing.of("noise")), *rest]


def crowd(meter):
    timings = on_grid(meter, "crowd", hearing(20000))
    sides = [crowd_tics(timing, 10000) for timing in timings]
    yield "The same, all after one noise: mean tic", "ms", 1.0, list(map(mean, sides))
    yield "The same: worst tic", "ms", 2.0, list(map(max, sides))


def noise(meter):
    sides = on_grid(meter, "noises", hearing(1024))
    yield ("One noise at range 1024 there, against stock's flood", "us", 0.5,
           [median(timing.of("noise")) for timing in sides])


def peaks(timings):
    """None under callgrind, whose own memory would count."""
    return [peak for timing in timings for peak in timing.of("memory")] or None


def memory(meter):
    sides = meter.measure("level", *PLAY, warp=12, mod=STEALTH)
    yield "Peak memory, MAP12", "MB", 1.15, peaks(sides)


def scaling(meter):
    """Here both figures are Earshot's: before and after the tenfold rise."""
    sizes = [(32, 1000), (100, 1000), (100, 10000)]
    runs = [on_grid(meter, "crowd", hearing(20000), size, engines=["earshot"])[0]
            for size in sizes]
    times = [sum(run.of("tic")[:2] + crowd_tics(run, size[1]))
             for run, size in zip(runs, sizes)]
    for what, pair in (("sectors", slice(0, 2)), ("monsters", slice(1, 3))):
        yield f"Ten times the {what}: time", "ms", 12, times[pair]
        yield f"Ten times the {what}: memory", "MB", 12, peaks(runs[pair])


GROUPS = {group.__name__: group for group in (
    demos, maps, chaingun, sleeping, crowd, noise, memory, scaling)}

# Stock's crowds take callgrind many minutes, and memory is not a count.
UNCOUNTED = {"sleeping", "crowd", "memory"}


def verdict(goal, clock, counted):
    """A row holds if either of its ratios does, and the table says which."""
    if goal is None:
        return ""
    if counted is None or (clock <= goal) == (counted <= goal):
        return "holds" if clock <= goal else SHORT
    return "holds by the clock only" if clock <= goal else "holds by count only"


def print_row(timed, counts):
    """Returns its verdict."""
    work, unit, goal, (base, ours) = timed
    counted = counts and counts[1] / counts[0]
    cells = [work, *(f"{figure / UNITS[unit]:.1f} {unit}" for figure in (base, ours)),
             f"{ours / base:.2f}", f"{counted:.2f}" if counts else "", f"{goal or ''}",
             verdict(goal, ours / base, counted)]
    print(f"| {' | '.join(cells)} |", flush=True)
    return cells[-1]


def parse_options():
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description="Times Earshot beside stock Woof. Exits 1 if a row falls short.")
    parser.add_argument("groups", nargs="*", metavar="GROUP",
                        help=f"any of {', '.join(GROUPS)}; by default all")
    parser.add_argument("--runs", type=int, default=7, help="runs to take medians over")
    parser.add_argument("--no-count", action="store_true",
                        help="go by the clock alone, and count no instructions")
    options = parser.parse_args()
    if options.runs < 1 or not set(options.groups) <= set(GROUPS):
        parser.error(f"give at least one run, and groups from: {', '.join(GROUPS)}")
    return options


def main():
    options = parse_options()
    verdicts = []
    print("| Work | Base | Earshot | Ratio | By count | Goal | |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in options.groups or GROUPS:
            timed = list(GROUPS[name](Clock(Path(folder), options.runs)))
            counts = ([None] * len(timed) if options.no_count or name in UNCOUNTED else
                      [row[-1] for row in GROUPS[name](Counter(Path(folder)))])
            verdicts += map(print_row, timed, counts)
    return int(SHORT in verdicts)


if __name__ == "__main__":
    sys.exit(main())
