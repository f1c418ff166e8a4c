"""From the kitchen's stairs north to the vault, and south to the drain and the quay."""

from builder import circle, rect

from ..kit import NORTH, SOUTH, Mission, Wall
from ..kit import garrison as g
from . import fittings as f
from . import props
from .fittings import CELLAR, GROUND, Room
from .surfaces import CHEQUERS, LOCKERS, RED_RUG, VAULT_DOOR, WINE_RACK

CROWN_PLACE = (4832, 4800)


def wine_cellar(m: Mission) -> None:
    r = Room(m, (4448, 2688, 5216, 3264), CELLAR, 160, "BRICK9", "BRICK10", "FLAT1_1",
             "RROCK10")
    r.joists(192, "BRICK10")
    for x, y in ((4576, 2848), (4576, 3104), (4960, 2848), (4960, 3072)):
        r.cabinet((x, y, x + 128, y + 32), WINE_RACK, 112)
    r.cabinet((5192, 2816, 5216, 3136), WINE_RACK, 112)
    r.table((4976, 2952, 5056, 3000))
    r.lamp(4936, 2976, 192, "ShortRedTorch")
    m.things(props.CASK, (4480, 3232), (4516, 3232), (4480, 3196), (5184, 2720),
             (5148, 2720), (4700, 2720))
    m.things(g.WINE, (4996, 2964), (5040, 2988), (4640, 3168))
    m.things(g.BOTTLE, (5024, 2816))
    f.flight(r.west(2992), GROUND - CELLAR, 352, "BRICK9", "FLAT1_1")


def boiler_room(m: Mission) -> None:
    r = Room(m, (4448, 2176, 5088, 2656), CELLAR, 176, "BRICK11", "BRICK10", "MFLR8_1",
             "CEIL5_1")
    r.joists(160, "METAL")
    m.solid(rect(4448, 2304, 4512, 2496), "METAL2")
    f.hearth(Wall(m, 4512, 2400, 0, CELLAR), 208)
    for radius, top in ((96, 16), (64, 32), (32, 48)):  # the coal
        m.block(circle(4988, 2556, radius), CELLAR + top, "ASHWALL2", "MFLR8_4")
    for y in (2240, 2560):
        m.solid(circle(4472, y, 12), "PIPE2")
    m.things(g.GENERATOR, (4640, 2220))
    m.things(props.SACKS, (4848, 2620), (4736, 2208))
    m.things(g.COINS, (5052, 2420))
    r.lamp(5056, 2300, 96, "ShortRedTorch", 176)
    r.doorway(r.north(4576))


def cistern(m: Mission) -> None:
    r = Room(m, (4448, 1408, 5216, 2080), CELLAR, 224, "GSTONE1", "STONE3", "MFLR8_1",
             "GRNROCK")
    r.block((4672, 1568, 5088, 1920), -16, "STONE3", "FWATER1")
    for x in (4736, 4880, 5024):
        for y in (1632, 1856):
            r.column(x, y, "GSTONE1")
    r.east(1744).niche(64, 0, 128, "WFALL1", jamb="STONE3", depth=16, light=160,
                       floor_flat="FWATER1")
    r.block((5088, 1712, 5216, 1776), -16, "STONE3", "FWATER1")
    m.things(g.RUSHING_WATER, (5184, 1744))
    r.lamp(4832, 2048, 176, "GreenTorch")
    r.lamp(4720, 1440, 144, "GreenTorch")
    m.things(g.RING, (4880, 1744))
    r.north(4960).opening(64, 40, "STONE3", depth=96, floor_flat="FWATER1", light=144)


def drain(m: Mission) -> None:
    r = Room(m, (4512, 544, 4768, 1376), CELLAR, 144, "BRICK10", "STONE3", "MFLR8_1",
             "GRNROCK")
    r.block((4608, 576, 4672, 1376), -8, "STONE3", "FWATER1")
    for y in range(672, 1376, 160):
        m.beam(rect(4512, y - 12, 4768, y + 12), CELLAR + 112, "STONE3", "GRNROCK")
    r.doorway(r.north(4640), 128)
    f.flight(r.south(4640), -CELLAR, 320, "BRICK10", "MFLR8_1")
    r.lamp(4540, 960, 128, "ShortGreenTorch", 176)

    den = Room(m, (4800, 768, 5152, 1152), CELLAR, 144, "ROCK2", "STONE3", "RROCK17",
               "GRNROCK")
    den.doorway(den.west(960))
    den.lamp(5072, 960, 112, "BurningBarrel")
    den.bed((4880, 1052, 4936, 1148), "FLAT5_5")
    m.crate(5084, 1084, base=CELLAR)
    m.things(props.CASK, (5120, 800), (5084, 800))
    m.things(g.PURSE, (5000, 808))
    m.things(g.NOISE_BOLT, (4840, 808))


