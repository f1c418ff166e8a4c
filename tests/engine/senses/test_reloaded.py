"""Minds across a save: as they were, or fitted to a mod that has changed."""

import pytest
from builder import rect
from rooms import CELL, EAR, actor, hall, modes, places, track


def test_a_missile_that_homes_on_a_stand_in_goes_on_doing_so(game):
    decorate = actor(f"""{EAR} +CHASE_SEARCH Speed 0 States {{
        See: SKEL A 4 A_Chase\nSKEL K 1 A_SkelMissile
        Rest: SKEL A 4 A_Chase\nLoop }}""",
                     parent="Revenant")
    start = "spawn g Guard 0 0 0\nnoise 1500 0 100\nwait 20\nsave s\n"
    after = "noise 300 900 100\nwait 60"
    runs = [game(script + after, level=hall(), decorate=decorate, checksums=True).ok()
            for script in (start, "load s\n")]
    assert runs[0].checksums[-60:] == runs[1].checksums[-60:]


def test_a_squad_that_has_lost_a_member_goes_on_the_same(game):
    level = hall()
    level.solid(rect(400, -200, 432, 200))
    decorate = actor('Hearing_Range 1 Squad "a" +CHASE_SEARCH +REMEMBER Vision_FOV 90',
                     parent="LostSoul")
    start = "god\n" + "".join(f"spawn g{i} Guard {100 * i} {60 * i} {angle}\n"
                              for i, angle in enumerate([180, 180, 0, 0]))
    start += "wait 1\nhurt g0 500\nwait 50\nsave s\n"
    after = f"seed 5\nplace player -200 0\nwait 60\nplace player {CELL}\nwait 200"
    runs = [game(script + after, level=level, decorate=decorate, checksums=True).ok()
            for script in (start, "load s\n")]
    assert runs[0].of("heard", via="squad")
    assert runs[0].checksums[-260:] == runs[1].checksums[-260:]


def retuned(game, before, start, now, script):
    level = hall()
    level.thing(9024, 0, 0, 0)
    level.thing(9024, 900, 0, 180)
    other = actor(EAR, "Other")
    game(f"spawn g Guard 0 0 0\nspawn h Guard 0 300 0\n{start}\nwait 20\nsave s",
         level=level, decorate=actor(before) + other).ok()
    return game(f"load s\n{script}", level=level, decorate=actor(now) + other).ok()


@pytest.mark.parametrize("now", ["", "Vision_Threshold 10", "Aim_Accuracy 0.5"])
def test_one_that_has_lost_its_hearing_stops_its_walk(game, now):
    run = retuned(game, EAR, "noise 1500 0 100", now,
                  "wait 20\nexpect g mode == idle\n" + track("g", 40))
    assert len(set(places(run, "g"))) == 1


def test_one_that_has_gained_senses_uses_them(game):
    retuned(game, "", "", EAR, "noise 1500 0 100\nuntil g mode == investigate 2")


@pytest.mark.parametrize("before, now, mode",
                         [("+PATROL", EAR, "idle"), (EAR, "+PATROL", "patrol")])
def test_a_patrol_starts_or_ends(game, before, now, mode):
    run = retuned(game, before, "", now, "wait 20\n" + track("g", 40))
    assert run.shown("g")["mode"] == mode
    assert (len(set(places(run, "g"))) > 1) == (mode == "patrol")


@pytest.mark.parametrize("before, now", [("", 'Squad "a"'), ('Squad "a"', "")])
def test_a_squad_forms_or_breaks_up(game, before, now):
    near = "Hearing_Range 100 Hearing_Falloff 0 Squad_Range 400"
    run = retuned(game, f"{near} {before}", "", f"{near} {now}",
                  "wait 1\nnoise 50 0 100\nwait 1")
    assert modes(run, "g") == ["investigate"]
    assert modes(run, "h") == ["investigate"] * bool(now)
