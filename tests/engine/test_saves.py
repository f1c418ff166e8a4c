"""Saves keep everything, and a bad one costs nothing."""

import random
import resource
import signal
import struct
import subprocess
from dataclasses import replace

import pytest

from harness import STOCK, WADS, Game
from harness.compare import first_difference
from harness.game import PLAYBACK
from harness.savefile import Save
from harness.worlds import GUARDS, idle_demo, menagerie, romp, room, yard

MODES = {"idle", "patrol", "suspicious", "investigate", "fight", "pursue", "search",
         "return", "dead"}

# Heard, seen, fought and lost; None stands for a save.
STORY = ["fire", "wait 20", None,
         "spawn sentry Guard 400 96 180", "until sentry mode == suspicious 99", None,
         "until sentry mode == fight 200", "wait 30", None,
         "hurt thing4 100", "place player 2530 30", "wait 15", None,
         "until sentry mode == search 900", "wait 20", None,
         "until sentry mode == return 900", "wait 5", None]
SAVES = STORY.count(None)


@pytest.fixture
def guarded(game):
    """Runs a scenario in the yard, with its guards."""
    def run(script, **setup):
        return game(script, **{"level": yard(), "files": [GUARDS], **setup})
    return run


def story(at_save):
    numbers = iter(range(SAVES))
    return "".join(f"{line or at_save(next(numbers))}\n" for line in STORY)


def test_every_mode_survives_into_a_new_process(game, guarded):
    first = guarded(story(lambda n: f"save {n}.dsg\nshow all")).ok()
    assert {show["mode"] for show in first.of("show")} >= MODES

    second = guarded("".join(f"load {n}.dsg\nshow all\nsave again{n}.dsg\n"
                             for n in range(SAVES))).ok()
    assert second.of("show") == first.of("show")
    for n in range(SAVES):
        assert (Save.read(game.folder / f"again{n}.dsg").state
                == Save.read(game.folder / f"{n}.dsg").state)


@pytest.mark.parametrize("moment", range(SAVES))
def test_a_loaded_game_goes_on_as_the_saved_one_did(guarded, moment):
    sequel = "fire\nwait 200\n"
    before = story(lambda n: "STOP" if n == moment else "").split("STOP")[0]
    whole = guarded(f"{before}save game.dsg\n{sequel}", checksums=True).ok()
    loaded = guarded(f"seed 9\nload game.dsg\n{sequel}", checksums=True).ok()
    tail = whole.checksums[-len(loaded.checksums):]
    assert first_difference(tail, loaded.checksums) is None


def test_saving_changes_nothing(guarded):
    saved = guarded(story(lambda n: "save game.dsg"), checksums=True).ok()
    plain = guarded(story(lambda n: ""), checksums=True).ok()
    assert first_difference(saved.checksums, plain.checksums) is None


def test_the_guess_survives_in_mid_investigation(guarded):
    first = guarded("fire\nwait 30\nexpect thing2 mode == investigate\nshow thing2\n"
                    "save game.dsg\nfire\nwait 1").ok()
    second = guarded("load game.dsg\nshow thing2\nfire\nwait 1").ok()
    belief = first.shown("thing2")["belief"]
    assert belief not in (None, [96, 96])
    assert second.shown("thing2")["belief"] == belief
    # The next shot narrows that guess, and does not start a new one.
    assert second.of("heard")[-1] == first.of("heard")[-1]
    assert second.of("heard")[-1]["count"] > 1


@pytest.mark.parametrize("number", range(1, 33))
def test_a_loaded_game_equals_the_unbroken_one_on_every_freedoom_map(game, number):
    """Doors and lifts move, as the keys that are pressed include `use`."""
    setup = {"files": [WADS / "stealth.pk3"], "checksums": True}
    sequel = "show all\n" + romp(number, 1000)
    whole = game(f"god\nfire\n{romp(100 + number, 300)}save game.dsg\n{sequel}",
                 warp=number, **setup).ok()
    loaded = game(f"seed 5\nload game.dsg\n{sequel}", **setup).ok()
    assert whole.of("show") == loaded.of("show")
    assert len(loaded.checksums) == 1000
    assert first_difference(whole.checksums[-1000:], loaded.checksums) is None


@pytest.mark.parametrize("complevel", ["vanilla", "boom", "mbf", "mbf21"])
def test_it_holds_in_a_brawl_among_moving_floors(game, complevel):
    setup = {"level": menagerie(), "files": [WADS / "stealth.pk3"], "checksums": True,
             "args": ["-complevel", complevel]}
    parts = [romp(n, 150) for n in range(8)]
    whole = game("god\nweapon Rocket\n" + "".join(
        f"save {n}.dsg\n{part}" for n, part in enumerate(parts)), **setup).ok()
    broken = game("".join(f"load {n}.dsg\n{part}" for n, part in enumerate(parts)),
                  **setup).ok()
    assert len(broken.checksums) == 1200
    assert first_difference(whole.checksums[-1200:], broken.checksums) is None


