// The level's dead that no monster has found yet.

#ifndef WOOF_SENSES_BODIES_H
#define WOOF_SENSES_BODIES_H

#include "woof/senses/sensing.h"

void Bodies_Add(mobj_t *mobj);

// One look by a monster that may have NOTICE_CORPSES.
void Bodies_Look(sensing_t *sensing);

void Bodies_Reset(void);
void Bodies_Sync(stream_t *stream);

#endif
