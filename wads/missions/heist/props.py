"""Furniture that is drawn as sprites: its models and its classes."""

import math
from collections.abc import Callable

from kit import materials as mat
from kit.loot import GOLD, SILVER, VELVET
from kit.mesh import Material, Model, Pose, ball, lathe, tube
from kit.render import in_world, patch

from ..kit import Mission

(STREET_LAMP, CHANDELIER, CASK, SACKS, CHAIR, ARMOUR, STATUE, SHRUB, CYPRESS, HARP,
 TELESCOPE, INN_SIGN, PAWN_SIGN, OIL_LAMP, FIRE, SAIL) = range(9362, 9378)

_FLAME = Material((216, 215, 248, 249, 160, 227, 226), tone=0.3, glow=0.55, grain=0.1)
_LEAF = Material((8, 12, *range(127, 119, -1)), tone=0.7, gloss=0, grain=0.3)
_MARBLE = mat.STEEL._replace(tone=0.8, gloss=0.1, glow=0.1, streaks=0.12)
_OAK = mat.WOOD._replace(tone=0.55)


def _rod(material: Material, radius: float, *points: tuple[float, float]) -> Model:
    """In the plane of the picture."""
    return tube(material, *((x, y, 0, radius) for x, y in points), up=(0, 0, 1),
                sides=6)


def _street_lamp(glass: Material = _FLAME) -> Model:
    model = lathe(mat.IRON, (0, 7), (6, 6), (9, 3.5), (26, 3), (28, 4), (30, 2.2),
                  (78, 1.8), (82, 5))
    model += _rod(mat.IRON, 1, (-10, 72), (10, 72)) + lathe(glass, (83, 4.5), (98, 7.5))
    for side in (-1, 0, 1):
        model += Pose(spin=90 + 70 * side)(_rod(mat.IRON, 0.8, (5, 82), (8.2, 98)))
    return model + lathe(mat.IRON, (98, 9.5), (100, 8.5), (105, 2.5), (110, 0.8))


def _chandelier() -> Model:
    model = lathe(GOLD, (2, 1), (6, 4.5), (11, 1.6), (22, 3), (26, 1), (64, 0.8))
    arm = _rod(GOLD, 1, (0, 12), (10, 5), (22, 8), (26, 15)) + Pose(to=(26, 0, 0))(
        lathe(GOLD, (15, 3), (16, 3)) + lathe(_MARBLE, (16, 1.3), (23, 1.3))
        + lathe(_FLAME, (24, 1.7), (29, 0.4)))
    return model + [part for i in range(7) for part in Pose(spin=12 + 51.4 * i)(arm)]


def _cask() -> Model:
    model = lathe(_OAK, (2, 12), (20, 15.5), (38, 12), steps=4, ends=0.02)
    for y, radius in ((5, 13.2), (13, 15.2), (26, 15.4), (34, 13.4)):
        model += lathe(mat.IRON, (y, radius), (y + 1.6, radius), ends=0.01)
    return model


def _sacks() -> Model:
    sack = lathe(mat.CORD, (2, 8), (8, 11), (20, 9.5), (26, 3), (30, 4.5), steps=3,
                 rough=0.12)
    return Pose(roll=8, to=(-7, 0, 5))(sack) + Pose(roll=-12, to=(7, 0, -5),
                                                    scale=0.85)(sack)


def _chair() -> Model:
    model = tube(VELVET, (-9, 19, 0, 9), (9, 19, 0, 9), tall=0.25, boxy=0.7, ends=0.1)
    model += tube(VELVET, (0, 25, 9, 7.5), (0, 43, 9, 7.5), up=(0, 0, 1), tall=0.2,
                  boxy=0.7, ends=0.4)
    for x in (-9, 9):
        model += Pose(to=(0, 0, 9))(_rod(_OAK, 1.5, (x, 0), (x, 48)))
        model += Pose(to=(0, 0, -8))(_rod(_OAK, 1.5, (x, 0), (x, 18)))
    return Pose(spin=25)(model)


