"""Masking, habit, pitch, motion, haze, and senses that change in play."""

import pytest

from builder import rect
from harness import WADS, Game
from harness.peers import play_together
from harness.worlds import TOUGH_PLAYER
from rooms import EAR, actor, hall, post

EYES = "Vision_Threshold 40 +CHASE_STUPID "
FAN = actor("Noise_Mask 40, 400 States { Death: BAR1 A -1\nStop }", "Fan",
            "ExplosiveBarrel")


@pytest.mark.parametrize("setup, loudness", [
    ("spawn fan Fan 0 0 0", 20), ("spawn fan Fan 200 0 0", 40),
    ("spawn fan Fan 401 0 0", 60), ("spawn fan Fan 0 0 0\nhurt fan 99", 60),
    ("spawn fan Fan 0 200 0", 60), ("spawn fan Candlestick 0 0 0", 50),
], ids=["beside", "half way", "beyond", "dead", "behind a wall", "extended"])
def test_noise_mask(game, setup, loudness):
    level = hall()
    level.solid(rect(-256, 80, 1000, 120))
    run = game(f"{setup}\nspawn g Guard 0 -500 0\nnoise 0 0 60\nwait 2", level=level,
               decorate=post("Hearing_Range 1100 Hearing_Falloff 0") + FAN
               + "EXTEND ACTOR Candlestick { Noise_Mask 10, 64 }").ok()
    assert run.of("noise", kind="script")[0]["loudness"] == loudness
    assert bool(run.of("heard")) == (loudness >= 50)


@pytest.mark.parametrize("visits, third", [(2, "idle"), (0, "investigate")])
def test_hearing_habituate(game, visits, third):
    visit = "noise 99 0 100\nwait 2\nexpect g mode == {}\nuntil g mode == idle 900\n"
    game("spawn g Guard 0 0 0\n" + visit.format("investigate") * 2 + visit.format(third)
         + "noise 0 400 100\nuntil g mode == investigate 2", level=hall(),
         decorate=actor(f"{EAR} +RETURN_HOME Hearing_Habituate {visits}")).ok()


@pytest.mark.parametrize("flag, x, mode", [
    ("+", 290, "investigate"), ("+", 310, "idle"), ("-", 290, "idle")])
def test_ambush_curious(game, flag, x, mode):
    game(f"spawn g Guard 0 0 0 ambush\nnoise {x} 0 100\nwait 2\n"
         f"expect g mode == {mode}",
         level=hall(), decorate=actor(f"Hearing_Range 900 {flag}AMBUSH_CURIOUS")).ok()


@pytest.mark.parametrize("pitch, mode", [(30, "idle"), (60, "fight"), (90, "fight")])
def test_vision_pitch(game, pitch, mode):
    level = hall(ceiling=600, light=255)
    level.alter(rect(200, -64, 264, 64), floor=256)
    game(f"god\nspawn g Guard 0 0 0\nplace player 204 0\nwait 20\n"
         f"expect g mode == {mode}",
         level=level, decorate=post(f"{EYES} Vision_Pitch {pitch}")).ok()


@pytest.mark.parametrize("fov, mode", [(90, "pursue"), (360, "fight")])
def test_vision_fight_fov(game, fov, mode):
    game(f"""
        spawn g Guard 300 0 0
        place player 600 0
        until g mode == fight 20
        place player 0 0
        wait 6
        expect g mode == {mode}
        """, level=hall(light=255),
         decorate=actor(f"{EYES} Vision_FightFOV {fov} "
                        "States { See: POSS A 1\nLoop }")).ok()


def reaches(game, light, **setup):
    """From how far the player is seen: still, sneaking and running."""
    run = game("""
        notarget
        spawn g DoomImp 1700 900 0
        spawn h ZombieMan 1700 800 0
        spawn i ZombieMan 1700 700 0
        place player 0 0 0
        wait 1
        show player
        press forward strafeleft sneak 40
        show player
        hold 30 forward run
        show player
        """, level=hall(light=light), **setup).ok()
    return [show["gem"] for show in run.of("show")]


def test_each_pace_and_each_step_of_light_is_worth_about_half_as_far_again(
        game, record_property):
    table = [reaches(game, light, files=[WADS / "stealth.pk3"])
             for light in (128, 144, 160, 176)]
    record_property("reaches", table)
    for row in [*table, *zip(*table)]:
        assert all(1.25 < far / near < 1.8 for near, far in zip(row, row[1:])), table


def test_without_motion_and_haze_one_step_of_light_is_worth_far_more(game):
    dim, lit = (reaches(game, light, decorate=f"EXTEND MONSTERS {{ {EYES} }}")
                for light in (144, 160))
    assert (dim, lit) == ([237] * 3, [914] * 3)


@pytest.mark.parametrize("keys, pace, heard", [
    ("hold 60 forward left", 9, True), ("press forward strafeleft sneak 60", 9, False),
    ("hold 60 forward", 9, False), ("hold 60 forward left", 12, False)])
def test_walk_pace(game, keys, pace, heard):
    run = game(f"place player 0 0 0\n{keys}", level=hall(),
               decorate=post(EAR) + f"Acoustics {{ WalkPace {pace} }}").ok()
    assert bool(run.of("noise", kind="run")) == heard


