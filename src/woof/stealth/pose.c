#include "woof/stealth/pose.h"

#include <stdio.h>

#include "doomstat.h"
#include "dsdhacked.h"
#include "info.h"
#include "p_enemy.h"
#include "s_sound.h"

#include "base/edition.h"
#include "mind/conduct/modes.h"
#include "mind/conduct/steps.h"
#include "mind/remarks.h"
#include "woof/object/classes.h"
#include "woof/stealth/target.h"

// The first states of a class's labels for modes and remarks; S_NULL where it
// has none.
typedef struct
{
    bool known;
    int32_t standing;
    int32_t of_mode[MODE_COUNT];
    int32_t of_bark[BARK_KIND_COUNT];
    int32_t barks; // a bit for each of those that it has
} mode_labels_t;

static mode_labels_t *labels_by_type;

static void FindLabels(int type, mode_labels_t *labels)
{
    static const char *const names[MODE_COUNT] = {
        [MODE_PATROL] = "Patrol",
        [MODE_SUSPICIOUS] = "Suspicious",
        [MODE_SEARCH] = "Search",
    };
    for (int mode = 0; mode < MODE_COUNT; mode++)
    {
        const int state = names[mode] ? Class_State(type, names[mode]) : S_NULL;
        labels->of_mode[mode] = (int32_t)Int_Max(state, S_NULL);
    }
    for (int bark = 0; bark < BARK_KIND_COUNT && Edition_Has(2); bark++)
    {
        char name[32];
        snprintf(name, sizeof(name), MIND_LABEL "%s", bark_words[bark].name);
        labels->of_bark[bark] =
            (int32_t)Int_Max(Class_State(type, name), S_NULL);
        labels->barks |= (labels->of_bark[bark] != S_NULL) << bark;
    }

    // As in ZDoom, Idle keeps what Spawn does once from being done again.
    const int idle = Class_State(type, "Idle");
    labels->standing = idle > 0 ? idle : mobjinfo[type].spawnstate;
    labels->known = true;
}

static const mode_labels_t *LabelsOf(int type)
{
    if (!labels_by_type)
    {
        labels_by_type = Memory_Allocate(num_mobj_types, sizeof(mode_labels_t));
    }
    if (!labels_by_type[type].known)
    {
        FindLabels(type, &labels_by_type[type]);
    }
    return &labels_by_type[type];
}

void Pose_PlayCue(monster_t *monster)
{
    static const sense_t sounds[CUE_COUNT] = {[CUE_SUSPECT] = SUSPECT_SOUND,
                                              [CUE_LOST] = LOST_SOUND,
                                              [CUE_GIVE_UP] = GIVE_UP_SOUND};
    const cue_t cue = monster->mind.cue;
    if (cue == CUE_NONE)
    {
        return;
    }
    monster->mind.cue = CUE_NONE;
    if (cue == CUE_SEE && !monster->silent)
    {
        P_SeeSound(monster->mobj);
    }
    else if (cue > CUE_SEE && Mind_Value(&monster->mind, sounds[cue]))
    {
        S_StartSound(monster->mobj, Mind_Value(&monster->mind, sounds[cue]));
    }
}

static bool IsStanding(const mobj_t *mobj, const mode_labels_t *labels,
                       int32_t pose)
{
    return pose == mobj->info->spawnstate || pose == labels->standing;
}

static bool IsOwnLabel(const mobj_t *mobj, const mode_labels_t *labels,
                       int32_t pose)
{
    return pose != NO_POSE && pose != mobj->info->seestate
           && !IsStanding(mobj, labels, pose);
}

// The pose that it must change to, or NO_POSE. Attacks and pain run their
// course: only a look or chase action, or one of the modes' own labels, is a
// place to leave from.
static int32_t NewPose(const monster_t *monster, const mode_labels_t *labels,
                       caller_t caller)
{
    const mobj_t *mobj = monster->mobj;
    const bool in_own_label = IsOwnLabel(mobj, labels, monster->pose);
    if (!in_own_label && caller == CALLED_TO_THINK
        && mobj->state != &states[monster->look_state])
    {
        return NO_POSE;
    }

    const mind_mode_t mode = monster->mind.mode;
    const bool walks = Steps_Walks(&monster->mind, leveltime);
    const int32_t own =
        walks || mode == MODE_SUSPICIOUS ? labels->of_mode[mode] : S_NULL;
    const int32_t wanted = own     ? own
                           : walks ? mobj->info->seestate
                                   : labels->standing;
    const bool changes = in_own_label
                             ? wanted != monster->pose
                             : walks != (caller == CALLED_TO_CHASE)
                                   || (own && IsOwnLabel(mobj, labels, own));
    return changes ? wanted : NO_POSE;
}

static void SetState(mobj_t *mobj, int32_t state)
{
    mobj->monster->posing = true;
    P_SetMobjState(mobj, state);
    if (mobj->monster)
    {
        mobj->monster->posing = false;
    }
}

static void Strike(monster_t *monster, const mode_labels_t *labels,
                   caller_t caller, int32_t pose)
{
    mobj_t *mobj = monster->mobj;
    const mind_t *mind = &monster->mind;
    if (!Mode_IsSeeking(mind->mode) && mind->mode != MODE_FIGHT)
    {
        Target_Clear(monster);
    }

    // A_LookEx's label is how it wakes, to a noise as to a sight.
    const bool wakes = mind->mode == MODE_FIGHT
                       || (Mode_IsSeeking(mind->mode)
                           && IsStanding(mobj, labels, monster->pose));
    monster->pose = pose;
    monster->look_state = S_NULL;
    if (wakes && caller != CALLED_TO_CHASE && monster->see_state)
    {
        monster->pose = mobj->info->seestate;
        pose = monster->see_state;
    }

    SetState(mobj, pose);
}

bool Pose_Adjust(monster_t *monster, caller_t caller)
{
    if (monster->posing || monster->mind.mode == MODE_DEAD)
    {
        return false;
    }
    const mode_labels_t *labels = LabelsOf(monster->mobj->type);
    const int32_t pose = NewPose(monster, labels, caller);
    if (pose != NO_POSE)
    {
        Strike(monster, labels, caller, pose);
    }
    return pose != NO_POSE;
}

int32_t Pose_MindLabels(int type)
{
    return LabelsOf(type)->barks;
}

bool Pose_RunLabel(monster_t *monster)
{
    mobj_t *mobj = monster->mobj;
    const bark_kind_t bark = Remarks_TakeLabel(&monster->mind);
    if (bark == BARK_KIND_COUNT || (mobj->flags & MF_SKULLFLY))
    {
        return false;
    }
    monster->pose = NO_POSE;
    monster->look_state = S_NULL;
    SetState(mobj, LabelsOf(mobj->type)->of_bark[bark]);
    return true;
}
