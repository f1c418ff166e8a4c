// All the monsters of the level that have senses.

#ifndef WOOF_STEALTH_MONSTERS_H
#define WOOF_STEALTH_MONSTERS_H

#include "woof/stealth/monster.h"

typedef LIST(sensing_t *) sensing_list_t;

// In no fixed order.
const sensing_list_t *Roster_All(void);

// The most that any of them has: a wary Hearing_Range, and Hearing_Steps.
fix_t Roster_KeenestRange(void);
int Roster_KeenestSteps(void);

// Whether any has behaviour without hearing.
bool Roster_HasFloodListeners(void);

// Gives an object a mind if its class has senses, and takes it away if not.
void Roster_Enrol(mobj_t *mobj);
void Roster_Remove(mobj_t *mobj);

// Settles those that spawned since the last call, and groups them.
void Roster_Welcome(void);

// The hostile minds outside closets within a box, in order of spawning and up
// to date. The list is the caller's.
void Roster_Near(vec2_t place, fix_t range, mind_list_t *near);

void Roster_Reseed(void);

// For when the level's objects are being freed.
void Roster_Clear(void);
void Roster_Sync(stream_t *stream);

#endif
