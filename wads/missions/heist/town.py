"""The canal, the quay, the market and the High Street, with a tavern and a pawnshop."""

from builder import circle, rect

from ..kit import EAST, NORTH, SOUTH, WEST, Mission, Wall
from ..kit import garrison as g
from . import fittings as f
from . import props
from .fittings import Box, Room
from .surfaces import DRESSER, LOCKERS, RED_RUG, TIMBERED, WINE_RACK

EXIT_BY_WALKING = 52
WATER = -48


def house(m: Mission, box: Box, top: int, texture: str, **fronts: str) -> None:
    """Each front, by its side, has a letter for every 128 units.

    They run west to east or south to north: `d` is a door, `p` a porch to hide
    in, `l` a lit window below and `L` one above, `w` dark windows and `-` nothing.
    """
    x0, y0, x1, y1 = box
    timbered = texture == TIMBERED
    m.building(rect(*box), top, texture, "WOOD12" if timbered else "STONE4")
    for side, bays in fronts.items():
        facing = {"south": SOUTH, "north": NORTH, "west": WEST, "east": EAST}[side]

        def at(along: int) -> Wall:
            if facing in (SOUTH, NORTH):
                return Wall(m, along, y0 if facing == SOUTH else y1, facing)
            return Wall(m, x0 if facing == WEST else x1, along, facing)

        low, high = (x0, x1) if facing in (SOUTH, NORTH) else (y0, y1)
        at((low + high) // 2).gable(min(high - low, 384), 6)
        for i, bay in enumerate(bays):
            wall = at((low + 127) // 128 * 128 + 64 + 128 * i)
            if bay in "dp":
                f.street_door(wall, 8 if bay == "d" else 80)
            if bay in "lL":
                f.lit_window(wall, 44 if bay == "l" else 172)
            for sill, taken in ((44, "dpl-"), (172, "L")):
                if not timbered and bay not in taken:
                    f.dark_window(wall, sill)


def canal(m: Mission) -> None:
    m.ground([(0, -64), (0, 2560), (4096, 2560), (4096, 224), (4864, 224), (4864, -64)],
             0, "RROCK13", "STONE2", wall="STONE2")
    m.alter(rect(0, -64, 4864, 224), floor_flat="FLAT1_2")
    m.ground(rect(0, -448, 4864, -64), WATER, "FWATER1", "STONE2", wall="STONE2")
    for x0, x1, top, texture, bays in (
            (0, 640, 288, TIMBERED, "wLwwl"), (640, 1280, 352, "BRICK11", "wlwLw"),
            (1280, 1792, 272, TIMBERED, "Lwww"), (1792, 2560, 384, "BRICK8", "wwLwlw"),
            (2560, 3072, 288, TIMBERED, "wlwL"), (3072, 3840, 336, "BRICK5", "wLwwww"),
            (3840, 4352, 272, TIMBERED, "wwlw"), (4352, 4864, 352, "BRICK11", "Lwww")):
        house(m, (x0, -512, x1, -448), top, texture, north=bays)
    for x, facing in ((0, EAST), (4864, WEST)):  # the bridges
        m.building(rect(x - 64 * (x == 0), -448, x + 64 * (x > 0), 224), 208, "BRICK8",
                   "STONE4")
        Wall(m, x, -256, facing, WATER).arch(256, 160, "BRICK8", depth=56, light=64,
                                             floor_flat="FWATER1")
    m.alter(rect(0, -448, 4864, -64), outdoors=False)  # a shadow there would be black
    m.block(rect(256, -160, 512, -64), -16, "WOOD1", "FLAT5_2")
    m.railing([(4, -64), (256, -64)], 0)
    m.railing([(512, -64), (4860, -64)], 0)
    for points in ([(256, -64), (256, -160), (336, -160)],
                   [(432, -160), (512, -160), (512, -64)]):
        m.railing(points, -16)
    hull = [(432, -160), (496, -176), (560, -216), (496, -256), (256, -264),
            (240, -216), (256, -168), (336, -160)]
    m.block(hull, -8, "WOOD6", "CEIL1_1")
    m.block([(432, -168), (490, -184), (532, -216), (490, -248), (264, -254),
             (252, -216), (264, -178), (336, -168)], -28, "WOOD12", "FLAT5_2")
    for a, b in zip(hull, hull[1:]):
        m.line(a, b, block=True)
    m.line((336, -168), (432, -168), special=EXIT_BY_WALKING)
    m.lamp(384, -240, 64, floor=-28, peak=192)
    m.things(props.SAIL, (452, -228))
    m.things(props.OIL_LAMP, (384, -258))
    m.things(props.SACKS, (280, -216))


def houses(m: Mission) -> None:
    house(m, (0, 224, 512, 768), 304, "BRICK11", south="wpLw", north="lwdw",
          east="wwwL")
    house(m, (640, 224, 1408, 768), 288, TIMBERED, south="lw-Lwl", north="wl-wLw")
    house(m, (1408, 224, 1920, 768), 336, "BRICK8", south="pwLw", north="--lw",
          east="wLww")
    house(m, (2944, 224, 3456, 768), 288, TIMBERED, south="wdwL", north="Lpww",
          west="lwdL")
    house(m, (3456, 224, 4096, 768), 352, "BRICK5", south="wLwwp", north="wwplw")
    house(m, (4096, 224, 4864, 1152), 384, "BRICK8", south="wpwL--")
    town_gate = Wall(m, 4096, 960, WEST)
    town_gate.niche(256, 0, 224, "BIGDOOR5", jamb="STONE4", depth=32, light=128)
    house(m, (-64, 768, 0, 1152), 272, TIMBERED, east="wdL")
    house(m, (0, 1152, 128, 1792), 288, TIMBERED, east="wLpww", south="l")
    house(m, (0, 1792, 128, 2304), 336, "BRICK5", east="pwlw")
    house(m, (0, 2304, 512, 2560), 288, TIMBERED, south="-wLw")


def streets(m: Mission) -> None:
    m.alter(rect(128, 1152, 480, 2300), floor_flat="RROCK17")
    for y in (772, 1104):  # pavements
        m.alter(rect(4, y, 4092, y + 48), floor_flat="MFLR8_1")
    for place in ((672, 168), (1760, -24), (3280, -24), (4528, 168), (560, 1112),
                  (1568, 1112), (3232, 1112), (4000, 1112), (440, 1560)):
        f.street_lamp(m, *place)
    for x, y, high in ((64, 96, 2), (128, 96, 1), (1408, -56, 1), (1472, -56, 2),
                       (2880, -56, 1), (3712, -56, 2), (3776, -56, 1), (4768, 128, 1)):
        m.crate(x, y, high)
    m.things(props.CASK, (216, 184), (1120, 196), (1156, 192), (3684, -32), (160, 1232),
             (4820, 96))
    m.things(props.SACKS, (1376, -32), (2976, -28), (3980, 808))
    m.things(g.COINS, (96, 40), (4816, -16), (3776, 728))
    m.things(g.BOTTLE, (1192, 184))


def market(m: Mission) -> None:
    m.alter(circle(2432, 480, 256, 12), floor_flat="RROCK11")
    m.block(circle(2432, 480, 96), 16, "STONE4", "FLAT1")
    m.block(circle(2432, 480, 40, 4), 96, "MARBLE2", "DEM1_5")
    m.things(props.STATUE, (2432, 480))
    for x in (2352, 2512):
        f.street_lamp(m, x, 480, 176)
    for x, y, wares in ((1952, 288, g.PURSE), (1952, 576, g.WATER_BOLT),
                        (2784, 288, g.WATER_BOLT), (2784, 576, g.COINS)):
        m.block(rect(x, y, x + 128, y + 64), 32, "WOOD1", "FLOOR1_6")
        for px in (x, x + 120):
            m.block(rect(px, y + 56, px + 8, y + 64), 104, "WOOD9", "CEIL1_1")
        m.block(rect(x + 8, y + 60, x + 120, y + 64), 88, "WOOD10", "CEIL1_1", base=0)
        m.things(props.CASK if wares == g.WATER_BOLT else props.SACKS, (x + 32, y + 88))
        m.things(wares, (x + 64, y + 12))


def tavern(m: Mission) -> None:
    r = Room(m, (672, 256, 1376, 736), 0, 160, "STUCCO1", "WOOD12", "FLAT5_2")
    r.joists()
    for wall in (r.south(960), r.north(960)):
        r.doorway(wall)
        m.things(props.INN_SIGN, wall.point(72, -40))
    r.table((1184, 352, 1232, 640))
    r.cabinet((1352, 352, 1376, 480), WINE_RACK)
    r.cabinet((1352, 512, 1376, 640), DRESSER)
    r.lamp(1208, 496, 160, props.OIL_LAMP)
    f.hearth(r.west(496), 112)
    for y in (304, 624):
        r.table((736, y, 832, y + 64))
        m.things(props.CHAIR, (716, y + 32), (852, y + 32))
    f.painting(r.north(1120), 1)
    m.things(props.CASK, (1344, 288), (1308, 284), (1344, 704))
    m.things(g.PURSE, (1196, 448), (784, 636))
    m.things(g.WINE, (1196, 560))
    m.things(g.BOTTLE, (784, 356))


def pawnshop(m: Mission) -> None:
    r = Room(m, (1440, 352, 1888, 736), 0, 160, "PANEL7", "WOOD12", "FLAT5_1")
    r.doorway(r.north(1496))
    m.things(props.PAWN_SIGN, (1564, 776))
    r.rug((1536, 576, 1824, 704), RED_RUG)
    r.table((1600, 496, 1884, 544), "FLAT14")
    r.cabinet((1600, 352, 1728, 376), LOCKERS, 96)
    r.cabinet((1728, 352, 1856, 376), DRESSER)
    r.lamp(1744, 520, 128, props.OIL_LAMP)
    f.painting(r.east(640), 0)
    f.painting(r.west(480), 3)
    m.things(props.HARP, (1852, 704))
    m.things(props.ARMOUR, (1472, 384))
    m.things(g.RING, (1680, 532))
    m.things(g.GOBLET, (1816, 532))
    m.things(g.NOISE_BOLT, (1536, 388))


def build(m: Mission) -> None:
    for part in (canal, houses, streets, market, tavern, pawnshop):
        part(m)
