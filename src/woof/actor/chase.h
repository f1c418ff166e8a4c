// ZDoom's A_Look, A_Chase and A_Wander, with their options.

#ifndef WOOF_ACTOR_CHASE_H
#define WOOF_ACTOR_CHASE_H

#include "p_mobj.h"
#include "woof/stealth/senses.h"

typedef struct
{
    int melee, missile; // states; 0 for no such attack
    int options;        // ZD_CHF_ bits
} chase_t;

// Beside the ZD_CHF_ bits: with no Heal label, it enters the arch-vile's.
#define CHASE_AS_VILE (1 << 30)

chase_t Chase_Usual(const mobj_t *mobj);

// Leaves the step to the engine's A_Chase where that would do the same.
void Chase_Run(mobj_t *mobj, chase_t chase);

void Chase_Wander(mobj_t *mobj, int options);

// `options` are ZD_LOF_ bits.
void Look_Run(mobj_t *mobj, look_limits_t limits, int options);

// Whether it goes by the noises that reached it, as in ZDoom, and not by the
// last one in its sector.
bool Look_HasOwnHearing(const mobj_t *mobj);

// P_LookForTargets, but a friend of ZDoom's does not settle for a player.
bool Look_ForTargets(mobj_t *mobj, bool all_round);

// Wakes monsters to the target, within `reach` of the emitter if that is not 0.
void Look_Alert(mobj_t *target, mobj_t *emitter, fix_t reach);

#endif
