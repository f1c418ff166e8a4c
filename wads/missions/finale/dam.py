"""The dam's crest, the lake and the sluice house."""

from builder import circle, rect

from ..kit import EAST, NORTH, SOUTH, WEST, Mission, Wall, rough
from ..kit.garrison import COINS, GOBLET, PANEL, RUSHING_WATER
from .fittings import moonlit, strew, table, tower
from .levels import CREST

WHEEL_PLACE = (0, 6304)


def crest(m: Mission) -> None:
    m.ground(rough([(-2560, 5600), (-2600, 6400), (-1900, 6900), (1900, 6900),
                    (2600, 6400), (2560, 5600)], 32), CREST - 48, "FWATER1", "ROCK5")
    moonlit(m, rect(-2432, 5344, 2560, 5728))
    m.ground(rect(-2560, 5344, 2560, 5728), CREST, "FLAT5_4", "STONE", wall="STONE")
    m.alter(rect(-2560, 5472, 2560, 5600), floor_flat="FLOOR0_6")
    for x0, x1 in ((-2560, -2016), (-1888, -1024), (1024, 1152), (2432, 2560)):
        m.block(rect(x0, 5344, x1, 5360), CREST + 32, "STONE", "FLAT1")
    m.block(rect(-2560, 5712, 2560, 5728), CREST + 32, "STONE", "FLAT1")
    for x in (-1760, -1440, -1152):  # buttresses
        m.block(rect(x, 5280, x + 64, 5344), 224, "STONE", "FLAT1", base=0)
    m.stairs((-2016, 4704, -1888, 5344), NORTH, 0, CREST, "STONE", "FLAT5_4",
             riser="STEP4")

    # The gates' hoists give cover.
    for x in (-2304, -1664, -896, 704, 1536, 2112):
        m.box(rect(x, 5616, x + 128, 5712), CREST + 96, "METAL2", "CEIL5_2", base=CREST)
        for post in (x + 8, x + 120):
            m.block(circle(post, 5664, 8, 4), CREST + 208, "SUPPORT3", "CEIL5_2")
        m.line((x + 16, 5664), (x + 112, 5664), middle="BRNSMALC", foot=CREST + 144)

    # Each lamp faces a pier that breaks the shadow along the walls.
    for x in (-1280, -512, 448, 1280, 1920):
        m.block(rect(x - 48, 5344, x + 48, 5456), CREST + 64, "STONE4", "FLAT1",
                base=CREST)
        m.lamp(x, 5600, 200, floor=CREST, thing="TechLamp",
               peak=176 if x in (-512, 1920) else 192)
    strew(m, (COINS, (-2496, 5664)), ("Medikit", (-2496, 5408)))


def sluice_house(m: Mission) -> None:
    tower(m, (-352, 5712, 352, 6400), CREST + 320, "BRICK7", "STONE4", CREST)
    front = Wall(m, 0, 5712, SOUTH, CREST)
    front.gable(704, 8, 16)
    front.sign("SHAWN3", 64, 136)
    for along in (-256, 256):
        front.moved(along).window(96, lit=True, high=96)
        front.moved(along * 5 // 8).niche(16, 24, 152, "LITEBLU4", light=255, depth=4)
    m.sector(rect(-96, 5744, 96, 5872), floor=CREST, ceiling=CREST + 128, light=112,
             wall="BRICK7", floor_flat="FLOOR0_6", ceiling_flat="CEIL5_1")
    m.room(rect(-320, 5904, 320, 6368), CREST, CREST + 256, wall="BRICK6", trim="METAL",
           floor_flat="SLIME14", ceiling_flat="CEIL5_1", light=128)
    front.shutter(128, 112, light=144)
    Wall(m, 0, 5872, SOUTH, CREST).door(128, 112, "BIGDOOR2", "METAL", key="blue",
                                        light=128)
    for side in (-1, 1):
        well = rect(side * 316, 6208, side * 128, 6364)
        m.block(well, CREST - 64, "METAL", "FWATER1", light=176)
        m.railing([(side * 316, 6208), (side * 128, 6208), (side * 128, 6364)], CREST)
        m.solid(circle(side * 224, 6288, 24), "PIPES")
        Wall(m, side * 320, 6080, WEST if side > 0 else EAST, CREST).niche(
            128, 32, 96, "COMPSTA2", light=208)
    m.box(rect(-128, 6000, 128, 6032), CREST + 96, "SILVER2", "FLAT23")
    m.block(rect(-96, 6240, 96, 6364), CREST + 8, "METAL", "STEP1")
    Wall(m, 0, 6368, SOUTH, CREST).niche(128, 32, 224, "PIPEWAL1", light=192, depth=16)
    m.ceiling_lamp(-32, 6208, 160, floor=CREST, underside=CREST + 208)
    table(m, (252, 5908, 316, 5972), CREST)
    strew(m, (RUSHING_WATER, (0, 5920)), (PANEL, (-288, 5936)), (GOBLET, (268, 5956)))


def paint(m: Mission) -> None:
    crest(m)
    sluice_house(m)
