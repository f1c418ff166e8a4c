"""Missions in saves, demos and co-op."""

from counting_house import CLERK, EAST, NORTH, OPEN, SHUT, house, mission, play
from harness import Game
from harness.compare import first_difference
from harness.peers import play_together

BODY = f"""Briefing "Go." Start Shotgun Hint 256, 128, 64 "Here."
    Objective Take Ledger "a" Objective Loot 200 "b" Objective NoKills "c"
    Objective Reach 512, 128, 32 "d"
    Thing {CLERK} {{ Vision_Range 99 +NOTICE_LOOT Patrol {EAST}, {NORTH}, 3 }}"""
DEEDS = ["walk 32 128", "use", "run 384 128", "run 512 128", "run 32 128", "wait 600"]
SETUP = {"level": house(), "decorate": mission(BODY)}


def test_a_demo_replays_the_same_and_minds_only_what_affects_play(game):
    played = game("\n".join([*DEEDS, "use\nuntil map ended == true 2"]),
                  args=["-record", "one"], checksums=True, **SETUP).ok()
    reworded = mission(BODY.replace('"Go."', '"Run."').replace('"a"', '"A"'))
    replayed = game.play("one.lmp", level=house(), decorate=reworded)
    assert len(played.checksums) > 600
    assert first_difference(played.checksums, replayed.checksums) is None
    for old, new in [("200", "201"), ("Shotgun", "Chaingun"), (", 3 }", " }")]:
        changed = mission(BODY.replace(old, new))
        run = game.play("one.lmp", level=house(), decorate=changed)
        assert not run.checksums and "mod.dec" in run.output


def test_a_loaded_game_equals_the_unbroken_one(game):
    before, after = "\n".join(DEEDS[:3]), "\n".join(DEEDS[3:])
    whole = game(f"{before}\nsave one.dsg\n{after}", checksums=True, **SETUP).ok()
    loaded = game(f"load one.dsg\n{after}", checksums=True, **SETUP).ok()
    assert len(loaded.checksums) > 600
    assert first_difference(whole.checksums[-len(loaded.checksums):],
                            loaded.checksums) is None


def test_a_save_outlives_other_objectives_and_routes(game):
    play(game, f'Objective Loot 300 "x" Thing {CLERK} {{ Patrol {EAST} }}',
         f"walk 384 128\nuntil thing{CLERK} x > 870 900\nwait 20\nsave one.dsg\n{SHUT}")
    play(game, 'Objective Take Ledger "new" Objective Loot 100 "x"'
         f"Thing {CLERK} {{ Patrol {NORTH} }}",
         f"load one.dsg\nuntil thing{CLERK} y > 870 900\n{OPEN}", "ACTOR Extra { }")
    play(game, "", f"load one.dsg\nuntil thing{CLERK} mode == idle 9\n{OPEN}")


def test_peers_share_the_objectives_and_each_has_the_kit(game, tmp_path):
    steal = "run 256 128\nrun 512 128\n"
    tics = len(game(steal, checksums=True, **SETUP).checksums)
    end = "wait 9\nexpect map objectives == 0\nexpect player2 item.Shotgun == 1"
    play_together(Game(tmp_path / "host"), game, [steal + end, f"wait {tics}\n{end}"],
                  **SETUP)
