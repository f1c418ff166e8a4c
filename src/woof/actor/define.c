// Fills a new class's row of mobjinfo and its traits: first from its parent,
// then from its own properties and flags.

#include <limits.h>
#include <stddef.h>
#include <string.h>
#include <strings.h>

#include "info.h"
#include "p_map.h"
#include "p_mobj.h"
#include "sounds.h"

#include "base/text.h"
#include "vocab/constants.h"
#include "woof/actor/actor.h"
#include "woof/actor/colours.h"
#include "woof/actor/damage.h"
#include "woof/actor/states.h"
#include "woof/actor/weapons/arsenal.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/flags.h"
#include "woof/object/traits.h"

// The engine prints an obituary into a buffer of fixed size.
#define LONGEST_OBITUARY 500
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
    [PROPERTY_ACTIVATION] = TRAIT(initial.activation),
    [PROPERTY_STAMINA] = TRAIT(initial.stamina),
    [PROPERTY_THRESHOLD] = TRAIT(threshold),
    [PROPERTY_V_SPEED] = TRAIT(rise),
    [PROPERTY_WALL_BOUNCE_FACTOR] = TRAIT(wall_bounce_factor),
    [PROPERTY_WEAVE_INDEX_XY] = TRAIT(initial.weave_xy),
    [PROPERTY_WEAVE_INDEX_Z] = TRAIT(initial.weave_z),
    [PROPERTY_WOUND_HEALTH] = TRAIT(wound_health),
    [PROPERTY_X_SCALE] = TRAIT(initial.scale_x),
    [PROPERTY_Y_SCALE] = TRAIT(initial.scale_y),

    [PROPERTY_AMMO_BACKPACK_AMOUNT] = TRAIT(backpack_amount),
    [PROPERTY_AMMO_BACKPACK_MAX_AMOUNT] = TRAIT(backpack_most),
    [PROPERTY_AMMO_DROP_FACTOR] = TRAIT(drop_factor),
    [PROPERTY_IMPACT_LOUDNESS] = TRAIT(impact_loudness),
    [PROPERTY_POWERUP_DURATION] = TRAIT(power_tics),
    [PROPERTY_WEAPON_AMMO_GIVE] = TRAIT(weapon.give[0]),
    [PROPERTY_WEAPON_AMMO_GIVE_1] = TRAIT(weapon.give[0]),
    [PROPERTY_WEAPON_AMMO_GIVE_2] = TRAIT(weapon.give[1]),
    [PROPERTY_WEAPON_AMMO_TYPE] = TRAIT(weapon.ammo[0]),
    [PROPERTY_WEAPON_AMMO_TYPE_1] = TRAIT(weapon.ammo[0]),
    [PROPERTY_WEAPON_AMMO_TYPE_2] = TRAIT(weapon.ammo[1]),
    [PROPERTY_WEAPON_AMMO_USE] = TRAIT(weapon.use[0]),
    [PROPERTY_WEAPON_AMMO_USE_1] = TRAIT(weapon.use[0]),
    [PROPERTY_WEAPON_AMMO_USE_2] = TRAIT(weapon.use[1]),
    [PROPERTY_WEAPON_BOB_RANGE_X] = TRAIT(weapon.bob_range_x),
    [PROPERTY_WEAPON_BOB_RANGE_Y] = TRAIT(weapon.bob_range_y),
    [PROPERTY_WEAPON_BOB_SPEED] = TRAIT(weapon.bob_speed),
    [PROPERTY_WEAPON_FLASH_TICS] = TRAIT(weapon.flash_tics),
    [PROPERTY_WEAPON_KICKBACK] = TRAIT(weapon.kickback),
    [PROPERTY_WEAPON_LOUDNESS] = TRAIT(weapon.loudness),
    [PROPERTY_WEAPON_READY_SOUND] = TRAIT(weapon.ready_sound),
    [PROPERTY_WEAPON_SELECTION_ORDER] = TRAIT(weapon.selection_order),
    [PROPERTY_WEAPON_SLOT_PRIORITY] = TRAIT(weapon.slot_priority),
    [PROPERTY_WEAPON_UP_SOUND] = TRAIT(weapon.up_sound),
    [PROPERTY_WEAPON_Y_ADJUST] = TRAIT(weapon.y_adjust),
    [PROPERTY_WEAPON_MIN_SELECTION_AMMO_1] = TRAIT(weapon.least[0]),
    [PROPERTY_WEAPON_MIN_SELECTION_AMMO_2] = TRAIT(weapon.least[1]),
    [PROPERTY_WEAPON_SISTER_WEAPON] = TRAIT(weapon.sister),
    [PROPERTY_WEAPON_SLOT_NUMBER] = TRAIT(weapon.slot)};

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
    return *text && *text != '$' ? (char *)text : NULL;
}

