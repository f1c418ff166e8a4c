// Aim that settles while a target is watched. Times are 16.16 tics.

#ifndef MIND_SENSES_AIM_H
#define MIND_SENSES_AIM_H

#include "base/geometry.h"
#include "base/random.h"
#include "vocab/senses.h"

// The time on target one tic later.
fix_t Aim_Advance(const senses_t *senses, fix_t time, bool perceived);

bool Aim_HoldsFire(const senses_t *senses, fix_t time);

// How far the aim point is from the target, in map units.
fix_t Aim_Error(const senses_t *senses, fix_t time, fix_t distance);

// A vector of that length, in a direction uniform on the sphere.
vec3_t Aim_Offset(random_t *dice, fix_t error);

// How far a target moves before a missile of that speed meets it.
vec2_t Aim_Lead(vec2_t shooter, vec2_t target, vec2_t velocity, fix_t speed);

#endif
