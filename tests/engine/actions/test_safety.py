"""Definitions that would hang or crash the engine, and saves in mid-action."""

import pytest

from cases import HELPERS, actor, arena


def play(game, decorate, script="wait 40", **options):
    return game(f"spawn a A 256 0 180\n{script}", level=arena(), warp=1,
                decorate=HELPERS + decorate, timeout=20, **options).ok()


@pytest.mark.parametrize("decorate, culprit", [
    (actor('A_Jump(256, "X")', states="X: TROO A 0\n Loop"), "A"),
    (actor('A_Jump(256, "X")', states='X: TROO A 5 A_Jump(256, "X")\n Stop'), "A"),
    (actor("{ while (true) { user_n++; } }"), "A"),
    (actor("A_DamageSelf(1)", "Health 99999 ",
           "Pain: TROO A 0 { A_DamageSelf(1); A_DamageSelf(1); }\n Stop"), "A"),
    (actor("A_SetHealth(GetMissileDamage(0, 1))", "Damage (GetMissileDamage(0, 1))"),
     "A"),
    ('actor B : CustomInventory { States { Pickup: TNT1 A 0 A_GiveInventory("B")\n'
     "Stop } }" + actor('A_GiveInventory("B")'), "B"),
    ('actor B : RandomSpawner { DropItem "B" }' + actor('A_SpawnItem("B")'), "B"),
    ('actor B : Mark { States { Spawn: BAL2 AA 1 A_SpawnItem("B")\n Loop } }'
     + actor('A_SpawnItem("B")'), "B"),
    ('actor B : Mark { States { Spawn: BAL2 A 0\n BAL2 A 0 A_SpawnItem("B")\n Stop } }'
     + actor('A_SpawnItem("B")'), "B"),
    ("actor B : Ball replaces Rocket { +NOCLIP States { Spawn: BAL2 A 0\n"
     "BAL2 A 0 A_CyberAttack\n Stop } }" + actor("A_CyberAttack"), "B"),
], ids=["loop", "jump", "while", "pain", "damage", "item", "spawner", "breeder",
        "relay", "stock relay"])
def test_what_runs_away_is_stopped_and_named(game, decorate, culprit):
    output = play(game, decorate).output
    assert output.count(f"warning: {culprit} ") == 1, output


@pytest.mark.parametrize("body", [
    "TROO A 0", "TROO A 1 { while (true) { user_n++; } }",
    'TROO A 1 { for (user_n = 0; user_n < 4001; user_n++) { A_SpawnItem("Mark"); } }',
], ids=["states", "code", "spawns"])
def test_a_runaway_names_its_label_and_line(game, body):
    decorate = actor('A_Jump(256, "Spin")', states=f"Spin:\n{body}\n Loop")
    line = 1 + (HELPERS + decorate).splitlines().index(body)
    output = play(game, decorate, "wait 3").output
    assert "(A::Spin, " in output and f"mod.dec:{line})" in output


def test_a_long_counted_loop_is_let_be(game):
    states = 'X: TROO A 0 A_JumpIf(++user_n > 9000, "Yes")\n Loop'
    run = play(game, actor('A_Jump(256, "X")', states=states),
               "wait 2\nexpect a frame == TROOC")
    assert "warning" not in run.output


@pytest.mark.parametrize("value", ["0", "-1", "2147483647", "-2147483647"])
def test_extreme_values_do_no_harm(game, value):
    names = ("Speed Mass Radius Height Gravity Damage Friction FloatSpeed VSpeed Scale "
             "BounceFactor MaxStepHeight MeleeRange DamageFactor ProjectileKickBack")
    settings = " ".join(f"{name} {value}" for name in names.split())
    calls = ['A_SpawnProjectile("S", V, V, V, 0, V)', "A_Explode(V, V, 0, 0, V)",
             'A_SpawnItemEx("S", V, V, V, V, V, V, V)', "A_ChangeVelocity(V, V, V)",
             'A_CustomBulletAttack(V, V, 3, V, "S", V)', "A_RadiusThrust(V, V)",
             "A_SkullAttack(V)", "A_Weave(V, V, V, V)", 'A_FatAttack1("S")', "A_Chase",
             "A_Warp(AAPTR_TARGET, V, V, V, V, WARPF_NOCHECKPOSITION)", "A_Tracer",
             'A_ThrowGrenade("S", V, V, V)', "A_SetSize(V, V)", "A_TroopAttack"]
    code = "\n".join(calls).replace("V,", f"{value},").replace("V)", f"{value})")
    play(game, f"actor S : Ball replaces DoomImpBall {{ {settings} BounceType Doom }}"
         + actor(code, settings), "wait 40\nexpect map tic == 40")


BUSY = """
actor Seeker : Ball { +SEEKERMISSILE BounceType Hexen PoisonDamage 1, 99, 9 Damage 0
  States { Spawn: BAL1 A 2 A_SeekerMissile(5, 5)
    Loop } }
""" + actor('A_Quake(1, 99, 300, 300)\nA_Jump(256, "X")', "Speed 2.5", """
  X: TROO A 3 A_Wander
    TROO B random(1, 4) { user_list[random(0, 2)] += 7; A_GiveToTarget("Token"); }
    TROO C 2 A_SpawnProjectile("Seeker", 32, 0, user_list[1] + CountInv("Token", 2))
    TROO C 0 A_SpawnItemEx("Dummy", 99, 0, 0, 0, 0, 0, 0, SXF_SETMASTER, 200)
    TROO C 0 A_DamageChildren(random(1, 9))
    Loop""")


def test_a_loaded_game_goes_on_as_the_saved_one(game):
    rest = "wait 120\nshow all"
    straight = play(game, BUSY, f"wait 60\nsave busy.dsg\n{rest}")
    loaded = play(game, BUSY, f"load busy.dsg\n{rest}")
    assert len(straight.of("show")) > 2
    assert straight.shown("player")["health"] < 100
    assert loaded.of("show") == straight.of("show")


def test_a_player_keeps_his_tokens_into_the_next_level(game):
    decorate = HELPERS + actor("""A_JumpIfInTargetInventory("Token", 1, "Yes")
        A_GiveToTarget("Token")
        Exit_Normal(0)""")
    game("""
        spawn a A 100 -192 0
        wait 2
        next
        spawn a A 100 -192 0
        wait 2
        expect a frame == TROOC
        """, warp=1, decorate=decorate).ok()
