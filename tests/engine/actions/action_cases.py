"""A case for every action and function."""

from builder import Level, rect
from cases import MINION, NEAR, WITH_B, Case, case, holds, jumps, repeats

FIGHTS = "Melee: TROO E -1 Stop\n Missile: TROO F -1 Stop"
SEE = "See: TROO C -1 Stop"
NOBODY = "A_RearrangePointers(AAPTR_NULL)"
TRACER = "A_RearrangePointers(AAPTR_NULL, AAPTR_NULL, AAPTR_PLAYER1)"
MASTER = "A_RearrangePointers(AAPTR_NULL, AAPTR_PLAYER1)"
AWAY = "spawn a A 256 0 0; wait 2"
WALLED = "place player -900 400; spawn a A -600 400 180; wait 2"
# Due east of him, a monster that may not turn about would walk off east.
ASKEW = "spawn a A 256 60 180; wait 2"
DEAD = "spawn a A 256 0 180; wait 2; hurt a 1000; wait 5"
HEARS = "actor Ear : ZombieMan { Hearing_Range 2000 Vision_Range 0 +CHASE_STUPID }"
SENSES = "Hearing_Range 2000 +CHASE_STUPID"
ALERTS = "spawn z ZombieMan 600 0 0; spawn far ZombieMan 1400 0 0; " + AWAY


def hurts(word, most, start="spawn a A 256 0 180; wait 2", **options):
    return repeats(word, f"<<{word}>>", "until player.health < 100 60; "
                   f"player.health >= {100 - most}",
                   start=start.replace("wait 2", "wait 1"), **options)


def fires(word, missile, count=1):
    return case(word, f"<<{word}>>", f"{missile} == {count}")


def plays(words, name, arguments="", settings=""):
    return case(words, f"<<{words.split()[0]}{arguments}>>", f"sound {name}", settings)


def flags(word, wanted, settings=""):
    tests = [f'{"!" * (n[0] == "-")}CheckFlag("{n[1:]}")' for n in wanted.split()]
    return holds(word, f"<<{word}>>", " && ".join(tests), settings)


def as_minion(word, code, checks):
    """A spawns a Dummy (new0) and a Helper (new1), which runs the code."""
    helper = f"""actor Helper : Dummy {{ States {{ Spawn: TROO A 9
        TROO A 0 {code}
        TROO B -1 Stop }} }}"""
    spawn = 'A_SpawnItemEx("Helper", -200, 0, 0, 0, 0, 0, 0, SXF_SETMASTER)'
    return case(word, f"{MINION}\n{spawn}", checks, more=helper)


def as_tracer(word, call, checks):
    spawn = MINION.replace("SXF_SETMASTER", "SXF_ISTRACER")
    swap = "A_RearrangePointers(AAPTR_TRACER)"
    return case(word, f"{spawn}\n{swap}\n<<{call}>>", checks)


def boss_map(name):
    level = Level(name)
    level.sector(rect(-512, -512, 512, 512))
    level.sector(rect(-32, -32, 32, 32), floor=64, tag=666)
    level.player(0, 0, 0)
    return level.wad()


def brain_map():
    level = Level()
    level.sector(rect(-512, -512, 512, 512), ceiling=256)
    level.thing(87, 256, 300)
    level.player(0, 0, 0)
    return level.wad()


def cube(word):
    flier = f"""actor Cube : SpawnShot replaces SpawnShot {{
        States {{ Spawn: BOSF A 3 <<{word}>>\n Loop }} }}"""
    return case(word, "A_BrainSpit", "until count SpawnFire == 1 60", more=flier,
                level=brain_map())


def seeker(word, call):
    ball = f"""actor Shot : Ball {{ +SEEKERMISSILE
        States {{ Spawn: BAL1 A 1 <<{call}>>\n Loop }} }}"""
    return case(word, 'A_SpawnProjectile("Shot", 32, 0, 20)',
                "until player.health == 93 40", more=ball)


def burning(word):
    fire = f"actor Flame : Mark {{ States {{ Spawn: FIRE A 1 <<{word}>>\n Loop }} }}"
    return case(word, 'A_VileTarget("Flame")',
                "place player 0 100; wait 2; new0.y == 100", more=fire)


def weaves(word, call):
    return repeats(word, f"<<{call}>>", "until a.y < -4 10; until a.y > 4 40")


def tells(word, call, checks):
    return repeats(word, "A_Look", f"wait 20; {checks}", SENSES, before=NOBODY,
                   states=f"See: TROO B 2\n TROO B -1 <<{call}>>\n Stop", more=HEARS,
                   start="spawn e Ear 600 0 0; spawn f Ear 900 0 0; " + ASKEW)


SENSE = [
    tells("A_MakeNoise", "A_MakeNoise(100)", "e.mode != idle"),
    tells("A_Alarm", "A_Alarm(500)", "e.mode != idle; f.mode == idle"),
    case("A_Forget", "<<A_Forget>>", "a.target == null"),
    jumps("A_JumpIfMode", 'A_JumpIfMode("dead", L)', 'A_JumpIfMode("idle", L)',
          NOBODY),
]

