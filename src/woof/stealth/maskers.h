// The level's things with a Noise_Mask. The list is made from the objects as
// they are, so it is not saved.

#ifndef WOOF_STEALTH_MASKERS_H
#define WOOF_STEALTH_MASKERS_H

#include "woof/stealth/monster.h"

void Maskers_NoteSpawn(mobj_t *mobj);
void Maskers_NoteRemoval(const mobj_t *mobj);

// After a load, or a reload of the senses.
void Maskers_Find(void);

// False if it masks nothing now.
bool Maskers_Of(const mobj_t *mobj, masker_t *masker);

// For world_t.
int Maskers_Near(vec2_t place, masker_t maskers[MOST_MASKERS]);

#endif
