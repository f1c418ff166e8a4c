"""A case for every property, and for the flags that Earshot carries out itself."""

from action_cases import ASKEW, AWAY, DEAD, FIGHTS, LANDS, NOBODY, PISTOL, SEE, boss_map
from cases import NEAR, WITH_B, Case, case, holds, repeats, shot

HANGS = "+SPAWNCEILING"
DOWN = ", 32, 0, 0, CMF_AIMDIRECTION, 45"
UP = ", 32, 0, 0, CMF_AIMDIRECTION, -80"
BACK = ", 32, 0, 180, CMF_AIMDIRECTION"  # at the east wall, 1280 away
ON_B = "spawn b B 128 0 0; spawn a A 256 0 180; wait 2"
AT_STEP = "place player 100 700; spawn a A 100 300 90; wait 2"
AT_PIT = "place player 800 600; spawn a A 500 600 0; wait 2"
AT_LINE = "place player 200 -700; spawn a A 200 -400 270; wait 2"
AT_TELEPORTER = "place player -500 -900; spawn a A -500 -500 270; wait 2"
AT_DOOR = "place player -900 500; spawn a A -700 560 180; wait 2"
STRAIGHT = 'A_Chase("", "", CHF_NORANDOMTURN | CHF_STOPIFBLOCKED)'
HITS_B = "until new0.frame == BAL1C 30"
BOUNCES = "until new0.vz > 0 20"
ITEM = "States { Spawn: BON1 A -1 Stop }"
TAKE = "spawn i Item 40 0 0; hold 12 forward"


def own(word, setting, checks, code="", settings="", states="", **options):
    return case(word, code, checks, f"{settings} <<{setting}>>", states, **options)


def flag(word, checks, *rest, **options):
    return own(word, f"+{word}", checks, *rest, **options)


def victim(word, ball, dummy, checks, **options):
    """A's Shot meets b, of class B and another species."""
    return shot(word, ball, checks, start=ON_B,
                more=f"actor B : Dummy {{ Species Other {dummy} }}", **options)


def walker(word, setting, checks, start, action="A_Chase", settings=""):
    return repeats(word, action, checks, f"{settings} <<{setting}>>", start=start)


def shooter(word, setting, checks, settings=""):
    return repeats(word, 'A_Chase("", "Missile", CHF_DONTMOVE)', checks,
                   f"ReactionTime 0 {settings} <<{setting}>>", FIGHTS,
                   start="spawn a A 500 0 180; wait 1")


def item(word, parent, settings, checks, before=""):
    return Case(word, f"actor Item : {parent} {{ {settings} {ITEM} }}", checks,
                start=f"{before}; {TAKE}")


def puff(word, settings, dummy, checks):
    call = 'A_CustomBulletAttack(0, 0, 1, 5, "Puff", 200, CBAF_NORANDOM)'
    return case(word, call, checks, start=ON_B,
                more=f"actor Puff : Mark {{ {settings} }}"
                f"actor B : Dummy {{ {dummy} }}")


