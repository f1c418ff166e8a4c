// What a walker does about a door or lift that is in its way.

#ifndef WOOF_LEVEL_MOVERS_H
#define WOOF_LEVEL_MOVERS_H

#include "space/walk/route.h"

// Whether a door or lift that the body would touch at a place is on the move.
bool Movers_AreComing(space_t *space, const body_t *body, vec2_t place);

// A short walk over a line that calls a lift which the body would touch at
// `place`. False if there is none.
bool Movers_PlanCall(space_t *space, const body_t *body, vec2_t from,
                     vec2_t place, route_t *route);

#endif
