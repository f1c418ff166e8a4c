"""The Governor's house and its garden."""

from typing import Any

from builder import circle, rect

from ..kit import EAST, NORTH, SOUTH, WEST, Mission, Wall
from ..kit.garrison import (BOTTLE, COINS, GOBLET, PANEL, PLATE, RING, RUSHING_WATER,
                            STATUETTE, VASE, WATER_BOLT, WINE)
from .fittings import hearth, picture, pillar, strew, table, yard_wall

KEY = (749, 3724)
CHAIN = (1776, 3744)

_FINE: dict[str, Any] = {"trim": "WOOD12", "ceiling_flat": "CEIL1_1", "light": 128}


def garden(m: Mission) -> None:
    m.ground(rect(544, 2560, 2016, 3072), 0, "GRASS2", "STONE2", wall="STONE2")
    for path in (rect(1216, 2560, 1344, 3072), rect(512, 2752, 1984, 2848),
                 circle(1280, 2864, 160)):
        m.alter(path, floor_flat="RROCK11")
    for area in ((512, 2560, 1216, 2592), (1344, 2560, 2048, 2592),
                 (512, 2560, 544, 2736), (512, 2864, 544, 3072),
                 (512, 3040, 672, 3072)):
        yard_wall(m, area, "BRICK7")
    m.block(circle(1280, 2880, 80, 12), 28, "STONE4", "FLAT1")
    m.block(circle(1280, 2880, 64, 12), 12, "STONE4", "FWATER1")
    m.block(circle(1280, 2880, 32), 56, "MARBLE2", "FWATER1")
    m.block(circle(1280, 2880, 12), 96, "MARBLE2", "DEM1_5")
    m.outline(circle(1280, 2880, 80, 12), block=True)
    m.thing(RUSHING_WATER, 1280, 2920)
    for x0, x1 in ((672, 1056), (1504, 1888)):
        for y in (2688, 2896):
            m.block(rect(x0, y, x1, y + 32), 72, "ZIMMER2", "GRASS1", base=0)
    m.block(rect(1936, 2752, 1968, 2848), 16, "STONE4", "FLAT1")
    m.things("BigTree", (608, 2640), (1952, 2648))
    m.things("Stalagtite", (1120, 2640), (1440, 2640), (1952, 3000))
    strew(m, (WINE, (1952, 2800)), (WATER_BOLT, (592, 2992)))


