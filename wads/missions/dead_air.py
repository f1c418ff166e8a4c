"""MAP03: a relay station on a ridge. It teaches machines, lamps and alarms.

The way leads north up the gorge, over or under the ravine into the compound, to
the tower or the barracks for a key, and through the bunker below the mast.
"""

from typing import Any

from builder import circle, grow, rect

from .kit import EAST, NORTH, SOUTH, WEST, Mission, Wall, rough
from .kit.garrison import (BOTTLE, BURGLAR_UP, CAMERA, COINS, GENERATOR, GOBLET, INGOTS,
                           LEDGER, MARKSMAN, MASTER, NECKLACE, NOISE_BOLT, PANEL, PURSE,
                           RING, RUSHING_WATER, TECHNICIAN, WARDEN, WINE, arms, beat)

STREAM = -128
TERRACE = 96
TOWER = 240

CRYSTAL, FEEDER = 9304, 9305  # defined in lumps/decorate.txt
FLOODLIGHTS = 7
DIM_BY_SWITCH = 173
EXIT_BY_WALKING = 52

CONCRETE: dict[str, Any] = {
    "wall": "GRAY7", "trim": "METAL", "floor_flat": "FLOOR4_8",
    "ceiling_flat": "CEIL3_5", "light": 128}


def guards(m: Mission) -> None:
    m.start(448, -1088, 70)
    m.thing("ZombieMan", 1072, -64, EAST)  # three round the fire
    m.thing("ZombieMan", 1296, -64, WEST)
    m.thing("ShotgunGuy", 1184, 48, SOUTH)
    m.thing("ZombieMan", 1152, 800, SOUTH)  # two inside the gate
    m.thing("ShotgunGuy", 1280, 800, SOUTH, flags=BURGLAR_UP)
    m.thing(MARKSMAN, 944, 1940, SOUTH, ambush=True)
    m.thing(WARDEN, 1216, 2000, SOUTH)  # at the head of the steps
    m.thing(CAMERA, 624, -400, SOUTH)  # at the checkpoint
    west = m.thing(TECHNICIAN, 1040, 2816, WEST)
    east = m.thing(TECHNICIAN, 1392, 2816, EAST)
    m.thing("ShotgunGuy", 1904, 1232, NORTH)  # four at cards in the barracks
    restless = m.thing("ZombieMan", 1904, 1392, SOUTH)
    m.thing("ZombieMan", 1824, 1312, EAST)
    m.thing("ChaingunGuy", 1984, 1312, WEST, flags=BURGLAR_UP)
    engineer = m.thing("ZombieMan", 480, 1120, NORTH)
    yard = m.thing("ZombieMan", 1472, 1088, NORTH)
    second = m.thing("ZombieMan", 1384, 1088, EAST, flags=BURGLAR_UP)
    tower = m.thing("ZombieMan", 400, 2024, NORTH)
    mast = m.thing("ZombieMan", 2000, 2064, NORTH)
    transmitter = m.thing("ShotgunGuy", 1072, 3168, EAST)
    m.thing("ZombieMan", 880, -520, 45)  # at the checkpoint, gazing at the fire
    m.thing(CAMERA, 1400, 2396, WEST)  # at the bunker's door
    terrace = m.thing("ZombieMan", 720, 2336, EAST, flags=BURGLAR_UP)
    wall = m.thing("ZombieMan", 1728, 944, EAST, flags=BURGLAR_UP)
    ravine = m.thing("ZombieMan", 864, 320, WEST, flags=MASTER)
    lobby = m.thing("ShotgunGuy", 896, 2528, EAST, flags=MASTER)

    beat(m, west, (1040, 2816, WEST), (1024, 2952, EAST), pause=175)
    beat(m, east, (1392, 2816, EAST), (1408, 2952, WEST), pause=175)
    beat(m, restless, (1904, 1392, SOUTH), (1776, 1416), (1776, 1520, EAST),
         (1776, 1416), pause=175)
    beat(m, engineer, (480, 1120, WEST), (480, 1440, WEST), pause=105)
    corners = (1472, 1088), (1472, 1664), (960, 1664), (960, 1088)
    beat(m, yard, *corners)
    beat(m, second, *corners)
    beat(m, tower, (400, 2024, WEST), (400, 2304, NORTH))
    beat(m, mast, (2000, 2064, EAST), (2000, 2320, NORTH))
    beat(m, transmitter, (1072, 3168, WEST), (1360, 3168, EAST))
    beat(m, terrace, (720, 2336, WEST), (1472, 2288, EAST))
    beat(m, wall, (1728, 944, WEST), (2112, 912, SOUTH))
    beat(m, ravine, (864, 320, EAST), (256, 320, WEST))
    # Far enough up a duct for the door to be opened unheard.
    beat(m, lobby, (896, 2528, WEST), (1552, 2528), (1552, 2944, NORTH), (1552, 2528))


