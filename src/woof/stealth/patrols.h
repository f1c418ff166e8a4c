// Gathers the level's PatrolPoint things.

#ifndef WOOF_STEALTH_PATROLS_H
#define WOOF_STEALTH_PATROLS_H

#include "p_mobj.h"

void Patrols_NoteSpawn(const mobj_t *mobj);

// Reads the points again, if any has spawned since.
void Patrols_Update(void);

// Call once a tic. After points were spawned in play, links a few of them anew.
void Patrols_Relink(void);

#endif
