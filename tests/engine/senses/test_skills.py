"""EXTEND and Acoustics blocks that hold only at some skills."""

import re

import pytest

from builder import Level, rect
from harness import ROOT, WADS

# He hears a noise from 400 units off only if his range allows.
MOD = """
EXTEND MONSTERS { Hearing_Range 256  Vision_Range 0 }
EXTEND MONSTERS Skill 4 { Hearing_Range 2048 }
"""
LISTEN = """
spawn guard ZombieMan 600 128 0
noise 200 128 100
wait 5
"""


def hall():
    level = Level("MAP01")
    level.sector(rect(0, 0, 2048, 256))
    level.player(128, 128)
    return level


def hears(game, mod, skill):
    run = game(LISTEN, level=hall(), decorate=mod, args=["-skill", skill]).ok()
    return bool(run.of("heard", "guard"))


@pytest.mark.parametrize("more, skills", [
    ("", [4, 5]),
    ("EXTEND ACTOR Demon, ZombieMan Skill 1, 2 { Hearing_Range 2048 }", [1, 2, 4, 5]),
    ("EXTEND MONSTERS Skill 5 { Hearing_Range 256 }", [4]),
    ("EXTEND MONSTERS { Hearing_Range 128 }", []),
    ("EXTEND ACTOR ZombieMan { Hearing_Range 128 }", []),
])
def test_a_block_holds_at_its_skills_and_the_later_wins(game, more, skills):
    assert [skill for skill in range(1, 6) if hears(game, MOD + more, skill)] == skills


@pytest.mark.parametrize("skill, pistol, shotgun", [(2, 10, 7), (4, 33, 7)])
def test_acoustics_differ_by_skill(game, skill, pistol, shotgun):
    mod = (MOD + "Acoustics { Pistol 10 } Acoustics Skill 4 { Pistol 33  Shotgun 50 }"
           "Acoustics { Shotgun 7 }")
    run = game("fire\nweapon Shotgun\nfire\nwait 2", level=hall(), decorate=mod,
               args=["-skill", skill]).ok()
    shots = run.of("noise", source="player")
    assert [shot["loudness"] for shot in shots] == [pistol, shotgun]


def test_a_save_and_a_demo_bring_their_own_skill(game):
    level = hall()
    level.thing("ZombieMan", 600, 128)
    setup = {"level": level, "decorate": MOD, "checksums": True}
    game("save hard.dsg", **setup).ok()
    loaded = game("load hard.dsg\nfire\nwait 5", args=["-skill", 2], **setup).ok()
    assert loaded.of("heard")
    live = game("fire\nwait 70", args=["-record", "hard"], **setup).ok()
    again = game.play("hard.lmp", args=["-skill", 2], **setup).ok()
    assert live.of("heard") and again.checksums[:70] == live.checksums[:70]
    other = game.play("hard.lmp", level=level, decorate=MOD.replace("2048", "2047"))
    assert other.code != 0


@pytest.mark.parametrize("text, complaint", [
    ("EXTEND MONSTERS Skill 6 { Shout 1 }", "Skill"),
    ("EXTEND MONSTERS Skill 3, 2 { Shout 1 }", "the last skill"),
    ('Acoustics Skill 4 { Flat "FLAT1" 50 }', "cannot differ by skill"),
    ('EXTEND MONSTERS Skill 4 { StepSound "grunt/active" }', "cannot differ by skill"),
])
def test_what_cannot_be_is_an_error(game, text, complaint):
    assert re.search(f"error: .*{complaint}", game.run("-check", decorate=text).output)


def test_the_campaigns_skills_are_the_variants():
    def blocks(path):
        return re.sub(r"//.*|Skill [\d, ]+", "", (ROOT / "wads" / path).read_text())

    variants = blocks("stealth-easy/decorate.txt") + blocks("stealth-hard/decorate.txt")
    assert blocks("stealth/skills.txt").split() == variants.split()


@pytest.mark.parametrize("variant, loudness", [
    ([], [15, 25, 35]), (["stealth-easy.pk3"], [15] * 3),
    (["stealth-hard.pk3"], [35] * 3)])
def test_a_variant_holds_at_every_skill_of_the_missions(game, variant, loudness):
    files = [WADS / name for name in ("stealth.pk3", *variant, "missions.pk3")]
    level = hall()
    level.name = "MAP09"
    runs = [game("run 700 128", level=level, files=files, args=["-skill", skill]).ok()
            for skill in (2, 3, 4)]
    assert [run.of("noise", kind="run")[0]["loudness"] for run in runs] == loudness