def crypt(m: Mission) -> None:
    r = Room(m, (4448, 3296, 5216, 3872), CELLAR, 176, "STONE2", "MARBLE2", "RROCK13",
             "CEIL5_1")
    r.joists(192, "STONE3")
    for x in (4608, 4992):
        for y in (3424, 3648):
            r.block((x - 8, y - 8, x + 72, y + 120), 8, "STONE4", "FLAT1")
            r.block((x, y, x + 64, y + 112), 44, "MARBLE2", "DEM1_5")
    for wall in (r.west(3456), r.west(3712), r.east(3456), r.east(3712), r.north(4832),
                 r.south(4832)):
        wall.niche(64, 32, 128, "MARBFAC4", jamb="STONE4", depth=16, light=160)
    for x in (4736, 4928):
        r.lamp(x, 3592, 176, "BlueTorch")
    m.things(props.STATUE, (5184, 3840), (4480, 3328))
    m.things(g.NECKLACE, (4660, 3668))
    m.things(g.GOBLET, (5004, 3516))
    r.doorway(r.south(5088))


def strongroom(m: Mission) -> None:
    r = Room(m, (4448, 3904, 5216, 4416), CELLAR, 192, "BIGBRIK2", "METAL", "FLOOR0_6",
             "CEIL5_1")
    r.joists(192, "METAL")
    r.rug((4768, 4160, 4896, 4412), RED_RUG)
    for x in (4624, 5040):
        r.column(x, 4224, "SUPPORT3", 24)
    for x in (4736, 4928):
        r.lamp(x, 4384, 176, "RedTorch")
    for y in (4096, 4288):
        f.banner(r.west(y), "PANRED")
    m.things(g.GENERATOR, (5000, 4376))
    m.things(props.ARMOUR, (4768, 3932), (4896, 3932))
    Wall(m, 4576, 3872, SOUTH, CELLAR).shutter(96, 120, light=128)

    watch = Room(m, (5248, 3904, 5568, 4224), CELLAR, 144, "BRICK9", "BRICK10",
                 "FLAT5_2")
    watch.doorway(watch.west(4032))
    watch.table((5504, 3968, 5564, 4096))
    watch.lamp(5536, 4032, 96, props.OIL_LAMP)
    watch.cabinet((5312, 4200, 5440, 4224), LOCKERS, 96)
    f.banner(watch.south(5408), "PANRED", 0)
    m.things(props.CHAIR, (5528, 4136))
    m.things(props.CASK, (5280, 3936), (5532, 4192))
    m.things(g.PURSE, (5516, 3984))
    m.things("Medikit", (5288, 4168))


def vault(m: Mission) -> None:
    r = Room(m, (4512, 4480, 5152, 5056), CELLAR, 192, LOCKERS, "METAL", CHEQUERS,
             "CEIL5_1")
    r.rug((4784, 4484, 4880, 4752), RED_RUG)
    Wall(m, 4832, 4416, SOUTH, CELLAR).door(128, 112, VAULT_DOOR, "METAL", depth=64,
                                            key="yellow", flat="FLAT23", light=160)
    for x in (4608, 5088):  # to watch the guard through
        Wall(m, x, 4480, NORTH, CELLAR).opening(48, 72, "METAL", sill=36, depth=64,
                                                bars="MIDBARS1")
    m.block(circle(*CROWN_PLACE, 56), CELLAR + 8, "METAL", RED_RUG)
    m.block(circle(*CROWN_PLACE, 16), CELLAR + 44, "MARBLE2", "DEM1_5")
    r.chandelier(*CROWN_PLACE, 128)
    for x in (4608, 4960):
        r.table((x, 5004, x + 96, 5052), "FLAT14")
        m.things(g.INGOTS, (x + 48, 5016))
    m.things(props.SACKS, (5116, 5020), (5116, 4976), (4548, 5020))
    m.things(g.COINS, (5112, 4920), (4552, 4968))


def build(m: Mission) -> None:
    for part in (wine_cellar, boiler_room, cistern, drain, crypt, strongroom, vault):
        part(m)