def ridge(m: Mission) -> None:
    m.horizon(rect(-528, -1680, 2960, 3600), 192)
    m.ground(rect(-512, -1664, 2944, 3584), 304, "RROCK16", "ROCK5", light=176)
    valley = [(288, -1216), (256, -896), (448, -576), (384, -256), (256, 0),
              (192, 256), (-128, 288), (-128, 544), (128, 576), (128, 2112),
              (512, 2496), (1920, 2496), (2304, 2112), (2304, 576), (2560, 544),
              (2560, 288), (2240, 256), (2112, -64), (1664, -320), (1152, -448),
              (832, -704), (672, -1024), (576, -1248)]
    m.ground(rough(grow(valley, 112), 32), 176, "RROCK16", "ROCK5", light=176)
    m.ground(rough(valley), 0, "RROCK16", "ROCK5", rim=176)
    m.alter(rough([(400, -1180), (560, -700), (900, -330), (1120, -160), (1120, 256),
                   (1312, 256), (1312, -200), (1000, -440), (700, -760), (520, -1190)],
                  10), floor_flat="RROCK11")
    for x, y, radius, top in ((704, -320, 64, 96), (768, -224, 40, 56),
                              (736, 32, 72, 112), (1600, -96, 64, 88),
                              (1696, 64, 48, 72), (352, -896, 40, 48)):
        m.block(rough(circle(x, y, radius, 5)), top, "ROCK5", "RROCK16", base=0)
    m.things("BigTree", (512, -320), (1920, -32), (224, -640), (1280, -520))
    m.things("TorchTree", (640, -896), (896, 160), (1472, -256))
    m.lamp(1184, -64, 224, thing="BurningBarrel")
    for shape in (rect(1024, 176, 1104, 208), rect(1328, 176, 1456, 208),
                  rect(992, 112, 1024, 208)):
        m.block(shape, 32, "BSTONE1", "FLAT5_5", base=0)
    for x, y in ((352, -64), (1984, 96), (640, -1100)):
        m.block(circle(x, y, 44, 7), 12, "ROCK5", "RROCK19")
    m.crate(1344, 0)
    m.crate(1344, 64, 2)
    m.crate(1408, 64)
    m.things(PURSE, (1320, 8), (1056, 96))
    m.thing(GOBLET, 1440, 24)


def checkpoint(m: Mission) -> None:
    """A fence across the darkest part of the gorge, with a lamp at the gap."""
    m.paint([(200, -1300), (200, -420), (420, -340), (700, -370), (1100, -520),
             (1100, -1300)], lambda sector: {"light": 112} if sector.floor < 64 else {})
    for x0, x1 in ((376, 560), (688, 944)):
        m.fence([(x0, -640), (x1, -640)], "MIDSPACE", foot=0)
    for x in (560, 688, 816):
        m.block(circle(x, -640, 6, 4), 136, "SUPPORT3", "CEIL5_2")
    m.line((560, -640), (688, -640), middle="BRNSMALC", foot=104)
    m.lamp(520, -604, 176, thing="TechLamp")
    m.block(rect(408, -776, 488, -696), 8, "METAL", "FLOOR4_8")
    m.thing(GENERATOR, 448, -736)
    for x in (704, 768):  # these hide the lamp from the men at the fire
        m.crate(x, -480, 2)
    m.thing("Clip", 744, -584)


