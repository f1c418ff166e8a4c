"""How loading grows with the number of actors.

    python3 tests/bench/loading.py [ENGINE [IWAD]]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ROUNDS = 5

ACTOR = """
actor Guard{n} : {parent} {number}
{{
    Health {n} Speed 8 PainChance 100 +FLOAT SeeSound "imp/sight" DropItem "Clip"
    Hearing_Range 600 Vision_Threshold 20 Squad "squad{n}" +CHASE_SEARCH
    States
    {{
    Missile:
        TROO EF 8 A_FaceTarget
        TROO G 0 A_JumpIf(health < {n} / 2, "Flee{n}")
        TROO G 6 A_SpawnItemEx("Guard{other}", 8, 0, random(0, 32))
        Goto See
    Flee{n}:
        TROO ABCD 2 A_Wander
        Goto See
    }}
}}
"""


def definitions(count):
    return "".join(
        ACTOR.format(n=n, parent=f"Guard{n // 2}" if n > 1 else "DoomImp",
                     number=n + 100 if n < 3000 else "", other=count + 1 - n)
        for n in range(1, count + 1))


def measure(command):
    """Processor seconds and megabytes: the least of several runs."""
    runs = []
    for _ in range(ROUNDS):
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{command} failed")
        runs.append((usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    return min(run[0] for run in runs), min(run[1] for run in runs)


def main(engine=ROOT / "build/bin/earshot", iwad="freedoom2.wad"):
    results = {}
    with tempfile.TemporaryDirectory() as folder:
        mod = Path(folder, "mod.dec")
        for count in (0, 2000, 20000):
            mod.write_text(definitions(count))
            results[count] = measure([engine, "-iwad", iwad, "-file", mod, "-check"])
            print("{:6} actors: {:.3f} s, {:.0f} MB".format(count, *results[count]))
    for index, name in enumerate(("time", "memory")):
        _, few, many = (result[index] for result in results.values())
        print(f"{name}: {many / few:.1f} times as much")


if __name__ == "__main__":
    main(*sys.argv[1:])
