// The open stretches of each partition line, as the leaves on one side of it
// see them. Most nodes store no edges between leaves, so the map's box is cut
// up by the tree, and each leaf's edges are then trimmed by its lines.

#ifndef SPACE_MAP_BORDERS_H
#define SPACE_MAP_BORDERS_H

#include "space/map/internal.h"

// The axis direction nearest to that of a line.
typedef enum
{
    COMPASS_EAST,
    COMPASS_WEST,
    COMPASS_NORTH,
    COMPASS_SOUTH
} compass_t;

// A border runs with its leaf on the right. It is shut unless start < end.
typedef struct
{
    span_t start, end; // how far along its heading
    int32_t leaf;
    int32_t line; // the two-sided line that it lies on, or MAP_NONE
    int32_t next; // along the same side of the partition; 0 at the end
    compass_t heading;
} border_t;

// A side of a node is numbered as its index * 2 + side, and so is the first
// border of that side. Release with free.
border_t *Borders_Find(const space_t *space, int *count);

static inline compass_t Compass_Of(int64_t dx, int64_t dy)
{
    return Int_Abs(dx) >= Int_Abs(dy) ? COMPASS_EAST + (dx < 0)
                                      : COMPASS_NORTH + (dy < 0);
}

static inline compass_t Compass_Reversed(compass_t heading)
{
    return heading ^ 1;
}

// How far along a heading a place is.
static inline span_t Compass_Along(compass_t heading, span_t x, span_t y)
{
    const span_t along = heading >= COMPASS_NORTH ? y : x;
    return heading & 1 ? -along : along;
}

#endif