def _armour() -> Model:
    model = lathe(_OAK, (0, 12), (4, 12)) + lathe(
        SILVER, (28, 8), (35, 5.5), (43, 8), (49, 6.5), (51, 2.5), steps=2)
    model += lathe(SILVER, (52, 4), (59, 4.2), ends=0.9) + ball(VELVET, 0, 65, 1, 2.6)
    model += Pose(to=(0, 0, -4))(_rod(mat.SOOT, 0.8, (-2.5, 57), (2.5, 57)))
    for side in (-1, 1):
        model += _rod(SILVER, 2.8, (4.5 * side, 6), (4.4 * side, 17), (4 * side, 30))
        model += _rod(SILVER, 2.3, (9 * side, 47), (11 * side, 38), (12 * side, 30))
        model += ball(SILVER, 9 * side, 47, 0, 3.8) + ball(GOLD, 4.4 * side, 18, -2, 2)
    return (model + _rod(_OAK, 0.9, (14, 4), (14, 72))
            + tube(SILVER, (14, 66, 0, 1), (21, 66, 0, 5), ends=0.3)
            + Pose(to=(14, 0, 0))(lathe(SILVER, (71, 1.8), (81, 0.3))))


def _statue() -> Model:
    """A robed figure with a pair of scales."""
    model = lathe(_MARBLE, (0, 13), (4, 13), (5, 10), (14, 10), (15, 12), (17, 12))
    model += lathe(_MARBLE, (17, 9), (34, 7), (48, 5), (56, 6.8), (62, 6), (65, 2),
                   steps=3, rough=0.16) + ball(_MARBLE, 0, 69, 0, 4.2)
    model += _rod(_MARBLE, 2, (-6, 61), (-10, 52), (-8, 43))
    model += _rod(_MARBLE, 2, (6, 61), (13, 62), (16, 73))
    model += _rod(GOLD, 0.7, (9, 75), (23, 73))
    for x, y in ((9, 75), (23, 73)):
        model += Pose(to=(x, y, -4))(
            lathe(GOLD, (-9, 1), (-7.5, 3), (-7, 0.5), (0, 0.5)))
    return model


def _shrub() -> Model:
    model = lathe(mat.BRONZE, (1, 6), (13, 9), (14, 10.5), (16, 10.5))
    return (model + _rod(_OAK, 1.3, (0, 14), (0, 34))
            + lathe(_LEAF, (26, 5), (32, 13), (42, 15), (52, 10), (55, 3), steps=4,
                    rough=0.3)
            + [part for i in range(6) for part in ball(
                _FLAME._replace(glow=0), 10 * math.sin(2.4 * i), 33 + 3 * i, -14, 1.6)])


def _cypress() -> Model:
    return lathe(_OAK, (0, 5), (24, 3.5)) + lathe(
        _LEAF, (18, 8), (34, 21), (70, 23), (120, 15), (168, 2), steps=9, rough=0.35)


def _harp() -> Model:
    model = lathe(GOLD, (0, 9), (4, 7)) + _rod(GOLD, 2, (-7, 3), (-11, 62))
    model += _rod(GOLD, 2, (-11, 61), (-2, 60), (6, 50), (17, 52))
    model += tube(_OAK, (-2, 4, 0, 4), (17, 51, 0, 2), up=(0, 0, 1))
    for x, low, high in ((-5, 6, 60), (-1, 8, 59), (3, 16, 53), (7, 26, 50),
                         (11, 36, 50)):
        model += _rod(SILVER, 0.45, (x, low), (x, high))
    return model


def _telescope() -> Model:
    model = [part for i in range(3) for part in Pose(spin=20 + 120 * i)(
        _rod(_OAK, 1.8, (17, 1), (1, 44)))]
    barrel = (lathe(GOLD, (-30, 1.6), (-20, 1.8), (-19, 3.4), (0, 4))
              + lathe(mat.LEATHER, (0, 4.8), (30, 5.6))
              + lathe(GOLD, (30, 6.5), (37, 6.5)))
    return model + ball(GOLD, 0, 46, 0, 4) + Pose(roll=-52, to=(0, 53, 0))(barrel)


def _inn_sign() -> Model:
    """A tankard."""
    return (_rod(mat.IRON, 0.8, (0, 24), (0, 44)) + lathe(GOLD, (2, 9), (22, 7.5))
            + _rod(GOLD, 1.6, (7, 19), (14, 17), (14, 9), (8, 6))
            + lathe(_MARBLE, (21, 8), (25, 7), rough=0.3, ends=0.5))


