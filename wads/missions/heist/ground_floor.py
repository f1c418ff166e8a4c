"""The hall, with the family's rooms to its west and the servants' to its east."""

from builder import SKY, circle, rect

from ..kit import NORTH, SOUTH, Mission, Wall
from ..kit import garrison as g
from . import fittings as f
from . import props
from .fittings import FIRST, GROUND, Room
from .surfaces import BLUE_RUG, CHEQUERS, DRESSER, GREEN_PAPER, RED_PAPER, RED_RUG


def hall(m: Mission) -> None:
    r = Room(m, (2048, 2080, 2816, 3136), GROUND, 320, "BRICK12", "MARBLE2", CHEQUERS)
    r.rug((2368, 2084, 2496, 2880), RED_RUG)
    m.stairs((2304, 2880, 2560, 3136), NORTH, GROUND, FIRST, "STONE4", RED_RUG)
    m.alter(rect(2304, 2880, 2560, 3136), light=144)
    for y in (2272, 2496, 2720):
        m.beam(rect(2048, y - 16, 2816, y + 16), GROUND + 288, "WOOD12", "CEIL1_1")
        for x in (2208, 2656):
            r.column(x, y, "MARBLE1", 24)
    m.beam(circle(2432, 2496, 32), GROUND + 224, "METAL", "CEIL5_1")
    r.chandelier(2432, 2496, 192)
    for x in (2272, 2592):
        r.lamp(x, 2864, 128)
        m.things(props.ARMOUR, (x, 2112))
    r.south(2432).door(128, 112, "BIGDOOR5", "STONE4", flat="FLAT1_1")
    for y in (2208, 2608):
        f.banner(r.west(y), "PANRED", 96)
        f.banner(r.east(y), "PANRED", 96)
    for x in (2176, 2688):
        f.stained_glass(r.north(x), 0, 128)
    r.pedestal(2232, 2944, g.VASE)
    m.things(props.SHRUB, (2080, 3104), (2080, 2112), (2784, 2112))


def library(m: Mission) -> None:
    r = Room(m, (1312, 2080, 2016, 2624), GROUND, 208, "PANBOOK", "WOOD12", "FLAT5_1")
    r.joists()
    r.rug((1728, 2144, 1952, 2336), BLUE_RUG)
    for x in (1440, 1600):
        r.cabinet((x, 2080, x + 32, 2336), "PANBOOK")
    r.table((1776, 2192, 1904, 2256))
    r.lamp(1840, 2216, 160, props.OIL_LAMP)
    r.lamp(1536, 2592, 128)
    m.things(props.CHAIR, (1840, 2168), (1976, 2584))
    m.things(g.GOBLET, (1800, 2244))
    m.things(g.COINS, (1880, 2244), (1536, 2120))
    m.things("Allmap", (1376, 2120))
    r.doorway(r.east(2368))


def salon(m: Mission) -> None:
    r = Room(m, (1312, 2656, 2016, 3136), GROUND, 192, GREEN_PAPER, "WOOD12", "FLAT5_1")
    r.rug((1504, 2752, 1824, 3040), RED_RUG)
    r.chandelier(1664, 2896, 176)
    f.hearth(r.north(1664), 96)
    m.block([(1792, 2960), (1792, 3040), (1840, 3088), (1888, 3088), (1888, 2960)],
            GROUND + 36, "WOOD9", "CEIL5_1")  # the piano
    r.block((1796, 2948, 1884, 2960), 28, "WOOD9", "FLAT19")
    m.things(props.HARP, (1520, 3072))
    m.things(props.CHAIR, (1936, 3096), (1560, 2696), (1768, 2696))
    m.things(g.VASE, (1804, 2992))
    for number, wall in enumerate((r.north(1440), r.east(2976), r.south(1664),
                                   r.west(2784))):
        f.painting(wall, number)
    r.doorway(r.south(1408))
    r.doorway(r.east(2784))


