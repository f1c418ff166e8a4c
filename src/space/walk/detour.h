// Bends a route round the monsters that stand in its way just now: a lazy A*
// over the corners of their boxes.

#ifndef SPACE_WALK_DETOUR_H
#define SPACE_WALK_DETOUR_H

#include "space/map/plane.h"
#include "space/walk/route.h"

#define DETOUR_BYSTANDERS 6

// Makes a new route that joins the old one at or after its point `next`.
// Returns how many of its points lead there: 0 if no way round was found.
int Detour_Plan(space_t *space, const body_t *body, vec2_t from,
                const box_t *bystanders, int count, const route_t *old,
                int next, route_t *route);

#endif
