"""Maps with all that a monster may have to cope with, and the games on them."""

import io
import wave

from builder import Level, rect, write_pk3, write_wad
from harness.worlds import TOUGH_PLAYER, menagerie, romp

from .plays import MODS, SAVE, own, raid

ENGINE = "earshot -iwad freedoom2.wad -file"
WEAPONS = ["Chainsaw", "Shotgun", "SuperShotgun", "Chaingun", "RocketLauncher",
           "PlasmaRifle", "BFG9000"]

# The hall, the dark corner, the store, the gallery, the lift, the cell and the cellar.
STOPS = [(700, 500), (60, 960), (1500, 300), (500, 1400), (480, 1090), (2700, 200),
         (-400, 500)]


def keep():
    level = Level("MAP01", light=176, ceiling=288)
    level.sector(rect(0, 0, 1280, 1024))
    level.alter(rect(0, 768, 256, 1024), light=48)
    level.alter(rect(256, 0, 512, 256), floor_flat="FLAT5_4")
    level.solid(rect(320, 320, 384, 704))
    level.solid([(800, 600), (900, 700), (1000, 600), (900, 560)])
    level.player(96, 96, 0)
    level.player(96, 192, 0, number=2)
    for name in [*WEAPONS, "Backpack", "CellPack", "RocketBox", "ShellBox", "Stimpack"]:
        level.thing(name, 128, 96)

    # A store behind a door, with a crusher, and mud.
    level.sector(rect(1296, 0, 1900, 700), light=128)
    level.door(rect(1280, 256, 1296, 384))
    level.line((1400, 0), (1400, 700), block_sound=True)
    level.alter(rect(1600, 400, 1800, 600), tag=3, ceiling=96)
    level.line((150, 20), (150, 300), special=73, tag=3)
    level.alter(rect(1000, 100, 1200, 500), special=256, tag=4)
    level.switch((0, 340), (0, 400), special=223, tag=4)

    # A gallery above a lift, which a line in the hall calls.
    level.sector(rect(0, 1152, 1280, 1600), floor=128)
    lift = level.lift(rect(416, 1024, 544, 1152), 128)
    level.line((400, 900), (560, 900), special=88, tag=lift.tag)
    level.sector(rect(900, 1024, 1000, 1152), floor=160, ceiling=240)

    # A cell reached by teleporters, and a cellar by one from line to line.
    level.sector(rect(2400, 0, 2900, 400))
    level.teleporter(rect(608, 224, 672, 288), to=(2500, 200))
    level.teleporter(rect(2800, 300, 2864, 364), to=(1150, 900))
    level.sector(rect(-700, 200, -200, 800), light=96)
    level.line((100, 500), (228, 500), special=244, tag=5)
    level.line((-400, 400), (-528, 400), special=244, tag=5)

    # A closet that is the hall's own sector, with a sleeper where it comes out.
    level.paint(rect(0, 2000, 512, 2256), level.layers[0].paint)
    level.teleporter(rect(20, 2010, 490, 2060), to=(1200, 700), line_special=126)
    level.thing("ZombieMan", 1200, 700, 0)
    for x, name in enumerate(["ZombieMan", "DoomImp", "Demon"]):
        level.thing(name, 100 + 150 * x, 2150, 270)

    for x, y, angle in [(500, 420, 0), (1100, 420, 90), (1100, 800, 180),
                        (500, 800, 270)]:
        level.thing("PatrolPoint", x, y, angle, ambush=angle == 90)
    for name, *place in [
            ("ZombieMan", 520, 440, 0), ("ZombieMan", 700, 940, 90),
            ("ZombieMan", 780, 940, 90), ("ZombieMan", 1700, 500, 0),
            ("ZombieMan", 200, 1400, 90), ("ShotgunGuy", 900, 150, 180),
            ("ShotgunGuy", 1500, 600, 0), ("ChaingunGuy", 950, 1250, 270),
            ("DoomImp", 700, 1500, 90), ("DoomImp", 2700, 80, 0),
            ("DoomImp", -600, 700, 90), ("Spectre", 1700, 100, 0),
            ("Cacodemon", 1150, 1450, 0), ("PainElemental", 1800, 250, 0),
            ("Archvile", 1000, 1520, 90), ("Revenant", -300, 700, 90),
            ("Fatso", 2600, 320, 90), ("HellKnight", 100, 1520, 90),
            ("ExplosiveBarrel", 560, 560, 0), ("ExplosiveBarrel", 1240, 320, 0),
            (15001, 1350, 640, 0), (15002, 260, 330, 0)]:
        level.thing(name, *place)
    level.thing("ShotgunGuy", 60, 700, 90, ambush=True)
    return level


