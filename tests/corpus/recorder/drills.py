"""Every case of tests/engine/actions and of medleys.py, as mods, saves and demos.

A drill is a save of the empty arena. Its sequel loads it afresh for each case, so
that all of them run under the save's edition, in one process. A parade has the same
actors come one after another into a live game, which a demo can record and a save
can catch in the middle.
"""

import re

import action_cases
import setting_cases
from builder import read_wad, write_pk3, write_wad
from cases import HELPERS, arena, command
from harness.worlds import TOUGH_PLAYER, romp

from . import medleys

FAMILIES = {
    "walking": action_cases.SENSE + action_cases.WALKING + action_cases.MOVEMENT,
    "doom": action_cases.DOOM + action_cases.SOUNDS,
    "attacks": action_cases.ATTACKS + action_cases.HARM + action_cases.SPAWNING,
    "logic": (action_cases.JUMPS + action_cases.SETTERS + action_cases.INVENTORY
              + action_cases.SPECIALS + action_cases.FUNCTIONS),
    "properties": setting_cases.PROPERTIES,
    "flags": setting_cases.FLAGS,
    "medleys": medleys.CASES,
}
# Some parades have other rules than the default.
STARTS = {"doom": "-complevel boom", "attacks": "-fast", "logic": "-complevel vanilla",
          "properties": "-complevel mbf", "medleys": "-skill 5"}

# These would end a parade, or take a class over for all of it.
SPOILERS = re.compile(r"Exit_|A_BrainDie|replaces|A_SetHealth\(-4")
ENGINE = "earshot -iwad freedoom2.wad -file"
PACE = 4  # tics between a parade's actors


class Drill:
    """A case whose classes have names of their own, to share a mod with others."""

    def __init__(self, number, case):
        self.case = case
        self.suffix = f"{number}_" + re.sub(r"\W", "", str(case))
        self.classes = re.findall(r"\bactor (\w+)", case.decorate)
        self.decorate = re.sub(r"<<(.*?)>>", r"\1", case.decorate, flags=re.S)
        for name in self.classes:
            # A class of one letter must be told from a frame.
            before = '(?:(?<=actor )|(?<="))' if len(name) == 1 else r"\b"
            self.decorate = re.sub(rf"{before}{name}\b", name + self.suffix,
                                   self.decorate)

    def script(self):
        case = self.case
        named = case.start.count("spawn ")
        checks = re.sub(r"\bnew(\d)", lambda n: f"actor{int(n[1]) + named}",
                        case.checks)
        steps = [step.strip() for step in f"{case.start}; {checks}".split(";")]
        text = "\n".join(command(step) for step in steps
                         if step and not step.startswith("sound "))
        for name in self.classes:
            text = re.sub(rf"\b{name}\b", name + self.suffix, text)
        shown = "a" if "spawn a " in case.start else "player"
        return (f"\n# {case.words}\nload game.dsg\n{text}\n"
                f"hold 12 left fire\nwait 12\nshow {shown}\n")


def mod(name, drills, more=""):
    helpers = HELPERS + medleys.HELPERS * (name == "medleys")
    actors = [helpers, *(drill.decorate for drill in drills), more]
    return write_pk3({"decorate.txt": "\n".join(actors)})


def parade(studio, family, drills, start):
    drills = [drill for drill in drills if not SPOILERS.search(drill.decorate)]
    frames = "\n".join(
        f'TNT1 A {PACE} A_SpawnItemEx("{name}{drill.suffix}", random(60, 420), 0, '
        "0, 0, 0, 0, random(0, 359), SXF_NOCHECKPOSITION)"
        for drill in drills for name in drill.classes if name in ("A", "B", "Item"))
    marshal = f"""
        actor Marshal 15000 {{ +NOBLOCKMAP States {{ Spawn: TNT1 A 1
        {frames}
        Stop }} }}"""
    at_the_middle = bytes(6) + (15000).to_bytes(2, "little") + b"\7\0"
    lumps = [(name, data + at_the_middle * (name == "THINGS"))
             for name, data in read_wad(arena())]
    mods = {"parade.wad": write_wad([*lumps, ("DEHACKED", TOUGH_PLAYER)]),
            f"parade-{family}.pk3": mod(family, drills, marshal)}
    tics = PACE * len(frames.splitlines())
    studio.play(f"parade-{family}", f"{ENGINE} {' '.join(mods)} -warp 1 {start}",
                romp(family, tics * 3 // 4) + "save game.dsg\n"
                + romp(tics, tics // 4 + 140), mods)


def record(studio):
    apart = {}
    number = 0
    for family, cases in FAMILIES.items():
        drills = [Drill(number + index, case) for index, case in enumerate(cases)]
        number += len(cases)
        # Medleys go on fighting, and all of them at once would be slow.
        marchers = drills[::3] if family == "medleys" else drills
        parade(studio, family, marchers, STARTS.get(family, ""))
        for drill in drills:
            case = drill.case
            plain = not (case.level or case.args or "replaces" in case.decorate)
            name = family if plain else drill.suffix.split("_", 1)[1].lower()
            apart.setdefault(name, []).append(drill)

    for name, drills in apart.items():
        case = drills[0].case
        level = f"drill-{name}.wad" if case.level else "arena.wad"
        mods = {level: case.level or arena(), f"drill-{name}.pk3": mod(name, drills)}
        script = "".join(drill.script() for drill in drills)
        studio.play(f"drill-{name}", f"{ENGINE} {' '.join(mods)} -warp {case.warp} "
                    + " ".join(case.args), "save game.dsg\n", mods, demo=None,
                    sequel=lambda _, script=script: script)
