"""One case, at least, for each word of the weapons' vocabulary."""

from armoury import CLOSE, DARTS, ROUNDS, UNARMED, Case, gun

BULLET = "A_FireBullets(0, 0, 1, 10, \"BulletPuff\", FBF_USEAMMO | FBF_NORANDOM)"
COUNT = 'A_GiveInventory("Token")'
PULL = "fire; wait 3"
SLEEPER = "actor Sleeper : ZombieMan { Vision_Range 0 Hearing_Range 10 %s }\n"
OTHER = "actor Other : Arm { %s }\n"


def action(call, steps, settings="", states="", more="", **options):
    return Case(call.split("(")[0], more + gun(f"<<{call}>>", settings, states), steps,
                **options)


def setting(text, steps, code="", others="", states="", more="", **options):
    word = text.split()[0].lstrip("+").replace("WEAPON.", "")
    return Case(word, more + gun(code, f"{others} <<{text}>>", states), steps,
                **options)


def states(words, text, steps, settings="", code="", **options):
    return Case(words, gun(code, settings, text), steps, **options)


def giver(words, text, steps, more=""):
    return Case(words, f"{more}actor Orb : PowerupGiver {{ +INVENTORY.AUTOACTIVATE\n"
                f"{text} }}", f"give Orb; {steps}", start="wait 1")


def player(words, text, steps, parent="DoomPlayer", more=""):
    return Case(words, f"{more}{gun('', ROUNDS)}actor Thief : {parent} {{\n{text}\n}}",
                steps, start="wait 20")


HANDLING = [
    states("A_WeaponReady", "Ready: PISG A 1 A_WeaponReady<<(WRF_NOPRIMARY)>>\nLoop\n"
           "Select: PISG A 1 A_Raise\nLoop", "hold 9 fire; player.item.Token == 0; "
           "hold 3 altfire; player.item.Token == 1", code=COUNT),
    states("WRF_NOSWITCH", "Fire: PISG B 40 A_WeaponReady(WRF_NOFIRE<<|WRF_NOSWITCH>>)"
           "\nGoto Ready", "hold 1 fire; press weapon2; wait 30; player.state == Fire; "
           "until player.weapon == Pistol 40"),
    states("WRF_DISABLESWITCH", "Fire: PISG B 9 A_WeaponReady(WRF_NOFIRE"
           "<<|WRF_DISABLESWITCH>>)\nGoto Ready",
           "hold 1 fire; press weapon2; always player.weapon == Gun 50"),
    states("Reload", "Ready: PISG A 1 A_WeaponReady<<(WRF_ALLOWRELOAD)>>\nLoop\n"
           "Reload: PISG C -1\nStop", "hold 1 reload; player.state == Reload"),
    states("A_Raise", "Select: PISG A 1 A_Raise<<(48)>>\nLoop",
           "give Gun; until player.weapon == Gun 20; until player.state == Ready 2",
           start=UNARMED),
    states("A_Lower", "Deselect: PISG A 1 A_Lower<<(48)>>\nLoop",
           "press weapon2; until player.weapon == Pistol 2"),
    states("Instant", "Select: TNT1 A 0 A_Raise\nLoop\n"
           "<<Deselect: TNT1 A 0 A_Lower\nLoop>>",
           "press weapon2; player.weapon == Pistol"),
    states("A_ReFire", "Fire: PISG B 2\nPISG B 9 <<A_ReFire>>\nGoto Ready\n"
           "Hold: PISG C -1\nStop", "hold 3 fire; player.state == Hold"),
    states("AltHold", "AltFire: PISG B 2\nPISG B 9 A_ReFire\nGoto Ready\n"
           "<<AltHold: PISG C -1\nStop>>", "hold 3 altfire; player.state == AltHold"),
    states("A_ClearReFire", "Fire: PISG B 2\nPISG B 0 A_ReFire\nGoto Ready\n"
           "Hold: PISG C 1 <<A_ClearReFire>>\nGoto Ready",
           "hold 4 fire; player.state == Fire"),
    states("A_CheckReload", 'Fire: PISG B 1 A_TakeInventory("Round")\n'
           "PISG B 9 <<A_CheckReload>>\nGoto Ready",
           "hold 2 fire; player.state == Deselect", ROUNDS),
    Case("A_JumpIfNoAmmo",
         gun('A_TakeInventory("Round", 15)\n<<A_JumpIfNoAmmo("Yes")>>', ROUNDS),
         f"{PULL}; player.state != Yes; hold 20 fire; player.state == Yes"),
    Case("A_CheckForReload", gun(f'<<A_CheckForReload(3, "Ready")>>\n{COUNT}'),
         "fire; fire; player.item.Token == 0; fire; player.item.Token == 1"),
    Case("A_ResetReloadCounter",
         gun(f'<<A_ResetReloadCounter>>\nA_CheckForReload(2, "Ready")\n{COUNT}'),
         "fire; fire; fire; player.item.Token == 0"),
    action("A_GunFlash", "fire; player.item.Token == 1; altfire; "
           "player.item.Token == 11",
           states=f'Flash: PISF A 2 {COUNT}\nGoto LightDone\n'
           'AltFlash: PISF A 2 A_GiveInventory("Token", 10)\nStop'),
    action('A_SelectWeapon("Fist")', "hold 3 fire; until player.weapon == Fist 30"),
    Case("GetPlayerInput",
         gun('<<A_JumpIf(GetPlayerInput(INPUT_BUTTONS) & BT_USE, "Yes")>>'),
         "fire; player.state != Yes; hold 3 fire use; player.state == Yes"),
    states("A_SetTics", "Fire: PISG B 1 <<A_SetTics(9)>>\nGoto Ready",
           "hold 1 fire; wait 8; player.state == Fire; wait 1; player.state == Ready"),
    action("A_OpenShotgun2", "fire; sound dbopn"),
    action("A_LoadShotgun2", "fire; sound dbload"),
    action("A_CloseShotgun2", "fire; sound dbcls"),
    action("A_BFGsound", "fire; sound bfg"),
    Case("A_SpawnItem", gun('A_SpawnItem("Ball", 30, 0<<, 0>>)', ROUNDS),
         "fire; Ball == 1; player.ammo == 20"),
]

