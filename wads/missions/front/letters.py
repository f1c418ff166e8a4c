"""An alphabet of pen strokes, for the sketches' handwriting and the menus."""

from .picture import Spot, curve

CAP_HEIGHT = 8

# Strokes are parted by |, and one that starts with ~ is a curve. A point is its
# x and then its height, where c, b and a lie below the line.
_BOWL = "~44 35 05 00 30 42"
_RING = "~38 08 00 70 78 38"
_GLYPHS = {
    "A": "00 38 60|13 53", "B": "00 08|~08 58 54 04|~04 64 60 00",
    "C": "~67 58 08 00 50 61", "D": "00 08|~08 68 60 00", "E": "58 08 00 50|04 44",
    "F": "58 08 00|04 44", "G": "~67 58 08 00 60 63|63 33", "H": "00 08|60 68|04 64",
    "I": "00 08", "J": "48 43|~43 40 00 02", "K": "00 08|58 03|25 60", "L": "08 00 50",
    "M": "00 08 42 88 80", "N": "00 08 60 68", "O": _RING, "P": "00 08|~08 58 53 03",
    "Q": _RING + "|42 7c", "R": "00 08|~08 58 54 04|24 50",
    "S": "~57 48 08 05 53 50 10 01", "T": "08 68|38 30",
    "U": "08 03|~03 00 60 63|63 68",
    "V": "08 30 68", "W": "08 20 46 60 88", "X": "00 68|08 60", "Y": "08 34 68|34 30",
    "Z": "08 68 00 60",
    "a": _BOWL + "|45 40", "b": "08 00|~03 15 45 40 10 01", "c": "~44 35 05 00 30 41",
    "d": _BOWL + "|48 40", "e": "03 43|~43 45 05 00 30 41",
    "f": "~38 18 16|16 10|05 35",
    "g": _BOWL + "|45 4c|~4c 4a 1a 0b", "h": "08 00|~03 15 45 43|43 40",
    "i": "05 00|08 08", "j": "25 2c|~2c 2a 0a|28 28", "k": "08 00|45 02|13 40",
    "l": "08 00", "m": "05 00|~03 15 35 33|33 30|~33 45 65 63|63 60",
    "n": "05 00|~03 15 45 43|43 40", "o": "~25 05 00 40 45 25",
    "p": "05 0a|~03 15 45 40 10 01", "q": _BOWL + "|45 4a", "r": "05 00|~03 15 35",
    "s": "~44 35 05 03 42 40 10 01", "t": "17 12|~12 10 30|05 35",
    "u": "05 02|~02 00 30 42|45 40", "v": "05 20 45", "w": "05 10 34 50 65",
    "x": "00 45|05 40", "y": "05 20|45 1a", "z": "05 45 00 40",
    "0": "~28 08 00 50 58 28", "1": "16 38 30", "2": "~06 18 58 55 00|00 50",
    "3": "~07 18 58 54 24|~24 54 50 10 01", "4": "40 48 02 52",
    "5": "58 18 05|~05 55 50 10 01", "6": "~48 07 00 50 55 15 03", "7": "08 58 20",
    "8": "~24 05 08 58 55 03 00 50 53 24", "9": "~10 51 58 08 03 43 55",
    ".": "00 00", ",": "10 0b", ":": "01 01|05 05", ";": "11 0b|15 15", "-": "03 33",
    "'": "08 06", '"': "08 06|28 26", "!": "08 03|00 00", "/": "0c 48",
    "?": "~06 08 48 45 24 23|20 20", "(": "~28 06 01 2c", ")": "~08 26 21 0c",
    "%": "00 68|~18 08 05 25 28 18|~53 43 40 60 63 53",
    "&": "60 16|~16 08 48 45 03 00 40 53",
}


def strokes(text: str, gap: float = 1.8) -> tuple[list[list[Spot]], float]:
    """Its paths, with y upward from the line, and its width."""
    paths, left = [], 0.0
    for character in text:
        if character == " ":
            left += 2 + gap
            continue
        if character not in _GLYPHS:
            raise ValueError(f"{character!r} in {text!r} is not in the alphabet")
        glyph = []
        for stroke in _GLYPHS[character].split("|"):
            points: list[Spot] = [(left + int(at[0]), "abc0123456789".index(at[1]) - 3)
                                  for at in stroke.lstrip("~").split()]
            glyph.append(curve(points) if stroke[0] == "~" else points)
        paths += glyph
        left = max(x for path in glyph for x, _ in path) + gap
    return paths, left - gap
