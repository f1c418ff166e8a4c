// Teleport closets: the places from which a teleport line can be reached, and
// into which no player can get. Also pens: small places that monsters cannot
// walk out of as the level begins, with a teleport line for them alone.

#ifndef SPACE_WALK_CLOSETS_H
#define SPACE_WALK_CLOSETS_H

#include "space/map/space.h"

typedef struct
{
    const vec2_t *entrances; // player starts and teleport destinations
    int entrance_count;
    const bool *movable; // by sector: a special may move it
} closet_clues_t;

// Returns, by cell, whether it is in a closet. Release with free.
bool *Closets_Find(space_t *space, const closet_clues_t *clues);

#endif