PROPERTIES = [
    holds("Accuracy", "", "accuracy == 4", "<<Accuracy 4>>"),
    holds("Stamina", "", "stamina == 4", "<<Stamina 4>>"),
    holds("Threshold", "", "threshold == 4", "<<Threshold 4>>"),
    holds("DefaultAlpha", "", "alpha < 0.61", "<<DefaultAlpha>>"),
    own("Health", "Health 5", "a.health == 5"),
    own("Radius", "Radius 30", "hold 60 forward; player.x < 211"),
    own("Height", "Height 100", "a.z == 156", settings=f"{HANGS} +NOGRAVITY"),
    own("Mass", "Mass 100", "fire; a.vx > 0.4"),
    walker("Speed", "Speed 0.5", "wait 18; a.x == 266", AWAY, STRAIGHT),
    repeats("FastSpeed", STRAIGHT, "a.x == 280", "<<FastSpeed 12>>", args=("-fast",)),
    own("VSpeed", "VSpeed 3", "a.z == 6", settings="+NOGRAVITY"),
    own("Gravity", "Gravity 0.25", "a.vz == -0.5", settings=HANGS),
    own("Friction", "Friction 0.5", "wait 20; a.x < 270", "A_Recoil(5)"),
    own("FloatSpeed", "FloatSpeed 1", "wait 9; a.z == 190",
        settings=f"{HANGS} +NOGRAVITY +FLOAT"),
    walker("MaxStepHeight", "MaxStepHeight 40", "until a.z == 40 40", AT_STEP),
    walker("MaxDropOffHeight", "MaxDropOffHeight 64", "until a.z == -64 60", AT_PIT),
    own("PushFactor PUSHABLE", "PushFactor 0", "hold 30 forward; a.x == 50",
        settings="+PUSHABLE", start=NEAR),
    Case("Monster", "actor A { <<Monster>> Health 5 }", "hurt a 5; map.kills == 1"),
    shot("Projectile", "ClearFlags <<Projectile>>", LANDS),
    own("ClearFlags", "ClearFlags", "hurt a 5; a.health == 1000"),
    Case("Skip_Super", "actor A : ZombieMan { <<Skip_Super>> }", "a.health == 1000"),
    own("SeeSound", f"SeeSound {PISTOL}", "sound pistol", f"{NOBODY}\nA_Look", "", SEE),
    own("AttackSound", f"AttackSound {PISTOL}", "sound pistol", "A_SkullAttack"),
    own("MeleeRange", "MeleeRange 250", "player.health == 95",
        "A_CustomMeleeAttack(5)"),
    shooter("MaxTargetRange", "MaxTargetRange 300", "always a.frame == TROOA 99"),
    shooter("MeleeThreshold", "MeleeThreshold 500", "always a.frame == TROOA 99"),
    shooter("MinMissileChance", "MinMissileChance 256", "always a.frame == TROOA 99"),
    shooter("MissileChanceMult", "MissileChanceMult 0", "wait 1; a.frame == TROOF",
            "MinMissileChance 256"),
    own("DefThreshold", "DefThreshold 7", "hurt a 1; wait 2; a.frame == TROOC",
        states='Pain: TROO H 1\n TROO H -1 A_JumpIf(threshold == 7, "Yes")\n Stop'),
    shot("Damage", "<<Damage (2 + 2 * 4)>>", "until player.health == 90 40"),
    victim("Damage", "<<Damage 100>>", "",
           f"{HITS_B}; b.health <= 900; b.health >= 200"),
    shot("DamageFunction", "<<DamageFunction 10>>", "until player.health == 90 40"),
    shot("DamageMultiply", "", "until player.health == 86 40", "<<DamageMultiply 2>>"),
    own("DamageFactor", "DamageFactor 0.7", "hurt a 100; a.health == 930"),
    victim("DamageFactor DamageType", "<<DamageType Odd>>", 'DamageFactor "Odd", 3',
           "until b.health == 979 30"),
    own("SelfDamageFactor", "SelfDamageFactor 2", "a.health == 990", "A_DamageSelf(5)"),
    own("RadiusDamageFactor", "RadiusDamageFactor 2", "a.health == 980",
        "A_Explode(10, 10)"),
    own("ExplosionDamage", "ExplosionDamage 30", "a.health == 970", "A_Explode"),
    own("ExplosionRadius", "ExplosionRadius 480", "player.health == 36", "A_Explode"),
    own("DontHurtShooter", "DontHurtShooter", "a.health == 1000", "A_Explode"),
    own("SplashGroup", "SplashGroup 1", "a.health == 1000", "A_Explode"),
    own("PainChance", "PainChance 0", "hurt a 5; a.frame == TROOB"),
    victim("PainChance", "DamageType Odd", '<<PainChance "Odd", 0>>',
           f"{HITS_B}; b.frame == TROOB"),
    own("PainThreshold", "PainThreshold 6", "hurt a 5; a.frame == TROOB"),
    victim("PainType", "<<PainType Odd>>", "States { Pain.Odd: TROO T -1 Stop }",
           "until b.frame == TROOT 30"),
    victim("DeathType", "<<DeathType Odd>>",
           "Health 5 States { Death.Odd: TROO T -1 Stop }",
           "until b.frame == TROOT 30"),
    own("GibHealth", "GibHealth 5", "hurt a 1006; a.frame == TROOU"),
    own("WoundHealth", "WoundHealth 900", "hurt a 100; a.frame == TROOT",
        states="Wound: TROO T -1 Stop"),
    own("DeathHeight", "DeathHeight 9", "a.frame == TROOC", 'A_Die("Odd")',
        states='Death: TROO M -1 A_JumpIf(height == 9, "Yes")\n Stop'),
    own("BurnHeight", "BurnHeight 9", "a.frame == TROOC", 'A_Die("Fire")',
        states='Burn: TROO M -1 A_JumpIf(height == 9, "Yes")\n Stop'),
    shot("PoisonDamage", "<<PoisonDamage 2, 3, 10>>", "wait 99; player.health == 87"),
    victim("PoisonDamageType", "PoisonDamage 2, 30, 10 <<PoisonDamageType Odd>>",
           'DamageFactor "Odd", 0', "wait 99; b.health == 993"),
    shot("Species", "", "until b.health == 993 30", "<<Species Other>>", start=WITH_B),
    victim("ProjectileGroup", "", "<<ProjectileGroup 1>>",
           f"{HITS_B}; b.health == 1000",
           settings="ProjectileGroup 1"),
    victim("InfightingGroup", "", "<<InfightingGroup 1>>",
           f"{HITS_B}; b.target == null",
           settings="InfightingGroup 1"),
    victim("ProjectilePassHeight", "", "<<ProjectilePassHeight 16>>", LANDS),
    shot("ProjectileKickBack", "<<ProjectileKickBack 1000>>",
         f"{LANDS}; player.vx < -7"),
    own("BloodType", "BloodType Mark", "fire; Mark == 1", settings="-NOBLOOD"),
    own("DropItem", 'DropItem "Mark" DropItem "Token", -1 DropItem "Mark", 255',
        "Mark == 2; Token == 0", "A_NoBlocking"),
    Case("DropItem", 'actor A : ZombieMan { <<DropItem "Mark">> }',
         "wait 30; Mark == 1; Clip == 0", start=DEAD),
    Case("DropItem", 'actor A : RandomSpawner { DropItem "Token", 255, 0 '
         '<<DropItem "Mark", 255, 3>> }', "Mark == 1; A == 0"),
    shot("BounceType", "<<BounceType Hexen>>", BOUNCES, call=DOWN),
    shot("BounceFactor", "BounceType Hexen <<BounceFactor 1>>",
         f"{BOUNCES}; new0.vz > 7", call=DOWN),
    shot("BounceCount", "BounceType Hexen <<BounceCount 1>>", HITS_B, call=DOWN),
    shot("BounceSound", f"BounceType Hexen <<BounceSound {PISTOL}>>",
         f"{BOUNCES}; sound pistol", call=DOWN),
    shot("WallBounceFactor", "BounceType Hexen <<WallBounceFactor 0.5>>",
         "until new0.vx == -5 140", call=BACK),
    own("WeaveIndexXY", "WeaveIndexXY 32", "a.y == 8", "A_Weave(16, 0, 1, 0)"),
    own("WeaveIndexZ", "WeaveIndexZ 0", "a.z == 8", "A_Weave(0, 16, 0, 1)",
        "+NOGRAVITY"),
    item("Inventory.Amount", "Clip", "<<Inventory.Amount 7>>", "player.ammo == 57"),
    item("Inventory.MaxAmount", "Health",
         "Inventory.Amount 9 <<Inventory.MaxAmount 105>>",
         "player.health == 105"),
    item("Inventory.DefMaxAmount", "Inventory", "<<Inventory.DefMaxAmount>>",
         "Item == 0", "spawn j Item 50 0 0"),
    item("Inventory.PickupSound", "Inventory", f"<<Inventory.PickupSound {PISTOL}>>",
         "sound pistol"),
    item("Armor.SaveAmount", "BasicArmorPickup", "<<Armor.SaveAmount 70>>",
         "player.armor == 70"),
    item("Armor.SavePercent", "GreenArmor", "<<Armor.SavePercent 50>>",
         "hurt player 30; player.health == 85"),
    item("Armor.MaxSaveAmount", "BasicArmorBonus",
         "Armor.SaveAmount 9 <<Armor.MaxSaveAmount 5>>", "player.armor == 5"),
    case("Ammo.DropAmount", 'A_DropItem("Item")',
         "wait 20; walk 230 0; player.ammo == 53",
         "-SOLID", more="actor Item : Clip { <<Ammo.DropAmount 3>> }"),
]

