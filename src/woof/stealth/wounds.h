// P_DamageMobj as the senses meet it: a wound is evidence, may be a surprise,
// and may leave a body.

#ifndef WOOF_STEALTH_WOUNDS_H
#define WOOF_STEALTH_WOUNDS_H

#include "p_mobj.h"

// Marks a missile with where it was launched, and notes what may be the
// remains of a body.
void Wounds_NoteSpawn(mobj_t *mobj);

#endif
