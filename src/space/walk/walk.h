// The rule of walking to a place, one step for each call of a chase action:
// follow a route, cut its corners, get round other monsters, wait for doors,
// and end. It never reads a target or a player, and draws no random number.

#ifndef SPACE_WALK_WALK_H
#define SPACE_WALK_WALK_H

#include "base/stream.h"
#include "space/walk/route.h"

struct mobj_s;

typedef struct walk_step_s walk_step_t; // see steering.h

typedef enum
{
    WALK_WALKING,
    WALK_ARRIVED, // at the goal, or as near as the map or a crowd lets it
    WALK_GAVE_UP,
    WALK_RESULT_COUNT
} walk_result_t;

// A plain value: copy it freely. All zeros has no goal, and has arrived.
typedef struct
{
    bool active;
    bool gave_up;
    vec2_t goal;
    vec2_t routed_to; // the goal when its route was found
    route_t route;
    bool planned;
    int32_t next;       // the point of the route that it is making for
    int32_t firm;       // it takes no short cut past the points before this
    int32_t shortest;   // map units: the least that was ever left to walk
    int32_t stalled;    // steps since that fell
    int32_t waited;     // steps held up by a moving door or lift since then
    int32_t setbacks;   // new routes that were longer than the old
    int32_t blocked;    // steps that could not go straight on since then
    int32_t look_ahead; // steps until it looks for a short cut
    int32_t dodging;    // steps for which it keeps to its way round something
    bool calling_lift;  // its route is a detour over a lift's line
    int32_t giving_way; // steps for which it makes for `aside`, and stays there
    vec2_t aside;
    bool keeps_left; // the side on which it goes round things
} walker_t;

// Cheap: the route is found at the next step, unless the one that it is on
// leads nearly there. Each call starts the count towards giving up afresh, so
// call it only when the goal changes.
void Walk_SetGoal(walker_t *walker, space_t *space, vec2_t goal);

// Once it has arrived or given up, it stands and says so.
walk_result_t Walk_Step(const walk_step_t *walk);

// Whether it has been held up for long enough to ask others to give way.
bool Walk_IsHeldUp(const walker_t *walker, space_t *space);

// Asks one that may be in its way to step aside and then go on with its own
// walk. Of two that walk, the one with farther to go gives way, and the other
// is waited for. One that `stands` does so only where there is no room to pass
// it. True if it has just begun to give way.
bool Walk_AskWay(const walk_step_t *walk, const walk_step_t *other,
                 bool stands);

// Writes the points still ahead, the goal last, and returns how many.
int Walker_Route(const walker_t *walker, vec2_t *points, int capacity);

void Walker_Sync(stream_t *stream, walker_t *walker);

#endif