MIRROR = "+REFLECTIVE +INVULNERABLE"
FLAGS = [
    flag("ACTLIKEBRIDGE", "until player.z == 0 1; hold 9 forward; player.z == 16",
         settings="Height 16", start=NEAR),
    walker("ACTIVATEMCROSS", "-ACTIVATEMCROSS", "always a.x < 0 60", AT_TELEPORTER),
    walker("NOTELEPORT", "+NOTELEPORT", "always a.x < 0 60", AT_TELEPORTER),
    walker("NOTRIGGER", "+NOTRIGGER", "always a.x < 0 60", AT_TELEPORTER),
    walker("TELESTOMP", "+TELESTOMP", "spawn b Dummy 1200 0 0; until b.health < 0 60",
           AT_TELEPORTER),
    walker("NOBLOCKMONST", "+NOBLOCKMONST", "until a.y < -550 40", AT_LINE),
    walker("BLOCKASPLAYER", "+BLOCKASPLAYER", "always a.y > -500 30", AT_LINE,
           settings="+NOBLOCKMONST"),
    walker("CANUSEWALLS", "-CANUSEWALLS", "always a.x > -790 200", AT_DOOR),
    walker("JUMPDOWN", "+JUMPDOWN", "place player 680 600; until a.z == -64 99",
           AT_PIT),
    walker("STANDSTILL", "+STANDSTILL", "always a.x == 256 40", AWAY, "A_Wander"),
    walker("FRIGHTENED", "+FRIGHTENED", "wait 40; a.distance > 400", ASKEW),
    walker("AVOIDMELEE", "+AVOIDMELEE",
           "select Fist; wait 60; until a.distance > 220 200", ASKEW),
    flag("LOOKALLAROUND", "a.frame == TROOC", f"{NOBODY}\nA_Look", "", SEE, start=AWAY),
    shooter("MISSILEEVENMORE", "+MISSILEEVENMORE", "until a.frame == TROOF 5",
            "MinMissileChance 256"),
    flag("NOVERTICALMELEERANGE", "player.health == 95", "A_CustomMeleeAttack(5)",
         f"{HANGS} +NOGRAVITY", start=NEAR),
    flag("SEEINVISIBLE", "a.angle > 179.9; a.angle < 180.1",
         'A_GiveToTarget("BlurSphere")\nA_FaceTarget'),
    flag("INVULNERABLE", "hurt a 5; a.health == 1000; a.frame == TROOB"),
    flag("NODAMAGE", "hurt a 5; a.health == 1000; a.frame == TROOH"),
    flag("ALLOWPAIN", "hurt a 5; a.frame == TROOH", settings="+INVULNERABLE"),
    flag("NOPAIN", "hurt a 5; a.frame == TROOB"),
    flag("BUDDHA", "hurt a 5000; a.health == 1"),
    flag("DORMANT", "hurt a 5; a.health == 1000; a.frame == TROOA"),
    flag("SPECTRAL", "hurt a 5; a.health == 1000"),
    flag("NONSHOOTABLE", "fire; a.health == 1000"),
    flag("DONTTHRUST", "fire; a.vx == 0", settings="Mass 100"),
    flag("DONTFALL", "a.z == 200", settings=f"{HANGS} +NOGRAVITY", start=DEAD),
    flag("DONTCORPSE", "a.frame == TROOM", states="Death: TROO M -1 A_RaiseSelf\n Stop",
         start=DEAD),
    own("Crash", "Gravity 1 States { Crash: TROO T -1 Stop }",
        "until a.frame == TROOT 30",
        settings=f"{HANGS} +NOGRAVITY", start=DEAD),
    flag("NEVERRESPAWN", "god; always living A == 0 9000", start=DEAD,
         args=("-respawn",)),
    flag("ALWAYSRESPAWN", "until living A == 1 9000", start=DEAD),
    flag("NOFRICTION", "wait 9; a.vx == 5", "A_Recoil(5)"),
    flag("NODROPOFF", "always a.z == 0 60", "A_Recoil(-20)", start=AT_PIT),
    flag("SLIDESONWALLS", "wait 30; a.y > 60", "A_ChangeVelocity(10, 10)",
         start="spawn a A 1500 0 0; wait 2"),
    flag("NOINTERACTION", "until a.x > 1600 30", "A_ChangeVelocity(90)"),
    flag("THRUACTORS", "walk 300 0; player.x > 290"),
    flag("THRUSPECIES", "wait 30; a.x < 100", "A_Recoil(-20)", start=WITH_B),
    flag("BLOCKEDBYSOLIDACTORS", "wait 30; a.x > 160", "A_Recoil(-20)", "-SOLID",
         start=WITH_B),
    flag("SPAWNFLOAT", "a.z >= 40", settings="+NOGRAVITY"),
    flag("LOWGRAVITY", "a.vz == -0.25", settings=HANGS),
    flag("QUARTERGRAVITY", "a.vz == -0.5", settings=HANGS),
    flag("RETARGETAFTERSLAM", "until player.health < 100 30; a.frame != TROOC",
         "A_SkullAttack", "Damage 1", SEE),
    flag("DONTHARMCLASS", "a.health == 1000", "A_Explode(9, 9, 5)"),
    flag("DONTHURTSPECIES", "a.health == 1000", "A_Explode(9, 9, 5)"),
    flag("DONTHARMSPECIES", "b.health == 1000", "A_Explode(99, 999, 4)", start=WITH_B),
    flag("OLDRADIUSDMG", "player.health < 100", "A_Explode(99, 99)",
         f"{HANGS} +NOGRAVITY", start=NEAR),
    victim("NOINFIGHTING", "", "<<+NOINFIGHTING>>", f"{HITS_B}; b.target == null"),
    victim("NEVERTARGET", "", "", f"{HITS_B}; b.target == null",
           settings="<<+NEVERTARGET>>"),
    victim("NOTARGETSWITCH", "", "+QUICKTORETALIATE <<+NOTARGETSWITCH>>",
           f"hurt b 1; {HITS_B}; b.target == player"),
    shot("DOHARMSPECIES", "", "until b.health == 993 30", start=ON_B,
         more="actor B : Dummy { <<+DOHARMSPECIES>> }"),
    shot("NOINFIGHTSPECIES", "", f"{HITS_B}; b.target == null", start=ON_B,
         more="actor B : Dummy { +DOHARMSPECIES <<+NOINFIGHTSPECIES>> }"),
    shot("MTHRUSPECIES", "<<+MTHRUSPECIES>>", LANDS, start=WITH_B),
    victim("THRUGHOST GHOST", "<<+THRUGHOST>>", "+GHOST", LANDS),
    victim("RIPPER", "<<+RIPPER>>", "", "until player.health < 100 40; b.health < 990"),
    victim("DONTRIP", "+RIPPER", "<<+DONTRIP>>", f"{HITS_B}; b.health == 993"),
    victim("NOBOSSRIP BOSS", "+RIPPER <<+NOBOSSRIP>>", "+BOSS",
           f"{HITS_B}; b.health == 993"),
    victim("FOILINVUL", "<<+FOILINVUL>>", "+INVULNERABLE", "until b.health == 993 30"),
    victim("FOILBUDDHA", "<<+FOILBUDDHA>>", "+BUDDHA Health 7",
           "until b.health == 0 30"),
    victim("FORCEPAIN", "<<+FORCEPAIN>>", "PainChance 0", "until b.frame == TROOH 30"),
    victim("CAUSEPAIN", "Damage 0 <<+CAUSEPAIN>>", "", "until b.frame == TROOH 30"),
    victim("PAINLESS", "<<+PAINLESS>>", "", f"{HITS_B}; b.frame == TROOB"),
    victim("EXTREMEDEATH", "<<+EXTREMEDEATH>>", "Health 7",
           "until b.frame == TROOU 30"),
    victim("NOEXTREMEDEATH", "<<+NOEXTREMEDEATH>>", "Health 1",
           "until b.frame == TROOM 30"),
    victim("FIREDAMAGE FIRERESIST", "<<+FIREDAMAGE>>", "+FIRERESIST",
           "until b.health == 997 30"),
    victim("ICEDAMAGE", "<<+ICEDAMAGE>>", "Health 1 States { Ice: TROO T -1 Stop }",
           "until b.frame == TROOT 30"),
    victim("REFLECTIVE", "", f"Species Other <<{MIRROR}>>", "until new0.vx > 4 30"),
    victim("AIMREFLECT", "", f"{MIRROR} <<+AIMREFLECT>>", "until new0.vx > 9 30"),
    victim("MIRRORREFLECT", "", f"{MIRROR} <<+MIRRORREFLECT>>",
           "until new0.vx == 5 30"),
    victim("DEFLECT", "", f"{MIRROR} <<+DEFLECT>>",
           "until new0.vx > 0 30; new0.vx < 4"),
    victim("THRUREFLECT", "", f"{MIRROR} <<+THRUREFLECT>>", LANDS),
    victim("SHIELDREFLECT", "", f"{MIRROR} <<+SHIELDREFLECT>>",
           f"place b 128 0 180; {HITS_B}; new0.x < 170"),
    victim("DONTREFLECT", "<<+DONTREFLECT>>", MIRROR, f"{HITS_B}; new0.x < 170"),
    victim("BOUNCEONACTORS", "BounceType Hexen <<+BOUNCEONACTORS>>", "",
           "until new0.vx > 0 30"),
    victim("ALLOWBOUNCEONACTORS ISMONSTER", "<<+ALLOWBOUNCEONACTORS>>", "-ISMONSTER",
           "until new0.vx > 0 30"),
    victim("DONTBOUNCEONSHOOTABLES",
           "BounceType Hexen +BOUNCEONACTORS <<+DONTBOUNCEONSHOOTABLES>>", "",
           f"{HITS_B}; new0.x < 170"),
    *[victim(f"HIT{name.upper()}", f"<<+HIT{name.upper()}>> States {{ XDeath: Crash: "
             f"BAL1 C -1 A_Kill{name}\n Stop }}", "", "until b.health == 0 30")
      for name in ["Target", "Master", "Tracer"]],
    victim("HARMFRIENDS", "", "+FRIENDLY", "until b.health == 993 30",
           settings="+FRIENDLY <<+HARMFRIENDS>>"),
    victim("NOICEDEATH", "+ICEDAMAGE", "Health 5 <<+NOICEDEATH>>",
           "until b.frame == TROOM 30"),
    repeats("SEEFRIENDLYMONSTERS", "A_Look", "until a.target == b 9",
            "<<+SEEFRIENDLYMONSTERS>>", SEE, NOBODY, start="notarget; " + ON_B,
            more="actor B : Dummy { +FRIENDLY }"),
    own("BOSSDEATH", "+BOSSDEATH", "until player.z == 0 99", 'A_Burst("Mark")',
        "+MAP07BOSS1", level=boss_map("MAP07"), warp=7),
    shot("HITOWNER", "<<+HITOWNER>>", "a.health == 993", "+DOHARMSPECIES"),
    shot("NODAMAGETHRUST", "<<+NODAMAGETHRUST>>", f"{LANDS}; player.vx == 0"),
    shot("PIERCEARMOR", "<<+PIERCEARMOR>>",
         f"spawn g BlueArmor 0 0 0; hold 1 forward; {LANDS}"),
    shot("ADDITIVEPOISONDAMAGE", "+RIPPER Damage 0 PoisonDamage 1, 1, 30 "
         "<<+ADDITIVEPOISONDAMAGE>>", "wait 99; player.health < 98"),
    shot("ADDITIVEPOISONDURATION", "+RIPPER Damage 0 PoisonDamage 1, 1, 30 "
         "<<+ADDITIVEPOISONDURATION>>", "wait 199; player.health < 98"),
    shot("FLOORHUGGER", "<<+FLOORHUGGER>>", f"new0.z == 0; {LANDS}"),
    shot("CEILINGHUGGER", "<<+CEILINGHUGGER>>", "new0.z == 252"),
    shot("NOEXPLODEFLOOR", "<<+NOEXPLODEFLOOR>>", LANDS, call=DOWN),
    shot("STEPMISSILE", "<<+STEPMISSILE>>", "until new0.y > 450 30", start=AT_STEP),
    shot("SKYEXPLODE", "<<+SKYEXPLODE>>", HITS_B, call=UP,
         start="spawn a A 800 -600 0; wait 2"),
    shot("DONTBOUNCEONSKY", "BounceType Hexen <<+DONTBOUNCEONSKY>>",
         "until count Shot == 0 30", call=UP, start="spawn a A 800 -600 0; wait 2"),
    shot("BOUNCEONFLOORS", "<<+BOUNCEONFLOORS>>", BOUNCES, call=DOWN),
    shot("BOUNCEONCEILINGS", "<<+BOUNCEONCEILINGS>>", "until new0.vz < 0 30", call=UP),
    shot("BOUNCEONWALLS", "<<+BOUNCEONWALLS>>", "until new0.vx < 0 140", call=BACK),
    *[shot(word, f"<<+{word}>>", BOUNCES, call=DOWN)
      for word in ["DOOMBOUNCE", "HEXENBOUNCE", "HERETICBOUNCE"]],
    shot("BOUNCELIKEHERETIC", "+BOUNCEONFLOORS <<+BOUNCELIKEHERETIC>>",
         f"{BOUNCES}; new0.frame == BAL1C", call=DOWN),
    *[shot(word, f"-NOGRAVITY Speed 1 +BOUNCEONFLOORS <<+{word}>>",
           "until new0.frame == BAL1C 99", call=DOWN)
      for word in ["BOUNCEAUTOOFF", "BOUNCEAUTOOFFFLOORONLY"]],
    shot("MBFBOUNCER", "+BOUNCEONFLOORS <<+MBFBOUNCER>>", f"{BOUNCES}; new0.vx < -7",
         call=DOWN),
    shot("USEBOUNCESTATE", "+BOUNCEONFLOORS <<+USEBOUNCESTATE>> "
         "States { Bounce.Floor: BAL1 B -1 Stop }", "until new0.frame == BAL1B 20",
         call=DOWN),
    puff("PUFFONACTORS", "<<+PUFFONACTORS>>", "-NOBLOOD", "Puff == 1"),
    puff("BLOODLESSIMPACT", "<<+BLOODLESSIMPACT>>", "-NOBLOOD", "Blood == 0"),
    puff("ALWAYSPUFF", "<<+ALWAYSPUFF>>", "+NONSHOOTABLE", "Puff == 1"),
    puff("PUFFGETSOWNER", "<<+PUFFGETSOWNER>> States { Spawn: PUFF A -1 NoDelay "
         "A_DamageTarget(5)\n Stop }", "", "wait 1; a.health == 995"),
    item("ALWAYSPICKUP", "Health", "<<+INVENTORY.ALWAYSPICKUP>>", "Item == 0"),
    Case("AUTOACTIVATE", """actor Item : CustomInventory { <<+INVENTORY.AUTOACTIVATE>>
         States { Spawn: BON1 A -1 Stop Use: TNT1 A 0 HealThing(9, 200)\n Stop } }""",
         "player.health == 109", start=TAKE),
    Case("IGNORESKILL", "actor Item : Clip { <<+INVENTORY.IGNORESKILL>> }",
         "player.ammo == 60", start=TAKE, args=("-skill", "1")),
]

CASES = PROPERTIES + FLAGS
