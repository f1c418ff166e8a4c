// A_Look and A_LookEx for monsters that have no senses of Earshot's, and
// A_AlertMonsters.

#include "doomstat.h"
#include "p_action.h"
#include "p_enemy.h"
#include "p_tick.h"
#include "r_main.h"
#include "r_state.h"
#include "s_sound.h"
#include "vocab/acoustics.h"
#include "vocab/constants.h"
#include "woof/actor/chase.h"
#include "woof/actor/hooks.h"
#include "woof/actor/states.h"
#include "woof/object/body.h"
#include "woof/object/definitions.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"

// A_AlertMonsters is at full loudness from this reach up.
#define LOUD_REACH 512

// Beyond this, a partly invisible player is seen only if he is this fast.
#define SHADOW_RANGE FIX(128)
#define SHADOW_SPEED FIX(5)
#define SHADOW_ESCAPES 225 // looks in 256

static const look_limits_t *current_limits;

static bool Follows(const mobj_t *mobj, correction_t correction)
{
    return !mobj->monster && Body_FollowsZDoom(mobj, correction);
}

static bool IsZDoomFriend(const mobj_t *mobj)
{
    return mobj->flags & MF_FRIEND && Follows(mobj, CORRECT_FRIENDS);
}

bool Look_HasOwnHearing(const mobj_t *mobj)
{
    return !(mobj->flags & MF_NOSECTOR) && Follows(mobj, CORRECT_LOOKING);
}

void ES_SectorHears(const sector_t *sector)
{
    for (mobj_t *mobj = loaded.active && sector->soundtarget ? sector->thinglist
                                                             : NULL;
         mobj; mobj = mobj->snext)
    {
        if (mobj->extras && Look_HasOwnHearing(mobj))
        {
            Values_Edit(mobj)->marks |= MARK_HEARD;
        }
    }
}

bool Look_ForTargets(mobj_t *mobj, bool all_round)
{
    return IsZDoomFriend(mobj) ? enemy_moves.find_monster(mobj, true)
                               : P_LookForTargets(mobj, all_round);
}

static bool IsInSightRange(const look_limits_t *limits, fix_t distance)
{
    return distance >= limits->min_sight
           && (!limits->max_sight || distance <= limits->max_sight);
}

static bool LooksAllAround(const mobj_t *mobj)
{
    return mobj->extras
           && (Actor_HasFlag(mobj, FLAG_LOOKALLAROUND) || IsZDoomFriend(mobj));
}

static bool Overlooks(const mobj_t *looker, const mobj_t *other)
{
    if (!other->player)
    {
        return Follows(looker, CORRECT_FRIENDS) && !(looker->flags & MF_FRIEND)
               && !Actor_HasFlag(looker, FLAG_SEEFRIENDLYMONSTERS);
    }
    return other->flags & MF_SHADOW && Follows(looker, CORRECT_LOOKING)
           && !Actor_HasFlag(looker, FLAG_SEEINVISIBLE)
           && ((Body_Distance(looker, other) > SHADOW_RANGE
                && Body_GroundSpeed(other) < SHADOW_SPEED)
               || Actor_Roll() < SHADOW_ESCAPES);
}

// So near that it is noticed from behind.
static bool IsAtHand(const mobj_t *looker, fix_t distance)
{
    const fix_t reach = looker->info->meleerange;
    return Follows(looker, CORRECT_LOOKING)
               ? !current_limits->min_sight
                     && distance <= reach - FIX(20) + looker->radius
               : distance <= reach;
}

bool ES_MayNotice(const mobj_t *looker, const mobj_t *other)
{
    if (other->extras
        && (Actor_HasFlag(other, FLAG_NEVERTARGET)
            || Actor_HasFlag(other, FLAG_DORMANT)))
    {
        return false;
    }
    if (Overlooks(looker, other))
    {
        return false;
    }
    if (!current_limits)
    {
        return true;
    }
    const fix_t distance = Body_Distance(looker, other);
    const bam_t half_fov = current_limits->half_fov;
    const bool in_view =
        !half_fov || LooksAllAround(looker) || IsAtHand(looker, distance)
        || Angle_Between(Body_Bearing(looker, other), looker->angle)
               <= half_fov;
    return in_view && IsInSightRange(current_limits, distance);
}

// A cone of A_LookEx takes the place of the engine's.
bool ES_LooksAllRound(const mobj_t *mobj)
{
    return LooksAllAround(mobj) || (current_limits && current_limits->half_fov);
}