WALKING = [
    case("A_Look", f"{NOBODY}\n<<A_Look>>", "a.frame == TROOC", states=SEE),
    case("A_LookEx", f'{NOBODY}\nA_LookEx(0, 0, 200, 0, 360, "No")\n'
         'A_LookEx(0, 300, 0, 0, 360, "No")\nA_LookEx(0, 0, 0, 0, 300, "No")\n'
         'A_LookEx(LOF_NOSIGHTCHECK, 0, 0, 0, 360, "No")\n'
         '<<A_LookEx(0, 0, 300, 0, 360, "Yes")>>', "a.frame == TROOC", start=AWAY),
    repeats("A_TurretLook", "<<A_TurretLook>>",
            "a.frame == TROOA; turn 90; fire; wait 2; a.frame == TROOC",
            states=SEE, before=NOBODY),
    Case("A_Look2", """actor A : Dummy { States { Spawn: TROO AAAA 1 <<A_Look2>>
         Loop See: TROO C -1 Stop } }""",
         "wait 9; a.frame == TROOA; turn 90; fire; wait 2; a.frame == TROOC"),
    repeats("A_Chase", '<<A_Chase("Yes", "")>>',
            "until a.frame == TROOC 99; a.distance < 64", states=FIGHTS, start=ASKEW),
    repeats("A_Chase", '<<A_Chase("", "Yes", CHF_DONTMOVE)>>',
            "until a.frame == TROOC 99; a.x == 256"),
    repeats("A_FastChase", "<<A_FastChase>>", "until a.speed > 10 30"),
    repeats("A_ExtChase", "<<A_ExtChase(true, false)>>", "until a.frame == TROOE 99",
            states=FIGHTS, start=ASKEW),
    repeats("A_VileChase", "<<A_VileChase>>",
            "hurt b 1000; until b.health == 1000 60; a.frame == TROOG",
            states="See: TROO B -1 Stop Heal: TROO G -1 Stop",
            start="spawn b Dummy 180 30 0; " + ASKEW),
    *[repeats(word, f"<<{word}>>", f"until a.x < 200 40; sound {sound}", start=ASKEW)
      for word, sound in [("A_Hoof", "hoof"), ("A_Metal", "metal"),
                          ("A_BabyMetal", "bspwlk")]],
    repeats("A_Wander", "<<A_Wander>>", "until a.y != 0 60"),
    case("A_AlertMonsters", "<<A_AlertMonsters>>", "wait 12; far.target == player",
         start=ALERTS),
    case("A_AlertMonsters", "<<A_AlertMonsters(500)>>",
         "wait 12; z.target == player; far.target == null", start=ALERTS),
    case("NoiseAlert", "Thing_ChangeTID(0, 4)\n<<NoiseAlert(4, 4)>>",
         "wait 12; z.target == a", start=ALERTS),
    case("A_ClearTarget", "<<A_ClearTarget>>", "a.target == null"),
    *[case(word, f"A_AlertMonsters\n<<{word}>>\nA_TurretLook", "a.frame == TROOB",
           states=SEE) for word in ["A_ClearLastHeard", "A_ClearSoundTarget"]],
    case("A_FaceTarget", "<<A_FaceTarget(30)>>", "a.angle == 120",
         start="spawn a A 256 0 90; wait 2"),
    case("A_FaceTracer", f"{TRACER}\n<<A_FaceTracer>>", "a.angle > 179", start=AWAY),
    case("A_FaceMaster", f"{MASTER}\n<<A_FaceMaster>>", "a.angle > 179", start=AWAY),
    case("A_FaceMovementDirection",
         "A_ChangeVelocity(0, 2)\n<<A_FaceMovementDirection>>", "a.angle == 90"),
]