@pytest.mark.parametrize("files", [[], [GUARDS]], ids=["no mod", "mod"])
def test_names_survive(guarded, files):
    guarded("spawn a Demon 2200 100 0\nspawn b Demon 2300 100 0\nsave game.dsg",
            files=files).ok()
    guarded("""
        spawn b Spectre 2400 100 0
        load game.dsg
        expect b x == 2300
        expect thing3 y == 300
        hurt thing3 100
        expect actor2 class == Clip
        """, files=files).ok()


def damage(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at:][1:]


HARM = {
    "empty": (lambda data: b"", "it is empty"),
    "cut in the header": (lambda data: data[:30], "cut off"),
    "cut in half": (lambda data: data[:len(data) // 2], "cut off"),
    "cut by a byte": (lambda data: data[:-1], "cut off"),
    "grown": (lambda data: data + b"\n", "damaged at its end"),
    "label": (lambda data: damage(data, 24), "checksum is wrong"),
    "objects": (lambda data: damage(data, 2000), "checksum is wrong"),
    "block": (lambda data: damage(data, -64040), "checksum is wrong"),
    "not a save": (lambda data: b"PWAD" * 30000, "not a savegame"),
}


@pytest.mark.parametrize("files", [[], [GUARDS]], ids=["no mod", "mod"])
def test_a_bad_save_is_refused_and_play_goes_on(game, guarded, files):
    guarded("fire\nwait 30\nsave game.dsg", files=files).ok()
    data = (game.folder / "game.dsg").read_bytes()
    causes = {"absent": "cannot be read", "newer": "it is of edition 99"}
    game.write("newer", replace(Save.read(game.folder / "game.dsg"),
                                version=99).to_bytes())
    for name, (harm, cause) in HARM.items():
        game.write(name, harm(data))
        causes[name] = cause

    def play(attempt):
        return guarded("fire\n" + "".join(f"wait 9\n{attempt(name)}\n"
                                          for name in causes) + "wait 9",
                       files=files, checksums=True).ok()

    run = play(lambda name: f'load "{name}" refused')
    for name, cause in causes.items():
        assert any(f"{name} is refused" in line and cause in line
                   for line in run.output.splitlines()), name
    assert first_difference(run.checksums, play(lambda name: "").checksums) is None


def test_an_unexpected_refusal_or_success_fails_the_scenario(game):
    assert game("load absent.dsg", level=room()).code == 1
    assert game("save game.dsg\nload game.dsg refused", level=room()).code == 1


def test_format_1_names_other_definitions_or_maps(game, guarded):
    guarded("save game.dsg", edition=1).ok()
    tuned = GUARDS.read_text().replace("2500", "2501")
    for setup, cause in [
        ({"files": []}, "it needs guards.dec, and no definitions are loaded"),
        ({"args": ["-nodecorate"]}, "it needs guards.dec"),
        ({"files": [game.write("guards.dec", tuned)]}, "different version of guards"),
        ({"files": [], "decorate": tuned}, "guards.dec, and not mod.dec"),
        ({"level": yard_with_a_barrel()}, "a different map"),
    ]:
        assert cause in guarded("load game.dsg refused", **setup).ok().output


def yard_with_a_barrel():
    level = yard()
    level.thing("ExplosiveBarrel", 400, 400)
    return level


def test_a_renamed_and_reformatted_mod_still_loads_its_save(guarded):
    guarded("save game.dsg").ok()
    text = "// another copy\r\n" + GUARDS.read_text().replace("\n", "\r\n")
    guarded("load game.dsg", files=[], decorate=text.encode("utf-16")).ok()


def test_a_refusal_from_the_command_line_goes_to_the_title(game, guarded):
    guarded("save earssav0.dsg").ok()
    output = run_until_it_says(game, "is refused", "-save", ".", "-loadgame", "0")
    assert "earssav0.dsg is refused: it needs guards.dec" in output


def run_until_it_says(game, text, *args):
    """Starts a normal game, and returns the first line of its errors with that text."""
    command = ["timeout", "60", *game.command("-nosound", "-nogui", *args)]
    with subprocess.Popen(command, cwd=game.folder, env=game.environment, text=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as engine:
        line = next((line for line in engine.stderr if text in line), "")
        with pytest.raises(subprocess.TimeoutExpired):
            engine.wait(0.5)
        engine.terminate()
    return line


def load_in_stock(game, level):
    """The level times at which stock Woof plays on from slot 0."""
    stock = Game(game.folder, STOCK)
    stock.environment["PROBE_CHECKSUMS"] = "stock.txt"
    game.write("idle.lmp", idle_demo(5))
    stock.run("-save", ".", "-loadgame", "0", "-timedemo", "idle.lmp", *PLAYBACK,
              level=level, warp=False)
    path = game.folder / "stock.txt"
    return path.read_text().splitlines() if path.exists() else []


def test_stock_woof_loads_a_save_with_no_mod(game, guarded):
    vanilla = {"files": [], "args": ["-complevel", "vanilla"], "checksums": True}
    guarded("fire\nwait 60\nsave woofsav0.dsg", **vanilla).ok()
    ours = guarded("load woofsav0.dsg\nwait 5", **vanilla).ok().checksums
    theirs = load_in_stock(game, yard())
    assert theirs == [line.rsplit(" ", 1)[0] for line in ours]


def test_stock_woof_refuses_a_save_with_a_mod(game, guarded):
    guarded("wait 60\nsave woofsav0.dsg", args=["-complevel", "vanilla"]).ok()
    assert load_in_stock(game, yard()) == []


@pytest.fixture
def stock_save(game, guarded):
    """Saved by stock Woof in the yard, with the guards awake."""
    guarded("fire\nhold 170 fire turnleft", files=[], args=["-record", "shots"]).ok()
    stock = Game(game.folder, STOCK)
    stock.environment["PROBE_SAVE_TIC"] = "150"
    stock.run("-save", ".", "-timedemo", "shots.lmp", "-nosound", "-nogui", "-noblit",
              level=yard(), warp=False).ok()
    return game.folder / "woofsav0.dsg"


def test_a_stock_save_loads_and_plays_on(guarded, stock_save):
    whole = guarded("fire\nhold 170 fire turnleft", files=[], checksums=True).ok()
    loaded = guarded(f"load {stock_save.name}\nhold 9 fire turnleft", files=[],
                     checksums=True).ok()
    tic = int(loaded.checksums[-1].split()[0])
    assert tic > 150
    assert loaded.checksums[-1].split()[1] == whole.checksums[tic - 1].split()[1]


def test_a_stock_save_under_a_mod_gives_its_monsters_senses(guarded, stock_save):
    mod = "EXTEND ACTOR ZombieMan { Hearing_Range 3000 +CHASE_STUPID }"
    run = guarded(f"""
        load {stock_save.name}
        expect actor4 mode == idle
        place player 2530 30
        until actor1 mode == pursue 35
        until actor1 mode == idle 3000
        noise 800 800 100
        wait 1
        save game.dsg
        load game.dsg
        """, files=[], decorate=mod).ok()
    assert run.of("mode", "actor1", mode="investigate")


def test_a_cut_off_stock_save_is_refused(game, guarded, stock_save):
    game.write("cut.dsg", stock_save.read_bytes()[:3000])
    assert "cut off" in guarded("load cut.dsg refused", files=[]).ok().output


@pytest.mark.parametrize("killed", [False, True], ids=["disk full", "killed"])
def test_a_failed_write_leaves_the_earlier_save_whole(game, killed):
    game("wait 5\nsave game.dsg", level=room()).ok()
    earlier = (game.folder / "game.dsg").read_bytes()

    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if killed else signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))

    script = game.write("again.scn", "wait 50\nsave game.dsg")
    done = subprocess.run(game.command("-script", script, level=room()), timeout=60,
                          cwd=game.folder, env=game.environment, text=True,
                          capture_output=True, preexec_fn=limit_files)
    if killed:
        assert done.returncode == -signal.SIGXFSZ
        assert (game.folder / "game.dsg.tmp").stat().st_size == 20000
    else:
        assert done.returncode == 1
        assert "cannot save game.dsg: File too large" in done.stderr
        assert not (game.folder / "game.dsg.tmp").exists()
    assert (game.folder / "game.dsg").read_bytes() == earlier


def garble(state, chance):
    """Wrong numbers of the kinds that break an index, a count or a sum."""
    numbers = [0, 1, 2, 7, 100, 5000, -1, -2, -2**31, 2**31 - 1, chance.getrandbits(31)]
    state = bytearray(state)
    for _ in range(chance.choice([1, 1, 2, 8])):
        struct.pack_into("<i", state, chance.randrange(len(state) - 3),
                         chance.choice(numbers))
    return bytes(state)


@pytest.mark.parametrize("seed", range(4))
def test_bad_contents_under_a_good_checksum_do_no_harm(game, guarded, seed):
    guarded(story(lambda n: f"save {n}.dsg")).ok()
    chance = random.Random(seed)
    saves = [Save.read(game.folder / f"{n}.dsg") for n in range(SAVES)]
    script = ""
    for n in range(150):
        save = chance.choice(saves)
        bad = replace(save, state=garble(save.state, chance))
        game.write(f"bad{n}", bad.to_bytes())
        script += f"load bad{n}\nhold 40 fire\nshow all\n"
    run = guarded(script)
    assert run.code == 1, run.output
    assert 0 < run.output.count("without what the monsters knew") < 150
