// Whether a body can stand at a point. Body_Fits and Body_NearestFit are here.

#ifndef SPACE_WALK_FIT_H
#define SPACE_WALK_FIT_H

#include "space/walk/clearance.h"

// Whether the lines and props leave it room. It may be in the void.
bool Stance_IsClear(space_t *space, const body_t *body, timing_t timing,
                    vec2_t point);

#endif
