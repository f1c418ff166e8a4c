"""Cases that try actions with their options, and flags, in random mixtures.

They check nothing themselves: what the release made of them is what is expected.
"""

import random
import re

from cases import Case
from harness.paths import ROOT

VOCABULARY = ROOT / "src/vocab"
CONSTANTS = re.findall(r"^CONSTANT\((\w+),.* FULL\)",
                       (VOCABULARY / "constants.def").read_text(), re.M)
FLAGS = re.findall(r"^\w+\((\w+),", (VOCABULARY / "flags.def").read_text(), re.M)

# [SXF] is a few of that family's constants, and [=AAPTR] is one, drawn at each call.
CALLS = """
A_Chase("Melee", "Missile", [CHF])
A_ClearTarget; A_Chase("Melee", "Missile", [CHF])
A_Wander([CHF]); A_FastChase
A_ExtChase(random(0, 1), random(0, 1), random(0, 1), random(0, 1))
A_ClearTarget; return A_Look2()
A_LookEx([LOF], random(0, 200), random(0, 600), random(0, 900), random(0, 360), "Tell")
A_AlertMonsters(random(0, 900), [AMF])
A_Forget; A_MakeNoise(random(0, 100)); A_Alarm(400)
A_FaceTarget(random(0, 40), random(0, 90), 5, 3, [FAF], 4); A_Recoil(pitch / 9)
A_Recoil(3); A_FaceMovementDirection(9, random(0, 40), 20, [FMDF], [=AAPTR])
A_PainAttack("Minion", random(0, 90), [PAF], 4)
A_VileTarget; A_VileAttack("", 3, 9, 70, 0.5, "Fire", [VAF])
A_BFGSpray("Mark", 3, 2, 40, 600, 32, 0, [BFGF])
A_SkullAttack(random(0, 9))
A_SpawnProjectile("Seeker", 32, 9, random(-30, 30), [CMF], random(-9, 9), [=AAPTR])
A_SpawnProjectile("Seeker", 32, -9, random(-30, 30), [CMF], random(-9, 9))
A_CustomMissile("Lottery", 32, 9, random(-30, 30), [CMF], random(-9, 9))
A_CustomMissile("Grenade"); A_ThrowGrenade("Grenade", 9, random(0, 9), random(0, 9))
A_CustomBulletAttack(4, 4, 2, 3, "Spark", 900, [CBAF], AAPTR_TARGET, "Seeker", 30, 4)
A_CustomRailgun(3, 9, "", "", random(0, 31), random(0, 2), 0, "Spark", 3, 3, 700)
A_WolfAttack([WAF], "", 1, 12, 64, 1, 3, 160, "Spark")
A_CustomComboAttack("Seeker", 32, 4, "", "Odd"); A_MonsterRefire(90, "Tell")
A_Explode(9, 300, [XF], random(0, 1), 40, random(0, 3), 2, "Spark", "Odd")
A_Mushroom("Grenade", 1, [MSF], 2, 0.25)
A_RadiusThrust(random(-900, 900), 400, [RTF], 50)
A_QuakeEx(2, 2, 2, 40, 400, 500, "", [QF])
A_DamageTarget(random(-3, 9), "Odd", [DMSS], "Dummy", "Dummy", [=AAPTR], [=AAPTR])
A_DamageChildren(random(-9, 40), "Fire", [DMSS]); A_DamageSelf(9, "Ice", [DMSS])
A_KillChildren("Fire", [KILS], "Minion"); A_RaiseChildren([RF])
A_CustomMissile("Seeker", 32, 0, 90); A_Remove([=AAPTR], [RMVF], "Minion")
A_Respawn([RSF])
A_SpawnItemEx("Minion", 70, random(-90, 90), 0, 2, 1, 3, random(0, 359), [SXF], 99)
A_SpawnItemEx("Seeker", 40, 9, 30, 2, 1, 0, random(0, 359), [SXF] | [SXF])
A_SpawnItemEx("Raffle", 90, 0, 0, 0, 0, 0, random(0, 359), [SXF], 128)
A_SpawnItem("Minion", 80, 0, false, true); A_DropItem("Shell", -1, 128)
return A_JumpIfTargetInLOS("Tell", random(0, 360), [JLOSF], 500, 100)
return A_JumpIfInTargetLOS("Tell", random(0, 360), [JLOSF], 500, 100)
return A_JumpIfCloser(random(0, 600), "Tell", random(0, 1))
return A_CheckProximity("Tell", "Dummy", 400, random(0, 2), [CPXF], [=AAPTR])
return A_CheckProximity("Tell", "PlayerPawn", 400, 1, [CPXF] | CPXF_ANCESTOR)
return A_CheckBlock("Tell", [CBF], [=AAPTR], random(0, 200), 9, 0, 20)
return A_CheckLOF("Tell", [CLOFF], random(0, 1500), 20, random(-9, 9), 2, 9, 4)
return A_Warp([=AAPTR], random(60, 200), -50, 9, 30, [WARPF], "Tell", 0.5, 0.5, 9)
return A_Warp(AAPTR_TARGET, random(0, 200), -50, 9, 30, [WARPF], "Tell")
return A_Teleport("Tell", "Mark", "TeleportFog", [TF], 0, 900)
A_ChangeVelocity(2, 1, 3, [CVF], [=AAPTR]); A_ScaleVelocity(0.9, [=AAPTR])
A_RearrangePointers([=AAPTR], [=AAPTR], [=AAPTR], [PTROP])
A_TransferPointer([=AAPTR], [=AAPTR], [=AAPTR], [=AAPTR], [PTROP])
A_RadiusGive("Token", 400, [RGF] | [RGF], 1, "Dummy", "", 20, 3)
A_GiveToTarget("RedCard"); A_GiveToTarget("Chaingun"); A_TakeFromTarget("RedCard")
A_TakeFromTarget("Pistol"); A_GiveToTarget("ArmorBonus", 9); A_GiveToTarget("Token")
A_SetAngle(GetAngle([GAF], [=AAPTR]) + GetZAt(90, 9, 30, [GZF]) + GetDistance(true))
A_SetRenderStyle(0.5, [=STYLE]); A_SetTranslucent(0.7, 1); A_FadeOut(0.1, [FTF])
A_Log("log"); A_LogInt(health); A_LogFloat(x); A_Print("print"); A_StopSound
Thing_Damage(0, random(-9, 9), random(0, 24)); if (!random(0, 20)) { Thing_Destroy(0); }
velx = sin(x) * 4; vely = cos(y + z) * 4; velz = (ceilingz - floorz) / 99; health -= 3
height = 40 + tics + damage; reactiontime = meleerange / 9; mass *= 2; args[1]++
for (score = 0; score < 4; score++) { angle += user_list[score] += random2(7) << 1; }
score = 3; while (score--) { user_f += frandom(-1, 2) ** 2; } A_Recoil(user_f % 3)
angle = atan2(y, x) + sqrt(abs(x)) + exp(1.5) + log(health) + tan(20) + asin(0.3)
angle += acos(0.2) + atan(y) + sinh(1) * cosh(1) * tanh(x) + log10(health) + round(x)
angle += clamp(floor(x), 0, ceil(y)) + min(x, y) + max(1, 2) + frandompick(0.5, 9)
score = (health ^ 85 | 3) & ~score >> 1; angle += score > 9 && !special1 ? score : -9
A_ClearTarget; A_FaceTarget; A_WolfAttack; A_MonsterRail; A_SkullAttack; A_ComboAttack
A_CountdownArg(0, "Tell"); A_CountdownArg(1); A_SetArg(0, reactiontime)
A_CustomMissile("Clay"); A_SpawnItemEx("Dud", 0, 0, 99, 0, 0, -4); A_KillTracer
A_SpawnItemEx("Knot"); A_SpawnItemEx("Riddle"); A_GiveInventory("Coil")
if (user_tries == 9) { while (health > 0) { score++; } }
""".strip().splitlines()

