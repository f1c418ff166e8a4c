"""MAP01: a river dock. It teaches light, crouching, the blackjack and water.

The way leads east along the quay, through the customs gate into the yard, north
into the warehouse for the waybill and the key, and out to the train.
"""

import math

from builder import SKY, circle, grow, rect
from builder.geometry import edges

from .kit import EAST, NORTH, SOUTH, WEST, Mission, Wall
from .kit.garrison import (BURGLAR_UP, COINS, GOBLET, LEDGER, MASTER, NECKLACE, PLATE,
                           PURSE, RING, VASE, WATER_BOLT, WINE, arms, beat)

WATER = -88
JETTY = -48
LOFT = 96
TRACK = -32
EXIT_BY_WALKING = 52


def guards(m: Mission) -> None:
    m.start(176, -384, NORTH)
    m.thing("ZombieMan", 640, 40, NORTH)  # on the quay, facing the low crates
    m.thing("ZombieMan", 1552, 320, EAST)  # the gatekeeper, with his back turned
    roundsman = m.thing("ZombieMan", 1680, 880, SOUTH)
    storeman = m.thing("ZombieMan", 1376, 1088, WEST)
    yard = m.thing("ZombieMan", 2016, 640, EAST)
    second = m.thing("ZombieMan", 2688, 992, WEST, flags=BURGLAR_UP)
    m.thing("ZombieMan", 2016, 1176, WEST)  # each of these watches a torch
    m.thing("ZombieMan", 2416, 1176, EAST)
    m.thing("ShotgunGuy", 2336, 1136, SOUTH, flags=BURGLAR_UP)  # at the loading door
    floor = m.thing("ZombieMan", 2080, 1504, EAST)
    loft = m.thing("ZombieMan", 2176, 1952, WEST, flags=BURGLAR_UP)
    clerk = m.thing("ZombieMan", 2784, 1904, EAST)
    conductor = m.thing("ShotgunGuy", 3200, 1692, NORTH)
    quay = m.thing("ZombieMan", 1152, 256, WEST, flags=MASTER)
    m.thing("ShotgunGuy", 3184, 880, WEST, flags=MASTER)  # behind the fence

    beat(m, roundsman, (1680, 880, NORTH), (1680, 328, WEST))
    beat(m, storeman, (1376, 1088, NORTH), (896, 1088), (896, 800, WEST), (1376, 800))
    corners = (2016, 640), (2688, 640, EAST), (2688, 992), (2016, 992, WEST)
    beat(m, yard, *corners)
    beat(m, second, *corners[2:], *corners[:2])
    beat(m, floor, (2080, 1504, WEST), (2720, 1504, EAST))
    beat(m, loft, (2176, 1952, EAST), (1824, 1952), (1824, 1696, SOUTH), (1824, 1952))
    m.story.thing(loft, "Vision_Range 512")  # so that he cannot see into the office
    beat(m, clerk, (2784, 1904, EAST), (2592, 1828, SOUTH), pause=175)
    beat(m, conductor, (3200, 1692, SOUTH), (3120, 1692), (3120, 2112, EAST),
         (3120, 1692))
    beat(m, quay, (1152, 256, EAST), (832, 208, WEST))


def river(m: Mission) -> None:
    m.horizon(rect(-912, -1808, 4112, 0), WATER)
    m.ground(rect(-896, -1792, 4096, 0), WATER, "FWATER1", "STONE2", light=176,
             wall="STONE2")
    m.ground(rect(0, 0, 3520, 1728), 0, "FLAT5_4", "STONE2", wall="BRICK12")
    m.alter(rect(0, 0, 2944, 32), floor_flat="MFLR8_1")

    m.ground(rect(128, -480, 256, 0), 0, "FLAT5_2", "WOOD5")
    m.railing([(128, 0), (128, -480), (256, -480), (256, 0)], 0)
    for x in (121, 263):
        for y in (-480, -320, -160):
            m.block(circle(x, y, 6), 32, "WOOD9", "CEIL1_1")

    launch = [(352, -144), (320, -128), (320, -48), (352, -32), (512, -32), (576, -48),
              (624, -88), (576, -128), (512, -144)]
    m.block(launch, -56, "WOOD12", "CEIL1_1")
    m.block(grow(launch, -8), -72, "WOOD12", "FLAT5_2")
    for x in (384, 480):
        m.block(rect(x, -136, x + 24, -40), -60, "WOOD12", "CEIL1_1")

    # A boardwalk under the quay wall goes round the customs gate.
    m.ground(rect(1088, -96, 1856, 0), JETTY, "FLAT5_2", "WOOD5", light=112)
    for x in (1088, 1760):
        m.stairs((x, 0, x + 96, 96), NORTH, JETTY, 0, "STONE2", "FLAT5_4",
                 riser="STEP4")
    m.railing([(1088, 0), (1088, -96), (1856, -96), (1856, 0)], JETTY)
    for x in range(1088, 1857, 128):
        m.block(circle(x, -103, 6), JETTY + 32, "WOOD9", "CEIL1_1")
    for x0, x1 in ((0, 128), (256, 1088), (1184, 1280), (1600, 1760), (1856, 2112),
                   (2496, 2944)):
        m.railing([(x0, 0), (x1, 0)], 0)


