// Where objects are, how they move, and how they stand to each other.

#ifndef WOOF_OBJECT_BODY_H
#define WOOF_OBJECT_BODY_H

#include "base/edition.h"
#include "base/geometry.h"
#include "base/list.h"
#include "p_mobj.h"

typedef LIST(mobj_t *) mobjs_t;

static inline vec3_t Body_Place(const mobj_t *mobj)
{
    return (vec3_t){mobj->x, mobj->y, mobj->z};
}

static inline fix_t Body_Top(const mobj_t *mobj)
{
    return Fix_Saturate((int64_t)mobj->z + mobj->height);
}

static inline fix_t Body_Middle(const mobj_t *mobj)
{
    return Fix_Saturate((int64_t)mobj->z + mobj->height / 2);
}

// From the head of the lower to the feet of the higher; below 0 if they
// overlap.
static inline int64_t Body_HeightGap(const mobj_t *a, const mobj_t *b)
{
    return Int_Max((int64_t)a->z - Body_Top(b), (int64_t)b->z - Body_Top(a));
}

fix_t Body_Distance(const mobj_t *a, const mobj_t *b); // on the map
fix_t Body_Distance3D(const mobj_t *a, const mobj_t *b);
bam_t Body_Bearing(const mobj_t *from, const mobj_t *to);

// Stays within the space that the engine can count in.
vec3_t Place_Moved(vec3_t place, vec3_t offset);

// An offset given as forward, to the right and up, for that facing.
vec3_t Offset_Turned(vec3_t offset, bam_t facing);

// A positive climb is upward.
vec3_t Offset_Toward(bam_t facing, bam_t climb, fix_t length);

fix_t Offset_Length(vec3_t offset);
bam_t Offset_Climb(vec3_t offset);

vec3_t Body_Velocity(const mobj_t *mobj);
fix_t Body_GroundSpeed(const mobj_t *mobj);
void Body_SetVelocity(mobj_t *mobj, vec3_t velocity);
void Body_Push(mobj_t *mobj, vec3_t change);

// Its Speed property, now.
fix_t Body_Speed(const mobj_t *mobj);

// Those in the blockmap whose boxes come within reach. Release with LIST_FREE.
mobjs_t Body_Around(vec3_t place, fix_t reach);

// Whether the correction is in force, and its class has `zdoom_rules`.
bool Body_FollowsZDoom(const mobj_t *mobj, correction_t correction);

// As with -fast, or else as its ALWAYSFAST or NEVERFAST says.
bool Body_IsFast(const mobj_t *mobj);

// Alive, and neither dormant, deactivated nor doused.
bool Body_IsActive(const mobj_t *mobj);
bool Body_IsUnconscious(const mobj_t *mobj);
bool Body_IsCrouching(const mobj_t *mobj);

bool Body_IsMonster(const mobj_t *mobj);
bool Body_AreFriends(const mobj_t *a, const mobj_t *b);
bool Body_AreHostile(const mobj_t *a, const mobj_t *b);
bool Body_ShareSpecies(const mobj_t *a, const mobj_t *b);

#endif