static bool Hears(mobj_t *mobj, const look_limits_t *limits)
{
    // A spawner's target counts as a noise.
    const bool briefed = Values_Of(mobj)->marks & MARK_BRIEFED && mobj->target;
    mobj_t *source =
        briefed ? mobj->target : mobj->subsector->sector->soundtarget;
    const bool missed = !briefed && Look_HasOwnHearing(mobj)
                        && !(Values_Of(mobj)->marks & MARK_HEARD);
    if (limits->deaf || missed || !source || !(source->flags & MF_SHOOTABLE)
        || source == mobj
        || (source->player && source->player->cheats & CF_NOTARGET))
    {
        return false;
    }
    const fix_t distance = Body_Distance(mobj, source);
    if (limits->max_hearing && distance > limits->max_hearing)
    {
        Values_Edit(mobj)->marks &= ~MARK_HEARD;
        return false;
    }
    P_SetTarget(&mobj->target, source);
    return !(mobj->flags & MF_AMBUSH)
           || (IsInSightRange(limits, distance) && Senses_Sees(mobj, source));
}

static bool Sees(mobj_t *mobj, const look_limits_t *limits)
{
    current_limits = limits;
    const bool found = !limits->blind && Look_ForTargets(mobj, false);
    current_limits = NULL;
    return found;
}

void Look_Run(mobj_t *mobj, look_limits_t limits, int options)
{
    const int state =
        limits.see_state ? limits.see_state : mobj->info->seestate;
    const bool jumps = state && !(options & ZD_LOF_NOJUMP);
    limits.see_state = jumps ? state : (int)mobj->state->nextstate;
    if (Senses_Look(mobj, &limits))
    {
        return;
    }
    if (!limits.half_fov && Follows(mobj, CORRECT_LOOKING))
    {
        limits.half_fov = BAM_90;
    }
    mobj->threshold = mobj->pursuecount = 0;
    const bool wakes = mobj->flags & MF_FRIEND
                           ? Sees(mobj, &limits) || Hears(mobj, &limits)
                           : Hears(mobj, &limits) || Sees(mobj, &limits);
    Values_Edit(mobj)->marks &= ~MARK_BRIEFED;
    if (wakes && !limits.silent && options & ZD_LOF_FULLVOLSEESOUND
        && mobj->info->seesound)
    {
        S_StartSound(NULL, mobj->info->seesound);
    }
    else if (wakes && !limits.silent)
    {
        P_SeeSound(mobj);
    }
    States_Enter(mobj, wakes && jumps ? state : 0);
}

// P_NoiseAlert has no range, and sets the soundtarget of whole sectors. Here it
// only marks them with the validcount that is returned.
static int MarkSectorsInEarshot(mobj_t *emitter)
{
    mobj_t **heard = Memory_Allocate(numsectors, sizeof(*heard));
    for (int i = 0; i < numsectors; i++)
    {
        heard[i] = sectors[i].soundtarget;
    }
    P_NoiseAlert(NULL, emitter);
    for (int i = 0; i < numsectors; i++)
    {
        P_SetTarget(&sectors[i].soundtarget, heard[i]);
    }
    free(heard);
    return validcount;
}

static void WakeNear(mobj_t *target, mobj_t *emitter, fix_t reach)
{
    const int reached = MarkSectorsInEarshot(emitter);
    mobjs_t near = Body_Around(Body_Place(emitter), reach);
    for (int i = 0; i < near.count; i++)
    {
        mobj_t *mobj = near.items[i];
        if (mobj->subsector->sector->validcount == reached
            && Body_IsMonster(mobj) && sentient(mobj) && !mobj->target
            && !mobj->monster && mobj != target
            && Body_Distance(mobj, emitter) <= reach
            && !Actor_HasFlag(mobj, FLAG_DORMANT)
            && (!(mobj->flags & MF_AMBUSH) || Senses_Sees(mobj, target)))
        {
            P_SetTarget(&mobj->target, target);
            if (Look_HasOwnHearing(mobj))
            {
                Values_Edit(mobj)->marks |= MARK_BRIEFED;
                continue;
            }
            P_SeeSound(mobj);
            States_Enter(mobj, mobj->info->seestate);
        }
    }
    LIST_FREE(&near);
}

void Look_Alert(mobj_t *target, mobj_t *emitter, fix_t reach)
{
    if (target && reach <= 0)
    {
        P_NoiseAlert(target, emitter); // which the senses take for a noise
        return;
    }
    if (target)
    {
        WakeNear(target, emitter, reach);
    }
    const int loudness = reach > 0
                             ? Fix_Round(reach) * FULL_LOUDNESS / LOUD_REACH
                             : FULL_LOUDNESS;
    Senses_MakeNoise(emitter, Int_Min(loudness, FULL_LOUDNESS));
}
