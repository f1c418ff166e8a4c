"""The coal yard, the casting hall, the forge and the drawing office."""

from typing import Any

from builder import circle, rect

from ..kit import EAST, NORTH, SOUTH, Mission, Wall, rough
from ..kit.garrison import (BOTTLE, COINS, GOBLET, INGOTS, NOISE_BOLT, PANEL, PURSE,
                            STATUETTE, WATER_BOLT)
from .fittings import crates, picture, pillar, strew, table, yard_wall

PLANS = (-1800, 3488)
ANVIL = (-912, 3456)
OFFICE = 32

_SOOTY: dict[str, Any] = {"wall": "BRICK6", "trim": "METAL", "ceiling_flat": "CEIL5_1",
                          "light": 128}


def wagon(m: Mission, x: int, y: int) -> None:
    m.block(rect(x - 8, y - 44, x + 200, y + 44), 26, "METAL", "CEIL5_2")
    m.box(rect(x, y - 40, x + 192, y + 40), 80, "BRONZE1", "CEIL5_2", base=0)
    m.block(rect(x + 12, y - 28, x + 180, y + 28), 92, "ASHWALL2", "MFLR8_4")


def coal_yard(m: Mission) -> None:
    m.alter(rect(-2080, 1474, -546, 2560), floor_flat="FLAT5_7")
    yard_wall(m, (-1600, 2288, -1568, 2560), "BRICK8", 96)
    for y in (1728, 2240):
        m.alter(rect(-1760, y - 56, -576, y + 56), floor_flat="FLAT5_2")
        for rail in (y - 36, y + 32):
            m.block(rect(-1760, rail, -576, rail + 4), 4, "SHAWN2", "FLAT23")
    for x, y in ((-1744, 1728), (-1280, 1728), (-1056, 1728), (-1280, 2240),
                 (-1744, 2240)):
        wagon(m, x, y)
    for x, y, radius in ((-1920, 1696, 112), (-1152, 1984, 96), (-720, 1584, 96)):
        for tier in range(3):
            m.block(rough(circle(x, y, radius - 30 * tier, 7), 6), 32 * (tier + 1),
                    "ASHWALL2", "MFLR8_4", base=0)
    m.lamp(-1392, 2000, 200, thing="TechLamp")
    m.lamp(-1392, 1600, 160, thing="TechLamp2")
    m.lamp(-688, 2000, 144, thing="BurningBarrel")
    strew(m, (COINS, (-624, 1888)), (BOTTLE, (-2040, 1568)), ("Clip", (-1000, 1512)))


def shell(m: Mission) -> None:
    m.building(rect(-1920, 2560, -576, 3584), 352, "BRICK11", "METAL")
    for x in (-1696, -1248, -800):
        for face in (Wall(m, x, 2560, SOUTH), Wall(m, x, 3584, NORTH)):
            face.gable(448, 6, 14)
    for x in (-1904, -1472, -592):
        Wall(m, x, 2560, SOUTH).pilaster("SUPPORT3", 24)
    Wall(m, -1472, 2560, SOUTH).gable(64, 1, 320)  # the chimney
    for x in (-1616, -1328, -1200, -720):
        Wall(m, x, 2560, SOUTH).window(160, lit=True, high=112)
    for y in (2688, 2848, 3008):
        Wall(m, -576, y, EAST).window(160, lit=True, high=112)
    for x in (-1792, -1632, -1472):
        Wall(m, x, 3584, NORTH).window(96, lit=True)


def casting_hall(m: Mission) -> None:
    m.room(rect(-1888, 2592, -608, 3136), 0, 304, floor_flat="RROCK09", **_SOOTY)
    for x in (-1568, -1248, -928):
        m.beam(rect(x - 16, 2592, x + 16, 3136), 256, "METAL", "CEIL5_2")
    for x in (-1568, -1248):
        pillar(m, x, 2720, "SUPPORT3", "METAL")
    door = Wall(m, -960, 2560, SOUTH)
    door.arch(160, 176, "METAL", floor_flat="STEP1")
    for along in (-128, 128):
        door.moved(along).floodlight(128, 176, out=64)
    chute = Wall(m, -1792, 2560, SOUTH)
    chute.opening(64, 40, "METAL", floor_flat="MFLR8_4")
    m.block(rect(-1696, 2596, -1664, 2688), 64, "WOOD1", "CEIL1_1")
    m.alter(rect(-1884, 2596, -1696, 2752), floor_flat="MFLR8_4")

    # The melt runs from the furnace along the hall, to the moulds.
    m.solid(rect(-1888, 2784, -1728, 2976), "BRICK11")
    Wall(m, -1728, 2880, EAST).niche(96, 32, 112, "FIREWALL", jamb="METAL", depth=32,
                                     light=255, floor_flat="LAVA1", shift=(0, 16))
    m.block(rect(-1728, 2840, -896, 2920), 20, "CRACKLE2", "CEIL5_2")
    m.block(rect(-1728, 2848, -904, 2912), 14, "METAL", "LAVA1", light=255)
    m.outline(rect(-1728, 2840, -896, 2920), block=True)
    for x in (-1632, -1392, -1136):
        m.lamp(x, 2880, 112, peak=208)
    m.lamp(-880, 2880, 208)
    for x in (-1472, -1376, -1152):
        m.block(rect(x, 2776, x + 64, 2840), 16, "BRONZE1", "RROCK05", light=224)
    m.ceiling_lamp(-1088, 2688, 112, floor=0, underside=240, flat="TLITE6_6")
    for x in (-1568, -1248):  # ladles, hung from the beams
        m.beam(circle(x, 2880, 32), 112, "BRONZE1", "CEIL5_2")
    for x in (-1440, -1120):
        Wall(m, x, 2592, NORTH).niche(64, 64, 192, "BRICKLIT", light=208)
    crates(m, (-704, 2624, 2), (-768, 2624, 1))
    for x in (-1408, -720):
        Wall(m, x, 3136, SOUTH).niche(128, 32, 160, "PIPEWAL2", light=176, depth=12)
    strew(m, (INGOTS, (-1856, 3008)), (WATER_BOLT, (-1848, 2720)))


