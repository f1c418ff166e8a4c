// P_SpawnMissile, the missile half of PIT_CheckThing and P_ExplodeMissile, as
// ZDoom has them.

#ifndef WOOF_ACTOR_MISSILE_H
#define WOOF_ACTOR_MISSILE_H

#include "base/geometry.h"
#include "p_mobj.h"

// These give a missile that has not been launched, or NULL.

// Aims from `eye` to the target's feet, and starts at `start`.
mobj_t *Missile_Aim(mobj_t *shooter, int type, vec3_t start, vec3_t eye,
                    mobj_t *target);

mobj_t *Missile_Ahead(mobj_t *shooter, int type, vec3_t start);

// Turns it on the map, at the same speed.
void Missile_Steer(mobj_t *missile, bam_t angle);

// False if it exploded at once.
bool Missile_Launch(mobj_t *missile);

// Aims, with the tracer set for a seeker, and launches.
mobj_t *Missile_Fire(mobj_t *shooter, int type, fix_t height, mobj_t *target);

// Its Damage times (a roll masked by `mask`, plus `add`), or its expression.
int Missile_Damage(mobj_t *missile, int mask, int add);

bool Missile_IsHarmful(const mobj_t *missile);

// Hurts the thing if it should, and says whether the missile flies on.
bool Missile_Meets(mobj_t *missile, mobj_t *thing);

// HITTARGET and its kin, for a missile or a puff.
void Missile_NoteVictim(mobj_t *missile, mobj_t *victim);

// The victim may be NULL.
void Missile_Explode(mobj_t *missile, mobj_t *victim);

// With no victim, into Death.Cause if it has that label.
void Missile_ExplodeAs(mobj_t *missile, const char *cause);

bool Missile_CanSeek(const mobj_t *seeker, const mobj_t *prey);

#endif
