"""MAP02: a walled manor. It teaches lures, doors, missing loot and the dog.

The way leads from the lane north through the garden and the house to the study
upstairs, and with its plans and key down to the coach house on the east side.
"""

from typing import Any

from builder import Point, circle, rect

from .kit import EAST, NORTH, SOUTH, WEST, Mission, Wall, rough
from .kit.garrison import (BOTTLE, BURGLAR_UP, COINS, DOG, GOBLET, LEDGER, MASTER,
                           NECKLACE, NOISE_BOLT, PLATE, PURSE, RING, RUSHING_WATER,
                           SERVANT, STATUETTE, VASE, WATER_BOLT, WINE, arms, beat)

GROUND = 48
UPSTAIRS = 176
ROOF = 368
EXIT_BY_SWITCH = 11

PANELLED: dict[str, Any] = {
    "wall": "PANEL6", "trim": "WOOD12", "floor_flat": "FLAT5_1",
    "ceiling_flat": "CEIL1_1", "light": 128}
PLASTERED = {**PANELLED, "wall": "STUCCO1"}
WOODEN: dict[str, Any] = {**PANELLED, "wall": "PANCASE2"}


def guards(m: Mission) -> None:
    m.start(512, -288, NORTH)
    m.thing("ZombieMan", 1152, 344, SOUTH)  # in the lodge's arch
    m.thing("ShotgunGuy", 1152, 1472, SOUTH)  # at the front door
    reader = m.thing("ZombieMan", 1584, 1696, WEST)
    m.thing("ShotgunGuy", 1152, 2496, SOUTH)  # at the study door
    director = m.thing("DoomImp", 1152, 2800, NORTH)
    dog = m.thing(DOG, 2256, 1728, NORTH)
    fountain = m.thing("ZombieMan", 928, 672, EAST)
    terrace = m.thing("ZombieMan", 448, 1344, EAST)
    hall = m.thing("ZombieMan", 1040, 1696, EAST)
    gallery = m.thing("ZombieMan", 1760, 2384, WEST)
    cook = m.thing(SERVANT, 480, 2208, NORTH)
    m.thing("ZombieMan", 2368, 2496, SOUTH)  # before the coach house
    west = m.thing("ZombieMan", 192, 560, NORTH, flags=BURGLAR_UP)
    east = m.thing("ZombieMan", 2208, 1184, SOUTH, flags=BURGLAR_UP)
    lane = m.thing("ZombieMan", 2112, 128, WEST, flags=MASTER)
    archive = m.thing("ZombieMan", 1632, 2640, EAST, flags=MASTER)

    beat(m, reader, (1584, 1696, WEST), (1680, 1888), (1856, 1888), (1856, 2160),
         (1664, 2200, NORTH), (1856, 2160), (1856, 1888), (1680, 1888), pause=140)
    beat(m, director, (1152, 2800, NORTH), (1152, 2736, SOUTH), pause=210)
    beat(m, dog, (2256, 1728, SOUTH), (2256, 2272, NORTH))
    beat(m, fountain, (928, 672, WEST), (1376, 672), (1376, 1120, EAST), (928, 1120))
    beat(m, terrace, (448, 1344, WEST), (1856, 1344, EAST))
    beat(m, hall, (1040, 1696), (1264, 1696, EAST), (1264, 1984), (1040, 1984, WEST))
    beat(m, gallery, (1760, 2384, EAST), (544, 2384, WEST))
    beat(m, cook, (480, 2208, NORTH), (416, 2048), (416, 1888), (800, 1888),
         (800, 1632, SOUTH), (800, 1888), (416, 1888), (416, 2048))
    beat(m, west, (192, 560, SOUTH), (192, 1184, NORTH))
    beat(m, east, (2208, 1184, NORTH), (2208, 560, WEST))
    beat(m, lane, (2112, 128, EAST), (1728, 96, WEST))
    beat(m, archive, (1632, 2640, WEST), (1888, 2688, NORTH), pause=140)
    m.story.thing(director, "Hearing_Falloff 0")  # so that he always hears the door
    for guard in (reader, director, hall, gallery, cook):
        m.story.thing(guard, "+NOTICE_LOOT")


