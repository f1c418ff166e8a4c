"""People with no guns, in map units. They face away."""

import math

from kit import materials as m
from kit.mesh import Material, Model, Pose, ball, tube

from .shapes import FACING, rod

# Doom's greens, which a Translation turns into each one's own colour.
COAT = Material(tuple(range(127, 111, -1)), tone=0.75, gloss=0, grain=0.05)
FACE = Material(tuple(range(76, 50, -1)), tone=0.85, gloss=0.1, glow=0.1)
LINEN = m.STEEL._replace(tone=0.9, gloss=0, streaks=0, glow=0.15)
SERGE = m.IRON._replace(gloss=0, tone=0.34)
GREY_HAIR = m.STEEL._replace(gloss=0, grain=0.12)
SACKING = Material(tuple(range(223, 210, -1)), tone=0.6, gloss=0, grain=0.1)


def _head(hair: Material) -> Model:
    model = tube(FACE, (0, 48.5, 0.6, 3.3), (0, 51.5, 0.4, 3.9), up=FACING, steps=1,
                 sides=10)
    model += ball(hair, 0, 52.6, -0.9, 4.1) + ball(FACE, 0, 50, 4.3, 0.9)
    return model + [eye for x in (-1.6, 1.6) for eye in ball(m.SOOT, x, 51.2, 3.7, 0.7)]


def person(stride: float, *, arms_up: bool = False, coat: Material = COAT,
           legs: Material = SERGE, hair: Material = m.WOOD) -> Model:
    """`stride` is how far through two steps he is, in turns; he stands at 0."""
    model = _head(hair) + tube(coat, (0, 21, 0, 8), (0, 31, 0, 6.6), (0, 41, 0, 8),
                               up=FACING, tall=0.66, ends=0.5, steps=2)
    model += rod(LINEN, (0, 36, 4.2, 1), (0, 44, 2.6, 2.6))
    for side in (-1, 1):
        swing = side * math.sin(math.tau * stride)
        lift = max(0, side * math.cos(math.tau * stride)) * 4 if stride else 0
        foot = (3.6 * side, 2 + lift, 10 * swing - lift)
        model += rod(legs, (3.6 * side, 26, 0, 3.8),
                     (3.8 * side, 14 + lift / 2, 6 * swing + 1 + lift, 3.2),
                     (*foot, 2.5))
        model += tube(m.LEATHER, (foot[0], foot[1] - 0.4, foot[2] - 1, 2.4),
                      (foot[0], foot[1] - 0.6, foot[2] + 4, 2), steps=1, sides=6)
        elbow, hand = (((14 * side, 42, 3), (11 * side, 52, 5)) if arms_up else (
            (10.4 * side, 33, -4 * swing - 1), (10 * side, 25, 2 - 8 * swing)))
        model += rod(coat, (7.6 * side, 42, 0, 3), (*elbow, 2.6), (*hand, 2.1), ends=1)
        model += ball(FACE, hand[0], hand[1] + (2 if arms_up else -2), hand[2], 2.1)
    return model


def falling(degrees: float) -> Model:
    """Over backward, seen from the side."""
    gone = degrees / 90
    return Pose(spin=-110, roll=-degrees, to=(-27 * gone, 4 * gone, 0))(
        person(0.08, arms_up=degrees < 60))


def prisoner(roused: bool) -> Model:
    """On his back. Roused, he lifts his head and shoulders."""
    man = person(0.05, coat=SACKING, legs=SACKING, hair=GREY_HAIR)
    man += ball(GREY_HAIR, 0, 46.4, 2.8, 2.6)
    return Pose(spin=-120, roll=-82 if roused else -87, to=(-27, 6, 0))(man)