# What stands beside each medley's own actors.
HELPERS = """
const int KIN = SXF_SETMASTER | SXF_ISTRACER;
actor Spark : BulletPuff { DamageType Odd SeeSound "misc/chat" +PUFFONACTORS }
actor Minion : LostSoul { Health 30 Hearing_Range 900 +CHASE_SEARCH
  RenderStyle Stencil StencilColor "red" BloodColor "00 40 ff" -NOBLOOD }
actor Seeker : Ball { +SEEKERMISSILE Damage (random(-1, 3)) Scale 0.5
  SeeSound "imp/attack" DeathSound "imp/shotx" States {
  Spawn: BAL1 AAAAAAAA 3 A_SeekerMissile(9, 20, [SMF], 200, 8)
  Death: BAL1 C 3
  Stop } }
actor Grenade : Rocket { ExplosionDamage 9 ExplosionRadius 99 Damage 1 Speed 9
  -NOGRAVITY BounceType Doom BounceCount 3 Translation "0:255=%[0,0,0.3]:[0,0,2]" }
actor Lottery : RandomSpawner { DropItem "Seeker" DropItem "Grenade" }
actor Raffle : RandomSpawner { DropItem "Lottery" DropItem "Minion" DropItem "Clip" }
actor Clay : Ball { Health 2 Radius 16 Height 32 Speed 4 ReactionTime 20 -NOBLOCKMAP
  +SHOOTABLE States { Spawn: BAL1 A 1 A_Countdown
  Loop } }
actor Dud : Ball { +BOUNCEONFLOORS +BOUNCEAUTOOFF -NOGRAVITY }

// Each of these runs away, and is stopped.
actor Knot : Mark { States { Spawn: BAL2 A 1
  Again: BAL2 A 0 A_Jump(256, "Again")
  Stop } }
actor Riddle : RandomSpawner { DropItem "Riddle" }
actor Coil : CustomInventory { States { Pickup: TNT1 A 0 A_GiveInventory("Coil")
  Stop } }
"""