DOOM = [
    hurts("A_PosAttack", 15),
    hurts("A_SPosAttack", 45),
    hurts("A_SPosAttackUseAtkSound", 45),
    hurts("A_CPosAttack", 15),
    hurts("A_ReaverRanged", 72),
    hurts("A_ShootGun", 15),
    hurts("A_BulletAttack", 30, settings="Damage 2"),
    hurts("A_SargAttack", 40, start=NEAR),
    hurts("A_SkelFist", 60, start=NEAR),
    hurts("A_M_Saw", 20, start=NEAR),
    hurts("A_BetaSkullAttack", 8, settings="Damage 1"),
    *[repeats(word, f"<<{word}>>", "until a.frame == TROOC 20", states=SEE,
              start=WALLED)
      for word in ["A_CPosRefire", "A_SpidRefire", "A_SentinelRefire"]],
    fires("A_TroopAttack", "DoomImpBall"),
    fires("A_HeadAttack", "CacodemonBall"),
    fires("A_BruisAttack", "BaronBall"),
    fires("A_BspiAttack", "ArachnotronPlasma"),
    fires("A_CyberAttack", "Rocket"),
    fires("A_SkelMissile", "RevenantTracer"),
    fires("A_VileTarget", "ArchvileFire"),
    fires("A_DualPainAttack", "LostSoul", 2),
    fires("A_PainDie", "LostSoul", 3),
    fires("A_BrainScream", "Rocket", 65),
    fires("A_BrainExplode", "Rocket"),
    *[case(f"A_FatAttack{n}", f'<<A_FatAttack{n}("Ball")>>',
           f"Ball == 2; new1.angle == {angle}")
      for n, angle in [(1, 191.25), (2, 168.75), (3, 185.625)]],
    seeker("A_Tracer", "A_Tracer"),
    seeker("A_Tracer2", "A_Tracer2"),
    case("A_SkullAttack", "<<A_SkullAttack(10)>>",
         "a.speed > 9.9; a.speed < 10.1; until player.health == 95 40", "Damage (5)"),
    case("A_PainAttack", '<<A_PainAttack("Dummy", 90, PAF_NOSKULLATTACK)>>',
         "new0.y < -60; new0.target == player; new0.speed == 0"),
    case("A_VileAttack", '<<A_VileAttack("", 11)>>',
         "player.health == 89; player.vz > 5"),
    burning("A_Fire"),
    burning("A_StartFire"),
    burning("A_FireCrackle"),
    case("A_BFGSpray", 'A_SetAngle(0.5)\n<<A_BFGSpray("Mark", 1, 1, 1, 1024, 32, 9)>>',
         "Mark == 1; a.health == 991"),
    case("A_BossDeath", "", "until player.z == 0 99", "+MAP07BOSS1",
         "Death: TROO M -1 <<A_BossDeath>>\n Stop", start=DEAD,
         level=boss_map("MAP07"), warp=7),
    case("A_KeenDie", "", "wait 5; place player 200 0; walk 300 0; player.x > 290",
         states="Death: TROO M -1 <<A_KeenDie>>\n Stop", start=DEAD),
    case("A_BrainDie", "<<A_BrainDie>>", "map.ended == true"),
    case("A_BrainSpit", "<<A_BrainSpit>>", "SpawnShot == 1", level=brain_map()),
    cube("A_SpawnFly"),
    cube("A_SpawnSound"),
    case("A_BarrelDestroy", "<<A_BarrelDestroy>>", "a.exists == false"),
    *[case(word, f"<<{word}>>", "Mark == 1; walk 300 0; player.x > 290",
           'DropItem "Mark"')
      for word in ["A_NoBlocking", "A_Fall", "A_ScreamAndUnblock",
                   "A_ActiveAndUnblock"]],
    *[case(word, "", "always a.frame == TROOI 70; until a.frame == TROOM 600",
           states=f"Death: TROO I 9 <<{word}>>\n TROO M -1 Stop", start=DEAD)
      for word in ["A_FreezeDeath", "A_GenericFreezeDeath"]],
    *[case(word, f"<<{word}>>", "a.exists == false; Mark == 1", 'DropItem "Mark"')
      for word in ["A_FreezeDeathChunks", "A_IceGuyDie"]],
    repeats("A_CentaurDefend", "<<A_CentaurDefend>>", "until a.frame == TROOE 99",
            states=FIGHTS, start=NEAR),
    repeats("A_GetHurt", "<<A_GetHurt>>", "until a.health == 997 99"),
]

PISTOL = '"weapons/pistol"'
SOUNDS = [
    plays("A_SkelWhoosh", "skeswg"),
    plays("A_FatRaise", "manatk"),
    plays("A_VileStart", "vilatk"),
    plays("A_BrainAwake", "bossit"),
    plays("A_BrainPain", "bospn"),
    plays("A_XScream", "slop"),
    plays("A_PlayerScream", "pldeth"),
    plays("A_Pain PainSound", "pistol", settings=f"PainSound {PISTOL}"),
    plays("A_Scream DeathSound", "pistol", settings=f"DeathSound {PISTOL}"),
    plays("A_ActiveSound ActiveSound", "pistol", settings=f"ActiveSound {PISTOL}"),
    plays("A_LoopActiveSound", "pistol", settings=f"ActiveSound {PISTOL}"),
    repeats("A_FLoopActiveSound", "<<A_FLoopActiveSound>>", "wait 9; sound pistol",
            f"ActiveSound {PISTOL}"),
    plays("A_PlaySound", "pistol", f"({PISTOL}, CHAN_VOICE)"),
    plays("A_StartSound", "pistol", f"({PISTOL})"),
    plays("A_PlaySoundEx", "pistol", f'({PISTOL}, "Voice")'),
    plays("A_PlayWeaponSound", "pistol", f"({PISTOL})"),
]

