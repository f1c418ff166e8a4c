// Fills a new class's row of mobjinfo and its traits: first from its parent,
// then from its own properties and flags.

#include <limits.h>
#include <stddef.h>
#include <string.h>
#include <strings.h>

#include "info.h"
#include "p_map.h"
#include "p_mobj.h"

#include "woof/actor/actor.h"
#include "woof/actor/colours.h"
#include "woof/actor/states.h"
#include "woof/object/classes.h"
#include "woof/object/flags.h"
#include "woof/object/traits.h"

// The engine prints messages into a buffer of fixed size.
#define LONGEST_MESSAGE 500
#define LONGEST_PLAYER_NAME 32

typedef struct
{
    int type;
    mobjinfo_t *info;
    traits_t *traits;
    bool own_drops;
} defining_t;

// A property that is one plain field. Its form says how to read the value.
typedef struct
{
    enum
    {
        NOWHERE,
        IN_TRAITS,
        IN_INFO
    } home;

    size_t offset;
} property_field_t;

#define TRAIT(field)                                                           \
    {                                                                          \
        IN_TRAITS, offsetof(traits_t, field)                                   \
    }
#define INFO(field)                                                            \
    {                                                                          \
        IN_INFO, offsetof(mobjinfo_t, field)                                   \
    }

