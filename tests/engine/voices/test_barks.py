"""Bark, its events, the Mind labels, and what -check says of them."""

import json
import subprocess
import time

import pytest

from builder import Level, rect
from harness.compare import first_difference
from harness.paths import WADS
from harness.worlds import menagerie, romp

EVENTS = """Heard Glimpsed Spotted Lost Searching GaveUp Body Hurt Dark Door Theft Told
    Flee Idle""".split()
SENSES = """EXTEND MONSTERS { Hearing_Range 2000 Hearing_Falloff 0 Vision_Threshold 40
    Vision_Delay 20 Vision_FOV 120 +CHASE_SEARCH Persistence 10 +NOTICE_CORPSES }
"""
TALKERS = SENSES + "EXTEND MONSTERS {\n" + "".join(
    f'Bark {event}, "grunt/active", "{event}!"\n' for event in EVENTS) + "}\n"


def halls():
    """The player starts in a sealed cell, east of a lit hall."""
    level = Level("MAP01", light=224)
    level.sector(rect(-2048, -512, 0, 512))
    level.sector(rect(64, -64, 192, 64))
    level.player(128, 0, 180)
    return level


def said(run, who=None):
    return [event["text"] for event in run.of("bark", who)]


def play(game, script, decorate=TALKERS, **setup):
    return game(f"god\n{script}", level=halls(), decorate=decorate, **setup).ok()


GUARD = "spawn guard ZombieMan -600 0 0\nwait 2\n"


@pytest.mark.parametrize("script, events", [
    ("noise -700 0 100\nuntil guard mode == search 400\nuntil guard mode == idle 400",
     "Heard Searching GaveUp"),
    ("place player -200 0\nuntil guard mode == fight 99\nwait 60\nplace player 128 0\n"
     "wait 20", "Glimpsed Spotted Lost"),
    ("hurt guard 1", "Hurt"),
    ("spawn victim Demon -400 0 0\nnotarget\nhurt victim 150\n"
     "until guard mode == investigate 99", "Body"),
    ("wait 1050", "Idle"),
])
def test_events_bring_their_lines(game, script, events):
    run = play(game, f"{GUARD}{script}\nwait 70",
               TALKERS + "Acoustics { DeathCry 0 }")
    barks = run.of("bark", "guard")
    assert [bark["kind"] for bark in barks][:len(events.split())] == events.split()
    assert all(bark["text"] == bark["kind"] + "!" for bark in barks)


def test_a_squad_takes_turns_and_says_each_thing_once(game):
    squad = "".join(f"spawn g{i} ZombieMan {-300 - 90 * i} 0 180\n" for i in range(8))
    run = play(game, f"{squad}wait 2\nnoise -100 300 20\nwait 130",
               TALKERS + 'EXTEND MONSTERS { Squad "all" Squad_Range 2000 }')
    assert len(run.of("mode", mode="investigate")) == 8
    first, second = run.of("bark")
    assert (first["kind"], second["kind"]) == ("Heard", "Told")
    assert first["who"] != second["who"] and second["tic"] - first["tic"] > 30


def test_strangers_far_apart_speak_at_once(game):
    run = play(game, "spawn a ZombieMan -200 0 90\nspawn b ZombieMan -1800 0 90\n"
                     "wait 2\nnoise -1000 0 100\nwait 3")
    assert said(run, "a") == said(run, "b") == ["Heard!"]


def test_the_dead_say_nothing_that_they_waited_to(game):
    script = ("spawn a ZombieMan -600 0 0\nspawn b ZombieMan -600 200 180\nwait 2\n"
              "hurt a 1\nnoise -900 400 100\nwait 5\n{}wait 60")
    assert said(play(game, script.format("")), "b") == ["Heard!"]
    assert said(play(game, script.format("hurt b 99\n")), "b") == []


