"""Measures the tables of docs/tuning.md in the engine, and writes them there.

    PYTHONPATH=wads:tests python3 tests/manual/tuning.py
"""

import re
import tempfile

from builder import Level, rect
from harness import ROOT, Game

PAGE = ROOT / "docs/tuning.md"

LIGHTS = [96, 112, 128, 144, 160, 176, 192, 208]
SIGHT_DISTANCES = [64, 128, 256, 512, 1024, 2048]
THRESHOLDS = [0, 20, 40, 60, 80]
FARTHEST = 8192
LANE = 128

HEARING_RANGES = [512, 1024, 1536, 2048]
LOUDNESSES = {100: "a gun, an explosion", 50: "an impact, a death cry, a landing",
              40: "a run, a door", 25: "a switch", 5: "a punch"}
MUFFLED_AT = 256

AIMS = [(0, 25), (0.5, 25), (0.8, 25), (0.8, 0)]  # accuracy and scatter
SECONDS = [0, 1, 2, 3, 4]
SHOT_DISTANCES = [128, 256, 512, 1024, 1536]
SHOTS = 1000
ENDURING_PLAYER = ("Patch File for DeHackEd v3.0\nDoom version = 21\nPatch format = 6\n"
                   "\nMisc 0\nInitial Health = 1000000\n")


