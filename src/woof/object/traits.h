// What a class has beyond its row of mobjinfo. Stock classes have traits too,
// but only once definitions are loaded.

#ifndef WOOF_OBJECT_TRAITS_H
#define WOOF_OBJECT_TRAITS_H

#include <stdbool.h>

#include "base/list.h"
#include "decorate/expr/program.h"
#include "woof/object/values.h"

#define UNSET INT32_MIN

// The engine doubles health, and multiplies damage by up to 8.
#define MOST_HEALTH 1000000000
#define MOST_DAMAGE 100000000
#define LARGEST_BODY FIX(8192)
#define MOST_SPEED FIX(4096)

typedef enum
{
    KIND_PLAIN,
    KIND_RANDOM_SPAWNER,
    KIND_FAST_PROJECTILE,
    KIND_SWITCHABLE,
    KIND_SWITCHING, // cannot be switched off again

    // Items, from here on.
    KIND_TOKEN,
    KIND_CUSTOM,
    KIND_HEALTH,
    KIND_AMMO,
    KIND_ARMOR,
    KIND_ARMOR_BONUS,
    KIND_STOCK_PICKUP, // does what its stock ancestor does
    KIND_POWER,        // a Powerup or its giver
    KIND_WEAPON,
    KIND_WEAPON_GIVER,
} kind_t;

typedef struct
{
    int32_t type; // a name
    int32_t value;
} typed_t;

typedef LIST(typed_t) typed_list_t;

typedef struct
{
    int type;   // NO_TYPE for "None"
    int chance; // in 256, less one
    int amount; // -1 for the item's own
} drop_t;

// Pairs are for Fire and for AltFire.
typedef struct
{
    int32_t ammo[2];                   // types, or NO_TYPE
    int32_t give[2], use[2], least[2]; // rounds
    int32_t selection_order, slot;
    fix_t slot_priority;
    int32_t sister;   // a type, or NO_TYPE
    int32_t kickback; // percent
    int32_t up_sound, ready_sound;
    int32_t loudness, flash_tics; // or UNSET
    int32_t model; // the engine's number for its stock ancestor, or UNSET
    int32_t bob_style;
    fix_t bob_speed, bob_range_x, bob_range_y;
    fix_t y_adjust; // pixels
} weapon_traits_t;

typedef struct
{
    values_t initial;
    kind_t kind;
    bool is_new;
    bool from_stock; // is a stock class, or derives from one
    // False for an heir with its stock ancestor's states, size, reach and side,
    // which plays exactly as that ancestor does.
    bool zdoom_rules;
    bool names_species;
    bool waits_with_look_ex; // its first look action has limits

    // Moving. Lengths are in units.
    fix_t fast_speed; // or UNSET
    fix_t rise;       // units a tic, at the start
    fix_t friction, push_factor;
    fix_t step_height, dropoff_height, pass_height;
    fix_t bounce_factor, wall_bounce_factor;
    int bounce_sound;
    bool bounces_with_see_sound;
    bool has_crash;

    // Attacking.
    fix_t max_target_range, melee_threshold, missile_chance_factor;
    int32_t min_missile_chance, threshold;
    int32_t melee_damage, melee_sound, missile_type;
    fix_t missile_height;
    int32_t explosion_damage;
    fix_t explosion_radius;
    int32_t spares_shooter;
    int damage_code;               // 0 for mobjinfo's damage, rolled
    int32_t exact_damage;          // or UNSET
    int32_t kickback;              // percent
    int32_t pain_type, death_type; // names
    fix_t damage_multiply;
    poison_t poison;
    int32_t impact_loudness; // or UNSET

    // Being hurt.
    fix_t damage_factor, blast_factor, self_factor;
    typed_list_t factors, pain_chances;
    int32_t gib_health, wound_health; // the first may be UNSET
    fix_t death_height, burn_height;  // below 0 for the usual
    bool only_typed_deaths; // has Death.Fire or the like, but no Death
    int32_t blood_type;
    int32_t blood_translation;
    LIST(drop_t) drops;

    // As an item.
    int counted_as; // the type that holders count: a box is counted as rounds
    int32_t max_amount, drop_amount;
    int32_t ammo; // an ammotype_t, or UNSET for a mod's own
    int32_t armor, max_armor;
    fix_t armor_percent;
    int stock_pickup; // the type that a KIND_STOCK_PICKUP acts as
    int32_t pickup_sound;
    const char *pickup_message;
    int32_t backpack_amount, backpack_most; // rounds
    fix_t drop_factor;
    int32_t powerup;    // the type that a giver gives, or NO_TYPE
    int32_t power;      // a Powerup's powertype_t, or UNSET
    int32_t power_tics; // below 0, seconds
    weapon_traits_t weapon;

    int live;              // how many objects of the class there are now
    int births, birth_tic; // how many first thought in that tic
    int spawned_by;        // the state whose action last made one
    bool warned;
} traits_t;

// Gives every stock class its traits.
void Traits_Load(const program_t *program);

bool Traits_Loaded(void);
const program_t *Traits_Program(void);

// Actor's own.
traits_t Traits_Default(void);

// Only when they are loaded.
traits_t *Traits_Of(int type);

// NULL if the type has no entry.
typed_t *Typed_Find(const typed_list_t *list, int type);

// Species, damage types and all the program's names share one numbering, in
// which 0 is none. Only loading adds to it.

int Symbol_Add(const char *text);
int Symbol_Find(const char *text);
const char *Symbol_Text(int name);

#endif
