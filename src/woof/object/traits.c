#include "woof/object/traits.h"

#include "d_deh.h"
#include "doomdef.h"
#include "dsdhacked.h"
#include "info.h"
#include "p_inter.h"
#include "p_mobj.h"
#include "sounds.h"
#include "vocab/constants.h"
#include "woof/object/classes.h"
#include "woof/object/flags.h"

static const program_t *loaded_program;
static traits_t *all_traits;

static const char *const built_in_names[] = {
    "Melee", "Hitscan", "Fire",   "Ice",      "Extreme", "Crush",
    "Slime", "Normal",  "Poison", "Telefrag", "Railgun", "BFGSplash"};

// What ZDoom says of Doom's simple pickups. An ammunition's amount is in clips.
static const struct
{
    mobjtype_t type;
    kind_t kind;
    int amount, most;
    ammotype_t ammo;
    char **message;
} pickups[] = {{MT_MISC0, KIND_ARMOR, 100, 33, am_noammo, &s_GOTARMOR},
               {MT_MISC1, KIND_ARMOR, 200, 50, am_noammo, &s_GOTMEGA},
               {MT_MISC2, KIND_HEALTH, 1, 200, am_noammo, &s_GOTHTHBONUS},
               {MT_MISC3, KIND_ARMOR_BONUS, 1, 200, am_noammo, &s_GOTARMBONUS},
               {MT_MISC10, KIND_HEALTH, 10, 0, am_noammo, &s_GOTSTIM},
               {MT_MISC11, KIND_HEALTH, 25, 0, am_noammo, &s_GOTMEDIKIT},
               {MT_MISC12, KIND_HEALTH, 100, 200, am_noammo, &s_GOTSUPER},
               {MT_CLIP, KIND_AMMO, 1, 0, am_clip, &s_GOTCLIP},
               {MT_MISC17, KIND_AMMO, 5, 0, am_clip, &s_GOTCLIPBOX},
               {MT_MISC18, KIND_AMMO, 1, 0, am_misl, &s_GOTROCKET},
               {MT_MISC19, KIND_AMMO, 5, 0, am_misl, &s_GOTROCKBOX},
               {MT_MISC20, KIND_AMMO, 1, 0, am_cell, &s_GOTCELL},
               {MT_MISC21, KIND_AMMO, 5, 0, am_cell, &s_GOTCELLBOX},
               {MT_MISC22, KIND_AMMO, 1, 0, am_shell, &s_GOTSHELLS},
               {MT_MISC23, KIND_AMMO, 5, 0, am_shell, &s_GOTSHELLBOX}};

traits_t Traits_Default(void)
{
    return (traits_t){.initial = {.float_speed = FLOATSPEED,
                                  .gravity = FIX_ONE,
                                  .mass = 100,
                                  .weave_z = 16,
                                  .def_threshold = BASETHRESHOLD,
                                  .style = ZD_STYLE_NORMAL,
                                  .alpha = FIX_ONE,
                                  .scale_x = FIX_ONE,
                                  .scale_y = FIX_ONE,
                                  .amount = 1},
                      .fast_speed = UNSET,
                      .friction = FIX_ONE,
                      .push_factor = FIX_ONE / 4,
                      .step_height = FIX(24),
                      .dropoff_height = FIX(24),
                      .bounce_factor = FIX(7) / 10,
                      .wall_bounce_factor = FIX(3) / 4,
                      .missile_chance_factor = FIX_ONE,
                      .min_missile_chance = 200,
                      .missile_type = NO_TYPE,
                      .missile_height = FIX(32),
                      .explosion_damage = 128,
                      .exact_damage = UNSET,
                      .kickback = 100,
                      .damage_multiply = FIX_ONE,
                      .damage_factor = FIX_ONE,
                      .blast_factor = FIX_ONE,
                      .self_factor = FIX_ONE,
                      .gib_health = UNSET,
                      .wound_health = 6,
                      .death_height = -1,
                      .burn_height = -1,
                      .blood_type = MT_BLOOD,
                      .max_amount = 1,
                      .ammo = UNSET,
                      .armor_percent = FIX(33),
                      .impact_loudness = UNSET,
                      .drop_factor = FIX_ONE,
                      .powerup = NO_TYPE,
                      .power = UNSET,
                      .weapon = {.ammo = {NO_TYPE, NO_TYPE},
                                 .slot = -1,
                                 .slot_priority = FIX(32767),
                                 .sister = NO_TYPE,
                                 .kickback = 100,
                                 .loudness = UNSET,
                                 .flash_tics = UNSET,
                                 .model = UNSET,
                                 .bob_speed = FIX_ONE,
                                 .bob_range_x = FIX_ONE,
                                 .bob_range_y = FIX_ONE},
                      .pickup_sound = sfx_itemup};
}

static void DescribePickup(traits_t *traits, int type)
{
    traits->kind = KIND_STOCK_PICKUP;
    traits->stock_pickup = type;
    for (int i = 0; i < COUNT_OF(pickups); i++)
    {
        if (pickups[i].type != type)
        {
            continue;
        }
        traits->kind = pickups[i].kind;
        traits->pickup_message = *pickups[i].message;
        traits->initial.amount = traits->armor = pickups[i].amount;
        traits->max_amount = traits->max_armor = pickups[i].most;
        if (traits->kind == KIND_ARMOR)
        {
            traits->armor_percent = FIX(pickups[i].most);
        }
        if (traits->kind == KIND_AMMO)
        {
            traits->ammo = pickups[i].ammo;
            traits->counted_as =
                pickups[pickups[i].amount > 1 ? i - 1 : i].type;
            traits->initial.amount *= clipammo[pickups[i].ammo];
            traits->max_amount = maxammo[pickups[i].ammo];
        }
        Values_SetFlag(&traits->initial, FLAG_ALWAYSPICKUP,
                       mobjinfo[type].flags & MF_COUNTITEM);
    }
}

