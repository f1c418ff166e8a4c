// Gathers the level's PatrolPoint things.

#ifndef WOOF_STEALTH_PATROLS_H
#define WOOF_STEALTH_PATROLS_H

#include "p_mobj.h"

void Patrols_NoteSpawn(const mobj_t *mobj);

// Reads the points again, if any has spawned since.
void Patrols_Update(void);

#endif