def test_every_line_is_picked_and_none_twice_running(game):
    lines = " ".join(f'Bark Hurt, "", "{text}"' for text in "abc")
    run = play(game, "spawn guard Tough -600 0 0\n" + "hurt guard 1\nwait 140\n" * 14,
               SENSES + f"ACTOR Tough : ZombieMan {{ Health 99 {lines} }}")
    texts = said(run)
    assert len(texts) == 14 and set(texts) == set("abc")
    assert all(one != other for one, other in zip(texts, texts[1:]))


def test_lines_are_inherited_event_by_event(game):
    classes = {"Demon": "all", "ZombieMan": "zombie", "Heir": "zombie", "Own": "own",
               "Extended": "later", "Mute": None, "Hushed": None, "Fresh": "fresh",
               "Scripted": "script"}
    script = "".join(f"spawn m{name} {name} -600 {-450 + 100 * i} 180\nwait 1\n"
                     f"hurt m{name} 1\nwait 150\n" for i, name in enumerate(classes))
    zscript = game.write("mod.zs", """class Scripted : ZombieMan
        { Default { Bark Hurt, "grunt/pain", "script"; StepSound "grunt/pain"; } }""")
    run = play(game, script, SENSES + """
        EXTEND MONSTERS { Bark Hurt, "", "all" }
        EXTEND ACTOR ZombieMan { Bark Hurt "" "zombie" }
        ACTOR Heir : ZombieMan { Bark Lost, "", "other" }
        ACTOR Own : Heir { Bark Hurt, "", "own" }
        ACTOR Extended : Own { Bark Hurt, "", "first" }
        EXTEND ACTOR Extended { Bark Hurt, "", "earlier" }
        EXTEND ACTOR Extended { Bark Hurt, "", "later" }
        ACTOR Mute : Own { Bark None }
        ACTOR Hushed : Own { Bark Hurt, "" }
        ACTOR Fresh : Mute { Bark Hurt, "", "fresh" }""", files=[zscript])
    assert {name: (said(run, f"m{name}") or [None])[0] for name in classes} == classes


def test_a_bark_plays_its_sound_only_within_earshot(game):
    run = play(game, "sounds on\nspawn near ZombieMan -200 0 180\n"
                     "spawn far ZombieMan -1800 0 180\nwait 2\n"
                     "noise -1000 0 100\nwait 3",
               SENSES + 'EXTEND MONSTERS { Bark Heard, "menu/clear" }')
    assert len(run.of("bark", text="")) == 2
    assert [sound["who"] for sound in run.of("sound", name="swtchx")] == ["near"]


def test_the_reload_key_takes_up_new_lines(game):
    script = game.write("edit.scn", f"""{GUARD}save ready.dsg\nscreenshot gate.png
        press senses_reload\nhurt guard 1\nwait 2""")
    # The engine waits at the pipe until it is read.
    subprocess.run(["mkfifo", game.folder / "gate.png"], check=True)
    command = game.command("-script", script, "-trace", "-", level=halls(),
                           decorate=TALKERS)
    with subprocess.Popen(["timeout", "100", *command], cwd=game.folder, text=True,
                          env=game.environment, stdout=subprocess.PIPE) as engine:
        while not (game.folder / "ready.dsg").exists():
            assert engine.poll() is None
            time.sleep(0.02)
        game.write("mod.dec", TALKERS.replace("Hurt!", "Ouch"))
        (game.folder / "gate.png").read_bytes()
        events = [json.loads(line) for line in engine.stdout]
    assert [event["text"] for event in events if event["event"] == "bark"] == ["Ouch"]


LABELLED = SENSES + """ACTOR Jumpy : ZombieMan
{
    Health 50
    States
    {
    Mind.Heard:
        POSS E 20 A_SpawnItemEx("Clip")
        Goto See
    Mind.Hurt:
        POSS F 9 A_SpawnItemEx("Shell")
        Goto See
    }
}"""
JUMPY = "spawn guard Jumpy -600 0 0\nwait 2\n"


def test_a_label_runs_at_its_event_and_the_monster_goes_on(game):
    play(game, JUMPY + """expect count Clip == 0
        noise -900 0 100\nwait 1\nexpect count Clip == 1
        always guard frame == POSSE 19
        until guard x < -800 300\nuntil guard mode == idle 600
        expect count Clip == 1""", LABELLED)


