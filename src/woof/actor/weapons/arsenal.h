// The classes of weapon and ammunition, and the slots that they are in. A
// weapon is known by its type, and that goes for Doom's nine too.

#ifndef WOOF_ACTOR_WEAPONS_ARSENAL_H
#define WOOF_ACTOR_WEAPONS_ARSENAL_H

#include "woof/object/traits.h"

#define SLOT_COUNT 10
#define NO_SLOT_NUMBER (-1)

typedef struct
{
    int type;
    int slot;
    int64_t priority; // the highest of a slot comes first
} slotted_t;

typedef struct
{
    int type;
    int amount;
} start_item_t;

typedef struct
{
    bool in_use; // a mod has a weapon, a player class or slots
    LIST(int) weapons;
    LIST(int) pools;         // the mods' own kinds of ammunition
    LIST(slotted_t) slotted; // by slot, 1 to 9 and then 0; rising within one
    LIST(start_item_t) start_items;
    bool has_start; // else he starts as in Doom
} arsenal_t;

// Good from engine_ready on.
extern arsenal_t arsenal;

// Loading: the first for Doom's classes, the second for each new one between
// what it inherits and what it sets, and the third when all are defined.
void Arsenal_DescribeStock(void);
void Arsenal_Describe(int type);
void Arsenal_Install(void);

// Whether weapons are played: with definitions on, from edition 2.
bool Arsenal_On(void);

bool Arsenal_IsWeapon(int type);

static inline const weapon_traits_t *Arsenal_Weapon(int type)
{
    return &Traits_Of(type)->weapon;
}

// Between the engine's numbers and types. A mod's weapon has WP_CLASS.
int Arsenal_StockType(int number);
int Arsenal_Number(int type);
int Arsenal_AmmoType(int ammo);

int Arsenal_SlotOf(int type); // or NO_SLOT_NUMBER

#endif
