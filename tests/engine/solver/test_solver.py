"""-solve, on small maps made for one thing each, and on the missions."""

import re
import shlex

import pytest

from builder import Level, rect
from harness import WADS

STEALTH = WADS / "stealth.pk3"
EXIT_SWITCH, OPEN_AND_STAY = 11, 103
LIT, DARK = 255, 0
REAL_CONTROLS = {"edition", "walk", "run", "wait", "face", "hold", "use", "select",
                 "fire", "altfire", "crouch", "expect"}

# A guard of our own, so that no retuning of stealth.pk3 moves these tests.
GUARD = """
Acoustics { Run 25  Door 25  Fist 2  Pistol 10  Flash "Pistol" 0  BulletImpact 60 }
EXTEND ACTOR ZombieMan
{
    Hearing_Range 1536
    Vision_Threshold 40
    Vision_Range 1024
    Vision_FOV 130
    Vision_Delay 18
    Surprise_Melee 3500
    Persistence 100
    +CHASE_SEARCH
    +PATROL
}
"""


WET = """
Acoustics { MissileImpact 0 }
ACTOR Lantern 9990 { Radius 8  Light_Emit 255, 400  +DOUSABLE
    States { Spawn: TRED A -1
        Stop } }
ACTOR Water { Projectile  Speed 30  Radius 4  Height 4  DamageType Water
    States { Spawn: PLSS A -1
        Stop } }
ACTOR Squirt : Weapon { Weapon.SlotNumber 8  Weapon.Loudness 0  Weapon.FlashTics 0
    States { Select: PISG A 1 A_Raise
        Loop
    Deselect: PISG A 1 A_Lower
        Loop
    Ready: PISG A 1 A_WeaponReady
        Loop
    Fire: PISG B 4 A_FireProjectile("Water")
        Goto Ready } }
ACTOR Thief : DoomPlayer { Player.StartItem "Fist"  Player.StartItem "Squirt" }
"""


class Solved:
    def __init__(self, game, *args, decorate=GUARD, **setup):
        self.run = game.run("-solve", "way.scn", *args, decorate=decorate, **setup)
        self.game = game
        self.edition = setup.get("edition", 2)
        self.file = game.folder / "way.scn"

    def replay(self):
        """Plays the file by its own first line, and returns the trace."""
        self.run.ok()
        self.text = self.file.read_text()
        first, second, *rest = self.text.splitlines()
        assert first.startswith("# options: -warp ")
        assert second == f"edition {self.edition}"
        assert rest[-1] == "expect map spotted == 0"
        self.commands = [line.split() for line in rest if line and line[0] != "#"]
        self.verbs = {command[0] for command in self.commands}
        assert self.verbs <= REAL_CONTROLS
        played = self.game(self.file, edition=None, args=shlex.split(first)[2:]).ok()
        assert not played.of("seen")
        return played


