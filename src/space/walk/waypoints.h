// Gives each place from which a search can go on a small number of its own.
// Numbers last as long as the level, so searches outlive the rooms they saw.

#ifndef SPACE_WALK_WAYPOINTS_H
#define SPACE_WALK_WAYPOINTS_H

#include "base/geometry.h"
#include "base/list.h"

typedef struct
{
    vec2_t place;
    int32_t key; // tells it from others at that place
    int32_t
        spot[2]; // in the room on each side, when that was last made with it
} waypoint_t;

// All zeros is empty.
typedef struct
{
    LIST(waypoint_t) list;
    int32_t *slots; // open hashing: each a number plus 1
    int slot_count;
} waypoints_t;

int Waypoints_Number(waypoints_t *waypoints, vec2_t place, int key);
void Waypoints_Free(waypoints_t *waypoints);

#endif
