"""Valuables, in map units. They are larger than life, to be seen across a room."""

import math

from . import materials as m
from .mesh import Material, Model, Pose, ball, lathe, tube

GOLD = m.BRASS._replace(tone=0.8, glow=0.12)
SILVER = m.STEEL._replace(tone=0.85, glow=0.12, streaks=0)
RUBY = Material((45, 42, *range(188, 167, -2), 4), tone=0.7, gloss=0.7, glow=0.15)
JADE = m.GLASS._replace(tone=0.6, gloss=0.4, glow=0.12)
VELVET = m.RED._replace(tone=0.6, gloss=0)

_FACING = (0, 0, 1)


def _hoop(material: Material, y: float, radius: float, thick: float) -> Model:
    """Upright, round that height."""
    angles = [math.tau * i / 12 for i in range(13)]
    return tube(material, *((radius * math.sin(a), y + radius * math.cos(a), 0, thick)
                            for a in angles), up=_FACING, steps=1, sides=6)


def _slab(material: Material, x: float, y: float, half: float, radius: float,
          tall: float) -> Model:
    return tube(material, (x - half, y, 0, radius), (x + half, y, 0, radius), tall=tall,
                boxy=0.8, ends=0.1, steps=1)


def coins() -> Model:
    def stack(count: int) -> Model:
        return lathe(GOLD, *((i, 3.8 - 0.7 * (i % 2)) for i in range(count + 1)))

    return [part for x, z, count in ((-5, 2, 8), (2, 4, 12), (6, -2, 4), (-1, -4, 2))
            for part in Pose(to=(x, 1, z))(stack(count))]


def purse() -> Model:
    return (lathe(VELVET, (1, 4), (4, 7.5), (9, 6.5), (13, 2.2), (17, 4.4), steps=3,
                  rough=0.15)
            + lathe(GOLD, (12, 3.2), (14, 3.2))
            + Pose(to=(8, 1, -4))(lathe(GOLD, (0, 3.2), (2, 3.2))))


def goblet() -> Model:
    return (lathe(GOLD, (1, 5), (2, 4.6), (3.5, 1.4), (6, 1.2), (7, 2.2), (8, 1.2),
                  (10, 1.6), (12, 4.6), (16, 5.4), (19, 5.8))
            + ball(RUBY, 0, 14.5, -5, 1.5))


def plate() -> Model:
    dish = lathe(SILVER, (0, 10.5), (1, 10), (0.2, 7.5), (0.4, 3), ends=0.02)
    return (Pose(pitch=-72, to=(0, 11, 0))(dish) + _hoop(GOLD, 11, 10.3, 0.9)
            + _slab(m.WOOD, 0, 1, 6, 3, 0.4))


def wine() -> Model:
    return (lathe(RUBY._replace(tone=0.4, glow=0.05), (1, 4), (13, 4), (16, 1.8),
                  (21, 1.5))
            + lathe(m.PAPER, (5, 4.2), (10, 4.2)) + lathe(GOLD, (19, 2), (24, 2)))


def vase() -> Model:
    return (lathe(m.WATER, (2, 3.5), (8, 6.5), (14, 7.5), (19, 3), (24, 3.4), steps=3)
            + lathe(GOLD, (0.5, 5), (2.5, 4)) + lathe(GOLD, (12, 7.9), (14, 7.9))
            + lathe(GOLD, (24, 3.4), (26, 5.2)))


def ring() -> Model:
    return (_slab(VELVET, 0, 2.5, 6, 5, 0.5) + _hoop(GOLD, 8.5, 3.8, 1.1)
            + ball(m.WATER, 0, 14, -1, 2.6))


def necklace() -> Model:
    stand = lathe(m.LEATHER, (1, 6), (9, 8), (13, 7), (16, 2.6), (20, 2.4), steps=2)
    beads = [part for i in range(-5, 6) for part in ball(
        SILVER, 6 * math.sin(i * 0.36), 9 + 0.27 * i * i, -8 + 0.1 * i * i, 1.3)]
    return stand + beads + ball(RUBY, 0, 6.5, -9, 2.4)


def statuette() -> Model:
    """A cat, sitting."""
    model = lathe(GOLD, (1, 7), (3.5, 6.5))
    model += lathe(JADE, (4, 5), (8, 5.6), (14, 3.6), (19, 2.6), steps=3)
    model += ball(JADE, 0, 21, -1, 3.8) + lathe(GOLD, (16.5, 3.5), (17.5, 3.3))
    for side in (-1, 1):
        model += tube(JADE, (2.2 * side, 23, 0, 1.6), (3 * side, 27.5, 0, 0.3),
                      up=_FACING, sides=6)
        model += ball(GOLD, 1.6 * side, 21.5, -4.2, 0.8)
    return model + tube(JADE, (4, 5, 0, 1.4), (8.5, 8, 0, 1.2), (7.5, 14, 0, 0.9),
                        up=_FACING, sides=6)


def ingots() -> Model:
    bar = Pose(spin=70)(_slab(GOLD, 0, 0, 7, 3.4, 0.65))
    return [part for x, y in ((-8, 3), (0, 3), (8, 3), (-4, 7.4), (4, 7.4), (0, 11.8))
            for part in Pose(to=(x, y, 0))(bar)]


def crown() -> Model:
    model = _slab(VELVET, 0, 3, 12, 10, 0.3) + lathe(GOLD, (6, 9), (11, 9.4))
    model += lathe(VELVET, (11, 7.5), (13, 7), ends=0.7)
    for i in range(8):
        model += Pose(spin=45 * i)(
            tube(GOLD, (0, 10, -8.6, 2.4), (0, 19, -10.5, 0.6), up=_FACING, sides=6)
            + ball(SILVER, 0, 20, -10.6, 1.3)
            + ball(m.WATER if i % 2 else RUBY, 0, 8.5, -9.2, 1.8))
    return model + ball(RUBY, 0, 22, 0, 3)


def ledger() -> Model:
    book = _slab(m.PAPER, 0.6, 0, 7, 2.2, 4.2) + Pose(to=(0, 0, -2.4))(
        _slab(VELVET, 0, 0, 7.6, 0.6, 17))
    book += tube(GOLD, (3, 0, -3, 1.5), (8, 0, -3, 1.5)) + ball(GOLD, -1, 4, -3, 2)
    return Pose(-20, 35, to=(0, 9, 0))(book)


# In the order of their frames.
VALUABLES = (coins, purse, goblet, plate, wine, vase, ring, necklace, statuette, ingots,
             crown, ledger)
