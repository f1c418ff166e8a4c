"""A clear night with far hills, since Doom's own skies show a city or a fire."""

import math
import random

from kit.render import patch

# The texture that the sky takes over, and its one patch.
TEXTURE, PATCH = "ZZZFACE1", "RWDMON4"

_WIDTH, _HEIGHT = 256, 128
_BLUES = (247, 246, 245, 244, 243, 242, 241, 240, 207, 206)  # from the zenith down
_STARS = (80, 88, 96, 96, 100, 100, 104, 194)
_HILL = 8


def night() -> bytes:
    chance, pixels = random.Random(5), {}
    for x in range(_WIDTH):
        turn = math.tau * x / _WIDTH
        ridge = 88 + 6 * math.sin(2 * turn) + 4 * math.sin(3 * turn + 1) + math.sin(
            11 * turn)
        for y in range(_HEIGHT):
            shade = min(1, y / 84) * (len(_BLUES) - 1) + chance.random()
            pixels[x, y] = (_HILL if y > ridge
                            else chance.choice(_STARS) if chance.random() < 0.006
                            else _BLUES[min(int(shade), len(_BLUES) - 1)])
    return patch(pixels)
