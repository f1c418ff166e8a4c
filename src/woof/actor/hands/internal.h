// What the files of this folder ask of each other.

#ifndef WOOF_ACTOR_HANDS_INTERNAL_H
#define WOOF_ACTOR_HANDS_INTERNAL_H

#include "base/stream.h"
#include "mind/posture.h"
#include "woof/actor/hands/hands.h"
#include "woof/actor/hands/hooks.h"

typedef struct
{
    posture_t posture;
    mobj_t *burden;       // the body that he carries; counted
    int32_t burden_flags; // its own, of those that carrying changes
} bearer_t;

bearer_t *Bearer_Of(const player_t *player);

// Whether a monster is near enough to a thing to handle it.
bool Hands_Reach(mobj_t *monster, const mobj_t *thing);

// How far `walker` could walk straight from its place, up to that far.
vec3_t Hands_Walk(mobj_t *walker, bam_t direction, fix_t length);

bool Carrying_CanLift(const mobj_t *thing);
void Carrying_Lift(player_t *player, mobj_t *body);

// After each tic: the body follows him, or falls if he has.
void Carrying_Follow(player_t *player);

// After each tic: a death ends a crouch.
void Crouching_Follow(player_t *player);

// What a monster does at the end of an errand.
void Using_Relight(mobj_t *monster, mobj_t *lamp);
void Knockout_Wake(mobj_t *monster, mobj_t *body);

#endif
