// Inventory: counters on any actor, and a player's real possessions.

#ifndef WOOF_ACTOR_ITEMS_H
#define WOOF_ACTOR_ITEMS_H

#include "doomdef.h"
#include "p_mobj.h"

// By name, since some, such as Fist and PowerStrength, are no class here.
int Items_Count(mobj_t *holder, const char *name);
int Items_Held(mobj_t *holder, int type); // only what is kept as a count
int Items_Most(const mobj_t *holder, int type);

// These say whether anything came of it.
bool Items_Give(mobj_t *holder, int type, int amount);
bool Items_Take(mobj_t *holder, int type, int amount); // 0 takes all
void Items_Set(mobj_t *holder, int type, int amount);

#endif