LANDS = "until player.health == 93 40"
ATTACKS = [
    case("A_SpawnProjectile",
         '<<A_SpawnProjectile("Ball", 20, 8, 90, CMF_AIMDIRECTION, -30)>>',
         "new0.angle == 270; new0.vz == 5; new0.x == 256"),
    case("A_CustomMissile", '<<A_CustomMissile("Ball", 32, 0, 0, 2, 30)>>',
         "new0.vz == 5"),
    case("A_CustomMissile", '<<A_CustomMissile("Ball", 90, 40)>>', LANDS),
    case("A_CustomBulletAttack",
         '<<A_CustomBulletAttack(0, 0, 3, 4, "BulletPuff", 0, CBAF_NORANDOM)>>',
         "player.health == 88", start=AWAY),
    case("A_CustomBulletAttack",
         '<<A_CustomBulletAttack(90, 0, 1, 4, "Mark", 0, CBAF_EXPLICITANGLE)>>',
         "new0.class == Mark; new0.y < -1000"),
    case("A_CustomMeleeAttack", f"<<A_CustomMeleeAttack(13, {PISTOL})>>",
         "player.health == 87; sound pistol", start=NEAR),
    case("A_CustomMeleeAttack", f'<<A_CustomMeleeAttack(13, "", {PISTOL})>>',
         "player.health == 100; sound pistol"),
    case("A_CustomComboAttack", '<<A_CustomComboAttack("Ball", 32, 9)>>', LANDS),
    case("A_CustomComboAttack", '<<A_CustomComboAttack("Ball", 32, 9)>>',
         "player.health == 91; Ball == 0", start=NEAR),
    case("A_CustomRailgun", '<<A_CustomRailgun(9, 0, "", "", 0, 1, 0, "BulletPuff",'
         ' 0, 0, 512, 0, 64, 1, "Mark")>>',
         "player.health == 91; b.health == 991; Mark >= 7", start=WITH_B),
    case("A_MonsterRail", "<<A_MonsterRail>>", "player.health == 91; b.health == 991",
         "Damage 9", start=WITH_B),
    case("A_MeleeAttack MeleeDamage MeleeSound", "A_MeleeAttack",
         "player.health < 100; player.health >= 92; sound pistol",
         f"<<MeleeDamage 1>> MeleeSound {PISTOL}", start=NEAR),
    case("A_MissileAttack MissileType MissileHeight", "A_MissileAttack",
         "new0.z > 80", "MissileType Ball <<MissileHeight 90>>"),
    case("A_ComboAttack", "<<A_ComboAttack>>", LANDS, "MissileType Ball MeleeDamage 1"),
    case("A_BasicAttack", '<<A_BasicAttack(1, "", "Ball", 32)>>', LANDS),
    case("A_WolfAttack", '<<A_WolfAttack(WAF_NORANDOM, "", 1, 12, 1024)>>',
         "player.health == 97"),
    case("A_ThrowGrenade", '<<A_ThrowGrenade("Ball", 0, 6, 3)>>',
         "new0.vz == 3; new0.vx < -5.9"),
    case("A_MonsterRefire", '<<A_MonsterRefire(0, "Yes")>>', "a.frame == TROOC",
         start=WALLED),
    seeker("A_SeekerMissile", "A_SeekerMissile(10, 10)"),
]

HARM = [
    case("A_Explode", "<<A_Explode(100, 480, XF_NOTMISSILE)>>",
         "player.health == 50; a.health == 1000"),
    case("A_Explode", "<<A_Explode(40, 300, 0, false, 299)>>", "b.health == 960",
         start=WITH_B),
    case("A_Detonate", "<<A_Detonate>>", "b.health == 908", "Damage 200", start=WITH_B),
    case("A_NailBomb", "<<A_NailBomb>>", "player.health == 90"),
    case("A_Mushroom", '<<A_Mushroom("Ball", 8)>>', "Ball == 9"),
    case("A_RadiusThrust",
         "<<A_RadiusThrust(2000, 512, RTF_AFFECTSOURCE | RTF_NOIMPACTDAMAGE)>>",
         "player.vx < -3; player.health == 100"),
    *[case(word, f"<<{word}({arguments})>>", "until player.health < 100 35")
      for word, arguments in [("A_Quake", "3, 35, 300, 300"),
                              ("A_QuakeEx", "3, 3, 3, 35, 300, 300"),
                              ("Radius_Quake", "3, 35, 5, 5, 0")]],
    case("A_Die", '<<A_Die("Odd")>>', "a.frame == TROOT", "+INVULNERABLE",
         "Death.Odd: TROO T -1 Stop"),
    repeats("A_Countdown ReactionTime", "A_Countdown",
            "always a.frame == TROOA 15; until a.frame == TROOM 9",
            "<<ReactionTime 20>>"),
    repeats("A_CountdownArg Args", "A_CountdownArg(1)",
            "always a.health > 0 15; until a.health == 0 9", "<<Args 0, 20>>"),
    case("A_DamageSelf", "<<A_DamageSelf(30)>>", "a.health == 970"),
    case("A_DamageSelf", "A_SetHealth(5)\n<<A_DamageSelf(-30)>>", "a.health == 35"),
    case("A_DamageTarget", '<<A_DamageTarget(30)>>\nA_DamageTarget(5, "", 0, "Dummy")',
         "player.health == 70"),
    as_tracer("A_DamageTracer", "A_DamageTracer(30)", "new0.health == 970"),
    as_tracer("A_KillTarget", "A_KillTarget", "new0.health == 0"),
    as_tracer("A_KillTracer", "A_KillTracer", "new0.health == 0"),
    as_tracer("A_Remove", "A_Remove(AAPTR_TRACER)", "new0.exists == false"),
    as_tracer("A_RemoveTarget", "A_RemoveTarget", "new0.exists == false"),
    as_tracer("A_RemoveTracer", "A_RemoveTracer", "new0.exists == false"),
    *[case(word, f"{MINION}\n<<{word}{arguments}>>", check)
      for word, arguments, check in [
          ("A_DamageChildren", "(30)", "new0.health == 970"),
          ("A_KillChildren", "", "new0.health == 0"),
          ("A_RemoveChildren", "(true)", "new0.exists == false")]],
    *[as_minion(word, f"<<{word}{arguments}>>", f"{first}; wait 10; {check}")
      for word, arguments, first, check in [
          ("A_DamageMaster", "(30)", "", "a.health == 970"),
          ("A_DamageSiblings", "(30)", "", "new0.health == 970"),
          ("A_KillMaster", "", "", "a.health == 0"),
          ("A_KillSiblings", "", "", "new0.health == 0; new1.health == 1000"),
          ("A_RemoveMaster", "", "", "a.exists == false"),
          ("A_RemoveSiblings", "(true)", "", "new0.exists == false"),
          ("A_RaiseMaster", "", "hurt a 1000", "a.frame == TROOL"),
          ("A_RaiseSiblings", "", "hurt new0 1000", "new0.health == 1000")]],
    repeats("A_RaiseChildren", "<<A_RaiseChildren>>",
            "hurt new0 1000; wait 5; new0.health == 1000", before=MINION),
    *[case(word, "", "a.health == 1000; a.frame == TROOL", start=DEAD,
           states=f"Death: TROO M -1 <<{word}>>\n Stop")
      for word in ["A_RaiseSelf", "Thing_Raise"]],
    case("A_Respawn", "", "a.health == 1000; TeleportFog == 2", start=DEAD,
         states="Death: TROO I 1\n TROO M -1 <<A_Respawn>>\n Stop"),
]

