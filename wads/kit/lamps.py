"""Freedoom's torches gone cold and its lamps broken, in map units."""

import math

from . import materials as m
from .mesh import Model, Pose, ball, lathe, tube


def _jagged(height: float, radius: float) -> Model:
    """What is left of a glass."""
    model = lathe(m.SOOT, (height, radius / 3), (height + radius, radius / 5))
    for i, long in enumerate((1.1, 0.4, 0.8, 0.3, 1.3, 0.5, 0.6)):
        x, z = radius * math.cos(i * 0.9), radius * math.sin(i * 0.9)
        model += tube(m.STEEL, (x, height, z, 1.6), (x, height + long * radius, z, 0.3),
                      up=(0, 0, 1), steps=1, sides=4)
    return model


def tall_torch() -> Model:
    model = lathe(m.IRON, (2, 10), (4, 9.5), (8, 7), (10, 8), (12, 6))
    model += lathe(m.IRON, (12, 6.5), (24, 6), (36, 5.5), (48, 5), (54, 4), (64, 7),
                   steps=4, rough=0.35)
    model += lathe(m.SOOT, (64, 6), (67, 4), rough=0.5, ends=0.8)
    rib = tube(m.IRON, (3, 54, 0, 1.3), (9, 63, 0, 1.3), (8.5, 67, 0, 1.1),
               (12, 73, 0, 1.2), (9.5, 78, 0, 1), (6, 81, 0, 0.6), up=(0, 0, 1),
               sides=6)
    return model + [part for i in range(6) for part in Pose(spin=60 * i)(rib)]


def short_torch() -> Model:
    model = lathe(m.BRONZE, (1, 7), (3, 4),
                  *((5 + 2 * i, 2.2 + 1.4 * (i % 2)) for i in range(9)),
                  (23, 4.4), (28, 5.6))
    model += lathe(m.SOOT, (28, 4.8), (29.5, 4), rough=0.4, ends=0.5)
    for side in (-1, 1):
        model += tube(m.BRONZE, (4 * side, 27, 0, 2), (8 * side, 28, 0, 1.6),
                      (9.5 * side, 24, 0, 0.6), up=(0, 0, 1), sides=6)
        model += ball(m.SOOT, 2.3 * side, 25.5, -4.2, 1.3)
    return model


def candle() -> Model:
    return (lathe(m.BRASS, (1.5, 7.5), (2, 7.5)) + lathe(m.STEEL, (2, 5.5), (8, 4))
            + lathe(m.PAPER, (8, 3), (12, 3)) + lathe(m.SOOT, (12, 0.7), (15, 0.6)))


def candelabra() -> Model:
    model = lathe(m.BRONZE, (2, 10), (3, 10), (4, 7), (13, 2), (30, 1.8), (34, 3.6),
                  (40, 3))
    model += lathe(m.IRON, (4, 7.4), (9, 4.6)) + lathe(m.IRON, (40, 2.6), (58, 1.4))
    model += tube(m.BRONZE, (-9, 36, 0, 1.6), (9, 36, 0, 1.6))
    lantern = lathe(m.BRONZE, (26, 0.8), (31, 2.5), (35, 4.8), (39, 4.6), (42, 3))
    lantern += lathe(m.SOOT, (42, 1.6), (47, 1.2))
    for side in (-1, 1):
        lantern += tube(m.IRON, (3 * side, 42, 0, 0.7), (4.5 * side, 47, 0, 0.7),
                        (4.3 * side, 56, 0, 0.7), (0, 60, 0, 0.8), up=(0, 0, 1),
                        sides=6)
    return model + Pose(to=(-9.5, 0, 0))(lantern) + Pose(to=(9.5, 0, 0))(lantern)


def brazier() -> Model:
    return (lathe(m.IRON, (2, 9), (5, 12), (7, 12), (7.5, 11), (16, 11), (16.5, 12),
                  (19, 11.5), (22, 8.5), (24, 10), (25, 12), (28, 12))
            + lathe(m.SOOT, (28, 10), (29.5, 9), rough=0.3, ends=0.3)
            + ball(m.BRONZE, 0, 13, -9.5, 2.8))


def column() -> Model:
    model = lathe(m.IRON, (0, 9), (3, 9), (4, 7.5), (11, 7)) + _jagged(11, 5)
    for side in (-1, 1):
        model += tube(m.IRON, (6 * side, 10, 1, 1), (6 * side, 30, 1, 1), up=(0, 0, 1))
    return (model + ball(m.RED, 0, 38, -5, 2.6)
            + lathe(m.IRON, (29, 7.5), (32, 7.5), (33, 6), (39, 6), ends=0.9))


def tall_lamp() -> Model:
    return (lathe(m.IRON, (1, 9), (5, 5), (8, 3), (16, 4.4), (21, 3), (24, 4))
            + lathe(m.SOOT, (24, 3), (33, 3))
            + lathe(m.IRON, (33, 5), (45, 5), (46, 4), (49, 7), (55, 6))
            + tube(m.IRON, (-10, 54, 0, 1.3), (-6, 48, 0, 2), (6, 48, 0, 2),
                   (10, 54, 0, 1.3), up=(0, 0, 1))
            + _jagged(55, 5.5))


def short_lamp() -> Model:
    joints = [(y + dy, r) for y in range(8, 42, 6) for dy, r in ((0, 4.6), (4.5, 4.6),
                                                                 (5, 3.6))]
    return (lathe(m.IRON, (2, 9), (3, 9), (6, 5), *joints, (45, 4.5))
            + ball(m.RED, 0, 41, -3.4, 1.8) + _jagged(45, 4.6))


# In the order of their frames.
COLD = (tall_torch, short_torch, candle, candelabra, brazier, column, tall_lamp,
        short_lamp)
