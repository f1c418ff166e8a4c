// Proves that a goal cannot be reached, without searching all that can: a short
// search from the goal may find it walled in. Edition 1 also keeps the searches
// that found their start walled in, which no save could hold.

#ifndef SPACE_WALK_ENCLOSURES_H
#define SPACE_WALK_ENCLOSURES_H

#include "space/walk/pathfinder.h"

#define ENCLOSURE_COUNT 12

typedef struct
{
    pathfinder_t search; // its navmesh is NULL if it is out of use
    box_t box;           // round all that it looked at
    uint32_t version;    // of the grid, when it was last found right
} enclosure_t;

// All zeros is empty.
typedef struct
{
    enclosure_t kept[ENCLOSURE_COUNT];
    int oldest;
    pathfinder_t probe;
} enclosures_t;

// Takes a search that is over, and leaves one that may be begun again.
void Enclosures_Keep(enclosures_t *enclosures, pathfinder_t *search);

// Whether it is certain that a search will never reach the goal.
bool Enclosures_Part(enclosures_t *enclosures, const pathfinder_t *search,
                     vec2_t goal);

void Enclosures_Free(enclosures_t *enclosures);

#endif
