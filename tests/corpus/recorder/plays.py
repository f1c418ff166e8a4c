"""The games that are played for a corpus's demos and saves."""

import random
from pathlib import Path

from harness.paths import ROOT
from harness.worlds import TOUGH_PLAYER, romp

MODS = Path(__file__).with_name("mods")
MISSIONS = ["night-freight", "directors-house", "dead-air"]
SAVE = "save game.dsg\n"
STEALTH = "earshot -iwad freedoom{}.wad -file $MODS/stealth.pk3"
TOUGH = {"dehacked.lmp": TOUGH_PLAYER}


def own(*names):
    return {name: (MODS / name).read_bytes() for name in names}


def route(name, folder="wads/missions/scenarios"):
    """The moves of a mission's scenario, without its comments and checks."""
    text = (ROOT / f"{folder}/{name}.scn").read_text()
    lines = (line.split("#")[0].strip() for line in text.splitlines())
    return [f"{line}\n" for line in lines
            if line and not line.startswith(("expect", "edition"))]


def outing(seed, before=420, after=280):
    return (f"seed {seed}\n{romp(seed, before)}{SAVE}show all\n"
            + romp(f"{seed} on", after))


def raid(shows):
    """Goes round the map leaving bodies and noises, where keys alone would not get."""
    chance = random.Random(len(shows))
    monsters = [words for words in map(str.split, shows)
                if words[1].startswith("thing") and int(words[7]) > 0]
    script = romp(len(shows), 140) + "god\n"
    for _, who, _, x, y, *_ in chance.sample(monsters, min(4, len(monsters))):
        script += (f"hurt {who} 4000\nplace player {x} {y}\nnoise {x} {y} 100\n"
                   + romp(who, 70))
    return script + "notarget\nwait 280\n"


def missions(studio):
    for number, name in enumerate(MISSIONS, 1):
        for seed, level in enumerate(["easy", "default", "hard"], 1):
            option = "" if level == "default" else f"--{level}"
            # The loud way, as far as the player lives at any difficulty.
            loud = route(f"{name}-loud")[:10]
            studio.play(f"{name}-{level}", f"earshot-play {option} -warp {number}",
                        f"seed {seed}\n{''.join(loud)}{SAVE}{romp(seed, 420)}")

    parts = []
    for name in MISSIONS:
        moves = route(f"{name}-unseen")
        moves.insert(len(moves) * 2 // 3, f"save {name}.dsg\n")
        parts.append("".join(moves))
    studio.play("campaign", "earshot-play -warp 1 -skill 3", "next\n".join(parts))


def large_missions(studio):
    """As far as a third of the quiet way, as the whole takes long to replay."""
    for number, name, quiet in [(4, "heist", "gate"), (5, "low-water", "spillway")]:
        for skill in (2, 4):
            studio.play(f"{name}-skill-{skill}",
                        f"earshot-play -warp {number} -skill {skill}",
                        outing(number + skill, 210, 140))
        moves = route(f"{name}-{quiet}-unseen")
        studio.play(name, f"earshot-play -warp {number} -skill 3",
                    "".join(moves[:len(moves) // 3]) + SAVE, demo=None)


def fusillade(seed, tics):
    """A romp with the second attack, reloading and crouching too."""
    chance = random.Random(seed)
    return "".join(
        line + chance.choice(["", "", " altfire", " altfire", " reload"]) + "\n"
        + chance.choice(["crouch on\n", "crouch off\n", *[""] * 6])
        for line in romp(seed, tics).splitlines())


def weapons(studio):
    studio.play("armoury",
                "earshot-play --no-missions -file armoury.dec dehacked.lmp -warp 1",
                f"{fusillade(36, 500)}{SAVE}show all\n{fusillade(37, 500)}",
                {**own("armoury.dec"), **TOUGH}, sequel=lambda _: fusillade(38, 350))
    moves = route("storehouse", "wads/kit/scenarios")
    moves.insert(len(moves) // 2, SAVE)
    studio.play("kit", "earshot-play -file $MODS/storehouse.pk3 -warp 1",
                "".join(moves), sequel=lambda _: fusillade(39, 280))


def freedoom(studio):
    for seed, (phase, warp, options) in enumerate([
            (1, "1 1", "-complevel vanilla -skill 3"),
            (1, "2 1", "-complevel boom -skill 5"),
            (1, "3 5", "-complevel mbf -skill 2"),
            (1, "4 1", "-skill 4 -fast"),
            (2, "1", "-skill 5"),
            (2, "7", "-complevel boom -skill 1"),
            (2, "2", "-complevel vanilla -skill 3 -respawn"),
            (2, "16", "-complevel mbf -skill 4 -dogs 2"),
            (2, "29", "-skill 2 -solo-net")], 11):
        name = "e{}m{}".format(*warp.split()) if phase == 1 else f"map{warp:0>2}"
        tough = TOUGH if seed % 2 else {}
        studio.play(f"freedoom-{name}",
                    f"{STEALTH.format(phase)} {' '.join(tough)} -warp {warp} {options}",
                    outing(seed), tough, sequel=raid)

    stealth = STEALTH.format(2)
    studio.play("freedoom-easy", "earshot-play --easy -iwad freedoom1.wad -warp 1 2",
                outing(21), sequel=raid)
    studio.play("freedoom-hard", "earshot-play --hard --no-missions -warp 8",
                outing(22), sequel=raid)
    studio.play("freedoom-next-level", f"{stealth} leaver.dec dehacked.lmp -warp 2",
                f"{romp(23, 300)}until map ended == true 200\nnext\n"
                f"expect map name == MAP03\n{romp(24, 150)}{SAVE}{romp(25, 150)}",
                {**own("leaver.dec"), **TOUGH}, sequel=lambda _: romp(26, 140))
    # The engine closes one demo at a restart, and begins another.
    studio.play("freedoom-restart", f"{stealth} -warp 2",
                f"{romp(27, 200)}restart\n{romp(28, 500)}", demo="demo-00000.lmp")
    studio.play("freedoom-reborn", f"{stealth} -warp 2 -skill 5",
                f"{romp(29, 1000)}expect map tic < 1000\n")


def others(studio):
    studio.play("examples", "earshot-play --examples", outing(31, 700), sequel=raid)
    # Suspicion is over too soon for chance to catch it in a save.
    studio.play("examples-suspicious", "earshot-play --examples -warp 1",
                "place player 384 448 270\nspawn guard Watchman 384 250 90\n"
                f"until guard mode == suspicious 70\nwait 2\n{SAVE}", demo=None)
    studio.play("yard", "earshot-play --yard -warp 3", outing(32))
    studio.play("no-mod", "earshot -iwad freedoom2.wad -warp 1", outing(33))
    studio.reopen("no-mod-under-stealth", "no-mod", "earshot-play --no-missions")
    studio.play("own-beside-missions", "earshot-play -file mine.dec", outing(34),
                own("mine.dec"), sequel=raid)
    studio.play("own-beside-hard",
                "earshot-play --hard --no-missions -file mine.dec -warp 1",
                outing(35), own("mine.dec"), sequel=raid)


def record(studio):
    for part in (missions, large_missions, weapons, freedoom, others):
        part(studio)