def corridor(length=1024, width=128, light=LIT):
    """From a start at the west end to an exit switch at the east."""
    level = Level(light=light, ceiling=256)
    level.sector(rect(0, 0, length, width))
    level.player(64, width // 2)
    level.switch((length, width), (length, 0), EXIT_SWITCH)
    return level


def watched_corridor():
    level = corridor(length=1536)
    return level, level.thing("ZombieMan", 1472, 64, 180)


def test_a_guard_who_never_looks_away_is_named(game):
    level, guard = watched_corridor()
    game.write("way.scn", "earlier")
    solved = Solved(game, "-picture", "way.png", level=level)
    assert solved.run.code == 1, solved.run.output
    assert f"Barred by {guard}, the ZombieMan at 1472 64" in solved.run.output
    assert "does not prove" in solved.run.output
    assert 384 <= int(re.search(r"Farthest place: (\d+)", solved.run.output)[1]) <= 448
    assert solved.file.read_text() == "earlier"
    assert (game.folder / "way.png").read_bytes().startswith(b"\x89PNG")


def test_the_farthest_place_is_by_the_way_and_not_through_a_wall(game):
    """The way runs east, north and back west, to an exit just north of the start."""
    level = corridor(length=1536, light=DARK)
    level.marks.clear()
    level.sector(rect(1408, 128, 1536, 256), light=DARK)
    level.sector(rect(0, 256, 1536, 384), light=LIT)
    level.switch((0, 256), (0, 384), EXIT_SWITCH)
    level.thing("ZombieMan", 448, 320, 0)
    output = Solved(game, level=level).run.output
    assert int(re.search(r"Farthest place: (\d+)", output)[1]) > 1400, output


def test_it_takes_the_stairs_where_a_landing_would_be_heard(game):
    level = corridor(length=1024, width=1024, light=DARK)
    level.sector(rect(0, 0, 256, 1024), floor=96, light=DARK)
    for step in range(1, 6):
        level.sector(rect(224 + 32 * step, 896, 256 + 32 * step, 1024),
                     floor=96 - 16 * step, light=DARK)
    level.raw.things[0].y = 64
    level.thing("ZombieMan", 768, 64, 270)
    solved = Solved(game, level=level, decorate=GUARD + "Acoustics { Land 60 }")
    played = solved.replay()
    assert "Land" not in {event["kind"] for event in played.of("noise")}
    assert "Search: 1 tries" in solved.run.output


def test_it_leaves_alone_the_doors_that_it_can_walk_round(game):
    """They are tried only after the takedown that opens the way."""
    level = corridor(length=2048, width=64)
    level.sector(rect(128, 64, 1024, 320))
    for x in range(256, 1024, 128):
        level.door(rect(x, 176, x + 32, 208))
    level.thing("ZombieMan", 1792, 32, 0)
    solved = Solved(game, level=level)
    assert len(solved.replay().of("takedown")) == 1
    assert "a door" not in solved.text
    # The takedown, the exit, and a dozen more in search of a way with no force.
    assert "Search: 14 tries" in solved.run.output


def test_it_waits_for_a_patrol(game):
    """He walks a lit hall that must be crossed, and starts out facing the crossing."""
    level = corridor(light=DARK)
    level.sector(rect(448, -128, 704, 896), light=LIT)
    level.thing("ZombieMan", 576, 800, 270)
    level.thing("PatrolPoint", 576, 800, 270)
    level.thing("PatrolPoint", 576, 320, 0)
    solved = Solved(game, level=level)
    solved.replay()
    assert not solved.verbs & {"fire", "altfire"}
    assert max(int(c[1]) for c in solved.commands if c[0] == "wait") > 70
    hasty = re.sub(r"^wait.*\n", "", solved.text, flags=re.M)
    assert game(hasty, level=level, decorate=GUARD).of("seen")


def test_it_dashes_across_a_view_that_never_moves(game):
    level = corridor(length=1536, light=DARK)
    level.sector(rect(736, -704, 832, 128), light=LIT)
    guard = level.thing("ZombieMan", 784, -672, 90)
    solved = Solved(game, level=level)
    solved.replay()
    assert "fire" not in solved.verbs
    assert re.search(rf"from {guard}, who was \d+% of the way", solved.run.output)


def test_it_crouches_through_a_duct(game):
    level = corridor()
    level.sector(rect(384, 0, 640, 128), ceiling=40)
    solved = Solved(game, level=level)
    solved.replay()
    assert "crouch on" in solved.text


def test_it_crouches_behind_low_cover(game):
    level = corridor(length=1536)
    level.sector(rect(384, -640, 1152, 0))
    level.sector(rect(384, -16, 1152, 0), floor=36)
    level.thing("ZombieMan", 768, -576, 90)
    solved = Solved(game, level=level)
    solved.replay()
    assert "crouch on" in solved.text and "fire" not in solved.verbs


def test_it_sneaks_past_a_back_and_takes_nobody_down(game):
    level = corridor(length=3072, width=256)
    level.thing("ZombieMan", 1536, 224, 90)
    solved = Solved(game, level=level)
    played = solved.replay()
    assert {"walk", "run"} <= solved.verbs and "fire" not in solved.verbs
    assert not played.of("heard") and not played.of("takedown")
    assert "Takedowns: 0" in solved.run.output
    assert "from thing1" in solved.run.output


def test_it_takes_down_the_one_guard_that_it_must(game):
    level = corridor(width=64)
    level.sector(rect(128, 0, 384, 256))
    level.thing("ZombieMan", 256, 224, 90)
    guard = level.thing("ZombieMan", 704, 32, 0)
    played = Solved(game, level=level).replay()
    assert [event["who"] for event in played.of("takedown")] == [guard]


def test_it_lures_away_a_guard_who_cannot_be_got_at(game):
    """He has his back to the exit switch, and the room before him is dark."""
    level = corridor(width=768, light=DARK)
    level.sector(rect(1024, 352, 1152, 416), light=LIT)
    level.marks.clear()
    level.switch((1152, 416), (1152, 352), EXIT_SWITCH)
    guard = level.thing("ZombieMan", 1056, 384, 180)
    played = Solved(game, level=level).replay()
    assert played.of("heard", guard) and not played.of("takedown")


BULB = """ACTOR Bulb 9994 { Radius 16  Height 48  Health 1  Light_Emit 255, 400
    +SHOOTABLE  +NOBLOOD  +DONTTHRUST
    States { Spawn: TLMP A -1
        Stop
    Death: TLMP B -1
        Stop } }
Acoustics { Pistol 1  BulletImpact 0  DeathCry 0 }
"""


@pytest.mark.parametrize("kind, decorate, weapon", [
    (9990, WET, "Squirt"), (9994, BULB, "Pistol")], ids=["flame", "electric"])
def test_it_puts_out_a_lamp_that_it_cannot_pass(game, kind, decorate, weapon):
    """The guard looks down a side passage at a pool of lamplight too wide to dash."""
    level = corridor(length=1536, light=DARK)
    level.sector(rect(512, -640, 1024, 0), floor=-32, light=DARK)
    level.sector(rect(512, 0, 1024, 128), light=LIT)
    level.line((512, 0), (1024, 0), block=True)
    level.thing("ZombieMan", 768, -576, 90)
    lamp = level.thing(kind, 768, 112)
    solved = Solved(game, level=level, decorate=GUARD + decorate)
    played = solved.replay()
    assert f"# Put out the lamp at 768 112.\nselect {weapon}" in solved.text
    assert not played.of("heard")
    game(solved.text + f"expect {lamp} active == false", level=level,
         decorate=GUARD + decorate).ok()


CAMERA = """ACTOR Camera : ZombieMan 9995 { Speed 0  Radius 8  -SHOOTABLE  -SOLID
    +USESPECIAL  Activation THINGSPEC_Deactivate
    States { Inactive: POSS A -1
        Stop } }
"""


def test_it_unplugs_a_camera_that_watches_the_exit(game):
    level = corridor()
    camera = level.thing(9995, 512, 64, 0)
    solved = Solved(game, level=level, decorate=GUARD + CAMERA)
    solved.replay()
    assert f"# Unplug {camera}." in solved.text and "fire" not in solved.verbs


def test_keys_doors_switches_lifts_drops_and_teleporters(game):
    level = corridor(length=2560)
    level.sector(rect(64, 128, 192, 512))
    level.thing("BlueCard", 128, 480)
    level.door(rect(320, 0, 336, 128), key="blue")
    gate = level.door(rect(640, 0, 656, 128), line_special=0, tag=level.new_tag())
    level.switch((448, 128), (512, 128), OPEN_AND_STAY, gate.tag)
    level.sector(rect(1024, 0, 1280, 128), floor=128)
    level.lift(rect(896, 0, 1024, 128), 128)
    level.solid(rect(1792, 0, 1856, 128))
    level.teleporter(rect(1600, 32, 1664, 96), (2048, 64))
    solved = Solved(game, level=level)
    solved.replay()
    assert "expect map ended == true" in solved.text


MISSION = """
ACTOR Purse : Inventory 9991 { Loot_Value 100  Inventory.MaxAmount 9
    States { Spawn: BON1 A -1
        Stop } }
ACTOR Ledger : Inventory 9992 { States { Spawn: BON2 A -1
    Stop } }
ACTOR Lever : SwitchableDecoration 9993 { Radius 16  Height 56  +SOLID  +USESPECIAL
    Activation THINGSPEC_Switch
    States { Spawn: Inactive: COL1 A -1
        Stop
    Active: COL2 A -1
        Stop } }
EXTEND ACTOR ZombieMan { +PORTABLE }
Mission MAP01 { %s }
"""


@pytest.mark.parametrize("objectives, takedowns", [
    ("""Objective Take "Ledger" "a"
        Objective Loot 200 "b"
        Objective Reach 128, 896, 64 "c"
        Objective Activate "Lever" "d"
        Objective NoKills "e" """, 0),
    ('Objective Remove "ZombieMan" "a"', 1),
    ('Objective Bring "ZombieMan", 128, 896, 96 "a"', 1),
], ids=["peaceful", "remove", "bring"])
def test_it_meets_the_objectives(game, objectives, takedowns):
    level = corridor(width=1024)
    level.thing("ZombieMan", 768, 896, 90)
    for kind, x in ((9991, 256), (9991, 512), (9992, 768), (9993, 896)):
        level.thing(kind, x, 128)
    solved = Solved(game, level=level, decorate=GUARD + MISSION % objectives)
    assert len(solved.replay().of("takedown")) == takedowns
    assert "expect map ended == true" in solved.text


def test_it_leaves_loot_that_it_does_not_need(game):
    """The ledger must be taken anyway, and is worth enough."""
    level = corridor(width=1024)
    purse = level.thing(9991, 128, 256)
    level.thing(9992, 768, 896)
    objectives = 'Objective Take "Ledger" "a"  Objective Loot 200 "b"'
    decorate = GUARD + MISSION % objectives + "EXTEND ACTOR Ledger { Loot_Value 200 }"
    solved = Solved(game, level=level, decorate=decorate)
    solved.replay()
    game(solved.text + f"expect {purse} exists == true", level=level,
         decorate=decorate).ok()


def test_it_starts_with_its_back_against_a_shut_door(game):
    level = corridor()
    level.door(rect(24, 0, 32, 128), line_special=0)
    level.raw.things[0].x = 48
    Solved(game, level=level).replay()


def test_a_hairline_of_light_does_not_bar_the_way(game):
    level = corridor(length=1536, light=DARK)
    level.sector(rect(736, -704, 832, 0), light=DARK)
    level.alter(rect(768, 0, 769, 128), light=LIT)
    level.thing("ZombieMan", 784, -672, 90)
    solved = Solved(game, level=level)
    solved.replay()
    assert "Search: 1 tries" in solved.run.output


def test_another_goal(game):
    level, _ = watched_corridor()
    solved = Solved(game, "-to", 300, 90, level=level)
    solved.replay()
    assert "expect player x >= 292" in solved.text and "map ended" not in solved.text


def test_seconds_bound_the_search(game):
    run = game.run("-solve", "way.scn", "-seconds", 1, "-to", 1152, 2720, warp=2,
                   files=[STEALTH, WADS / "missions.pk3"],
                   decorate="EXTEND MONSTERS { Vision_Amplifier 255 }")
    assert run.code == 1, run.output
    assert float(re.search(r"tries in ([\d.]+) seconds", run.output)[1]) < 3


def test_it_starts_afresh_when_it_gets_no_farther(game):
    """The doors lead nowhere, and are too many to be done with."""
    level, guard = watched_corridor()
    level.sector(rect(-2048, 0, 0, 2048))
    for x in range(-1984, -128, 128):
        for y in range(256, 1984, 128):
            level.door(rect(x, y, x + 32, y + 32))
    run = Solved(game, "-seconds", 4, level=level).run
    assert run.code == 1 and "starting afresh" in run.output, run.output
    assert f"Barred by {guard}," in run.output


@pytest.mark.parametrize("args, complaint", [
    ("-solve way.scn -to 5000 5000", "outside the map"),
    ("-solve way.scn -to 12 north", "needs a number"),
    ("-solve way.scn -to 12", "lacks an argument"),
    ("-solve way.scn -seconds 0", "needs a number from 1"),
    ("-solve nowhere/way.scn", "nowhere/way.scn: error: cannot write it"),
    ("-solve home", "home: error: cannot write it"),
    ("-solve way.scn -picture nowhere/a.png", "nowhere/a.png: error: cannot write it"),
    ("-solve way.scn -record demo", "no demo"),
    ("-picture way.png", "needs -solve"),
])
def test_misuse_is_refused_before_the_search(game, args, complaint):
    run = game.run(*args.split(), level=corridor(), decorate=GUARD)
    assert run.code == 2 and complaint in run.output, run.output
    assert "Search:" not in run.output
    assert not (game.folder / "way.scn").exists()


def test_a_map_with_no_exit_needs_a_goal(game):
    level = corridor()
    level.marks.clear()
    run = Solved(game, level=level).run
    assert run.code == 2 and "-to is needed" in run.output


@pytest.mark.parametrize("mission", [1, 2, 3])
def test_the_missions_of_edition_1(game, mission):
    solved = Solved(game, files=[STEALTH, WADS / "missions.pk3"], warp=mission,
                    edition=1, decorate=None, timeout=900)
    solved.replay()
    assert "expect map ended == true" in solved.text


def test_the_first_mission(game):
    """The benchmark has the others."""
    solved = Solved(game, "-skill", 2, files=[STEALTH, WADS / "missions.pk3"], warp=1,
                    decorate=None, timeout=900)
    solved.replay()
    assert "expect map ended == true" in solved.text
