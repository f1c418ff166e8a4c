// The monsters round a walker that has bumped into one.

#ifndef WOOF_LEVEL_BYSTANDERS_H
#define WOOF_LEVEL_BYSTANDERS_H

#include "space/walk/detour.h"

struct mobj_s;

// Writes the boxes of the nearest, never a player's, and returns how many.
int Bystanders_Find(const struct mobj_s *walker,
                    box_t boxes[DETOUR_BYSTANDERS]);

#endif
