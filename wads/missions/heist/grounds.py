"""The wall and its gatehouse, the forecourt, the garden, the yard and the facade."""

from builder import circle, rect

from ..kit import EAST, NORTH, SOUTH, WEST, Mission, Wall
from ..kit import garrison as g
from . import fittings as f
from . import props
from .fittings import GROUND, Room
from .surfaces import LOCKERS, TIMBERED
from .town import house

WALL = 144


def wall(m: Mission) -> None:
    m.alter(rect(512, 1184, 3584, 2560), floor_flat="GRASS2")
    for box in ((480, 1152, 2304, 1184), (2944, 1152, 4096, 1184),
                (480, 1152, 512, 2304)):
        m.block(rect(*box), WALL, "BRICK7", "FLAT1_1", base=0)
    piers = [(x, 1168) for x in (*range(496, 2200, 256), *range(3136, 4096, 256))]
    for place in piers + [(496, y) for y in (1424, 1680, 1936, 2144)]:
        m.block(circle(*place, 24, 4), WALL + 32, "STONE4", "FLAT1")

    # The masons' scaffold goes up one side and down the other.
    for x in (384, 512):
        m.stairs((x, 1888, x + 96, 2176), NORTH, 0, WALL, "WOOD10", "FLAT5_2")
        m.block(rect(x, 2176, x + 96, 2304), WALL, "WOOD10", "FLAT5_2")
    for x, y in ((384, 2176), (600, 2176), (600, 2296)):
        m.block(rect(x, y, x + 8, y + 8), WALL + 72, "WOOD9", "CEIL1_1")
    m.things(props.SACKS, (344, 2264), (300, 2272))
    m.things(g.WATER_BOLT, (240, 2256))


def gatehouse(m: Mission) -> None:
    m.building(rect(2304, 1152, 2944, 1472), 352, "BRICK7", "STONE4")
    r = Room(m, (2560, 1184, 2912, 1440), 0, 144, "BRICK6", "BRICK10", "FLAT5_2")
    street = Wall(m, 2432, 1152, SOUTH)
    street.arch(160, 176, "BRICK6", depth=320, floor_flat="FLAT1_1")
    r.west(1312).opening(96, 112, "BRICK6", depth=48, floor_flat="FLAT1_1")
    for face, along in ((street, 1), (Wall(m, 2432, 1472, NORTH), -1)):
        face.gable(256, 5)
        face.sign("PANRED", 64, 192)
        f.lit_window(face.moved(320 * along), 200)
        f.dark_window(face.moved(192 * along), 200)
        f.dark_window(face.moved(448 * along), 200)
    for x in (2328, 2536):
        m.lamp(x, 1120, 128, thing="RedTorch", peak=176)
    m.lamp(2372, 1232, 96, thing="ShortRedTorch", peak=176)
    r.table((2848, 1248, 2908, 1376))
    r.cabinet((2688, 1184, 2816, 1208), LOCKERS, 96)
    f.banner(r.north(2752), "PANRED", 0)
    m.things(props.CASK, (2588, 1212))
    r.lamp(2880, 1312, 80, props.OIL_LAMP)
    m.things(props.CHAIR, (2824, 1400))
    m.things(g.PURSE, (2860, 1264))
    m.things("Shotgun", (2624, 1408))
    m.things("ShellBox", (2672, 1408))


