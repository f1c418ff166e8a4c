"""Parts and paints that several models share."""

import math

from kit import materials as m
from kit.mesh import Knot, Material, Model, Pose, Vector, tube

FACING = (0, 0, 1)

ENAMEL = m.STEEL._replace(tone=0.8, gloss=0.2, streaks=0)
ENGINE_GREEN = m.GLASS._replace(tone=0.3, gloss=0.25, grain=0.05)
SIGNAL_RED = m.RED._replace(tone=0.75, grain=0.04, gloss=0.3)

GREEN_LIGHT = Material((116, 114, 112), glow=0.4)
AMBER_LIGHT = Material((215, 249, 231, 226), glow=0.3)
RED_LIGHT = Material((179, 176, 174, 171), glow=0.25)
DEAD_LIGHT = m.RED._replace(tone=0.3, gloss=0.5)


def rod(material: Material, *knots: Knot, steps: int = 1, ends: float = 0.6) -> Model:
    """A thin tube that runs any way but straight along z."""
    return tube(material, *knots, up=FACING, steps=steps, ends=ends, sides=6)


def block(material: Material, at: Vector, wide: float, high: float,
          deep: float) -> Model:
    """By the middle of its underside."""
    x, y, z = at
    return tube(material, (x, y, z, wide / 2), (x, y + high, z, wide / 2), up=FACING,
                tall=deep / wide, boxy=0.85, ends=0.04, steps=1, sides=16)


def wheel(material: Material, radius: float, thick: float, spokes: int) -> Model:
    """Round the origin, face on."""
    angles = [math.tau * i / 16 for i in range(17)]
    model = rod(material, *((radius * math.sin(a), radius * math.cos(a), 0, thick)
                            for a in angles))
    spoke = rod(material, (0, 0, 0, thick * 0.7), (0, radius, 0, thick * 0.5))
    return model + [part for i in range(spokes)
                    for part in Pose(roll=360 * i / spokes)(spoke)]
