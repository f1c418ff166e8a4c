"""What the player sees of a mod's weapon."""

import pytest

from armoury import DARTS, HELPERS, ROUNDS, firing_range, gun
from harness.screen import shoot

STILL = "weapon Gun\nhold 4 fire\nscreenshot a.png"
WALKING = "weapon Gun\nhold 24 forward run\nscreenshot a.png"

LOOKS = {
    "A_Light": (STILL, dict(code="A_Light(3)")),
    "A_Light1": (STILL, dict(code="A_Light1")),
    "A_Light2": (STILL, dict(code="A_Light2")),
    "A_WeaponOffset": (STILL, dict(code="A_WeaponOffset(40, 0, WOF_ADD)")),
    "Weapon.YAdjust": (STILL, dict(settings="Weapon.YAdjust 20")),
    "Weapon.BobRangeX": (WALKING, dict(settings="Weapon.BobRangeX 3")),
    "Weapon.BobRangeY": (WALKING, dict(settings="Weapon.BobRangeY 9")),
    "Weapon.BobSpeed": (WALKING, dict(settings="Weapon.BobSpeed 2")),
    "Weapon.BobStyle": (WALKING, dict(settings="Weapon.BobStyle InverseAlpha")),
    "DONTBOB": (WALKING, dict(settings="+WEAPON.DONTBOB")),
}
WORDS = {*LOOKS, "A_Light0"}


def picture(game, script, decorate, **settings):
    _, screens = shoot(game, script, decorate=HELPERS + decorate, level=firing_range(),
                       warp=1, settings={"screenblocks": 11, **settings})
    return screens["a"]


@pytest.mark.parametrize("word", LOOKS)
def test_a_word_changes_the_picture(game, word):
    script, parts = LOOKS[word]
    assert picture(game, script, gun(**parts)).differs(picture(game, script, gun()))


def test_light0_undoes_the_light(game):
    lit = picture(game, STILL, gun("A_Light2\nA_Light0"))
    assert not lit.differs(picture(game, STILL, gun()))


def test_an_offset_moves_it_as_the_action_does(game):
    frames = "Fire: PISG A 1\nPISG B 9 %s\nGoto Ready"
    moved = picture(game, STILL, gun(states=frames % "Offset(-30, 50)"))
    assert moved.differs(picture(game, STILL, gun(states=frames % "")))
    assert not moved.differs(
        picture(game, STILL, gun(states=frames % "A_WeaponOffset(-30, 50)")))


def test_a_frame_can_keep_the_picture_before_it(game):
    frames = "Fire: SHTG B 1\n%s 9\nGoto Ready"
    assert not picture(game, STILL, gun(states=frames % '"####" "#"')).differs(
        picture(game, STILL, gun(states=frames % "SHTG B")))


def test_the_status_bar_shows_its_ammunition_as_it_would_dooms(game):
    number = (0, 336, 90, 380)
    script = "give Clip 7\ngive Round %d\ngive Gun\nwait 40\n%sscreenshot a.png"
    mod = HELPERS.replace("MaxAmount 20", "MaxAmount 200") + gun(settings=ROUNDS)

    def shown(rounds, more=""):
        return shoot(game, script % (rounds, more), decorate=mod, level=firing_range(),
                     warp=1, settings={"screenblocks": 10})[1]["a"]
    pistol = shown(1, "select Pistol\n")
    assert not shown(57).differs(pistol, number)
    assert shown(58).differs(pistol, number)


def test_the_screen_names_a_new_weapon_and_counts_its_second_ammunition(game):
    _, screens = shoot(
        game, "wait 1\nscreenshot a.png\nweapon Gun\nscreenshot b.png\nwait 80\n"
        "screenshot c.png", level=firing_range(), warp=1,
        decorate=HELPERS + gun(settings=f'Tag "Blowpipe" {ROUNDS} {DARTS}'))
    assert [(s.says("Blowpipe"), s.says("Dart 8")) for s in screens.values()] == [
        (False, False), (True, True), (False, True)]
