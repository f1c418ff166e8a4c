"""The HINTS lump."""

from harness.screen import shoot
from harness.worlds import room

MOD = "EXTEND MONSTERS { Hearing_Range 500 }"


def read(game, hints, script, decorate=MOD, **settings):
    level = room()
    level.lump("HINTS", hints)
    return shoot(game, script, level=level, decorate=decorate, settings=settings)


def test_a_hint_shows_once_within_its_radius_even_across_a_save(game):
    _, screens = read(game, "MAP02 128 128 999 Elsewhere\n"
                            "map01 512 128 64 Mind the gap\n"
                            "MAP01 512 512 64 Mind the gap\n", """
        place player 447 128
        wait 1
        screenshot outside.png
        place player 448 128
        wait 1
        screenshot inside.png
        wait 140
        screenshot later.png
        save game.dsg
        load game.dsg
        wait 1
        screenshot loaded.png
        place player 512 512
        wait 1
        screenshot twin.png
        restart
        place player 512 512
        wait 1
        screenshot afresh.png
    """)
    assert [name for name, screen in screens.items()
            if screen.says("Mind the gap")] == ["inside", "afresh"]
    assert not screens["outside"].says("Elsewhere")


def test_hints_met_together_take_turns(game):
    _, screens = read(game, "MAP01 128 128 9 First\nMAP01 128 128 9 Second",
                      "wait 30\nscreenshot a.png\nwait 60\nscreenshot b.png")
    assert screens["a"].says("First") and not screens["a"].says("Second")
    assert screens["b"].says("Second")


def test_keys_are_named_and_nothing_else_is_interpreted(game):
    _, screens = read(game, "MAP01 128 128 9 {use} {fire} {sneak} %s%n 5%",
                      "wait 1\nscreenshot s.png", input_use="e", input_fire="mouse1")
    assert all(map(screens["s"].says, ("E", "MOUSE1", "%s%n 5%")))
    assert not screens["s"].says("fire")


def test_the_longest_hint_fits_the_smallest_screen(game):
    text = "word " * 47 + "last."
    _, screens = read(game, f"MAP01 128 128 9 {text}", "wait 1\nscreenshot s.png",
                      height=200)
    assert len(text) == 240 and screens["s"].says("last.")


def test_bad_lines_are_reported_and_the_rest_kept(game):
    lines = ["# fine", "", "MAP01 1 2 text", "MAP01 1 2 0 text", "MAP01 99999 2 3 text",
             "MAP01 1 2 3 ", "FARTOOLONG 1 2 3 text", "MAP01 1 2 3 " + "x" * 241,
             "MAP01 128 128 9 Still here"]
    run, screens = read(game, "\r\n".join(lines).encode("utf-16"),
                        "wait 1\nscreenshot s.png")
    assert [number for number in range(1, 10)
            if f"HINTS:{number}:1: warning" in run.output] == [3, 4, 5, 6, 7, 8]
    assert screens["s"].says("Still here")


def test_hints_can_be_switched_off(game):
    _, screens = read(game, "MAP01 128 128 9 Hello", "wait 1\nscreenshot s.png",
                      stealth_hints=0)
    assert not screens["s"].says("Hello") and not screens["s"].says("to sneak")
