// The places in a cell where a body turns to go round what is in its way: the
// convex corners of the obstacles, grown by its radius.

#ifndef SPACE_WALK_CORNERS_H
#define SPACE_WALK_CORNERS_H

#include "base/list.h"
#include "space/map/plane.h"
#include "space/walk/body.h"

// The gap that a body leaves at a corner.
#define ELBOW_ROOM FIX_ONE

// One end of something that is in the body's way.
typedef struct
{
    vec2_t place;
    vec2_t other; // where it runs to
    bool solid;   // if not, it is one of several steps
} obstacle_end_t;

// Where a body stands to push a teleport switch.
typedef struct
{
    vec2_t place;
    int32_t line;
} switch_place_t;

// All zeros is ready for use.
typedef struct
{
    LIST(vec2_t) places;  // the answer, from west to east
    box_t box;            // what that depends on
    LIST(box_t) blockers; // round all in that box that can stop the body

    LIST(switch_place_t) switches;
    int near_count; // obstacles in that box

    space_t *space;
    const body_t *body;
    LIST(obstacle_end_t) ends;
    LIST(struct stair_s) steps;
} corners_t;

// `extent` is a box round the cell.
void Corners_Find(corners_t *corners, space_t *space, const body_t *body,
                  int cell, box_t extent);
void Corners_Free(corners_t *corners);

#endif
