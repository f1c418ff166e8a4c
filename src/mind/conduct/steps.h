// What a monster does with each call of A_Chase outside a fight: where it means
// to walk, and what follows when it arrives or fails to.

#ifndef MIND_CONDUCT_STEPS_H
#define MIND_CONDUCT_STEPS_H

#include "mind/mind.h"

// Whatever the map does, no walk to a guess or back home lasts longer.
#define LONGEST_WALK_OUT (90 * TICS_A_SECOND)
#define LONGEST_WALK_HOME (150 * TICS_A_SECOND)

typedef enum
{
    INTENT_WAIT,
    INTENT_WALK_TO,     // goal
    INTENT_STEP_TOWARD, // direction
    INTENT_STROLL_TO,   // goal: straight there, pushing nothing
    INTENT_FACE,        // goal
    INTENT_SHOOT,       // goal
} intent_kind_t;

typedef struct
{
    intent_kind_t kind;
    vec2_t goal;
    bool afresh; // the goal is new
    bam_t direction;
    int pace; // percent of its speed
} intent_t;

typedef enum
{
    STEP_TAKEN,
    STEP_ARRIVED,
    STEP_FAILED
} step_outcome_t;

// Whether it should be in its walking states, and not its standing ones.
bool Steps_Walks(const mind_t *mind, int32_t now);

// `budget` counts down the costly plans that this tic may still make.
intent_t Steps_Plan(mind_t *mind, const world_t *world, const body_t *body,
                    int *budget);
void Steps_Taken(mind_t *mind, const world_t *world, step_outcome_t outcome);

// For a monster whose states never call a chase action. True if it has just
// given up on its enemy.
bool Steps_GiveUpIfStill(mind_t *mind, const world_t *world);

// Its facing after one more tic of turning on the spot.
bam_t Steps_Turn(mind_t *mind);

#endif