static char *Obituary(const setting_t *setting)
{
    const char *text = setting->values[0].text;
    size_t longest = strlen(text);
    for (const char *sign = text; (sign = strchr(sign, '%')); sign++)
    {
        longest += LONGEST_PLAYER_NAME;
    }
    return longest <= LONGEST_OBITUARY ? Message(setting) : NULL;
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
            traits->poison.left = ReadOr(setting, 1, HEXEN_POISON);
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
        case PROPERTY_MISSILE_CHANCE_MULT:
            if (Corrected(CORRECT_ATTACK_RANGES))
            {
                Flags_SetForClass(class->type, FLAG_MISSILEMORE, false);
                Flags_SetForClass(class->type, FLAG_MISSILEEVENMORE, false);
            }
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
            class->info->obituary = Obituary(setting);
            break;
        case PROPERTY_HIT_OBITUARY:
            class->info->obituary_melee = Obituary(setting);
            break;
        case PROPERTY_INVENTORY_PICKUP_MESSAGE:
            class->traits->pickup_message = Message(setting);
            break;
        default:
            break;
    }
}

static void SetBounceType(traits_t *traits, bounce_type_t type)
{
    Values_SetBounceType(&traits->initial, type);
    traits->bounces_with_see_sound =
        type >= BOUNCE_DOOM_COMPAT && type <= BOUNCE_HEXEN_COMPAT;
    if (type == BOUNCE_GRENADE && Corrected(CORRECT_BOUNCING))
    {
        Values_SetFlag(&traits->initial, FLAG_ALLOWBOUNCEONACTORS, true);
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
            SetBounceType(class->traits, setting->values[0].number);
            break;
        case PROPERTY_WEAPON_BOB_STYLE:
            class->traits->weapon.bob_style =
                (int32_t)setting->values[0].number;
            break;
        case PROPERTY_WEAPON_DEFAULT_KICKBACK:
            class->traits->weapon.kickback = Traits_Default().weapon.kickback;
            break;
        case PROPERTY_INVENTORY_DEF_MAX_AMOUNT:
            class->traits->max_amount = 25;
            break;
        case PROPERTY_ARGS:
            for (int i = 0; i < ARG_COUNT; i++)
            {
                int32_t *arg = &class->traits->initial.args[i];
                *arg = ReadOr(setting, i,
                              Corrected(CORRECT_ODD_ARGUMENTS) ? *arg : 0);
            }
            break;
        default:
            break;
    }
}

// An old flag that stands for a property overrides what that property said.
static void OverrideProperty(traits_t *traits, flag_t flag)
{
    const traits_t usual = Traits_Default();
    switch (flag)
    {
        case FLAG_SHORTMISSILERANGE:
            traits->max_target_range = usual.max_target_range;
            break;
        case FLAG_LONGMELEERANGE:
            traits->melee_threshold = usual.melee_threshold;
            break;
        case FLAG_HIGHERMPROB:
            traits->min_missile_chance = usual.min_missile_chance;
            break;
        case FLAG_MISSILEMORE:
        case FLAG_MISSILEEVENMORE:
            traits->missile_chance_factor = usual.missile_chance_factor;
            break;
        default:
            break;
    }
}

static void ApplyFlag(const defining_t *class, flag_t flag, bool on)
{
    traits_t *traits = class->traits;
    if (flag == FLAG_SHADOW && traits->initial.style == STYLE_STOCK
        && Corrected(CORRECT_STOCK_CLASSES))
    {
        // In ZDoom the flag spoils aim, and leaves the picture as it was.
        traits->initial.style =
            class->info->flags & MF_SHADOW ? ZD_STYLE_FUZZY : ZD_STYLE_NORMAL;
    }
    if (flag == FLAG_DOOMBOUNCE || flag == FLAG_HERETICBOUNCE
        || flag == FLAG_HEXENBOUNCE)
    {
        traits->bounces_with_see_sound = on;
    }
    if (Corrected(CORRECT_ATTACK_RANGES))
    {
        OverrideProperty(traits, flag);
    }
    Flags_SetForClass(class->type, flag, on);
}

