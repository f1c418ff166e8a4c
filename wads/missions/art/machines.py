"""Machines, in map units. Those that are drawn from one side face the viewer."""

from kit import materials as m
from kit.mesh import Material, Model, Pose, ball, lathe, tube

from .shapes import (AMBER_LIGHT, ENAMEL, ENGINE_GREEN, SIGNAL_RED, block, rod, wheel)


def _pole(top: float) -> Model:
    return lathe(m.IRON, (0, 8), (2, 8), (5, 3), (7, 2), (top, 2))


def camera_head(lamp: Material) -> Model:
    """It looks away, and its long hood shows from afar which way that is."""
    model = tube(ENAMEL, (0, 0, -10, 5), (0, 0, 9, 5), boxy=0.7, ends=0.1, steps=1)
    model += tube(m.IRON, (0, 5.4, -8, 5.8), (0, 5.4, 16, 5.8), tall=0.16, boxy=0.7,
                  ends=0.1, steps=1)
    model += tube(m.SOOT, (0, 0, 9, 3.4), (0, 0, 15, 4.4), ends=0.05, steps=1)
    return model + ball(lamp, 0, 0, 14.5, 3.2) + ball(lamp, 0, 8, -5, 2.4)


def camera(lamp: Material, droop: float = 12) -> Model:
    return (_pole(46) + ball(m.STEEL, 0, 46, 0, 3.4)
            + rod(m.LEATHER, (0, 50, -10, 0.8), (0, 43, -11, 0.8), (0, 36, -2, 0.8),
                  steps=3)
            + Pose(pitch=droop, to=(0, 53, 0))(camera_head(lamp)))


def wrecked_camera() -> Model:
    return (_pole(44) + rod(m.BRASS, (0, 44, 0, 0.7), (4, 49, 0, 0.6), (7, 43, 0, 0.6),
                            steps=3)
            + Pose(spin=70, roll=20, to=(11, 4, -8))(camera_head(m.SOOT)))


def siren_panel(lamp: Material, cut: bool = False) -> Model:
    model = _pole(30) + block(SIGNAL_RED, (0, 26, 0), 20, 22, 9)
    model += block(ENAMEL, (0, 30, -4.6), 12, 13, 1)
    model += rod(m.SOOT, (0, 34, -6, 1), (0, 40, -9, 1)) + ball(m.BRASS, 0, 40, -9, 2)
    model += lathe(m.IRON, (48, 5), (50, 5)) + lathe(lamp, (50, 4), (55, 4), ends=1)
    for side in (-1, 1):
        model += tube(m.BRASS, (9 * side, 43, 0, 1.5), (14 * side, 44, 0, 2.2),
                      (18 * side, 45, 0, 5), ends=0.05)
    wire = ([(7, 27, -3, 0.9), (12, 23, -4, 0.9), (15, 25, -4, 0.9)] if cut else
            [(7, 27, -3, 0.9), (9, 16, -4, 0.9), (3, 4, -4, 0.9)])
    return model + rod(m.BRASS, *wire, steps=3)


def generator(turn: float) -> Model:
    model = block(m.IRON, (0, 0, 0), 60, 7, 34)
    model += tube(ENGINE_GREEN, (-27, 24, 4, 16), (8, 24, 4, 16), ends=0.25, steps=1,
                  sides=16)
    for x in (-22, -13, -4):
        model += tube(m.BRASS, (x, 24, 4, 16.8), (x + 2, 24, 4, 16.8), ends=0.02,
                      steps=1, sides=16)
    model += Pose(to=(-18, 0, 4))(lathe(m.IRON, (38, 3), (58, 3), (59, 4.4), (62, 4.4)))
    model += ball(ENAMEL, -6, 44, 0, 4.4) + ball(AMBER_LIGHT, 3, 41, -4, 2)
    model += Pose(roll=turn, yaw=-20, to=(13, 30, -15))(wheel(m.STEEL, 19, 2.8, 5))
    return model + ball(SIGNAL_RED, 13, 30, -17, 4.4)


def steam_hammer(lift: float) -> Model:
    model = block(m.IRON, (0, 0, 0), 58, 6, 30) + block(m.STEEL, (0, 6, -2), 22, 16, 18)
    for side in (-1, 1):
        model += tube(ENGINE_GREEN, (23 * side, 4, 0, 6), (21 * side, 40, 0, 5),
                      (15 * side, 66, 0, 4.6), (9 * side, 80, 0, 5), up=(0, 0, 1),
                      boxy=0.6)
    model += block(m.IRON, (0, 74, 0), 32, 7, 20)
    model += lathe(m.BRASS, (81, 11), (83, 11), (84, 9), (99, 9), (100, 11), (102, 11))
    model += lathe(m.STEEL, (36 + lift, 2.6), (76, 2.6))
    model += block(m.STEEL, (0, 25 + lift, -2), 18, 15, 14)
    return model + block(AMBER_LIGHT, (0, 22, -6), 26, 3, 8)


def sluice_wheel(turn: float) -> Model:
    return (lathe(m.IRON, (0, 13), (4, 13), (8, 7), (30, 6), (34, 9), (44, 9), (46, 3),
                  (66, 2.4))
            + Pose(roll=turn, to=(0, 38, -13))(wheel(SIGNAL_RED, 17, 2.2, 6))
            + ball(m.BRASS, 0, 38, -15, 4))


def beacon(lamp: Material) -> Model:
    return (_pole(52) + lathe(m.IRON, (51, 6), (54, 6))
            + lathe(lamp, (54, 5), (62, 5), ends=1))