SPAWNING = [
    case("A_SpawnItem", '<<A_SpawnItem("Mark", 56, 9)>>',
         "new0.x == 200; new0.z == 9"),
    case("A_SpawnItemEx", '<<A_SpawnItemEx("Mark", 10, 20, 30, 0, 0, 0, 90)>>',
         "new0.x == 236; new0.y == -10; new0.z == 30; new0.angle == 270"),
    case("A_SpawnItemEx", 'A_SpawnItemEx("Dummy")\n'
         'A_SpawnItemEx("Dummy", 99, 0, 0, 0, 0, 0, 0, 0, 256)\n'
         '<<A_SpawnItemEx("Dummy", 0, 0, 0, 0, 0, 0, 0, SXF_NOCHECKPOSITION)>>',
         "Dummy == 1"),
    case("A_SpawnDebris", '<<A_SpawnDebris("Bit")>>', "Bit == 6; new0.vz >= 5",
         more="actor Bit : Mark { Health 6 }"),
    case("A_Burst", '<<A_Burst("Mark")>>', "Mark == 36; a.exists == false"),
    case("A_DropItem", '<<A_DropItem("Clip", 7)>>',
         "wait 20; walk 225 0; player.ammo == 57", "-SOLID"),
]

JUMPS = [
    jumps("A_Jump", "A_Jump(0, L)", "A_Jump(256, L, L)"),
    case("A_Jump", '<<A_Jump(256, 2)>>\nA_Jump(256, "No")\nA_Jump(256, "Yes")',
         "a.frame == TROOC"),
    jumps("A_JumpIf", "A_JumpIf(health < 5, L)", "A_JumpIf(health > 5, L)"),
    jumps("State", "{ State(L); }", "{ return State(L); }"),
    jumps("ResolveState", "{ return ResolveState(0); }", "{ return ResolveState(L); }"),
    jumps("A_JumpIfHealthLower", "A_JumpIfHealthLower(1000, L)",
          "A_JumpIfHealthLower(101, L, AAPTR_TARGET)"),
    jumps("A_JumpIfCloser", "A_JumpIfCloser(256, L)", "A_JumpIfCloser(257, L)"),
    jumps("A_JumpIfTracerCloser", "A_JumpIfTracerCloser(256, L)",
          "A_JumpIfTracerCloser(257, L)", TRACER),
    jumps("A_JumpIfMasterCloser", "A_JumpIfMasterCloser(256, L)",
          "A_JumpIfMasterCloser(257, L)", MASTER),
    jumps("A_JumpIfTargetInsideMeleeRange", "A_JumpIfTargetOutsideMeleeRange(L)",
          "A_JumpIfTargetInsideMeleeRange(L)", start=NEAR),
    jumps("A_JumpIfTargetOutsideMeleeRange", "A_JumpIfTargetInsideMeleeRange(L)",
          "A_JumpIfTargetOutsideMeleeRange(L)"),
    jumps("A_JumpIfTargetInLOS", "A_JumpIfTargetInLOS(L, 90)",
          "A_JumpIfTargetInLOS(L, 0, 0, 300)", start=AWAY),
    jumps("A_JumpIfTargetInLOS", "A_JumpIfTargetInLOS(L)",
          "A_JumpIfTargetInLOS(L, 0, JLOSF_NOSIGHT)", start=WALLED),
    jumps("A_JumpIfInTargetLOS", "A_JumpIfInTargetLOS(L, 90, 0, 200)",
          "A_JumpIfInTargetLOS(L, 90)", start=AWAY),
    jumps("A_JumpIfHigherOrLower", "A_JumpIfHigherOrLower(L, L)",
          'A_JumpIfHigherOrLower("No", L, 0, 0, false)',
          start="spawn a A 100 500 0; wait 2"),
    jumps("A_CheckSight", "", "A_CheckSight(L)", start=WALLED),
    jumps("A_CheckRange", "A_CheckRange(300, L)", "A_CheckRange(200, L)"),
    jumps("A_CheckSightOrRange", "A_CheckSightOrRange(400, L)",
          "A_CheckSightOrRange(200, L)", start=WALLED),
    jumps("A_CheckFloor", "A_CheckCeiling(L)", "A_CheckFloor(L)"),
    jumps("A_CheckCeiling", "A_CheckFloor(L)", "A_CheckCeiling(L)",
          settings="+SPAWNCEILING +NOGRAVITY"),
    jumps("A_CheckFlag", 'A_CheckFlag("FLOAT", L)', 'A_CheckFlag("SOLID", L)'),
    jumps("A_CheckSpecies", 'A_CheckSpecies(L, "A")', 'A_CheckSpecies(L, "Dummy")'),
    jumps("A_CheckProximity", 'A_CheckProximity(L, "Dummy", 100)',
          'A_CheckProximity(L, "Dummy", 200)', start=WITH_B),
    jumps("A_CheckBlock", "A_CheckBlock(L, 0, AAPTR_DEFAULT, 50)",
          "A_CheckBlock(L, 0, AAPTR_DEFAULT, 100)", start=WITH_B),
    jumps("A_CheckLOF", "A_CheckLOF(L)", "A_CheckLOF(L, CLOFF_SKIPNONHOSTILE)",
          start=WITH_B),
]

