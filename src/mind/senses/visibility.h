// How visible something is: the renderer's fading of sprites, made smooth.

#ifndef MIND_SENSES_VISIBILITY_H
#define MIND_SENSES_VISIBILITY_H

#include "base/fixed.h"
#include "vocab/senses.h"

#define FULL_LIGHT 255
#define FULL_VISIBILITY FIX(100)

// Percent, for vision with no amplifier or damper.
fix_t Visibility_Fade(int light, fix_t distance);

// The light that Vision_Haze takes over that distance.
int Visibility_Haze(const senses_t *senses, fix_t distance);

// Percent, for these senses; 0 beyond their range.
fix_t Visibility_Of(const senses_t *senses, int light, fix_t distance);

bool Visibility_IsEnough(const senses_t *senses, fix_t visibility);

// The greatest distance, in whole units, at which they see a target in this
// light: 0 if at none, and at most Vision_Range.
int Visibility_Reach(const senses_t *senses, int light);

#endif