def warren():
    """More monsters than the planner will route in one tic, behind many walls."""
    level = Level("MAP01")
    level.sector(rect(0, 0, 1600, 1400))
    for row in range(4):
        left = 160 * (row % 2)
        level.solid(rect(left, 200 + 160 * row, left + 1440, 216 + 160 * row))
    level.player(64, 64, 0)
    for index in range(320):
        level.thing("ZombieMan", 32 + 48 * (index % 32), 800 + 56 * (index // 32), 90)
    return level


def garrison():
    horn = io.BytesIO()
    with wave.open(horn, "wb") as sound:
        sound.setparams((1, 1, 11025, 0, "NONE", ""))
        sound.writeframes(bytes([96] * 20 + [160] * 20) * 60)
    folder = MODS / "garrison"
    files = {path.relative_to(folder).as_posix(): path.read_bytes()
             for path in folder.rglob("*") if path.is_file()}
    return write_pk3({**files, "sounds/horn.wav": horn.getvalue()})


def sortie(seed):
    """Takes up the weapons, and fires each."""
    script = f"seed {seed}\nhold 10 forward\nwait 60\n"
    for index, weapon in enumerate(WEAPONS):
        script += f"select {weapon}\nhold 12 fire\n{romp(f'{seed} {weapon}', 90)}"
        script += f"{SAVE}show all\n" * (index == 3)
    return script + "wait 200\n"


def tour(_):
    """Lures the monsters to each part of the map in turn, and then lets them settle."""
    script = romp("tour", 140) + "god\nweapon Pistol\nnotarget\n"
    for x, y in STOPS:
        script += f"noise {x} {y} 100\nwait 350\n"
    script += "notarget\n"
    for x, y in STOPS:
        script += f"place player {x} {y}\nhold 9 fire use\nwait 90\n"
    return script + "notarget\nwait 900\n"


def record(studio):
    def wad(*lumps):
        return write_wad([*keep().lumps(), *lumps])

    mods = {"keep.wad": wad(("DEHACKED", TOUGH_PLAYER)), "garrison.pk3": garrison()}
    line = f"{ENGINE} {' '.join(mods)} -warp 1"
    studio.play("keep", line, sortie(41), mods, sequel=tour)
    studio.play("keep-boom", f"{line} -complevel boom -skill 5", sortie(42), mods,
                sequel=raid)
    studio.play("keep-quiet", line, f"wait 30\n{SAVE}hold 300 turnleft\n", mods,
                sequel=tour)

    studio.play("keep-coop", line,
                f"seed 46\n{romp(46, 400)}{SAVE}show all\n{romp(47, 300)}", mods,
                sequel=raid, guest=f"seed 46\n{romp(48, 720)}")

    patch, actors = own("retrofit.deh", "retrofit.dec").values()
    mods = {"retrofit.wad": wad(("DEHACKED", patch), ("DECORATE", actors))}
    studio.play("keep-dehacked", f"{ENGINE} retrofit.wad -warp 1", sortie(43), mods,
                sequel=tour)

    ears = "EXTEND MONSTERS { Hearing_Range 20000 +CHASE_SEARCH +REMEMBER }\n"
    studio.play("warren", f"{ENGINE} warren.wad ears.dec -warp 1",
                f"fire\nwait 2\n{SAVE}{romp(49, 140)}",
                {"warren.wad": warren().wad(), "ears.dec": ears},
                sequel=lambda _: "fire\n" + romp(50, 140))

    studio.play("menagerie", "earshot-play -file menagerie.wad -warp 1",
                f"{romp(44, 500)}{SAVE}show all\n{romp(45, 500)}",
                {"menagerie.wad": menagerie().wad()}, sequel=raid)
