// Puts a monster in the state sequence that fits its mode (its pose: Spawn,
// See, Search and so on), and plays the sounds of its modes.

#ifndef WOOF_STEALTH_POSE_H
#define WOOF_STEALTH_POSE_H

#include "woof/stealth/monster.h"

typedef enum
{
    CALLED_TO_THINK,
    CALLED_TO_LOOK,
    CALLED_TO_CHASE
} caller_t;

// True if it changed state. That runs an action, which may do anything, so
// `monster` must not be used afterwards.
bool Pose_Adjust(monster_t *monster, caller_t caller);

void Pose_PlayCue(monster_t *monster);

// A bit for each bark_kind_t that the type has a label `Mind.EVENT` for.
int32_t Pose_MindLabels(int type);

// Goes to the label of a remark that waits, as to Pain. Returns as Pose_Adjust.
bool Pose_RunLabel(monster_t *monster);

#endif
