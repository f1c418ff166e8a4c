// Alertness: a level of 0 to 2 that outlasts a search, sharpens the senses, and
// spreads from guard to guard. All of it is off without Alert_Time.

#ifndef MIND_CONDUCT_ALERTNESS_H
#define MIND_CONDUCT_ALERTNESS_H

#include "mind/mind.h"

static inline bool Alertness_IsOn(const mind_t *mind)
{
    return Mind_Value(mind, ALERT_TIME) > 0;
}

// Something has just happened at that place. A lower level than it has changes
// nothing.
void Alertness_Raise(mind_t *mind, const world_t *world, alert_level_t level,
                     vec3_t place);

// The level that a belief from such a cause gives.
alert_level_t Alertness_OfNews(const cause_t *cause);

// Call at each of its looks: the level falls in time, and is passed on while it
// is fresh. `work` is what the tic may still spend; see HEARING_WORK_A_TIC.
void Alertness_OnLook(mind_t *mind, const world_t *world, int *work);

#endif