def garden_wall(m: Mission, x0: int, y0: int, x1: int, y1: int) -> None:
    """With a pier at each end and every 256 units between."""
    m.block(rect(x0, y0, x1, y1), 128, "BRICK7", "FLAT1_1", base=0)
    count = max(1, max(x1 - x0, y1 - y0) // 256)
    for i in range(count + 1):
        x = x0 + 16 + (x1 - x0 - 32) * i // count
        y = y0 + 16 + (y1 - y0 - 32) * i // count
        m.block(circle(x, y, 24, 4), 152, "STONE4", "FLAT1")


def hedge(m: Mission, shape: list[Point], top: int = 72) -> None:
    m.block(shape, top, "ZIMMER2", "GRASS1", base=0)


def lane(m: Mission) -> None:
    m.horizon(rect(-784, -912, 3216, 3600), 192)
    m.ground(rect(-768, -896, 3200, 3584), 240, "GRASS1", "ZIMMER2")  # the woods
    m.ground(rough(rect(-576, -768, 3008, 3392), 48), 128, "GRASS2", "ROCK5")
    m.block(rect(-512, -608, 2944, -448), 132, "ROCK5", "MFLR8_4")  # the railway
    for y in (-580, -484):
        m.block(rect(-512, y, 2944, y + 8), 140, "SHAWN2", "FLAT23")
    m.ground([(384, -400), (352, -256), (448, -192), (448, -32), (608, -16),
              (608, -208), (672, -288), (624, -416)], 96, "GRASS2", "ROCK5")
    m.ground([(0, 0), (192, -64), (640, -32), (1024, -96), (1536, -48), (1920, -80),
              (2176, 32), (2208, 320), (2560, 320), (2560, 2592), (2048, 2592),
              (2048, 3072), (256, 3072), (256, 2304), (-128, 2304), (-128, 320),
              (-32, 320)], 0, "GRASS2", "ROCK5", rim=128)
    m.stairs((448, -208, 608, -16), SOUTH, 0, 96, "ROCK5", "RROCK12")
    m.alter([(0, 64), (640, 48), (1100, 16), (1600, 48), (2176, 80), (2190, 224),
             (1280, 240), (1216, 320), (1088, 320), (1024, 240), (-16, 224)],
            floor_flat="RROCK12")
    m.things("BigTree", (-128, 96), (320, -144), (1280, -192), (2304, 96), (1792, -176),
             (-256, 640), (-256, 1408), (2688, 768), (2688, 1536))
    m.things("Stalagtite", (96, -128), (800, -144), (1504, -128), (640, 280), (2112, 0))
    for wall in ((-160, 320, 992, 352), (1312, 320, 2592, 352), (-160, 320, -128, 2336),
                 (2560, 320, 2592, 2592), (-160, 2304, 256, 2336)):
        garden_wall(m, *wall)

    m.building(rect(992, 320, 1312, 544), 224, "BRICK7", "STONE4")
    lodge = Wall(m, 1152, 320, SOUTH)
    lodge.arch(128, 144, "BRICK6", depth=224, floor_flat="FLAT1_1")
    m.alter(rect(1088, 540, 1216, 548), floor=0)
    Wall(m, 1088, 448, EAST).sconce(144)
    Wall(m, 1216, 448, WEST).sconce(144)
    m.lamp(1152, 360, 128)
    for face in (lodge, Wall(m, 1152, 544, NORTH)):
        face.gable(256, 5)
        for along in (-112, 112):
            face.moved(along).niche(48, 64, 184, "PANRED", light=176, depth=4,
                                    shift=(8, 0))

    # The crates are the lure's target. Behind them the wall has fallen in.
    m.crate(1536, 128, 2)
    m.crate(1536, 192)
    m.crate(1600, 128)
    m.lamp(1504, 104, 112, thing="ShortRedTorch", peak=208)
    for shape, top in ((rect(1920, 224, 2080, 448), 24),
                       (rect(1944, 256, 2064, 416), 48),
                       (rect(1968, 288, 2048, 384), 72)):
        m.block(shape, top, "BRICK9", "RROCK12")
    m.lamp(2112, 456, 160, thing="RedTorch")
    hedge(m, rect(736, 224, 768, 320))


def garden(m: Mission) -> None:
    for path in (rect(1088, 548, 1216, 1280), rect(864, 608, 1440, 1184),
                 rect(128, 832, 2304, 960)):
        m.alter(path, floor_flat="RROCK11")
    m.block(circle(1152, 896, 128, 12), 28, "STONE4", "FLAT1")
    m.block(circle(1152, 896, 112, 12), 12, "STONE4", "FWATER1")
    m.block(circle(1152, 896, 72), 44, "STONE4", "FWATER1")
    m.block(circle(1152, 896, 40), 88, "MARBLE2", "DEM1_5")
    m.lamp(1152, 896, 240, floor=40, thing="BlueTorch")
    m.thing(RUSHING_WATER, 1152, 896)
    m.things(COINS, (1032, 896), (1272, 896), (1152, 776))

    for x0, x1 in ((384, 832), (1472, 1920)):
        for y0, y1 in ((512, 800), (992, 1184)):
            hedge(m, rect(x0, y1 - 32, x1, y1) if y0 < 896
                  else rect(x0, y0, x1, y0 + 32))
            for x in (x0, x1 - 32):
                hedge(m, rect(x, y0, x + 32, y1))
            m.block(circle((x0 + x1) // 2, (y0 + y1) // 2, 48), 8, "STONE4", "FLAT10")
            m.thing("Stalagtite", (x0 + x1) // 2, (y0 + y1) // 2)
    for x in (96, 2336):
        m.block(circle(x, 896, 48), 16, "STONE4", "FLAT1")
        m.lamp(x, 896, 240 if x < 1152 else 160, thing="RedTorch")
    m.things("BigTree", (64, 512), (2400, 544), (-32, 1216), (2464, 1248), (288, 432))
    m.things("Stalagtite", (896, 432), (1408, 432), (992, 1240), (1312, 1240))
    for x in (600, 1704):  # benches
        for y in (808, 968):
            m.block(rect(x - 40, y, x + 40, y + 16), 16, "STONE4", "FLAT1")
    m.things("Stimpack", (464, 720), (2496, 416))
    m.thing(PURSE, 1704, 976)
    m.things(BOTTLE, (600, 816), (1840, 720))

    m.block(rect(256, 1280, 2048, 1536), GROUND, "STONE4", "FLOOR0_3", base=0)
    for x0, x1 in ((256, 1024), (1280, 2048)):
        m.block(rect(x0, 1280, x1, 1296), GROUND + 32, "STONE4", "FLAT1", base=0)
    m.stairs((1024, 1216, 1280, 1312), NORTH, 0, GROUND, "STONE4", "FLOOR0_3")
    m.stairs((160, 1312, 256, 1472), EAST, 0, GROUND, "STONE4", "FLOOR0_3")
    m.stairs((2048, 1312, 2144, 1472), WEST, 0, GROUND, "STONE4", "FLOOR0_3")


def facade(m: Mission) -> None:
    m.building([(256, 1536), (256, 2880), (2048, 2880), (2048, 1536), (1376, 1536),
                (1376, 1408), (928, 1408), (928, 1536)], ROOF, "BRICK12", "STONE4",
               GROUND)
    m.alter(rect(924, 1404, 1380, 1532), floor=GROUND)
    m.sector(rect(928, 1408, 1376, 1536), floor=GROUND, ceiling=288, wall="BRICK12",
             upper="STONE4", floor_flat="FLOOR0_3", ceiling_flat="FLAT1", light=144)
    for x in (952, 1064, 1240, 1352):
        m.block(circle(x, 1432, 24, 4), GROUND + 32, "STONE4", "FLAT1")
        m.beam(circle(x, 1432, 24, 4), 272, "STONE4", "FLAT1")
        m.solid(circle(x, 1432, 16), "GRAY1")
    front = Wall(m, 1152, 1536, SOUTH, GROUND)
    front.sign("PANRED", 64, 116)
    Wall(m, 1152, 1408, SOUTH).gable(472, 8, 12)
    for x in (576, 1728):
        Wall(m, x, 1536, SOUTH).gable(320, 5)
    for x in (304, 2000):
        Wall(m, x, 1536, SOUTH).gable(48, 1, 80)
    for x in (272, 2032):
        Wall(m, x, 1536, SOUTH).pilaster("STONE4")
    for along in (-136, 136):
        front.moved(along).sconce(176)
    m.lamp(1152, 1504, 96, floor=GROUND)
    for x in (480, 672, 864, 1440, 1632, 1824):
        Wall(m, x, 1536, SOUTH, GROUND).window(192, lit=x in (480, 1440, 1824), high=80)
    for y in (1632, 1760, 1888):
        Wall(m, 256, y, WEST).window(128 + 112 * (y == 1760), lit=y == 1888, high=80)
        Wall(m, 2048, y, EAST).window(128 + 112 * (y == 1760), lit=y == 1760, high=80)
    for x in (256, 2048):
        Wall(m, x, 1760, EAST if x > 256 else WEST).gable(320, 5)


def hall(m: Mission) -> None:
    m.room(rect(896, 1568, 1408, 2304), GROUND, 336, wall="STUCCO1", trim="MARBLE2",
           floor_flat="DEM1_6", ceiling_flat="CEIL1_1", light=128)
    m.alter(rect(1088, 1572, 1216, 2048), floor_flat="FLOOR1_6")
    m.stairs((1024, 2048, 1280, 2304), NORTH, GROUND, UPSTAIRS, "WOOD12", "FLOOR1_6")
    for y in (1664, 1856, 2048):
        m.beam(rect(896, y - 16, 1408, y + 16), 304, "WOOD12", "CEIL1_1")
        for x in (976, 1328):
            m.block(circle(x, y, 24, 4), GROUND + 32, "MARBLE2", "DEM1_5")
            m.solid(circle(x, y, 16), "MARBLE1")
    for side in (Wall(m, 896, 1952, EAST, GROUND), Wall(m, 1408, 1952, WEST, GROUND)):
        side.niche(64, 96, 224, "PANRED", light=176, depth=4)
    m.block(circle(1152, 1840, 20), GROUND + 40, "MARBLE2", "DEM1_5")
    m.thing(STATUETTE, 1152, 1840)
    m.ceiling_lamp(1120, 1728, 176, floor=GROUND, underside=256, flat="TLITE6_6")
    for x in (992, 1312):
        m.lamp(x, 2128, 192, floor=GROUND + 64, thing="Candelabra", peak=208)
    Wall(m, 1152, 1536, SOUTH, GROUND).door(128, 112, "BIGDOOR5", "STONE4",
                                            flat="FLAT1_1")


def west_wing(m: Mission) -> None:
    """The dining room, the kitchen and the servants' stairs."""
    m.room(rect(288, 1568, 864, 1952), GROUND, 208, **PANELLED)
    m.alter(rect(384, 1664, 768, 1856), floor_flat="FLOOR1_6")
    m.block(rect(448, 1728, 704, 1792), GROUND + 32, "WOOD12", "CEIL1_1")
    for x in (480, 576, 672):
        m.beam(rect(x - 12, 1568, x + 12, 1952), 188, "WOOD12", "CEIL1_1")
        for y in (1696, 1800):
            m.block(rect(x - 12, y, x + 12, y + 24), GROUND + 16, "WOOD9", "FLOOR1_6")
    m.lamp(576, 1760, 160, floor=GROUND, thing="Candelabra")
    m.things(PLATE, (528, 1780), (624, 1740))
    m.things(GOBLET, (460, 1760), (692, 1760))
    for x in (384, 576, 768):
        Wall(m, x, 1536, SOUTH, GROUND).opening(64, 128, "STONE4", sill=40,
                                                bars="MIDBARS1")
    Wall(m, 288, 1760, EAST, GROUND).niche(64, 32, 112, "PANEL5", light=176)
    Wall(m, 864, 1760, WEST, GROUND).door(64, 112, "WOODMET1", "WOOD9", flat="CEIL1_1")

    service = {"wall": "BRICK6", "trim": "BRICK10", "floor_flat": "FLAT8",
               "ceiling_flat": "FLAT5_2"}
    m.room(rect(288, 1984, 672, 2272), GROUND, 192, light=128, **service)
    hearth(m, Wall(m, 480, 2272, SOUTH, GROUND), 112)
    m.block(rect(576, 2208, 672, 2272), GROUND + 32, "WOOD12", "CEIL1_1")
    m.thing("Medikit", 648, 2220)
    m.thing(WINE, 590, 2220)
    m.thing(BOTTLE, 616, 2220)
    Wall(m, 416, 1984, NORTH, GROUND).opening(96, 96, "WOOD9", floor_flat="FLAT8")
    m.block(rect(128, 2016, 256, 2240), GROUND, "STONE4", "FLOOR0_3", base=0)
    m.stairs((128, 1920, 252, 2016), NORTH, 0, GROUND, "STONE4", "FLOOR0_3")
    back_door = Wall(m, 256, 2080, WEST, GROUND)
    back_door.door(64, 112, "WOODMET1", "STONE4", flat="FLAT8")
    back_door.moved(-104).opening(64, 96, "STONE4", sill=32, bars="MIDBARS1")
    m.lamp(232, 2136, 40, floor=GROUND, thing="Candlestick", peak=160)
    m.alter(rect(-64, 1536, 128, 2240), floor_flat="RROCK12")
    for x, y, high in ((-128, 1728, 2), (-128, 1792, 1), (-64, 1728, 1), (0, 2240, 1)):
        m.crate(x, y, high)
    m.things("ExplosiveBarrel", (-96, 2200), (-60, 2260))

    m.room(rect(704, 1984, 864, 2304), GROUND, 320, light=112, **service)
    m.stairs((704, 2112, 864, 2304), NORTH, GROUND, UPSTAIRS, "WOOD12", "FLAT5_2")
    Wall(m, 672, 2048, WEST, GROUND).opening(96, 96, "WOOD9", floor_flat="FLAT8")
    m.lamp(836, 2012, 256, floor=UPSTAIRS, thing="Candlestick", peak=144)


def hearth(m: Mission, wall: Wall, reach: int) -> None:
    wall.niche(96, 28, 80, "FIREWALL", jamb="BRICK11", depth=24, light=255,
               shift=(0, 48), floor_flat="RROCK02", ceiling_flat="CEIL5_1")
    for along in (-56, 56):
        wall.moved(along).pilaster("BRICK11", 16)
    m.lamp(*wall.point(0, 16), reach, floor=wall.floor)


def library(m: Mission) -> None:
    m.room(rect(1440, 1568, 2016, 2304), GROUND, 320, **WOODEN)
    m.alter(rect(1472, 1600, 1728, 1792), floor_flat="FLAT5_5")
    m.block(rect(1504, 1664, 1552, 1744), GROUND + 32, "WOOD12", "CEIL1_1")
    m.lamp(1528, 1704, 160, floor=GROUND, thing="Candlestick")
    for y in (1920, 2080, 2272):
        m.box(rect(1536, y, 1792, y + 32), GROUND + 128, "PANBOOK", "CEIL1_1")
    m.box(rect(1792, 1664, 1824, 1856), GROUND + 128, "PANBOOK", "CEIL1_1")
    m.lamp(1816, 2008, 160, floor=GROUND, thing="Candelabra", peak=208)
    m.lamp(1480, 2192, 96, floor=GROUND, thing="Candelabra", peak=176)
    m.stairs((1888, 2048, 2016, 2304), NORTH, GROUND, UPSTAIRS, "WOOD12", "FLAT5_5")
    for y in (1728, 1920, 2112):
        m.beam(rect(1440, y - 12, 2016, y + 12), 296, "WOOD12", "CEIL1_1")
    Wall(m, 1408, 1760, WEST, GROUND).moved(-96).door(
        64, 112, "WOODMET1", "WOOD9", flat="CEIL1_1")
    for x in (1536, 1728):
        Wall(m, x, 1536, SOUTH, GROUND).opening(64, 128, "STONE4", sill=40,
                                                bars="MIDBARS1")
    # Someone has left this window open.
    Wall(m, 1920, 1536, SOUTH, GROUND).opening(64, 128, "STONE4", sill=24)
    m.lamp(2008, 1500, 128, floor=GROUND, thing="ShortRedTorch")
    m.line((1888, 1536), (1952, 1536), block_monsters=True)
    for y in (1696, 1888):
        Wall(m, 2016, y, WEST, GROUND).niche(128, 0, 128, "PANBOOK", jamb="WOOD9")
    m.thing(GOBLET, 1528, 1674)
    m.block(rect(1968, 1776, 2012, 1824), GROUND + 32, "WOOD12", "CEIL1_1")
    m.thing(VASE, 1980, 1800)
    m.lamp(2000, 1812, 64, floor=GROUND, thing="Candlestick", peak=176)
    m.thing(COINS, 1600, 2192)
    m.thing(PURSE, 1600, 2016)


def upper_floor(m: Mission) -> None:
    m.room(rect(288, 2320, 2016, 2464), UPSTAIRS, 320, **PANELLED)
    m.alter(rect(320, 2360, 1984, 2424), floor_flat="FLOOR1_6")
    for x, width in ((784, 128), (1152, 256), (1952, 120)):
        Wall(m, x, 2320, NORTH, UPSTAIRS).opening(
            width, 120, "WOOD9", depth=16, floor_flat="FLAT5_1", ceiling_flat="CEIL1_1")
    for x in (960, 1344):
        Wall(m, x, 2320, NORTH, UPSTAIRS).opening(96, 120, "WOOD9", depth=16, sill=32)
    for x in (528, 688, 1040, 1264, 1568, 1744):
        m.beam(rect(x - 8, 2320, x + 8, 2464), 296, "WOOD12", "CEIL1_1")
    for x in (608, 1648):
        Wall(m, x, 2464, SOUTH, UPSTAIRS).niche(64, 32, 112, "PANEL5", light=176)
    for x in (608, 1648, 1840):
        Wall(m, x, 2320, NORTH, UPSTAIRS).sconce(96 if x == 1648 else 144)
    for x in (864, 1440, 1824):  # alcoves in which to let the patrol pass
        Wall(m, x, 2464, SOUTH, UPSTAIRS).niche(
            96, 0, 112, "PANBLACK", jamb="WOOD9", depth=64, light=96, shift=(48, 0),
            floor_flat="FLAT5_1", ceiling_flat="CEIL1_1")
    m.things(VASE, (864, 2508), (1824, 2508))
    m.thing(WATER_BOLT, 1440, 2508)

    m.room(rect(896, 2560, 1408, 2848), UPSTAIRS, 336, **WOODEN)
    porch = Wall(m, 1152, 2464, SOUTH, UPSTAIRS)
    porch.opening(128, 120, "PANEL2", depth=64, floor_flat="FLOOR1_6",
                  ceiling_flat="TLITE6_6", light=176)
    porch.moved(0, -64).door(128, 112, "BIGDOOR5", "WOOD9", flat="CEIL1_1")
    m.alter(porch.area(128, -56, -64), floor=UPSTAIRS)
    m.lamp(1152, 2488, 128, floor=UPSTAIRS, peak=176)
    hearth(m, Wall(m, 1152, 2848, SOUTH, UPSTAIRS), 160)
    Wall(m, 1152, 2848, SOUTH, UPSTAIRS).moved(144).niche(
        64, 32, 112, "PANEL5", light=176)
    m.alter(rect(1024, 2624, 1280, 2816), floor_flat="FLOOR1_6")
    m.block(rect(1088, 2656, 1216, 2704), UPSTAIRS + 32, "WOOD12", "CEIL1_1")
    m.box(rect(1376, 2704, 1408, 2832), UPSTAIRS + 128, "PANBOOK", "CEIL1_1")
    m.thing("YellowCard", 1100, 2666)
    m.thing(LEDGER, 1128, 2666)
    m.thing(STATUETTE, 1176, 2666)
    m.thing(GOBLET, 1204, 2666)
    m.lamp(1200, 2692, 96, floor=UPSTAIRS, thing="Candlestick", peak=192)


def side_rooms(m: Mission) -> None:
    """The bedroom and the archive: two ways round the study's guard."""
    m.room(rect(352, 2560, 864, 2848), UPSTAIRS, 320, **PLASTERED)
    way_in = Wall(m, 416, 2464, SOUTH, UPSTAIRS)
    way_in.opening(64, 112, "WOOD9", depth=96, floor_flat="FLAT5_1",
                   ceiling_flat="CEIL1_1")
    way_in.door(64, 112, "WOODMET1", "WOOD9", depth=16, flat="CEIL1_1", light=160)
    m.block(rect(544, 2560, 672, 2720), UPSTAIRS + 24, "WOOD12", "FLAT5_5")
    m.block(rect(552, 2560, 664, 2592), UPSTAIRS + 32, "GRAY1", "FLAT19")
    m.beam(rect(544, 2560, 672, 2720), UPSTAIRS + 112, "WOOD12", "FLAT5_5")
    for x in (548, 668):
        m.solid(circle(x, 2716, 4, 4), "WOOD9")
    m.lamp(392, 2808, 144, floor=UPSTAIRS, thing="Candelabra", peak=208)
    m.box(rect(544, 2816, 672, 2848), UPSTAIRS + 96, "WOOD6", "CEIL1_1")
    Wall(m, 352, 2688, EAST, UPSTAIRS).niche(64, 32, 112, "PANEL5", light=176)
    m.block(rect(448, 2816, 528, 2848), UPSTAIRS + 32, "WOOD12", "CEIL1_1")
    m.thing(NECKLACE, 472, 2826)
    m.thing(RING, 504, 2826)

    # The balcony joins bedroom and study with no door between.
    m.block(rect(672, 2880, 1056, 2992), UPSTAIRS, "BRICK12", "FLOOR0_3")
    m.railing([(672, 2880), (672, 2992), (1056, 2992), (1056, 2880)], UPSTAIRS)
    for x in (768, 960):
        Wall(m, x, 2880, NORTH, UPSTAIRS).opening(96, 112, "STONE4")

    m.room(rect(1440, 2560, 2016, 2848), UPSTAIRS, 320, **WOODEN)
    m.alter(rect(1440, 2560, 2016, 2848), light=112)
    Wall(m, 1952, 2464, SOUTH, UPSTAIRS).opening(
        64, 112, "WOOD9", depth=96, floor_flat="FLAT5_1", ceiling_flat="CEIL1_1")
    Wall(m, 1440, 2624, EAST, UPSTAIRS).door(64, 112, "WOODMET1", "WOOD9",
                                             flat="CEIL1_1", stays_open=True)
    for x in (1568, 1696, 1824):
        m.box(rect(x, 2720, x + 32, 2848), UPSTAIRS + 128, "PANBOOK", "CEIL1_1")
    m.block(rect(1936, 2784, 2016, 2848), UPSTAIRS + 32, "WOOD12", "CEIL1_1")
    m.lamp(1960, 2800, 112, floor=UPSTAIRS, thing="Candlestick", peak=192)
    m.lamp(1476, 2692, 64, floor=UPSTAIRS, thing="Candlestick", peak=144)
    m.thing(RING, 1984, 2794)
    m.thing(PURSE, 1760, 2800)
    m.thing(NOISE_BOLT, 1632, 2800)


def coach_yard(m: Mission) -> None:
    m.alter(rect(2144, 1536, 2560, 2592), floor_flat="RROCK12")
    m.block(rect(2048, 2304, 2176, 2464), UPSTAIRS, "BRICK12", "FLOOR0_3", base=0)
    m.stairs((2048, 1952, 2176, 2304), NORTH, 0, UPSTAIRS, "STONE4", "FLOOR0_3")
    m.railing([(2048, 2464), (2176, 2464), (2176, 2304)], UPSTAIRS)
    Wall(m, 2048, 2392, EAST, UPSTAIRS).opening(64, 112, "STONE4", floor_flat="FLAT5_1")
    m.block(rect(2432, 1824, 2560, 1856), 64, "WOOD1", "FLAT5_2", base=0)
    m.block(rect(2432, 1664, 2560, 1696), 64, "WOOD1", "FLAT5_2", base=0)
    m.things("Gibs", (2416, 1736), (2384, 1792))
    m.lamp(2400, 1648, 128, thing="RedTorch", peak=208)
    m.crate(2496, 2240, 2)
    m.crate(2432, 2240)

    m.building(rect(2048, 2592, 2592, 3104), 224, "BRICK7", "STONE4")
    m.room(rect(2208, 2624, 2528, 2848), 0, 160, wall="WOOD1", trim="BRICK10",
           floor_flat="FLAT1_1", ceiling_flat="FLAT5_2", light=128)
    front = Wall(m, 2368, 2592, SOUTH)
    front.door(128, 112, "BIGDOOR5", "STONE4", key="yellow", flat="FLAT1_1")
    front.exit_sign(120)
    front.gable(320, 6)
    m.lamp(2368, 2560, 96, peak=208)
    for along in (-128, 128):
        front.moved(along).sconce(96)
    m.room(rect(2272, 2880, 2464, 3040), 0, 128, wall="BRICK7", trim="BRICK10",
           floor_flat="RROCK12", ceiling_flat="FLAT5_2", light=144)
    Wall(m, 2368, 2848, SOUTH).shutter(128, 112)
    way_out = Wall(m, 2368, 3040, SOUTH)
    way_out.niche(64, 0, 88, "WOODMET1", jamb="WOOD9", depth=16, light=192,
                  special=EXIT_BY_SWITCH)
    way_out.exit_sign(92)
    m.lamp(2240, 2800, 160, thing="Candelabra")
    m.crate(2464, 2688)
    m.block(rect(2208, 2624, 2272, 2720), 28, "WOOD10", "FLAT5_5")  # fodder


def story(m: Mission) -> None:
    s = m.story
    s.card("The Director's House", sky="SKY1", music="D_THE_DA", par=420)
    s.briefing(
        "The Director sleeps badly, and keeps the plans of the relay on the desk in "
        "his study, upstairs at the back. The key to the coach house, which is your "
        "way out, will be with them.",
        "The front door is hopeless. Try the kitchen on the west side, or the library "
        "on the east. His people know every spoon in the house, and there is a dog.")
    s.ending(
        "The Director's plans show a gorge, a bridge, and under the mast one crystal, "
        "without which the relay is so much wire.",
        "They also list the garrison. These are no night watchmen: they have cameras, "
        "sirens and a marksman.",
        "The sky is turning red as you climb.")
    s.start(None)
    for item, amount in (("Pistol", None), ("Clip", 20), ("TwinCrossbow", None),
                         ("WaterBolt", 3), ("NoiseBolt", 2), ("ThrowingBottle", None),
                         ("SpareBottle", 3), ("Blackjack", None)):
        s.start(item, amount)
    arms(m, 400, 16, (1330, 900), (1152, 2600), (2112, 2392), (2368, 2700))

    plans = s.objective('Take "LootLedger"', "Steal the plans from the study")
    for skill, value in (((1, 2), 150), ((3, 3), 350), ((4, 5), 800)):
        s.objective(f"Loot {value}", f"Take {value} in valuables", skill=skill)
    s.objective('Take "LootNecklace"', "Steal the necklace from the bedroom", skill=4)
    s.objective("NoKills", "Kill nobody", skill=3)
    s.objective("NoAlarm", "Raise no alarm", optional=True)
    s.objective("Reach 2368, 3008, 96", "Leave through the coach house")

    for x, y, text in ((1152, 200, "Lodge"), (1152, 1120, "Garden"),
                       (480, 2128, "Kitchen"), (1152, 1856, "Hall"),
                       (1728, 1856, "Library"), (608, 2704, "Bedroom"),
                       (2008, 200, "Fallen wall")):
        s.label(x, y, text)
    s.mark(1152, 2688, "cross", "plans")
    s.mark(2320, 1920, "danger", "dog")
    s.mark(2368, 2960, "exit")

    s.hint(640, 64, 128, "The guard in the arch will not leave for nothing. Press "
           "{weapon9} for a bottle.")
    s.hint(896, 128, 112, "Press {fire} to throw a bottle down the lane, and slip in "
           "while he goes to look.")
    for x, y in ((1152, 528), (2008, 240)):
        s.hint(x, y, 96, "Watch from behind cover, and move when the patrol has "
               "passed.")
    s.hint(1152, 720, 96, "The fountain drowns your steps. Here you may run.")
    s.hint(128, 1936, 144, "Watch the cook through the window, and open his door when "
           "he is out of earshot.")
    s.hint(384, 2080, 64, "A servant has no gun. If he sees you, he runs for someone "
           "who has.")
    s.hint(1920, 1472, 96, "An open window makes no noise.")
    for x, y in ((592, 2080), (416, 1920), (1920, 1648), (1152, 1600)):
        s.hint(x, y, 80, "Loot is missed. Whoever sees its empty place will search "
               "there, so take it and go.")
    for x in (784, 1952):
        s.hint(x, 2256, 80, "Let the patrol pass from an alcove. A body in the gallery "
               "would be found.")
    s.hint(480, 2400, 96, "A guard who sees a door standing open comes to look. Wait "
           "until his back is turned.")
    s.hint(1600, 2624, 96, "The Director will hear this door. Open it, go far back "
           "into the dark, and let him give up.", until=plans)
    s.hint(1120, 2640, 96, "The coach yard lies beyond the gallery's east end.",
           after=plans)
    for x, y in ((2064, 2392), (2256, 1408)):
        s.hint(x, y, 112, "A dog hears even a walk from close by. Press {crouch} to "
               "pass it in silence.")
    for x, y in ((2112, 1984), (2208, 1600)):
        s.hint(x, y, 112, "A noise bolt draws guards from afar. Aim the crossbow at "
               "the kennel and press {altfire}.", after=plans)


def build() -> Mission:
    m = Mission("MAP02", sky=512, moon=(-0.3125, 0.375))
    for part in (guards, lane, garden, facade, hall, west_wing, library, upper_floor,
                 side_rooms, coach_yard, story):
        part(m)
    return m