def quay(m: Mission) -> None:
    m.alter(rect(0, 32, 1280, 384), floor_flat="MFLR8_3")
    m.building(rect(-896, 0, 0, 1728), 320, "BRICK11", "STONE")
    for y in (96, 224, 352):
        for sill in (64, 192):
            Wall(m, 0, y, EAST).window(sill, lit=(y, sill) == (224, 192))
    for x in range(-800, 0, 128):
        for sill in (64, 192):
            Wall(m, x, 0, SOUTH).window(sill, lit=(x + sill) % 320 == 32)

    m.building(rect(0, 448, 1600, 1728), 272, "BRICK12", "STONE")
    m.room(rect(64, 480, 1248, 640), 0, 160, wall="BRICK8", trim="STONE", light=112,
           floor_flat="FLAT5_4", ceiling_flat="FLAT5_2")
    for bay, x in enumerate(range(160, 1280, 192)):
        front = Wall(m, x, 448, SOUTH)
        front.arch(128, 136, "STONE4", floor_flat="FLAT5_4", light=112)
        front.moved(-96).window(152, lit=bay in (2, 3, 5), high=80)
        m.beam(rect(x + 84, 480, x + 108, 640), 136, "WOOD12", "CEIL1_1")
        if bay % 2:
            front.gable(256, 5)
    for x in (352, 736):
        Wall(m, x, 640, SOUTH).niche(128, 0, 112, "BIGDOOR5", jamb="WOOD9")
    m.crate(512, 576)
    m.crate(896, 576, 2)
    m.crate(64, 576)
    m.things("ExplosiveBarrel", (600, 612), (1216, 608))
    m.block(rect(432, 592, 480, 636), 28, "WOOD10", "FLAT5_2")
    m.thing(COINS, 448, 604)
    m.lamp(468, 620, 40, thing="Candlestick", peak=160)

    # Bars cut the arcade in two, so the way leads out behind low crates.
    m.beam(rect(628, 480, 652, 640), 128, "WOOD12", "CEIL1_1")
    m.fence([(640, 484), (640, 636)], "MIDGRATE")
    for i, x in enumerate(range(384, 896, 64)):
        y = 296 + 4 * (i % 3)
        m.box(rect(x, y, x + 64, y + 40), 40 + 4 * (i % 2), ("WOOD10", "WOOD6")[i % 2],
              "FLAT5_2")

    for x, y, high in ((0, 256, 2), (0, 192, 1), (64, 256, 1), (896, 64, 1),
                       (960, 64, 2), (960, 128, 1)):
        m.crate(x, y, high)
    m.lamp(676, 28, 56, thing="Candlestick", peak=208)  # it shows the guard
    m.lamp(688, 272, 200, thing="TechLamp")
    m.things("ExplosiveBarrel", (1056, 176), (40, 156))


