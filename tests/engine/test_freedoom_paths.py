"""Sound paths, walks and closets on all of Freedoom's maps; see tests/trials."""

import json
import math

import pytest
from harness import BUILD, FREEDOOM1, FREEDOOM2, WADS, Game

RANGE = 2048


def trial(folder, name, *, files=(), **settings):
    game = Game(folder, BUILD / "bin" / "earshot-trials")
    game.environment["TRIAL"] = name
    game.environment |= {f"TRIAL_{key.upper()}": str(value)
                         for key, value in settings.items()}
    runs = [game.run(iwad=iwad, files=files, timeout=600).ok()
            for iwad in (FREEDOOM1, FREEDOOM2)]
    return [json.loads(line) for run in runs for line in run.output.splitlines()
            if line.startswith("{")]


def check_lengths(name, pairs):
    """Takes (found, exact, case) with lengths that may be infinite."""
    errors = sorted(((found / exact - 1 if exact < math.inf else -1, case)
                     for found, exact, case in pairs
                     if 64 <= min(found, exact) <= RANGE),
                    key=lambda entry: abs(entry[0]))
    p99, worst = abs(errors[len(errors) * 99 // 100][0]), abs(errors[-1][0])
    print(f"{name}: {len(errors)} paths, p99 {p99:.2%}, worst {worst:.2%}")
    assert len(errors) > 10000
    assert p99 <= 0.001
    assert worst <= 0.005, errors[-1]


@pytest.mark.parametrize("doors_open", [0, 1])
def test_sound_paths_match_the_exact_reference(tmp_path, doors_open):
    cases = trial(tmp_path, "sound", count=6, doors_open=doors_open, seed=doors_open)
    assert len({case["map"] for case in cases}) >= 67  # one has no monster in range

    def length(case, key):
        return math.inf if case[key] is None else case[key]

    check_lengths("around", [
        (length(case, "around"), length(case, "exact_around"), case) for case in cases])
    best = [(length(case, "either"),
             min(length(case, "exact_around"), length(case, "exact_through")), case)
            for case in cases]
    check_lengths("either", best)
    through = [(found, exact) for found, exact, case in best
               if exact < length(case, "exact_around") * 0.98 and exact <= RANGE]
    assert len(through) > 500
    assert all(abs(found - exact) < 1 for found, exact in through)

    for name, most in (("budgeted", 0.1), ("estimated", 0.2)):
        errors = sorted(abs(length(case, name) / case["around"] - 1) for case in cases
                        if 64 <= length(case, "around") <= RANGE)
        p50, p90, p99 = (errors[len(errors) * n // 100] for n in (50, 90, 99))
        print(f"{name}: p50 {p50:.1%}, p90 {p90:.1%}, p99 {p99:.1%}")
        assert 0 < p99 <= most


def test_walkers_reach_their_goals(tmp_path):
    cases = trial(tmp_path, "walking")
    assert len({case["map"] for case in cases}) == 68

    def share(walks):
        return sum(math.dist(w["end"], w["to"]) <= 24 for w in walks) / len(walks)

    def detours(walks):
        return [w for w in walks if w["walk"] > 1.3 * math.dist(w["from"], w["to"])]

    for kind in ("imp", "demon", "cacodemon", "mancubus"):
        walks = [case for case in cases if case["kind"] == kind]
        print(f"{kind}: {share(walks):.1%} of {len(walks)}, "
              f"{share(detours(walks)):.1%} of {len(detours(walks))} detours")
        assert share(walks) >= (0.98 if kind == "imp" else 0.95)
    print(f"all: {share(cases):.1%}, {share(detours(cases)):.1%} of detours")
    assert len(detours(cases)) > 400
    assert share(cases) >= 0.98 and share(detours(cases)) >= 0.95


def test_walkers_work_the_doors_and_lifts(tmp_path):
    walks = trial(tmp_path, "movers", count=30)
    share = sum(math.dist(w["end"], w["to"]) <= 24 for w in walks) / len(walks)
    print(f"doors and lifts: {share:.1%} of {len(walks)}")
    assert len(walks) > 400 and share >= 0.93


def test_shortcuts_agree_with_the_engines_own_ways(tmp_path):
    maps = trial(tmp_path, "shortcuts")
    assert len(maps) == 68
    assert [case for case in maps if any(case["wrong"].values())] == []


def test_no_closet_monster_is_stranded(tmp_path):
    stock = trial(tmp_path, "closets", count=100)
    stealth = trial(tmp_path, "closets", count=100, files=[WADS / "stealth.pk3"])
    assert [m["post"] for m in stock] == [m["post"] for m in stealth]
    let_out = [(before, after) for before, after in zip(stock, stealth)
               if before["teleported"]]

    sealed = [after for before, after in let_out if before["shut_away"]]
    print(f"{len(sealed)} sealed in, {sum(m['in_closet'] for m in stock)} in closets")
    assert len(sealed) > 600
    assert [m for m in sealed if not (m["in_closet"] and m["teleported"])] == []

    # From a pen that has opened, a monster may walk out instead. Pens in view are also
    # woken by stray shots, which differ between the runs.
    asleep = [m for _, m in let_out if m["in_closet"] and not m["woke"]]
    left_in = [m for _, m in let_out if m["in_closet"] and not m["teleported"]
               and math.dist(m["post"], m["end"]) < 128]
    assert [m for m in left_in if m["woke"]] == []
    assert len(left_in) <= 4 and len(asleep) <= 4, asleep
    assert sum(m["in_closet"] for m in stock) < 0.09 * len(stock)
