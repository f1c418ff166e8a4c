"""The town's and the house's own textures and flats, in Doom's palette.

A new texture would need the IWAD's whole list of patches. So these repaint the
patches of Doom 2's secret maps, which are 128 square.
"""

import math
import zlib
from collections.abc import Callable, Sequence

from kit.render import patch

from ..kit import Mission

Painter = Callable[[int, int], int | None]  # a colour for x and y, or a hole

TIMBERED, FITTINGS, STAINED, RED_PAPER = "ZZWOLF1", "ZZWOLF2", "ZZWOLF3", "ZZWOLF4"
CASEMENT, BLUE_PAPER, PAINTINGS, WINE_RACK = "ZZWOLF5", "ZZWOLF6", "ZZWOLF7", "ZZWOLF9"
VAULT_DOOR, DRESSER, LOCKERS = "ZZWOLF10", "ZZWOLF11", "ZZWOLF12"
GREEN_PAPER = "ZZWOLF13"
CHEQUERS, RED_RUG, BLUE_RUG = "HSCHECK", "HSRUGRED", "HSRUGBLU"

# From dark to light.
_OAK = (2, 1, *range(79, 63, -1))
_PLASTER = range(143, 127, -1)
_GREY = (8, 7, 6, 5, *range(111, 79, -1))
_RED = range(47, 27, -1)
_GREEN = (12, 11, 10, 9, *range(159, 151, -1))
_BLUE = (246, 245, 244, 243, 242, 241, 240, 206, 205, 204, 198, 197, 196)
_GOLD = (239, 237, 75, 73, 165, 164, 163, 162, 161, 160)
_FLAME = (167, 166, 165, 164, 163, 162, 161, 160, 227)


def _noise(x: int, y: int) -> float:
    return zlib.crc32(f"{x * x} {y} {x * y}".encode()) % 1000 / 1000 - 0.5


def _shade(ramp: Sequence[int], tone: float) -> int:
    return ramp[max(0, min(len(ramp) - 1, int(tone * len(ramp))))]


