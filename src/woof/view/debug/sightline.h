// How far a monster's gaze carries in one direction.

#ifndef WOOF_VIEW_DEBUG_SIGHTLINE_H
#define WOOF_VIEW_DEBUG_SIGHTLINE_H

#include "mind/world.h"

// It ends at a wall, at a shut door, at a ledge above the eye, and where floors
// and ceilings have left no gap.
vec2_t Sightline_End(space_t *space, vec3_t eye, vec2_t toward);

#endif
