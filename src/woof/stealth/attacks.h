// Attacks as the senses meet them: the noise and flash of players' weapons and
// of what they hit, and the aim and noise of monsters' attacks.

#ifndef WOOF_STEALTH_ATTACKS_H
#define WOOF_STEALTH_ATTACKS_H

#include "p_mobj.h"

// Whether the damage now being done is a player's blow that can take down.
bool Attacks_IsMelee(const mobj_t *source);

// Call at any damage by him. A blow that lands makes its weapon's noise.
void Attacks_PlayerHit(mobj_t *source);

// The kind of noise that the weapon in his hand makes, and how loud it is.
int Attacks_WeaponNoise(const struct player_s *player, int *loudness);

// A monster has hurt its target.
void Attacks_Struck(mobj_t *attacker);

#endif
