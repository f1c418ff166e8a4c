// What monsters and their groups make of a noise.

#ifndef MIND_SENSES_HEARING_H
#define MIND_SENSES_HEARING_H

#include "mind/senses/audibility.h"

// Sounds a noise to those who may be near enough, in the order given. All who
// get news from it are added to `informed`.
void Hearing_Sound(const world_t *world, const noise_t *noise,
                   const mind_list_t *near, mind_list_t *informed);

// After a tic's noises: each acts on the one that sounded nearest.
void Hearing_Act(const world_t *world, mind_list_t *informed);

// A wound from an enemy that it does not perceive.
void Hearing_FeelWound(mind_t *mind, const world_t *world,
                       const target_t *attacker);

// Stock's flood, for a monster with behaviour and no hearing.
void Hearing_Flooded(mind_t *mind, const world_t *world, const noise_t *noise);

// Goes to a guess at a noise, however far away.
void Hearing_Recall(mind_t *mind, const world_t *world, const noise_t *noise,
                    cause_kind_t kind);

#endif
