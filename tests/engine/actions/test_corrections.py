"""Corners of ZDoom's words, by the correction that mends them.

Each case has ZDoom's outcome, and edition 1 must still give another.
"""

import dataclasses
import re

import pytest

from action_cases import (ASKEW, AWAY, DEAD, FIGHTS, LANDS, NOBODY, PISTOL, SEE,
                          brain_map)
from builder import Level, rect
from cases import MINION, NEAR, WITH_B, Case, case, holds, jumps, repeats, shot
from setting_cases import (AT_DOOR, AT_LINE, AT_PIT, BACK, DOWN, HANGS, HITS_B, ON_B,
                           STRAIGHT, TAKE, UP, item, puff, shooter, victim, walker)

YES = 'A_Jump(256, "Yes")'
BLUR = 'A_GiveToTarget("BlurSphere")'
FLOATS = f"{HANGS} +NOGRAVITY +FLOAT"
NIGHTMARE = ("-skill", "5")
FRIEND = "+FRIENDLY"
HEALS = "spawn b B 180 30 0; " + ASKEW
HEAL = "See: TROO D -1 Stop Heal: TROO G -1 Stop"
FROZEN = "Health 5 States { Death: TROO M -1 Stop }"


def dropped(name, checks):
    return case(name, "A_NoBlocking", f"wait 30; walk 256 0; {checks}",
                f'DropItem "{name}"')


def raises(word, corpse, checks, action="A_VileChase", states=HEAL):
    return repeats(word, action, f"hurt b 1000; until b.health > 0 60; {checks}",
                   states=states, start=HEALS, more=f"actor B : Dummy {{ {corpse} }}")


def tally_map():
    level = Level()
    level.sector(rect(-512, -512, 512, 512))
    level.thing(15000, 256, 0)
    level.player(0, 0, 0)
    return level.wad()


