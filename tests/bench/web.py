"""The browser's engine against the native one, on demos in the first mission.

Each is timed as a whole, in processor time, less that of a demo of one tic. For
the browser that is every thread of the processes that run pages.
"""

import os
import resource
import subprocess
import sys
from statistics import median

from harness import BUILD, ROOT, WADS, Game
from harness.screen import config

CAMPAIGN = ["stealth.pk3", "missions.pk3"]
QUIET = ["-nosound", "-nogui", "-noautoload", "-noblit", "-config", "screen.cfg"]
SCREEN = config(400, widescreen=0, dynamic_resolution=0, uncapped=0, screen_melt=0,
                joy_enable=0)
GOAL = 3


def children_time():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def web(meter):
    # This build is a folder of the usual one, where the page is.
    subprocess.run([ROOT / "scripts" / "ports" / "test-web", "--prepare"], check=True,
                   env=os.environ | {"EARSHOT_BUILD": str(BUILD.parent)},
                   stdout=sys.stderr)
    yield from rows(meter, BUILD.parent / "web" / "site")


def rows(meter, site):
    # Only now is Selenium sure to be installed.
    from harness.browser import IWAD, MODS, browser

    game = Game(meter.folder / "web")
    mods = [WADS / name for name in CAMPAIGN]

    def record(tics):
        name = f"turn{tics}"
        game(f"hold {tics} turnleft", files=mods, warp=1, args=["-record", name]).ok()
        return (game.folder / f"{name}.lmp").read_bytes()

    def native(demo, options):
        game.write("played.lmp", demo)
        game.write("screen.cfg", SCREEN)
        before = children_time()
        game.run("-timedemo", "played.lmp", *QUIET, *options, files=mods).ok()
        return children_time() - before

    def in_browser(demo, options):
        before = page.processor_time()
        run = page.run("-iwad", IWAD, "-file", *(f"{MODS}/{n}" for n in CAMPAIGN),
                       "-timedemo", "played.lmp", *QUIET, *options,
                       files={"played.lmp": demo, "screen.cfg": SCREEN})
        assert run["code"] == 0, run["err"]
        return page.processor_time() - before

    def each_tic(tics, *options):
        demo = record(1 + tics)
        in_browser(demo, options)  # the browser compiles what it finds to be hot
        runs = [[(engine(demo, options) - engine(shortest, options)) / tics * 1e9
                 for engine in (native, in_browser)] for _ in range(meter.runs)]
        return list(map(median, zip(*runs)))

    shortest = record(1)
    with browser(site) as page:
        page.open("#playground").until_text("#summary", "loaded")
        yield ("In the browser, against native: mean tic", "us", GOAL,
               each_tic(60000, "-nodraw"))
        yield ("The same: a tic and its frame, 640 by 400", "us", GOAL, each_tic(1000))
