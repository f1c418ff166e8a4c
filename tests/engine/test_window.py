"""What only a real window and keyboard can show."""

from harness.window import playing, type_keys, wait_for_text
from harness.worlds import GUARDS, idle_demo, room, yard


def test_definitions_come_back_on_after_a_title_demo(game, display):
    level = yard()
    level.lump("DEMO1", idle_demo(9000))
    trace = game.folder / "trace"
    command = game.command("-trace", trace, level=level, warp=False, files=[GUARDS])
    with playing(game, command):
        assert trace.read_text() == ""
        type_keys(game, "Escape", "Return", "Return")
        wait_for_text(trace)
    assert '"mode": "patrol"' in trace.read_text()


def test_quitting_a_watched_scenario_is_no_pass(game, display):
    script = game.write("long.scn", "wait 9000")
    command = game.command("-script", script, "-watch", level=room())
    with playing(game, command) as engine:
        type_keys(game, "F10", "y")
        assert engine.wait(60) == 2
