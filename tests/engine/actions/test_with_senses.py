"""Actions that read a target know only what the monster knows, and aim as it aims."""

import pytest

from builder import Level, rect

# Each goes into the See loop of a monster that has lost its enemy.
READERS = [
    'A_CustomMissile("Shot")',
    'A_SpawnProjectile("Shot", 32, 8, 0, CMF_AIMOFFSET, 0, AAPTR_PLAYER1)',
    'A_CustomComboAttack("Shot", 32, 5)',
    'A_CustomBulletAttack(3, 3, 1, 1, "BulletPuff", 0, 0, AAPTR_PLAYER1)',
    'A_CustomRailgun(1, 0, "", "", 0, 1)',
    'A_FatAttack1("Shot")',
    'A_VileTarget("Shot")',
    'A_PainAttack("Minion", 0, 0, 3)',
    'A_SpawnItemEx("Minion", 90, 0, 0, 0, 0, 0, 0, SXF_TRANSFERPOINTERS, 230)',
    "A_SkullAttack(2)",
    "A_FaceTracer",
    "A_FastChase",
    'A_Chase("", "Tell", CHF_NORANDOMTURN)',
    'A_LookEx(0, 0, 0, 0, 360, "Tell")',
    'A_JumpIfCloser(1500, "Tell")',
    'A_JumpIfTracerCloser(1500, "Tell")',
    'A_JumpIfTargetInLOS("Tell", 0, JLOSF_NOSIGHT, 1500)',
    'A_JumpIfInTargetLOS("Tell", 90, JLOSF_NOSIGHT)',
    'A_JumpIfHigherOrLower("Tell", "")',
    'A_CheckRange(1500, "Tell")',
    'A_CheckSightOrRange(1500, "Tell")',
    'A_CheckProximity("Tell", "DoomPlayer", 1500)',
    'A_CheckLOF("Tell", CLOFF_JUMP_ON_MISS, 1500)',
    'A_JumpIf(GetDistance(true, AAPTR_PLAYER1) > 1500, "Tell")',
    "A_SetAngle(GetAngle(0, AAPTR_PLAYER1))",
    "A_Warp(AAPTR_PLAYER1, random(60, 200), -50)",
]

HUNTER = """
actor Shot { Projectile Radius 4 Height 4 Speed 9 States { Spawn: BAL1 A 9 Stop } }
actor Minion : LostSoul { %(senses)s }
actor Hunter : ZombieMan { %(senses)s Health 9999 States {
  See: POSS A 0 A_RearrangePointers(0, 0, AAPTR_TARGET)
  Hunt: POSS A 2 A_Chase("", "")
    POSS B 2 %(action)s
    Loop
  Tell: POSS C 2 A_Recoil(1)
    Goto Hunt } }
"""


def rooms():
    level = Level()
    level.sector(rect(0, 0, 768, 768), light=255)
    level.sector(rect(900, 0, 1100, 200))
    level.sector(rect(-3000, 2000, -2800, 2200), floor=300, ceiling=428)
    level.player(100, 100, 0)
    return level


def after_vanishing(game, action, senses, to):
    decorate = HUNTER % {"action": action, "senses": senses}
    run = game(f"""
        god
        spawn h Hunter 600 600 225
        wait 13
        place player {to}
        wait 1
        """ + "show all\nwait 4\n" * 30, level=rooms(), decorate=decorate).ok()
    return [(e["class"], e["x"], e["y"], e["z"], e["angle"], e["frame"])
            for e in run.of("show") if e["who"] != "player"]


def both_ways(game, action, senses):
    return [after_vanishing(game, action, senses, to)
            for to in ["1000 100 0", "-2900 2100 300"]]


@pytest.mark.parametrize("action", READERS)
def test_where_a_lost_player_stands_changes_nothing(game, action):
    near, far = both_ways(game, action, "+CHASE_SEARCH Hearing_Range 0")
    assert len(set(near)) > 5
    assert near == far


def test_without_senses_it_does(game):
    near, far = both_ways(game, READERS[0], "")
    assert near != far


ATTACKS = [
    'A_CustomMissile("Shot")',
    'A_SpawnProjectile("Shot", 32, 0, 0, CMF_AIMDIRECTION)',
    'A_CustomComboAttack("Shot", 32, 5)',
    'A_CustomBulletAttack(0, 0, 1, 1, "BulletPuff", 0, CBAF_NORANDOM)',
    'A_CustomRailgun(1, 0, "", "", 0, 1)',
    'A_WolfAttack(WAF_NORANDOM, "", 1, 4, 9999)',
]


@pytest.mark.parametrize("attack", ATTACKS)
def test_custom_attacks_miss_by_the_aim(game, attack):
    def hits(accuracy):
        run = game("spawn g Gunner 700 100 180\nwait 260\nshow player", level=rooms(),
                   decorate=f"""
            actor Shot {{ Projectile Radius 2 Height 2 Speed 60 Damage (1)
              +NODAMAGETHRUST States {{ Spawn: BAL1 A -1 Stop }} }}
            actor Gunner : ZombieMan {{ Aim_Accuracy {accuracy} States {{
              See: POSS A 4 A_FaceTarget
                POSS B 4 {attack}
                Loop }} }}""").ok()
        assert len(run.of("shot", "g")) > 25
        return 100 - run.shown("player")["health"]

    assert hits(1) > 25
    assert hits(-2) < 10


def test_look_limits_narrow_the_senses(game):
    decorate = """actor Guard : ZombieMan { Vision_Range 400 +CHASE_STUPID States {
        Spawn: POSS A 2 A_LookEx(0, 0, %d)
          Loop } }"""
    script = """
        spawn g Guard 600 100 180
        always g mode == idle 40
        place player 300 100
        %s
        """
    game(script % "always g mode == idle 40", level=rooms(),
         decorate=decorate % 200).ok()
    game(script % "until g mode == fight 40", level=rooms(),
         decorate=decorate % 2000).ok()


def test_a_monster_that_may_not_move_stays_put_at_a_noise(game):
    game("""
        spawn t Turret 600 600 45
        noise 300 600 100
        until t mode == investigate 40
        always t x == 600 70
        """, level=rooms(), decorate="""
        actor Turret : ZombieMan { Hearing_Range 2000 Vision_Range 0 +CHASE_STUPID
          States { See: POSS A 2 A_Chase("", "", CHF_DONTMOVE)
            Loop } }""").ok()


@pytest.mark.parametrize("action, jumps", [
    ('A_JumpIfCloser(9999, "Tell")', False),
    ('A_CheckProximity("Tell", "DoomPlayer", 9999)', False),
    ('A_CheckSight("Tell")', True),
    ('A_CheckSightOrRange(9999, "Tell")', True)])
def test_a_guess_is_not_near_and_not_in_sight(game, action, jumps):
    shown = after_vanishing(game, action, "+CHASE_SEARCH Hearing_Range 0", "1000 100 0")
    assert any(frame == "POSSC" for *_, frame in shown[3:]) == jumps
