"""The light gem, the noise meter, the marks and the cues, by their pixels."""

import pytest

from builder import Level, rect
from harness.screen import shoot

GUARDS = """
    EXTEND MONSTERS { Hearing_Range 1024 Hearing_Falloff 0 Vision_Threshold 40
                      Vision_Delay 40 +CHASE_SEARCH +NOTICE_CORPSES
                      Surprise_Melee 5000 }
    EXTEND ACTOR DoomImp { Vision_Amplifier 16 }
"""
SIGHT_STEPS = [64, 96, 128, 192, 256, 512, 1024, 2048]
STROBE = 2
BLUR_SPHERE = 2024
LEFT, RIGHT = -1, 1


def hall(light=192, **properties):
    """The player faces east from the origin. A darker nook sets a strobe's low."""
    level = Level("MAP01", light=light)
    level.sector(rect(-1024, -512, 2560, 512), **properties)
    level.sector(rect(-1088, -32, -1024, 32), light=112)
    level.player(0, 0, 0)
    return level


def look(game, script, level=None, decorate=GUARDS, **setup):
    return shoot(game, script, level=level or hall(), decorate=decorate, **setup)


def pips_for(reach):
    return sum(reach >= step for step in SIGHT_STEPS)


@pytest.mark.parametrize("special", [STROBE, 8, 17], ids=["strobe", "glow", "fire"])
def test_gem_and_monsters_agree_on_every_tic(game, special):
    # They stand still and hold their fire, and look all round from every distance.
    posts = {f"g{x}": x for x in (90, 130, 200, 300, 600, 1000)}
    script = "".join(f"spawn {name} Post {x} 0 180\n" for name, x in posts.items())
    script += "".join(f"wait 1\nshow player\nscreenshot t{tic}.png\n"
                      for tic in range(70))
    run, screens = look(game, script, hall(168, special=special),
                        settings={"height": 200}, decorate="""
        ACTOR Post : ZombieMan { Speed 0 Vision_Threshold 40 Vision_FOV 360
                                 +CHASE_STUPID States { Missile: Stop } }""")

    seeing, readings = set(), []
    for event in run.events:
        if event["event"] == "seen":
            seeing.add(event["who"])
        elif event["event"] == "lost":
            seeing.remove(event["who"])
        elif event["event"] == "show":
            gem = event["gem"]
            assert seeing == {name for name, x in posts.items() if x <= gem}, event
            assert screens[f"t{len(readings)}"].pips(LEFT) == pips_for(gem), event
            readings.append(gem)
    assert len(readings) == 70 and len(set(readings)) > 1
    assert run.of("seen") and run.of("lost")


@pytest.mark.parametrize("light, reach", [(96, 73), (128, 136), (144, 237), (160, 914)])
def test_gem_gives_the_very_distance_at_which_he_is_seen(game, light, reach):
    run, _ = look(game, f"""
        spawn near ZombieMan {reach} 0 180
        spawn far ZombieMan 0 0 0
        place far {-reach - 1} 0 0
        expect player gem == {reach}
        until near mode == fight 200
    """, hall(light))
    assert not run.of("mode", "far")


def test_in_pitch_dark_the_gem_gives_a_monsters_reach(game):
    look(game, """
        god
        spawn guard ZombieMan 60 0 180
        expect player gem == 59
        always guard mode == idle 50
        place guard 59 0 180
        until guard mode == fight 2
        expect player gem == 107
    """, hall(0))


def test_flash_and_invisibility_show_in_the_gem(game):
    level = hall(144)
    level.thing(BLUR_SPHERE, 0, 128)
    _, screens = look(game, """
        spawn guard ZombieMan 2000 400 0
        wait 1
        screenshot plain.png
        fire
        screenshot flash.png
        wait 20
        screenshot after.png
        walk 0 128
        screenshot blurred.png
    """, level)
    assert {name: screen.pips(LEFT) for name, screen in screens.items()} == {
        "plain": 4, "flash": 8, "after": 4, "blurred": 1}


def test_keener_eyes_nearby_tip_the_further_pips(game):
    _, screens = look(game, """
        spawn a ZombieMan -900 0 180
        spawn b ZombieMan -900 100 180
        spawn imp DoomImp 2400 0 0
        wait 1
        expect player gem.keenest == 237
        screenshot far.png
        place imp -900 200 180
        expect player gem == 237
        expect player gem.keenest == 914
        screenshot near.png
    """, hall(144))
    assert screens["near"].pips(LEFT) == 4
    wing = (240, 300, 300, 336)
    left, _, right, _ = screens["near"].differs(screens["far"], wing)
    assert (left, right) == (22, 32)  # the fifth and sixth


def test_noise_meter_follows_the_players_own_noise(game):
    _, screens = look(game, """
        hold 30 forward
        screenshot walk.png
        hold 30 forward run
        screenshot run.png
        fire
        screenshot shot.png
        wait 40
        screenshot hush.png
    """, hall(128))
    assert {name: screen.pips(RIGHT) for name, screen in screens.items()} == {
        "walk": 0, "run": 5, "shot": 8, "hush": 0}


