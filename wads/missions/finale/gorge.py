"""The gorge, the boat, the curtain wall, and the two ways through it."""

from builder import circle, grow, rect

from ..kit import EAST, NORTH, SOUTH, WEST, Mission, Wall, rough
from ..kit.garrison import (APPRENTICE, BOTTLE, COINS, PURSE, RUSHING_WATER, WATER_BOLT,
                            WINE)
from .fittings import crates, moonlit, strew, tower, yard_wall
from .levels import BANK, FULL, RIVER
from .things import ALL
from .wheel import SHUTS, tidal

BOAT = (0, -352)
EXIT_BY_WALKING = 52

_OUTSIDE = [(-2560, 1408), (-2560, 896), (-2176, 448), (-1664, 288), (-1024, 224),
            (-704, -128), (-448, -512), (-192, -640), (-192, -960), (192, -960),
            (192, -640), (448, -448), (768, 0), (1408, 192), (1984, 640), (2112, 1408)]


def land(m: Mission) -> None:
    m.horizon(rect(-3216, -1552, 3216, 7312), 384)
    m.ground(rect(-3200, -1536, 3200, 7296), 560, "RROCK16", "ROCK5", light=176)
    m.ground(rough([(-2816, 7040), (-2816, 768), (-2304, 256), (-1152, 0), (-576, -704),
                    (-384, -1152), (384, -1152), (576, -640), (896, -192), (1536, 0),
                    (2176, 512), (2816, 1280), (2816, 7040)], 40),
             352, "RROCK20", "ROCK5", light=176)
    m.ground(grow(rough(_OUTSIDE), 3), BANK, "RROCK20", "ROCK5", glow=48)
    m.ground(rough(_OUTSIDE), BANK, "RROCK20", "ROCK5", rim=160)
    m.ground(rect(-2562, 1376, 2562, 5376), 0, "RROCK11", "STONE3", glow=48)
    m.ground(rect(-2560, 1376, 2560, 5376), 0, "RROCK11", "STONE3", wall="STONE3")


def river(m: Mission) -> None:
    stream = [(-128, 1376), (-224, 1024), (-192, 640), (-704, 640), (-1344, 704),
              (-1920, 864), (-2176, 1120), (-2176, 1376), (-2368, 1376), (-2368, 1024),
              (-2016, 704), (-1344, 576), (-704, 480), (-256, 320), (-160, -128),
              (-160, -900), (160, -900), (176, -128), (256, 512), (256, 1024),
              (128, 1376)]
    m.ground(rough(stream, 12), RIVER, "FWATER1", "ROCK5")
    m.line((-256, -624), (256, -624), block=True)
    m.alter(rough([(256, 64), (768, 160), (1344, 448), (1504, 624), (1312, 624),
                   (1216, 544), (704, 320), (272, 224)], 8), floor_flat="RROCK12")
    for x, y, radius, high in ((-960, 448, 72, 104), (-544, 160, 56, 64),
                               (-1856, 528, 64, 96), (480, 704, 88, 128),
                               (-480, 896, 96, 144), (352, 352, 48, 72),
                               (864, 560, 64, 88), (1824, 736, 56, 72),
                               (-208, 528, 40, 48), (400, -176, 40, 40)):
        m.block(rough(circle(x, y, radius, 5)), BANK + high, "ROCK5", "RROCK20",
                base=BANK)
    m.block(rough([(-1856, 1376), (-1728, 1056), (-1472, 1008), (-1056, 1024),
                   (-768, 1184), (-704, 1376)], 6), 64, "ROCK5", "RROCK19", base=BANK)
    m.things("BigTree", (-560, -96), (640, 96), (-2240, 672), (1120, 256), (736, 1120),
             (-1216, 1184), (-2432, 960))
    m.things("TorchTree", (-704, 288), (-368, -400), (1728, 576), (-576, 1120))

    m.lamp(-1440, 520, 200, floor=BANK, thing="BurningBarrel")  # the picket's fire
    m.lamp(-1248, 880, 160, floor=BANK, thing="ShortRedTorch", peak=208)
    m.block(rect(-1600, 900, -1504, 940), BANK + 28, "WOOD9", "FLAT5_2")
    strew(m, (WINE, (-1568, 908)), (COINS, (-1528, 908)), (BOTTLE, (-1632, 880)))
    m.lamp(-248, 800, 176, floor=BANK, thing="RedTorch")  # at the ford
    m.lamp(288, 1008, 176, floor=BANK, thing="RedTorch")


def boat(m: Mission) -> None:
    hull = [(0, -192), (48, -256), (60, -352), (48, -496), (-48, -496), (-60, -352),
            (-48, -256)]
    m.ground(hull, RIVER + 24, "FLAT19", "WOOD12")
    m.ground(grow(hull, -8), RIVER + 8, "FLAT5_2", "WOOD12")
    for y in (-304, -400):
        m.block(rect(-48, y, 48, y + 16), RIVER + 20, "WOOD12", "CEIL1_1")
    m.block(circle(0, -264, 4, 4), RIVER + 224, "WOOD9", "CEIL1_1")
    m.line((0, -272), (0, -384), middle="GRAY1", foot=RIVER + 80)  # the sail
    m.line((-40, -432), (40, -432), special=EXIT_BY_WALKING)
    m.thing("Candlestick", 0, -472)
    m.lamp(0, -352, 160, floor=BANK, peak=192)
    m.ground(rect(-224, -384, -64, -320), BANK + 4, "FLAT5_2", "WOOD9")
    for y in (-392, -312):
        m.block(circle(-80, y, 6, 4), BANK + 40, "WOOD9", "CEIL1_1")
    for i, kind in enumerate(("BlueArmor", "Shotgun", "ShellBox")):
        m.thing(kind, -288, -192 + 48 * i,
                flags=ALL if kind == "Shotgun" else APPRENTICE)