def largest(passes, low, high, count):
    """Bisects `count` questions at once for the last value at which each passes.

    `passes` takes a value for each question and answers all. `low` means none does.
    """
    lows, highs = [low] * count, [high + 1] * count
    while any(b - a > 1 for a, b in zip(lows, highs)):
        middles = [max((a + b) // 2, low + 1) for a, b in zip(lows, highs)]
        for i, passed in enumerate(passes(middles)):
            (lows if passed else highs)[i] = middles[i]
    return lows


def lanes(count, lights=None):
    """Long, sealed halls running east from x = 0. Lane i has y = LANE * i."""
    level = Level("MAP01")
    for i in range(count):
        level.sector(rect(-64, LANE * i - 48, FARTHEST + 64, LANE * i + 48),
                     light=lights[i] if lights else 160)
    level.player(FARTHEST, 0)
    return level


def visibilities(game, cases):
    """For each light and distance."""
    script = "spawn eye Eye 0 0 0\n"
    for light, distance in cases:
        y = LANE * LIGHTS.index(light)
        script += f"place eye 0 {y}\nplace player {distance} {y}\nshow eye\n"
    run = game(script, level=lanes(len(LIGHTS), LIGHTS),
               decorate="ACTOR Eye : ZombieMan { Vision_Threshold 0 }").ok()
    return [show["visibility"] for show in run.of("show")]


def visibility_table(game):
    found = iter(visibilities(game, [(light, distance) for light in LIGHTS
                                     for distance in SIGHT_DISTANCES]))
    return [["Light", *(f"At {distance}" for distance in SIGHT_DISTANCES)],
            *([light, *(int(next(found)) for _ in SIGHT_DISTANCES)]
              for light in LIGHTS)]


def sight_table(game):
    cases = [(light, threshold) for light in LIGHTS for threshold in THRESHOLDS]

    def seen(distances):
        found = visibilities(game, [(case[0], distance) for case, distance
                                    in zip(cases, distances)])
        return [0 < visibility >= case[1] for case, visibility in zip(cases, found)]

    reaches = iter({0: "never", FARTHEST: "any"}.get(reach, reach)
                   for reach in largest(seen, 0, FARTHEST, len(cases)))
    return [["Light", *(f"Threshold {threshold}" for threshold in THRESHOLDS)],
            *([light, *(next(reaches) for _ in THRESHOLDS)] for light in LIGHTS)]


def hearing_reaches(game, chance):
    cases = [(loudness, reach) for loudness in LOUDNESSES for reach in HEARING_RANGES]
    decorate = "".join(
        f"ACTOR Ear{reach} : ZombieMan {{ Hearing_Range {reach} Speed 0 "
        f"Hearing_Chance {chance} Vision_Range 0 }}\n" for reach in HEARING_RANGES)

    def heard(distances):
        script = "".join(
            f"spawn ear{i} Ear{reach} 0 0 0\nnoise {distance} 0 {loudness}\nwait 2\n"
            f"place ear{i} {64 * i} {LANE}\n"
            for i, ((loudness, reach), distance) in enumerate(zip(cases, distances)))
        run = game(script, level=lanes(2), decorate=decorate).ok()
        return [any(e["tic"] // 2 == i for e in run.of("heard", f"ear{i}"))
                for i in range(len(cases))]

    return largest(heard, 0, max(HEARING_RANGES), len(cases))


def hearing_table(game):
    cells = (f"{sure} to {most}" for sure, most
             in zip(hearing_reaches(game, 0), hearing_reaches(game, 100)))
    return [["Loudness", "By default", *(f"Range {r}" for r in HEARING_RANGES)],
            *([loudness, what, *(next(cells) for _ in HEARING_RANGES)]
              for loudness, what in LOUDNESSES.items())]


def muffling_table(game):
    middle = MUFFLED_AT // 2

    def across(thickness, half_length=256):
        return rect(middle, -half_length, middle + thickness, half_length)

    def blocking_line(level):
        level.alter(rect(middle, -256, 512, 256), light=144)
        level.line((middle, -256), (middle, 256), block_sound=True)

    obstacles = {
        "Nothing": lambda level: None,
        "A pillar 32 wide": lambda level: level.solid(across(32, 16)),
        "A wall 256 long, open at its ends": lambda level: level.solid(across(16, 128)),
        "A sound-blocking line": blocking_line,
        "A shut door": lambda level: level.door(across(16)),
        "A solid wall 16 thick": lambda level: level.solid(across(16)),
        "A solid wall 64 thick": lambda level: level.solid(across(64)),
    }
    rows = [["Between them", "Sounds as far as"]]
    for name, build in obstacles.items():
        level = Level("MAP01")
        level.sector(rect(-256, -256, 512, 256))
        level.player(-200, 200)
        build(level)
        script = f"spawn ear Ear 0 0 0\nnoise {MUFFLED_AT} 0 100\nwait 2"
        run = game(script, level=level,
                   decorate="ACTOR Ear : ZombieMan { Hearing_Range 4096 }").ok()
        rows.append([name, round(run.of("heard")[0]["distance"])])
    return rows


def hit_chances(game, aim, seconds, shots):
    """Percent, at each of SHOT_DISTANCES. An aim of None is Doom's own aim."""
    tics = round(seconds * 35)
    senses = "Aim_Accuracy {} Aim_Scatter {}".format(*aim) if aim else ""
    decorate = f"""ACTOR Shooter : ZombieMan {{ {senses} States {{
        Spawn: POSS A 1 A_Look
            Loop
        See: POSS E {tics}
            POSS F 1 A_PosAttack
            Stop }} }}"""
    level = Level("MAP01", ceiling=512)
    # Doom's bullets pass through a body where it overhangs its blockmap cell,
    # so the player stands in the middle of one.
    level.sector(rect(-320, -576, 2048, 576))
    level.player(0, 0)
    level.lump("DEHACKED", ENDURING_PLAYER)
    script = "show player\n" + "".join(
        f"place player 0 0\nspawn s{distance}x{i} Shooter {distance} 0 180\n"
        f"until s{distance}x{i} exists == false {tics + 20}\nshow player\n"
        for distance in SHOT_DISTANCES for i in range(shots))
    run = game(script, level=level, decorate=decorate).ok()
    healths = [show["health"] for show in run.of("show")]
    hits = [after < before for before, after in zip(healths, healths[1:])]
    return [round(100 * sum(hits[i:i + shots]) / shots)
            for i in range(0, len(hits), shots)]


def hit_table(game):
    return [["Accuracy", "Scatter", "Seconds", *(f"At {d}" for d in SHOT_DISTANCES)],
            ["Doom's own", "", "any", *hit_chances(game, None, 0, SHOTS)],
            *([*aim, seconds, *hit_chances(game, aim, seconds, SHOTS)]
              for aim in AIMS for seconds in SECONDS)]


EXACT_TABLES = {"visibility": visibility_table, "sight": sight_table,
                "hearing": hearing_table, "muffling": muffling_table}


def markdown(rows):
    lines = ["| " + " | ".join(map(str, row)) + " |\n" for row in rows]
    return "".join([lines[0], "|" + "---|" * len(rows[0]) + "\n", *lines[1:]])


def find_table(page, name):
    """The match of the table that follows <!-- name -->."""
    return re.search(rf"(?<=<!-- {name} -->\n)(\|.*\n)*", page)


def main():
    page = PAGE.read_text()
    with tempfile.TemporaryDirectory() as folder:
        for name, measure in {**EXACT_TABLES, "hits": hit_table}.items():
            start, end = find_table(page, name).span()
            page = page[:start] + markdown(measure(Game(folder))) + page[end:]
    PAGE.write_text(page)


if __name__ == "__main__":
    main()
