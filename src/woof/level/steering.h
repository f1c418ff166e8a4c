// A walker's single steps: straight on, and aside when something is in the way.

#ifndef WOOF_LEVEL_STEERING_H
#define WOOF_LEVEL_STEERING_H

#include "p_mobj.h"

#include "woof/level/step.h"
#include "woof/level/walker.h"

#define LONGEST_DODGE 6 // steps

// All that one step needs.
typedef struct
{
    walker_t *walker;
    mobj_t *mobj;
    space_t *space;
    body_t body;
    fix_t stride;
} walk_t;

static inline vec2_t Walk_Here(const walk_t *walk)
{
    return (vec2_t){walk->mobj->x, walk->mobj->y};
}

// Steps to a place that lies in that direction. A teleport ends the route.
step_result_t Steer_To(const walk_t *walk, vec2_t place, bam_t direction,
                       bool pushes);

// One stride. False if it is blocked, or would be teleported.
bool Steer_Toward(const walk_t *walk, bam_t direction);

// If a step to the place would use a teleport line that the route does not mean
// to, it sidles along the line to pass its end, and the result is true.
bool Steer_SkirtsTeleport(const walk_t *walk, vec2_t place);

// Slides along what is in the way, always to one side until that is shut too.
// The longer it has been held up, the farther it goes before trying again.
void Steer_Dodge(const walk_t *walk, bam_t wanted);

#endif
