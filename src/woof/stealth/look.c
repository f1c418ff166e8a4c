#include "woof/stealth/look.h"

#include "doomstat.h"
#include "info.h"
#include "p_enemy.h"
#include "p_map.h"
#include "p_tick.h"
#include "r_defs.h"

#include "mind/conduct/modes.h"
#include "mind/senses/awareness.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/pose.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/target.h"
#include "woof/stealth/vacancy.h"
#include "woof/stealth/world.h"

sensing_t *Look_Prepare(mobj_t *mobj)
{
    if (mobj->sensing && !mobj->sensing->settled)
    {
        Sensing_Settle(mobj->sensing);
    }
    sensing_t *sensing = mobj->health > 0 ? Sensing_Of(mobj) : NULL;
    if (sensing)
    {
        Target_Reconcile(sensing);
    }
    return sensing;
}

bool Senses_Sees(mobj_t *looker, mobj_t *target)
{
    if (Target_IsStandIn(target))
    {
        return false;
    }
    const sensing_t *sensing = looker->sensing ? Sensing_Of(looker) : NULL;
    const int slot = sensing ? World_Slot(target) : NO_SLOT;
    if (slot == NO_SLOT
        || !(sensing->mind.senses->sets & (SET_VISION | SET_BEHAVIOUR)))
    {
        return P_CheckSight(looker, target);
    }

    const mind_t *mind = &sensing->mind;
    if (target == Target_Enemy(sensing, slot)
        && (Mind_Has(mind, SET_VISION) || Mind_Fights(mind, slot)))
    {
        return mind->watches[slot].seen && P_CheckSight(looker, target);
    }
    const target_t stranger = World_Target(target, slot);
    return View_Shows(Eyes_View(mind, World_Now(), &stranger));
}

bool ES_Sees(mobj_t *looker, mobj_t *target)
{
    return Senses_Sees(looker, target);
}

// Friends are looked for only now and then, so each look gets the roll.
static bool Notices(sensing_t *sensing, mobj_t *target, int slot,
                    bool all_round)
{
    mind_t *mind = &sensing->mind;
    if (Mind_Has(mind, SET_VISION) && target == Target_Enemy(sensing, slot))
    {
        return mind->watches[slot].seen;
    }
    const target_t stranger = World_Target(target, slot);
    const bool stock_eyes = !Mind_Has(mind, SET_VISION);
    mind->self.looks_all_round |= all_round && stock_eyes;
    return View_Shows(Eyes_View(mind, World_Now(), &stranger))
           && (stock_eyes
               || Generator_Percent(&mind->dice,
                                    Mind_Value(mind, VISION_CHANCE)));
}

static bool HasStockEyes(const mind_t *mind)
{
    const narrowing_t *limits = &mind->narrowing;
    return !Mind_Has(mind, SET_VISION) && !mind->self.looks_all_round
           && leveltime >= mind->all_round_until && !limits->blind
           && !limits->min_sight && !limits->max_sight && !limits->half_fov;
}

bool ES_Notices(mobj_t *looker, mobj_t *target, bool all_round, bool *noticed)
{
    sensing_t *sensing = Sensing_Of(looker);
    const int slot = World_Slot(target);
    if (!sensing || slot == NO_SLOT)
    {
        return false;
    }

    // If it is the target afterwards, the look found it.
    sensing->glimpsed = target;
    if (HasStockEyes(&sensing->mind))
    {
        return false;
    }
    *noticed = Notices(sensing, target, slot, all_round);
    return true;
}

// Its own eyes watch the players, so stock's search could add only their
// friends, and its last enemy.
bool Look_Round(sensing_t *sensing)
{
    const mind_t *mind = &sensing->mind;
    if (Mind_Has(mind, SET_VISION) && Mind_Investigates(mind)
        && !Look_HasFriendsToFind() && !sensing->mobj->lastenemy)
    {
        return false;
    }
    const bool was_engaged =
        sensing->mind.engaged && Mind_Investigates(&sensing->mind);
    if (!P_LookForTargets(sensing->mobj, false))
    {
        sensing->glimpsed = NULL;
        return false;
    }
    Target_Reconcile(sensing);
    if (sensing->mind.mode == MODE_FIGHT && !was_engaged)
    {
        sensing->mind.cue = CUE_SEE;
    }
    return sensing->mind.mode == MODE_FIGHT;
}

// With vision alone, it still wakes by stock's sound target.
static bool WakesByFlood(sensing_t *sensing)
{
    mobj_t *mobj = sensing->mobj;
    mind_t *mind = &sensing->mind;
    mobj_t *source = mobj->subsector->sector->soundtarget;
    const fix_t most = mind->narrowing.max_hearing;
    if (Mind_Investigates(mind) || mind->narrowing.deaf || !Mobj_IsAlive(source)
        || (source->player && (source->player->cheats & CF_NOTARGET))
        || (most && Vec3_Distance(Body_Place(mobj), Body_Place(source)) > most))
    {
        return false;
    }
    if (mobj->flags & MF_AMBUSH)
    {
        mind->all_round_until = leveltime + mobj->tics + LOOK_INTERVAL;
        return false;
    }
    P_SetTarget(&mobj->target, source);
    Target_Reconcile(sensing);
    mind->cue = CUE_SEE;
    return true;
}

static void Narrow(sensing_t *sensing, const look_limits_t *limits)
{
    static const look_limits_t none = {0};
    limits = limits ? limits : &none;
    sensing->mind.narrowing =
        (narrowing_t){limits->min_sight, limits->max_sight, limits->max_hearing,
                      limits->half_fov,  limits->blind,     limits->deaf};
    sensing->see_state = limits->see_state;
    sensing->silent = limits->silent;
}

bool Senses_Look(mobj_t *mobj, const look_limits_t *limits)
{
    sensing_t *sensing = Look_Prepare(mobj);
    if (!sensing || sensing->mind.senses->sets == SET_AIM)
    {
        return false;
    }
    Narrow(sensing, limits);
    sensing->look_state = (int32_t)(mobj->state - states);
    mobj->threshold = mobj->pursuecount = 0;

    // Stock drops a hunt when a look action finds nothing.
    mind_t *mind = &sensing->mind;
    if (mind->mode == MODE_FIGHT && !Mind_Investigates(mind)
        && sensing->pose != mobj->info->spawnstate
        && !mind->watches[mind->belief.slot].seen)
    {
        Target_Clear(sensing);
        Modes_EndFight(mind, World_Now());
    }
    if (mind->mode != MODE_FIGHT && !WakesByFlood(sensing))
    {
        Look_Round(sensing);
    }
    Pose_PlayCue(sensing);
    Pose_Adjust(sensing, CALLED_TO_LOOK);
    return true;
}

bool ES_Look(mobj_t *mobj)
{
    if (mobj->sensing && Vacancy_Look(mobj))
    {
        Narrow(mobj->sensing, NULL);
        return true;
    }
    return mobj->sensing && Senses_Look(mobj, NULL);
}
