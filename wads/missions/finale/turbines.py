"""The turbine hall, the forecourt before it and the switchyard beside it."""

from builder import circle, rect

from ..kit import EAST, NORTH, SOUTH, WEST, Mission, Wall
from ..kit.garrison import COINS, INGOTS, NOISE_BOLT, PANEL, PURSE, WATER_BOLT
from .fittings import crates, strew, yard_wall
from .levels import CREST
from .things import TURBINE


def forecourt(m: Mission) -> None:
    m.alter(rect(-1088, 3904, 1152, 4352), floor_flat="FLAT5_4")
    m.alter(rect(-128, 3904, 128, 4352), floor_flat="FLOOR0_6")
    for x in (-704, 448):
        m.block(rect(x, 4160, x + 256, 4224), 32, "STONE4", "GRASS2")
        m.block(rect(x + 16, 4176, x + 240, 4208), 80, "ZIMMER2", "GRASS1", base=0)
    m.lamp(848, 4176, 200, thing="TechLamp")
    m.lamp(-848, 4176, 200, thing="TechLamp")
    crates(m, (1088, 5248, 1))
    m.thing(PURSE, 1072, 5344)


def transformer(m: Mission, x: int, y: int) -> None:
    m.block(rect(x - 8, y - 8, x + 136, y + 136), 28, "STONE", "FLAT1")
    m.box(rect(x, y, x + 128, y + 128), 112, "SILVER1", "CEIL5_2", base=0)
    for along in (24, 64, 104):
        m.block(circle(x + along, y + 64, 8), 168, "SUPPORT2", "FLAT23")
    m.alter(rect(x + 56, y - 6, x + 72, y), glow=128)
    m.block(rect(x + 56, y - 4, x + 72, y), 96, "LITEBLU4", "FLAT23")


def switchyard(m: Mission) -> None:
    m.alter(rect(-2080, 3776, -1088, 5376), floor_flat="MFLR8_3")
    m.fence([(-2104, 3776), (-1664, 3776)])
    m.fence([(-1504, 3776), (-1088, 3776), (-1088, 3968)])
    m.fence([(-1088, 4096), (-1088, 4352), (-1040, 4352)])
    for x, y in ((-1664, 3776), (-1504, 3776), (-1088, 3776), (-1088, 3968),
                 (-1088, 4096), (-1088, 4352)):
        m.block(circle(x, y, 8, 4), 144, "SUPPORT3", "CEIL5_2")
    for x, y in ((-1856, 3968), (-1408, 3904), (-1856, 4288), (-1408, 4288),
                 (-1600, 4864), (-1280, 4864)):
        transformer(m, x, y)
    yard_wall(m, (-1864, 4512, -1032, 4544), "CEMENT7", 128)
    for y in (4160, 4704):  # gantries
        for x in (-2048, -1152):
            m.block(circle(x, y, 12, 4), 288, "SUPPORT3", "CEIL5_2")
        m.line((-2036, y), (-1164, y), middle="BRNSMALC", foot=224)
    m.lamp(-1568, 4176, 200, thing="TechLamp2")
    m.lamp(-1824, 4736, 176, thing="TechLamp")
    strew(m, (NOISE_BOLT, (-1216, 5296)), (COINS, (-1376, 5056)))


def shell(m: Mission) -> None:
    m.building(rect(-1024, 4352, 1024, 5344), 480, "BRICK7", "STONE4")
    front = Wall(m, 0, 4352, SOUTH)
    front.gable(768, 6, 16)
    front.sign("SHAWN1", 128, 216)
    for along in (-160, 160):
        front.moved(along).floodlight(144, 176, out=80)
    for side in (-1, 1):
        for x in (384, 608, 832):
            front.moved(side * x).window(160, lit=True, high=128)
        for x in (272, 496, 720, 944):
            front.moved(side * x).pilaster("STONE4")
        for y in (4672, 4896, 5120):
            Wall(m, side * 1024, y, EAST if side > 0 else WEST).window(304, lit=True,
                                                                       high=96)


