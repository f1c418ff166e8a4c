#include "woof/senses/pose.h"

#include "doomstat.h"
#include "info.h"
#include "p_enemy.h"
#include "s_sound.h"

#include "mind/modes.h"
#include "mind/steps.h"
#include "woof/load/classes.h"
#include "woof/senses/target.h"

static const char *const mode_labels[MODE_COUNT] = {
    [MODE_PATROL] = "Patrol",
    [MODE_SUSPICIOUS] = "Suspicious",
    [MODE_SEARCH] = "Search",
};

void Pose_PlayCue(sensing_t *sensing)
{
    static const sense_t sounds[CUE_COUNT] = {[CUE_SUSPECT] = SUSPECT_SOUND,
                                              [CUE_LOST] = LOST_SOUND,
                                              [CUE_GIVE_UP] = GIVE_UP_SOUND};
    const cue_t cue = sensing->mind.cue;
    sensing->mind.cue = CUE_NONE;
    if (cue == CUE_SEE && !sensing->silent)
    {
        P_SeeSound(sensing->mobj);
    }
    else if (cue > CUE_SEE && Mind_Value(&sensing->mind, sounds[cue]))
    {
        S_StartSound(sensing->mobj, Mind_Value(&sensing->mind, sounds[cue]));
    }
}

// As in ZDoom, Idle keeps what Spawn does once from being done again.
static int32_t StandingPose(const mobj_t *mobj)
{
    return mobj->sensing->idle_state > 0 ? mobj->sensing->idle_state
                                         : mobj->info->spawnstate;
}

static bool IsStanding(const mobj_t *mobj, int32_t pose)
{
    return pose == mobj->info->spawnstate || pose == StandingPose(mobj);
}

static int32_t WantedPose(const sensing_t *sensing, bool walks)
{
    const mobj_t *mobj = sensing->mobj;
    const mind_mode_t mode = sensing->mind.mode;
    if (mode_labels[mode] && (walks || mode == MODE_SUSPICIOUS))
    {
        const int own = Class_State(mobj->type, mode_labels[mode]);
        if (own > 0)
        {
            return own;
        }
    }
    return walks ? mobj->info->seestate : StandingPose(mobj);
}

static bool IsOwnLabel(const mobj_t *mobj, int32_t pose)
{
    return pose != NO_POSE && pose != mobj->info->seestate
           && !IsStanding(mobj, pose);
}

// Attacks and pain run their course: only a look or chase action, or one of
// the modes' own labels, is a place to leave from.
static bool MustChange(const sensing_t *sensing, caller_t caller, bool walks,
                       int32_t wanted)
{
    const mobj_t *mobj = sensing->mobj;
    if (IsOwnLabel(mobj, sensing->pose))
    {
        return wanted != sensing->pose;
    }
    if (caller == CALLED_TO_THINK
        && mobj->state != &states[sensing->look_state])
    {
        return false;
    }
    return IsOwnLabel(mobj, wanted) || walks != (caller == CALLED_TO_CHASE);
}

bool Pose_Adjust(sensing_t *sensing, caller_t caller)
{
    mobj_t *mobj = sensing->mobj;
    const mind_t *mind = &sensing->mind;
    const bool walks = Steps_Walks(mind, leveltime);
    int32_t wanted = WantedPose(sensing, walks);
    if (sensing->posing || mind->mode == MODE_DEAD || wanted == S_NULL
        || !MustChange(sensing, caller, walks, wanted))
    {
        return false;
    }

    if (!Mode_IsSeeking(mind->mode) && mind->mode != MODE_FIGHT)
    {
        Target_Clear(sensing);
    }

    // A_LookEx's label is how it wakes, to a noise as to a sight.
    const bool wakes =
        mind->mode == MODE_FIGHT
        || (Mode_IsSeeking(mind->mode) && IsStanding(mobj, sensing->pose));
    sensing->pose = wanted;
    sensing->look_state = S_NULL;
    if (wakes && caller != CALLED_TO_CHASE && sensing->see_state)
    {
        sensing->pose = mobj->info->seestate;
        wanted = sensing->see_state;
    }

    sensing->posing = true;
    P_SetMobjState(mobj, wanted);
    if (mobj->sensing)
    {
        mobj->sensing->posing = false;
    }
    return true;
}
