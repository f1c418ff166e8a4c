"""Senses on monsters whose states are not a stock monster's."""

from rooms import EAR, actor, hall, modes

SENSES = f"{EAR} +CHASE_SEARCH Persistence 10 "


def play(game, script, body, **setup):
    setup.setdefault("level", hall())
    return game(
        "god\nspawn g Guard 0 0 0\n" + script, decorate=actor(SENSES + body), **setup
    ).ok()


def test_giving_up_enters_idle_and_not_spawn_again(game):
    run = play(
        game,
        "wait 20\nnoise 300 0 100\nwait 600\nexpect count Clip == 1",
        """States {
        Spawn: POSS G 1
            POSS G 1 A_SpawnItemEx("Clip")
        Idle: POSS AB 10 A_Look
            Loop }""",
    )
    assert modes(run, "g") == ["investigate", "search", "idle"]


def test_a_noise_wakes_it_through_a_look_exs_label(game):
    play(
        game,
        "wait 10\nnoise 600 0 100\nuntil g x > 99 200\nhurt g 5\nexpect g health == 15",
        """+INVULNERABLE States {
        Spawn: POSS A 10 A_LookEx(0, 0, 0, 0, 0, "Wake")
            Loop
        Wake: POSS E 20 A_UnSetInvulnerable
            Goto See }""",
    )


def test_a_dormant_monster_senses_nothing(game):
    run = play(game, "place player 300 0\nnoise 90 0 100\nwait 60", "+DORMANT Shout 99")
    assert [event["event"] for event in run.events] == ["noise"]


def test_a_dehacked_bomber_does_not_go_off_at_a_guess(game):
    level = hall()
    level.lump(
        "DEHACKED",
        "Patch File for DeHackEd v3.0\nDoom version = 2021\nPatch format = 6\n\n"
        "Frame 177\nArgs1 = 189\nArgs2 = 6553600\n\n"
        "[CODEPTR]\nFrame 177 = JumpIfTargetCloser\n",
    )
    play(
        game,
        "noise 400 0 100\nalways g frame != POSSH 500\nexpect g x > 100\n"
        "place g 0 0 0\nplace player 150 0\nuntil g frame == POSSH 300",
        "States { Missile: Stop }",
        level=level,
    )


def test_a_look_exs_limits_hold_from_the_first_tic(game):
    play(
        game,
        "place player 600 0\nalways g mode == idle 40\n"
        "place player 150 0\nuntil g mode == fight 20",
        "Vision_FOV 90 States { Spawn: POSS A 10 A_LookEx(0, 0, 200)\nLoop }",
    )


def test_its_deaths_first_frame_does_not_know_where_the_killer_is(game):
    def belief(hiding):
        run = play(
            game,
            f"place player {hiding}\nhurt g 20\nwait 3\nshow all",
            "Vision_Range 0 States { Death: POSS H 5 A_SpawnItemEx("
            '"Guard", 60, 0, 0, 0, 0, 0, 0, SXF_TRANSFERPOINTERS)\nPOSS L -1\nStop }',
        )
        return [show["belief"] for show in run.of("show", **{"class": "Guard"})]

    north = belief("900 900")
    assert len(north) == 2 and north == belief("900 -900")
