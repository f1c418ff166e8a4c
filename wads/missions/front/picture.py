"""Pictures in the colours of Doom's palette, and the PNGs that hold them."""

import itertools
import math
import struct
import zlib
from collections.abc import Iterator, Sequence

Spot = tuple[float, float]
Ramp = Sequence[str]  # colours as RRGGBB, from dark to light

TALL = 1.2  # the pixels of Doom's own screen are not square
BLACK = "000000"

NIGHT = "000000 00000b 000017 000023 00002f 00003b 000047 000053 00006b 000083".split()
EMBER = ("000000 170f07 1f170b 2f1b0b 372313 4b371b 5f4323 874307 9b5b13 af7b1f c39b2f "
         "d7bb43 ebdb57 ffff8f ffffd7").split()
PAPER = ("170f07 1f170b 2b230f 3f2b1b 473323 533f2f 5f4b37 67533f 6f5743 775f4b 7b634f "
         "836b57 8b735b 937b63 9b7f6b 9f876f a78f77 af977f b79f87 bfa78f").split()

_BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


def shade(ramp: Ramp, value: float) -> str:
    """The colour that far along the ramp, from 0 to 1."""
    return ramp[max(0, min(len(ramp) - 1, round(value * (len(ramp) - 1))))]


def dithered(ramp: Ramp, value: float, x: int, y: int) -> str:
    return shade(ramp, value + (_BAYER[y % 4 * 4 + x % 4] - 7.5) / 16 / (len(ramp) - 1))


def curve(controls: Sequence[Spot], steps: int = 5) -> list[Spot]:
    """A quadratic B-spline from the first control point to the last."""
    joints = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
              for a, b in itertools.pairwise(controls[1:-1])]
    ends = itertools.pairwise([controls[0], *joints, controls[-1]])
    return [controls[0], *(
        ((1 - t) ** 2 * a[0] + 2 * t * (1 - t) * c[0] + t * t * b[0],
         (1 - t) ** 2 * a[1] + 2 * t * (1 - t) * c[1] + t * t * b[1])
        for (a, b), c in zip(ends, controls[1:])
        for t in (step / steps for step in range(1, steps + 1)))]


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360,
        squash: float = 1) -> list[Spot]:
    """Anticlockwise, in degrees."""
    angles = (math.radians(start + (end - start) * i / 32) for i in range(33))
    return [(x + radius * math.cos(a), y - radius * math.sin(a) / squash)
            for a in angles]


def inside(corners: Sequence[Spot]) -> Iterator[tuple[int, int]]:
    """The pixels of a polygon."""
    heights = [y for _, y in corners]
    for y in range(math.ceil(min(heights)), math.ceil(max(heights))):
        crossings = sorted(
            ax + (bx - ax) * (y - ay) / (by - ay)
            for (ax, ay), (bx, by) in itertools.pairwise([*corners, corners[0]])
            if (ay <= y) != (by <= y))
        for left, right in zip(crossings[::2], crossings[1::2]):
            yield from ((x, y) for x in range(math.ceil(left), math.ceil(right)))


class Ink(dict[tuple[int, int], float]):
    """How much of each pixel a pen has covered."""

    def stroke(self, path: Sequence[Spot], radius: float, strength: float = 1,
               nib: float = 1) -> None:
        """A broad nib is `nib` times as thick as it is wide, and held at a slant."""
        def turned(x: float, y: float) -> Spot:
            return 0.94 * x - 0.34 * y, (0.34 * x + 0.94 * y) / nib

        reach, sharp = radius + 1, math.sqrt(nib)
        for (ax, ay), (bx, by) in itertools.pairwise(path):
            dx, dy = turned(bx - ax, by - ay)
            length = dx * dx + dy * dy or 1
            for at in itertools.product(
                    range(round(min(ax, bx) - reach), round(max(ax, bx) + reach) + 1),
                    range(round(min(ay, by) - reach), round(max(ay, by) + reach) + 1)):
                x, y = turned(at[0] - ax, at[1] - ay)
                along = min(1, max(0, (x * dx + y * dy) / length))
                gap = math.hypot(x - along * dx, y - along * dy)
                cover = min(1, (radius - gap) * sharp + 0.5) * strength
                if cover > self.get(at, 0):
                    self[at] = cover


def png(rows: Sequence[Sequence[str | None]],
        offset: tuple[int, int] = (0, 0)) -> bytes:
    """None is clear. The engine draws it `offset` farther right and down."""
    def chunk(kind: bytes, data: bytes) -> bytes:
        return (struct.pack(">I", len(data)) + kind + data
                + struct.pack(">I", zlib.crc32(kind + data)))

    colours = dict.fromkeys(itertools.chain([None], *rows))
    index = {colour: number for number, colour in enumerate(colours)}
    pixels = b"".join(b"\0" + bytes(map(index.__getitem__, row)) for row in rows)
    return b"\x89PNG\r\n\x1a\n" + b"".join(itertools.starmap(chunk, [
        (b"IHDR", struct.pack(">2I5B", len(rows[0]), len(rows), 8, 3, 0, 0, 0)),
        (b"grAb", struct.pack(">2i", -offset[0], -offset[1])),
        (b"PLTE", bytes.fromhex("".join(colour or BLACK for colour in colours))),
        (b"tRNS", b"\0"), (b"IDAT", zlib.compress(pixels)), (b"IEND", b"")]))
