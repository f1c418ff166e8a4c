"""What things are made of, in the ramps of Doom's palette."""

from .mesh import Material


def _ramp(dark: int, light: int) -> tuple[int, ...]:
    return tuple(range(dark, light - 1, -1))


_GREY = (8, 7, 6, 5, *_ramp(111, 80))
_BROWN = (2, 1, *_ramp(79, 56))

SKIN = Material(_BROWN, tone=0.68, gloss=0.16, grain=0.07, streaks=0.07)
GLOVE = Material((8, 2, 1, 239, 238, 237, 14, 236, *_ramp(143, 134)), tone=0.55,
                 gloss=0.3, grain=0.08)
SLEEVE = Material((8, 12, 11, 10, 9, *_ramp(159, 152)), tone=0.66, gloss=0, grain=0.08)
LEATHER = Material(_GREY, tone=0.25, gloss=0.4, grain=0.035)
CORD = Material((1, 238, 237, *_ramp(151, 144), 130, 128), tone=0.9, grain=0.1)
WOOD = Material(_BROWN, tone=0.36, gloss=0.1, streaks=0.22)
IRON = Material(_GREY, tone=0.36, gloss=0.3, streaks=0.06)
STEEL = Material(_GREY, tone=0.6, gloss=0.45, streaks=0.1)
SOOT = Material(_GREY, tone=0.16, gloss=0, grain=0.08)
BRONZE = Material(_BROWN, tone=0.5, gloss=0.3)
BRASS = Material((239, 237, 75, 73, 166, 165, 164, 163, 162, 161, 160), tone=0.6,
                 gloss=0.45)
GLASS = Material((*_ramp(127, 116), 84, 80), tone=0.36, gloss=0.8, grain=0.02,
                 glow=0.05)
PAPER = Material(_ramp(143, 128), tone=0.95, gloss=0, grain=0.14)
WATER = Material((243, 241, 207, 205, 203, *_ramp(198, 192), 4), tone=0.55, gloss=0.6,
                 glow=0.12)
SPRAY = Material((*_ramp(197, 192), 4), tone=0.6, gloss=0.4, glow=0.1, grain=0.2)
RED = Material((47, *_ramp(45, 28)), grain=0.1)
