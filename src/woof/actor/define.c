// A new class: what it inherits, and what the engine needs of the result.

#include <limits.h>
#include <string.h>

#include "p_mobj.h"
#include "woof/actor/actor.h"
#include "woof/actor/settings.h"
#include "woof/actor/states.h"
#include "woof/object/classes.h"
#include "woof/object/flags.h"

static const struct
{
    const char *name;
    kind_t kind;
} bases[] = {{"RandomSpawner", KIND_RANDOM_SPAWNER},
             {"FastProjectile", KIND_FAST_PROJECTILE},
             {"SwitchableDecoration", KIND_SWITCHABLE},
             {"SwitchingDecoration", KIND_SWITCHING},
             {"Inventory", KIND_TOKEN},
             {"CustomInventory", KIND_CUSTOM},
             {"Health", KIND_HEALTH},
             {"Ammo", KIND_AMMO},
             {"BasicArmorPickup", KIND_ARMOR},
             {"BasicArmorBonus", KIND_ARMOR_BONUS}};

#define OWN_COPY(list)                                                         \
    do                                                                         \
    {                                                                          \
        const void *shared = (list)->items;                                    \
        (list)->items = NULL;                                                  \
        if (shared)                                                            \
        {                                                                      \
            LIST_RESERVE(list, (list)->count);                                 \
            memcpy((list)->items, shared,                                      \
                   (list)->count * sizeof(*(list)->items));                    \
        }                                                                      \
    } while (0)

static void Inherit(const defining_t *class, int parent)
{
    *class->traits = *Traits_Of(parent);
    OWN_COPY(&class->traits->factors);
    OWN_COPY(&class->traits->pain_chances);
    OWN_COPY(&class->traits->drops);

    // Two of Woof's flags are kept in other forms here.
    if (class->info->flags2 & MF2_BOSS)
    {
        class->info->flags2 |= MF2_NORADIUSDMG | MF2_FULLVOLSOUNDS;
    }
    class->info->flags2 &= ~(MF2_BOSS | MF2_LOGRAV);
}

// The engine divides by mass and by a missile's speed.
static void FitToEngine(mobjinfo_t *info, const traits_t *traits)
{
    const bool walks = info->seestate && !(info->flags & MF_MISSILE);
    const fix_t speed = traits->initial.speed;
    const fix_t fast = traits->fast_speed;
    info->speed = walks ? Fix_Round(speed) : Int_Max(speed, FIX_ONE / 256);
    info->altspeed = fast == UNSET ? NO_ALTSPEED
                     : walks       ? Fix_Round(fast)
                                   : Int_Max(fast, FIX_ONE / 256);
    info->mass = Int_Max(traits->initial.mass, 1);
    info->radius = Int_Clamp(info->radius, 0, LARGEST_BODY);
    info->height = Int_Clamp(info->height, 0, LARGEST_BODY);
    info->reactiontime = Int_Clamp(info->reactiontime, SHRT_MIN, SHRT_MAX);
    info->spawnhealth = Int_Clamp(info->spawnhealth, -MOST_HEALTH, MOST_HEALTH);
    info->damage = Int_Clamp(info->damage, -MOST_DAMAGE, MOST_DAMAGE);
}

static void Complete(const defining_t *class, int parent)
{
    traits_t *traits = class->traits;
    const int type = class->type;
    traits->is_new = true;
    traits->from_stock = Class_StockAncestor(type) != NO_TYPE;
    if (traits->kind != KIND_AMMO || parent == Class_Find("Ammo"))
    {
        traits->counted_as = type;
    }
    traits->waits_with_look_ex = States_WaitsWithLookEx(type);
    traits->has_crash = Class_State(type, "Crash") > 0;
    if (!traits->names_species)
    {
        const bool kin = parent != NO_TYPE
                         && Flags_ClassHas(type, FLAG_ISMONSTER)
                         && Flags_ClassHas(parent, FLAG_ISMONSTER);
        traits->initial.species = kin ? Traits_Of(parent)->initial.species
                                      : Symbol_Add(Class_Name(type));
    }
    if (traits->fast_speed < 0)
    {
        traits->fast_speed = UNSET;
    }
    if (Flags_ClassHas(type, FLAG_NOINTERACTION))
    {
        class->info->flags |= MF_NOBLOCKMAP;
    }
    FitToEngine(class->info, traits);
}

void Actor_Define(int type, int parent, const setting_t *settings, int count)
{
    defining_t class = {type, &mobjinfo[type], Traits_Of(type), false};
    if (parent == NO_TYPE)
    {
        Settings_StartAfresh(&class);
    }
    else
    {
        Inherit(&class, parent);
    }
    for (int i = 0; i < COUNT_OF(bases); i++)
    {
        if (Class_Find(bases[i].name) == type)
        {
            class.traits->kind = bases[i].kind;
            class.info->flags |= bases[i].kind >= KIND_TOKEN ? MF_SPECIAL : 0;
        }
    }
    for (int i = 0; i < count; i++)
    {
        Settings_Apply(&class, &settings[i]);
    }
    Complete(&class, parent);
}
