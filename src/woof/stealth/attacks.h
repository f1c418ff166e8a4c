// Attacks as the senses meet them: the noise and flash of players' weapons and
// of what they hit, and the aim and noise of monsters' attacks.

#ifndef WOOF_STEALTH_ATTACKS_H
#define WOOF_STEALTH_ATTACKS_H

#include "p_mobj.h"

// Whether the damage now being done is a player's fist or chainsaw.
bool Attacks_IsMelee(const mobj_t *source);

// Call when such a blow lands.
void Attacks_MeleeHit(mobj_t *source);

// A monster has hurt its target.
void Attacks_Struck(mobj_t *attacker);

#endif
