"""Scale, translucency, translation and messages, measured in screenshots."""

import pytest
from PIL import Image, ImageChops, ImageStat

from cases import HELPERS, actor, arena


def picture(game, settings="", code="", script="", more=""):
    game(f"spawn a A 128 0 180\nwait 3\n{script}\nscreenshot shot.png", level=arena(),
         warp=1, decorate=HELPERS + more + actor(code, settings)).ok()
    with Image.open(game.folder / "shot.png") as image:
        return image.convert("RGB").crop((0, 0, 640, 330))  # above the pistol


class Figure:
    """What a picture has that one without the actor lacks."""

    def __init__(self, game, *setup, **options):
        self.ground = picture(game, "+INVISIBLE")
        self.image = picture(game, *setup, **options)
        change = ImageChops.difference(self.image, self.ground)
        self.mask = change.convert("L").point(lambda level: 255 * (level > 0))
        left, top, right, bottom = self.mask.getbbox() or (0, 0, 0, 0)
        self.width, self.top = right - left, top
        self.contrast = sum(ImageStat.Stat(change).sum)

    def colour(self, image=None):
        return ImageStat.Stat(image or self.image, self.mask).mean


def scaled(width, taller):
    return lambda plain, it: (abs(it.width - plain.width * width) <= 4
                              and (it.top < plain.top - 20) == taller)


def faded(plain, it):
    return 0.15 < it.contrast / plain.contrast < 0.7


def brightens(plain, it):
    return all(new > old for new, old in zip(it.colour(), it.colour(it.ground)))


def blue(plain, it):
    red, green, level = it.colour()
    return level > 2 * max(red, green) and it.width == plain.width


LOOKS = {
    "Scale": ("Scale 2", "", scaled(2, True)),
    "XScale": ("XScale 0.5", "", scaled(0.5, False)),
    "YScale": ("YScale 2", "", scaled(1, True)),
    "Alpha": ("RenderStyle Translucent Alpha 0.4", "", faded),
    "RenderStyle": ("RenderStyle Add", "", brightens),
    "A_SetTranslucent": ("", "A_SetTranslucent(0.4)", faded),
    "A_SetRenderStyle": ("", "A_SetRenderStyle(1, STYLE_Add)", brightens),
    "A_FadeOut": ("", "A_FadeOut(0.6)", faded),
    "Translation": ('Translation "0:255=200:207"', "", blue),
    "colour range": ('Translation "0:255=[0,0,80]:[0,0,255]"', "", blue),
    "desaturated": ('Translation "0:255=%[0,0,0.3]:[0,0,2]"', "", blue),
    "StencilColor": ('RenderStyle Stencil StencilColor "00 00 ff"', "", blue),
    "none": ("RenderStyle None", "", lambda plain, it: it.width == 0),
    "STEALTH": ("+STEALTH", "", lambda plain, it: it.width == 0),
    "XFLIP": ("+XFLIP", "", lambda plain, it: it.image != plain.image),
    "FLOATBOB": ("+FLOATBOB", "", lambda plain, it: it.top != plain.top),
}

KILLS = "A_Warp(AAPTR_TARGET, 50)\nA_CustomMeleeAttack(999)"
NOTE = "actor Note : Inventory {{ Inventory.PickupMessage {} }}"
MESSAGES = {
    "A_Log": {"code": "A_Log({})"},
    "A_Print": {"code": "A_Print({})"},
    "A_PrintBold": {"code": "A_PrintBold({})"},
    "A_LogInt": {"code": "A_LogInt({} == \"one\")"},
    "A_LogFloat": {"code": "A_LogFloat(0.5 + ({} == \"one\"))"},
    "Obituary": {"settings": "Obituary {}", "code": KILLS},
    "HitObituary": {"settings": "HitObituary {}", "code": KILLS},
    "Inventory.PickupMessage": {"more": NOTE,
                                "script": "spawn n Note 40 0 0\nhold 12 forward"},
}

WORDS = {*LOOKS, *MESSAGES, "BloodColor"}


@pytest.mark.parametrize("word", LOOKS)
def test_look(game, word):
    settings, code, is_right = LOOKS[word]
    plain = Figure(game)
    assert plain.width > 60
    assert is_right(plain, Figure(game, settings, code))


@pytest.mark.parametrize("word", MESSAGES)
def test_message(game, word):
    shown = [picture(game, **{part: text.format(words)
                              for part, text in MESSAGES[word].items()})
             for words in ['"one"', '"another"']]
    changed = ImageChops.difference(*shown).getbbox()
    top, bottom = (100, 200) if word.startswith("A_Print") else (0, 40)
    assert changed and top <= changed[1] and changed[3] < bottom


def test_blood_takes_its_colour(game):
    def blue_pixels(settings):
        image = picture(game, f"-NOBLOOD {settings}", script="fire\nwait 2")
        return sum(b > 60 and b > 3 * max(r, g) for r, g, b in image.getdata())

    assert blue_pixels('BloodColor "00 00 ff"') > blue_pixels("") + 10


@pytest.mark.parametrize("scale", ["0", "0.01", "-3", "30", "30000"])
def test_any_scale_can_be_drawn_from_anywhere(game, scale):
    steps = "\n".join(f"place player {x} 0\nwait 1\nscreenshot near.png"
                      for x in [-1000, 100, 123])
    assert picture(game, f"Scale {scale} -SOLID", script=steps).size == (640, 330)
