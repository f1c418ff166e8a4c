// The actors that an action can name. A monster with senses knows a player's
// place only by belief, so there are two ways to ask. Either may give NULL.

#ifndef WOOF_ACTOR_ACTIONS_POINTERS_H
#define WOOF_ACTOR_ACTIONS_POINTERS_H

#include "woof/actor/actions/call.h"
#include "woof/object/body.h"

// For where it is and what it does: perhaps a stand-in.
mobj_t *Pointer_Believed(mobj_t *self, int selector);

// For a jump on where it is: NULL while that is only a belief.
mobj_t *Pointer_Perceived(mobj_t *known);

// For who it is: damage, inventory and changes.
mobj_t *Pointer_Real(mobj_t *self, int selector);

// What `self` may know of another actor.
mobj_t *Pointer_AsKnown(mobj_t *self, mobj_t *other);

// The field is ZD_AAPTR_TARGET, ZD_AAPTR_MASTER or ZD_AAPTR_TRACER.
void Pointer_Set(mobj_t *mobj, int field, mobj_t *value);

// Sets those of target, master and tracer whose bit is among the options.
void Pointer_SetChosen(mobj_t *mobj, int options, const int bits[3],
                       mobj_t *value);

// Besides the ZD_AAPTR_ selectors, for Pointer_All.
#define KIN_CHILDREN (-1)
#define KIN_SIBLINGS (-2)

// Release with LIST_FREE.
mobjs_t Pointer_All(mobj_t *self, int selector);

typedef struct
{
    const char *class_name; // "" for any
    int species;            // 0 for any
    bool not_class, not_species, either;
} filter_t;

// From the two arguments that start at `index`. The options' bits for "not
// the class", "not the species" and "either" follow each other from the first.
filter_t Filter_Read(const call_t *call, int index, int options, int first_bit);
bool Filter_Passes(const filter_t *filter, const mobj_t *mobj);

#endif