def bonded_store(m: Mission) -> None:
    """What the customs have seized. Its door on the arcade has jammed."""
    m.room(rect(768, 672, 1568, 1216), 0, 176, wall="BRICK6", trim="STONE", light=128,
           floor_flat="FLAT8", ceiling_flat="FLAT5_2")
    hatch = Wall(m, 1120, 640, SOUTH)
    hatch.opening(128, 112, "WOOD9", floor_flat="FLAT8", light=144)
    m.beam(hatch.area(128, -8, -24), 32, "BIGDOOR5", "CEIL1_1")
    m.outline(hatch.area(128, -8, -24), upper="BIGDOOR5", datum=160)
    m.lamp(1192, 708, 72, thing="Candlestick", peak=144)
    Wall(m, 1600, 1056, EAST).door(64, 112, "WOODMET1", "STONE4", flat="FLAT8")

    for x in (992, 1280):
        m.beam(rect(x - 12, 672, x + 12, 1216), 152, "WOOD12", "CEIL1_1")
        m.solid(rect(x - 12, 932, x + 12, 956), "WOOD9")
    m.box(rect(1024, 896, 1248, 992), 96, "WOOD10", "FLAT5_2")
    m.block(rect(1056, 864, 1216, 896), 32, "WOOD12", "CEIL1_1")
    m.things(WINE, (1080, 876), (1136, 876), (1192, 876))
    m.block(rect(1056, 992, 1216, 1024), 32, "WOOD12", "CEIL1_1")
    m.thing(PLATE, 1088, 1012)
    m.thing(VASE, 1184, 1012)
    m.ceiling_lamp(1088, 768, 144, floor=0, underside=160, flat="CEIL3_4")
    for x, y, high in ((768, 1152, 2), (832, 1152, 1), (768, 896, 1), (1504, 672, 2),
                       (1440, 672, 1), (1504, 736, 1), (960, 672, 1), (1504, 1152, 2)):
        m.crate(x, y, high)
    for y in (800, 1056):
        Wall(m, 768, y, EAST).niche(128, 32, 128, "WOOD3", jamb="WOOD9", light=160)
    m.things("ExplosiveBarrel", (1536, 848), (1540, 888))

    strongbox = Wall(m, 1136, 1216, SOUTH)
    strongbox.niche(64, 32, 96, "PANRED", jamb="WOOD9", depth=32, light=192,
                    floor_flat="FLOOR1_6", ceiling_flat="CEIL1_1", shift=(0, 16))
    m.thing(NECKLACE, *strongbox.point(0, -2))
    for along in (-96, 96):
        m.lamp(*strongbox.point(along, 28), 128, thing="Candelabra", peak=208)


def customs_gate(m: Mission) -> None:
    m.building(rect(1280, 0, 1600, 448), 224, "BRICK11", "STONE")
    m.room(rect(1312, 224, 1568, 416), 0, 144, wall="BRICK12", trim="STONE",
           light=128, floor_flat="MFLR8_3", ceiling_flat="FLAT5_2")
    for side in (Wall(m, 1280, 320, WEST), Wall(m, 1600, 320, EAST)):
        side.arch(128, 128, "STONE4", floor_flat="FLAT5_4")
        side.sign("SHAWN3", 64, 134)
        side.gable(224, 4)
    Wall(m, 1600, 320, EAST).moved(96).floodlight(104, 112)
    m.ceiling_lamp(1472, 288, 80, floor=0, underside=136, flat="CEIL3_4", peak=176)

    m.room(rect(1312, 32, 1568, 192), 0, 128, wall="STUCCO", trim="WOOD12",
           light=128, floor_flat="FLOOR0_2", ceiling_flat="CEIL1_1")
    Wall(m, 1376, 224, NORTH).opening(64, 96, "WOOD9")
    for window in (Wall(m, 1280, 128, WEST), Wall(m, 1600, 128, EAST),
                   Wall(m, 1376, 0, SOUTH), Wall(m, 1504, 0, SOUTH)):
        window.opening(64, 104, "STONE4", sill=40, bars="MIDBARS1")
    m.block(rect(1472, 64, 1536, 160), 32, "WOOD12", "CEIL1_1")
    m.lamp(1512, 128, 112, thing="Candlestick", peak=192)
    m.thing(PURSE, 1484, 80)
    m.thing(GOBLET, 1484, 108)
    m.thing(COINS, 1484, 144)
    m.box(rect(1440, 168, 1568, 192), 96, "PANBOOK", "CEIL1_1")
    m.thing("Stimpack", 1344, 64)
    m.thing(WATER_BOLT, 1408, 56)


def container(m: Mission, x0: int, y0: int, x1: int, y1: int, side: str) -> None:
    """With a pair of doors at each end."""
    shape = rect(x0, y0, x1, y1)
    m.box(shape, 128, side, "FLAT1", base=0)
    for a, b in edges(shape):
        if math.dist(a, b) == 128:
            m.line(b, a, lower="SPCDOOR3", datum=128)
        m.block(circle(*a, 4, 4), 132, "METAL", "CEIL5_2")