def shell(m: Mission) -> None:
    m.building(rect(640, 3072, 2176, 3872), 336, "BRICK12", "STONE4")
    front = Wall(m, 1280, 3072, SOUTH)
    front.gable(448, 8, 12)
    for along in (-144, 144):
        front.moved(along).sconce(144)
        front.moved(along * 3 // 2).pilaster("STONE4")
    for x in (768, 928, 1600, 1760, 1936):
        Wall(m, x, 3072, SOUTH).window(64 + 144 * (x in (928, 1600)), lit=x != 1600,
                                       high=80)
    for x in (688, 2128):
        Wall(m, x, 3072, SOUTH).gable(48, 1, 80)
    for y in (3168, 3360, 3776):
        Wall(m, 640, y, WEST).window(64, lit=y != 3168, high=80)
    for x in (800, 1056, 1552, 1744, 2000):
        Wall(m, x, 3872, NORTH).window(64, lit=x == 800, high=80)
    for y in (3456, 3712):
        Wall(m, 2176, y, EAST).window(64, lit=True, high=80)
    Wall(m, 640, 3472, WEST).gable(640, 6, 12)


def front_rooms(m: Mission) -> None:
    """The dining room, the hall and the drawing room, in a row."""
    m.room(rect(672, 3104, 1088, 3424), 0, 176, wall="PANEL6", floor_flat="FLAT5_1",
           **_FINE)
    m.alter(rect(736, 3136, 1024, 3264), floor_flat="FLOOR1_6")
    table(m, (768, 3168, 992, 3232))
    m.lamp(880, 3200, 160, thing="Candelabra")
    hearth(Wall(m, 672, 3264, EAST), 80)
    picture(Wall(m, 848, 3104, NORTH), "PANEL5")

    m.room(rect(1120, 3104, 1440, 3424), 0, 256, wall="STUCCO1", floor_flat="DEM1_6",
           **{**_FINE, "trim": "MARBLE2"})
    m.alter(rect(1216, 3108, 1344, 3420), floor_flat="FLOOR1_6")
    for x in (1184, 1376):
        pillar(m, x, 3200, "MARBLE1", "MARBLE2")
        picture(Wall(m, x - 16 + 32 * (x > 1280), 3424, SOUTH), "PANRED")
    m.ceiling_lamp(1248, 3296, 128, floor=0, underside=208, flat="TLITE6_6")

    m.room(rect(1472, 3104, 1824, 3424), 0, 176, wall="PANEL2", floor_flat="FLAT14",
           **_FINE)
    hearth(Wall(m, 1680, 3104, NORTH), 112)
    for x in (1568, 1760):
        m.block(rect(x - 24, 3168, x + 24, 3232), 28, "WOOD9", "FLOOR1_6")
    table(m, (1552, 3388, 1680, 3420))
    picture(Wall(m, 1616, 3424, SOUTH), "PANBLUE")

    Wall(m, 1280, 3072, SOUTH).door(128, 112, "BIGDOOR5", "STONE4", flat="FLAT1_1")
    for x in (1088, 1440, 1824):
        Wall(m, x, 3328, WEST).opening(96, 112, "WOOD9", floor_flat="CEIL1_1")
    strew(m, (PLATE, (800, 3220)), (GOBLET, (848, 3180)), (GOBLET, (928, 3220)),
          (PLATE, (968, 3180)), (VASE, (1584, 3400)), (COINS, (1648, 3400)))


def kitchen(m: Mission) -> None:
    m.room(rect(1856, 3104, 2144, 3840), 0, 176, wall="BRICK6", trim="BRICK10",
           floor_flat="FLAT8", ceiling_flat="FLAT5_2", light=128)
    for y in (3232, 3456, 3680):
        m.beam(rect(1856, y - 12, 2144, y + 12), 152, "WOOD12", "CEIL1_1")
    hearth(Wall(m, 2000, 3840, SOUTH), 128)
    table(m, (2092, 3392, 2140, 3648))
    m.lamp(2116, 3480, 176, thing="Candelabra", peak=208)
    m.crate(1860, 3108)
    Wall(m, 2176, 3200, EAST).opening(96, 112, "STONE4", floor_flat="FLAT8")
    strew(m, (WINE, (2104, 3600)), (BOTTLE, (2104, 3560)), ("Medikit", (1896, 3800)))


def back_rooms(m: Mission) -> None:
    """A gallery, and off it the study, the back lobby and the bedroom."""
    m.room(rect(672, 3456, 1824, 3584), 0, 176, wall="PANEL4", floor_flat="FLOOR1_6",
           **_FINE)
    m.room(rect(672, 3616, 1216, 3840), 0, 176, wall="PANBOOK", floor_flat="FLAT5_1",
           **_FINE)
    m.room(rect(1248, 3616, 1408, 3840), 0, 176, wall="STUCCO1", floor_flat="DEM1_6",
           trim="WOOD12", ceiling_flat="CEIL1_1", light=112)
    m.room(rect(1440, 3616, 1824, 3840), 0, 176, wall="PANEL3", floor_flat="FLAT14",
           **_FINE)
    for x in (1000, 1280):
        Wall(m, x, 3424, SOUTH).opening(96, 112, "WOOD9", floor_flat="CEIL1_1")
    for x in (1136, 1328, 1520):
        Wall(m, x, 3584, SOUTH).opening(96, 112, "WOOD9", floor_flat="CEIL1_1")
    Wall(m, 1824, 3520, WEST).opening(96, 112, "WOOD9", floor_flat="FLAT8")
    Wall(m, 1328, 3872, NORTH).opening(64, 112, "STONE4", floor_flat="DEM1_6")
    for x in (896, 1216, 1536):
        m.ceiling_lamp(x, 3488, 112, floor=0, underside=168, flat="TLITE6_6", peak=192)
    for x, texture in ((800, "PANRED"), (960, "PANEL5"), (1696, "PANBLACK")):
        picture(Wall(m, x, 3584, SOUTH), texture)
    picture(Wall(m, 672, 3520, EAST), "PANBLUE")

    table(m, (704, 3664, 752, 3792), flat="GRASS1")
    m.lamp(728, 3776, 144, thing="Candlestick")
    m.box(rect(1040, 3616, 1072, 3744), 128, "PANBOOK", "CEIL1_1")
    hearth(Wall(m, 928, 3840, SOUTH), 64)

    m.block(rect(1600, 3720, 1696, 3836), 28, "WOOD12", "FLOOR1_6")
    m.block(rect(1608, 3804, 1688, 3836), 36, "GRAY1", "FLAT19")
    table(m, (1764, 3696, 1820, 3792))
    m.lamp(1796, 3776, 80, thing="Candlestick", peak=176)
    picture(Wall(m, 1648, 3840, SOUTH), "PANRED")
    strew(m, (STATUETTE, (740, 3680)), (RING, (1776, 3712)), (PANEL, (1384, 3816)))


def paint(m: Mission) -> None:
    for part in (garden, shell, kitchen, front_rooms, back_rooms):
        part(m)
