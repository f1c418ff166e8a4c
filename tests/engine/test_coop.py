"""Two real processes on loopback."""

import textwrap
import time

import pytest
from builder import Level, rect

from harness import STOCK, WADS, Game
from harness.peers import free_port, hosting, play_together, started, wait_until_bound
from harness.window import wait_for_text
from harness.worlds import GUARDS, menagerie, romp, yard


@pytest.fixture
def host(tmp_path):
    return Game(tmp_path / "host")


def test_two_players_stay_in_sync_for_2000_tics(game, host):
    run, events = play_together(host, game, [romp(1, 2000), romp(2, 2000)],
                                level=menagerie(), files=[WADS / "stealth.pk3"])
    assert len(run.checksums) == 2020
    assert run.events[:500] == events[:500]
    for kind in ("heard", "seen"):
        assert {event["source"] for event in run.of(kind)} >= {"player", "player2"}


def test_monsters_go_to_the_player_who_made_the_noise(game, host):
    apart = "place player 2500 40\nwait 20\n"
    run, _ = play_together(
        host, game, [apart + "wait 60", apart + "hold 1 fire\nwait 59\nshow thing2"],
        level=yard(), files=[GUARDS])
    assert {event["source"] for event in run.of("heard")} - {None} == {"player2"}
    assert run.shown("thing2")["mode"] == "investigate"
    assert run.shown("thing2")["belief"][0] < 1000


@pytest.mark.parametrize("guest_mod, cause", [
    (None, "the host has guards.dec, and the guest has none"),
    ("guards.dec", "the guest has a different version of guards.dec"),
    ("other.dec", "the host has guards.dec, and the guest has other.dec"),
])
def test_both_sides_are_told_of_other_definitions(game, host, guest_mod, cause):
    tuned = GUARDS.read_text().replace("2500", "2501")
    files = [game.write(guest_mod, tuned)] if guest_mod else []
    with hosting(host, level=yard(), files=[GUARDS]) as (process, join):
        run = game("wait 1", args=join, level=yard(), files=files, checksums=True)
        assert process.poll() is None
    assert run.code > 0 and cause in run.output
    assert not run.checksums
    assert cause in (host.folder / "output").read_text()


def test_a_guest_with_a_mod_leaves_a_stock_host(game, tmp_path):
    with hosting(Game(tmp_path / "host", STOCK), level=yard()) as (_, join):
        run = game("wait 1", args=join, level=yard(), files=[GUARDS])
    assert run.code > 0
    assert "the host has none, and the guest has guards.dec" in run.output


def test_with_no_mod_earshot_plays_with_a_stock_host(game, tmp_path):
    with hosting(Game(tmp_path / "host", STOCK), level=yard()) as (_, join):
        game("expect player2 exists == true\nhold 20 forward\nexpect player2 x > 150",
             args=join, level=yard()).ok()


def together(game, host, script, senses):
    """Both players stand still in a long hall, with a closed room to wait in."""
    level = Level("MAP01", light=255)
    level.sector(rect(0, 0, 2048, 512))
    level.sector(rect(0, 600, 512, 900))
    level.player(64, 700)
    level.player(256, 700, number=2)
    mod = f"ACTOR Guard : ZombieMan {{ Speed 0 +CHASE_STUPID {senses} }}"
    script = "god\nspawn guard Guard 1800 256 180\n" + textwrap.dedent(script)
    return play_together(host, game, [script] * 2, level=level, decorate=mod)[0]


@pytest.mark.parametrize("near, far", [("player", "player2"), ("player2", "player")])
def test_of_two_players_seen_at_once_the_nearer_is_the_target(game, host, near, far):
    together(game, host, f"""
        place {near} 1300 200
        place {far} 1000 300
        until guard mode == fight 35
        expect guard target == {near}
        """, "Vision_Threshold 1")


def test_a_seen_player_beats_a_nearer_one_who_is_heard(game, host):
    run = together(game, host, """
        place player2 500 256
        place player 1950 256
        until guard mode == fight 35
        place player 64 700
        noise 1900 256 100
        wait 1
        always guard target == player2 35
        expect guard belief.x == 500
        """, "Vision_Threshold 1 Hearing_Range 999")
    assert run.of("heard", source="player")


def test_the_delay_is_kept_for_each_player(game, host):
    together(game, host, """
        place player 1500 256
        always guard mode != fight 70
        place player 64 700
        place player2 1500 256
        always guard mode != fight 90
        until guard mode == fight 40
        expect guard target == player2
        """, "Vision_Delay 100")


def test_aim_is_kept_for_each_player(game, host):
    run = together(game, host, """
        place player 1250 256
        wait 400
        place player 64 700
        place player2 1250 256
        wait 400
        """, """
        Vision_Threshold 1 Aim_Accuracy 0 Aim_InRangeTime 2
        States
        {
        See:
            POSS E 10 A_Chase
            POSS F 10 A_PosAttack
            Loop
        Missile:
            Stop
        }
        """)
    settled = [shot["error"] for shot in run.of("shot") if shot["tic"] < 400][-1]
    fresh, *_, last = [shot["error"] for shot in run.of("shot") if shot["tic"] > 400]
    assert fresh > 3 * settled
    assert last == pytest.approx(settled, rel=0.1)


def test_a_dedicated_server_compares_its_guests(game, host, tmp_path):
    first = Game(tmp_path / "first")
    port = free_port()
    join = ["-connect", f"127.0.0.1:{port}"]
    serve = [host.engine, "-dedicated", "-privateserver", "-port", str(port)]
    wait = first.command(*join, "-nosound", "-nogui", level=yard(), files=[GUARDS])
    with started(host, serve) as server:
        wait_until_bound(port, server)
        with started(first, ["stdbuf", "-oL", *wait]) as guest:
            while "Connected to" not in (first.folder / "output").read_text():
                assert guest.poll() is None
                time.sleep(0.05)
            run = game("wait 1", args=join, level=yard())
    assert "the host has guards.dec, and the guest has none" in run.output


def yard_with_a_lamp():
    level = yard()
    level.thing(2028, 400, 400)
    return level


@pytest.mark.parametrize("guest, cause", [
    ({"edition": 1}, "the host plays edition 2, and the guest edition 1"),
    ({"level": yard_with_a_lamp()}, "The maps differ"),
])
def test_peers_must_agree_on_the_edition_and_the_maps(game, host, guest, cause):
    setup = {"level": yard(), "files": [GUARDS]}
    with hosting(host, **setup) as (_, join):
        run = game("wait 1", args=join, **{**setup, **guest})
    assert run.code > 0 and cause in run.output


def test_peers_open_a_save_of_edition_1_by_the_old_command_line(game, host):
    setup = {"level": yard(), "files": [GUARDS]}
    play_together(host, game, ["fire\nwait 50\nsave earssav0.dsg"] * 2, edition=1,
                  **setup)
    load = ["-save", ".", "-loadgame", 0, "-checksums", "again", "-nodraw", "-noblit"]
    with hosting(host, *load, **setup) as (_, join):
        with started(game, game.command(*join, *load, "-nosound", "-nogui", **setup)):
            for peer in (host, game):
                wait_for_text(peer.folder / "again", "\n130 ")
    sums = [(peer.folder / "again").read_text().splitlines()[:30]
            for peer in (host, game)]
    assert sums[0] == sums[1] and int(sums[0][0].split()[0]) > 50
    assert "starting again with edition 1" in (game.folder / "output").read_text()
