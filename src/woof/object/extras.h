// What Earshot keeps for one object. Every object of a new class has extras;
// a stock one gets them when an action first changes it.

#ifndef WOOF_OBJECT_EXTRAS_H
#define WOOF_OBJECT_EXTRAS_H

#include "base/random.h"
#include "base/stream.h"
#include "p_mobj.h"
#include "woof/object/traits.h"

// One user variable, or the count of one item. What is absent is 0.
typedef struct
{
    int32_t key; // a name, or an item's type
    int32_t index;
    number_t value;
} slot_t;

typedef LIST(slot_t) slots_t;

#define MOST_SLOTS 4096

typedef struct extras_s
{
    values_t values;
    mobj_t *master, *poisoner;
    slots_t variables, items;
    int listed; // its place in the list of all extras
} extras_t;

number_t Slots_Get(const slots_t *slots, int key, int index);
void Slots_Set(slots_t *slots, int key, int index, number_t value);

// These are good until the end of the tic, even if the object is removed.
extras_t *Extras_Of(mobj_t *mobj);
values_t *Values_Edit(mobj_t *mobj);

// What a new object of the class starts with, at this skill.
values_t Values_Usual(int type);

// Its own, or else its class's.
const values_t *Values_Of(const mobj_t *mobj);

// A player's items outlive its object.
slots_t *Extras_Items(mobj_t *mobj);
slots_t *Extras_PlayerItems(int player);

random_t *Actor_Generator(void);

// From 0 to 255, and the difference of two such rolls.
int Actor_Roll(void);
int Actor_Spread(void);

// Whether it has been removed, or is about to be.
bool Actor_IsGone(const mobj_t *mobj);

// Removes it at the end of the tic, as the engine may be busy with it now.
void Actor_Doom(mobj_t *mobj);

static inline fix_t Actor_LimitSpeed(int64_t speed)
{
    return (fix_t)Int_Clamp(speed, -MOST_SPEED, MOST_SPEED);
}

// Keeps a player in step with its object.
void Actor_SetHealth(mobj_t *mobj, int64_t health);

// P_UnsetThingPosition, for when NOSECTOR may change before it is set again.
void Actor_Unlink(mobj_t *mobj);

// The first object for NULL, and NULL after the last. Skips those gone.
mobj_t *Actor_Next(const mobj_t *mobj);

// The lifecycle's share.
void Extras_LevelEnding(void);
void Extras_LevelStarting(void);
void Extras_Removed(mobj_t *mobj);
void Extras_TicEnded(void);
void Extras_Sync(stream_t *stream);

// Units a step, in place of info->speed: it follows A_SetSpeed and fractions.
fix_t Actor_WalkingSpeed(const mobj_t *mobj);

// Whether it moves by ZDoom's rules, and not by Woof's.
bool Actor_MovesItself(const mobj_t *mobj);

#endif
