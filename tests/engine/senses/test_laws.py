"""Law 1: it acts only on what it knows. Law 2: every search ends."""

import pytest

from builder import rect
from rooms import CELL, OTHER_CELL, actor, gap, hall, modes, places, track

MONSTERS = [
    "ZombieMan",
    "ShotgunGuy",
    "ChaingunGuy",
    "WolfensteinSS",
    "DoomImp",
    "Demon",
    "Spectre",
    "LostSoul",
    "Cacodemon",
    "PainElemental",
    "HellKnight",
    "BaronOfHell",
    "Revenant",
    "Fatso",
    "Arachnotron",
    "Archvile",
    "Cyberdemon",
    "SpiderMastermind",
]
BEHAVIOUR = "EXTEND MONSTERS { +CHASE_SEARCH }"
EVERY_SET = (
    "EXTEND MONSTERS { +CHASE_SEARCH +EMPTY_AVOID +REMEMBER Vision_Delay 5 "
    "Hearing_Range 1024 Shout 50 Squad a Aim_Accuracy 0.5 +AIM_LEAD }"
)
GARRISON = (
    "EXTEND MONSTERS { +CHASE_HUNT +RETURN_FIRE +NOTICE_DEATHS +NOTICE_LIGHTS "
    "+NOTICE_DOORS +NOTICE_CORPSES +ROAM +AMBUSH_CURIOUS Alert_Time 300 Alert_Bonus 8 "
    "Alert_Range 256 Glance_Angle 45 Hearing_Habituate 2 Vision_Pitch 45 Squad a "
    "Vision_FightFOV 300 Vision_Motion 32 Vision_Haze 8 Shout 50 Aim_Accuracy 0.5 }"
)

# A homing missile in flight may keep its lock, so this one flies straight.
UNGUIDED = """
ACTOR Unguided : RevenantTracer replaces RevenantTracer
{ States { Spawn: FATB AB 2 Bright
  Loop } }
"""


def leaks(game, kind, definitions, moments=40, last_deed="", tics=150):
    """At how many moments the player's hiding place changes what follows."""

    def futures(cell):
        script = "".join(
            f"restart\nseed {moment}\ngod\nplace player 500 100\nspawn m {kind} 0 0 0\n"
            f"until m mode == fight 70\nwait {7 * moment}\n{last_deed}"
            f"place player {cell}\n"
            + track("all", tics, 10)
            + "show map\n"
            for moment in range(moments)
        )
        run = game(
            script, level=hall(ceiling=256, light=255), decorate=definitions
        ).ok()
        stories = [[]]
        for event in run.events:
            if event["event"] == "map":
                stories.append([])
            elif event.get("who") != "player":
                stories[-1].append(
                    {
                        key: value
                        for key, value in event.items()
                        if key not in ("distance", "why")
                    }
                )
        assert len(stories) == moments + 1 and all(stories[:-1])
        return stories

    return sum(a != b for a, b in zip(futures(CELL), futures(OTHER_CELL)))


@pytest.mark.parametrize("kind", MONSTERS)
@pytest.mark.parametrize(
    "definitions", [BEHAVIOUR, EVERY_SET], ids=["behaviour", "every set"]
)
def test_law_1(game, kind, definitions):
    assert leaks(game, kind, definitions + UNGUIDED) == 0


@pytest.mark.parametrize("kind, style", [
    ("ShotgunGuy", "+CHASE_HUNT"), ("DoomImp", "+CHASE_HUNT"),
    ("Cacodemon", "+CHASE_HUNT"), ("ZombieMan", '+CHASE_FLEE Flee_To "DoomImp"')])
def test_law_1_with_every_word_of_the_garrison(game, kind, style):
    deed = "spawn n DoomImp 300 -300 90\nspawn o ZombieMan 200 -300 0\nhurt n 1\n"
    definitions = f"{GARRISON} EXTEND ACTOR {kind} {{ {style} }}"
    assert leaks(game, kind, definitions, 12, deed, tics=700) == 0


def test_law_1_fails_for_a_stock_monster(game):
    assert leaks(game, "DoomImp", UNGUIDED, moments=5) == 5