def _oak(along: int, across: int, tone: float) -> int:
    return _shade(_OAK, tone + 0.14 * _noise(along // 16, across)
                  + 0.05 * _noise(along, across))


def _inset(x: int, y: int, width: int, height: int) -> int:
    return min(x, y, width - 1 - x, height - 1 - y)


def _bevel(x: int, y: int, width: int, height: int) -> int:
    """1 on the edges that face the light, and -1 on the others."""
    return 1 if min(x, y) == _inset(x, y, width, height) else -1


def _window(x: int, y: int, lit: bool) -> int:
    """48 by 56, with diamond panes."""
    if _inset(x, y, 48, 56) < 3 or x in (23, 24) or y in (18, 19):
        return _oak(x, y, 0.1 if lit else 0.45)
    if (3 * x + 2 * y) % 24 < 3 or (3 * x - 2 * y) % 24 < 3:
        return 239 if lit else 105
    pane = _noise((3 * x + 2 * y) // 24, (3 * x - 2 * y) // 24)
    if lit:
        return _shade(_FLAME, 0.85 - math.hypot(x - 24, y - 40) / 60 + 0.25 * pane)
    return _shade(_BLUE, 0.15 + 0.35 * pane)


def _timbered(x: int, y: int) -> int:
    off = abs(2 * x - 127) // 2  # from the middle
    if 40 <= x < 88 and 28 <= y < 84:
        return _window(x - 40, y - 28, lit=False)
    if y < 10 or 84 <= y < 91:
        return _oak(x, y, 0.12 if y in (9, 90) else 0.28)
    if off > 58 or 24 <= off < 30:
        return _oak(y, x, 0.26)
    if (y < 84 and off >= 30 and abs(2.5 * (off - 30) - y + 10) < 8
            or y > 90 and off < 24 and abs(1.5 * off - y + 91) < 5):
        return _oak(x + y, x - y, 0.24)
    return _shade(_PLASTER, (0.55 if y in (10, 11, 91, 92) else 0.86)
                  + 0.12 * _noise(x, y) + 0.08 * _noise(x // 5, y // 7))


def _fittings(x: int, y: int) -> int:
    """A lit window at the top left, and a street door on the right."""
    if x < 64:
        return _window(x % 48, y % 56, lit=True)
    x -= 64
    if math.hypot(x - 54, y - 62) < 2.5:
        return 162
    px, py = (x - 8) % 26, (y - 8) % 52
    edge = _inset(px, py, 22, 44)
    if 8 <= x < 58 and edge in (0, 1):
        return _oak(y, x, 0.4 - 0.22 * _bevel(px, py, 22, 44))
    return _oak(y, x, 0.12 if _inset(x, y, 64, 112) < 2 else 0.42)


def _stained(x: int, y: int) -> int:
    """Two lancets."""
    other, dx = x >= 64, abs(x % 64 - 31.5)
    margin = min(29 - dx, 124 - y, 58 - math.hypot(dx + 29, max(0, 52 - y)))
    if margin < 0:
        return _shade(_GREY, 0.12 + 0.06 * _noise(x, y))
    radius = math.hypot(dx, y - 48)
    petal = math.atan2(dx, y - 48) * 6 / math.pi
    if abs(margin - 5) < 0.6 or abs(radius - 19) < 0.7 or abs(radius - 6) < 0.7:
        return 0
    if margin < 5:
        return 0 if y % 9 == 0 else (162, 179)[y // 9 % 2]
    if radius < 19:
        colours = (118, 161) if other else (179, 215)
        return 227 if radius < 6 else 0 if petal % 1 < 0.14 else colours[int(petal) % 2]
    u, v = int(dx) + y, int(dx) - y
    glass = (181, 184, 33) if other else (197, 199, 203)
    return 0 if u % 12 == 0 or v % 12 == 0 else _shade(
        glass, 0.5 + _noise(u // 12, v // 12))


def _casement(x: int, y: int) -> int | None:
    """A dark window on its sill, to hang on any wall."""
    if y >= 124:
        return _shade(_GREY, 0.55 - 0.1 * (y - 124))
    return _window(x % 48, y - 68, lit=False) if y >= 68 else None


def _paper(ramp: Sequence[int], tone: float, stripes: bool) -> Painter:
    def paint(x: int, y: int) -> int:
        dx, dy = abs(x % 32 - 16), (y + 16 * (x // 32 % 2)) % 32 - 16
        flower = math.hypot(dx * 1.3, dy) - 6 - 3 * math.cos(4 * math.atan2(dx, dy))
        if dx + abs(dy) < 2 or stripes and dx == 14:
            return _shade(_GOLD, 0.45 + 0.2 * _noise(x, y))
        figure = flower < 0 or dx > 12
        return _shade(ramp, tone + 0.22 * figure + 0.07 * _noise(x, y))
    return paint


def _picture(number: int, x: int, y: int) -> int:
    brush = 0.12 * _noise(x // 2, y)
    if number == 0:  # a sunset over hills
        hill = y - 36 - 4 * math.sin(x / 7)
        if hill > 0:
            near = y > 46 + 3 * math.cos(x / 9)
            return _shade(_GREEN, (0.2 if near else 0.5) + brush)
        return _shade(_FLAME, 1 - math.hypot(x - 24, 1.6 * (y - 30)) / 44 + brush)
    if number == 1:  # a ship under the moon
        if 42 <= y < 47 and abs(x - 30) < 58 - y or x == 30 and 14 < y < 42:
            return 74
        if 16 < y < 40 and -(y - 16) / 2 < x - 30 < (y - 20) / 3:
            return _shade(_PLASTER, 0.9 + brush)
        if math.hypot(x - 48, y - 15) < 4:
            return 226
        return _shade(_BLUE, 0.4 + 4 * brush if y > 45 else 0.3 + y / 110 + brush)
    dx = abs(x - 31.5)  # a lord, and a lady
    if math.hypot(dx / 7, (y - 26) / 9) < 1 and y > 19:
        feature = y == 25 and 2 < dx < 4 or y == 31 and dx < 2
        return 72 if feature else _shade(range(66, 52, -1), 0.6 - (x - 32) / 18)
    if (math.hypot(dx / 10, (y - 24) / 12) < 1 if number == 3
            else 9 < y < 20 and dx < 7 or y in (18, 19) and dx < 12):
        return _shade(_GOLD, 0.5 + 2 * brush) if number == 3 else 7
    if y > 34 and dx < 4 + 5 * math.sqrt(y - 34):
        coat = _RED if number == 2 else _BLUE
        return 84 if y < 39 else _shade(coat, 0.7 - dx / 50 + brush)
    return _shade(_GREEN, 0.8 - math.hypot(dx, y - 26) / 44 + brush)


def _paintings(x: int, y: int) -> int:
    """Four, each 64 square."""
    px, py = x % 64, y % 64
    edge = _inset(px, py, 64, 64)
    if edge < 6:
        moulding = (0.35, 0.7, 0.55, 0.45 + 0.25 * ((x + y) % 2), 0.6, 0.1)
        return _shade(_GOLD, moulding[edge] + 0.12 * _bevel(px, py, 64, 64))
    return _picture(x // 64 + 2 * (y // 64), px, py)


def _wine_rack(x: int, y: int) -> int:
    if x % 64 < 4 or y % 16 < 3:
        return _oak(x, y, 0.5) if y % 16 < 3 else _oak(y, x, 0.5)
    dx, dy = (x % 64 - 4) % 12 - 5.5, y % 16 - 10.5
    bin_ = _noise((x - 4) // 12, y // 16)
    if math.hypot(dx, dy) > 5 or bin_ > 0.3:
        return 2
    if math.hypot(dx, dy) < 2:
        return 164 if bin_ < -0.3 else 34
    return _shade(range(127, 118, -1), 0.4 - (dx + dy) / 14)


def _vault_door(x: int, y: int) -> int:
    dx, dy = x - 63.5, y - 71.5
    radius, turn = math.hypot(dx, dy), math.atan2(dy, dx) / math.tau
    slope = (dx + dy) / (radius + 1)
    spoke = abs(turn * 6 % 1 - 0.5) * radius
    if radius < 6 or 19 < radius < 24 or radius < 31 and spoke < 1.8:
        return _shade(_GOLD, 0.7 - 0.15 * slope)
    if math.hypot(radius - 43, (turn * 16 % 1 - 0.5) * 17) < 2.4:
        return _shade(_GOLD, 0.6)
    tone = (0.5 - 0.1 * slope if radius < 36 else 0.36 if radius < 50
            else 0.06 if radius < 52 else 0.6 if x % 16 == y % 16 == 8 else 0.28)
    return _shade(_GREY, tone + 0.05 * _noise(x // 8, y))


def _dresser(x: int, y: int) -> int:
    """Plates and jars above, and cupboards below."""
    if y >= 96:
        rim = _inset(x % 32, y - 96, 32, 32) == 4
        return _oak(y, x, 0.55 - 0.25 * rim * _bevel(x % 32, y - 96, 32, 32))
    if x % 64 < 3 or y % 32 < 4:
        return _oak(x, y, 0.6)
    dx, dy = (x % 64 - 3) % 20 - 10, y % 32 - 23
    kind = _noise((x - 3) % 64 // 20 + 3 * (x // 64), y // 32)
    if kind < 0 and (radius := math.hypot(dx, dy)) < 9:
        return 197 if 6 < radius < 7.2 else _shade(_GREY, 0.85 + (dx + dy) / 90)
    if 0 <= kind < 0.4 and dy > -9 and abs(dx) < (3 if dy < -5 else 6):
        return _shade(_PLASTER if kind < 0.2 else _OAK, 0.75 - dx / 18)
    return _oak(y, x, 0.08 + y % 32 / 220)


def _lockers(x: int, y: int) -> int:
    px, py = x % 32, y % 32
    edge = _inset(px, py, 32, 32)
    if math.hypot(px - 23, py - 18) < 3.2:
        return 0 if px == 23 and 17 <= py <= 19 else 163
    if 7 <= px < 17 and 7 <= py < 11:
        return _shade(_PLASTER, 0.8 + 0.6 * _noise(x, y))
    return _shade(_GREY, 0.05 if edge == 0 else 0.34 + 0.04 * _noise(x, y)
                  + 0.18 * (edge == 1) * _bevel(px, py, 32, 32))


def _chequers(x: int, y: int) -> int:
    vein = math.sin((x + 2 * y) / 5 + 3 * _noise(x // 4, y // 4))
    return _shade(_GREY, (0.2, 0.62)[(x // 32 + y // 32) % 2] + 0.03 * vein)


def _rug(ramp: Sequence[int]) -> Painter:
    def paint(x: int, y: int) -> int:
        diamond = abs(x % 32 - 16) + abs(y % 32 - 16)
        if diamond in (0, 1, 16):
            return _shade(_GOLD, 0.42 + 0.2 * _noise(x, y))
        return _shade(ramp, (0.72 if 5 < diamond < 10 else 0.45) + 0.15 * _noise(x, y))
    return paint


# In the order of their textures, from ZZWOLF1 to ZZWOLF13.
_PATCHES: dict[str, Painter] = {
    "WOLF1": _timbered, "WOLF2": _fittings, "WOLF3": _stained,
    "WOLF4": _paper(_RED, 0.3, False), "WOLF5": _casement,
    "WOLF6": _paper(_BLUE, 0.35, True), "WOLF7": _paintings, "WOLF9": _wine_rack,
    "WOLF12": _vault_door, "WOLF13": _dresser, "WOLF14": _lockers,
    "WOLF17": _paper(_GREEN, 0.62, True)}
_FLATS: dict[str, Painter] = {
    CHEQUERS: _chequers, RED_RUG: _rug(_RED), BLUE_RUG: _rug(_BLUE)}


def build(m: Mission) -> None:
    for name, paint in _PATCHES.items():
        # The corner keeps the size of one that has holes.
        pixels = {(0, 0): 0} | {(x, y): colour for x in range(128) for y in range(128)
                                if (colour := paint(x, y)) is not None}
        m.lump(name, patch(pixels))
    m.lump("FF_START", b"")
    for name, paint in _FLATS.items():
        m.lump(name, bytes(paint(x, y) or 0 for y in range(64) for x in range(64)))
    m.lump("FF_END", b"")
    m.story.decorate(f'Acoustics {{ Flat "{RED_RUG}" 100, "step/carpet"  '
                     f'Flat "{BLUE_RUG}" 100, "step/carpet" }}')
