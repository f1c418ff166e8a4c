// Gathers the level's PatrolPoint things.

#ifndef WOOF_STEALTH_PATROLS_H
#define WOOF_STEALTH_PATROLS_H

#include "p_mobj.h"

#include "base/stream.h"

void Patrols_NoteSpawn(const mobj_t *mobj);

// Reads the points again, if any has spawned since.
void Patrols_Update(void);

void Patrols_Reset(void);
void Patrols_Sync(stream_t *stream);

#endif
