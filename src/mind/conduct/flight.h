// Running away: from a belief when it is frightened, and with +CHASE_FLEE to a
// refuge, which is the nearest thing of its Flee_To class.

#ifndef MIND_CONDUCT_FLIGHT_H
#define MIND_CONDUCT_FLIGHT_H

#include "mind/conduct/steps.h"

// Whether its next step is one of flight.
bool Flight_IsOn(const mind_t *mind);

// `budget` counts down the costly plans that this tic may still make.
intent_t Flight_Plan(mind_t *mind, const world_t *world, int *budget);
void Flight_Stepped(mind_t *mind, const world_t *world, step_outcome_t outcome);

#endif
