"""The cell block and its yard. Their gates are shut until the wheel is turned."""

from typing import Any

from builder import circle, rect

from ..kit import EAST, NORTH, SOUTH, WEST, Mission, Wall
from ..kit.garrison import COINS, PANEL, PURSE, RING, WATER_BOLT
from .fittings import crates, pillar, strew, table, yard_wall
from .levels import CREST
from .wheel import locked_door, tidal

CELL = (2328, 5128)

_DANK: dict[str, Any] = {"wall": "STONE4", "trim": "STONE3", "floor_flat": "FLAT5_7",
                         "ceiling_flat": "CEIL5_1", "light": 128}


def yard(m: Mission) -> None:
    m.ground(rect(1152, 4032, 2560, 4672), 0, "MFLR8_3", "STONE2", wall="STONE2")
    for area in ((1152, 4032, 2304, 4064), (2432, 4032, 2560, 4064),
                 (1152, 4032, 1184, 4160), (1152, 4288, 1184, 4672)):
        yard_wall(m, area, "STONE4", 176, "STONE3")
    for gate in (rect(1160, 4160, 1176, 4288), rect(2304, 4040, 2432, 4056)):
        tidal(m, gate, 128, 0, "STEP1", "BIGDOOR6", moves=True)
    m.alter(circle(1856, 4320, 176, 12), floor_flat="FLAT10")  # worn by walking
    m.block(circle(1856, 4320, 48), 36, "STONE3", "FLAT1")
    m.block(circle(1856, 4320, 32), 8, "STONE3", "FWATER1")
    m.block(rect(1408, 4480, 1440, 4668), 96, "STONE4", "FLAT1", base=0)
    m.block(rect(2112, 4416, 2368, 4448), 64, "WOOD1", "CEIL1_1", base=0)  # a woodpile
    m.lamp(1232, 4368, 200, thing="BurningBarrel")
    m.lamp(2480, 4176, 200, thing="BurningBarrel")
    m.lamp(1856, 4400, 160, thing="RedTorch")


def shell(m: Mission) -> None:
    m.building(rect(1152, 4672, 2432, 5344), 480, "STONE4", "STONE3")
    for x in range(1312, 2400, 160):
        Wall(m, x, 4672, SOUTH).window(208, lit=x in (1472, 2272), high=48)
    for x in (1216, 2368):
        Wall(m, x, 4672, SOUTH).gable(128, 1, 64)
    for x in (1408, 1728, 2048):
        Wall(m, x, 5344, NORTH, CREST).window(96, lit=x == 1728, high=48)


def stair_and_guardroom(m: Mission) -> None:
    m.sector(rect(1600, 5216, 2400, 5312), floor=0, ceiling=CREST + 128, light=128,
             wall="STONE4", floor_flat="MFLR8_1", ceiling_flat="CEIL5_1")
    m.stairs((1664, 5216, 2304, 5312), EAST, 0, CREST, "STONE3", "MFLR8_1",
             riser="STEP4", headroom=128)
    m.block(rect(2304, 5216, 2400, 5312), CREST, "STONE3", "MFLR8_1")
    m.alter(rect(1600, 5216, 1664, 5312), ceiling=128)
    top = Wall(m, 2336, 5344, NORTH, CREST)
    locked_door(top, 64, "SPCDOOR3", "METAL")
    top.moved(64).niche(16, 48, 96, "REDWALL", light=255, depth=4)
    Wall(m, 2064, 5216, NORTH, 160).sconce(96, "BSTONE3")

    m.room(rect(1184, 5056, 1568, 5312), 0, 160, **{**_DANK, "floor_flat": "FLAT5_2"})
    Wall(m, 1568, 5264, WEST).opening(80, 112, "STONE3", floor_flat="MFLR8_1")
    table(m, (1188, 5216, 1252, 5308))
    m.lamp(1220, 5280, 192, thing="Candelabra")
    m.box(rect(1408, 5280, 1536, 5308), 96, "WOOD3", "CEIL1_1")
    Wall(m, 1344, 5312, SOUTH).niche(64, 32, 128, "PANBLACK", light=176, depth=4)
    strew(m, (PURSE, (1240, 5232)), (COINS, (1240, 5264)), (PANEL, (1212, 5088)))


def cells(m: Mission) -> None:
    m.room(rect(1184, 4704, 2400, 5024), 0, 224, **_DANK)
    Wall(m, 1504, 5024, SOUTH).opening(96, 112, "STONE3", floor_flat="MFLR8_1")
    Wall(m, 1280, 4672, SOUTH).opening(96, 112, "STONE3", floor_flat="MFLR8_1")
    for x in (1408, 1664, 1920, 2176):
        m.beam(rect(x - 20, 4704, x + 20, 5024), 184, "STONE3", "CEIL5_1")
        pillar(m, x, 4864, "STONE3", "STONE3")
    for x in (1664, 1856, 2048, 2240):
        m.sector(rect(x, 5056, x + 160, 5184), floor=0, ceiling=112, wall="STONE5",
                 floor_flat="FLAT10", ceiling_flat="CEIL5_1", light=112)
        m.block(rect(x + 40, 5104 + 32 * (x < 2240), x + 144, 5184), 16, "WOOD12",
                "FLAT5_5")
        front = Wall(m, x + 80, 5024, SOUTH)
        if x == 2048:
            front.opening(128, 104, "METAL", bars="MIDBARS1", floor_flat="STEP2")
        else:
            front.opening(96, 104, "METAL", floor_flat="STEP2", light=112)
    m.lamp(2264, 5160, 64, thing="Candlestick", peak=176)
    for x in (1728, 1984):
        m.ceiling_lamp(x, 4864, 160, floor=0, underside=208, flat="TLITE6_6")
    for x in (1536, 1792, 2048):
        Wall(m, x, 4704, NORTH).sconce(112, "BSTONE3")
    crates(m, (2336, 4708, 1))
    strew(m, ("DeadZombieMan", (2128, 5104)), (RING, (1880, 5160)),
          (WATER_BOLT, (1688, 5160)))


def paint(m: Mission) -> None:
    for part in (yard, shell, stair_and_guardroom, cells):
        part(m)
