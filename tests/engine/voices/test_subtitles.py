"""Subtitles, footstep marks and the "why" panel, by their pixels."""

import pytest

from builder import Level, rect
from harness.screen import shoot

MOD = """EXTEND MONSTERS { Hearing_Range 4000 Hearing_Falloff 0 Vision_Range 0
                           Bark Hurt, "", "Over here" StepSound "menu/clear" }"""


def halls():
    """He faces east. A wall ahead of him has its one gap far to his left."""
    level = Level("MAP01", light=96)
    level.sector(rect(-1536, -512, 1024, 512))
    level.solid(rect(100, -512, 200, 256))
    level.player(0, 0, 0)
    return level


def look(game, script, decorate=MOD, **settings):
    return shoot(game, f"god\n{script}\nscreenshot s.png", level=halls(),
                 decorate=decorate, settings=settings)[1]["s"]


def hurt(place):
    return f"spawn guard ZombieMan {place} 0\nwait 2\nhurt guard 1\nwait 2"


def is_blue(red, _, blue):
    return blue > 150 and blue > red + 40


def is_yellow(red, green, blue):
    return red > 230 and green > 200 and blue < 130


def is_white(*colour):
    return min(colour) > 230


def blue_pixels(screen):
    return [(i % screen.width, i // screen.width)
            for i, colour in enumerate(screen.image.getdata())
            if is_blue(*colour) and i // screen.width < 336]


def arrow(screen):
    """Where it points: an arrowhead's weight lies behind its middle."""
    xs, ys = zip(*blue_pixels(screen))
    x, y = ((max(axis) + min(axis)) / 2 - sum(axis) / len(axis) for axis in (xs, ys))
    if abs(x) > abs(y):
        return "right" if x > 0 else "left"
    return "behind" if y > 0 else "ahead"


@pytest.mark.parametrize("place, way", [
    ("0 300", "left"), ("0 -300", "right"), ("-300 0", "behind"), ("300 0", "ahead")])
def test_a_subtitle_points_at_its_speaker(game, place, way):
    screen = look(game, hurt(place))
    assert screen.says("Over here") and arrow(screen) == way


def test_with_muffle_it_points_at_the_corner_and_ends_at_earshot(game):
    muffled = MOD + "Acoustics { Muffle 1 }"
    at_corner, straight, bent = (
        blue_pixels(look(game, hurt(place), mod, stealth_marks=0))
        for place, mod in [("100 256", MOD), ("260 100", MOD), ("260 100", muffled)])
    assert bent == at_corner != straight
    assert look(game, hurt("600 -400")).says("Over here")
    assert not look(game, hurt("600 -400"), muffled).says("Over here")


def test_no_subtitle_from_afar_after_its_time_or_when_switched_off(game):
    assert not look(game, hurt("-1100 0")).says("Over here")
    assert not look(game, hurt("0 300") + "\nwait 100").says("Over here")
    assert not look(game, hurt("0 300"), stealth_subtitles=0).says("Over here")


def test_text_stays_text(game):
    mod = MOD.replace("Over here", '100%s \\"café\\" %n\x01<b>')
    assert look(game, hurt("0 300"), mod).says('100%s "cafe" %n <b>')


WALK = "spawn guard ZombieMan {0} {1} 90\nwait 2\nnoise {0} {2} 100\nwait 50"


def foot(screen):
    return screen.icon("left_foot") or screen.icon("right_foot")


def test_unseen_steps_are_marked_at_the_edge_if_that_is_asked_for(game):
    def mark(x, y, **settings):
        return foot(look(game, WALK.format(x, y, y + 150), stealth_marks=0, **settings))

    assert mark(0, 200, stealth_steps=1)[0] < 20
    assert mark(0, -350, stealth_steps=1)[0] > 620
    assert mark(-300, 100, stealth_steps=1)[1] > 310
    assert mark(300, -100, stealth_steps=1)[1] < 40
    assert not mark(0, 200)
    assert not foot(look(game, "place player -400 0\n" + WALK.format(-100, -100, 50),
                         stealth_steps=1))


LONG = "All of this goes on for long enough to need a second line, and then a third " \
       "one too, if the screen is narrow"


@pytest.mark.parametrize("settings", [
    {"height": 200}, {"height": 400, "screenblocks": 5},
    {"height": 400, "screenblocks": 11}, {"height": 400, "screenblocks": 12},
    {"height": 600, "width": 1278, "widescreen": 3}], ids=str)
def test_nothing_is_overprinted(game, settings):
    mod = MOD + f"""
        EXTEND ACTOR DoomImp {{ Bark Hurt, "", "{LONG}" }}
        ACTOR Sign {{ States {{ Spawn: TNT1 A 1\nTNT1 A -1 A_PrintBold("A sign")
                                Stop }} }}"""
    script = """spawn a ZombieMan -300 -80 90\nspawn b ZombieMan 0 -420 90
        spawn c DoomImp 300 400 0\nwait 2\nnoise -300 100 100\nwait 40
        spawn sign Sign 0 0 0\nhurt b 1\nhurt c 1\nwait 5"""
    both = look(game, script, mod, stealth_steps=1, **settings)
    assert all(map(both.says, ("Over here", "All of this", "A sign"))) and foot(both)

    # Every part is drawn whole: as many pixels change as with each by itself.
    def changed(shown, sign=""):
        parts = ("gem", "noise", "marks", "cues", "hints", "subtitles", "steps")
        return look(game, script, mod.replace("A sign", sign), **settings,
                    **{f"stealth_{part}": int(part in shown) for part in parts})

    bare = changed("")
    marks = changed("marks").count(is_yellow) - bare.count(is_yellow)
    steps = changed("steps").count(is_blue) - bare.count(is_blue)
    words = changed("gem noise cues hints subtitles", "A sign")
    assert both.count(is_yellow) - words.count(is_yellow) == marks > 0
    assert both.count(is_blue) - words.count(is_blue) == steps > 0
    assert both.count(is_white) == words.count(is_white) > bare.count(is_white)


def test_why_tells_the_last_bark_and_how_he_hears_it(game):
    screen = look(game, "turn 180\n" + hurt("-300 0") + "\npress senses_why")
    assert screen.says("Hurt, 0 s ago: Over here")
    assert screen.says("steps swtchx")