CASES = {
    "LOOKING": [
        repeats("old-noise", "A_Look", "always a.frame == TROOA 9", states=SEE,
                before=NOBODY, start="turn 90; fire; " + AWAY),
        repeats("blur", "A_Look", "always a.frame == TROOA 30", states=SEE,
                before=f"{BLUR}\n{NOBODY}"),
        case("behind", f"{NOBODY}\nA_LookEx(0, 10)", "a.frame == TROOB", states=SEE,
             start="spawn a A 50 0 0; wait 2"),
        case("A_ClearTarget", "A_AlertMonsters\nA_ClearTarget",
             "wait 12; z.target == player", start="spawn z ZombieMan 600 0 0; " + AWAY),
        case("A_TurretLook", "A_AlertMonsters\nA_TurretLook",
             "wait 1; a.frame == TROOC", states='See: TROO A 1\n'
             'TROO A -1 A_JumpIf(threshold == 10, "Yes")\n Stop'),
    ],
    "CHASE_LABELS": [
        repeats("one", 'A_Chase("Melee")', "always a.frame != TROOF 200", "Speed 0",
                FIGHTS),
    ],
    "CHASING": [
        walker("NOFEAR", "+FRIGHTENED +NOFEAR", "wait 20; a.distance < 200", ASKEW),
        repeats("beacon", "A_Chase", "until a.x < -300 99",
                start="notarget; spawn a A 0 200 180; wait 2",
                before='A_SpawnItemEx("Mark", 400, 30, 0, 0, 0, 0, 0, SXF_ISTARGET)'),
    ],
    "FRIENDS": [
        repeats("waits", "A_Look", "always a.frame == TROOA 9", FRIEND, SEE, NOBODY),
        case("loyal", NOBODY, "hurt a 5; a.target == null", FRIEND),
        victim("harmless", "", FRIEND, f"{HITS_B}; b.health == 1000", settings=FRIEND),
        repeats("unseen", "A_Look", "always a.frame == TROOA 9", states=SEE,
                before=NOBODY, start="notarget; " + ON_B,
                more=f"actor B : Dummy {{ {FRIEND} }}"),
    ],
    "WANDERING": [
        repeats("follows", "A_Wander", "wait 150; always a.distance < 600 300", FRIEND,
                start="spawn a A 700 0 0; wait 2"),
    ],
    "FACING": [
        case("offset", "A_SetAngle(270)\nA_FaceTarget(20, 270, 10)", "a.angle == 240"),
        holds("pitch", "A_FaceTarget(0, 1, 0, 30)", "pitch == 30"),
        case("blur", f"{BLUR}\nA_FaceTarget(170)", "a.angle == 180"),
    ],
    "ATTACK_RANGES": [
        case("melee", "A_CustomMeleeAttack(9)", "player.health == 91",
             start="spawn a A 41 41 225; wait 2"),
        dataclasses.replace(
            shooter("missile", "MaxTargetRange 450", "until a.frame == TROOF 40"),
            start="spawn a A 350 350 225; wait 1"),
        shooter("override", "MaxTargetRange 100 +SHORTMISSILERANGE",
                "until a.frame == TROOF 40"),
    ],
    "FAST_ACTORS": [
        case("ALWAYSFAST", 'A_Jump(256, "X")', "wait 5; a.frame == TROOC",
             "+ALWAYSFAST", "X: TROO E 9 Fast\n Goto Yes"),
        case("NEVERFAST", 'A_Jump(256, "X")', "always a.frame == TROOE 7", "+NEVERFAST",
             "X: TROO E 9 Fast\n Goto Yes", args=("-fast",)),
        holds("ready", "", "reactiontime == 0", "+ALWAYSFAST"),
        shot("A_Countdown", "ReactionTime 99 States { Spawn: BAL1 A 1 A_Countdown\n"
             "Loop }", LANDS, args=NIGHTMARE),
    ],
    "RESPAWNING": [
        case("uncounted", "", "until living A == 1 9000", "-COUNTKILL", start=DEAD,
             args=("-respawn",)),
        case("home", 'A_SpawnItem("B", 100)', "wait 30; new0.x == 156",
             more="actor B : Dummy { States { Spawn: TROO A 20\n TROO A 9 A_Recoil(5)\n"
             "TROO A 0 A_Stop\n TROO A 0 A_Respawn\n Stop\n } }"),
    ],
    "RAISING": [
        raises("flags", "States { Raise: TROO L -1 A_SetHealth(7)\n Stop }",
               "b.health == 7"),
        raises("no-heal", "", "a.frame == TROOA", 'A_Chase("", "", CHF_RESURRECT)',
               "See: TROO D -1 Stop"),
    ],
    "CAN_RAISE": [
        raises("twitch", "States { Death: TROO MN 4 CanRaise\n Loop }",
               "b.frame == TROOL"),
    ],
    "DOOM_ATTACKS": [
        case("A_TroopAttack", "A_TroopAttack", "a.angle == 0; DoomImpBall == 1",
             start=AWAY),
        case("A_HeadAttack", "A_HeadAttack", "sound pistol", f"AttackSound {PISTOL}",
             start=NEAR),
        case("A_FatAttack2", 'A_FatAttack2("Ball")', "new1.angle == 168.75"),
        case("A_PainAttack", "A_PainAttack", "LostSoul == 0", FLOATS),
        case("A_BFGSpray", 'A_SetAngle(0.5)\nA_BFGSpray("Mark", 1, 0, 1)',
             "a.health <= 985"),
        repeats("A_ReaverRanged", "A_ReaverRanged", "wait 3; player.health < 20",
                start=NEAR),
    ],
    "STOCK_CLASSES": [
        case("seeker", 'A_SpawnProjectile("Shot", 32, 0, 30)',
             "until player.health < 100 40", more="actor Shot : RevenantTracer { "
             "States { Spawn: FATB A 1 A_SeekerMissile(9, 9)\n Loop } }"),
        Case("heir-sound", "actor A : ChaingunGuy { States { Spawn: CPOS A 1\n"
             "CPOS A 0 A_RearrangePointers(AAPTR_PLAYER1)\n CPOS F -1 A_CPosAttack\n"
             "Stop } }", "sound shotgn"),
        Case("own-sound", 'actor A : ShotgunGuy { AttackSound "misc/teleport" }',
             "until player.health < 100 350; sound telept"),
    ],
    "CHARGING": [
        case("Slam", "A_SkullAttack", "until a.frame == TROOT 30",
             states="Slam: TROO T -1 Stop"),
        case("item", "A_SkullAttack", "wait 30; player.health == 100", "Damage 1",
             start="spawn i Token 128 0 0; spawn a A 256 0 180; wait 2"),
    ],
    "FIRING": [
        shot("mode-3", "", LANDS, call=", 32, 0, 0, 3", start=AWAY),
        case("CMF_CHECKTARGETDEAD",
             f'{NOBODY}\n{{ health = 0; }}\nA_SpawnProjectile("Ball", 32, 0, 0, 8)',
             "a.frame == TROOC", "-ISMONSTER", SEE),
    ],
    "SEEKING": [
        shot("SMF_LOOK", "States { Spawn: BAL1 A 1 A_SeekerMissile(90, 90, 1, 256)\n"
             "Loop }", "until b.health == 993 40", call=BACK,
             more="actor B : Dummy { Species Other }",
             start="spawn b B 400 100 0; spawn a A 256 0 180; wait 2"),
        shot("A_Tracer2", "+SEEKERMISSILE States { Spawn: BAL1 A 1 A_Tracer2(90)\n"
             "Loop }", "until player.health == 93 32", call=", 32, 0, 90"),
        case("CANTSEEK", 'A_SpawnItemEx("B", -500, 0, 0, 0, 0, 0, 0, SXF_ISTARGET)\n'
             "A_SkelMissile", "place new0 756 300; wait 20; new1.angle == 0",
             more="actor B : Dummy { +CANTSEEK }"),
    ],
    "MISSILE_HITS": [
        case("mine", 'A_SpawnItemEx("Ball", 150, 0, 16)',
             "walk 106 0; player.health == 93"),
        shot("HITOWNER", "+HITOWNER", "a.health == 1000"),
        shot("Death.Sky", "+SKYEXPLODE States { Death.Sky: BAL1 B -1 Stop }",
             "until new0.frame == BAL1B 30", call=UP,
             start="spawn a A 800 -600 0; wait 2"),
    ],
    "BOUNCING": [
        case("no-missile", "", "wait 25; always a.z == 0 9",
             f"{HANGS} BounceType Hexen"),
        shot("BounceFactor", "BounceType Hexen BounceFactor 2",
             "until new0.vz > 0 20; new0.vz < 8", call=DOWN),
        victim("BOUNCEONACTORS", "+BOUNCEONACTORS", "", f"{HITS_B}; new0.x < 170"),
        victim("Grenade", "BounceType Grenade", "-ISMONSTER", "until new0.vx > 0 30"),
    ],
    "ACTOR_MOTION": [
        case("float", "", "wait 60; a.z == 48", f"{FLOATS} Height 200",
             start="spawn a A 60 0 180; wait 2"),
        walker("on-air", HANGS, "wait 5; a.x == 256", AWAY, STRAIGHT),
        holds("Gravity", "", 'CheckFlag("NOGRAVITY")', "Gravity 0"),
        case("NODROPOFF", "A_Recoil(-20)", "always a.z == 0 60", "+DROPOFF +NODROPOFF",
             start=AT_PIT),
        victim("ripper", "+RIPPER", "+PUSHABLE", "until b.vx < -2 30"),
    ],
    "LINE_FLAGS": [
        walker("BLOCKASPLAYER", "+BLOCKASPLAYER", "always a.y > -500 30", AT_LINE),
        walker("NOTRIGGER", "+NOTRIGGER", "always a.x > -790 200", AT_DOOR),
    ],
    "PUFFS": [
        puff("THRUACTORS", "+THRUACTORS", "", "b.health == 995"),
        case("pistol", "", "fire; a.health < 1000",
             more="actor Puff : BulletPuff replaces BulletPuff { +THRUACTORS }"),
        puff("ALLOWTHRUFLAGS", "+THRUSPECIES +ALLOWTHRUFLAGS Species Dummy", "",
             "b.health == 1000"),
    ],
    "HITSCANS": [
        case("A_BulletAttack", "A_BulletAttack", "player.health < 60", "Damage (9)"),
        case("pitch", 'A_SetPitch(45)\nA_CustomBulletAttack(0, 0, 1, 1, "Mark", 0, 1)',
             "new0.z < 9", start=AWAY),
        case("A_WolfAttack", 'A_WolfAttack(WAF_NORANDOM, "", 1, 12, 1024)',
             "player.health == 97; player.vx == 0"),
        case("A_MonsterRail", "A_MonsterRail", "player.health == 91",
             f"{HANGS} +NOGRAVITY Damage 9", start="spawn a A 100 0 180; wait 2"),
    ],
    "BLASTS": [
        case("A_Mushroom", 'A_Mushroom("Mark", 1)', "a.health == 872",
             "ExplosionDamage 5"),
        case("flat", "A_Explode(100, 200, 0, false, 100)", "b.health == 904",
             "+OLDRADIUSDMG", start=WITH_B),
    ],
    "QUAKES": [
        case("QF_SHAKEONLY", 'A_QuakeEx(9, 0, 0, 35, 999, 999, "", QF_SHAKEONLY)',
             "wait 35; player.health == 100; player.x != 0; player.y == 0"),
    ],
    "POISON": [
        shot("doses", "PoisonDamage 2, 3", "wait 200; player.health == 87"),
        shot("Hexen", "PoisonDamage 10", "wait 200; player.health == 95"),
    ],
    "DAMAGE_RULES": [
        case("heal", 'A_SetHealth(500)\nA_GiveInventory("HealthBonus", 9)',
             "a.health == 509"),
        case("percent", 'A_SetHealth(5)\nA_GiveInventory("Half")', "a.health == 500",
             more="actor Half : Health { Inventory.Amount -50 }"),
        shot("kickback", "ProjectileKickBack 0", f"{LANDS}; player.vx < 0"),
        victim("FIRERESIST", "+FIREDAMAGE", '+FIRERESIST DamageFactor "Normal", 0',
               "until b.health == 997 30"),
        case("Burn", "", "hurt a 5; a.health == 1000",
             states="Death: Stop XDeath: Stop Burn: TROO M -1 Stop"),
    ],
    "RETALIATION": [
        victim("NOTARGET", "", "", f"{HITS_B}; b.target == a",
               settings=f"+NOTARGET {FRIEND}"),
        case("threshold", "", "hurt a 1; wait 2; a.frame == TROOC", "Threshold 5",
             'Pain: TROO H 1\n TROO H -1 A_JumpIf(threshold == 100, "Yes")\n Stop'),
    ],
    "DEATHS": [
        case("untyped", "A_Die", "b.health < 1000", "DamageType Odd",
             "Death: TROO M -1 A_Explode(99, 200)\n Stop", start=ON_B,
             more='actor B : Dummy { DamageFactor "Odd", 0 }'),
        case("extreme", 'A_Die("Extreme")', "a.health == -1001"),
        Case("soul", f"actor A : Dummy replaces LostSoul {{ {FLOATS} }}",
             "until a.z == 0 40", start=DEAD),
    ],
    "FREEZING": [
        victim("Ice", "+ICEDAMAGE", FROZEN, f"{HITS_B}; wait 20; b.frame == TROOB; "
               "hurt b 1; wait 2; b.exists == false"),
    ],
    "DROPS": [
        dropped("ClipBox", "player.ammo == 75"),
        dropped("PlasmaRifle", "until player.weapon == PlasmaRifle 60; "
                "player.ammo == 20"),
        case("twice", "A_NoBlocking\nA_NoBlocking", "Mark == 2", 'DropItem "Mark"'),
        Case("inherited", "actor A : ZombieMan { States { Death: POSS H 20\n"
             "POSS L -1 A_NoBlocking\n Stop } }", "Clip == 0; wait 20; Clip == 1",
             start=DEAD),
        case("A_KeenDie", "A_KeenDie", "Mark == 0", 'DropItem "Mark"'),
        case("spawner", 'A_NoBlocking', "wait 30; walk 256 0; player.ammo == 60",
             'DropItem "B"', more='actor B : RandomSpawner { DropItem "Clip" }'),
    ],
    "INVENTORY": [
        holds("box", "", 'CountInv("ClipBox", AAPTR_TARGET) == 0'),
        holds("negative", 'A_GiveInventory("Token", 3)\nA_TakeInventory("Token", -1)',
              'CountInv("Token") == 2'),
        case("armour", 'A_GiveToTarget("GreenArmor")\n'
             'A_TakeFromTarget("BasicArmor", 30)', "player.armor == 70"),
        item("no-action", "CustomInventory", "States { Pickup: TNT1 A 0\n Stop }",
             "Item == 1"),
        item("Berserk", "Berserk", "States { Pickup: TNT1 A 0 HealThing(9, 200)\n"
             "Stop }", "player.health == 109"),
        item("BackpackItem", "BackpackItem", "", "player.ammo == 60"),
        case("A_RadiusGive", 'A_RadiusGive("Clip", 257, RGF_PLAYERS)',
             "player.ammo == 50"),
    ],
    "ARMOR": [
        item("percent", "GreenArmor", "Armor.SavePercent 90",
             "hurt player 30; player.health == 97"),
        Case("bonus", "actor Item : BasicArmorBonus { States { Spawn: BON1 A -1\n"
             "Stop } }", "Item == 0", start=TAKE),
    ],
    "SPAWNING": [
        case("trail", 'A_SpawnProjectile("Bolt")', "Mark == 16",
             more="actor Bolt : FastProjectile { Speed 40 MissileType Mark }"),
        case("cube", "A_BrainSpit", "until count Mark == 1 60", level=brain_map(),
             more='actor Cube : SpawnShot replaces SpawnShot { DropItem "Mark" }'),
        case("SPAWNFLOAT", 'A_SpawnItem("B")', "new0.z == 0",
             more="actor B : Mark { +SPAWNFLOAT }"),
        Case("nomonsters", "actor A : Dummy 15000 { -COUNTKILL }", "A == 0",
             start="wait 1", args=("-nomonsters",), level=tally_map()),
    ],
    "JUMPS": [
        jumps("JLOSF_FLIPFOV", "", "A_JumpIfInTargetLOS(L, 90, JLOSF_FLIPFOV)",
              start=AWAY),
        jumps("item", "A_CheckLOF(L, CLOFF_FROMBASE | CLOFF_NOAIM_VERT)", YES,
              start="spawn i Token 128 0 0; spawn a A 256 0 180; wait 2"),
        jumps("miss", "A_CheckLOF(L, CLOFF_JUMP_ON_MISS | CLOFF_CHECKPARTIAL, 99)",
              YES),
    ],
    "ODD_ARGUMENTS": [
        holds("A_SetGravity", "A_SetGravity(99)", "gravity == 10"),
        case("RMVF_MISC", f"{MINION}\nA_RemoveChildren(1, RMVF_MISC | RMVF_NOMONSTERS)",
             "Dummy == 0"),
        case("A_M_Saw", 'A_M_Saw("", "", 0)', "player.health < 100", start=NEAR),
        case("massacre", "Thing_Destroy(0)", "a.frame == TROOU"),
    ],
}


@pytest.mark.parametrize("corner", [
    pytest.param(corner, id=f"{name}-{corner}")
    for name, corners in CASES.items() for corner in corners])
def test_corner(game, corner):
    fault = corner.run(game)
    assert not fault, fault
    first = dataclasses.replace(corner, args=(*corner.args, "-edition", "1"))
    try:
        fault = first.run(game)
    except AssertionError as error:
        # The first edition may not even read it.
        fault = re.search(r"mod\.dec.*error", str(error))
    assert fault, "edition 1 does the same"
