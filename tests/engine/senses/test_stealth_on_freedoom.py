"""stealth.pk3 on all of Freedoom: searches end, and play has no fault."""

import os
import random

import pytest

from builder import MapData, read_wad, write_wad
from harness import FREEDOOM1, FREEDOOM2, WADS

MAPS = [f"E{e}M{m}" for e in range(1, 5) for m in range(1, 10)] + [
    f"MAP{m:02}" for m in range(1, 33)
]
STEALTH = WADS / "stealth.pk3"

# The manual's bound: the walk out, the steps of a search, and the walk home.
SLOWEST_STEP = 4
BOUND = 90 * 35 + 100 * SLOWEST_STEP + 150 * 35

CALM = {"idle", "patrol", "dead"}


def things(name):
    iwad = FREEDOOM2 if name.startswith("MAP") else FREEDOOM1
    return MapData.read(read_wad(iwad.read_bytes()), name).things


@pytest.mark.parametrize("name", MAPS)
def test_law_2(game, name, record_property):
    dice = random.Random(name)
    noises = "".join(
        f"noise {thing.x} {thing.y} 100\nwait {dice.randint(1, 70)}\n"
        for thing in dice.choices(things(name), k=20)
    )
    run = game(
        f"god\nnotarget\n{noises}show map\nwait {BOUND + 700}\nshow all",
        files=[STEALTH],
        warp=name,
    ).ok()
    quiet_from = run.of("map")[0]["tic"]
    # A round of its own is no alarm.
    changes = [e for e in run.of("mode") if "round of its own" not in e["cause"]]
    assert changes or not run.of("heard")
    last = max((event["tic"] for event in changes), default=quiet_from)
    record_property("calm_after", last - quiet_from)
    assert last - quiet_from <= BOUND
    assert {e["mode"] for e in run.of("show") if "mode" in e} <= CALM


TEN_MINUTES = 10 * 60 * 35
COMMON = {"ZombieMan", "ShotgunGuy", "ChaingunGuy", "DoomImp"}
STATUES = "EXTEND MONSTERS { -ROAM Glance_Angle 0 }"


def by_name(shows):
    stories = {}
    for show in shows:
        stories.setdefault(show["who"], []).append(show)
    return stories


def in_play(show):
    return show["class"] in COMMON and "closet" not in show["why"]


@pytest.mark.parametrize("name", ["E1M2", "E2M4", "MAP03", "MAP09"])
def test_zombies_and_imps_stir_and_answer_a_noise(game, name, record_property):
    minute = "notarget\n" + "wait 50\nshow all\n" * 42
    run = game(minute, files=[STEALTH], warp=name).ok()
    stories = [story for story in by_name(run.of("show")).values() if in_play(story[0])]
    stirred = sum(len({(e["x"], e["y"], e["angle"]) for e in story}) > 1
                  for story in stories)

    # Each gets a level to itself, and a noise as loud as a run.
    sample = [story[0] for story in stories][::4]
    run = game("".join(
        f"restart\nnotarget\nwait 2\nnoise {e['x']} {e['y']} 25\nwait 2\n"
        f"show {e['who']}\n" for e in sample), files=[STEALTH], warp=name).ok()
    answered = sum(show["mode"] not in CALM for show in run.of("show"))
    record_property("shares", (stirred, len(stories), answered, len(sample)))
    assert stirred >= 0.8 * len(stories) and answered >= 0.85 * len(sample)


def left_alone(game, name, tics, **setup):
    """What happened, and the sounds of sectors, such as doors and lifts."""
    run = game(f"god\nsounds on\nshow all\nwait {tics}\nshow all", files=[STEALTH],
               warp=name, timeout=900, **setup).ok()
    hurt = {who for who, (*before, after) in by_name(run.of("show")).items()
            if before and after["health"] < before[0]["health"]}
    machines = {e["name"] for e in run.of("sound")
                if e["who"] is None or e["name"] == "telept"}
    return run, hurt | machines


# EARSHOT_ALL_MAPS=1 takes all 68.
@pytest.mark.parametrize("name", MAPS if os.getenv("EARSHOT_ALL_MAPS") else MAPS[::17])
def test_left_alone_a_map_stays_as_it_was(game, name):
    run, events = left_alone(game, name, TEN_MINUTES)
    if run.of("seen"):
        assert left_alone(game, name, 700, decorate=STATUES)[0].of("seen")
        return
    if events:
        assert events <= left_alone(game, name, TEN_MINUTES, decorate=STATUES)[1]

    # Nobody is stuck on a leg of its round.
    for story in by_name(run.of("mode")).values():
        assert story[-1]["mode"] == "idle" or story[-1]["tic"] > TEN_MINUTES - 700


WEAPONS = ["fist", "pistol", "shotgun", "chaingun", "rocketlauncher", "plasmarifle"]
MOVES = ["forward", "forward run", "back left", "right run", "turnleft", "turnright"]
FIVE_MINUTES = 5 * 60 * 35


def rampage(name):
    """Five minutes of moving, shooting and lying low, all over the map."""
    dice = random.Random(name)
    spots = things(name)
    script, tics = ["god"], 0
    while tics < FIVE_MINUTES:
        spot = dice.choice(spots)
        script += [f"place player {spot.x} {spot.y} {dice.randrange(360)}"]
        for _ in range(4):
            length = dice.randint(10, 60)
            trigger = dice.choice(["", "fire", "fire", "use"])
            script += [f"hold {length} {dice.choice(MOVES)} {trigger}"]
            tics += length
        script += [f"weapon {dice.choice(WEAPONS)}", "wait 150"]
        tics += 150
    return "\n".join(script + ["show map"])


def without_exits(name):
    """The map, with nothing that ends it or that kills a god."""
    iwad = FREEDOOM2 if name.startswith("MAP") else FREEDOOM1
    lumps = read_wad(iwad.read_bytes())
    start = [lump for lump, _ in lumps].index(name)
    kept = dict(lumps[start:start + 11])

    def cleared(lump, size, offset, ends):
        data = bytearray(kept[lump])
        for at in range(offset, len(data), size):
            if int.from_bytes(data[at:at + 2], "little") in ends:
                data[at:at + 2] = bytes(2)
        kept[lump] = bytes(data)

    cleared("LINEDEFS", 14, 6, {11, 51, 52, 124})
    cleared("SECTORS", 26, 22, {11})
    cleared("THINGS", 10, 6, {88})
    return write_wad(
        [*kept.items(), ("UMAPINFO", f"map {name} {{ bossaction = clear }}".encode())]
    )


@pytest.mark.parametrize("name", MAPS)
def test_five_minutes_of_play(game, name):
    run = game(
        rampage(name), level=without_exits(name), files=[STEALTH], warp=name
    ).ok()
    assert run.of("map")[0]["tic"] >= FIVE_MINUTES
    assert run.of("noise") and not run.of("map")[0]["ended"]