def acting(action, body="Hearing_Range 100"):
    return actor(f"{body} States {{ Spawn: POSS A 1\nPOSS A 1 {action}\n"
                 "Idle: POSS A 10 A_Look\nLoop }")


def test_a_set_sense_changes_one_monster_and_outlives_a_retuning(game):
    action = 'A_SetSense("Hearing_Range", skill * (y < 0 ? 10 : 300))'
    listen = ("noise 900 0 100\nwait 2\n"
              "expect g mode == investigate\nexpect other mode == idle\n")
    game("spawn g Guard 0 0 0\nspawn other Guard 0 -100 0\nwait 20\nsave s.dsg\n"
         + listen, level=hall(), decorate=acting(action)).ok()
    game("load s.dsg\n" + listen, level=hall(),
         decorate=acting(action, "Hearing_Range 50 Vision_FOV 90")).ok()


@pytest.mark.parametrize("skill, mode", [(2, "idle"), (4, "patrol")])
def test_a_change_flag_takes_sense_flags(game, skill, mode):
    level = hall()
    level.thing("PatrolPoint", 0, 0, 0)
    level.thing("PatrolPoint", 900, 0, 180)
    game(f"spawn g Guard 0 0 0\nwait 20\nexpect g mode == {mode}", level=level,
         args=["-skill", skill],
         decorate=acting('A_ChangeFlag("PATROL", skill > 3)')).ok()


@pytest.mark.parametrize("text, finding", [
    (actor("+CHASE_STUPID Alert_Time -1"), "Alert_Time"),
    (actor("Vision_Pitch 91"), "Vision_Pitch"),
    (actor("Noise_Mask 101, 64"), "Noise_Mask"),
    (actor("Noise_Mask 10, 0"), "Noise_Mask"),
    (actor('+CHASE_FLEE Flee_To "Nobody"'), "unknown class 'Nobody'"),
    (actor('+CHASE_SEARCH Flee_To "Demon"'), "without +CHASE_FLEE"),
    (actor("+CHASE_STUPID Roam_Radius 99"), "without +ROAM"),
    (actor("+CHASE_STUPID Alert_Bonus 9"), "without Alert_Time"),
    (actor("+CHASE_STUPID Glance_Time 99"), "without Glance_Angle"),
    (acting('A_SetSense("Hearing_Rnage", 1)'), "Hearing_Range"),
    (acting('A_SetSense("Squad", 1)'), "cannot be changed"),
    (acting('A_SetSense("Vision_FOV", 400)'), "from 0 to 360"),
], ids=lambda value: "" if "ACTOR" in value else value)
def test_check_finds_it(game, text, finding):
    output = game.run("-check", decorate=text).output
    assert any(finding in line and ("warning" in line or "error" in line)
               for line in output.splitlines()), output


def garrison():
    """A map and a mod with every word of the garrison at work."""
    level = hall(light=128, depth=1024, tag=1)
    level.solid(rect(500, -300, 540, 300))
    level.sector(rect(-480, -64, -272, 64), light=96)
    level.door(rect(-272, -64, -256, 64))
    level.raw.things.clear()
    level.player(-300, 0)
    level.player(-400, 0, number=2)
    for index, kind in enumerate(["ZombieMan"] * 6 + ["DoomImp", "WolfensteinSS"] * 2):
        level.thing(kind, 300 + 110 * index, 380 * (-1) ** index * (index > 0), 180)
    level.thing("BurningBarrel", -100, 200)
    level.lump("DEHACKED", TOUGH_PLAYER)
    return {"level": level, "files": [WADS / "stealth.pk3"], "decorate": """
        EXTEND ACTOR WolfensteinSS { +CHASE_FLEE Flee_To "DoomImp" }
        EXTEND MONSTERS { Roam_Chance 100 Vision_FightFOV 200 }"""}


# He opens a door, shoots from it, and hides.
RAID = "wait 300\nuse\nwait 70\nface thing2\nfire\nfire\nwalk -440 40\nwait 300\n"


def test_it_is_exact_in_a_demo(game):
    live = game(RAID + "wait 600", args=["-record", "raid"], checksums=True,
                **garrison()).ok()
    assert {"search", "patrol"} <= {event["mode"] for event in live.of("mode")}
    played = game.play("raid.lmp", **garrison())
    assert played.checksums[:len(live.checksums)] == live.checksums


def test_a_loaded_game_goes_on_as_an_unbroken_one(game):
    lines = (RAID + "wait 150\n" * 5).splitlines(keepends=True)
    unbroken = game("".join(lines), checksums=True, **garrison()).ok()
    broken = game("save s.dsg\nload s.dsg\n".join(lines), checksums=True,
                  **garrison()).ok()
    assert broken.checksums[-150:] == unbroken.checksums[-150:]


def test_it_is_exact_in_co_op(game, tmp_path):
    raid = "wait 100\nhold 1 use\nwait 49\nhold 20 fire\nhold 30 back left\nwait 450"
    run, _ = play_together(Game(tmp_path / "host"), game, [raid, "wait 650"],
                           **garrison())
    assert {"search", "patrol"} <= {event["mode"] for event in run.of("mode")}