SPOT = "spawn s Mark 900 0 90; spawn a A 256 0 180; wait 2"
MOVEMENT = [
    case("A_Stop", "A_Recoil(5)\n<<A_Stop>>", "a.speed == 0"),
    case("A_Recoil", "<<A_Recoil(5)>>", "until a.x > 290 40"),
    holds("A_ChangeVelocity", "<<A_ChangeVelocity(1, 2, 3, CVF_RELATIVE)>>",
          "velx == -1 && vely == -2 && velz == 3"),
    holds("A_ScaleVelocity", "A_Recoil(5)\n<<A_ScaleVelocity(0.5)>>", "velx == 2.5"),
    case("A_SetAngle", "<<A_SetAngle(angle + 270)>>", "a.angle == 90"),
    case("A_Turn", "<<A_Turn(45)>>", "a.angle == 225"),
    holds("A_SetPitch", "<<A_SetPitch(-20)>>", "pitch == -20"),
    holds("A_SetRoll", "<<A_SetRoll(20)>>", "roll == 20"),
    weaves("A_Weave", "A_Weave(4, 0, 1, 0)"),
    weaves("A_BishopMissileWeave", "A_BishopMissileWeave"),
    weaves("A_CStaffMissileSlither", "A_CStaffMissileSlither"),
    repeats("A_SentinelBob", "<<A_SentinelBob>>", "until a.z > 96 30", "+NOGRAVITY"),
    case("A_Warp", 'A_Warp(AAPTR_TARGET, 0, 0, 0, 0, 0, "No")\n'
         '<<A_Warp(AAPTR_TARGET, 64, 32, 0, 0, 0, "Yes")>>',
         "a.x == 64; a.y == -32; a.frame == TROOC"),
    case("A_Teleport", '<<A_Teleport("Yes", "Mark")>>',
         "a.x == 900; a.angle == 90; a.frame == TROOC; TeleportFog == 2", start=SPOT),
]

