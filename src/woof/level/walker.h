// One step of a monster, through the engine's own collision.

#ifndef WOOF_LEVEL_STEP_H
#define WOOF_LEVEL_STEP_H

#include <stdbool.h>

#include "base/geometry.h"

struct mobj_s;

#define COMPASS_POINTS 8

typedef enum
{
    STEP_MOVED,
    STEP_TELEPORTED,
    STEP_FLOATED, // up or down, to get through an opening
    STEP_BLOCKED
} step_result_t;

// Map units for one step at `pace` percent, on the ground where it stands.
fix_t Step_Length(const struct mobj_s *mobj, int pace);

// Where a step towards the nearest compass point would end.
vec2_t Step_Compass(vec2_t from, bam_t direction, fix_t length);

// If it `pushes`, a door in the way is opened.
step_result_t Step_To(struct mobj_s *mobj, vec2_t place, bool pushes);

// Sets movedir to the nearest compass point, and turns 45 degrees towards it.
void Step_Face(struct mobj_s *mobj, bam_t direction);

#endif
