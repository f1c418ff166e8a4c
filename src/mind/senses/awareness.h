// How a monster notices, recognises, keeps and loses sight of its enemies over
// time, from one view test after another.

#ifndef MIND_SENSES_AWARENESS_H
#define MIND_SENSES_AWARENESS_H

#include "mind/senses/view_test.h"

// The living enemies, in the order of their slots.
typedef struct
{
    target_t items[ENEMY_SLOTS];
    int count;
} enemies_t;

// One tic of watching. Set `acting` if an action may read its target's place in
// this tic: then a sight from a few tics ago is not trusted.
void Awareness_Watch(mind_t *mind, const world_t *world,
                     const enemies_t *enemies, bool acting);

// Takes an enemy as seen, with no roll or delay, and fights it.
void Awareness_Gain(mind_t *mind, const world_t *world, const target_t *target,
                    view_t view);

#endif