SEARCHER = (
    "Hearing_Range 2000 Hearing_Falloff 0 Vision_Threshold 40 +CHASE_SEARCH "
    "+RETURN_HOME"
)


def test_a_noise_gives_a_place_and_not_the_player(game):
    def walk(route):
        level = hall(light=0)
        run = game(
            f"""
            spawn g Guard 1200 0 180
            place player 0 0 180
            weapon pistol
            fire
            walk {route}
            wait 1
            until g mode == search 1000
            show g
            """
            + track("g", 200),
            level=level,
            decorate=actor(SEARCHER) + 'Acoustics { Flash "Pistol" 0 }',
        ).ok()
        return places(run, "g")

    north, south = walk("0 900"), walk("0 -900")
    assert north == south and abs(north[0][0]) < 450


@pytest.mark.parametrize("ambush", ["", "ambush"])
def test_it_stays_calm_after_giving_up(game, ambush):
    game(
        f"""
        god
        spawn g Guard 0 0 0 {ambush}
        place player 500 0
        weapon pistol
        fire
        until g mode == fight 30
        place player {CELL}
        until g mode == idle 2500
        always g mode == idle 2100
        """,
        level=hall(light=255),
        decorate=actor(SEARCHER),
    ).ok()


def test_it_stays_calm_after_infighting(game):
    run = game(
        f"""
        god
        spawn shooter Shooter 0 0 0
        spawn g Guard 70 0 0
        place player 900 0
        until g target == shooter 3000
        place player {CELL}
        hurt shooter 9999
        until g mode == idle 5000
        always g mode == idle 2100
        """,
        level=hall(depth=96, light=255),
        decorate=actor(f"{SEARCHER} Health 9000 Speed 2 States {{ Missile: Stop }}")
        + actor("Speed 0", "Shooter", "ShotgunGuy"),
    ).ok()
    assert modes(run, "g")[-1] == "idle"


def awkward():
    level = hall(ceiling=512)
    level.alter(rect(600, 400, 900, 700), floor=256)
    level.alter(rect(1000, -1024, 1200, 1024), floor=-256)
    return level


@pytest.mark.parametrize(
    "noise",
    ["750 550", "1500 0", "1100 0", "700 -1020", CELL],
    ids=["ledge", "across a pit", "pit", "wall", "sealed"],
)
@pytest.mark.parametrize("parent", ["ZombieMan", "Cacodemon", "Arachnotron"])
def test_a_search_ends_wherever_the_noise_was(game, noise, parent):
    run = game(
        f"""
        spawn g Guard 0 0 0
        noise {noise} 100
        until g mode == investigate 2
        until g mode == idle 3500
        always g mode == idle 200
        show g
        """,
        level=awkward(),
        decorate=actor(
            f"{SEARCHER} Hearing_Range 9000 Hearing_Occlusion 0", parent=parent
        ),
    ).ok()
    assert gap(run.shown("g"), 0, 0) <= 48


def test_the_lure(game):
    level = hall(light=160, depth=1024)
    level.solid(rect(200, -256, 1400, 256))
    run = game(
        """
        spawn a Guard 1600 60 180
        spawn b Guard 1600 -60 180
        place player -100 400 0
        weapon pistol
        face 1792 500
        fire
        until a mode == investigate 2
        expect b mode == investigate
        walk -100 -400
        walk 1550 -400
        walk 1600 -100
        """,
        level=level,
        decorate=actor(
            "Hearing_Range 1536 Squad a Vision_Threshold 40 Vision_FOV 130 "
            "Vision_Range 600"
        )
        + 'Acoustics { Pistol 5 Flash "Pistol" 0 }',
    ).ok()
    assert not run.of("seen")


def test_a_monster_that_never_calls_a_chase_action_gives_up_too(game):
    game(
        """
        spawn g Guard 0 0 0
        noise 300 0 100
        until g mode == investigate 2
        until g mode == idle 750
        expect g target == null
        """,
        level=hall(),
        decorate=actor(SEARCHER + " States { See: POSS A 4 A_FaceTarget\nLoop }"),
    ).ok()
