"""The gallery, and the rooms round the roof court. Three stairs lead up to them."""

from builder import SKY, circle, rect

from ..kit import SOUTH, Mission, Wall
from ..kit import garrison as g
from . import fittings as f
from . import props
from .fittings import FIRST, GROUND, Room
from .surfaces import BLUE_RUG, CHEQUERS, LOCKERS, RED_PAPER, RED_RUG

LEDGER_PLACE = (3200, 3884)


def gallery(m: Mission) -> None:
    r = Room(m, (1376, 3168, 3520, 3424), FIRST, 176, RED_PAPER, "WOOD12", "FLAT5_1")
    r.rug((1408, 3200, 3488, 3296), BLUE_RUG)
    r.joists(256)
    for x in (1984, 2880):
        m.solid(rect(x - 16, 3168, x + 16, 3312), "WOOD9")
        m.beam(rect(x - 16, 3312, x + 16, 3424), FIRST + 128, "WOOD12", "CEIL1_1")
    r.south(2432).opening(256, 144, "MARBLE2", floor_flat=RED_RUG)
    for i, x in enumerate((1504, 1696, 1856, 2144, 2720, 3008, 3200, 3392)):
        f.painting(r.south(x), (i * 3 + i // 4) % 4)
    for x in (2336, 2528):
        r.lamp(x, 3396, 128, peak=176)
    for x, prize in ((1728, g.VASE), (3136, g.STATUETTE)):
        r.pedestal(x, 3392, prize)
        r.lamp(x + 48, 3400, 112, peak=176)
    m.things(props.STATUE, (1404, 3296), (3492, 3296))


def chapel(m: Mission) -> None:
    r = Room(m, (576, 3456, 1344, 4288), FIRST, 288, "BIGBRIK2", "STONE4", "MFLR8_1",
             "CEIL5_1")
    r.rug((912, 3520, 1008, 4096), RED_RUG)
    for y in (3680, 3872, 4064):
        m.beam(rect(576, y - 12, 1344, y + 12), FIRST + 256, "STONE4", "FLAT1")
        for x in (720, 1200):
            r.column(x, y, "STONE4")
        f.stained_glass(r.west(y + 96), 0)
        f.stained_glass(r.east(y + 96), 1)
    for y in (3680, 3776, 3872, 3968):
        for x in (768, 1024):
            r.block((x, y, x + 128, y + 24), 28)
            r.block((x, y - 6, x + 128, y), 44, "WOOD9")
    r.block((800, 4112, 1120, 4284), 16, "STONE4", CHEQUERS)
    r.block((896, 4192, 1024, 4240), 48, "MARBLE2", "FLAT19")
    for x in (864, 1056):
        r.lamp(x, 4216, 160)
    for x in (880, 960, 1040):
        f.stained_glass(r.north(x), x == 960, 120 if x == 960 else 88)
    r.lamp(960, 3488, 112)
    m.things(g.GOBLET, (928, 4204))
    m.things(g.PLATE, (992, 4204))

    # One of the two banners hides the priest's hole.
    f.banner(r.north(1264), "PANBLUE", 0)
    m.sector(rect(608, 4320, 736, 4416), floor=FIRST, ceiling=FIRST + 128, light=144,
             wall="BIGBRIK2", floor_flat="MFLR8_1", ceiling_flat="CEIL5_1",
             special=f.SECRET)
    r.north(656).door(64, 128, "PANBLUE", "WOOD9", light=176)
    m.things(g.NECKLACE, (704, 4384))
    m.things("Candlestick", (632, 4396))


def armoury(m: Mission) -> None:
    r = Room(m, (1376, 3456, 1984, 3936), FIRST, 192, "PANEL1", "WOOD12", CHEQUERS)
    r.table((1632, 3648, 1728, 3712), "FLOOR1_6")
    r.chandelier(1680, 3680, 160)
    m.things(g.STATUETTE, (1680, 3660))
    m.things(props.ARMOUR, *((x, 3908) for x in (1472, 1600, 1728)), (1680, 3484),
             (1808, 3484))
    for x in (1536, 1664):
        f.banner(r.north(x), "PANBLACK")
    for wall in (r.west(3808), r.east(3808)):
        f.banner(wall, "PANRED")
    m.things("GreenArmor", (1416, 3896))
    m.things(g.NOISE_BOLT, (1744, 3488))
    r.doorway(r.south(1504))
    r.doorway(r.west(3552))


def guest_room(m: Mission) -> None:
    r = Room(m, (1376, 3968, 1984, 4288), FIRST, 160, "PANEL8", "WOOD12", "FLAT5_1")
    r.rug((1536, 4032, 1856, 4160), RED_RUG)
    r.bed((1632, 4156, 1744, 4284), "FLAT14", posts=True)
    r.table((1760, 4236, 1824, 4284))
    r.lamp(1808, 4264, 96, props.OIL_LAMP)
    r.cabinet((1376, 4000, 1408, 4128), "WOOD3", 112)
    f.painting(r.south(1664), 1)
    m.things(props.CHAIR, (1568, 4000))
    m.things(g.RING, (1780, 4248))
    r.doorway(r.south(1888))


def roof_court(m: Mission) -> None:
    r = Room(m, (2016, 3456, 2848, 4288), FIRST, 160, "BRICK12", "STONE4", "FLOOR0_3",
             "FLAT1")
    m.sector(rect(2144, 3584, 2720, 4160), floor=FIRST, ceiling=FIRST + 288, light=144,
             wall="BRICK12", floor_flat="GRASS2", ceiling_flat=SKY, datum=FIRST)
    m.alter(circle(2432, 3872, 224, 12), floor_flat="RROCK11")
    for x in range(2144, 2721, 192):
        for y in range(3584, 4161, 192):
            if x in (2144, 2720) or y in (3584, 4160):
                r.column(x, y, "GRAY1")
    f.fountain(m, (2432, 3872), FIRST, 72)
    m.things(props.CYPRESS, (2192, 3632), (2672, 3632), (2192, 4112), (2672, 4112))
    m.things(g.COINS, (2432, 3808))
    for x in (2336, 2528):
        r.lamp(x, 4256, 160, "RedTorch")
    for wall in (r.west(3872), r.east(3872), r.north(2176), r.north(2688)):
        f.lit_window(wall, 56)
    r.doorway(r.south(2432), 128)
    r.doorway(r.west(3552))
    r.doorway(r.west(4192))


def counting_room(m: Mission) -> None:
    r = Room(m, (2880, 3456, 3520, 3936), FIRST, 176, "PANCASE2", "WOOD12", "FLAT5_1")
    r.joists()
    r.rug((3072, 3776, 3328, 3932), RED_RUG)
    r.table((3136, 3872, 3264, 3932), "FLOOR7_2")
    r.lamp(3240, 3908, 160, props.OIL_LAMP)
    for x in (2944, 3328):
        r.cabinet((x, 3912, x + 128, 3936), LOCKERS, 96)
    for x in (3040, 3264):
        r.table((x, 3616, x + 96, 3664), "FLOOR7_2")
        m.things(props.CHAIR, (x + 48, 3596))
    r.lamp(3280, 3640, 96, props.OIL_LAMP, 176)
    r.cabinet((3008, 3456, 3264, 3480), "PANBOOK")
    f.painting(r.north(3200), 2, 64)
    m.things(g.PURSE, (3156, 3884), (3336, 3628))
    m.things(g.COINS, (3060, 3628))
    m.things(g.PANEL, (3492, 3680))
    r.doorway(r.south(3392))
    r.doorway(r.west(3552))


def bath(m: Mission) -> None:
    r = Room(m, (2880, 3968, 3520, 4288), FIRST, 176, "MARBLE1", "MARBLE2", CHEQUERS,
             "DEM1_6")
    r.block((3072, 4112, 3328, 4284), 12, "MARBLE2", "DEM1_5")
    r.block((3088, 4128, 3312, 4284), -8, "MARBLE2", "FWATER1")
    r.north(3200).niche(64, 32, 160, "GSTLION", jamb="MARBLE2", depth=4, light=176)
    for x in (3056, 3344):
        r.column(x, 4256, "GRAY1")
    r.lamp(3200, 3996, 112, "ShortBlueTorch", 176)
    r.pedestal(3136, 3996, g.RING)
    m.things(g.RUSHING_WATER, (3200, 4256))
    m.things(props.SHRUB, (2912, 4256), (3488, 4000))
    r.doorway(r.west(4032))


def barracks(m: Mission) -> None:
    r = Room(m, (3552, 3456, 4096, 4288), FIRST, 160, "BRICK9", "BRICK10", "FLAT5_2")
    r.joists()
    for x in (3712, 3816, 3920, 4024):
        r.bed((x, 4188, x + 56, 4284), "FLOOR7_2")
    r.table((3952, 3840, 4048, 3968))
    r.rug((3712, 3776, 3920, 4032), "FLOOR7_2")
    r.table((3880, 4236, 3912, 4284))
    r.lamp(3896, 4268, 80, props.OIL_LAMP, 160)
    for y in (3712, 4096):
        r.column(3696, y, "WOOD9", 8)
    m.things(props.ARMOUR, (4064, 3616), (4064, 3744), (3584, 3728))
    r.lamp(4000, 3904, 144, props.OIL_LAMP)
    r.lamp(3760, 3488, 128, "ShortRedTorch")
    r.cabinet((3552, 3776, 3576, 4032), LOCKERS, 96)
    f.banner(r.east(3680), "PANRED", 12)
    m.things(props.CHAIR, (4000, 3816), (4000, 3992))
    m.things(props.CASK, (4064, 4080))
    m.things(g.PURSE, (3964, 3872))
    m.things("ClipBox", (3792, 4256))
    m.things("Medikit", (4000, 4256))
    r.doorway(r.west(3552))
    r.doorway(r.west(4192))


def stairs(m: Mission) -> None:
    for x, wall, flat in ((672, "BRICK12", "FLOOR0_3"), (3968, "BRICK6", "FLAT5_2")):
        f.flight(Wall(m, x, 3136, SOUTH, GROUND), FIRST - GROUND, 320, wall, flat)


def build(m: Mission) -> None:
    for part in (gallery, chapel, armoury, guest_room, roof_court, counting_room, bath,
                 barracks, stairs):
        part(m)
