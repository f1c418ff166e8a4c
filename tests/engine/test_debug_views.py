"""The automap overlay, "why" and the reload key."""

import subprocess
import time

import pytest

from builder import Level, rect
from harness.compare import first_difference
from harness.paths import WADS
from harness.screen import Screen, config, shoot
from harness.worlds import menagerie, romp

MOD = """EXTEND MONSTERS { Hearing_Range 1024 Hearing_Falloff 0 Vision_Threshold 40
                           Vision_FOV 120 Vision_Range 700 +CHASE_SEARCH +REMEMBER }"""
MAP_AREA = (0, 70, 500, 284)  # clear of the panel, the legend and the gauge


def halls(light=144):
    """Two halls, joined round the north end of a wall."""
    level = Level("MAP01", light=light)
    level.sector(rect(-1024, -512, 1024, 512))
    level.solid(rect(-160, -512, -96, 256))
    level.player(0, 0, 0)
    return level


def look(game, script, level=None, decorate=MOD, **setup):
    return shoot(game, script, level=level or halls(), decorate=decorate, **setup)


def reach(r, g, b):
    return b > 30 and r + g < b


def guess(r, g, b):
    return r == b == 255 and g < 200


def path(r, g, b):
    return b == 255 and 100 < r == g < 220


def cone(r, g, b):
    return 60 < g < 110 and r < g * 0.6


def searched(r, g, b):
    return 100 < r < 135 and 20 < r - b < 50 and b < g < r


def test_the_overlay_follows_a_noise_to_a_search(game):
    _, screens = look(game, """
        spawn guard ZombieMan -400 -200 180
        press senses_map
        screenshot calm.png
        noise 100 -200 100
        place player 900 450
        wait 10
        place player 0 0
        screenshot heard.png
        place player 900 450
        until guard mode == search 900
        wait 150
        place player 0 0
        screenshot search.png
        press senses_map
        screenshot off.png
    """, decorate=MOD.replace("1024", "1500"))
    drawn = {name: [kind.__name__ for kind in (cone, reach, path, guess, searched)
                    if screen.count(kind, MAP_AREA) > 15]
             for name, screen in screens.items()}
    assert drawn["calm"] == ["cone"] and drawn["off"] == []
    assert {"reach", "path", "guess"} <= set(drawn["heard"])
    assert "searched" in drawn["search"]
    assert screens["calm"].says("light 144; seen from 237")
    assert screens["calm"].says("guess and error") and screens["calm"].says("idle")
    assert screens["heard"].says("investigate")
    assert screens["heard"].says("heard by 1; reach 1500 for ZombieMan")


def test_a_cone_grows_with_the_light_and_stops_at_a_high_ledge(game):
    def area(light, ledge=0):
        level = halls(light)
        level.sector(rect(200, -500, 216, 500), floor=ledge)
        screens = look(game, "spawn g ZombieMan 100 0 0\npress senses_map\n"
                             "screenshot s.png", level)[1]
        return screens["s"].count(cone, MAP_AREA)

    assert area(192, ledge=16) == pytest.approx(area(192), rel=0.02)
    assert area(192) > 2 * area(144) > 4 * area(192, ledge=96) > 0


@pytest.mark.parametrize("args", [["-strict"], ["-deathmatch", "-solo-net"]])
def test_strict_mode_and_deathmatch_forbid_them(game, args):
    level = halls()
    for y in range(0, 400, 100):
        level.thing(11, 0, y)  # a deathmatch start
    _, screens = look(game, "automap on\npress senses_map\npress senses_why\n"
                            "screenshot s.png", level, args=args)
    assert not screens["s"].says("Last noise") and not screens["s"].says("Point at")


@pytest.mark.parametrize("place, words", [
    ("300 0 180", ["no, too dark", "light 144 at 300 = 36% visible, needs 40%"]),
    ("200 0 180", ["Sees you: yes", "Why: saw the enemy: light 144 at 200"]),
    ("200 0 90", ["90 degrees off its facing, and it sees 60 each way"]),
    ("800 0 180", ["too far: 800, Vision_Range 700",
                   "run (range 410) no, pistol (range 1024) yes"]),
])
def test_why_gives_the_numbers(game, place, words):
    _, screens = look(game, f"""
        spawn bystander DoomImp 400 400 90
        spawn guard ZombieMan {place}
        press senses_why
        screenshot s.png
    """)
    for line in ["ZombieMan (guard)", *words]:
        assert screens["s"].says(line), line