static const property_field_t fields[PROPERTY_COUNT] = {
    [PROPERTY_ACCURACY] = TRAIT(initial.accuracy),
    [PROPERTY_ACTIVE_SOUND] = INFO(activesound),
    [PROPERTY_ALPHA] = TRAIT(initial.alpha),
    [PROPERTY_AMMO_DROP_AMOUNT] = TRAIT(drop_amount),
    [PROPERTY_ARMOR_MAX_SAVE_AMOUNT] = TRAIT(max_armor),
    [PROPERTY_ARMOR_SAVE_AMOUNT] = TRAIT(armor),
    [PROPERTY_ARMOR_SAVE_PERCENT] = TRAIT(armor_percent),
    [PROPERTY_ATTACK_SOUND] = INFO(attacksound),
    [PROPERTY_BLOOD_TYPE] = TRAIT(blood_type),
    [PROPERTY_BOUNCE_COUNT] = TRAIT(initial.bounces_left),
    [PROPERTY_BOUNCE_FACTOR] = TRAIT(bounce_factor),
    [PROPERTY_BOUNCE_SOUND] = TRAIT(bounce_sound),
    [PROPERTY_BURN_HEIGHT] = TRAIT(burn_height),
    [PROPERTY_DAMAGE_MULTIPLY] = TRAIT(damage_multiply),
    [PROPERTY_DAMAGE_TYPE] = TRAIT(initial.damage_type),
    [PROPERTY_DEATH_HEIGHT] = TRAIT(death_height),
    [PROPERTY_DEATH_SOUND] = INFO(deathsound),
    [PROPERTY_DEATH_TYPE] = TRAIT(death_type),
    [PROPERTY_DEF_THRESHOLD] = TRAIT(initial.def_threshold),
    [PROPERTY_EXPLOSION_DAMAGE] = TRAIT(explosion_damage),
    [PROPERTY_EXPLOSION_RADIUS] = TRAIT(explosion_radius),
    [PROPERTY_FAST_SPEED] = TRAIT(fast_speed),
    [PROPERTY_FLOAT_SPEED] = TRAIT(initial.float_speed),
    [PROPERTY_FRICTION] = TRAIT(friction),
    [PROPERTY_GIB_HEALTH] = TRAIT(gib_health),
    [PROPERTY_GRAVITY] = TRAIT(initial.gravity),
    [PROPERTY_HEALTH] = INFO(spawnhealth),
    [PROPERTY_HEIGHT] = INFO(height),
    [PROPERTY_INVENTORY_AMOUNT] = TRAIT(initial.amount),
    [PROPERTY_INVENTORY_MAX_AMOUNT] = TRAIT(max_amount),
    [PROPERTY_INVENTORY_PICKUP_SOUND] = TRAIT(pickup_sound),
    [PROPERTY_MASS] = TRAIT(initial.mass),
    [PROPERTY_MAX_DROPOFF_HEIGHT] = TRAIT(dropoff_height),
    [PROPERTY_MAX_STEP_HEIGHT] = TRAIT(step_height),
    [PROPERTY_MAX_TARGET_RANGE] = TRAIT(max_target_range),
    [PROPERTY_MELEE_DAMAGE] = TRAIT(melee_damage),
    [PROPERTY_MELEE_SOUND] = TRAIT(melee_sound),
    [PROPERTY_MELEE_THRESHOLD] = TRAIT(melee_threshold),
    [PROPERTY_MIN_MISSILE_CHANCE] = TRAIT(min_missile_chance),
    [PROPERTY_MISSILE_CHANCE_MULT] = TRAIT(missile_chance_factor),
    [PROPERTY_MISSILE_HEIGHT] = TRAIT(missile_height),
    [PROPERTY_MISSILE_TYPE] = TRAIT(missile_type),
    [PROPERTY_PAIN_SOUND] = INFO(painsound),
    [PROPERTY_PAIN_THRESHOLD] = TRAIT(initial.pain_threshold),
    [PROPERTY_PAIN_TYPE] = TRAIT(pain_type),
    [PROPERTY_POISON_DAMAGE_TYPE] = TRAIT(poison.type),
    [PROPERTY_PROJECTILE_KICKBACK] = TRAIT(kickback),
    [PROPERTY_PROJECTILE_PASS_HEIGHT] = TRAIT(pass_height),
    [PROPERTY_PUSH_FACTOR] = TRAIT(push_factor),
    [PROPERTY_RADIUS] = INFO(radius),
    [PROPERTY_RADIUS_DAMAGE_FACTOR] = TRAIT(blast_factor),
    [PROPERTY_REACTION_TIME] = INFO(reactiontime),
    [PROPERTY_SCALE] = TRAIT(initial.scale_x),
    [PROPERTY_SEE_SOUND] = INFO(seesound),
    [PROPERTY_SELF_DAMAGE_FACTOR] = TRAIT(self_factor),
    [PROPERTY_SPECIES] = TRAIT(initial.species),
    [PROPERTY_SPEED] = TRAIT(initial.speed),
    [PROPERTY_STAMINA] = TRAIT(initial.stamina),
    [PROPERTY_THRESHOLD] = TRAIT(threshold),
    [PROPERTY_V_SPEED] = TRAIT(rise),
    [PROPERTY_WALL_BOUNCE_FACTOR] = TRAIT(wall_bounce_factor),
    [PROPERTY_WEAVE_INDEX_XY] = TRAIT(initial.weave_xy),
    [PROPERTY_WEAVE_INDEX_Z] = TRAIT(initial.weave_z),
    [PROPERTY_WOUND_HEALTH] = TRAIT(wound_health),
    [PROPERTY_X_SCALE] = TRAIT(initial.scale_x),
    [PROPERTY_Y_SCALE] = TRAIT(initial.scale_y)};

static int NameOf(const char *text)
{
    return !text || !strcasecmp(text, "None") || !strcasecmp(text, "Normal")
               ? 0
               : Symbol_Add(text);
}

static int32_t Read(const setting_t *setting, int index)
{
    const char *form = setting->property->form;
    const setting_value_t *value = &setting->values[index];
    const int bar = (int)strcspn(form, "|");
    switch (form[index + (index >= bar)])
    {
        case 'd':
            return Fix_Saturate(value->number);
        case 's':
            return Sound_Find(value->text);
        case 'c':
            return Class_Find(value->text);
        case 'n':
        case 't':
            return NameOf(value->text);
        default:
            return Number_ToInt(value->number);
    }
}

static int32_t ReadOr(const setting_t *setting, int index, int32_t otherwise)
{
    return setting->values[index].given ? Read(setting, index) : otherwise;
}

static void SetTyped(typed_list_t *list, const setting_t *setting)
{
    const typed_t entry = {Read(setting, 0), Read(setting, 1)};
    typed_t *known = Typed_Find(list, entry.type);
    if (known)
    {
        *known = entry;
    }
    else
    {
        LIST_PUSH(list, entry);
    }
}

