"""Reading a screenshot: its text, its pixel art and the HUD's meters."""

import functools
import re
import struct

from PIL import Image, ImageChops

from .paths import FREEDOOM2, ROOT

DRAWING = ROOT / "src" / "woof" / "view" / "draw"
BRIGHT = 128  # a channel's value; the ground under text is darker
PIPS = 8


def config(height=400, width=None, **settings):
    """A config file under which a screenshot is the engine's own pixels."""
    width = width or height * 8 // 5
    lines = {"current_video_height": height, "correct_aspect_ratio": 0,
             "smooth_scaling": 0, "window_width": width, "window_height": height,
             **settings}
    return "".join(f"{name} {value}\n" for name, value in lines.items())


@functools.cache
def _lumps():
    wad = FREEDOOM2.read_bytes()
    count, start = struct.unpack_from("<ii", wad, 4)
    entries = struct.iter_unpack("<ii8s", wad[start:start + 16 * count])
    return {name.rstrip(b"\0").decode(): wad[at:at + size] for at, size, name in entries
            if name.startswith((b"STCFN", b"PLAYPAL"))}


@functools.cache
def _game_glyph(character):
    """Its width, and its pixels: True if bright, None if too dim to tell."""
    if character == " ":
        return 4, {}
    patch, palette = _lumps()[f"STCFN{ord(character.upper()):03}"], _lumps()["PLAYPAL"]
    width, _, left, top = struct.unpack_from("<4h", patch)
    pixels = {}
    for x, at in enumerate(struct.unpack_from(f"<{width}i", patch, 8)):
        while patch[at] != 255:
            for y, index in enumerate(patch[at + 3:at + 3 + patch[at + 1]], patch[at]):
                lit = max(palette[3 * index:3 * index + 3]) >= 200
                pixels[x - left, y - top] = lit or None
            at += patch[at + 1] + 4
    return width, pixels


@functools.cache
def _fine_glyph(character):
    source = (DRAWING / "fine_font.c").read_text()
    found = re.search(rf"\['\\?{re.escape(character)}'\] = \"(.*)\"", source)
    rows = found[1].split() if character != " " else ["..."]
    return len(rows[0]) + 1, {(x, y): True for y, row in enumerate(rows)
                              for x, dot in enumerate(row) if dot == "#"}


def _line(text, glyph):
    pixels, left = {}, 0
    for character in text:
        width, dots = glyph(character)
        pixels.update({(left + x, y): lit for (x, y), lit in dots.items()})
        left += width
    return {(x, y): pixels.get((x, y), False) for x in range(left) for y in range(7)}


def _icon(name):
    source = (DRAWING / "icons.c").read_text()
    art = re.search(rf"\[ICON_{name.upper()}\] = {{(.*?)}}", source, re.S)[1]
    rows = re.findall(r'"(.*)"', art)
    body = {(x, y): True if dot >= "5" else None for y, row in enumerate(rows)
            for x, dot in enumerate(row) if dot != "."}
    outline = {(x + dx, y + dy): False for x, y in body
               for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    return {(x + 1, y + 1): lit for (x, y), lit in {**outline, **body}.items()}


class Screen:
    def __init__(self, path):
        self.image = Image.open(path).convert("RGB")
        self.width, self.height = self.image.size
        self.scale = max(1, (self.height // 50 + 1) // 4)  # of the pixel art
        red, green, blue = self.image.split()
        peak = ImageChops.lighter(red, ImageChops.lighter(green, blue))
        bits = peak.point(lambda value: b"01"[value >= BRIGHT]).tobytes()
        self._rows = [int(bits[at:at + self.width][::-1], 2)
                      for at in range(0, len(bits), self.width)]

    def _find(self, pattern, scale):
        """The top left corner of a pattern of bright and dark pixels, or None."""
        dots = sorted(((x * scale, y * scale, lit) for (x, y), lit in pattern.items()
                       if lit is not None), key=lambda dot: not dot[2])
        for top in range(self.height - max(y for _, y, _ in dots)):
            places = (1 << self.width) - 1
            for x, y, lit in dots:
                row = self._rows[top + y] >> x
                places &= row if lit else ~row
                if not places:
                    break
            else:
                return (places & -places).bit_length() - 1, top
        return None

    def says(self, text):
        """Whether one line holds those words, in either font at any size."""
        lines = [_line(text, _fine_glyph)]
        if not set(text) & set("{|}~`"):
            lines.append(_line(text, _game_glyph))
        return any(self._find(line, scale) for line in lines
                   for scale in range(1, self.scale + 2))

    def icon(self, name):
        """The middle of an icon drawn at the art's size, or None."""
        pattern = _icon(name)
        corner = self._find(pattern, self.scale)
        return corner and tuple(
            start + (max(dot[axis] for dot in pattern) + 1) * self.scale // 2
            for axis, start in enumerate(corner))

    def pips(self, side):
        """How many pips are lit left (-1) or right (1) of the gem."""
        foot = self.height * 168 // 200
        y = foot - 17 * self.scale // 2 + 3 * self.scale
        places = (self.width // 2 + side * (13 + 3 * pip) * self.scale - (side < 0)
                  for pip in range(PIPS))
        return sum(self._rows[y] >> x & 1 for x in places)

    def count(self, wanted, box=None):
        """How many pixels `wanted(red, green, blue)` accepts."""
        image = self.image.crop(box) if box else self.image
        return sum(number for number, colour in image.getcolors(1 << 24)
                   if wanted(*colour))

    def differs(self, other, box=None):
        """The box round the pixels that differ, or None."""
        return ImageChops.difference(self.image, other.image).crop(box).getbbox()


def shoot(game, script, *, settings=None, args=(), **setup):
    """Runs a scenario. Gives the run, and each `screenshot NAME.png` by its name."""
    path = game.write("screen.cfg", config(**(settings or {})))
    run = game(script, args=["-config", path, *args], **setup).ok()
    names = re.findall(r"screenshot (\w+)\.png", script)
    return run, {name: Screen(game.folder / f"{name}.png") for name in names}
