"""The title screen, and the pictures that the engine's menus are made of."""

import itertools
import json

from . import scene
from .letters import CAP_HEIGHT, strokes
from .picture import BLACK, EMBER, PAPER, Ink, Ramp, arc, png, shade

Colours = dict[tuple[int, int], str]

CREAM = [*PAPER[4::3], "bfa78f", "ffd7bb", "ffebdb"]
GOLD = EMBER[4:-1]
TITLE_MUSIC = "D_READ_M"

WORDS = {
    "M_NGAME": "New Game", "M_OPTION": "Options", "M_LOADG": "Load Game",
    "M_SAVEG": "Save Game", "M_RDTHIS": "Keys", "M_QUITG": "Quit",
    "M_OPTTTL": "Options", "M_GENERL": "General", "M_KEYBND": "Key Bindings",
    "M_COMPAT": "Compatibility", "M_STAT": "Status Bar/HUD", "M_AUTO": "Automap",
    "M_WEAP": "Weapons", "M_ENEM": "Enemies", "M_SVOL": "Sound Volume",
    "M_SFXVOL": "Sfx Volume", "M_MUSVOL": "Music Volume", "M_PAUSE": "Paused",
    "WIF": "Finished", "WIENTER": "Next", "WIOSTK": "Kills", "WIOSTI": "Items",
    "WISCRT2": "Secrets", "WITIME": "Time", "WIPAR": "Par", "WISUCKS": "Hours",
    "WIMSTT": "Total", "WIPCNT": "%", "WICOLON": ":",
}

# The engine offers no skill whose picture is blank.
SKILLS = {"M_ROUGH": ("Apprentice", "dull guards"),
          "M_HURT": ("Burglar", "a fair watch"),
          "M_ULTRA": ("Master", "no mistakes")}
BLANK = ("M_JKILL", "M_NMARE", "M_NEWG")


def outlined(ink: Ink, ramp: Ramp, top: float = 0, height: float = 12) -> Colours:
    """Lit from above, with a dark rim."""
    solid = {at: cover for at, cover in ink.items() if cover > 0.25}
    rim = {(x + dx, y + dy): BLACK for x, y in solid
           for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1), (1, 1))}
    return rim | {(x, y): shade(ramp, cover * min(1, 1.2 - 0.45 * (y - top) / height))
                  for (x, y), cover in solid.items()}


def lettered(text: str, ramp: Ramp = CREAM, *, x: float = 2, y: int = 2,
             size: int = 10, radius: float = 1.15, gap: float = 2.6,
             nib: float = 0.65, centred: bool = False) -> Colours:
    """From the top left corner of its capitals, or else from their middle."""
    paths, width = strokes(text, gap)
    unit, ink = size / CAP_HEIGHT, Ink()
    left = x - centred * width * unit / 2
    for path in paths:
        ink.stroke([(left + px * unit, y + size - py * unit) for px, py in path],
                   radius, nib=nib)
    return outlined(ink, ramp, y, size)


def patch(colours: Colours, width: int | None = None) -> bytes:
    """Given a width, it starts at the origin; else its offsets keep it in place."""
    xs, ys = zip(*colours)
    left, top = (0, 0) if width else (min(xs), min(ys))
    return png([[colours.get((x, y)) for x in range(left, width or max(xs) + 1)]
                for y in range(top, max(ys) + 1)], (left, top))


def word(text: str, ramp: Ramp = CREAM) -> bytes:
    colours = lettered(text, ramp)
    return patch(colours, max(colours)[0] + 2)


def logo(x: int, y: int) -> Colours:
    """By the middle of its top. Sound spreads from either end."""
    waves = Ink()
    for (ring, radius), side in itertools.product(enumerate((9, 16, 23)), (-1, 1)):
        facing = 90 - 90 * side
        waves.stroke(arc(x + side * 103, y + 13, radius, facing - 42, facing + 42, 1.2),
                     1.2, 0.9 - 0.22 * ring)
    return outlined(waves, GOLD, y, 60) | lettered(
        "EARSHOT", GOLD, x=x, y=y, size=26, radius=3, gap=3.3, nib=0.42, centred=True)


def gem(light: float) -> bytes:
    """The menus' cursor."""
    facets = Ink({(x + 20, y + 12): light * (1 - 0.2 * (x > 0) - 0.25 * (y > 0))
                  for x, y in itertools.product(range(-6, 7), range(-5, 6))
                  if abs(x) / 6 + abs(y) / 5 <= 1})
    return patch(outlined(facets, EMBER, 12))


def page(picture: scene.Scene, *words: Colours) -> bytes:
    rows = [list(row) for row in picture.rows]
    for (x, y), colour in itertools.chain(*(colours.items() for colours in words)):
        rows[y][x] = colour
    return png(rows)


def small(text: str, x: float, y: int, centred: bool = True) -> Colours:
    return lettered(text, PAPER, x=x, y=y, size=8, radius=0.6, gap=2, nib=1,
                    centred=centred)


def pictures() -> dict[str, bytes]:
    middle = scene.WIDTH // 2
    query = lettered("?", GOLD, x=100, y=127, size=8, radius=1)
    return {
        "TITLEPIC": page(scene.title(live=True), query, logo(middle, 18),
                         small("Press any key", middle, 182)),
        "M_BACK": page(scene.title(live=False), query),
        "INTERPIC": page(scene.backdrop()),
        "ENDPIC": page(scene.dawn(), logo(middle, 18),
                       lettered("The End", x=middle, y=174, centred=True)),
        # The engine puts each of these at its own place on the screen.
        "M_DOOM": patch(logo(160 - 94, 18 - 2)),
        "M_EPISOD": patch(lettered("Choose a mission", GOLD, x=-4)),
        "M_SKILL": patch(lettered("Choose a difficulty", GOLD, x=-4)),
        "M_SKULL1": gem(1), "M_SKULL2": gem(0.8),
        **{name: word(text) for name, text in WORDS.items()},
        **{f"WINUM{digit}": patch(lettered(str(digit)), 10) for digit in range(10)},
        **{name: patch(lettered(text) | small(note, 88, 4, centred=False))
           for name, (text, note) in SKILLS.items()},
        **dict.fromkeys(BLANK, png([[None]])),
    }


def files(sox: str) -> dict[str, bytes]:
    # The IWAD's demos are of its own maps, so the title is all that is shown.
    only = {"primarylump": "TITLEPIC", "secondarylump": TITLE_MUSIC, "duration": 90,
            "type": 0, "outro_wipe": 1}
    loop = {"type": "demoloop", "version": "1.0.0", "metadata": {},
            "data": {"entries": [only]}}
    graphics = {f"graphics/{name.lower()}.png": it for name, it in pictures().items()}
    return {"demoloop.lmp": json.dumps(loop).encode(), **graphics}
