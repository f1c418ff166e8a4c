"""What authors are told, and what ZDoom accepts."""

import json

import pytest

from builder import Level, rect, write_pk3


def findings(game, files):
    run = game.run("-check", files=[game.write("mod.pk3", write_pk3(files))])
    return [line for line in run.output.splitlines()
            if ": warning: " in line or ": error: " in line]


def room():
    level = Level("MAP01")
    level.sector(rect(0, 0, 512, 512))
    level.player(100, 256, 0)
    return level


def zombie(senses, states):
    return {"decorate": f"actor A : ZombieMan {{ {senses} States {{ {states} }} }}"}


@pytest.mark.parametrize("files, said", [
    (zombie("", "Spawn: POSS A 0\nLoop"), "take no time"),
    (zombie("Hearing_Range 500", "Spawn: POSS A 4\nLoop"), "never call A_Look"),
    (zombie("+CHASE_SEARCH", "Search: POSS A 4 A_Look\nLoop"), "never call A_Chase"),
    (zombie("+CHASE_SEARCH", "Suspicous: POSS A 4\nLoop"), "mean 'Suspicious'"),
    (zombie("", "Pain: POSS A 5 A_MakeNoise(500)\nGoto See"), "from 0 to 100"),
    ({"decorate": 'Acoustics { Flat "FLAT99" 200 }'}, "no flat 'FLAT99'"),
    ({"mapinfo.txt": 'skill hard { ReplaceActor = "A", "B" }'}, "'skill'"),
    ({"mapinfo": "map MAP01 x { gravity = 400 sky1 = next }"}, "'gravity'"),
    ({"mapinfo": "map MAP01 x { next = MAP05 }"}, "UMAPINFO"),
    ({"loadacs.txt": "rules"}, "LOADACS"),
    ({"gameinfo.txt": 'LOAD = "a.wad"'}, "LOAD"),
    ({"a/decorate.txt": "actor A {}", "b/c.py": "x"}, "not at the top"),
    ({"inner.wad": "x"}, "is no WAD"),
    ({"inner.pk3": "x"}, "unpack it"),
    ({"maps/castle.wad": room().wad()}, "cannot be started"),
])
def test_one_warning(game, files, said):
    found, = findings(game, files)
    assert ": warning: " in found and said in found


@pytest.mark.parametrize("files", [
    zombie("Hearing_Range 500", "Spawn: POSS A 0\nIdle: POSS A 4 A_Look\nLoop"),
    zombie("", 'Pain: POSS A 0 A_Jump(9, "Pains")\nLoop\nPains: POSS A 1\nGoto See'),
    {"mapinfo": "map MAP01 x { next = MAP05 }", "umapinfo.txt": "map MAP01 {}"},
    zombie("", "Pain: POSS A 1\nStop\nPOSS A 0\nFail"),
    {"gameinfo": 'STARTUPTITLE = "Load"'},
])
def test_no_warning(game, files):
    assert findings(game, files) == []


def test_one_fault_hides_no_other(game):
    found = findings(game, {"decorate": 'actor G { Helth 10 Sped 5 +FLAOT\n'
                            'SeeSound "a/b" States { Spawn: NONE A 1\nStop } }'})
    assert len(found) == 5


def test_check_prints_findings_alone(game):
    level = room()
    level.thing(15001, 300, 256)
    found, summary = game.run("-check", level=level,
                              decorate="EXTEND MONSTERS { Hearing_Range 500 }"
                              ).ok().output.splitlines()
    assert "editor number 15001" in found and "1 warning" in summary


def test_a_class_that_was_left_out_says_so(game):
    run = game("spawn g G 200 256 0", level=room(), decorate="actor G : ZombiMan {}")
    assert run.code != 0 and "'G' was left out" in run.output


def after(action):
    """Sets its health to 7 if the action jumps two frames on, or to Yes."""
    return (f"States {{ Spawn: TNT1 A 1 NoDelay {action}\nTNT1 A -1\n"
            "Yes: TNT1 A -1 A_SetHealth(7)\nStop }")


LABELS = ", ".join(['"Yes"'] * 200)


@pytest.mark.parametrize("body, health", [
    (after(f"A_Jump(256, {LABELS})"), 7),
    (after('A_Jump(256, "2")'), 7),
    (after('A_JumpIf(random("5", "5") == 0, "Yes")'), 7),
    (after('A_JumpIf(health / 0 == 0, "Yes")'), 7),
    (after('A_JumpIf(crandom(3, 3) == 3, "Yes")'), 7),
    (after('A_JumpIf(rate == 4, "Yes")'), 7),
    (after('A_JumpIf(LATE + user_a == 3, "Yes")')
     + " const int LATE = 3; var int user_a;", 7),
    ("const int min = 3; const int TICRATE = 4; "
     + after('A_JumpIf(min(min, TICRATE) + TICRATE == 7, "Yes")'), 7),
    ("Health 99999999999", 10 ** 9),
    ("Health MAXINT", 10 ** 9),
    ("Spawn parent Yes Melee 0 +SOLID", 7),
    ('Obituary "%o was\nshot." Health 7', 7),
], ids=range(12))
def test_what_zdoom_accepts(game, body, health):
    mod = game.write("mod.pk3", write_pk3({
        "cvarinfo": "server noarchive int rate = 4;",
        "decorate": "actor Base { States { Yes: TNT1 A 1\nTNT1 A -1 A_SetHealth(7)\n"
                    f"Stop }} }}\nactor A : Base {{ {body} }}"}))
    game(f"spawn a A 300 256 0\nwait 3\nexpect a health == {health}", level=room(),
         files=[mod]).ok()
    old = game.run("-check", "-edition", "1", files=[mod])
    assert old.code == 1 or "unknown label" in old.output


def test_what_zscript_accepts(game):
    assert [line for line in findings(game, {"zscript": """
        class MyStatusBar : BaseStatusBar { override void Init() {} }
        class Ball : DoomImpBall { Default { DamageFunction 3 + random(0, 4); } }
        """})] == []


def test_a_ring_of_drops_shares_its_causes(game):
    game.run("-check", "-report", "report", decorate="""
        actor A { DropItem B } actor B { DropItem C Decal x }
        actor C { DropItem A DropItem D } actor D { DropItem Gun }
        actor Gun : Shotgun { States { Spawn: SHOT A 1 ACS_Execute(1) } }
        actor E {}""").ok()
    lines = (game.folder / "report").read_text().splitlines()
    assert [json.loads(line)["missing"] for line in lines] == [
        *[["ACS_Execute", "Decal"]] * 3, *[["ACS_Execute"]] * 2, []]
