// A route's work in a cell grows with the square of what stands in it. So a
// subsector that is full of props is cut into smaller cells, by a k-d tree that
// is hung on the BSP tree.

#ifndef SPACE_WALK_SPLITTING_H
#define SPACE_WALK_SPLITTING_H

#include "space/map/map.h"

typedef struct
{
    vec2_t place;
    int32_t leaf;
} leaf_prop_t;

// Call before Space_Build. One part of each leaf keeps its number, and all have
// its edges. Reorders the props.
void Map_SplitCrowdedLeaves(map_t *map, leaf_prop_t *props, int count);

#endif
