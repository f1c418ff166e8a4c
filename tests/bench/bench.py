"""Prints the table of docs/speed.md. Run it through scripts/bench."""

import argparse
import itertools
import re
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

from harness import FREEDOOM1, FREEDOOM2, WADS, Game
from levels import crowd_map, detailed_map, hall_map
from timing import Clock, Counter
from web import web

IWADS = (FREEDOOM1, FREEDOOM2)
PLAY = ["-skill", "4", "-complevel", "mbf21"]
STEALTH = {"files": [WADS / "stealth.pk3"]}
STATUES = STEALTH | {"decorate": "EXTEND MONSTERS { -ROAM Glance_Angle 0 }"}
UNITS = {"us": 1e3, "ms": 1e6, "s": 1e9, "MB": 1024, "M": 1e6}  # M: of instructions
IN_PROPORTION = 12  # the goal for ten times the job

# Runs a command, and prints its processor time and its largest process's peak.
MEASURED = """
import resource, subprocess, sys
code = subprocess.call(sys.argv[1:])
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
sys.exit(code)
"""
MISSIONS, SKILLS = (1, 2, 3, 4, 5), (2, 3, 4)
SOLVER_PROCESSES = 4  # alive at once; each counts as the largest, sharing nothing

# Fixed, as the default follows the speed of the machine.
SCREEN = "current_video_height {}\nwidescreen {}\ndynamic_resolution 0\nuncapped 0\n"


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


def frames_at(meter, height, widescreen):
    config = meter.folder / "screen.cfg"
    config.write_text(SCREEN.format(height, widescreen))
    pairs = [meter.measure("frames", *PLAY, "-config", config, iwad=iwad, warp=warp,
                           mod=STEALTH, draw=True)
             for iwad, warp in zip(IWADS, ("E1M1", 1))]
    return [mean(tic + frame for timing in side for tic, frame
                 in zip(timing.of("tic"), timing.of("frame"), strict=True))
            for side in zip(*pairs)]


def frames(meter):
    yield ("68 maps: a tic and its frame, HUD included, 640 by 400", "us", 1.05,
           frames_at(meter, 400, 0))
    yield ("The same at Woof's default size on a 16:9 screen", "us", 1.05,
           frames_at(meter, 600, 3))


def chaingun(meter):
    sides = levels_played(meter, "chaingun")
    yield "68 maps, firing the chaingun: mean tic", "us", None, mean_tics(sides)


def sleeping(meter):
    sides = on_grid(meter, "sleeping", STATUES)
    yield ("10,000 asleep on 10,000 sectors: mean tic", "ms", 0.25,
           [mean(timing.of("tic")[1:]) for timing in sides])


def idling(meter):
    mod = STEALTH | {"decorate": "EXTEND MONSTERS { Roam_Chance 100 }"}
    sides = on_grid(meter, "idling", mod)
    yield ("10,000 that glance and roam, against stock's asleep: mean tic", "ms", 1.0,
           [mean(timing.of("tic")[-349:]) for timing in sides])


def hunt(meter):
    mod = STEALTH | {"decorate": """EXTEND ACTOR DoomImp { Hearing_Range 20000
        Hearing_Occlusion 0 +CHASE_HUNT Search_Radius 960 Persistence 1000 }"""}
    sides = on_grid(Counter(meter.folder), "hunt", mod, (32, 200))
    tics = zip(*(side.of("tic") for side in sides))
    yield "A hunt by 200: worst tic", "M", 20, max(tics, key=lambda t: t[1] - t[0])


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
    return [timing.of("memory")[0] for timing in timings]


def whole_runs(timings):
    return [timing.of("run")[0] for timing in timings]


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
        yield f"Ten times the {what}: time", "ms", IN_PROPORTION, times[pair]
        yield f"Ten times the {what}: memory", "MB", IN_PROPORTION, peaks(runs[pair])


def all_over(meter, level, **options):
    return meter.measure("all-over", *PLAY, level=level, warp=1, mod=STEALTH, **options)


def under_noise(meter, name, level):
    sides = all_over(meter, level)
    yield f"{name}: whole run", "ms", 3, whole_runs(sides)
    yield f"{name}: peak memory", "MB", 2.5, peaks(sides)
    tics = zip(*(side.of("tic") for side in all_over(Counter(meter.folder), level)))
    yield f"{name}: worst tic", "M", 20, max(tics, key=lambda tic: tic[1] - tic[0])


