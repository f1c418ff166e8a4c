"""The channel from the turbines to the river, its quays and its two pontoons."""

from builder import circle, grow, rect

from ..kit import NORTH, SOUTH, Mission, Wall
from ..kit.garrison import INGOTS, NOISE_BOLT, PURSE, RUSHING_WATER
from .fittings import crates, strew, tower, yard_wall
from .levels import BANK, FULL, RIVER
from .things import BEACON
from .wheel import locked_door, tidal

PONTOONS = (2112, 3328)  # their south edges

_DECK = RIVER + 16
_TREAD = 14  # so that a guard, who is 40 wide, never spans more than he can climb


def channel(m: Mission) -> None:
    for x in (-512, 256):
        m.ground(rect(x, 1472, x + 256, 3904), 0, "FLAT5_7", "STONE4")
    m.block(rect(-272, 1536, 272, 3856), 28, "STONE4", "FLAT1")
    tidal(m, rect(-256, 1536, 256, 3840), FULL, RIVER, "FWATER1", "STONE4", light=128)
    for x in (-160, 0, 160):
        m.line((x - 64, 3838), (x + 64, 3838), middle="MIDGRATE", foot=RIVER)
    for y in (1840, 2880):
        m.lamp(0, y, 224, floor=RIVER + 64, peak=208)
        for x in (-260, 252):
            m.alter(rect(x - 2, y - 16, x + 10, y + 16), glow=128)
            m.ground(rect(x, y - 16, x + 8, y + 16), 28, "FLAT23", "LITE3")


def barge(m: Mission, x: int, y: int, long: int) -> None:
    """It settles on the bed, and is cover there."""
    bow = y + long
    hull = [(x, y + 40), (x, bow - 40), (x + 48, bow), (x + 96, bow - 40),
            (x + 96, y + 40), (x + 48, y)]
    tidal(m, hull, FULL + 64, RIVER + 64, "CEIL1_1", "WOOD1", moves=True)
    tidal(m, grow(hull, -12), FULL + 76, RIVER + 76, "MFLR8_4", "ASHWALL2", moves=True)


def pontoon(m: Mission, y: int) -> None:
    """It sinks with the water, and its gangways become stairs."""
    for side in (-1, 1):
        def across(near: int, far: int) -> list[tuple[int, int]]:
            return rect(side * near, y, side * far, y + 128)

        m.ground(across(256, 272), 0, "FLAT5_7", "STONE4")
        for step in range(13):
            tidal(m, across(256 - _TREAD * step, 256 - _TREAD * (step + 1)), 0,
                  -8 * (step + 1), "FLAT5_2", "WOOD1")
        for edge in (y, y + 128):
            m.railing([(side * 256, edge), (side * 74, edge)], 0)
        m.thing(BEACON, side * 264, y - 16)
    tidal(m, rect(-74, y, 74, y + 128), 0, _DECK, "FLAT5_2", "WOOD1")
    for edge in (y - 8, y + 128):
        tidal(m, rect(-74, edge, 74, edge + 8), 32, _DECK, "CEIL1_1", "WOOD12")


def quays(m: Mission) -> None:
    for side in (-1, 1):
        x = side * 528 - 16
        yard_wall(m, (x, 1472, x + 32, 2112), "BRICK7")
        yard_wall(m, (x, 2240, x + 32, 2560), "BRICK7")
        for y in (2288, 3504):
            m.lamp(side * 296, y, 192, thing="TechLamp", peak=176)
        for y in range(1664, 3840, 320):
            m.block(circle(side * 264, y, 10), 48, "METAL", "CEIL5_2")
    crates(m, (-512, 1536, 2), (-448, 1536, 1), (448, 1600, 1), (-512, 2816, 1),
           (448, 3712, 2), (448, 3648, 1))
    strew(m, (NOISE_BOLT, (-352, 1584)), ("Stimpack", (480, 1568)))


def water_gate(m: Mission) -> None:
    """The tunnel is full to its roof until the wheel is turned."""
    tower(m, (-320, 1312, 320, 1536), 352, "BRICK8", "METAL")
    tidal(m, rect(-96, 1344, 96, 1536), FULL, RIVER, "FWATER1", "WOODMET1", light=112,
          ceiling=FULL, ceiling_flat="CEIL5_1", upper="BRICK8", wall="BRICK8",
          outdoors=False)
    outside = Wall(m, 0, 1312, SOUTH, RIVER)
    outside.shutter(192, 96, light=144)
    m.lamp(0, 1216, 144, floor=RIVER, peak=192)
    inside = Wall(m, 0, 1536, NORTH, RIVER)
    for face in (outside, inside):
        face.gable(640, 4, 24)
    for face, along in ((outside, 208), (inside, 208), (inside, -208)):
        face.moved(along).window(320, lit=True)

    # One of the reserve is quartered here.
    m.sector(rect(-288, 1344, -144, 1504), floor=BANK, ceiling=BANK + 128, light=144,
             wall="BRICK8", floor_flat="FLAT5_2", ceiling_flat="CEIL5_1")
    m.block(rect(-288, 1456, -176, 1504), BANK + 28, "METAL", "GRASS1")
    locked_door(Wall(m, -232, 1312, SOUTH, BANK), 64, "WOODMET1", "METAL")
    Wall(m, 0, 1536, NORTH).exit_sign(-24)
    strew(m, (RUSHING_WATER, (0, 3776)), (PURSE, (-264, 1468)))


def paint(m: Mission) -> None:
    channel(m)
    for y in PONTOONS:
        pontoon(m, y)
    barge(m, -176, 2992, 256)
    barge(m, 80, 2400, 288)
    barge(m, 96, 1872, 160)
    quays(m)
    water_gate(m)
    m.thing(INGOTS, -216, 3120)  # out of reach until the water falls