ATTACKS = [
    action(BULLET, "fire; d.health == 990; player.ammo == 19", ROUNDS),
    Case("FBF_EXPLICITANGLE",
         gun('A_FireBullets(<<1>>0, 0, -1, 10, "BulletPuff", FBF_EXPLICITANGLE)'),
         "fire; d.health == 1000"),
    action('A_FireProjectile("Ball")', "fire; player.ammo == 19; wait 30; "
           "d.health == 993", ROUNDS),
    Case("A_FireCustomMissile",
         gun('A_FireCustomMissile("Ball", 90, 0, 0, 0, FPF_AIMATANGLE<<, 30>>)'),
         "fire; actor1.vz > 4.9; actor1.vy > 8.6; actor1.vx < 0.1"),
    action('A_CustomPunch(25, true, CPF_USEAMMO, "BulletPuff", 0, 0.4)',
           "hurt player 50; fire; d.health == 975; player.health > 58; "
           "player.ammo == 19; turn 180; fire; player.ammo == 19", ROUNDS, start=CLOSE),
    action('A_Saw("weapons/sawfull", "weapons/sawhit", 9, "BulletPuff", SF_NORANDOM)',
           "fire; d.health == 991; sound sawhit", start=CLOSE),
    action("A_RailAttack(30)",
           "spawn e Dummy 400 0 0; fire; d.health == 970; e.health == 970"),
    action("A_Punch", "fire; d.health < 999; d.health >= 980; sound punch",
           start=CLOSE),
    action("A_FirePistol", "fire; d.health <= 995; d.health >= 985; sound pistol"),
    action("A_FireCGun", "fire; d.health <= 995; player.ammo == 19", ROUNDS),
    action("A_FireShotgun", "fire; d.health <= 965; sound shotgn", start=CLOSE),
    action("A_FireShotgun2", "fire; d.health <= 900; sound dshtgn", start=CLOSE),
    action("A_FireMissile", "fire; Rocket == 1"),
    action("A_FirePlasma", "fire; PlasmaBall == 1"),
    action("A_FireBFG", "fire; BFGBall == 1"),
    action("A_FireOldBFG", "fire; PlasmaBall1 == 1; PlasmaBall2 == 1"),
    action("A_FireSTGrenade", "turn 90; fire; Grenade == 1; actor1.vz > 2"),
]

GIVEN = "give Gun; player.item.Round == 6"
EMPTY = f"{ROUNDS} {DARTS}"
DRY = dict(others=EMPTY, code=COUNT, start="give Gun; wait 60")

