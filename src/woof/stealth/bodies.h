// The level's dead that no monster has found yet.

#ifndef WOOF_STEALTH_BODIES_H
#define WOOF_STEALTH_BODIES_H

#include "woof/stealth/monster.h"

void Bodies_Add(mobj_t *mobj);

// One look by a monster that may have NOTICE_CORPSES.
void Bodies_Look(monster_t *monster);

// That look by one with a vacant mind. False, and no look, if it would come
// upon a body in range or one that is no more.
bool Bodies_PassOver(monster_t *monster);

void Bodies_Reset(void);
void Bodies_Sync(stream_t *stream);

#endif