def ravine(m: Mission) -> None:
    bed = [(-96, 320), (-96, 528), (128, 576), (2304, 576), (2528, 528), (2528, 320),
           (2240, 256), (192, 256)]
    m.ground(bed, STREAM, "RROCK13", "ROCK3")
    m.block(rough([(-64, 368), (-64, 480), (2496, 480), (2496, 368)]), STREAM - 8,
            "ROCK3", "FWATER1", light=144)
    for x in (384, 1792, 2096):
        m.stairs((x, 0, x + 128, 256), SOUTH, STREAM, 0, "ROCK5", "RROCK16")

    m.ground(rect(1104, 256, 1328, 576), 0, "FLAT5_4", "STONE2")
    for x in (1104, 1312):
        m.block(rect(x, 256, x + 16, 576), 32, "STONE2", "FLAT1")
        for y in (256, 560):
            m.block(circle(x + 8, y, 16, 4), 56, "STONE2", "FLAT1")
    m.block(rect(2016, 256, 2064, 576), 0, "STONE2", "STEP1")  # a weir to walk along
    for x in (1102, 1330, 2014, 2066):
        m.line((x, 360), (x, 488), middle="MIDBRONZ", foot=STREAM - 16)

    # The culvert comes up inside the generator house.
    m.block(rect(128, 576, 2304, 704), 0, "STONE2", "FLAT5_4")
    m.building(rect(128, 576, 768, 1536), 240, "CEMENT3", "METAL")
    m.alter(rect(128, 572, 768, 576), lower="STONE2")
    for x in (224, 320, 576, 672):
        Wall(m, x, 576, SOUTH).window(128, lit=x == 576)
    drain = Wall(m, 448, 576, SOUTH, STREAM)
    drain.arch(128, 112, "STONE3", depth=64, floor_flat="SLIME01", light=128)
    m.sector(rect(384, 640, 512, 768), rect(224, 704, 384, 768),
             rect(224, 768, 320, 1056), floor=STREAM, ceiling=STREAM + 96, light=112,
             wall="STONE3", floor_flat="SLIME01", ceiling_flat="CEIL5_1")
    m.stairs((224, 800, 320, 1056), NORTH, STREAM, 0, "STONE3", "FLOOR4_8",
             riser="STEP4", headroom=112)
    Wall(m, 448, 768, SOUTH, STREAM).niche(16, 40, 72, "LITEBLU4", light=255)
    m.lamp(448, 736, 64, floor=STREAM, peak=160)
    m.thing(PURSE, 256, 736)
    m.thing(RUSHING_WATER, 2040, 424)


def generator_house(m: Mission) -> None:
    m.room(rect(192, 1056, 736, 1504), 0, 208,
           **{**CONCRETE, "wall": "STARG3", "floor_flat": "FLOOR0_3"})
    m.alter(rect(224, 1056, 320, 1060), floor=0)
    for x in (320, 576):
        m.block(rect(x - 8, 1176, x + 72, 1384), 32, "METAL", "CEIL5_2")
        m.box(rect(x, 1184, x + 64, 1376), 96, "SILVER2", "FLAT23")
        for y in (1216, 1344):
            m.solid(circle(x + 32, y, 16), "PIPES")
    m.ceiling_lamp(448, 1216, 160, floor=0, underside=168, flat="GRNLITE1")
    for x in (416, 608):
        Wall(m, x, 1504, SOUTH).niche(128, 32, 160, "COMPTALL", light=192)
    Wall(m, 544, 1056, NORTH).niche(256, 32, 160, "PIPEWAL2", light=176, depth=16)
    breaker = Wall(m, 192, 1280, EAST)
    breaker.niche(64, 0, 128, "SW1TEK", light=192, special=DIM_BY_SWITCH,
                  line_tag=FLOODLIGHTS)
    for along in (-48, 48):
        breaker.moved(along).niche(16, 40, 104, "LITEBLU4", light=255, depth=4)
    m.lamp(216, 1280, 48, peak=160)
    for y in (1088, 1408):
        m.ceiling_lamp(256, y, 96, floor=0, underside=168, flat="GRNLITE1")
    Wall(m, 768, 1120, EAST).door(64, 112, "SPCDOOR3", "METAL")
    Wall(m, 768, 1344, EAST).opening(128, 96, "METAL", sill=40, bars="MIDBARS1")
    Wall(m, 256, 1536, NORTH).opening(96, 112, "METAL", floor_flat="STEP2")
    for y in (1024, 1472):
        Wall(m, 768, y, EAST).floodlight(176, 224, out=144, tag=FLOODLIGHTS)
    for y in (800, 928):
        Wall(m, 768, y, EAST).window(128)
    m.things("ExplosiveBarrel", (700, 1468), (660, 1472))
    m.thing("Stimpack", 688, 1232)
    m.thing(WINE, 688, 1296)
    m.thing(NOISE_BOLT, 688, 1360)