TRIER = """
actor Trier : Dummy { Mass 400 Health 300 PainChance 60 Damage 1 -NOBLOOD
  SeeSound "imp/sight" ActiveSound "imp/active" AttackSound "imp/melee" %s
  var int user_tries; var int user_list[4]; var float user_f;
  States {
  Spawn: TROO A 1
    TROO A 0 A_SpawnItemEx("Minion", -70, 0, 0, 0, 0, 0, 0, KIN)
  Idle: TROO A 2 A_Look
    Loop
  See: TROO A 2 A_Chase
    TROO B 2 { if (user_tries++ < 24) { %s; } %s }
    Loop
  Tell: TROO C 2 A_Recoil(1)
    Goto See
  Melee: TROO E 2 A_CustomMeleeAttack(1)
    Goto See
  Missile: TROO F 2 A_CustomMissile("%s")
    Goto See
  Pain: TROO H 2
    Goto See
  Raise: TROO L 2
    Goto See } }
actor A : Trier { }
actor B : Trier { Hearing_Range 1500 Vision_Threshold 10 Aim_Accuracy 0.7 +AIM_LEAD
  +CHASE_SEARCH }
"""

# He is seen, shoots, and then is only heard, from behind the arena's wall.
START = "god; spawn a A 300 9 180; spawn b B 200 -200 135; spawn c Dummy 150 40 0"
STEPS = ("spawn m Mark 500 200 90; wait 30; hold 25 fire; place player -900 400; "
         "hold 5 fire; wait 40")


def with_options(text):
    def draw(match):
        names = [name for name in CONSTANTS if name.startswith(match[2] + "_")]
        one = f"randompick({', '.join(['0', *names])})"
        return one if match[1] else f"({' | '.join([one] * (1 + len(names) // 5))})"

    return re.sub(r"\[(=?)([A-Z]+)\]", draw, text)


def calling(call):
    ending = 'return ResolveState(0);' * ("return" in call)
    code = TRIER % ("", with_options(call).rstrip(";"), ending, "Ball")
    return Case(re.search(r"\w{3,}", call.removeprefix("return "))[0],
                code.replace("}; }", "} }"), STEPS, START)


def flagged(number):
    """Each flag is on a monster in one case, and on a missile in another."""
    def flags(offset):
        shuffled = random.Random(offset).sample(FLAGS, len(FLAGS))
        return " ".join(f"+{flag}" for flag in shuffled[number::30])

    code = TRIER % (flags(1), "A_FaceTarget", "", "Shot")
    return Case("Mixture", f"{code}actor Shot : Seeker {{ Damage 2 {flags(2)} }}",
                f"{STEPS}; hurt c 2000", START)


HELPERS = with_options(HELPERS)
CASES = [*map(calling, CALLS), *map(flagged, range(30))]