def forge(m: Mission) -> None:
    m.room(rect(-1216, 3168, -608, 3552), 0, 224, floor_flat="SLIME16",
           **{**_SOOTY, "wall": "BROWN1"})
    Wall(m, -928, 3136, SOUTH).arch(128, 144, "METAL", floor_flat="STEP1")
    m.block(circle(*ANVIL, 48), 8, "METAL", "STEP1")
    m.lamp(*ANVIL, 80, peak=192)
    Wall(m, -768, 3552, SOUTH).niche(96, 28, 80, "FIREWALL", depth=16, light=255,
                                     shift=(0, 48), floor_flat="RROCK02")
    m.lamp(-768, 3528, 64, peak=192)
    m.block(rect(-720, 3172, -612, 3220), 28, "METAL", "FWATER1")  # for quenching
    Wall(m, -576, 3392, EAST).opening(96, 112, "METAL", floor_flat="STEP2")
    Wall(m, -1120, 3584, NORTH).opening(96, 112, "METAL", floor_flat="STEP1")
    for y in (3264, 3456):
        m.beam(rect(-1216, y - 8, -608, y + 8), 192, "METAL", "CEIL5_2")
    m.box(rect(-1056, 3520, -976, 3548), 72, "PIPEWAL1", "CEIL5_2")  # bar stock
    Wall(m, -1216, 3424, EAST).niche(128, 32, 160, "PIPE2", light=176, depth=12)
    Wall(m, -1088, 3168, NORTH).niche(128, 32, 160, "METAL2", light=160)
    strew(m, (NOISE_BOLT, (-648, 3512)), (PURSE, (-664, 3208)))


def drawing_office(m: Mission) -> None:
    m.room(rect(-1888, 3168, -1280, 3552), OFFICE, 224, wall="STUCCO1", trim="WOOD12",
           floor_flat="FLAT5_1", ceiling_flat="CEIL1_1", light=128)
    Wall(m, -1216, 3248, EAST, 16).opening(96, 128, "WOOD9", depth=64,
                                           floor_flat="FLAT5_2")
    m.alter(rect(-1220, 3200, -1212, 3296), floor=16)
    m.alter(rect(-1284, 3200, -1280, 3296), floor=OFFICE)
    Wall(m, -1824, 3136, SOUTH, 16).opening(96, 128, "WOOD9", floor_flat="FLAT5_2")
    m.alter(rect(-1872, 3168, -1776, 3172), floor=OFFICE)
    m.box(rect(-1440, 3168, -1408, 3328), OFFICE + 128, "PANBOOK", "CEIL1_1")
    for x in (-1840, -1680):
        table(m, (x, 3480, x + 96, 3548), OFFICE, "FLAT14")
    table(m, (-1760, 3172, -1568, 3220), OFFICE, "FLAT14")
    m.lamp(-1760, 3520, 144, floor=OFFICE, thing="Candlestick", peak=208)
    m.ceiling_lamp(-1664, 3328, 144, floor=OFFICE, underside=200, flat="CEIL3_4")
    for x in (-1824, -1712):  # drawings
        Wall(m, x, 3552, SOUTH, OFFICE).niche(96, 56, 120, "COMPBLUE", light=224,
                                              depth=4, jamb="WOOD9")
    Wall(m, -1664, 3168, NORTH, OFFICE).niche(192, 48, 144, "WOOD3", light=160, depth=4)
    picture(Wall(m, -1888, 3360, EAST, OFFICE), "PANEL5")
    Wall(m, -1472, 3552, SOUTH, OFFICE).niche(128, 32, 160, "PANBOOK", light=160)
    strew(m, (PANEL, (-1312, 3520)), (GOBLET, (-1616, 3492)),
          (STATUETTE, (-1600, 3208)))


def paint(m: Mission) -> None:
    for part in (coal_yard, shell, casting_hall, forge, drawing_office):
        part(m)
    m.thing(PURSE, -2000, 3072)  # in the dog's alley
