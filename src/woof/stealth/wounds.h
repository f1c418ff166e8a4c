// Damage: as evidence, as a surprise, and as a death.

#ifndef WOOF_STEALTH_WOUNDS_H
#define WOOF_STEALTH_WOUNDS_H

#include "p_mobj.h"

// Marks a missile with where it was launched.
void Wounds_NoteSpawn(mobj_t *mobj);

#endif
