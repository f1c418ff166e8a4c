// P_SpawnMobj for actions, with a cap on numbers; drops, blood and
// RandomSpawner.

#ifndef WOOF_ACTOR_SPAWN_H
#define WOOF_ACTOR_SPAWN_H

#include "base/geometry.h"
#include "p_mobj.h"

// Actions make no more of a class that has this many objects.
#define MOST_OF_A_CLASS 4000

// Of the class's replacement, or of exactly that class. NULL for NO_TYPE, and
// when there are too many.
mobj_t *Spawn_Object(int type, vec3_t place);
mobj_t *Spawn_Exactly(int type, vec3_t place);

// Removes a new object that turned out not to fit.
void Spawn_Undo(mobj_t *mobj);

// Gives a new monster its spawner's side and, if asked, its enemy.
void Spawn_CopyFriendliness(mobj_t *child, mobj_t *parent, bool share_target);

void Spawn_Blood(mobj_t *victim, vec3_t place, int damage);
void Spawn_Fog(int type, vec3_t place);

// An amount of 0 or less is the item's own. May give NULL.
mobj_t *Spawn_Drop(const mobj_t *dropper, int type, int amount);

// Its DropItem list.
void Spawn_Drops(mobj_t *mobj);

// A RandomSpawner's tic.
void Spawn_Randomly(mobj_t *spawner, bool first);

#endif