def test_of_two_labels_at_once_the_more_urgent_runs_even_after_a_load(game):
    play(game, JUMPY + """hurt guard 1\nsave s.dsg\nwait 30\nload s.dsg
        expect count Shell == 0\nnoise -900 0 100\nwait 1
        expect count Shell == 1\nexpect guard frame == POSSF
        always count Clip == 0 20""", LABELLED)


def test_edition_1_has_neither_labels_nor_barks(game):
    play(game, JUMPY + "noise -900 0 100\nalways count Clip == 0 20", LABELLED,
         edition=1)
    for mod in ('EXTEND MONSTERS { Bark Hurt, "" }', "Acoustics { Muffle 1 }",
                'EXTEND MONSTERS { StepSound "" }', 'Acoustics { Flat "FLAT1" 9, "" }'):
        assert "error" in game.run("-check", decorate=mod, edition=1).output


@pytest.mark.parametrize("mod, finding", [
    ('EXTEND MONSTERS { Bark Herd, "", "x" }',
     "error: unknown event 'Herd'; did you mean 'Heard'?"),
    ("EXTEND MONSTERS { Bark Heard }", "error: a sound must follow"),
    ('EXTEND MONSTERS { Bark Heard, "imp/activ" }', "unknown sound 'imp/activ'"),
    ('EXTEND MONSTERS { StepSound "no/such" }', "unknown sound 'no/such'"),
    ('Acoustics { Flat "FLAT1" 100, "no/such" }', "unknown sound 'no/such'"),
    ('Acoustics { Flat "FLAT1" 1,5 }', "error: a decimal comma"),
    ('Acoustics { Flat "FLAT1" 10001, "" }', "error: Flat must be from 0 to 10000"),
    ("Acoustics { Muffle 2 }", "error: Muffle must be from 0 to 1"),
    ("EXTEND MONSTERS { Muffle 1 }", "error: Muffle belongs in a block of its own"),
    (f'EXTEND MONSTERS {{ Bark Lost, "", "{"x" * 121}" }}', "at most 120 bytes"),
    ("EXTEND MONSTERS {" + 'Bark Lost, ""\n' * 257 + "}", "limit of 256 barks"),
    ('ACTOR A : Demon { Bark Lost, "" }', "Bark does nothing in 'A' without senses"),
    ('EXTEND MONSTERS { Bark Lost, "" }', "Bark does nothing without senses"),
    ("ACTOR A : Demon { States { Mind.Lost: SARG A 1\nGoto See } }",
     "Mind.Lost does nothing in 'A' without senses"),
    (LABELLED.replace("Mind.Hurt", "Mind.Hurts"),
     "unknown event 'Hurts'; did you mean 'Hurt'?"),
], ids=lambda text: text[:40])
def test_check_finds_mistakes(game, mod, finding):
    assert finding in game.run("-check", decorate=mod).output


def test_check_passes_what_is_right(game):
    output = game.run("-check", decorate=TALKERS + LABELLED,
                      files=[WADS / "stealth.pk3"]).ok().output
    assert "warning:" not in output


def test_voices_change_neither_play_nor_the_fingerprint(game):
    voices = TALKERS + """EXTEND MONSTERS { StepSound "imp/melee" }
        EXTEND ACTOR DoomPlayer { StepSound "imp/melee" }
        Acoustics { Muffle 1 Flat "FLOOR4_8" 100, "imp/pain" }"""
    plain = game("sounds on\n" + romp(3, 1000), args=["-record", "demo"],
                 level=menagerie(), decorate=SENSES, checksums=True).ok()
    voiced = game.play("demo.lmp", level=menagerie(), decorate=voices).ok()
    assert len(voiced.of("bark")) > 5 and not plain.of("bark")
    assert len(plain.checksums) >= 1000
    assert first_difference(plain.checksums, voiced.checksums) is None