def yard(m: Mission) -> None:
    m.alter(rect(1952, 576, 2752, 1216), floor_flat="FLOOR0_6")
    m.alter(rect(2080, 0, 2528, 544), floor_flat="MFLR8_1")
    m.ground(rect(2112, 0, 2496, 512), WATER, "FWATER1", "STONE2", light=160)
    m.railing([(2112, 0), (2112, 512), (2496, 512), (2496, 0)], 0)
    barge = [(2176, -192), (2176, 384), (2240, 464), (2368, 464), (2432, 384),
             (2432, -192), (2368, -256), (2240, -256)]
    m.block(barge, -24, "METAL2", "CEIL5_2")
    m.block(grow(barge, -12), -40, "METAL", "FLAT5_2")
    for x, y, high in ((2240, 256, 2), (2304, 256, 1), (2304, 192, 2), (2240, 64, 1),
                       (2304, -64, 1), (2240, -128, 2)):
        m.crate(x, y, high, -40)

    # The gantry crane.
    for y in (192, 320):
        for x in (2048, 2528):
            m.box(rect(x, y - 16, x + 32, y + 16), 304, "SUPPORT3", "CEIL5_2", base=0)
        m.line((2080, y), (2528, y), middle="BRNSMALC", foot=232)

    container(m, 1760, 256, 1888, 576, "BROWNGRN")
    container(m, 1760, 704, 1888, 1024, "BROWN1")
    container(m, 2176, 768, 2496, 896, "TEKGREN2")
    container(m, 2688, 128, 2816, 448, "BROWN1")
    for x, y, high in ((2112, 832, 1), (2496, 768, 1), (2816, 576, 2),
                       (2816, 640, 1), (2880, 576, 1), (2624, 128, 1), (2048, 1152, 1)):
        m.crate(x, y, high)
    m.things("ExplosiveBarrel", (1912, 736), (1916, 776), (2848, 160))
    m.lamp(2304, 572, 160, thing="TechLamp")
    m.lamp(2864, 880, 160, thing="TechLamp")
    m.thing(PURSE, 2880, 64)
    m.thing(WATER_BOLT, 2856, 520)
    Wall(m, 1600, 864, EAST).floodlight(104, 128)
    m.lamp(1628, 1200, 176, thing="RedTorch")
    m.lamp(2856, 1184, 176, thing="RedTorch")
    for y in range(576, 1728, 192):
        Wall(m, 1600, y, EAST).window(168, lit=y == 768)


def warehouse(m: Mission) -> None:
    m.building(rect(1728, 1216, 2944, 2048), 304, "CEMENT3", "METAL")
    m.room(rect(1760, 1248, 2912, 2016), 0, 272, wall="GRAY7", trim="BROWN96",
           light=128, floor_flat="FLOOR0_3", ceiling_flat="CEIL3_5")
    front = Wall(m, 2336, 1216, SOUTH)
    front.opening(256, 144, "SUPPORT2", floor_flat="STEP2")
    front.sign("SHAWN1", 128, 152)
    for along in (-176, 176):
        front.moved(along).floodlight(128, 176)
    m.lamp(2336, 1184, 112)
    for along in (-400, 0, 400):
        front.moved(along).gable(400, 6, 12)
    for along in (-512, -384, 384, 512):
        front.moved(along).opening(64, 256, "METAL", sill=176, bars="MIDBARS1")
    for along in (-592, -288, 288, 592):
        front.moved(along).pilaster("SUPPORT3")
    Wall(m, 2784, 1216, SOUTH).opening(64, 96, "SUPPORT2", floor_flat="STEP2")

    for x in (1984, 2240, 2496, 2752):
        m.beam(rect(x - 16, 1248, x + 16, 2016), 232, "METAL", "CEIL5_2")
        m.solid(rect(x - 16, 1616, x + 16, 1648), "SUPPORT3")
    for x in (2048, 2560):
        m.alter(rect(x, 1344, x + 128, 1728), ceiling=296, ceiling_flat=SKY, light=144,
                wall="METAL")
    m.ceiling_lamp(2304, 1472, 176, floor=0, underside=208)
    for x, y, high in ((1856, 1280, 2), (1920, 1280, 3), (1920, 1344, 1),
                       (2112, 1344, 2), (2176, 1344, 1), (2496, 1344, 1),
                       (2560, 1344, 2), (2624, 1344, 2), (2048, 1664, 2),
                       (2112, 1664, 1), (2048, 1728, 1), (2560, 1600, 1),
                       (2624, 1600, 2), (1920, 1600, 1)):
        m.crate(x, y, high)
    m.things("ExplosiveBarrel", (1792, 1288), (1796, 1328), (2432, 1728))
    m.thing("Medikit", 2112, 1840)
    m.block(rect(2160, 1840, 2256, 1888), 32, "WOOD12", "CEIL1_1")
    m.thing(PLATE, 2180, 1852)
    m.thing(VASE, 2232, 1852)
    for y in (1440, 1504):
        Wall(m, 1760, y - 48, EAST).niche(16, 64, 192, "LITE5", light=224, depth=4)
        Wall(m, 2912, y, WEST).niche(16, 64, 192, "LITE5", light=224, depth=4)
    for x in (1784, 2888):
        m.lamp(x, 1392, 128, peak=144)


