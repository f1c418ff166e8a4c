// Routes for bodies. Those with goals close together share one search, and
// all searches share a budget.

#ifndef SPACE_WALK_ROUTE_H
#define SPACE_WALK_ROUTE_H

#include "base/stream.h"
#include "space/walk/body.h"

#define ROUTE_POINTS 12

typedef enum
{
    ROUTE_ENDS,      // at the goal, or at the reachable place nearest to it
    ROUTE_CONTINUES, // ask again from its last point
    ROUTE_TELEPORTS, // its last leg crosses a teleport line
    ROUTE_ENDING_COUNT
} route_ending_t;

// The first points of a way to a goal.
typedef struct
{
    vec2_t points[ROUTE_POINTS];
    int32_t count;
    route_ending_t ending;
    int32_t beyond; // map units left after the last point
} route_t;

// The last point that may be made for from anywhere: a teleport line must be
// approached from its front.
static inline int Route_LastShortCut(const route_t *route)
{
    return route->count - (route->ending == ROUTE_TELEPORTS ? 2 : 1);
}

// Takes one detour from the tic's budget. False if none is left.
bool Route_MayDetour(space_t *space);

// Whether the tic has work to spare for short cuts.
bool Route_MayLookAhead(space_t *space);

// Call these round the thinkers of each tic.
void Route_RenewBudget(space_t *space);
void Route_EndTic(space_t *space);

// The searches that are kept from tic to tic, in edition 2. Those of a space
// with other cells are read and dropped.
void Route_Sync(stream_t *stream, space_t *space);

// False if the budget ran out: the work is kept, so ask again next tic.
bool Route_Find(space_t *space, const body_t *body, vec2_t from, vec2_t goal,
                route_t *route);

#endif
