// From the visits of a search to a route: the places on the way, pulled
// straight.

#ifndef SPACE_WALK_SMOOTHING_H
#define SPACE_WALK_SMOOTHING_H

#include "space/walk/pathfinder.h"
#include "space/walk/route.h"

typedef struct
{
    LIST(vec2_t) points;
    route_ending_t ending;
    span_t beyond; // left to walk after the last point
} trail_t;

// From the origin of a search, by its visit `last`, to `end`.
void Trail_FromOrigin(trail_t *trail, const pathfinder_t *search, int last,
                      vec2_t end);

// From `start`, by the visit `first`, towards the origin, which is the goal or
// near it.
void Trail_ToOrigin(trail_t *trail, const pathfinder_t *search, vec2_t start,
                    int first, vec2_t goal);

// For a search that did not reach its aim: the place to go to instead, and the
// visit from which to walk there, of the first `considered` that it settled.
int Trail_NearestApproach(const pathfinder_t *search, int considered,
                          vec2_t *end);

void Trail_Straighten(const trail_t *trail, space_t *space, const body_t *body,
                      vec2_t from, route_t *route);

#endif
