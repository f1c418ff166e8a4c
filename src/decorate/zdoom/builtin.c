// ZDoom's base classes, which mods inherit from, written as DECORATE.

#include "decorate/parse/parser.h"
#include "decorate/zdoom/arms.h"
#include "decorate/zdoom/stock.h"

#define BUILT_IN_ROOM 256 // types, and states

// The argument is the rest of its GenericFreezeDeath.
#define ACTOR(freezing)                                                        \
    "actor Actor { States {\n"                                                 \
    "  Spawn: TNT1 A -1 Stop\n"                                                \
    "  Null: TNT1 A 1 Stop\n"                                                  \
    "  GenericFreezeDeath: \"####\" \"#\" 5 " freezing "\n"                    \
    "  GenericCrush: POL5 A -1 Stop } }\n"

static const char actor[] =
    ACTOR("A_GenericFreezeDeath\n \"####\" \"#\" 1 A_FreezeDeathChunks Wait");
static const char actor_without_ice[] = ACTOR("A_NoBlocking Stop");

static const char heirs[] =

    "actor Inventory { +SPECIAL Inventory.Amount 1 Inventory.MaxAmount 1 }\n"
    "actor StateProvider : Inventory { }\n"
    "actor CustomInventory : StateProvider { }\n"
    "actor FakeInventory : Inventory { }\n"
    "actor Health : Inventory { Inventory.MaxAmount 0 }\n"
    "actor MaxHealth : Health { }\n"
    "actor HealthPickup : Inventory { }\n"
    "actor MegasphereHealth : Health {\n"
    "  Inventory.Amount 200 Inventory.MaxAmount 200 }\n"
    "actor Ammo : Inventory { }\n"
    "actor BackpackItem : Inventory { }\n"
    "actor Armor : Inventory { }\n"
    "actor BasicArmor : Armor { }\n"
    "actor BasicArmorPickup : Armor { }\n"
    "actor BasicArmorBonus : Armor { }\n"
    "actor BlueArmorForMegasphere : BlueArmor { }\n"
    "actor Key : Inventory { }\n"
    "actor DoomKey : Key { +NOTDMATCH }\n"
    "actor ScoreItem : Inventory { +COUNTITEM }\n"
    "actor MapRevealer : Inventory { }\n"
    "actor PuzzleItem : Inventory { }\n"
    "actor PowerupGiver : Inventory { }\n"
    "actor Powerup : Inventory { }\n"
    "actor PowerBuddha : Powerup { }\n"
    "actor PowerDamage : Powerup { }\n"
    "actor PowerDoubleFiringSpeed : Powerup { }\n"
    "actor PowerDrain : Powerup { }\n"
    "actor PowerFlight : Powerup { }\n"
    "actor PowerFrightener : Powerup { }\n"
    "actor PowerGhost : Powerup { }\n"
    "actor PowerHighJump : Powerup { }\n"
    "actor PowerInfiniteAmmo : Powerup { }\n"
    "actor PowerInvisibility : Powerup { }\n"
    "actor PowerInvulnerable : Powerup { }\n"
    "actor PowerIronFeet : Powerup { }\n"
    "actor PowerLightAmp : Powerup { }\n"
    "actor PowerMask : Powerup { }\n"
    "actor PowerMinotaur : Powerup { }\n"
    "actor PowerMorph : Powerup { }\n"
    "actor PowerProtection : Powerup { }\n"
    "actor PowerReflection : Powerup { }\n"
    "actor PowerRegeneration : Powerup { }\n"
    "actor PowerScanner : Powerup { }\n"
    "actor PowerShadow : Powerup { }\n"
    "actor PowerSpeed : Powerup { }\n"
    "actor PowerStrength : Powerup { }\n"
    "actor PowerTargeter : Powerup { }\n"
    "actor PowerTimeFreezer : Powerup { }\n"
    "actor PowerTorch : Powerup { }\n"
    "actor PowerWeaponLevel2 : Powerup { }\n"
    "actor Weapon : StateProvider { }\n"
    "actor DoomWeapon : Weapon { }\n"
    "actor WeaponGiver : Weapon { }\n"
    "actor WeaponPiece : Weapon { }\n"
    "actor Fist : Weapon { }\n"
    "actor Pistol : DoomWeapon { }\n"
    "actor PlayerPawn { }\n"
    "actor PlayerChunk : PlayerPawn { }\n"

    "actor RandomSpawner { +NOBLOCKMAP +NOSECTOR +NOGRAVITY +THRUACTORS }\n"
    "actor FastProjectile { Projectile }\n"
    "actor SwitchableDecoration { }\n"
    "actor SwitchingDecoration : SwitchableDecoration { }\n"
    "actor MapSpot { +NOBLOCKMAP +NOSECTOR +NOGRAVITY }\n"
    "actor MapSpotGravity : MapSpot { -NOGRAVITY }\n"
    "actor SpecialSpot { }\n"
    "actor PatrolPoint 9024 { +NOBLOCKMAP +NOSECTOR +NOGRAVITY }\n"
    "actor Unknown { +NOBLOCKMAP +NOGRAVITY }\n"
    "actor RealGibs { +DROPOFF States { Spawn: POL5 A -1 Stop } }\n"
    "actor Grenade { Radius 8 Height 8 Speed 25 Damage 20 Projectile\n"
    "  -NOGRAVITY +RANDOMIZE BounceType Doom Gravity 0.25 DamageType Grenade\n"
    "  States { Spawn: SGRN A 1 Bright Loop\n"
    "    Death: MISL B 8 Bright A_Explode\n"
    "    MISL C 6 Bright MISL D 4 Bright Stop } }\n"
    "actor BloodSplatter : Blood { }\n"
    "actor Stalagmite { Radius 16 Height 48 +SOLID\n"
    "  States { Spawn: SMT2 A -1 Stop } }\n"

    "actor StealthArachnotron : Arachnotron { +STEALTH }\n"
    "actor StealthArchvile : Archvile { +STEALTH }\n"
    "actor StealthBaron : BaronOfHell { +STEALTH }\n"
    "actor StealthCacodemon : Cacodemon { +STEALTH }\n"
    "actor StealthChaingunGuy : ChaingunGuy { +STEALTH }\n"
    "actor StealthDemon : Demon { +STEALTH }\n"
    "actor StealthDoomImp : DoomImp { +STEALTH }\n"
    "actor StealthFatso : Fatso { +STEALTH }\n"
    "actor StealthHellKnight : HellKnight { +STEALTH }\n"
    "actor StealthRevenant : Revenant { +STEALTH }\n"
    "actor StealthShotgunGuy : ShotgunGuy { +STEALTH }\n"
    "actor StealthZombieMan : ZombieMan { +STEALTH }\n";

