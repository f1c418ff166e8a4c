// +RETURN_FIRE: under fire from an enemy that they cannot see, some of a squad
// shoot at their guess while the rest close in.

#ifndef MIND_CONDUCT_RETURN_FIRE_H
#define MIND_CONDUCT_RETURN_FIRE_H

#include "mind/conduct/steps.h"

// It has been hit, or has seen a comrade hit.
void ReturnFire_Open(mind_t *mind, const world_t *world);

// Every second member of its squad opens fire too, if it has the flag.
void ReturnFire_TellSquad(const mind_t *mind, const world_t *world);

// True if its next step is to stand or shoot, as `intent` then says.
bool ReturnFire_Plan(mind_t *mind, const world_t *world, intent_t *intent);

#endif