def hall(m: Mission) -> None:
    m.room(rect(-992, 4384, 992, 5312), 0, 432, wall="STARGR1", trim="METAL",
           floor_flat="FLOOR4_8", ceiling_flat="CEIL3_5", light=128)
    m.alter(rect(-800, 4672, 800, 4928), floor_flat="FLAT20")
    for x in (-448, 0, 448):
        m.beam(rect(x - 24, 4384, x + 24, 5312), 384, "METAL", "CEIL5_2")
    for x in (-640, -224, 224, 640):
        m.block(circle(x, 4800, 112, 12), 32, "METAL", "STEP1", glow=48)
        m.block(circle(x, 4800, 96, 12), 128, "TEKGREN5", "FLAT23")
        m.block(circle(x, 4800, 56, 12), 176, "LITEBLU4", "CEIL4_3", light=224)
        m.solid(circle(x, 4800, 20), "SUPPORT2")
        m.thing(TURBINE, x, 4656)
    for x, y, peak in ((128, 4480, 176), (-576, 4928, 208), (448, 4480, 192),
                       (64, 4928, 208)):
        m.ceiling_lamp(x, y, 192, floor=0, underside=352, flat="GRNLITE1", peak=peak)
    m.box(rect(-96, 4768, 96, 4832), 192, "COMPTALL", "CEIL5_1")
    m.box(rect(-128, 4456, 128, 4472), 128, "SHAWN1", "FLAT23")  # screens the door
    for x in (-640, 640):
        Wall(m, x, 4384, NORTH).niche(256, 32, 160, "COMPTALL", light=192)
    for x in (-832, -416, 416, 832):  # the night, through high windows
        window = Wall(m, x, 4384, NORTH)
        window.niche(96, 144, 368, "COMPBLUE", light=224, depth=12)
        for foot in (144, 256):
            m.line(*window.span(96, -4 - foot // 128), middle="MIDBARS1", foot=foot)
    for y in (4672, 4928):
        Wall(m, 992, y, WEST).niche(128, 32, 288, "PIPES", light=176, depth=16)
    crates(m, (784, 4544, 1), (848, 4544, 2))

    # The gallery, with a switchboard below it.
    m.block(rect(-992, 5152, 992, 5312), CREST, "GRAY7", "FLOOR4_8")
    m.stairs((-992, 4512, -864, 5152), NORTH, 0, CREST, "GRAY7", "FLOOR4_8",
             riser="STEP4")
    m.block(rect(-320, 5056, -128, 5152), CREST, "GRAY7", "FLOOR4_8")  # a balcony
    m.block([(-864, 5152), (-320, 5152), (-320, 5056), (-128, 5056), (-128, 5152),
             (992, 5152), (992, 5144), (-120, 5144), (-120, 5048), (-328, 5048),
             (-328, 5144), (-864, 5144)], CREST + 28, "GRAY7", "FLAT23")
    for x in (-704, -64, 320):
        m.box(rect(x, 5112, x + 256, 5144), 128, "COMPTALL", "CEIL5_1", light=192)
    for x in (-704, -192, 320):
        Wall(m, x, 5312, SOUTH, CREST).niche(128, 32, 96, "COMPSTA1", light=208)
    for x in (-576, 192):
        m.ceiling_lamp(x, 5184, 128, floor=CREST, underside=408, flat="GRNLITE1")

    Wall(m, 0, 4352, SOUTH).arch(192, 192, "STONE4", floor_flat="STEP1")
    Wall(m, 1024, 4464, EAST).opening(96, 112, "METAL", floor_flat="STEP2")
    Wall(m, -1024, 4448, WEST).opening(96, 112, "METAL", floor_flat="STEP2")
    Wall(m, 832, 5344, NORTH, CREST).opening(96, 112, "METAL", floor_flat="STEP1")
    strew(m, (PANEL, (-240, 4416)), (INGOTS, (944, 5096)), (WATER_BOLT, (944, 5232)),
          ("Stimpack", (936, 4584)))


def paint(m: Mission) -> None:
    for part in (forecourt, switchyard, shell, hall):
        part(m)