AMMUNITION = [
    setting("Weapon.AmmoGive 6", GIVEN, others=ROUNDS, start=UNARMED),
    setting("Weapon.AmmoGive1 6", GIVEN, others=ROUNDS, start=UNARMED),
    setting("Weapon.AmmoGive2 3", "give Gun; player.item.Dart == 3", others=DARTS,
            start=UNARMED),
    setting('Weapon.AmmoType "Shell"', "player.ammo == 50"),
    setting('Weapon.AmmoType1 "Round"', "player.ammo == 20"),
    setting('Weapon.AmmoType2 "Dart"', "altfire; player.item.Dart == 7", BULLET,
            "Weapon.AmmoUse2 1"),
    setting("Weapon.AmmoUse 3", "fire; player.ammo == 17", BULLET, ROUNDS),
    setting("Weapon.AmmoUse1 4", "fire; player.ammo == 16", BULLET, ROUNDS),
    setting("Weapon.AmmoUse2 5", "altfire; player.item.Dart == 3", BULLET, DARTS),
    setting("+WEAPON.PRIMARY_USES_BOTH", "fire; player.item.Dart == 7", BULLET, EMPTY),
    setting("+WEAPON.ALT_USES_BOTH", "altfire; player.item.Round == 19", BULLET, EMPTY),
    setting("+WEAPON.AMMO_OPTIONAL", "hold 3 fire; player.item.Token == 1", **DRY),
    setting("+WEAPON.ALT_AMMO_OPTIONAL", "hold 3 altfire; player.item.Token == 1",
            **DRY),
    setting("+WEAPON.AMMO_CHECKBOTH", "give Dart; hold 3 fire; player.item.Token == 1",
            **DRY),
    Case("Ammo.BackpackAmount", "actor Nail : Ammo { Inventory.MaxAmount 9\n"
         "<<Ammo.BackpackAmount 5>> }", "give Backpack; player.item.Nail == 5",
         UNARMED),
    Case("Ammo.BackpackMaxAmount", "actor Nail : Ammo { Inventory.MaxAmount 9\n"
         "<<Ammo.BackpackMaxAmount 30>> }", "give Nail 50; player.item.Nail == 9; "
         "give Backpack; give Nail 50; player.item.Nail == 30", UNARMED),
    Case("Ammo.DropAmmoFactorMultiplier",
         "actor Box : Round { <<Ammo.DropAmmoFactorMultiplier 3>> }\n"
         'actor Carrier : ZombieMan { DropItem "Box" }',
         "spawn c Carrier 70 0 0; hurt c 20; wait 60; face actor1; hold 30 forward; "
         "player.item.Round == 6", "wait 1"),
]

DRAINED = "A_TakeInventory(\"Round\")"
RUNS_DRY = "give Other; weapon Gun; fire; hold 30 fire; player.weapon == "


def other(text, steps, more=""):
    return Case(text.split()[0].lstrip("+").replace("WEAPON.", ""),
                OTHER % f"{more} <<{text}>>" + gun(DRAINED, ROUNDS), steps, UNARMED)


CHOOSING = [
    other("Weapon.SelectionOrder 2000", RUNS_DRY + "Pistol"),
    other("Weapon.MinSelectionAmmo1 1", RUNS_DRY + "Pistol", 'Weapon.AmmoType "Dart"'),
    other("Weapon.MinSelectionAmmo2 1", RUNS_DRY + "Pistol", 'Weapon.AmmoType2 "Dart"'),
    other("+WEAPON.POWERED_UP", RUNS_DRY + "Pistol"),
    other("+WEAPON.NO_AUTO_SWITCH", "give Other; always player.weapon == Pistol 40"),
    other("+WEAPON.NOAUTOSWITCHTO", "give Other; wait 40; select Pistol; "
          "give Cell; wait 40; player.weapon == Pistol",
          'Weapon.AmmoType "Cell" Weapon.AmmoUse 1'),
    other('Weapon.SisterWeapon "Gun"', "give Other; player.item.Gun == 1"),
    other("Weapon.SlotNumber 4", "give Other; weapon Fist; press weapon4; "
          "until player.weapon == Other 30"),
    other("Weapon.SlotPriority 0.1", "give Other; weapon Fist; press weapon2; wait 40; "
          "player.weapon == Pistol; press weapon2; until player.weapon == Other 30",
          "Weapon.SlotNumber 2"),
    setting("+WEAPON.WIMPY_WEAPON", "give Other; weapon Gun; give Dart; "
            "until player.weapon == Other 30", others="Weapon.SelectionOrder 9",
            more=OTHER % 'Weapon.AmmoType "Dart" Weapon.AmmoUse 1'),
    player("Player.StartItem", '<<Player.StartItem "Gun">>\nPlayer.StartItem "Fist"\n'
           'Player.StartItem "Round", 3\nPlayer.StartItem "GreenArmor"',
           "player.weapon == Gun; player.ammo == 3; player.item.Pistol == 0; "
           "player.item.Clip == 0; player.armor == 100; player.state == Ready"),
    player("Player.WeaponSlot", '<<Player.WeaponSlot 5, "Pistol", "Gun">>',
           "weapon Gun; select Fist; press weapon5; wait 40; player.weapon == Gun; "
           "press weapon5; until player.weapon == Pistol 30"),
]

LIGHT_DUMMY = "actor Straw : Dummy { Mass 100 }\n"
DEAD = "hurt player 500; wait 30; "