static void DescribeFlags(values_t *values, int type)
{
    const mobjinfo_t *info = &mobjinfo[type];
    const bool monster = info->flags & MF_COUNTKILL || type == MT_SKULL;
    const bool missile = info->flags & MF_MISSILE;
    Values_SetFlag(values, FLAG_ISMONSTER, monster);
    Values_SetFlag(values, FLAG_CANUSEWALLS, monster || info->seestate);
    Values_SetFlag(values, FLAG_DONTFALL, type == MT_SKULL);
    Values_SetFlag(values, FLAG_RETARGETAFTERSLAM, type == MT_SKULL);
    Values_SetFlag(values, FLAG_RANDOMIZE, missile || type == MT_PUFF);
    Values_SetFlag(values, FLAG_NOTELEPORT, missile);
    Values_SetFlag(values, FLAG_ACTIVATEMCROSS, true);
    Values_SetFlag(values, FLAG_OLDRADIUSDMG,
                   type == MT_BARREL || type == MT_BOSSBRAIN);
    Values_SetFlag(values, FLAG_BOSS,
                   info->flags2 & MF2_BOSS || type == MT_CYBORG
                       || type == MT_SPIDER);
}

// What ZDoom's definitions of Doom's classes say, and Doom's table does not.
static void DescribeAsZDoom(traits_t *traits, int type)
{
    values_t *values = &traits->initial;
    const bool boss = type == MT_BRUISER || type == MT_FATSO || type == MT_BABY
                      || type == MT_CYBORG || type == MT_SPIDER;
    Values_SetFlag(values, FLAG_BOSSDEATH, boss);
    Values_SetFlag(values, FLAG_SEEKERMISSILE, type == MT_TRACER);
    Values_SetFlag(values, FLAG_DONTGIB, type == MT_BARREL);
    Values_SetFlag(values, FLAG_NOICEDEATH,
                   type == MT_SKULL || type == MT_KEEN);
    traits->melee_sound = type == MT_UNDEAD ? sfx_skepch
                          : type == MT_VILE ? sfx_barexp
                                            : sfx_None;
    if (type == MT_EXTRABFG)
    {
        values->damage_type = Symbol_Find("BFGSplash");
    }
}

static int StockSpecies(int type)
{
    const int head = type == MT_KNIGHT    ? MT_BRUISER
                     : type == MT_SHADOWS ? MT_SERGEANT
                                          : type;
    const char *name = Class_Name(head);
    return name ? Symbol_Add(name) : 0;
}

static traits_t StockTraits(int type)
{
    const mobjinfo_t *info = &mobjinfo[type];
    const bool fixed_speed = info->flags & MF_MISSILE || info->speed >= FIX_ONE;
    traits_t traits = Traits_Default();
    traits.initial.style = STYLE_STOCK;
    traits.initial.mass = info->mass;
    traits.initial.species = StockSpecies(type);
    traits.initial.speed = fixed_speed ? info->speed : Fix_FromInt(info->speed);
    if (info->altspeed != NO_ALTSPEED)
    {
        traits.fast_speed =
            fixed_speed ? info->altspeed : Fix_FromInt(info->altspeed);
    }
    if (info->flags2 & MF2_LOGRAV)
    {
        traits.initial.gravity = FIX_ONE / 8;
    }
    traits.from_stock = true;
    traits.counted_as = type;
    traits.initial.damage_type = type == MT_FIRE ? Symbol_Find("Fire") : 0;
    traits.rise = type == MT_PUFF ? FIX_ONE : 0;
    DescribeFlags(&traits.initial, type);
    if (Corrected(CORRECT_STOCK_CLASSES))
    {
        DescribeAsZDoom(&traits, type);
    }
    if (info->flags & MF_SPECIAL)
    {
        DescribePickup(&traits, type);
    }
    return traits;
}

void Traits_Load(const program_t *program)
{
    loaded_program = program;
    Symbol_Add("");
    for (int i = 0; i < program->names.count; i++)
    {
        Symbol_Add(program->names.items[i]);
    }
    for (int i = 0; i < COUNT_OF(built_in_names); i++)
    {
        Symbol_Add(built_in_names[i]);
    }
    all_traits = Memory_Allocate(num_mobj_types, sizeof(*all_traits));
    for (int type = 0; type < num_mobj_types; type++)
    {
        all_traits[type] =
            Class_IsNew(type) ? Traits_Default() : StockTraits(type);
    }
}

bool Traits_Loaded(void)
{
    return all_traits != NULL;
}

const program_t *Traits_Program(void)
{
    return loaded_program;
}

traits_t *Traits_Of(int type)
{
    return &all_traits[type];
}

typed_t *Typed_Find(const typed_list_t *list, int type)
{
    for (int i = 0; i < list->count; i++)
    {
        if (list->items[i].type == type)
        {
            return &list->items[i];
        }
    }
    return NULL;
}