// The heirs of these are skipped.
static const char *const unplayed[][2] = {
    {"Weapon", "weapon"},
    {"PlayerPawn", PLAYER_CLASS},
    {"Powerup", "powerup"},
    {"PowerupGiver", "powerup"},
};

// These are only counted here, so what derives from them is `changed`.
static void MarkOnlyCounted(library_t *library)
{
    static const char *const names[] = {"FakeInventory", "HealthPickup",
                                        "MaxHealth", "PuzzleItem"};
    for (int i = 0; i < COUNT_OF(names); i++)
    {
        const remark_t remark = {.kind = REMARK_LACK,
                                 .support = SUPPORT_NONE,
                                 .name = names[i],
                                 .state = NO_STATE};
        LIST_PUSH(&Library_Find(library, names[i])->remarks, remark);
    }
}

// Doom's pickups have ZDoom's bases as parents.
static void AdoptStock(library_t *library)
{
    for (int type = 0; type < STOCK_CLASS_COUNT; type++)
    {
        const char *parent = stock_classes[type].parent;
        if (parent)
        {
            const class_t *base = Library_Find(library, parent);
            library->classes.items[type]->parent = base->type;
            library->classes.items[type]->unplayed = base->unplayed;
        }
    }
}

static void MarkUnplayed(library_t *library)
{
    for (int i = 0; i < COUNT_OF(unplayed); i++)
    {
        Library_Find(library, unplayed[i][0])->unplayed = unplayed[i][1];
    }
}

// Saves and demos hold the numbers of a mod's types and states, and its hash.
// None of them may change when a later version adds a class here.
static void KeepRoom(library_t *library)
{
    while (library->drafts.count < BUILT_IN_ROOM)
    {
        LIST_PUSH(&library->classes, &library->unused);
        LIST_PUSH(&library->drafts, (draft_t){.started = true, .done = true});
    }
    while (library->frames.count < BUILT_IN_ROOM)
    {
        LIST_PUSH(&library->frames,
                  (frame_t){.tics = -1, .owner = library->actor_type});
    }
    library->shape = 0;
}

void BuiltIn_Read(library_t *library)
{
    source_t *source = Arena_Allocate(&library->arena, sizeof(*source));
    *source =
        (source_t){.name = "built-in",
                   .text = Arena_Format(
                       &library->arena, "%s%s%s",
                       Corrected(CORRECT_FREEZING) ? actor : actor_without_ice,
                       heirs, Arms_BuiltInText())};
    parser_t parser = {.library = library,
                       .scanner = Scanner_Start(source, &library->diagnostics),
                       .origin = ORIGIN_BUILT_IN,
                       .state = NO_STATE};
    library->actor_type = library->classes.count;
    Top_Read(&parser);
    MarkUnplayed(library);

    // That ice leaves no chunks is no finding, nor a fault of every class.
    const bool muted = library->diagnostics.muted;
    library->diagnostics.muted = true;
    Bodies_Read(library);
    library->diagnostics.muted = muted;
    Library_Find(library, "Actor")->remarks.count = 0;

    MarkOnlyCounted(library);
    AdoptStock(library);
    Arms_AdoptStock(library);
    KeepRoom(library);
}