static void ApplySetting(defining_t *class, const setting_t *setting)
{
    if (!setting->property)
    {
        if (setting->flag->flag != FLAG_COUNT)
        {
            ApplyFlag(class, setting->flag->flag, setting->on);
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

    // Doom's gunners name their sound in their codepointers.
    const bool gunner =
        parent == MT_SHOTGUY || parent == MT_CHAINGUY || parent == MT_WOLFSS;
    if (gunner && !class->info->attacksound && Corrected(CORRECT_STOCK_CLASSES))
    {
        class->info->attacksound = sfx_shotgn;
    }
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

static bool IsWritten(int state)
{
    return Library_Frame(loaded.library, state) != NULL;
}

static bool HasZDoomRules(const mobjinfo_t *info, int ancestor)
{
    if (ancestor == NO_TYPE)
    {
        return true;
    }
    const mobjinfo_t *stock = &mobjinfo[ancestor];
    return IsWritten(info->spawnstate) || IsWritten(info->seestate)
           || IsWritten(info->meleestate) || IsWritten(info->missilestate)
           || info->radius != stock->radius || info->height != stock->height
           || info->meleerange != stock->meleerange
           || (info->flags ^ stock->flags) & MF_FRIEND;
}

static bool HasTypedDeath(int type)
{
    for (int from = type; Class_IsNew(from); from = Class_Parent(from))
    {
        const names_t *labels = &Loaded_Class(from)->labels;
        for (int i = 0; i < labels->capacity; i++)
        {
            const char *label = labels->slots[i].name;
            if (label && Text_StartsWith(label, "Death.")
                && Class_State(type, label) > 0)
            {
                return true;
            }
        }
    }
    return false;
}

// What follows in ZDoom from a class's states and properties together.
static void DrawConsequences(const defining_t *class)
{
    mobjinfo_t *info = class->info;
    traits_t *traits = class->traits;
    traits->zdoom_rules = HasZDoomRules(info, Class_StockAncestor(class->type));
    traits->only_typed_deaths = !info->deathstate
                                && Corrected(CORRECT_DAMAGE_RULES)
                                && HasTypedDeath(class->type);
    if (info->droppeditem != MT_NULL && IsWritten(info->deathstate)
        && Corrected(CORRECT_DROPS))
    {
        LIST_PUSH(&traits->drops, (drop_t){info->droppeditem, 255, -1});
        info->droppeditem = MT_NULL;
    }
    if (traits->kind == KIND_STOCK_PICKUP
        && Class_State(class->type, "Pickup") > 0
        && Corrected(CORRECT_INVENTORY))
    {
        traits->kind = KIND_CUSTOM;
    }
    if (Corrected(CORRECT_BOUNCING))
    {
        traits->bounce_factor = Int_Clamp(traits->bounce_factor, 0, FIX_ONE);
        traits->wall_bounce_factor =
            Int_Clamp(traits->wall_bounce_factor, 0, FIX_ONE);
    }
}

// What ZDoom's base classes do in code, which builtin.c cannot say.
static void DescribeBase(const defining_t *class)
{
    traits_t *traits = class->traits;
    const char *name = Class_Name(class->type);
    for (int i = 0; i < COUNT_OF(bases); i++)
    {
        if (!strcmp(bases[i].name, name))
        {
            traits->kind = bases[i].kind;
            class->info->flags |= bases[i].kind >= KIND_TOKEN ? MF_SPECIAL : 0;
        }
    }
    const int pickup = !strcmp(name, "BackpackItem")  ? MT_MISC24
                       : !strcmp(name, "MapRevealer") ? MT_MISC15
                                                      : NO_TYPE;
    if (pickup != NO_TYPE && Corrected(CORRECT_INVENTORY))
    {
        traits->kind = KIND_STOCK_PICKUP;
        traits->stock_pickup = pickup;
    }
    if (traits->kind == KIND_ARMOR_BONUS && Corrected(CORRECT_ARMOR))
    {
        Flags_SetForClass(class->type, FLAG_ALWAYSPICKUP, true);
    }
    if (!strcmp(name, "BasicArmorPickup") && Corrected(CORRECT_ARMOR))
    {
        traits->armor_percent = 0;
    }
    if (traits->kind == KIND_FAST_PROJECTILE && Corrected(CORRECT_SPAWNING))
    {
        traits->missile_height = 0;
    }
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
    DrawConsequences(class);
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
    if (Loaded_Class(type)->origin == ORIGIN_BUILT_IN)
    {
        DescribeBase(&class);
    }
    Arsenal_Describe(type);
    for (int i = 0; i < count; i++)
    {
        ApplySetting(&class, &settings[i]);
    }
    Complete(&class, parent);
}