def compound(m: Mission) -> None:
    m.alter(rect(768, 704, 1664, 1920), floor_flat="FLAT5_4")
    m.alter(rect(896, 1024, 1536, 1728), floor_flat="FLOOR0_6")
    for x0, x1 in ((768, 1056), (1376, 2336)):
        m.block(rect(x0, 672, x1, 704), 128, "CEMENT7", "FLAT1", base=0)
    m.block(rect(1120, 672, 1312, 704), 0, "METAL", "STEP2")
    for x in (1056, 1312):
        m.box(rect(x, 656, x + 64, 720), 208, "GRAY5", "FLAT1", base=0)
        m.block(rect(x + 24, 652, x + 40, 656), 176, "LITE3", "FLAT23")
        m.lamp(x + 32, 624, 176, tag=FLOODLIGHTS)
    m.line((1120, 688), (1312, 688), middle="BRNSMALC", foot=136)
    m.line((1184, 684), (1248, 684), middle="SHAWN3", foot=132)
    for shape, top in ((rect(1968, 608, 2112, 768), 24),
                       (rect(1992, 640, 2088, 736), 48)):
        m.block(shape, top, "STONE5", "MFLR8_3")

    m.block(rect(1120, 1248, 1312, 1504), 16, "METAL", "FLOOR4_8")
    for x, y, high in ((1152, 1280, 1), (1216, 1280, 1), (1216, 1408, 1)):
        m.crate(x, y, high, 16)
    for x, y, high in ((832, 768, 1), (1536, 768, 2), (1600, 768, 1), (576, 1664, 2),
                       (640, 1664, 1), (1792, 832, 1), (2176, 896, 2)):
        m.crate(x, y, high)
    m.lamp(2160, 776, 160, thing="TechLamp")  # at the breach
    for x in (1856, 2048):
        m.block(circle(x, 1792, 56, 12), 144, "BROWN96", "CEIL5_2", base=0)


def barracks(m: Mission) -> None:
    m.building(rect(1664, 1024, 2176, 1632), 240, "BROWNGRN", "METAL")
    m.room(rect(1696, 1056, 2144, 1600), 0, 144, wall="STUCCO1", trim="BROWNGRN",
           floor_flat="FLOOR0_1", ceiling_flat="CEIL3_5", light=112)
    Wall(m, 1664, 1184, WEST).door(128, 112, "BIGDOOR3", "METAL")
    for y in (1328, 1424):
        Wall(m, 1664, y, WEST).window(48, lit=True)
    for y in (1072, 1536):
        Wall(m, 1664, y, WEST).floodlight(176, 224, out=144, tag=FLOODLIGHTS)
    Wall(m, 2176, 1536, EAST).opening(64, 96, "METAL")
    for x in (1792, 1920, 2048):
        Wall(m, x, 1024, SOUTH).opening(64, 96, "METAL", sill=40, bars="MIDBARS1")
        Wall(m, x - 64, 1024, SOUTH).pilaster("SUPPORT3", 24)
    Wall(m, 2112, 1024, SOUTH).pilaster("SUPPORT3", 24)
    for y in (1152, 1280, 1408):
        Wall(m, 2176, y, EAST).window(128, lit=y == 1280)
    Wall(m, 1920, 1024, SOUTH).gable(512, 8, 8)
    Wall(m, 1920, 1632, NORTH).gable(512, 8, 8)
    m.block(circle(1904, 1312, 40), 32, "WOOD12", "CEIL1_1")
    m.ceiling_lamp(1856, 1280, 128, floor=0, underside=120, flat="CEIL3_4")
    m.things(COINS, (1880, 1292), (1928, 1292), (1904, 1344))
    m.thing(PURSE, 2076, 1112)
    m.thing(BOTTLE, 1728, 1112)
    for y in (1088, 1184, 1280, 1376):
        m.block(rect(2064, y, 2144, y + 48), 28, "METAL", "GRASS1")
        m.block(rect(2120, y + 4, 2144, y + 44), 34, "GRAY1", "FLAT19")
    m.box(rect(1824, 1456, 2016, 1488), 96, "SLADWALL", "CEIL5_2")
    m.lamp(1736, 1560, 160, thing="Candlestick", peak=192)
    m.thing("RedCard", 1768, 1560)
    m.block(rect(1856, 1568, 1984, 1596), 28, "METAL", "CEIL5_2")
    m.thing(NECKLACE, 1880, 1578)
    m.thing(LEDGER, 2076, 1400)
    m.thing("Medikit", 1952, 1578)


