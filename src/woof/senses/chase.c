// The look and chase actions of a monster with senses.

#include "doomstat.h"
#include "info.h"
#include "p_enemy.h"
#include "p_map.h"
#include "p_tick.h"
#include "r_defs.h"
#include "s_sound.h"

#include "mind/modes.h"
#include "mind/sight.h"
#include "mind/steps.h"
#include "woof/hooks.h"
#include "woof/senses/closet.h"
#include "woof/senses/pose.h"
#include "woof/senses/senses.h"
#include "woof/senses/target.h"
#include "woof/senses/think.h"
#include "woof/senses/world.h"
#include "woof/terrain/terrain.h"

// As often as stock's A_Chase plays it.
#define ACTIVE_SOUND_IN_256 3

// NULL if the action should go on as in stock.
static sensing_t *Prepare(mobj_t *mobj)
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

// True if it took a target. Stock's search also finds the players' friends.
static bool LookRound(sensing_t *sensing)
{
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
        || (most && Vec3_Distance(Mobj_Place(mobj), Mobj_Place(source)) > most))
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
    sensing_t *sensing = Prepare(mobj);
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
        LookRound(sensing);
    }
    Pose_PlayCue(sensing);
    Pose_Adjust(sensing, CALLED_TO_LOOK);
    return true;
}

bool ES_Look(mobj_t *mobj)
{
    return mobj->sensing && Senses_Look(mobj, NULL);
}

static step_outcome_t CarryOut(sensing_t *sensing, const intent_t *intent)
{
    if (intent->kind == INTENT_WAIT)
    {
        return STEP_TAKEN;
    }
    if (intent->kind == INTENT_STEP_TOWARD)
    {
        return Walker_StepToward(sensing->mobj, intent->direction, intent->pace)
                   ? STEP_TAKEN
                   : STEP_FAILED;
    }
    if (intent->afresh)
    {
        Walker_SetGoal(&sensing->walker, intent->goal);
    }

    // A step can cross a line that ends in the walker's removal.
    walker_t walker = sensing->walker;
    mobj_t *mobj = sensing->mobj;
    const walk_result_t result = Walker_Step(&walker, mobj, intent->pace);
    if (mobj->sensing)
    {
        mobj->sensing->walker = walker;
    }
    return result == WALK_WALKING   ? STEP_TAKEN
           : result == WALK_ARRIVED ? STEP_ARRIVED
                                    : STEP_FAILED;
}

static void Step(sensing_t *sensing)
{
    mobj_t *mobj = sensing->mobj;
    mind_t *mind = &sensing->mind;
    const body_t body = Terrain_Body(mobj);

    mobj->threshold = mobj->strafecount = mobj->movecount = 0;
    mobj->flags &= ~MF_JUSTATTACKED;
    if (mobj->reactiontime > 0 && Mode_IsSeeking(mind->mode))
    {
        mobj->reactiontime--;
    }
    if (mobj->info->activesound
        && Generator_Between(&mind->dice, 0, 255) < ACTIVE_SOUND_IN_256)
    {
        S_StartSound(mobj, mobj->info->activesound);
    }

    const intent_t intent =
        Steps_Plan(mind, World_Now(), &body, Think_PlanBudget());
    const step_outcome_t outcome = CarryOut(sensing, &intent);
    sensing = mobj->health > 0 ? Sensing_Of(mobj) : NULL;
    if (sensing && (outcome == STEP_TAKEN || !Closet_StepOffPad(sensing)))
    {
        Steps_Taken(&sensing->mind, World_Now(), outcome);
        Target_Point(sensing);
        Pose_PlayCue(sensing);
    }
}

bool Senses_Chase(mobj_t *mobj)
{
    sensing_t *sensing = Prepare(mobj);
    if (!sensing || !Mind_Investigates(&sensing->mind))
    {
        return false;
    }

    // Without behaviour, the end of a fight is stock's: it looks all round.
    const mind_t *mind = &sensing->mind;
    if (mind->cause.kind == CAUSE_FIGHT_OVER && mind->mode == MODE_IDLE
        && !Mind_Has(mind, SET_BEHAVIOUR) && !sensing->posing)
    {
        return false;
    }
    if (mind->mode != MODE_FIGHT && LookRound(sensing))
    {
        Pose_PlayCue(sensing);
    }
    if (Pose_Adjust(sensing, CALLED_TO_CHASE))
    {
        return true;
    }
    if (mind->mode == MODE_FIGHT)
    {
        return false;
    }
    if (Steps_Walks(mind, leveltime))
    {
        Step(sensing);
    }
    return true;
}

bool ES_Chase(mobj_t *mobj)
{
    return mobj->sensing && Senses_Chase(mobj);
}