static void AddDrop(defining_t *class, const setting_t *setting)
{
    if (!class->own_drops)
    {
        class->own_drops = true;
        class->traits->drops.count = 0;
        class->info->droppeditem = MT_NULL;
    }
    const drop_t drop = {Read(setting, 0), ReadOr(setting, 1, 255),
                         ReadOr(setting, 2, -1)};
    LIST_PUSH(&class->traits->drops, drop);
}

static void SetFlags(const defining_t *class, const flag_t *flags)
{
    for (; *flags != FLAG_COUNT; flags++)
    {
        Flags_SetForClass(class->type, *flags, true);
    }
}

static void ClearFlags(const defining_t *class)
{
    class->info->flags = class->info->flags2 = 0;
    memset(class->traits->initial.flags, 0,
           sizeof(class->traits->initial.flags));
}

static void StartAfresh(const defining_t *class)
{
    mobjinfo_t *info = class->info;
    const kind_t kind = class->traits->kind;
    *class->traits = Traits_Default();
    class->traits->kind = kind;
    *info = (mobjinfo_t){.doomednum = info->doomednum,
                         .spawnstate = info->spawnstate,
                         .seestate = info->seestate,
                         .painstate = info->painstate,
                         .meleestate = info->meleestate,
                         .missilestate = info->missilestate,
                         .deathstate = info->deathstate,
                         .xdeathstate = info->xdeathstate,
                         .raisestate = info->raisestate,
                         .spawnhealth = 1000,
                         .reactiontime = 8,
                         .radius = FIX(20),
                         .height = FIX(16),
                         .meleerange = MELEERANGE,
                         .droppeditem = MT_NULL};
}

static int Group(const setting_t *setting, int first_free)
{
    const int group = Read(setting, 0);
    return group > 0 ? group + first_free : group;
}

// A $NAME is a key of LANGUAGE, which is not read.
static char *Message(const setting_t *setting)
{
    const char *text = setting->values[0].text;
    size_t longest = strlen(text);
    for (const char *sign = text; (sign = strchr(sign, '%')); sign++)
    {
        longest += LONGEST_PLAYER_NAME;
    }
    return *text && *text != '$' && longest <= LONGEST_MESSAGE ? (char *)text
                                                               : NULL;
}

static void ApplyCombat(defining_t *class, const setting_t *setting)
{
    mobjinfo_t *info = class->info;
    traits_t *traits = class->traits;
    switch (setting->property->property)
    {
        case PROPERTY_DAMAGE:
        case PROPERTY_DAMAGE_FUNCTION:
            info->damage = Read(setting, 0);
            traits->damage_code = setting->values[0].code;
            traits->exact_damage =
                setting->property->property == PROPERTY_DAMAGE ? UNSET
                                                               : info->damage;
            break;
        case PROPERTY_DAMAGE_FACTOR:
            if (setting->values[0].given)
            {
                SetTyped(&traits->factors, setting);
                break;
            }
            traits->damage_factor = Read(setting, 1);
            break;
        case PROPERTY_PAIN_CHANCE:
            if (setting->values[0].given)
            {
                SetTyped(&traits->pain_chances, setting);
                break;
            }
            info->painchance = Read(setting, 1);
            break;
        case PROPERTY_POISON_DAMAGE:
            traits->poison.damage = Read(setting, 0);
            traits->poison.left = ReadOr(setting, 1, INT32_MAX);
            traits->poison.period = ReadOr(setting, 2, 0);
            break;
        case PROPERTY_DONT_HURT_SHOOTER:
            traits->spares_shooter = ReadOr(setting, 0, true);
            break;
        case PROPERTY_MELEE_RANGE: // Woof's includes a player's radius
            info->meleerange =
                Int_Clamp(Read(setting, 0), 0, LARGEST_BODY) + FIX(20);
            break;
        case PROPERTY_MAX_TARGET_RANGE:
            info->flags2 &= ~MF2_SHORTMRANGE;
            break;
        case PROPERTY_MELEE_THRESHOLD:
            info->flags2 &= ~MF2_LONGMELEE;
            break;
        case PROPERTY_MIN_MISSILE_CHANCE:
            info->flags2 &= ~MF2_HIGHERMPROB;
            break;
        case PROPERTY_SPECIES:
            traits->names_species = traits->initial.species != 0;
            break;
        case PROPERTY_INFIGHTING_GROUP:
            info->infighting_group = Group(setting, IG_END);
            break;
        case PROPERTY_PROJECTILE_GROUP:
            info->projectile_group = Group(setting, PG_END);
            break;
        case PROPERTY_SPLASH_GROUP:
            info->splash_group = Group(setting, SG_END);
            break;
        default:
            break;
    }
}