def terrace(m: Mission) -> None:
    m.paint(rect(0, 1920, 2432, 2560), lambda sector: {} if sector.floor else {
        "floor": TERRACE, "lower": "STONE2", "floor_flat": "FLAT5_4"})
    m.stairs((1120, 1760, 1312, 1952), NORTH, 0, TERRACE, "STONE2", "FLAT5_4",
             riser="STEP4")
    m.stairs((192, 1728, 320, 1920), NORTH, 0, TERRACE, "STONE2", "FLAT5_4",
             riser="STEP4")
    m.stairs((2144, 1728, 2256, 1920), NORTH, 0, TERRACE, "STONE2", "FLAT5_4",
             riser="STEP4")
    for x0, x1 in ((320, 832), (992, 1120), (1312, 2144)):
        m.railing([(x0, 1920), (x1, 1920)], TERRACE)
    for x in (1072, 1360):
        m.lamp(x, 1960, 128, floor=TERRACE, thing="TechLamp2", peak=192)

    m.alter(rect(1120, 1952, 1312, 2416), floor_flat="FLOOR0_6")
    m.block([(1888, 2192), (1888, 2224), (1936, 2224), (1936, 2352), (1600, 2352),
             (1600, 2416), (1632, 2416), (1632, 2384), (1968, 2384), (1968, 2192)],
            TERRACE + 8, "METAL", "STEP1")  # the feeder from bunker to mast
    for x in (1024, 1344):
        m.block(rect(x, 2144, x + 64, 2176), TERRACE + 32, "BSTONE1", "FLAT5_5",
                base=TERRACE)
    m.lamp(1904, 2072, 144, floor=TERRACE, thing="TechLamp2", peak=208)
    m.things("ExplosiveBarrel", (600, 2400), (640, 2424))
    for x, y, high in ((704, 2240, 1), (1536, 2176, 2), (1472, 2176, 1),
                       (1408, 2176, 2), (448, 2176, 2)):
        m.crate(x, y, high, TERRACE)


def watchtower(m: Mission) -> None:
    deck = rect(832, 1904, 992, 2064)
    m.box(deck, TOWER, "CEMENT7", "FLOOR4_8", base=0)
    m.stairs((544, 1968, 832, 2064), EAST, TERRACE, TOWER, "STONE2", "FLOOR4_8",
             riser="STEP4")
    m.railing([(832, 1968), (832, 1904), (992, 1904), (992, 2064), (832, 2064)], TOWER)
    for x, y in deck:
        m.block(circle(x, y, 8, 4), TOWER + 112, "SUPPORT3", "CEIL5_2")
    m.outline(grow(deck, 9), middle="STEPTOP", foot=TOWER + 96)
    m.lamp(972, 1924, 56, floor=TOWER, thing="Candlestick")
    m.thing("RedCard", 920, 2032)
    m.thing(RING, 952, 2032)
    m.lamp(912, 1872, 112, thing="TechLamp2")


def mast(m: Mission) -> None:
    legs = rect(1760, 2144, 1888, 2272)
    m.block(grow(legs, 24), TERRACE + 32, "STONE2", "FLAT1", base=TERRACE)
    for tier in range(4):
        frame = grow(legs, -16 * tier)
        top = TERRACE + 32 + 192 * (tier + 1)
        for x, y in frame:
            m.block(circle(x, y, 6, 4), top, "SUPPORT3", "CEIL5_2")
        for brace in range(3):
            m.outline(grow(frame, brace - 1), middle="BRNSMALC",
                      foot=top - 64 * (brace + 1))
    m.block(circle(1824, 2208, 4, 4), TERRACE + 864, "SUPPORT3", "CEIL5_2")
    m.thing("RedTorch", 1824, 2208)  # the beacon
    m.thing(FEEDER, 1824, 2096)