def orangery(m: Mission) -> None:
    r = Room(m, (544, 2592, 1280, 3136), GROUND, 224, "BRICK12", "STONE4", "FLAT8",
             "FLAT1")
    for x in range(608, 1216, 160):  # the glass roof
        for y in (2656, 2880):
            m.alter(rect(x, y, x + 128, y + 192), ceiling=GROUND + 240,
                    ceiling_flat=SKY)
    for box in ((672, 2736, 800, 2800), (1024, 2656, 1088, 2784),
                (1152, 2848, 1276, 2912)):
        r.block(box, 32, "STONE4", "FLAT10")
        m.things(props.SHRUB, (box[0] + 28, box[1] + 32), (box[2] - 28, box[3] - 32))
    f.fountain(m, (928, 3040), GROUND, 64)
    r.lamp(832, 3072, 160, "BlueTorch")
    r.pedestal(1040, 3088, g.VASE)
    for y in (2720, 2880, 3040):
        f.stained_glass(r.west(y), 1, 56)
    m.things(g.WATER_BOLT, (584, 2632))
    Wall(m, 896, 2560, SOUTH, GROUND).shutter(96, 120, light=144)
    r.doorway(r.east(3040))


def dining_room(m: Mission) -> None:
    r = Room(m, (2848, 2080, 3552, 2560), GROUND, 192, RED_PAPER, "WOOD12", "FLAT5_1")
    r.rug((2976, 2224, 3424, 2416), BLUE_RUG)
    r.table((3040, 2288, 3360, 2352), "FLAT19")
    m.things(props.CHAIR, (3016, 2320), (3384, 2320),
             *((x, 2272) for x in (3088, 3200, 3312)))
    r.chandelier(3200, 2320, 144)
    m.things(g.PLATE, (3136, 2340), (3264, 2340))
    m.things(g.GOBLET, (3200, 2340))
    f.hearth(r.east(2208), 80)
    for x in (3008, 3200, 3392):
        f.dark_window(r.south(x), 56)
    f.painting(r.north(3296), 2)
    f.painting(r.west(2208), 0)
    r.doorway(r.west(2432))


def pantry(m: Mission) -> None:
    r = Room(m, (2848, 2592, 3392, 2848), GROUND, 144, "PANEL6", "WOOD12", "FLAT8")
    r.cabinet((3072, 2824, 3328, 2848), DRESSER)
    r.table((3136, 2596, 3328, 2644), "FLAT14")
    r.lamp(3232, 2612, 112, props.OIL_LAMP)
    m.things(g.PLATE, (3168, 2632), (3296, 2632))
    m.things(props.CASK, (2880, 2624))
    r.doorway(r.south(2976))


def servants_hall(m: Mission) -> None:
    r = Room(m, (2848, 2880, 3392, 3136), GROUND, 144, "STUCCO3", "BRICK10", "FLAT5_2")
    r.joists()
    for x in (2976, 3104, 3232):
        r.bed((x, 3036, x + 56, 3132), "FLAT5_5")
    r.cabinet((3264, 2880, 3328, 2904), "WOOD3", 96)
    r.table((3104, 2884, 3200, 2924))
    r.lamp(3152, 2900, 96, props.OIL_LAMP, 160)
    m.things(g.COINS, (3196, 3104))
    m.things("Stimpack", (3068, 3104))
    r.doorway(r.south(2944))
    r.doorway(r.west(2976))


def kitchen(m: Mission) -> None:
    r = Room(m, (3424, 2592, 4096, 3136), GROUND, 176, "BRICK6", "BRICK10", "FLAT8")
    r.joists()
    f.hearth(r.north(3712), 144)
    r.table((3808, 2784, 3936, 2912))
    r.lamp(3872, 2848, 176, props.OIL_LAMP)
    r.cabinet((3424, 2688, 3448, 2880), DRESSER)
    r.cabinet((4072, 2656, 4096, 2848), DRESSER)
    m.things(props.SACKS, (3584, 3104), (3544, 3096), (3616, 2624))
    m.things(props.CASK, (3456, 3104), (4056, 2624))
    m.things(g.WINE, (3924, 2848))
    m.things("Medikit", (3872, 2796))
    Wall(m, 3840, 2560, SOUTH, GROUND).shutter(96, 120, light=144)
    r.doorway(r.south(3496))
    r.doorway(r.west(2976))


def build(m: Mission) -> None:
    for part in (hall, library, salon, orangery, dining_room, pantry, servants_hall,
                 kitchen):
        part(m)
