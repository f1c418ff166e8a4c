"""The tools, and the hand that holds them. Lengths are in centimetres."""

import math

from . import materials as m
from .mesh import Knot, Material, Model, Pose, Vector, ball, lathe, plus, tube, unit


def _hand(grip: float) -> Model:
    """A right hand in a fingerless glove, round a handle of that radius on y."""
    model = tube(m.GLOVE, (grip + 0.6, -1.2, -8, 1.9), (grip + 1.3, -0.5, -4, 2.2),
                 (grip + 1.5, -0.1, -0.4, 2.1), tall=1.9, ends=0.8, rough=0.08)
    for y, size in ((3.1, 1), (1, 1.05), (-1.1, 1), (-3.1, 0.86)):
        def joint(reach: float, gap: float, radius: float) -> Knot:
            angle = 0.15 + reach * size / (grip + 1.3)
            return ((grip + gap) * math.cos(angle), y - 0.04 * reach,
                    (grip + gap) * math.sin(angle), radius * size)

        model += tube(m.GLOVE, joint(0, 2.1, 1.35), joint(3, 1.7, 1.25), ends=0.7)
        model += tube(m.SKIN, joint(2.5, 1.7, 1.05), joint(4.6, 1.7, 1.12),
                      joint(7.4, 1.2, 1.02), joint(10, 0.8, 0.92))
    if grip > 5:  # it has let go
        ball_of_thumb: Vector = (grip - 0.5, 2.8, -5)
        joints = [(grip - 1, 5.6, -3.4), (grip - 2, 7.2, -1.6), (grip - 2.2, 7.8, 1)]
    else:
        ball_of_thumb = (grip / 3, 1.8, -grip - 3.6)
        joints = [(0.2 - grip, 3.7, -grip - 1.9), (-grip - 1.3, 4.3, -1),
                  (-grip - 1.2, 4, 1.5)]
    model += tube(m.GLOVE, (grip, -0.6, -7.4, 2.3), (*ball_of_thumb, 2.2),
                  (*joints[0], 1.5), rough=0.08, ends=0.6)
    return model + tube(m.SKIN, *((*at, r) for at, r in zip(joints, (1.2, 1.25, 1))))


def held(tool: Model, grip: float, pose: Pose, elbow: Vector) -> Model:
    """The tool in the hand, with the forearm that comes to it from the elbow."""
    wrist = pose.point((grip + 0.4, -1.1, -7.6))
    back = unit(plus(elbow, wrist, -1))

    def arm(material: Material, *profile: tuple[float, float], rough: float) -> Model:
        return tube(material, *((*plus(wrist, back, at), r) for at, r in profile),
                    rough=rough, ends=0.4, sides=16)

    return (pose(tool + _hand(grip))
            + arm(m.GLOVE, (-0.5, 2.9), (1.5, 2.9), (3.6, 3.3), rough=0.07)
            + arm(m.LEATHER, (1.2, 3.15), (2.3, 3.2), rough=0)
            + arm(m.SKIN, (3, 2.8), (8, 3.2), (14, 3.9), rough=0.05)
            + arm(m.SLEEVE, (11, 4.2), (12.5, 4.6), (14, 4.3), (20, 4.9), (27, 5.2),
                  (36, 5.4), rough=0.16))


def blackjack() -> Model:
    """Lead shot in stitched leather, on a corded handle."""
    model = lathe(m.LEATHER, (-6, 1.3), (9, 1.15), (13, 1.6), (17, 2.7), (20, 3.1),
                  (22, 2.9), steps=3, ends=1, rough=0.03)
    model += lathe(m.CORD, *((y / 2, 1.65 - 0.3 * (y % 2)) for y in range(-10, 17)))
    model += lathe(m.BRASS, (8.2, 1.7), (9.4, 1.7)) + ball(m.BRASS, 0, -6.3, 0, 1.9)
    for y, r in ((11.5, 1.35), (13.2, 1.62), (14.9, 2.1), (16.6, 2.6), (18.3, 2.92),
                 (20, 3.1), (21.7, 2.95)):
        model += tube(m.CORD, (-0.5, y, -r, 0.17), (0.5, y + 0.4, -r, 0.17), steps=1,
                      sides=4)
    return model


def bottle() -> Model:
    """Upright, with its middle at the origin."""
    return (lathe(m.GLASS, (-9, 3), (-8.5, 3.3), (3.5, 3.3), (5, 3.2), (6.3, 2.85),
                  (7.5, 2.2), (8.7, 1.6), (10, 1.35), (15.5, 1.15))
            + lathe(m.GLASS, (14.4, 1.5), (15.6, 1.5), ends=0.3)
            + lathe(m.CORD, (15.6, 0.9), (17, 1))
            + lathe(m.PAPER, (-6.5, 3.42), (-0.5, 3.42), ends=0.02)
            + lathe(m.RED, (-4.4, 3.52), (-2.6, 3.52), ends=0.02))


