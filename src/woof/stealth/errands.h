// The engine's side of the walks that a monster takes for its own reasons: a
// round, a flight to its Flee_To, and A_Investigate.

#ifndef WOOF_STEALTH_ERRANDS_H
#define WOOF_STEALTH_ERRANDS_H

#include "woof/stealth/monster.h"

// For world_t.
bool Errands_IsSafeWalk(mobj_t *mobj, vec2_t from, vec2_t to, fix_t slack);
mobj_t *Errands_Refuge(const mind_t *mind);

// One step straight towards a place, which works no line. False if blocked.
bool Errands_Stroll(mobj_t *mobj, vec2_t goal, int pace);

// At its refuge, it tells what it knows. False if that is no monster, and so is
// to be activated.
bool Errands_Report(mobj_t *mobj, mobj_t *refuge);

void Errands_Investigate(mobj_t *mobj, const mobj_t *thing);

#endif
