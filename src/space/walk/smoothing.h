// From the visits of a search to a route: the path of places on the way, pulled
// straight by skipping each that the body can walk past (string pulling).

#ifndef SPACE_WALK_SMOOTHING_H
#define SPACE_WALK_SMOOTHING_H

#include "space/walk/pathfinder.h"
#include "space/walk/route.h"

typedef struct
{
    LIST(vec2_t) points;
    route_ending_t ending;
    span_t beyond; // left to walk after the last point
} path_t;

// From the origin of a search, by its visit `last`, to `end`.
void Path_FromOrigin(path_t *path, const pathfinder_t *search, int last,
                     vec2_t end);

// From `start`, by the visit `first`, towards the origin, which is the goal or
// near it.
void Path_ToOrigin(path_t *path, const pathfinder_t *search, vec2_t start,
                   int first, vec2_t goal);

// Whether no wall or shut door is between two places.
bool Path_IsOpen(space_t *space, vec2_t from, vec2_t to);

// For a search that did not reach its aim: the place to go to instead, and the
// visit from which to walk there, of the first `considered` that it settled.
// With `in_view`, of a sample of those that no wall parts from the aim.
int Path_NearestApproach(const pathfinder_t *search, int considered,
                         bool in_view, vec2_t *end);

void Path_Straighten(const path_t *path, space_t *space, const body_t *body,
                     vec2_t from, route_t *route);

#endif
