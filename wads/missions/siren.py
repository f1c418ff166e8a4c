"""The alarm's sound, in Doom's own format."""

import math
import struct

_RATE = 11025  # samples a second
_SECONDS = 2
_DIGITAL_SOUND = 3


def siren() -> bytes:
    """Two rising whoops."""
    samples, phase = bytearray(), 0.0
    for i in range(_RATE * _SECONDS):
        rise = i % _RATE / _RATE
        phase += 2 * math.pi * (330 + 440 * math.sqrt(rise)) / _RATE
        volume = 72 * min(1, 20 * rise, 8 * (1 - rise))
        wave = math.sin(phase) + math.sin(3 * phase) / 3
        samples.append(128 + round(volume * wave))
    return struct.pack("<HHI", _DIGITAL_SOUND, _RATE, len(samples)) + samples
