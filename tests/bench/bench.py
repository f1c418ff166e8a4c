"""Prints the table of docs/speed.md. Run it through scripts/bench."""

import argparse
import re
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

from crowd import crowd_map
from harness import FREEDOOM1, FREEDOOM2, WADS
from timing import Timer

IWADS = (FREEDOOM1, FREEDOOM2)
PLAY = ["-skill", "4", "-complevel", "mbf21"]
STEALTH = {"files": [WADS / "stealth.pk3"]}
UNITS = {"us": 1e3, "ms": 1e6, "MB": 1024}


def hearing(distance):
    text = f"EXTEND ACTOR DoomImp {{ Hearing_Range {distance} }}"
    return STEALTH | {"decorate": text}


def on_grid(timer, workload, mod, size=(100, 10000), **options):
    level = crowd_map(*size)
    return timer.time(workload, *PLAY, level=level, warp=1, mod=mod, **options)


def demos(timer):
    pairs = [timer.time("", "-timedemo", f"demo{number}", iwad=iwad)
             for iwad in IWADS for number in (1, 2, 3, 4)]
    yield ("Freedoom's eight demos, no mod: mean tic", "us", 1.02,
           [mean(tic for timing in side for tic in timing.of("tic"))
            for side in zip(*pairs)])


def drawn(timer):
    sides = timer.time("", "-timedemo", "demo3", iwad=FREEDOOM1, drawn=True)
    yield ("One of them drawn, no mod: the whole run", "ms", 1.02,
           [timing.of("run")[0] for timing in sides])


def levels_played(timer, weapon):
    pairs = [timer.time(weapon, *PLAY, iwad=iwad, warp=warp, mod=STEALTH)
             for iwad, warp in zip(IWADS, ("E1M1", 1))]
    return [[level for timing in side for level in timing.levels()]
            for side in zip(*pairs)]


def mean_tics(sides):
    return [mean(tic for _, tics in levels for tic in tics[1:]) for levels in sides]


def maps(timer):
    sides = levels_played(timer, "shotgun")
    yield "68 maps, firing the shotgun: mean tic", "us", 1.5, mean_tics(sides)
    yield ("Level load and first tic, median map", "ms", 1.5,
           [median(load + tics[0] for load, tics in levels) for levels in sides])


def chaingun(timer):
    sides = levels_played(timer, "chaingun")
    yield "68 maps, firing the chaingun: mean tic", "us", 1.5, mean_tics(sides)


def sleeping(timer):
    sides = on_grid(timer, "sleeping", STEALTH)
    yield ("10,000 asleep on 10,000 sectors: mean tic", "ms", 0.25,
           [mean(timing.of("tic")[1:]) for timing in sides])


def crowd_tics(timing, monsters):
    """From the noise on, which counts towards the first."""
    awake = int(re.search(r"awake (\d+)", timing.output)[1])
    assert awake >= 0.99 * monsters, f"only {awake} of {monsters} woke"
    first, *rest = timing.of("tic")[2:]
    return [first + sum(timing.of("noise")), *rest]


def crowd(timer):
    timings = on_grid(timer, "crowd", hearing(20000))
    sides = [crowd_tics(timing, 10000) for timing in timings]
    yield "The same, all after one noise: mean tic", "ms", 1.0, list(map(mean, sides))
    yield "The same: worst tic", "ms", 2.0, list(map(max, sides))


def noise(timer):
    sides = on_grid(timer, "noises", hearing(1024))
    yield ("One noise at range 1024 there, against stock's flood", "us", 0.5,
           [median(timing.of("noise")) for timing in sides])


def memory(timer):
    sides = timer.time("level", *PLAY, warp=12, mod=STEALTH)
    yield "Peak memory, MAP12", "MB", 1.15, [timing.of("memory")[0] for timing in sides]


def scaling(timer):
    """Here both figures are Earshot's: before and after the tenfold rise."""
    sizes = [(32, 1000), (100, 1000), (100, 10000)]
    runs = [on_grid(timer, "crowd", hearing(20000), size, engines=["earshot"])[0]
            for size in sizes]
    times = [sum(run.of("tic")[:2] + crowd_tics(run, size[1]))
             for run, size in zip(runs, sizes)]
    peaks = [run.of("memory")[0] for run in runs]
    for what, pair in (("sectors", slice(0, 2)), ("monsters", slice(1, 3))):
        yield f"Ten times the {what}: time", "ms", 12, times[pair]
        yield f"Ten times the {what}: memory", "MB", 12, peaks[pair]


GROUPS = {group.__name__: group for group in (
    demos, drawn, maps, chaingun, sleeping, crowd, noise, memory, scaling)}


def main():
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description="Times Earshot beside stock Woof. Exits 1 if a row falls short.")
    parser.add_argument("groups", nargs="*", metavar="GROUP",
                        help=f"any of {', '.join(GROUPS)}; by default all")
    parser.add_argument("--runs", type=int, default=7, help="runs to take medians over")
    options = parser.parse_args()
    if options.runs < 1 or not set(options.groups) <= set(GROUPS):
        parser.error(f"give at least one run, and groups from: {', '.join(GROUPS)}")

    short = False
    print("| Work | Base | Earshot | Ratio | Goal | |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        timer = Timer(Path(folder), options.runs)
        for name in options.groups or GROUPS:
            for work, unit, goal, (base, ours) in GROUPS[name](timer):
                holds = ours / base <= goal
                short |= not holds
                print(f"| {work} | {base / UNITS[unit]:.1f} {unit} "
                      f"| {ours / UNITS[unit]:.1f} {unit} | {ours / base:.2f} | {goal} "
                      f"| {'holds' if holds else 'falls short'} |", flush=True)
    return int(short)


if __name__ == "__main__":
    sys.exit(main())