MANNERS = [
    setting("Weapon.Kickback 0", "fire; wait 5; s.x == 128", BULLET, more=LIGHT_DUMMY,
            start="spawn s Straw 128 0 0; weapon Gun"),
    setting("Weapon.DefaultKickback", "fire; wait 5; s.x > 130", BULLET,
            "Weapon.Kickback 0", more=LIGHT_DUMMY,
            start="spawn s Straw 128 0 0; weapon Gun"),
    setting('Weapon.UpSound "imp/sight1"', "sound bgsit1"),
    setting('Weapon.ReadySound "imp/sight2"', "sound bgsit2"),
    setting("+WEAPON.NOAUTOFIRE", "wait 1; hold 30 fire; player.item.Token == 1",
            COUNT),
    setting("+WEAPON.NOAUTOAIM", "turn 7; fire; actor1.angle > 6.9",
            'A_FireProjectile("Ball")'),
    setting("+WEAPON.NODEATHDESELECT", DEAD + "player.state == Ready"),
    setting("+WEAPON.NODEATHINPUT", DEAD + "hold 3 fire; player.item.Token == 0", COUNT,
            "+WEAPON.NODEATHDESELECT"),
    Case("DONTDRAIN", "actor Husk : Dummy { <<+DONTDRAIN>> }\n"
         + gun('A_CustomPunch(25, true, 0, "BulletPuff", 0, 1)'),
         "hurt player 50; fire; player.health == 50",
         "spawn d Husk 50 0 0; weapon Gun"),
]

BEHIND = "spawn s Sleeper 50 0 0; weapon Gun"
IMPACT = "turn 180; fire; wait 70; "

STEALTH = [
    setting("Weapon.Loudness 37", "fire; noise weapon 37", BULLET),
    setting("+WEAPON.NOALERT", "fire; wait 15; z.mode == idle; noise none", "A_Punch",
            start="spawn z ZombieMan 50 0 0; place z -300 300 90; weapon Gun"),
    setting("+WEAPON.MELEEWEAPON", "fire; noise fist 23", "A_Punch", start=CLOSE,
            more="Acoustics { Fist 23 }\n"),
    Case("Heir", "Acoustics { Chaingun 41 }\n"
         "actor Gun : <<Chaingun {} actor X : >>Arm {}",
         "fire; noise chaingun 41"),
    setting("Weapon.FlashTics 30", "fire; wait 25; player.light == 255; wait 10; "
            "player.light == 128", BULLET, more=SLEEPER % ""),
    setting("+WEAPON.TAKEDOWN", "fire; s.health <= 0; map.takedowns == 1",
            "A_CustomPunch(1, true)", more=SLEEPER % "Surprise_Melee 10000",
            start=BEHIND),
    Case("Impact_Loudness", "actor Stone : Ball { <<Impact_Loudness 55>> }\n"
         + gun('A_FireProjectile("Stone")'), IMPACT + "noise missileimpact 55"),
    Case("Impact_Loudness", "actor Dust : BulletPuff { <<Impact_Loudness 44>> }\n"
         + gun('A_FireBullets(0, 0, 1, 1, "Dust")'), IMPACT + "noise bulletimpact 44"),
]

SAFE = 'Powerup.Type "Invulnerable"'
UNHURT = "hurt player 10; player.health == 100"

POWERS = [
    giver("Powerup.Type", f"<<{SAFE}>>", UNHURT),
    giver("Powerup.Duration", f"{SAFE} <<Powerup.Duration -2>>",
          f"wait 69; {UNHURT}; wait 1; player.item.PowerInvulnerable == 0"),
    giver("ADDITIVETIME", f"{SAFE} Powerup.Duration 20 <<+INVENTORY.ADDITIVETIME>>",
          f"give Orb; wait 39; {UNHURT}"),
    giver("PowerHeir", 'Powerup.Type "Brief"', "player.item.Brief == 1; wait 9; "
          "player.item.PowerIronFeet == 0",
          "actor Brief : PowerIronFeet { <<Powerup.Duration 9>> }\n"),
    Case("StockGiver", "actor Orb : BlurSphere { <<Powerup.Duration 9>> }",
         "give Orb; player.item.PowerInvisibility == 1; wait 9; "
         "player.item.PowerInvisibility == 0", "wait 1"),
    Case("WeaponGiver", gun("", ROUNDS + " Weapon.AmmoGive 2")
         + 'actor Crate : WeaponGiver { DropItem "Gun" <<Weapon.AmmoGive 9>> }',
         "give Crate; player.item.Gun == 1; player.item.Round == 9", "wait 1"),
]

CASES = HANDLING + ATTACKS + AMMUNITION + CHOOSING + MANNERS + STEALTH + POWERS