def hall(meter):
    yield from under_noise(meter, "A hall of 1,200 props", hall_map(torches=1200))


def detail(meter):
    yield from under_noise(meter, "A detailed map", detailed_map())


def clutter(meter):
    for what, kind in (("props", "torches"), ("corners", "pillars")):
        runs = [all_over(meter, hall_map(**{kind: count}), engines=["earshot"])[0]
                for count in (400, 4000)]
        yield (f"Ten times the {what}: time", "ms", IN_PROPORTION,
               [sum(run.of("load") + run.of("tic")) for run in runs])


def tools(meter):
    def report(count):
        text = "".join(
            f'ACTOR A{i} : DoomImp {{ DropItem "A{(i + 1) % count}" Decal "x" }}\n'
            for i in range(count))
        return meter.measure("", "-check", "-report", "report.jsonl", decorate=text,
                             engines=["earshot"])[0]

    def names(count):
        script = meter.folder / "names.scn"
        script.write_text("".join(
            [f"spawn g{i} Candlestick {i % 150 * 32 + 99} {i // 150 * 32 + 99} 0\n"
             for i in range(count)]
            + [f"expect g{i} health > 0\n" for i in range(count)]))
        return meter.measure("", "-script", script, level=hall_map(), warp=1,
                             engines=["earshot"])[0]

    for what, run in (("actors in `-report`", report), ("names in a scenario", names)):
        yield (f"Ten times the {what}: time", "ms", IN_PROPORTION,
               whole_runs([run(2000), run(20000)]))


def solver(meter, missions=MISSIONS, skills=SKILLS):
    """Here the base is the limit. The clock and the peak count every process."""
    peaks = []
    for mission, skill in itertools.product(missions, skills):
        run = Game(meter.folder / "solver").run(
            "-solve", "way.scn", "-skill", skill, warp=mission, timeout=1800,
            files=[WADS / "stealth.pk3", WADS / "missions.pk3"],
            wrapper=[sys.executable, "-c", MEASURED])
        assert run.code in (0, 1), run.output
        seconds, peak = run.output.split()[-2:]
        peaks.append(int(peak))
        yield (f"`-solve`, mission {mission} at skill {skill}: time to a way", "s", 1,
               [60e9, float("inf" if run.code else seconds) * 1e9])
    yield "The worst peak memory", "MB", 1, [500 * 1024, max(peaks) * SOLVER_PROCESSES]


GROUPS = {group.__name__: group for group in (
    demos, frames, maps, chaingun, sleeping, idling, hunt, crowd, noise, memory, hall,
    detail, scaling, clutter, tools, solver, web)}


def print_row(work, unit, goal, figures):
    """True if it falls short. Instructions are judged by how many are added."""
    base, ours = (figure / UNITS[unit] for figure in figures)
    result = ours - base if unit == "M" else ours / base
    form = "{:+.1f} M" if unit == "M" else "{:.2f}"
    short = goal is not None and result > goal
    cells = [work, f"{base:.1f} {unit}", f"{ours:.1f} {unit}", form.format(result)]
    verdict = "falls short" if short else "holds"
    cells += [form.format(goal), verdict] if goal else ["", ""]
    print(f"| {' | '.join(cells)} |", flush=True)
    return short


def parse_options():
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description="Times Earshot beside stock Woof. Exits 1 if a row falls short.")
    parser.add_argument("groups", nargs="*", metavar="GROUP",
                        help=f"any of {', '.join(GROUPS)}; by default all")
    parser.add_argument("--runs", type=int, default=5, help="runs to take medians over")
    for name, choices in (("--missions", MISSIONS), ("--skills", SKILLS)):
        parser.add_argument(name, type=int, nargs="+", choices=choices, default=choices,
                            help="only these, in the group solver")
    options = parser.parse_args()
    if options.runs < 1 or not set(options.groups) <= set(GROUPS):
        parser.error(f"give at least one run, and groups from: {', '.join(GROUPS)}")
    return options


def main():
    options = parse_options()
    print("| Work | Base | Earshot | Ratio | Goal | |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        clock = Clock(Path(folder), options.runs)
        groups = GROUPS | {
            "solver": lambda meter: solver(meter, options.missions, options.skills)}
        return int(any([print_row(*row) for name in options.groups or GROUPS
                        for row in groups[name](clock)]))


if __name__ == "__main__":
    sys.exit(main())
