// The engine's answers to a mind's questions.

#ifndef WOOF_SENSES_WORLD_H
#define WOOF_SENSES_WORLD_H

#include "p_mobj.h"

#include "mind/world.h"

#define NO_SLOT (-1)

const world_t *World_Now(void);
patrol_map_t *World_Patrols(void);
void World_Reset(void);

// A player's number, FRIEND_SLOT for any other friend, else NO_SLOT.
int World_Slot(const mobj_t *mobj);

// The slot's living player, or NULL, also under the notarget cheat.
mobj_t *World_Player(int slot);

// `mobj` may be NULL.
target_t World_Target(mobj_t *mobj, int slot);

#endif
