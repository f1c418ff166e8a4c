// The engine's side of evidence: the signs that the enemy leaves, and what a
// monster does with the thing that it has walked to.

#ifndef WOOF_STEALTH_SIGNS_H
#define WOOF_STEALTH_SIGNS_H

#include "mind/senses/evidence.h"
#include "woof/stealth/monster.h"

// Evidence_Add and Evidence_Withdraw, for the level's own list.
void Signs_Leave(evidence_t evidence);
void Signs_Withdraw(evidence_kind_t kind, const mobj_t *mobj);

// Call once a tic.
void Signs_Expire(void);

// Call after a step. If that ended an errand, the monster acts on the thing.
// That may run any action, so `monster` must not be used afterwards.
void Signs_EndErrand(monster_t *monster);

// Gives a cause of errands its deed. For the folders that come after this one.
typedef void errand_deed_t(mobj_t *monster, mobj_t *thing);
void Signs_OnErrand(cause_kind_t cause, errand_deed_t *deed);

#endif