def test_each_stage_of_alarm_has_its_own_mark_over_the_monster(game):
    level = hall()
    level.solid(rect(-1000, 200, 100, 232))
    _, screens = look(game, """
        god
        spawn guard ZombieMan 300 0 180
        screenshot none.png
        wait 15
        screenshot eye.png
        until guard mode == suspicious 100
        screenshot query.png
        until guard mode == fight 100
        screenshot bang.png
        place player -200 260
        until guard mode == pursue 20
        face guard
        screenshot lens.png
    """, level, settings={"stealth_cues": 0, "stealth_gem": 0})
    shapes = ["eye", "query", "lens", "bang"]
    for name, screen in screens.items():
        assert [shape for shape in shapes if screen.icon(shape)] == (
            [] if name == "none" else [name])
        if name != "none":
            x, y = screen.icon(name)
            assert abs(x - 320) <= 4 and 110 < y < 160

    def red(r, g, b):
        return r > 240 and g < 50

    bar = (300, 130, 340, 150)
    assert 0 < screens["eye"].count(red, bar) < screens["query"].count(red, bar)


@pytest.mark.parametrize("settings", [
    {"height": 200},
    {"height": 400, "screenblocks": 5},
    {"height": 400, "screenblocks": 11},
    {"height": 600, "width": 1278, "widescreen": 3, "fov": 110},
], ids=["low", "small-view", "full-screen", "wide"])
def test_marks_keep_to_the_view_and_leave_no_trail(game, settings):
    _, screens = look(game, """
        god
        spawn guard ZombieMan 0 400 270
        until guard mode == fight 200
        screenshot left.png
        turn 180
        screenshot right.png
        face guard
        screenshot ahead.png
    """, settings={**settings, "stealth_cues": 0})
    width = screens["left"].width
    small = settings.get("screenblocks") == 5
    margin = width // 4 if small else 0
    assert margin < screens["left"].icon("bang")[0] < margin + width // 12
    assert margin < width - screens["right"].icon("bang")[0] < margin + width // 12
    assert abs(screens["ahead"].icon("bang")[0] - width // 2) <= 6
    assert screens["left"].icon("left") and not screens["ahead"].icon("left")
    assert screens["ahead"].pips(LEFT) == 8


def test_words_on_a_small_views_border_are_wiped(game):
    _, screens = look(game, "wait 1\nscreenshot a.png\nwait 250\nscreenshot b.png",
                      settings={"screenblocks": 4})
    assert screens["a"].says("to sneak") and not screens["b"].says("to sneak")


@pytest.mark.parametrize("light, script, cue", [
    (192, "spawn g ZombieMan 300 0 180\nuntil g mode == suspicious 99",
     "Glimpsed in the light"),
    (192, "spawn g ZombieMan 300 0 180\nuntil g mode == fight 99", "Seen in the light"),
    (128, "spawn g ZombieMan 120 0 180\nuntil g mode == fight 199",
     "Seen: too close to hide"),
    (96, "spawn g ZombieMan 0 300 90\nhold 25 forward run", "Your running was heard"),
    (96, "spawn g ZombieMan -300 0 180\nfire\nwait 2", "Your shot was heard"),
    (96, "spawn g Owl -300 0 0\nfire\nwait 2", "Seen by your muzzle flash"),
    (96, "spawn g ZombieMan 40 0 0\nwait 3", "You brushed against someone"),
    (192, "spawn g ZombieMan 900 0 180\nspawn v ZombieMan 700 0 0\nwait 1\n"
          "place player 1200 0\nhurt v 25\nuntil map bodies == 1 99",
     "A body was found"),
])
def test_a_cue_says_why_he_was_noticed(game, light, script, cue):
    owl = "ACTOR Owl : ZombieMan { Hearing_Range 0 Vision_Delay 0 }"
    _, screens = look(game, f"god\n{script}\nscreenshot cue.png", hall(light),
                      GUARDS + owl)
    assert screens["cue"].says(cue)


ALARMED = "god\nspawn g ZombieMan 300 0 180\nuntil g mode == suspicious 99\n"
SWITCHES = ["stealth_gem", "stealth_noise", "stealth_marks", "stealth_cues",
            "stealth_hints"]


def test_each_switch_removes_its_own_part(game):
    def parts(**settings):
        screen = look(game, ALARMED + "screenshot s.png", settings=settings)[1]["s"]
        mark = screen.icon("query")
        return [screen.pips(LEFT) == 8, bool(screen.icon("speaker")),
                bool(mark) and mark[1] < 200, screen.says("Glimpsed")]

    for index, switch in enumerate(SWITCHES[:4]):
        assert parts(**{switch: 0}) == [index != other for other in range(4)], switch


@pytest.mark.parametrize("decorate", [None, "ACTOR Plain : ZombieMan { Health 5 }"])
def test_without_senses_nothing_is_drawn(game, decorate):
    script = "press senses_why\npress senses_map\nwait 5\nscreenshot s.png"
    plain = look(game, script, decorate=decorate)[1]["s"]
    bare = look(game, "wait 7\nscreenshot s.png",
                settings=dict.fromkeys(SWITCHES, 0))[1]["s"]
    full = look(game, "wait 7\nscreenshot s.png")[1]["s"]
    assert not plain.differs(bare) and plain.differs(full)