SETTERS = [
    holds("A_ChangeFlag CheckFlag", '<<A_ChangeFlag("FLOAT", true)>>',
          'CheckFlag("FLOAT")'),
    case("A_ChangeLinkFlags", "<<A_ChangeLinkFlags(1)>>", "fire; a.health == 1000"),
    case("A_ChangeCountFlags", "<<A_ChangeCountFlags(0)>>",
         "hurt a 1000; map.kills == 0"),
    flags("A_SetSolid", "+SOLID", "-SOLID"),
    flags("A_UnsetSolid", "-SOLID"),
    flags("A_SetFloat", "+FLOAT"),
    flags("A_UnsetFloat", "-FLOAT", "+FLOAT"),
    flags("A_SetShootable", "+SHOOTABLE -NONSHOOTABLE", "-SHOOTABLE +NONSHOOTABLE"),
    flags("A_UnSetShootable", "-SHOOTABLE +NONSHOOTABLE"),
    flags("A_SetInvulnerable", "+INVULNERABLE"),
    flags("A_UnSetInvulnerable", "-INVULNERABLE", "+INVULNERABLE"),
    flags("A_SetReflective", "+REFLECTIVE"),
    flags("A_UnSetReflective", "-REFLECTIVE", "+REFLECTIVE"),
    flags("A_SetReflectiveInvulnerable", "+REFLECTIVE +INVULNERABLE"),
    flags("A_UnSetReflectiveInvulnerable", "-REFLECTIVE -INVULNERABLE",
          "+REFLECTIVE +INVULNERABLE"),
    flags("A_HideThing", "+INVISIBLE"),
    flags("A_UnHideThing", "-INVISIBLE", "+INVISIBLE"),
    flags("A_NoGravity", "+NOGRAVITY"),
    flags("A_SetShadow", "+SHADOW"),
    flags("A_ClearShadow", "-SHADOW", "+SHADOW"),
    holds("A_SetFriendly", "<<A_SetFriendly(true)>>", 'CheckFlag("FRIENDLY")'),
    case("A_Gravity", "<<A_Gravity>>", "until a.z == 0 22", "+SPAWNCEILING +NOGRAVITY"),
    case("A_LowGravity", "<<A_LowGravity>>", "wait 7; a.vz == -1",
         "+SPAWNCEILING +NOGRAVITY"),
    case("A_SetGravity", "A_Gravity\n<<A_SetGravity(2)>>", "a.vz == -2",
         "+SPAWNCEILING +NOGRAVITY"),
    case("A_SetMass", "<<A_SetMass(100)>>", "fire; a.vx > 0.4"),
    repeats("A_SetSpeed", "A_Wander", "always a.x == 256 40; a.y == 0",
            before="<<A_SetSpeed(0)>>"),
    holds("A_SetFloatSpeed", "<<A_SetFloatSpeed(9)>>", "floatspeed == 9"),
    case("A_SetPainThreshold", "<<A_SetPainThreshold(9)>>",
         "hurt a 8; a.frame == TROOB; hurt a 9; a.frame == TROOH"),
    holds("A_SetChaseThreshold", "<<A_SetChaseThreshold(9)>>", "threshold == 9"),
    case("A_SetHealth", "<<A_SetHealth(-4, AAPTR_TARGET)>>", "player.health == 1"),
    case("A_ResetHealth", "A_SetHealth(4)\n<<A_ResetHealth>>", "a.health == 1000"),
    holds("A_SetSize", "<<A_SetSize(30, 40)>>\nA_SetSize(300, 9, true)",
          "radius == 30 && height == 40"),
    case("A_SetSpecies", '<<A_SetSpecies("Other")>>\nA_SpawnProjectile("Ball")',
         "until b.health == 993 30", start=WITH_B),
    case("A_SetDamageType", '<<A_SetDamageType("Odd")>>\nA_Explode(9, 9)',
         "a.frame == TROOT", states="Pain.Odd: TROO T -1 Stop"),
    case("A_SetTics", "<<A_SetTics(9)>>",
         "always a.frame == TROOA 7; wait 2; a.frame == TROOB"),
    holds("A_SetArg", "<<A_SetArg(2, 9)>>", "args[2] == 9"),
    holds("A_SetUserVar", '<<A_SetUserVar("user_n", 9)>>', "user_n == 9"),
    holds("A_SetUserVarFloat", "<<A_SetUserVarFloat(user_f, 0.5)>>", "user_f == 0.5"),
    holds("A_SetUserArray", '<<A_SetUserArray("user_list", 2, 9)>>',
          "user_list[2] == 9 && user_list[1] == 0"),
    holds("A_SetUserArrayFloat", '<<A_SetUserArrayFloat("user_floats", 2, 0.5)>>',
          "user_floats[2] == 0.5"),
    holds("A_RearrangePointers IsPointerEqual",
          "<<A_RearrangePointers(AAPTR_NULL, AAPTR_DEFAULT, AAPTR_TARGET)>>",
          "IsPointerEqual(AAPTR_TRACER, AAPTR_PLAYER1) "
          "&& IsPointerEqual(AAPTR_TARGET, AAPTR_NULL)"),
    holds("A_TransferPointer",
          "<<A_TransferPointer(0, 0, AAPTR_TARGET, AAPTR_MASTER)>>",
          "IsPointerEqual(AAPTR_MASTER, AAPTR_PLAYER1)"),
    holds("A_CopyFriendliness", "<<A_CopyFriendliness(AAPTR_TARGET)>>",
          'CheckFlag("FRIENDLY")'),
    holds("A_SetScale", "<<A_SetScale(2)>>", "scalex == 2 && scaley == 2"),
    holds("A_FadeIn", "<<A_FadeIn(0.25)>>", "alpha == 0.75", "Alpha 0.5"),
    repeats("A_FadeOut", "<<A_FadeOut>>",
            "wait 7; a.exists == true; wait 1; a.exists == false"),
    holds("A_FadeTo", "<<A_FadeTo(0.5, 0.375)>>\nA_FadeTo(0.5, 0.375)", "alpha == 0.5"),
    case("A_CopySpriteFrame", "", "hurt a 1; a.frame == PLAYA",
         states="Pain: TROO H -1 <<A_CopySpriteFrame(AAPTR_TARGET, 0)>>\n Stop"),
]

GIVE = 'A_GiveInventory("Token", 3)'
KIN_HOLDS = """actor Kin : Dummy { States { Spawn: TROO A 0 NoDelay %s
    Again: TROO A 1 A_JumpIf(CountInv("Token") == 2, "Yes")\n Loop } }"""


def with_kin(word, starts_with, call):
    """The same case for a master's call, and for a sibling's."""
    kin = KIN_HOLDS % starts_with
    spawn = MINION.replace("Dummy", "Kin")
    if "Children" in word:
        return case(word, spawn, "wait 3; hurt a 1; wait 2; new0.frame == TROOC",
                    states=f"Pain: TROO H -1 <<{call}>>\n Stop", more=kin)
    made = as_minion(word, f"<<{call}>>", "wait 12; new0.frame == TROOC")
    made.decorate = kin + made.decorate.replace(MINION, spawn)
    return made