def loft(m: Mission) -> None:
    """The gallery and the office, reached from the alley or from the floor."""
    m.stairs((1600, 1312, 1728, 1504), NORTH, 0, LOFT, "STONE2", "STEP1",
             riser="STEP4")
    m.block(rect(1600, 1504, 1728, 1728), LOFT, "METAL", "STEP1")
    m.building(rect(1600, 1664, 1728, 1728), 272, "BRICK12", "STONE", LOFT)
    Wall(m, 1664, 1664, SOUTH, LOFT).niche(16, 64, 96, "LITEBLU4", light=255)
    m.lamp(1664, 1600, 256, floor=LOFT, peak=144)

    m.block([(1760, 1504), (1888, 1504), (1888, 1888), (2464, 1888), (2464, 2016),
             (1760, 2016)], LOFT, "BROWN96", "FLOOR4_8")
    Wall(m, 1728, 1584, WEST, LOFT).opening(96, 96, "SUPPORT2", floor_flat="STEP2")
    m.stairs((2272, 1696, 2400, 1888), NORTH, 0, LOFT, "STONE2", "STEP2",
             riser="STEP4")
    m.railing([(1760, 1504), (1888, 1504), (1888, 1888), (2272, 1888)], LOFT)
    m.railing([(2400, 1888), (2464, 1888)], LOFT)
    for x in (1920, 2176):
        Wall(m, x, 2016, SOUTH, LOFT).window(48)

    for y in (1760, 1888):
        Wall(m, 1760, y, EAST, LOFT).niche(128, 32, 128, "PIPEWAL1", light=160)

    m.solid(rect(2464, 1760, 2912, 2016), "GRAY5")
    m.room(rect(2496, 1792, 2880, 2016), LOFT, LOFT + 128, wall="STUCCO",
           trim="WOOD12", light=128, floor_flat="FLAT5_1", ceiling_flat="FLAT18")
    Wall(m, 2464, 1952, WEST, LOFT).opening(96, 96, "SUPPORT2", floor_flat="STEP2")
    for x in (2592, 2784):
        Wall(m, x, 1760, SOUTH, LOFT).opening(128, 96, "SUPPORT2", sill=32)
    Wall(m, 2880, 1904, WEST, LOFT).niche(128, 32, 96, "COMPSTA1", light=224)
    m.block(rect(2832, 1840, 2880, 1968), LOFT + 32, "SHAWN2", "FLAT23")
    m.block(rect(2624, 1984, 2752, 2016), LOFT + 64, "PANBOOK", "CEIL1_1")
    m.ceiling_lamp(2752, 1856, 128, floor=LOFT, underside=LOFT + 120)
    m.lamp(2432, 1992, 144, floor=LOFT, thing="Column", peak=208)
    m.thing("BlueCard", 2840, 1956)
    m.thing(LEDGER, 2840, 1936)
    m.block(rect(2784, 1984, 2832, 2016), LOFT + 32, "WOOD12", "CEIL1_1")
    m.thing(PURSE, 2796, 1994)
    m.thing(RING, 2818, 1994)