def bolt(water: bool, girth: float = 1) -> Model:
    """Along y from its nock, with a flask of water or a brass rattle for a head."""
    model = lathe(m.CORD, (0, 0.42 * girth), (25, 0.42 * girth))
    for up in ((1, 0, 1), (1, 0, -1)):
        model += tube(m.WATER if water else m.RED, (0, 0.6, 0, 0.19 * girth),
                      (0, 3, 0, 0.17 * girth), (0, 6.5, 0, 0.05), up=up, tall=8,
                      sides=8, steps=1)
    if water:
        head = (lathe(m.STEEL, (-1.6, 0.7), (0, 1))
                + lathe(m.WATER, (0, 0.9), (1.5, 1.9), (3.2, 2), (5, 1.2), (6.5, 0.2),
                        steps=2))
    else:
        head = (lathe(m.BRASS, (-1.6, 0.6), (0, 1.7), (1, 1.9), (1.2, 1.3), (1.9, 1.3),
                      (2.1, 1.9), (3.1, 1.9), (3.3, 1.3), (4, 1.3), (4.2, 1.7))
                + lathe(m.STEEL, (4.2, 1), (7, 0.1)))
    return model + Pose(to=(0, 25, 0), scale=girth ** 0.5)(head)


def crossbow(water: bool, noise: bool) -> Model:
    """It points along z. Each limb has its own string and track: water is left."""
    model = tube(m.WOOD, (0, -4.5, -22, 2.6), (0, -2.6, -8, 3.3), (0, -2.2, 2, 3.9),
                 (0, -2.2, 14, 3.6), (0, -2.2, 27, 3.4), tall=0.6, boxy=0.55, ends=0.2,
                 sides=24)
    model += tube(m.IRON, (0, -1.6, 22, 4.2), (0, -1.6, 26, 4.2), tall=0.55, boxy=0.7,
                  ends=0.1, sides=16)
    model += tube(m.IRON, (0, -0.9, -6, 2.6), (0, -0.5, -3.5, 3.7),
                  (0, -0.5, -0.8, 3.8), tall=0.42, boxy=0.6, ends=0.15, sides=16)
    model += tube(m.STEEL, (0, 0.1, -5, 0.5), (0, 0.1, 26, 0.4), boxy=0.6, tall=1.6)
    model += tube(m.IRON, (0, 0, 25, 0.4), (0, 3.6, 25, 0.25), up=(0, 0, 1))
    for side, loaded in ((-1, water), (1, noise)):
        x = 2.2 * side
        tip = (side * 21, 0.7, 14.5) if loaded else (side * 23, 0.7, 18.5)
        model += tube(m.IRON, (x, -0.8, 24.5, 0.75), (side * 9, -0.4, 24, 0.7),
                      (side * 16.5, 0.2, (tip[2] + 25.5) / 2, 0.55), (*tip, 0.4),
                      tall=2.3, boxy=0.5, steps=4)
        model += tube(m.CORD, (side * 5, -0.7, 24.5, 1), (side * 7.4, -0.5, 24.3, 1),
                      tall=2, ends=0.2, rough=0.2)
        model += ball(m.BRASS, *tip, 0.95) + ball(m.BRASS, x, 0.9, -3, 0.5)
        model += tube(m.PAPER, (*tip, 0.2), (x, 0.7, 0 if loaded else 16, 0.2), sides=6)
        model += tube(m.SOOT, (x, -0.1, 0, 0.5), (x, -0.1, 22, 0.5), tall=0.4, sides=6)
        if loaded:
            model += Pose(pitch=87, yaw=side * 1.5, to=(x, 0.7, 0))(bolt(side < 0))
    return model


def steadying_hand() -> Model:
    """The left hand, under the crossbow's stock."""
    model = tube(m.GLOVE, (-9, -9, -6, 3.1), (-5.5, -6, 2, 3), (-2.5, -5.2, 8, 3.2),
                 rough=0.08)
    model += tube(m.SKIN, (-9, -9, -6, 2.8), (-15, -15, -18, 3.8))
    model += tube(m.GLOVE, (-5.5, -4.6, 3, 2.2), (-5.4, -2.6, 7, 1.5), ends=0.6)
    model += tube(m.SKIN, (-5.4, -2.6, 7, 1.2), (-5, -1.4, 10, 1.25),
                  (-4.4, -1.1, 12.6, 1))
    for z in (6.5, 9, 11.5, 14):
        model += tube(m.SKIN, (2, -5.6, z - 1, 1.1), (5, -3.8, z, 1.15),
                      (4.6, -1.2, z + 0.6, 0.95))
    return model
