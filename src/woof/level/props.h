// Keeps the space's props in step with the level's solid decorations.

#ifndef WOOF_LEVEL_PROPS_H
#define WOOF_LEVEL_PROPS_H

#include "space/walk/body.h"

struct mobj_s;

// Starts on a new space with the things now in the level; NULL stops.
void Props_Follow(space_t *space);

void Props_Spawned(struct mobj_s *mobj);
void Props_Removed(struct mobj_s *mobj);

// Catches up with those that were pushed, or stopped being solid.
void Props_Refresh(void);

#endif
