// A monster's attacks: their aim, and their noise.

#ifndef WOOF_STEALTH_ATTACKS_H
#define WOOF_STEALTH_ATTACKS_H

#include "p_mobj.h"

#include "base/fixed.h"

// No melee weapon's trace is longer.
#define MELEE_TRACE FIX(128)

// Brackets a hitscan.
void Weapons_StartTrace(mobj_t *shooter, fix_t range);

// Whether the damage now being done is a player's fist or chainsaw.
bool Weapons_IsMelee(const mobj_t *source);

// Call when such a blow lands.
void Weapons_MeleeHit(mobj_t *source);

// A monster has hurt its target.
void Attacks_Struck(mobj_t *attacker);

#endif
