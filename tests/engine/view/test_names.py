"""A name finds its object while others come and go."""

from harness.worlds import room

MOD = "ACTOR Spark { States { Spawn: BON1 A 5\nStop } }"


def test_names_follow_spawns_removals_and_loads(game):
    run = game("""
        spawn a Spark 300 300 0
        spawn b Candlestick 400 300 0
        show a
        save early.dsg
        wait 6
        spawn A Candlestick 500 300 0
        expect a x == 500
        expect b x == 400
        save late.dsg
        load early.dsg
        expect a class == Spark
        load late.dsg
        spawn c Candlestick 600 300 0
        expect c x == 600
        expect a x == 500
        expect actor1 x == 400
        spawn B Candlestick 700 300 0
        """, level=room(), decorate=MOD)
    assert run.code != 0 and "test.scn:18:" in run.output, run.output