INVENTORY = [
    holds("A_GiveInventory CountInv", f"{GIVE}\n<<{GIVE}>>", 'CountInv("Token") == 5'),
    case("A_GiveInventory", 'A_SetHealth(5)\n<<A_GiveInventory("Health", 9)>>',
         "a.health == 14"),
    case("A_GiveToTarget", '<<A_GiveToTarget("Clip", 7)>>', "player.ammo == 57"),
    case("A_GiveToTarget", '<<A_GiveToTarget("Shotgun")>>',
         "until player.weapon == Shotgun 60"),
    holds("A_TakeInventory", f'{GIVE}\n<<A_TakeInventory("Token", 1)>>',
          'CountInv("Token") == 2'),
    case("A_TakeFromTarget", '<<A_TakeFromTarget("Clip", 7)>>', "player.ammo == 43"),
    with_kin("A_GiveToChildren", "", 'A_GiveToChildren("Token", 2)'),
    with_kin("A_GiveToSiblings", "", 'A_GiveToSiblings("Token", 2)'),
    with_kin("A_TakeFromChildren", GIVE, 'A_TakeFromChildren("Token", 1)'),
    with_kin("A_TakeFromSiblings", GIVE, 'A_TakeFromSiblings("Token", 1)'),
    holds("A_SetInventory", '<<A_SetInventory("Token", 9)>>', 'CountInv("Token") == 5'),
    case("A_DropInventory", f'{GIVE}\n<<A_DropInventory("Token")>>', "Token == 1"),
    case("A_RadiusGive", 'A_RadiusGive("Clip", 200, RGF_PLAYERS, 1)\n'
         '<<A_RadiusGive("Clip", 300, RGF_PLAYERS, 7)>>', "player.ammo == 57"),
    jumps("A_JumpIfInventory", 'A_JumpIfInventory("Token", 0, L)',
          'A_JumpIfInventory("Token", 3, L)', GIVE),
    jumps("A_JumpIfInTargetInventory", 'A_JumpIfInTargetInventory("Shotgun", 1, L)',
          'A_JumpIfInTargetInventory("Clip", 50, L)'),
    case("A_JumpIfArmorType", 'A_GiveToTarget("BlueArmor")\nA_GiveToTarget("Test")',
         "player.ammo == 51", more="""actor Test : CustomInventory { States { Pickup:
         TNT1 A 0 A_JumpIfArmorType("GreenArmor", 2)
         TNT1 A 0 <<A_JumpIfArmorType("BlueArmor", 2, 200)>>
         TNT1 A 0\n Stop\n TNT1 A 0 A_GiveInventory("Clip")\n Stop } }"""),
]

SPECIALS = [
    holds("ThrustThing", "<<ThrustThing(64, 5, 0, 0)>>", "vely == 5 && velx == 0"),
    holds("ThrustThingZ", "<<ThrustThingZ(0, 10, 0, 0)>>", "velz == 2.5"),
    case("Thing_Stop", "A_Recoil(5)\n<<Thing_Stop(0)>>", "a.speed == 0"),
    holds("Thing_ChangeTID", "<<Thing_ChangeTID(0, 4)>>", "tid == 4"),
    *[case(word, f'A_SpawnItemEx("Dummy", 99, 0, 0, 0, 0, 0, 0, 0, 0, 4)\n'
           f"<<{word}({arguments})>>", check)
      for word, arguments, check in [
          ("Thing_Remove", "4", "new0.exists == false"),
          ("Thing_Destroy", "4", "new0.health == 0; a.health == 1000"),
          ("Thing_Damage", "4, 30", "new0.health == 970"),
          ("Thing_Deactivate", "4", "hurt new0 5; new0.health == 1000")]],
    case("Thing_Activate", "Thing_Deactivate(0)", "wait 3; a.frame == TROOC",
         states="Inactive: TROO D 2\n TROO D -1 <<Thing_Activate(0)>>\n Stop\n"
         "Active: TROO C -1 Stop"),
    case("DamageThing", "<<DamageThing(30)>>", "a.health == 970"),
    case("HealThing", "A_SetHealth(5)\n<<HealThing(30)>>", "a.health == 35"),
    case("Exit_Normal", "<<Exit_Normal(0)>>", "map.ended == true"),
    case("Exit_Secret", "<<Exit_Secret(0)>>", "map.ended == true"),
]

FUNCTIONS = [
    holds(word, "", f"0 <<+ {call}>> == {value}", "Damage 3 GibHealth 40", start=WITH_B)
    for word, call, value in [
        ("CheckClass", 'CheckClass("Dummy", 0, true) - CheckClass("Dummy")', 1),
        ("CheckIfTargetInLOS",
         "CheckIfTargetInLOS() - CheckIfTargetInLOS(0, 0, 100)", 1),
        ("CheckIfInTargetLOS",
         "CheckIfInTargetLOS() - CheckIfInTargetLOS(0, 0, 100)", 1),
        ("CountProximity", 'CountProximity("Dummy", 200)', 1),
        ("GetDistance", "GetDistance(false)", 256),
        ("GetAngle", "GetAngle(0)", 180),
        ("GetZAt", "GetZAt(100, 500, 0, GZF_ABSOLUTEPOS)", 40),
        ("GetSpawnHealth", "GetSpawnHealth()", 1000),
        ("GetGibHealth", "GetGibHealth()", -40),
        ("GetMissileDamage", "GetMissileDamage(0, 2)", 6)]
]

CASES = (SENSE + WALKING + DOOM + SOUNDS + ATTACKS + HARM + SPAWNING + JUMPS
         + MOVEMENT + SETTERS + INVENTORY + SPECIALS + FUNCTIONS)
