// Keeps a monster's `target` and its mind in step. While it does not perceive
// its enemy the target is a stand-in at the believed place, so that whatever
// reads the target, known to us or not, gets only the belief.
// A target other than the monster's `given` was set by the engine.

#ifndef WOOF_STEALTH_TARGET_H
#define WOOF_STEALTH_TARGET_H

#include "woof/stealth/monster.h"

bool Target_IsStandIn(const mobj_t *mobj);

// The enemy in a slot, if it is alive.
mobj_t *Target_Enemy(const monster_t *monster, int slot);

// Takes in a wound, or a target that the engine has set or that has died, and
// then sets the target by the mind.
void Target_Reconcile(monster_t *monster);

// Only sets the target by the mind.
void Target_Point(monster_t *monster);

void Target_Clear(monster_t *monster);
void Target_Release(monster_t *monster);

// The engine saves a pointer to a stand-in as NULL. This restores them all, in
// homing missiles too. Edition 1 restored only each monster's own target.
void Target_SyncStandIns(stream_t *stream);
void Target_SyncEdition1(stream_t *stream, monster_t *monster);

#endif