def railway(m: Mission) -> None:
    m.building(rect(2944, 0, 4096, 512), 256, "BRICK11", "STONE")
    for y in (128, 256, 384):
        Wall(m, 2944, y, WEST).window(144, lit=y == 256)
    m.alter(rect(3232, 512, 3264, 1728), floor_flat="MFLR8_1")
    m.horizon(rect(3520, 512, 3568, 1728), 96)
    m.ground(rect(3520, 512, 3552, 1728), 112, "FLAT1", "BRICK12", wall="BRICK11")

    # The fence shows the train long before the key opens its gate.
    m.fence([(2944, 512), (2944, 896)])
    m.fence([(2944, 1088), (2944, 1216)])
    m.building(rect(2928, 896, 2976, 1088), 160, "STONE4", "METAL")
    Wall(m, 2928, 992, WEST).door(128, 112, "BIGDOOR2", "METAL", depth=48, key="blue")

    m.building(rect(2944, 1728, 3568, 2304), 256, "BRICK7", "STONE")
    m.room(rect(2976, 1760, 3520, 2272), 0, 160, wall="BRICK12", trim="STONE",
           light=112, floor_flat="FLAT5_4", ceiling_flat="CEIL5_1")
    shed = Wall(m, 3120, 1728, SOUTH)
    shed.shutter(128, 112)
    shed.exit_sign(120)
    m.lamp(3120, 1712, 112, peak=208)
    Wall(m, 3376, 1728, SOUTH).arch(224, 160, "STONE4")
    Wall(m, 2912, 1344, WEST).door(128, 112, "BIGDOOR2", "METAL", key="blue")
    Wall(m, 2912, 1632, WEST).opening(128, 104, "SUPPORT2", sill=40, bars="MIDBARS1")
    m.block(rect(3264, 512, 3488, 2272), TRACK, "STONE2", "MFLR8_4")
    Wall(m, 3376, 512, NORTH, TRACK).arch(224, 192, "STONE2", depth=320, light=64,
                                          floor_flat="MFLR8_4")
    m.railing([(3264, 512), (3264, 1728)], 0)
    m.railing([(3264, 1760), (3264, 1856)], 0)
    for y in range(528, 848, 48):
        m.block(rect(3296, y, 3456, y + 16), TRACK + 4, "WOOD12", "CEIL1_1")
    for x in (3324, 3420):
        m.block(rect(x, 256, x + 8, 1856), TRACK + 8, "SHAWN2", "FLAT23")
    for y, side in ((864, "WOOD5"), (1296, "BROWNGRN")):
        m.box(rect(3296, y, 3456, y + 384), 128, side, "CEIL5_2", base=TRACK)
        m.box(rect(3292, y + 128, 3296, y + 256), 120, "BIGDOOR5", "CEIL5_2")
        for rib in (0, 60, 316, 376):
            m.block(rect(3292, y + rib, 3296, y + rib + 8), 128, "METAL", "CEIL5_2")
    m.solid(rect(3264, 1856, 3456, 2272), "WOOD5")
    m.sector(rect(3280, 1872, 3440, 2240), ceiling=112, wall="WOOD1", light=144,
             floor_flat="FLAT5_2", ceiling_flat="FLAT5_2")
    wagon = Wall(m, 3264, 2048, WEST)
    wagon.opening(128, 96, "SUPPORT3", depth=16, floor_flat="STEP1", upper="WOOD5")
    wagon.exit_sign(104)
    m.line(*wagon.span(128, -16), special=EXIT_BY_WALKING)
    m.crate(3376, 2112)
    m.crate(3376, 1920)
    m.lamp(3360, 2048, 176, thing="Candlestick")

    m.ceiling_lamp(3072, 1920, 112, floor=0, underside=152, flat="CEIL3_4", peak=192)
    m.lamp(3216, 1088, 176, thing="TechLamp")
    m.block(rect(3120, 960, 3144, 1056), 16, "WOOD12", "CEIL1_1")  # a bench
    m.thing(PURSE, 3132, 1008)
    for x, y, high in ((3072, 1472, 1), (3072, 1408, 2), (2976, 2176, 2),
                       (3040, 2176, 1), (3008, 576, 1)):
        m.crate(x, y, high)