def curtain(m: Mission) -> None:
    wall = rect(-2560, 1376, 2560, 1472)
    moonlit(m, wall)
    m.block(wall, 160, "STONE4", "FLAT1", base=0)
    for x in range(-1984, 2496, 128):
        m.block(rect(x, 1376, x + 64, 1400), 200, "STONE4", "FLAT1")


def spillway(m: Mission) -> None:
    """It floods when the turbines stop."""
    m.ground(rect(-2560, 1472, -2432, 5376), 96, "RROCK20", "STONE")
    tidal(m, rect(-2432, 1472, -2112, 5376), RIVER, FULL, "FWATER1", "STONE", light=128)
    tower(m, (-2496, 1344, -2048, 1536), 320, "BRICK8", "METAL")
    tidal(m, rect(-2368, 1344, -2176, 1536), RIVER, FULL, "FWATER1", "METAL", light=112,
          ceiling=FULL, ceiling_flat="CEIL5_1", upper="BRICK8", wall="BRICK8",
          outdoors=False)
    outside = Wall(m, -2272, 1344, SOUTH, RIVER)
    for along in (-144, 144):
        outside.moved(along).niche(32, 64, 128, "LITEBLU4", light=255, depth=4)
        outside.moved(along).window(288, lit=along > 0)
    m.lamp(-2272, 1296, 128, floor=RIVER, peak=176)

    for x, y in ((-2432, 1664), (-2208, 1792), (-2432, 1952), (-2320, 2560),
                 (-2400, 3200), (-2240, 3840), (-2336, 4480)):
        m.ground(rect(x, y, x + 96, y + 48), FULL + 8, "FLAT1", "STONE4")
    m.ground(rect(-2432, 2240, -2112, 2256), FULL + 8, "CEIL5_2", "METAL")
    m.fence([(-2432, 2248), (-2112, 2248)], "MIDGRATE")
    # The camera's float rises with the water, or it would leave a pit.
    tidal(m, circle(-2272, 2176, 24), RIVER + 32, FULL + 32, "FLAT1", "STONE4")
    m.lamp(-2272, 1840, 176, floor=RIVER - 16, peak=208)
    m.ground(rect(-2436, 1808, -2424, 1872), 0, "FLAT23", "LITE3")
    m.alter(rect(-2424, 1808, -2422, 1872), glow=128)

    yard_wall(m, (-2112, 1536, -2080, 1984), "BRICK8", 96)
    yard_wall(m, (-2112, 2112, -2080, 3584), "BRICK8", 96)
    m.block(rect(-2112, 3584, -2080, 5376), 0, "STONE", "FLAT1")
    m.railing([(-2104, 3584), (-2104, 5344)], 0)

    # A fish ladder climbs into the coal yard.
    for step in range(7):
        shape = rect(-2112 + 48 * step, 1984, -2064 + 48 * step, 2112)
        if (height := RIVER + 16 * (step + 1)) < FULL:
            tidal(m, shape, height, FULL, "FWATER1", "STONE", light=128)
        else:
            m.ground(shape, height, "FWATER1", "STONE", light=128)
    for y in (1968, 2112):
        m.block(rect(-2080, y, -1824, y + 16), 40, "STONE", "FLAT1", base=0)
    strew(m, (RUSHING_WATER, (-2080, 2048)), (WATER_BOLT, (-2400, 2048)),
          (PURSE, (-2396, 2208)))


def gatehouse(m: Mission) -> None:
    m.ground(rect(1024, 960, 1920, 1376), 0, "RROCK12", "STONE4")
    m.stairs((1312, 624, 1504, 960), NORTH, BANK, 0, "STONE4", "RROCK12")
    for area in ((1024, 960, 1312, 976), (1504, 960, 1920, 976),
                 (1024, 960, 1040, 1376), (1904, 960, 1920, 1376)):
        m.block(rect(*area), 32, "STONE4", "FLAT1")
    for x in (1296, 1520):
        m.block(rect(x - 16, 608, x + 16, 976), 40, "STONE4", "FLAT1", base=BANK)
        m.lamp(x, 576, 80, floor=BANK, thing="ShortRedTorch", peak=192)
    crates(m, (1792, 1280, 2), (1728, 1280, 1))

    tower(m, (1152, 1344, 1664, 1600), 384, "BRICK8", "METAL")
    front = Wall(m, 1408, 1344, SOUTH)
    front.arch(192, 160, "STONE3", depth=256, floor_flat="RROCK12", light=112)
    portcullis = rect(1312, 1392, 1504, 1400)
    m.sector(portcullis, floor=0, ceiling=124, light=144, floor_flat="RROCK12",
             ceiling_flat="CEIL5_2", wall="DOORTRAK", upper="WOODMET1", tag=SHUTS,
             moves=True)
    m.outline(portcullis, upper="WOODMET1")
    for side in (Wall(m, 1312, 1504, EAST), Wall(m, 1504, 1504, WEST)):
        side.opening(96, 96, "STONE3", depth=64, floor_flat="RROCK12", light=112)
    for face in (front, Wall(m, 1408, 1600, NORTH)):
        face.sign("SHAWN1", 128, 176)
        face.gable(512, 2, 32)
        for along in (-192, 192):
            face.moved(along).window(224, lit=along < 0)
    for along in (-136, 136):
        front.moved(along).sconce(176, "BSTONE3")
    m.lamp(1408, 1200, 192, peak=208)
    strew(m, (COINS, (1272, 1504)), ("Stimpack", (1544, 1520)))


def paint(m: Mission) -> None:
    for part in (land, curtain, river, boat, spillway, gatehouse):
        part(m)
