// Lets a monster of the engine walk by the rules of space/walk/walk.h.

#ifndef WOOF_LEVEL_WALKER_H
#define WOOF_LEVEL_WALKER_H

#include "space/walk/walk.h"

// Walk_SetGoal, in the current level.
void Walker_SetGoal(walker_t *walker, vec2_t goal);

// Moves by `pace` percent of its speed, sets movedir and turns its facing by
// up to 45 degrees.
walk_result_t Walker_Step(walker_t *walker, struct mobj_s *mobj, int pace);

// One such step in any direction. False if it is blocked.
bool Walker_StepToward(struct mobj_s *mobj, bam_t direction, int pace);

#define MOST_ASKED 4

// If it is time to ask for way, writes the nearest solid things and returns how
// many.
int Walker_HeldUpBy(walker_t *walker, struct mobj_s *mobj,
                    struct mobj_s *others[MOST_ASKED]);

// Walk_AskWay, of one that walks at that pace.
bool Walker_AskWay(walker_t *walker, struct mobj_s *mobj,
                   walker_t *others_walker, struct mobj_s *other, int pace,
                   bool stands);

#endif
