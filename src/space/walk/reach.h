// The ground that a body can walk to from one place, without teleporting.
//
//     reach_t *reach = Reach_Begin(space, &body, start, FIX(384));
//     if (Reach_Distance(reach, place, &walk)) ...
//     Reach_Free(reach);

#ifndef SPACE_WALK_REACH_H
#define SPACE_WALK_REACH_H

#include "space/walk/body.h"

typedef struct reach_s reach_t;

// Whether the tic has work to spare for another reach. One that is made without
// it may run out, and then takes whatever a ray gets to as walkable.
bool Reach_HasBudget(space_t *space);

// The work is done as distances are asked. Free it before the space, and do not
// keep it over a tic.
reach_t *Reach_Begin(space_t *space, const body_t *body, vec2_t from,
                     fix_t limit);
void Reach_Free(reach_t *reach);

// Calls `mark` with boxes that between them cover all the ground that it can
// reach `within` so far on each axis, and some more.
typedef void reach_marker_t(void *context, vec2_t low, vec2_t high);
void Reach_Outline(const reach_t *reach, fix_t within, reach_marker_t *mark,
                   void *context);

// False if the walk is longer than the limit, or the body does not fit there.
// Exact on a straight walk, and a little long round corners.
bool Reach_Distance(reach_t *reach, vec2_t to, fix_t *distance);

#endif
