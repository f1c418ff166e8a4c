// Noticing, recognising, keeping and losing enemies, tic by tic.

#ifndef MIND_SIGHT_H
#define MIND_SIGHT_H

#include "mind/eyes.h"

// The living enemies, in the order of their slots.
typedef struct
{
    target_t items[ENEMY_SLOTS];
    int count;
} enemies_t;

// One tic of watching. `acting` says that the monster may read its target's
// place in this tic, so that no older verdict will do.
void Sight_Watch(mind_t *mind, const world_t *world, const enemies_t *enemies,
                 bool acting);

// Takes an enemy as seen, with no roll or delay, and fights it.
void Sight_Gain(mind_t *mind, const world_t *world, const target_t *target,
                view_t view);

// Whether a body is in view; if so, it goes to search there.
bool Sight_NoticeBody(mind_t *mind, const world_t *world, const target_t *body);

#endif
