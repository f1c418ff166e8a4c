// Noticing, recognising, keeping and losing enemies, tic by tic.

#ifndef MIND_SIGHT_H
#define MIND_SIGHT_H

#include "mind/eyes.h"

// One tic of watching. `acting` says that the monster may read its target's
// place in this tic, so that no older verdict will do.
void Sight_Watch(mind_t *mind, const world_t *world,
                 const target_t targets[ENEMY_SLOTS], bool acting);

// Takes an enemy as seen, with no roll or delay, and fights it.
void Sight_Gain(mind_t *mind, const world_t *world, const target_t *target,
                view_t view);

// Whether a body is in view; if so, it goes to search there.
bool Sight_NoticeBody(mind_t *mind, const world_t *world, const target_t *body);

#endif
