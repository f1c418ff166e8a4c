"""The Assessor's bedchamber, with a loud door, a quiet balcony and a crawl."""

from builder import SKY, circle, rect

from ..kit import NORTH, SOUTH, Mission, Wall
from ..kit import garrison as g
from . import fittings as f
from . import props
from .fittings import DARK, FIRST, TOP, Room
from .surfaces import BLUE_PAPER, BLUE_RUG, GREEN_PAPER, RED_PAPER, RED_RUG

KEY_PLACE = (2552, 5332)


def landing(m: Mission) -> None:
    r = Room(m, (1376, 4608, 3264, 4832), TOP, 160, GREEN_PAPER, "WOOD12", "FLAT5_1")
    r.rug((1408, 4672, 3232, 4768), RED_RUG)
    r.joists(256)
    for x in (1472, 2432):
        f.flight(Wall(m, x, 4288, SOUTH, FIRST), TOP - FIRST, 320, "PANCASE2", RED_RUG)
    for x in (1856, 2144, 2752):  # alcoves, to let the guard go by
        r.south(x).niche(96, 0, 128, "PANBLUE", jamb="WOOD9", depth=96, light=DARK,
                         shift=(48, 0), floor_flat="FLAT5_1", ceiling_flat="CEIL1_1")
    for x in (2000, 2592):
        r.lamp(x, 4804, 144, peak=176)
    r.lamp(3232, 4640, 96, peak=176)
    for number, x in enumerate((1504, 2208, 2432, 2944)):
        f.painting(r.north(x), number)
    m.things(props.ARMOUR, (1404, 4800), (2788, 4804))


def boudoir(m: Mission) -> None:
    r = Room(m, (1376, 4864, 1984, 5312), TOP, 176, BLUE_PAPER, "STONE4", "FLAT5_5",
             "FLAT19")
    r.rug((1504, 4992, 1824, 5184), RED_RUG)
    r.bed((1408, 5164, 1536, 5308), "FLOOR1_6", posts=True)
    r.table((1616, 5260, 1744, 5308), "FLAT19")
    r.north(1680).niche(64, 44, 116, "SHAWN2", jamb="WOOD9", depth=2, light=192)
    r.lamp(1680, 5292, 160, props.OIL_LAMP)
    r.cabinet((1440, 4864, 1568, 4896), "WOOD3", 112)
    f.painting(r.west(5056), 3)
    f.dark_window(r.north(1856), 56)
    m.things(props.CHAIR, (1776, 5280))
    m.things(props.HARP, (1944, 4904))
    m.things(g.NECKLACE, (1640, 5272))
    m.things(g.RING, (1720, 5272))
    r.doorway(r.south(1760))


def bedchamber(m: Mission) -> None:
    r = Room(m, (2016, 4864, 2848, 5376), TOP, 192, RED_PAPER, "WOOD12", "FLAT5_1")
    r.rug((2240, 4992, 2624, 5216), BLUE_RUG)
    r.bed((2352, 5196, 2512, 5372), RED_RUG, posts=True)
    r.table((2528, 5320, 2608, 5372))
    r.lamp(2588, 5352, 176, props.OIL_LAMP)
    r.table((2272, 5320, 2336, 5372))
    r.chandelier(2432, 5056, 128)
    f.hearth(r.south(2304), 80)
    r.cabinet((2816, 4992, 2848, 5120), "WOOD3", 112)
    f.painting(r.west(5024), 2)
    f.painting(r.north(2176), 0)
    m.things(props.CHAIR, (2184, 4904), (2424, 4904))
    m.things(props.ARMOUR, (2048, 4896))
    m.things(g.PURSE, (2304, 5332))
    r.south(2688).door(64, 112, "WOODMET1", "WOOD9", flat="CEIL1_1")

    # The two rooms share a cold fireplace.
    shared = r.west(5216)
    shared.opening(64, 40, "BRICK11", floor_flat="MFLR8_4", light=DARK)
    for side in (shared, Wall(m, 1984, 5216, 180, TOP)):
        for along in (-40, 40):
            side.moved(along).pilaster("BRICK11", 16)


def observatory(m: Mission) -> None:
    r = Room(m, (2880, 4864, 3456, 5376), TOP, 208, BLUE_PAPER, "WOOD12", "FLAT5_2")
    m.beam(circle(3168, 5120, 176, 12), TOP + 184, "BRONZE1", "CEIL5_2")
    m.alter(circle(3168, 5120, 160, 12), ceiling=TOP + 256, ceiling_flat=SKY, light=160)
    m.block(circle(3168, 5120, 56, 12), TOP + 16, "BRONZE1", BLUE_RUG)
    m.things(props.TELESCOPE, (3168, 5120))
    r.table((3396, 5056, 3452, 5184))
    r.lamp(3432, 5120, 112, props.OIL_LAMP)
    r.cabinet((2880, 4992, 2904, 5248), "PANBOOK")
    f.painting(r.south(3328), 1)
    m.things(g.STATUETTE, (3408, 5160))
    m.things(g.WATER_BOLT, (3408, 5080))
    r.doorway(r.south(3008))


def balcony(m: Mission) -> None:
    m.horizon(rect(2608, 5408, 3152, 5616), TOP + 24)
    m.ground(rect(2624, 5408, 3136, 5600), TOP + 40, "FLAT1", "STONE4", wall="BRICK12",
             ceiling=TOP + 224)
    m.block(rect(2640, 5408, 3120, 5584), TOP, "STONE4", "FLOOR0_3")
    m.things(props.SHRUB, (2664, 5560), (3096, 5560))
    m.things(g.WINE, (2880, 5556))
    for x in (2752, 3008):
        Wall(m, x, 5408, NORTH, TOP).arch(96, 120, "STONE4")


def build(m: Mission) -> None:
    for part in (landing, boudoir, bedchamber, observatory, balcony):
        part(m)
