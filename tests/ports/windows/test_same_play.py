"""Under Wine, the game plays tic for tic as it does on Linux."""

import shlex

import pytest

from corpus import Programs, editions, entries, replay
from harness import BUILD, ROOT, WADS, Game
from harness.compare import first_difference
from harness.peers import play_together

ENTRIES = [entry for edition in editions() for entry in entries(edition)]
SCENARIOS = sorted((ROOT / "wads/missions/scenarios").glob("*.scn"))
STEALTH = {"files": [WADS / "stealth.pk3"], "warp": 1}
ROMP = "god\nhold 30 forward fire\nhold 20 left\nhold 40 forward fire\nwait 100\n"


@pytest.mark.parametrize("entry", ENTRIES, ids=str)
def test_the_corpus_plays_as_it_did(wine, entry, tmp_path):
    exact = ["-edition", entry.folder.name] if entry.kind == "scenario" else []
    fault = entry.fault(replay(entry, wine.programs, tmp_path, exact), exact=True)
    assert not fault, fault


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda path: path.stem)
def test_a_mission_has_the_native_checksums_and_trace(wine, scenario, tmp_path):
    options = shlex.split(scenario.read_text().splitlines()[0].partition("options:")[2])
    files, runs = {}, []
    for name, programs in [("linux", Programs.built(BUILD)), ("wine", wine.programs)]:
        game = Game(tmp_path / name, programs.bin / "earshot-play")
        runs.append(game.run(*options, "-script", scenario, "-checksums", "sums",
                             "-trace", "trace", timeout=600))
        files[name] = [(game.folder / file).read_bytes() for file in ("sums", "trace")]
    assert runs[0].code == runs[1].code, runs[1].output
    for native, ported in zip(files["linux"], files["wine"]):
        assert native
        assert first_difference(native.split(b"\n"), ported.split(b"\n")) is None


@pytest.mark.parametrize("saver", ["game", "windows"])
def test_a_save_passes_to_the_other_system(request, game, windows, saver):
    saver = request.getfixturevalue(saver)
    # The second save replaces the first.
    made = saver(f"save a.dsg\n{ROMP}save a.dsg", **STEALTH).ok()
    assert made.of("heard")
    save = (saver.folder / "a.dsg").read_bytes()
    sequels = []
    for loader in (game, windows):
        loader.write("b.dsg", save)
        sequels.append(loader(f"load b.dsg\nshow player\n{ROMP}", checksums=True,
                              **STEALTH).ok())
    assert sequels[1].shown("player")["tic"] >= 190
    assert sequels[0].checksums == sequels[1].checksums
    assert sequels[0].events == sequels[1].events


@pytest.mark.parametrize("host, guest", [("game", "windows"), ("windows", "game")])
def test_a_windows_and_a_linux_peer_stay_in_sync(request, host, guest):
    host, guest = map(request.getfixturevalue, (host, guest))
    moves = ROMP.replace("god\n", "")
    run, _ = play_together(host, guest, [moves, moves.replace("left", "right")],
                           **STEALTH)
    assert len(run.checksums) > 200
    assert {event["source"] for event in run.of("noise")} >= {"player", "player2"}
