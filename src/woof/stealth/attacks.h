// A monster's attacks: their aim, and their noise.

#ifndef WOOF_STEALTH_ATTACKS_H
#define WOOF_STEALTH_ATTACKS_H

#include "p_mobj.h"

// A monster has hurt its target.
void Attacks_Struck(mobj_t *attacker);

#endif