def bunker(m: Mission) -> None:
    m.building(rect(768, 2432, 1664, 3328), 368, "CEMENT3", "METAL", TERRACE)
    front = Wall(m, 1216, 2432, SOUTH, TERRACE)
    m.room(rect(832, 2464, 1600, 2592), TERRACE, TERRACE + 128, **CONCRETE)
    front.door(128, 112, "BIGDOOR2", "METAL", key="red")
    front.sign("SHAWN1", 128, 114)
    front.gable(512, 2, 24)
    m.lamp(1216, 2400, 112, floor=TERRACE, tag=FLOODLIGHTS)
    for along in (-160, 160):
        front.moved(along).floodlight(112, 176, tag=FLOODLIGHTS)
    for along in (-432, -272, 272, 432):
        front.moved(along).pilaster("SUPPORT3")
    m.ceiling_lamp(1184, 2496, 96, floor=TERRACE, underside=TERRACE + 120)
    Wall(m, 1216, 2592, SOUTH, TERRACE).niche(64, 32, 80, "SHAWN2", depth=32, light=208)
    m.thing(INGOTS, 1216, 2594)
    for x in (1120, 1312):
        Wall(m, x, 2592, SOUTH, TERRACE).niche(64, 32, 96, "COMPSTA2", light=208)
    m.thing(PANEL, 1216, 2712, NORTH)

    m.room([(960, 2688), (960, 3136), (1088, 3264), (1344, 3264), (1472, 3136),
            (1472, 2688)], TERRACE, TERRACE + 224,
           **{**CONCRETE, "wall": "STARGR2", "floor_flat": "FLAT20"})
    for x in (1040, 1392):
        Wall(m, x, 2592, SOUTH, TERRACE).opening(96, 104, "SUPPORT2", depth=96,
                                                 floor_flat="STEP2")
    for x, facing in ((960, EAST), (1472, WEST)):
        desk = Wall(m, x, 2816, facing, TERRACE)
        desk.niche(128, 32, 96, "COMPSTA1", light=224)
        m.block(desk.area(128, 0, 40), TERRACE + 32, "SHAWN2", "FLAT23")
        m.lamp(*desk.point(0, 48), 96, floor=TERRACE, peak=192)

    for x in (1088, 1280):
        m.block(rect(x, 2752, x + 64, 2816), TERRACE + 32, "SILVER3", "CONS1_5",
                light=208)

    # Cable ducts run behind the consoles, and come up beside the transmitter.
    for x, side in ((832, Wall(m, 960, 3072, EAST, TERRACE)),
                    (1504, Wall(m, 1472, 3072, WEST, TERRACE))):
        m.sector(rect(x, 2592, x + 96, 3120), floor=TERRACE, ceiling=TERRACE + 80,
                 wall="PIPEWAL2", floor_flat="FLAT4", ceiling_flat="CEIL5_1", light=128)
        m.alter(rect(x + 4, 2588, x + 92, 2592), floor=TERRACE)
        side.opening(96, 72, "METAL", floor_flat="FLAT4")
        Wall(m, x + 48, 3120, SOUTH, TERRACE).niche(16, 16, 64, "LITEBLU4", light=255)

    m.block(circle(1216, 3040, 88), TERRACE + 32, "METAL", "CEIL4_3", light=255)
    m.beam(circle(1216, 3040, 88), TERRACE + 176, "METAL", "CEIL4_3")
    m.solid(circle(1216, 3040, 64), "LITEBLU4")
    for x, y in ((1216, 2936), (1112, 3040), (1320, 3040)):
        m.lamp(x, y, 64, floor=TERRACE, peak=192)
    for x, facing in ((960, EAST), (1472, WEST)):
        Wall(m, x, 2952, facing, TERRACE).niche(128, 32, 160, "COMPTALL", light=192)
    m.thing(CRYSTAL, 1216, 2962)
    m.lamp(1216, 3240, 64, floor=TERRACE, peak=176)


def goat_path(m: Mission) -> None:
    """Behind the bunker, and down the far side of the ridge."""
    m.ground([(1056, 3328), (1024, 3440), (1120, 3536), (1600, 3552), (1600, 3424),
              (1408, 3424), (1376, 3328)], TERRACE, "RROCK16", "ROCK5", rim=304,
             wall="CEMENT3")
    m.stairs((1408, 3424, 1600, 3552), WEST, 0, TERRACE, "ROCK5", "RROCK11")
    m.ground(rect(1600, 3424, 1728, 3552), 0, "RROCK11", "ROCK5")
    m.horizon(rect(1728, 3424, 1744, 3552), 0)
    m.fence([(1640, 3424), (1640, 3552)], "MIDBARS3")
    m.line((1472, 3424), (1472, 3552), special=EXIT_BY_WALKING)
    m.lamp(1360, 3504, 128, floor=TERRACE, thing="ShortRedTorch", peak=208)
    m.thing("TorchTree", 1088, 3440)
    back = Wall(m, 1216, 3264, SOUTH, TERRACE)
    back.shutter(128, 112, depth=64)
    back.exit_sign(120)