def story(m: Mission) -> None:
    s = m.story
    s.card("Night Freight", sky="SKY2", music="D_STALKS", par=300)
    s.briefing(
        "Sealed crates leave the river dock every night, and the men who guard them "
        "have stopped going home. Somebody will pay well to know where they go.",
        "The waybill is in the office, upstairs in the warehouse, with the key to the "
        "platform. Take it and leave with the train. Whatever the customs men have "
        "helped themselves to will cover your expenses.")
    s.ending(
        "The train rolls out with one more passenger than it should have.",
        "By the waybill, every crate around you is bound for the relay on Cinder "
        "Ridge, whose signal made these guards what they are. Only the Director knows "
        "the way in, and he keeps his papers at home.",
        "The train slows for the bend behind his house. You jump.")
    s.start(None)
    for item, amount in (("Pistol", None), ("Clip", 20), ("TwinCrossbow", None),
                         ("WaterBolt", 4), ("Blackjack", None)):
        s.start(item, amount)
    arms(m, 64, 64, (1930, 400), (2700, 1956), (2880, 1560), (2984, 1500))

    waybill = s.objective('Take "LootLedger"', "Steal the waybill from the office")
    for skill, value in (((1, 2), 100), ((3, 3), 200), ((4, 5), 450)):
        s.objective(f"Loot {value}", f"Take {value} in valuables", skill=skill)
    s.objective('Take "LootNecklace"', "Steal the necklace from the bonded store",
                skill=4)
    s.objective("NoKills", "Kill nobody", skill=3)
    s.objective("NoAlarm", "Raise no alarm", optional=True)
    s.objective("Reach 3264, 2048, 96", "Stow away in the open wagon")

    for x, y, text in ((640, 160, "Quay"), (1168, 944, "Bonded store"),
                       (1440, 320, "Gate"), (2336, 640, "Yard"),
                       (2240, 1440, "Warehouse"), (3200, 1120, "Platform")):
        s.label(x, y, text)
    s.mark(2784, 1920, "cross", "waybill")
    s.mark(3360, 2048, "exit")
    s.arrow((1664, 1152), (1664, 1584), (1824, 1600))

    s.hint(176, -384, 96, "Hold {sneak} to move silently. Guards hear you run.")
    s.hint(192, -32, 96, "The gem shows how well you are lit. Make for the arches.")
    s.hint(352, 528, 80, "What glints is worth money. Walk up to it to take it.")
    s.hint(544, 496, 80, "The lamp would show you. Press {crouch} to keep below the "
           "crates, and again to stand.")
    s.hint(1056, 560, 64, "A door that is jammed for a guard is open to one who "
           "crouches.")
    s.hint(1168, 368, 96, "To knock the gatekeeper out, creep up behind him with the "
           "blackjack and press {fire}.")
    s.hint(1312, 320, 64, "Anyone who sees the blow will shout. Wait until the "
           "roundsman has come and gone.")
    s.hint(1520, 320, 48, "A body in the light will be found. Press {use} to lift it, "
           "and again to drop it in the dark.")
    s.hint(1392, 160, 64, "Press {use} at a candle to pinch it out.")
    for x, y in ((1760, 176), (1808, 64), (1552, 1056)):
        s.hint(x, y, 80, "Moonlight hides you only from afar. Learn each guard's "
               "round, and move behind his back.")
    for x, y in ((1808, 640), (2752, 544), (1632, 1056)):
        s.hint(x, y, 96, "Water puts out a torch. Press {weapon8} for the crossbow, "
               "aim and press {fire}.")
    for x, y in ((1664, 976), (2784, 944)):
        s.hint(x, y, 80, "A guard who sees a torch go out comes to light it. Be gone "
               "before he does.")
    s.hint(2336, 1920, 96, "The clerk keeps leaving his desk for the window.",
           until=waybill)
    s.hint(2800, 1936, 128, "The key fits the blue door downstairs. Press {objectives} "
           "to see what is left to do.", after=waybill)
    s.hint(2816, 1440, 128, "Doors are heard. Open this one when the guard is far off.",
           after=waybill)
    s.hint(2992, 1440, 96, "Red lamps mark a shutter. Any alarm drops it, until all "
           "has been quiet for a while.")


def build() -> Mission:
    m = Mission("MAP01", sky=384, moon=(0.375, 0.25))
    for part in (guards, river, quay, bonded_store, customs_gate, yard, warehouse, loft,
                 railway, story):
        part(m)
    return m
