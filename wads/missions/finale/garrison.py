"""The parade ground, the barracks and the kennels."""

from builder import circle, grow, rect

from ..kit import NORTH, SOUTH, WEST, Mission, Wall
from ..kit.garrison import COINS, PANEL, PLATE, PURSE, WATER_BOLT
from .fittings import crates, hearth, picture, strew, table, yard_wall
from .wheel import locked_door

LOOKOUT = 144


def parade(m: Mission) -> None:
    m.ground(rect(544, 1600, 2560, 2560), 0, "RROCK12", "STONE2", wall="STONE2")
    m.alter(rect(960, 1856, 1856, 2304), floor_flat="FLOOR0_3")
    m.lamp(1408, 1824, 192, peak=176)
    for x in (1272, 1544):
        Wall(m, x, 1600, NORTH).niche(32, 128, 144, "LITE3", light=255, depth=4)

    # A monument, with the gate's camera at its foot.
    m.block(circle(1408, 2112, 88), 16, "STONE4", "FLAT1")
    m.block(circle(1408, 2112, 48, 4), 64, "MARBLE2", "DEM1_5", base=0)
    m.block(circle(1408, 2112, 28, 4), 256, "MARBLE1", "DEM1_5", base=0)
    m.block(circle(1408, 2112, 14, 4), 288, "MARBLE1", "DEM1_5")

    deck = rect(608, 1536, 736, 1664)
    m.box(deck, LOOKOUT, "WOOD1", "FLAT5_2", base=0)
    m.railing([(608, 1664), (736, 1664), (736, 1536)], LOOKOUT)
    for x, y in deck:
        m.block(circle(x, y, 8, 4), LOOKOUT + 112, "WOOD9", "CEIL1_1")
    m.outline(grow(deck, 9), middle="STEPTOP", foot=LOOKOUT + 96)
    m.lamp(636, 1564, 56, floor=LOOKOUT, thing="Candlestick")

    for x0, y0, x1, y1 in ((1664, 1792, 1696, 1984), (1120, 1792, 1152, 1984)):
        m.block(rect(x0, y0, x1, y1), 64, "BSTONE1", "FLAT5_5", base=0)  # sandbags
    crates(m, (1792, 2176, 2), (1856, 2176, 1), (1792, 2112, 1), (896, 2176, 1),
           (896, 2112, 2), (576, 2432, 2), (640, 2432, 1))
    m.things("ExplosiveBarrel", (1760, 1512), (1804, 1504), (800, 1512))
    for x in (1184, 1376):
        m.lamp(x, 2512, 176, thing="RedTorch")
    m.thing(PANEL, 2000, 2320)
    m.thing(WATER_BOLT, 576, 1520)


def barracks(m: Mission) -> None:
    m.building(rect(2048, 1600, 2496, 2304), 320, "BROWNGRN", "METAL")
    m.room(rect(2080, 1632, 2464, 2272), 0, 176, wall="STUCCO1", trim="BROWNGRN",
           floor_flat="FLOOR0_1", ceiling_flat="CEIL3_5", light=128)
    front = Wall(m, 2048, 1952, WEST)
    locked_door(front, 128, "BIGDOOR3", "METAL")
    front.gable(704, 6, 12)
    for along in (-256, -144, 144, 256):
        front.moved(along).window(64, lit=along == 144)
    for x in (2160, 2384):
        Wall(m, x, 2304, NORTH).window(64)
    for y in range(1648, 2272, 112):
        m.block(rect(2384, y, 2464, y + 48), 28, "METAL", "GRASS1")
        m.block(rect(2440, y + 4, 2464, y + 44), 34, "GRAY1", "FLAT19")
    for y in range(1728, 2272, 112):
        Wall(m, 2464, y, WEST).niche(32, 32, 112, "BROWN96", light=176)  # lockers
    for y in (1760, 2144):
        m.beam(rect(2080, y - 12, 2464, y + 12), 152, "WOOD12", "CEIL1_1")
    table(m, (2096, 1648, 2192, 1696))
    crates(m, (2084, 2080, 1))
    hearth(Wall(m, 2288, 1632, NORTH), 96)
    picture(Wall(m, 2272, 2272, SOUTH), "PANRED")
    m.ceiling_lamp(2176, 1920, 128, floor=0, underside=152, flat="CEIL3_4")
    strew(m, (PURSE, (2120, 1688)), (COINS, (2168, 1684)), (PLATE, (2400, 1780)),
          ("Medikit", (2128, 2232)))


def kennels(m: Mission) -> None:
    """Their yard leads north, to the lane beside the house."""
    m.ground(rect(2048, 2560, 2560, 3072), 0, "FLAT10", "STONE2", wall="STONE2")
    m.ground(rect(2176, 3072, 2560, 4032), 0, "RROCK12", "STONE2", wall="STONE2")
    m.fence([(2048, 2576), (2176, 2576)])
    m.fence([(2336, 2576), (2560, 2576)])
    for x in (2176, 2336):
        m.block(circle(x, 2576, 8, 4), 136, "SUPPORT3", "CEIL5_2")
    for y in (2656, 2784, 2912):
        m.block(rect(2464, y, 2560, y + 96), 56, "WOOD1", "FLAT5_2", base=0)
        m.block(rect(2464, y + 24, 2560, y + 72), 72, "WOOD1", "FLAT5_2")
        m.block(rect(2462, y + 28, 2464, y + 68), 40, "ASHWALL2", "FLAT5_2", light=96)
    m.block(rect(2064, 2944, 2112, 3040), 20, "WOOD12", "FWATER1")  # a trough
    m.things("Gibs", (2400, 2720), (2352, 2976))
    m.lamp(2088, 2800, 176, thing="RedTorch", peak=192)
    m.lamp(2432, 3248, 176, thing="TechLamp")
    m.lamp(2432, 3744, 176, thing="TechLamp")
    crates(m, (2496, 3392, 2), (2432, 3392, 2), (2432, 3552, 1))
    m.thing(PURSE, 2528, 2616)


def paint(m: Mission) -> None:
    for part in (parade, kennels, barracks):
        part(m)
    yard_wall(m, (2016, 2560, 2048, 3072), "BRICK7")