def facade(m: Mission) -> None:
    house(m, (4096, 1152, 4160, 2560), 272, TIMBERED, west="wwdwLwwpwlw")  # the stables
    for box in ((512, 2560, 1280, 2624), (3584, 2560, 4096, 2624)):
        m.building(rect(*box), 288, "BRICK12", "STONE4")
    m.building(rect(1280, 2048, 3584, 2624), 448, "BRICK12", "STONE4")
    Wall(m, 2432, 2048, SOUTH).gable(768, 10, 12)
    for x in (1664, 3200):
        Wall(m, x, 2048, SOUTH).gable(384, 6)
    for x in (1296, 2032, 2832, 3568):
        Wall(m, x, 2048, SOUTH).pilaster("STONE4")
        Wall(m, x, 2048, SOUTH).gable(48, 1, 64)
    fronts = [Wall(m, x, 2048, SOUTH) for x in range(1408, 3584, 128)
              if abs(x - 2432) not in (0, 128, 384)]
    fronts += [Wall(m, x, y, facing) for x, facing in ((1280, WEST), (3584, EAST))
               for y in (2176, 2304, 2432)]
    for i, front in enumerate(fronts):
        for storey, sill in enumerate((72, 200, 328)):
            (f.lit_window if i * 3 % 5 == storey else f.dark_window)(front, sill)
    for x in (640, 768, 1024, 1152):
        f.stained_glass(Wall(m, x, 2560, SOUTH), x // 128 % 2)
    for x in (3712, 3968):
        f.lit_window(Wall(m, x, 2560, SOUTH), 72)
    Wall(m, 896, 2560, SOUTH).gable(384, 6)
    Wall(m, 3840, 2560, SOUTH).gable(320, 5)
    Wall(m, 2432, 2048, SOUTH).sign("PANRED", 64, 176)
    for x, y, half in ((2432, 2048, 160), (896, 2560, 80), (3840, 2560, 80)):
        m.block(rect(x - half - 24, y - 88, x + half + 24, y - 4), 16, "STONE4",
                "FLOOR0_3")
        m.block(rect(x - half, y - 64, x + half, y), GROUND, "STONE4", "FLOOR0_3")
    for x in (2296, 2568):
        m.lamp(x, 2008, 144, floor=GROUND, thing="RedTorch", peak=192)


def forecourt(m: Mission) -> None:
    for path in (rect(2176, 1476, 2688, 1960), rect(1284, 1856, 3584, 1960)):
        m.alter(path, floor_flat="RROCK11")
    f.fountain(m, (2432, 1712), 0, 80)
    f.hedge(m, (1536, 1760, 2080, 1792), (2784, 1760, 3328, 1792),
            (2048, 1536, 2080, 1760), (2784, 1632, 2816, 1760))
    m.things(props.CYPRESS, *((x, 1248) for x in (1408, 1664, 1920, 2176, 3136, 3392)))
    m.things(props.SHRUB, *((x, 2012) for x in (1472, 1728, 1984, 2880, 3136, 3392)))
    for x in (1728, 3136):
        m.alter(circle(x, 1536, 80), floor_flat="FLAT10")
        m.things(props.STATUE, (x, 1536))
    m.things(g.COINS, (2432, 1640))


def garden(m: Mission) -> None:
    for path in (rect(832, 1344, 960, 2472), rect(960, 1856, 1284, 1960)):
        m.alter(path, floor_flat="RROCK11")
    f.hedge(m, (704, 1472, 736, 1792), (1056, 1472, 1088, 1792), (704, 2048, 736, 2304),
            (1056, 2048, 1088, 2304))
    m.block(circle(896, 1344, 96), 8, "STONE4", "FLOOR0_3")
    m.block(circle(896, 1344, 20), 40, "MARBLE2", "DEM1_5")
    m.things(g.GOBLET, (896, 1344))
    m.lamp(896, 1272, 112, thing="BlueTorch", peak=176)
    f.street_lamp(m, 1008, 2440)
    m.things(props.CYPRESS, (576, 1248), (1216, 1248), (576, 1600), (1224, 2120),
             (560, 2496))
    m.things(props.SHRUB, (720, 1840), (1072, 1824), (720, 2000), (1072, 2000))


def yard(m: Mission) -> None:
    m.alter(rect(3584, 1184, 4092, 2472), floor_flat="RROCK17")
    m.block(rect(3568, 1184, 3600, 1824), 112, "BRICK7", "FLAT1_1", base=0)
    m.block(circle(3840, 1600, 48), 36, "STONE4", "FLAT1")  # the well
    m.block(circle(3840, 1600, 36), 28, "STONE4", "FWATER1")
    for x, y, high in ((3616, 1200, 2), (3680, 1200, 1), (3616, 2112, 1),
                       (3616, 2176, 2)):
        m.crate(x, y, high)
    m.things(props.CASK, (4056, 2512), (4020, 2520), (3624, 2272))
    m.things(props.SACKS, (4048, 1232), (4008, 1224), (3632, 2512))
    m.things(g.PURSE, (3632, 1296))
    m.things(g.WATER_BOLT, (3840, 1564))
    f.street_lamp(m, 3736, 2432)


def build(m: Mission) -> None:
    for part in (wall, gatehouse, facade, forecourt, garden, yard):
        part(m)