def _pawn_sign() -> Model:
    model = _rod(mat.IRON, 1, (-11, 30), (11, 30))
    model += _rod(mat.IRON, 0.8, (0, 6), (0, 44))
    for x, y in ((-10, 17), (0, 6), (10, 17)):
        model += _rod(mat.IRON, 0.7, (x, y), (x, 30)) + ball(GOLD, x, y, 0, 5.5)
    return model


def _oil_lamp(glass: Material = _FLAME) -> Model:
    return (lathe(mat.BRONZE, (0, 5), (2, 4.5), (4, 1.5), (7, 4), (10, 3))
            + lathe(glass, (10, 2.5), (14, 5), (19, 2.6), (23, 2), steps=2))


def _fire(flame: Material = _FLAME) -> Model:
    model = _rod(_OAK, 3.5, (-22, 3), (20, 6)) + _rod(mat.SOOT, 3, (-16, 9), (22, 3))
    for i, tall in enumerate((18, 28, 22, 36, 30, 20, 24) if flame is _FLAME else ()):
        x = 5.5 * (i - 3)
        model += tube(flame, (x, 8, 3, 4), (x + (-1) ** i * 2, tall * 0.6, 3, 3),
                      (x, tall, 3, 0.3), up=(0, 0, 1), sides=6)
    return model


def _sail() -> Model:
    """Half furled, on its mast."""
    canvas = mat.PAPER._replace(glow=0.2, streaks=0.3)
    return (_rod(_OAK, 2.4, (0, 0), (0, 150)) + _rod(_OAK, 1.4, (-46, 118), (46, 136))
            + tube(canvas, (-44, 113, -3, 2), (-22, 108, -3, 13), (0, 116, -3, 9),
                   (22, 117, -3, 13), (44, 131, -3, 2), up=(0, 0, 1), tall=0.3)
            + _rod(mat.CORD, 0.5, (-44, 117), (-30, 12))
            + _rod(mat.CORD, 0.5, (44, 135), (30, 12)))


_HANGS = "+SPAWNCEILING  +NOGRAVITY"

# Each with its class's name and properties, in the order of their numbers.
_PROPS: list[tuple[Callable[..., Model], str, str]] = [
    (_street_lamp, "StreetLamp", "Radius 8  +SOLID  Light_Emit 112, 288  +DOUSABLE"),
    (_chandelier, "Chandelier", f"Height 64  {_HANGS}"),
    (_cask, "Cask", "Radius 15  Height 40  +SOLID"),
    (_sacks, "Sacks", "Radius 16  Height 30  +SOLID"),
    (_chair, "Chair", "Radius 9  Height 44  +SOLID"),
    (_armour, "SuitOfArmour", "Radius 12  Height 64  +SOLID"),
    (_statue, "Statue", "Radius 13  Height 72  +SOLID"),
    (_shrub, "OrangeTree", "Radius 11  Height 56  +SOLID"),
    (_cypress, "Cypress", "Radius 16  Height 160  +SOLID"),
    (_harp, "Harp", "Radius 12  Height 60  +SOLID"),
    (_telescope, "Telescope", "Radius 18  Height 72  +SOLID"),
    (_inn_sign, "InnSign", f"Height 44  {_HANGS}"),
    (_pawn_sign, "PawnSign", f"Height 44  {_HANGS}"),
    (_oil_lamp, "OilLamp", "Radius 8  Light_Emit 96, 224  +DOUSABLE"),
    (_fire, "HearthFire", "Radius 12  Light_Emit 96, 256  +DOUSABLE"),
    (_sail, "Sail", "Radius 4  Height 150  +SOLID"),
]


def build(m: Mission) -> None:
    for number, (model, name, properties) in enumerate(_PROPS, STREET_LAMP):
        sprite = f"HP{number % 100}"
        burns = "+DOUSABLE" in properties
        m.story.file(f"sprites/{sprite}A0.lmp", patch(in_world(model())))
        bright = " Bright" * (burns or number == CHANDELIER)
        states = f"Spawn: {sprite} A -1{bright}\nStop\n"
        if burns:
            m.story.file(f"sprites/{sprite}B0.lmp", patch(in_world(model(mat.SOOT))))
            states += f"Inactive: {sprite} B -1\nStop\n"
        m.story.decorate(f"ACTOR {name} {number} {{ {properties}\n"
                         f"States {{ {states}}} }}")