def story(m: Mission) -> None:
    s = m.story
    s.card("Dead Air", sky="SKY3", music="D_BETWEE", par=420)
    s.briefing(
        "At dawn the relay will send its signal to the whole city. It cannot without "
        "the crystal in its transmitter, which is in the bunker below the mast.",
        "A bridge, a weir and a culvert cross the ravine. The bunker has two keys: one "
        "with the marksman on the tower, one in the barracks. Leave by the goat path "
        "behind it.")
    s.ending(
        "The hum in the mast climbs, cracks, and stops. Far below, a city wakes up to "
        "an ordinary morning.",
        "But nobody comes to pay you. The man who hired you was taken in the night.",
        "The gold from the bunker bears the stamp of Assessor Crane, who paid for the "
        "relay, and who writes everything down.")
    s.start(None)
    for item, amount in (("Pistol", None), ("Clip", 20), ("TwinCrossbow", None),
                         ("WaterBolt", 2), ("NoiseBolt", 2), ("ThrowingBottle", None),
                         ("SpareBottle", 2), ("Blackjack", None)):
        s.start(item, amount)
    arms(m, 480, -976, (2040, 1540), (1660, 2200), (1100, 2550), (1356, 3080))

    crystal = s.objective('Take "RelayCrystal"', "Steal the transmitter's crystal")
    feeder = s.objective('Activate "MastFeeder"',
                         "Burn out the feeder at the mast's foot")
    for skill, value in (((1, 2), 150), ((3, 3), 250), ((4, 5), 400)):
        s.objective(f"Loot {value}", f"Take {value} in valuables", skill=skill)
    s.objective('Take "LootLedger"', "Steal the code book from the barracks", skill=4)
    s.objective("NoKills", "Kill nobody", skill=3)
    s.objective("NoAlarm", "Raise no alarm", optional=True)
    s.objective("Reach 1408, 3488, 96", "Leave by the goat path")

    for x, y, text in ((640, -640, "Checkpoint"), (320, 400, "Culvert"),
                       (1280, 400, "Bridge"), (2040, 400, "Weir"),
                       (464, 1280, "Breaker"), (1920, 1312, "Barracks")):
        s.label(x, y, text)
    s.mark(912, 1984, "danger", "tower")
    s.mark(1824, 2096, "cross", "feeder")
    s.mark(1216, 2960, "cross", "crystal")
    s.mark(1472, 3488, "exit")

    s.hint(464, -1040, 96, "A camera sweeps the gap. It needs light to see you, as a "
           "guard does.")
    s.hint(528, -912, 96, "Water is no use on an electric lamp. Press {weapon2} for "
           "the pistol, and shoot it.")
    s.hint(560, -760, 96, "Beside a generator, nobody hears glass break or feet run.")
    s.hint(640, -528, 96, "Get behind a camera, and press {use} to unplug it.")
    for x, y in ((560, -192), (1024, -400)):
        s.hint(x, y, 128, "The men at the fire would see each other fall. Lure them "
               "off together, or go round.")
    s.hint(448, 128, 112, "The culvert leads under the wall.")
    s.hint(272, 1088, 96, "The breaker on the west wall cuts the floodlights. It "
           "clicks, so mind the engineer.")
    for x, y in ((256, 1600), (1216, 576), (2040, 576)):
        s.hint(x, y, 112, "The marksman sees lamplight across the yard. His aim is "
               "slow: if he spots you, break his line.")
    s.hint(2224, 1536, 80, "One of the card players keeps getting up to check the key.")
    for x in (256, 2200):
        s.hint(x, 1968, 112, "The warden at the steps sounds a siren, unless he is "
               "silenced first.")
    s.hint(1824, 2048, 160, "Press {use} at the feeder to burn it out.", until=feeder)
    s.hint(1216, 2512, 80, "A technician who sees you runs to the siren panel. Press "
           "{use} at it first, to cut its wire.")
    s.hint(1216, 2928, 96, "The goat path is behind the transmitter.", after=crystal)


def build() -> Mission:
    m = Mission("MAP03", sky=1088, moon=(0.4375, 0.25))
    for part in (guards, ridge, checkpoint, ravine, generator_house, compound,
                 barracks, terrace, watchtower, mast, bunker, goat_path, story):
        part(m)
    return m
