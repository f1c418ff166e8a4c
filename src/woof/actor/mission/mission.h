// The level's mission as it is being played, for the HUD and the actions.

#ifndef WOOF_ACTOR_MISSION_MISSION_H
#define WOOF_ACTOR_MISSION_MISSION_H

#include "mind/mission.h"

struct mobj_s;

// An objective at this skill. Times are in tics, or NEVER; they are not saved.
typedef struct
{
    const objective_t *objective;
    judgement_t judgement;
    int32_t settled_at; // when it was met or failed
} task_t;

typedef struct
{
    LIST(task_t) tasks;
    ledger_t ledger; // counts on a map with no mission too
    int32_t looted_at;
    int32_t refused_at; // when an exit last did not work
} progress_t;

// It stands until the next level starts.
const progress_t *Mission_Progress(void);

// Whether the mission's Nth objective, from 1, is set at this skill and met.
bool Mission_IsMet(int number);

// Of the objectives at this skill, optional ones included.
int Mission_Count(standing_t standing);

// The value that has been taken, and of all that lies in the level.
int Mission_AllLoot(void);

// Whether an open objective wants the use key pressed at it.
bool Mission_WantsUsed(const struct mobj_s *mobj);

// For what the players are to answer for.
void Mission_NoteActivated(const struct mobj_s *mobj);
void Mission_NoteKill(const struct mobj_s *victim);

#endif