def test_why_gives_its_state_variables_and_items(game):
    _, screens = look(game, "spawn a Clerk 300 0 0\nwait 3\npress senses_why\n"
                      "screenshot s.png", decorate=MOD + """
        actor Coin : Inventory { Inventory.MaxAmount 9 }
        actor Clerk : ZombieMan { var int user_sums[4]; States {
        Spawn: POSS A 1
          POSS A -1 { user_sums[2] = 7; A_GiveInventory("Coin", 3); }
          Stop } }""")
    for line in ["Spawn+1", "user_sums[2] 7", "Coin 3"]:
        assert screens["s"].says(line), line


def test_why_stays_with_its_monster_behind_cover(game):
    run, screens = look(game, """
        spawn guard ZombieMan 100 0 0
        press senses_why
        screenshot picked.png
        place player -300 0 180
        fire
        show guard
        screenshot cover.png
        press senses_why
        screenshot off.png
    """)
    why = run.shown("guard")["why"]
    assert why.startswith("heard pistol: 400 straight +")
    assert screens["cover"].says(why) and not screens["off"].says("Why")


def play_while_editing(game, edit):
    """Reloads once with mod.dec changed. The trace tells when the level is up."""
    script = game.write("edit.scn", """
        spawn guard ZombieMan 300 0 180
        always guard mode == idle 35
        save ready.dsg
        screenshot gate.png
        press senses_reload
        wait 35
        show guard
        screenshot after.png
    """)
    # The engine waits at the pipe until it is read.
    subprocess.run(["mkfifo", game.folder / "gate.png"], check=True)
    command = game.command("-script", script, "-config", game.write("c.cfg", config()),
                           level=halls(), decorate=MOD)
    with subprocess.Popen(["timeout", "100", *command], cwd=game.folder, text=True,
                          env=game.environment, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT) as engine:
        while not (game.folder / "ready.dsg").exists():
            assert engine.poll() is None, engine.stdout.read()
            time.sleep(0.02)
        game.write("mod.dec", edit)
        (game.folder / "gate.png").read_bytes()
        output = engine.stdout.read()
    assert engine.returncode == 0, output
    return output, Screen(game.folder / "after.png")


def test_reload_changes_the_running_level(game):
    output, screen = play_while_editing(game, MOD.replace("old 40", "old 30"))
    assert '"mode": "fight"' in output and screen.says("Senses reloaded")


def test_a_faulty_reload_shows_the_error_and_keeps_the_old_values(game):
    edit = MOD.replace("old 40", "old 30") + "\nEXTEND ACTOR ZombieMan { Vision_FOV x }"
    output, screen = play_while_editing(game, edit)
    assert '"mode": "idle"' in output and screen.says("mod.dec:3")


@pytest.mark.parametrize("args, words", [
    (["-record", "demo"], "while a demo is recorded"),
    (["-solo-net"], "in a network game"),
    (["-strict"], "in strict mode"),
])
def test_reload_is_refused_where_play_must_be_repeatable(game, args, words):
    run, screens = look(game, "press senses_reload\nscreenshot s.png", args=args)
    assert screens["s"].says(words) and "Senses reloaded" not in run.output


WORLDS = {
    "menagerie": {"level": menagerie(), "files": [WADS / "stealth.pk3"]},
    "mission": {"warp": 3, "files": [WADS / "stealth.pk3", WADS / "missions.pk3"]},
    "freedoom": {"warp": 12, "files": [WADS / "stealth.pk3"]},
}


@pytest.mark.parametrize("world", WORLDS)
def test_drawing_tracing_and_why_change_nothing_in_play(game, world):
    steps = ["god", "weapon Shotgun", *romp(5, 1200).splitlines()]
    blind, watched = ["wait 1"], ["press senses_why"]
    for index, step in enumerate(steps):
        blind += [step, "wait 1"]
        watched += [step, "show all", "screenshot s.png",
                    "press map" if index % 2 else "press senses_map"]

    sums = game.folder / "blind.txt"
    game.run("-script", game.write("blind.scn", "\n".join(blind)), "-checksums", sums,
             edition=2, **WORLDS[world]).ok()
    small = game.write("small.cfg", config(200))
    run = game("\n".join(watched), args=["-config", small], checksums=True,
               **WORLDS[world]).ok()
    assert len(run.checksums) > 1200 and len(run.of("mode")) > 5
    assert first_difference(sums.read_text().splitlines(), run.checksums) is None
