"""-check and -report."""

import json

from builder import Level, rect

GUARD = "actor Guard : DoomImp 15000 { +PATROL }"


def warnings(game, decorate, **setup):
    run = game.run("-check", decorate=decorate, **setup).ok()
    return [line.split(": warning: ")[1] for line in run.output.splitlines()
            if ": warning: " in line]


def hall(light=160):
    level = Level("MAP01", light=light)
    level.sector(rect(0, 0, 1024, 512))
    level.player(64, 64, 0)
    level.thing(15000, 200, 256)
    return level


def test_a_finding_shows_its_line_with_a_caret(game):
    game.write("a.dec",
               "actor A : DoomImp\n{\n\t/* \xe9 */ Hearing_Rnage 5\n\t+FLAOT\n}")
    run = game.run("-check", files=["a.dec"])
    assert run.code == 1
    assert ("a.dec:3:10: error: unknown property 'Hearing_Rnage'; "
            "did you mean 'Hearing_Range'?\n"
            "     3 | \t/* \xe9 */ Hearing_Rnage 5\n"
            "       | \t        ^\n") in run.output
    assert run.output.endswith("0 definitions loaded, 2 errors.\n")


def test_no_mod_is_no_fault(game):
    assert game.run("-check").ok().output.endswith("0 definitions loaded.\n")


def test_the_report(game):
    game.run("-check", "-report", "report.jsonl", decorate="""
        actor %s\\n\xe9 : DoomImp {}
        actor Pretty : %s\\n\xe9 { Decal Scorch }
        actor Gun : PowerFlight {}
        actor Armed : Pretty { DropItem Gun }
        actor Faulty { Monster Oops }""")
    lines = (game.folder / "report.jsonl").read_text(encoding="utf-8").splitlines()
    assert list(json.loads(lines[0])) == ["actor", "monster", "fidelity", "missing"]
    assert [list(json.loads(line).values()) for line in lines] == [
        ["%s\\n\xe9", True, "exact", []],
        ["Pretty", True, "cosmetic", ["Decal"]],
        ["Gun", False, "skipped", ["powerup"]],
        ["Armed", True, "changed", ["powerup Gun", "Decal"]],
        ["Faulty", True, "skipped", ["errors"]]]


def test_a_missing_picture(game):
    found = warnings(game, "actor A { States { X: TROO AZ 1\nNONE A 0\nStop } }")
    assert found == ["there is no picture TROO Z, so nothing is drawn"]


def test_a_falloff_wider_than_the_range(game):
    found, = warnings(game, "EXTEND MONSTERS { Hearing_Range 99 Hearing_Falloff 100 }")
    assert "wider than Hearing_Range 99" in found
    assert not warnings(game, "EXTEND MONSTERS { Hearing_Range 99 Hearing_Falloff 99 }")


def test_slips_of_a_first_monster(game):
    assert "the default" in warnings(game, "EXTEND MONSTERS { Hearing_Range 9 }")[0]
    assert "no percentage" in warnings(game, "EXTEND MONSTERS { Aim_Accuracy 80 }")[0]
    assert "give it a parent" in warnings(game, "actor A { Vision_Threshold 40 }")[0]


def test_settings_that_do_nothing(game):
    assert warnings(game, """
        EXTEND ACTOR Cyberdemon { +STOCK_SENSES }
        actor A : Cyberdemon { Hearing_Range 900 }
        actor B : Cyberdemon { Hearing_Range 900 -STOCK_SENSES }
        actor C : DoomImp { +CHASE_STUPID +REMEMBER }
        actor D : DoomImp { Shout 9 States { Patrol: TROO A 1 Loop } }
        actor Base : DoomImp { +RETURN_HOME Search_Radius 99 }
        actor E : Base { +CHASE_SEARCH }""") == [
        "Hearing_Range does nothing in 'A' without -STOCK_SENSES",
        "REMEMBER does nothing in 'C' without +CHASE_SEARCH",
        "the Patrol label does nothing in 'D' without +PATROL"]


def test_behaviour_by_accident(game):
    found, = warnings(game, "EXTEND MONSTERS { Surprise_Damage 300 }")
    assert "Surprise_Damage switches behaviour on" in found
    assert not warnings(game, "EXTEND MONSTERS { Surprise_Damage 300 +CHASE_STUPID }")


def test_a_monster_that_cannot_see(game):
    dim = "actor A : DoomImp 15000 { Vision_Damper 48 Vision_Threshold 60 }"
    found, = warnings(game, dim, files=[game.write("dark.wad", hall(144).wad())])
    assert found == "'A' cannot see at any light of MAP01; the brightest is 144"
    assert not warnings(game, dim, level=hall(192))
    found, = warnings(game, "actor A : DoomImp { Vision_Damper 500 }")
    assert "'A' cannot see at any light;" in found
    assert not warnings(game, "actor A : DoomImp { Vision_Range 0 }")


def route(game, *points, wall=False):
    level = hall()
    if wall:
        level.solid(rect(500, 0, 532, 512))
    for x, y, angle in points:
        level.thing(9024, x, y, angle)
    return warnings(game, GUARD, level=level)


def test_patrol_routes(game):
    assert not route(game, (250, 256, 0), (800, 256, 90))
    assert "no PatrolPoint within 128" in route(game)[0]
    lonely, unvisited = route(game, (250, 256, 90), (800, 256, 180))
    assert "(250, 256), which faces no other" in lonely
    assert "no guard comes to the PatrolPoint at (800, 256)" in unvisited
    cut, = route(game, (250, 256, 0), (800, 256, 180), wall=True)
    assert "thing1 cannot walk to the PatrolPoint at (800, 256)" in cut


def test_a_route_that_nobody_walks_is_one_warning(game):
    loop = [(700, 100, 0), (900, 100, 90), (900, 400, 180), (700, 400, 270)]
    found, = route(game, (250, 256, 90), (250, 450, 270), *loop)
    assert "no guard comes to the PatrolPoint at (700, 100)" in found


def test_a_thrust_is_changed_unless_it_asks_for_no_impact_damage(game):
    thrust = "actor A { States { Spawn: TROO A 1 A_RadiusThrust(9, 9, %s)\nStop } }"
    assert "impact damage" in warnings(game, thrust % "RTF_THRUSTZ")[0]
    assert not warnings(game, thrust % "RTF_NOIMPACTDAMAGE")