static void ApplyRendering(defining_t *class, const setting_t *setting)
{
    values_t *values = &class->traits->initial;
    switch (setting->property->property)
    {
        case PROPERTY_SCALE:
            values->scale_y = values->scale_x;
            break;
        case PROPERTY_DEFAULT_ALPHA:
            values->alpha = FIX(6) / 10;
            break;
        case PROPERTY_RENDER_STYLE:
            values->style = (int32_t)setting->values[0].number;
            break;
        case PROPERTY_STENCIL_COLOR:
            values->stencil = Colours_Read(setting);
            break;
        case PROPERTY_TRANSLATION:
            values->translation = Colours_AddTranslation(setting);
            break;
        case PROPERTY_BLOOD_COLOR:
            class->traits->blood_translation =
                Colours_AddTint(Colours_Read(setting));
            break;
        case PROPERTY_OBITUARY:
            class->info->obituary = Message(setting);
            break;
        case PROPERTY_HIT_OBITUARY:
            class->info->obituary_melee = Message(setting);
            break;
        case PROPERTY_INVENTORY_PICKUP_MESSAGE:
            class->traits->pickup_message = Message(setting);
            break;
        default:
            break;
    }
}

static void ApplyOthers(defining_t *class, const setting_t *setting)
{
    static const flag_t monster[] = {
        FLAG_SHOOTABLE, FLAG_COUNTKILL,      FLAG_SOLID, FLAG_CANUSEWALLS,
        FLAG_ISMONSTER, FLAG_ACTIVATEMCROSS, FLAG_COUNT};
    static const flag_t projectile[] = {FLAG_NOBLOCKMAP, FLAG_NOGRAVITY,
                                        FLAG_DROPOFF,    FLAG_MISSILE,
                                        FLAG_NOTELEPORT, FLAG_COUNT};
    switch (setting->property->property)
    {
        case PROPERTY_MONSTER:
            SetFlags(class, monster);
            break;
        case PROPERTY_PROJECTILE:
            SetFlags(class, projectile);
            break;
        case PROPERTY_CLEAR_FLAGS:
            ClearFlags(class);
            break;
        case PROPERTY_SKIP_SUPER:
            StartAfresh(class);
            break;
        case PROPERTY_DROP_ITEM:
            AddDrop(class, setting);
            break;
        case PROPERTY_BOUNCE_TYPE:
            Values_SetBounceType(&class->traits->initial,
                                 setting->values[0].number);
            break;
        case PROPERTY_INVENTORY_DEF_MAX_AMOUNT:
            class->traits->max_amount = 25;
            break;
        case PROPERTY_ARGS:
            for (int i = 0; i < ARG_COUNT; i++)
            {
                class->traits->initial.args[i] = ReadOr(setting, i, 0);
            }
            break;
        default:
            break;
    }
}

static void ApplySetting(defining_t *class, const setting_t *setting)
{
    if (!setting->property)
    {
        if (setting->flag->flag != FLAG_COUNT)
        {
            Flags_SetForClass(class->type, setting->flag->flag, setting->on);
        }
        return;
    }
    if (setting->property->property == PROPERTY_COUNT)
    {
        return;
    }
    const property_field_t field = fields[setting->property->property];
    if (field.home != NOWHERE && setting->values[0].given)
    {
        const int32_t value = Read(setting, 0);
        void *home =
            field.home == IN_INFO ? (void *)class->info : class->traits;
        memcpy((char *)home + field.offset, &value, sizeof(value));
    }
    ApplyCombat(class, setting);
    ApplyRendering(class, setting);
    ApplyOthers(class, setting);
}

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
        StartAfresh(&class);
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
        ApplySetting(&class, &settings[i]);
    }
    Complete(&class, parent);
}
