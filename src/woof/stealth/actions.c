// A_Look and A_Chase for a monster with senses, and its answers to the engine's
// tests of sight.

#include "doomstat.h"
#include "info.h"
#include "p_enemy.h"
#include "p_map.h"
#include "p_tick.h"
#include "r_defs.h"
#include "s_sound.h"

#include "base/edition.h"
#include "mind/conduct/flight.h"
#include "mind/conduct/modes.h"
#include "mind/conduct/steps.h"
#include "mind/senses/awareness.h"
#include "woof/level/terrain.h"
#include "woof/object/flags.h"
#include "woof/stealth/errands.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/pose.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/signs.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

// Whether the players have any friends on the level.
static bool PlayersHaveFriends(void)
{
    const thinker_t *friends = &thinkerclasscap[th_friends];
    for (const thinker_t *thinker = friends->cnext; thinker != friends;
         thinker = thinker->cnext)
    {
        if (!((const mobj_t *)thinker)->player)
        {
            return true;
        }
    }
    return false;
}

// Starts a look or chase action. NULL if it should go on as in stock.
static monster_t *BeginAction(mobj_t *mobj)
{
    if (mobj->monster && !mobj->monster->settled)
    {
        Monster_Settle(mobj->monster);
    }
    monster_t *monster = mobj->health > 0 ? Monster_Of(mobj) : NULL;
    if (monster)
    {
        Target_Reconcile(monster);
    }
    return monster;
}

bool Senses_Sees(mobj_t *looker, mobj_t *target)
{
    if (Target_IsStandIn(target))
    {
        return false;
    }
    const monster_t *monster = looker->monster ? Monster_Of(looker) : NULL;
    const int slot = monster ? World_Slot(target) : NO_SLOT;
    if (slot == NO_SLOT
        || !(monster->mind.senses->sets & (SET_VISION | SET_BEHAVIOUR)))
    {
        return P_CheckSight(looker, target);
    }

    const mind_t *mind = &monster->mind;
    if (target == Target_Enemy(monster, slot)
        && (Mind_Has(mind, SET_VISION) || Mind_Fights(mind, slot)))
    {
        return mind->watches[slot].seen && P_CheckSight(looker, target);
    }
    const target_t stranger = World_Target(target, slot);
    return View_Shows(ViewTest_View(mind, World_Now(), &stranger));
}

bool ES_Sees(mobj_t *looker, mobj_t *target)
{
    return Senses_Sees(looker, target);
}

// Friends are looked for only now and then, so each look gets the roll.
static bool Notices(monster_t *monster, mobj_t *target, int slot,
                    bool all_round)
{
    mind_t *mind = &monster->mind;
    if (Mind_Has(mind, SET_VISION) && target == Target_Enemy(monster, slot))
    {
        return mind->watches[slot].seen;
    }
    const target_t stranger = World_Target(target, slot);
    const bool stock_sight = !Mind_Has(mind, SET_VISION);
    mind->self.looks_all_round |= all_round && stock_sight;
    return View_Shows(ViewTest_View(mind, World_Now(), &stranger))
           && (stock_sight
               || Random_Percent(&mind->dice, Mind_Value(mind, VISION_CHANCE)));
}

static bool HasStockSight(const mind_t *mind)
{
    const narrowing_t *limits = &mind->narrowing;
    return !Mind_Has(mind, SET_VISION) && !mind->self.looks_all_round
           && leveltime >= mind->all_round_until && !limits->blind
           && !limits->min_sight && !limits->max_sight && !limits->half_fov;
}

bool ES_Notices(mobj_t *looker, mobj_t *target, bool all_round, bool *noticed)
{
    monster_t *monster = Monster_Of(looker);
    const int slot = World_Slot(target);
    if (!monster || slot == NO_SLOT)
    {
        return false;
    }

    // If it is the target afterwards, the look found it.
    P_SetTarget(&monster->glimpsed, target);
    if (HasStockSight(&monster->mind))
    {
        return false;
    }
    *noticed = Notices(monster, target, slot, all_round);
    return true;
}

// P_LookForTargets; true if it took a target. With vision it already watches
// the players, so that could add only their friends, and its last enemy.
static bool LookRound(monster_t *monster)
{
    const mind_t *mind = &monster->mind;
    if (Mind_Has(mind, SET_VISION) && Mind_Investigates(mind)
        && !PlayersHaveFriends() && !monster->mobj->lastenemy)
    {
        return false;
    }
    const bool was_engaged =
        monster->mind.engaged && Mind_Investigates(&monster->mind);
    if (!P_LookForTargets(monster->mobj, false))
    {
        P_SetTarget(&monster->glimpsed, NULL);
        return false;
    }
    Target_Reconcile(monster);
    if (monster->mind.mode == MODE_FIGHT && !was_engaged)
    {
        monster->mind.cue = CUE_SEE;
    }
    return monster->mind.mode == MODE_FIGHT;
}

// With vision alone, it still wakes by stock's sound target.
static bool WakesByFlood(monster_t *monster)
{
    mobj_t *mobj = monster->mobj;
    mind_t *mind = &monster->mind;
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
    Target_Reconcile(monster);
    mind->cue = CUE_SEE;
    return true;
}

static void Narrow(monster_t *monster, const look_limits_t *limits)
{
    static const look_limits_t none = {0};
    limits = limits ? limits : &none;
    monster->mind.narrowing =
        (narrowing_t){limits->min_sight, limits->max_sight, limits->max_hearing,
                      limits->half_fov,  limits->blind,     limits->deaf};
    monster->see_state = limits->see_state;
    monster->silent = limits->silent;
}

bool Senses_Look(mobj_t *mobj, const look_limits_t *limits)
{
    monster_t *monster = BeginAction(mobj);
    if (!monster || monster->mind.senses->sets == SET_AIM)
    {
        return false;
    }
    Narrow(monster, limits);
    monster->look_state = (int32_t)(mobj->state - states);
    mobj->threshold = mobj->pursuecount = 0;

    // Stock drops a hunt when a look action finds nothing.
    mind_t *mind = &monster->mind;
    if (mind->mode == MODE_FIGHT && !Mind_Investigates(mind)
        && monster->pose != mobj->info->spawnstate
        && !mind->watches[mind->belief.slot].seen)
    {
        Target_Clear(monster);
        Modes_EndFight(mind, World_Now());
    }
    if (mind->mode != MODE_FIGHT && !WakesByFlood(monster))
    {
        LookRound(monster);
    }
    Pose_PlayCue(monster);
    Pose_Adjust(monster, CALLED_TO_LOOK);
    return true;
}

bool ES_Look(mobj_t *mobj)
{
    return mobj->monster && Senses_Look(mobj, NULL);
}

#define FLOAT_A_STEP FIX(12)

// As often as stock's A_Chase plays it.
#define ACTIVE_SOUND_IN_256 3

static step_outcome_t CarryOut(monster_t *monster, const intent_t *intent)
{
    if (intent->kind == INTENT_WAIT)
    {
        monster->mobj->angle += BAM_45; // it looks about
        return STEP_TAKEN;
    }
    if (intent->kind == INTENT_FACE || intent->kind == INTENT_SHOOT)
    {
        monster->mobj->angle =
            Vec2_Bearing(Mind_Place(&monster->mind), intent->goal);
        return STEP_TAKEN;
    }
    if (intent->kind == INTENT_STROLL_TO)
    {
        monster->walker.active = false;
        return Errands_Stroll(monster->mobj, intent->goal, intent->pace)
                   ? STEP_TAKEN
                   : STEP_FAILED;
    }
    if (intent->kind == INTENT_STEP_TOWARD)
    {
        return Walker_StepToward(monster->mobj, intent->direction, intent->pace)
                   ? STEP_TAKEN
                   : STEP_FAILED;
    }
    if (intent->afresh)
    {
        Walker_SetGoal(&monster->walker, intent->goal);
    }

    // A step can cross a line that ends in the walker's removal.
    walker_t walker = monster->walker;
    mobj_t *mobj = monster->mobj;
    const walk_result_t result = Walker_Step(&walker, mobj, intent->pace);
    if (mobj->monster)
    {
        mobj->monster->walker = walker;
    }
    return result == WALK_WALKING   ? STEP_TAKEN
           : result == WALK_ARRIVED ? STEP_ARRIVED
                                    : STEP_FAILED;
}

// True if a floater that is back over its post had still to rise or sink.
static bool FloatHome(monster_t *monster)
{
    mobj_t *mobj = monster->mobj;
    if (monster->mind.mode != MODE_RETURN || !(mobj->flags & MF_FLOAT))
    {
        return false;
    }
    const int64_t height =
        Int_Max(mobj->floorz, Int_Min(monster->post_height,
                                      (int64_t)mobj->ceilingz - mobj->height));
    const fix_t rise =
        (fix_t)Int_Clamp(height - mobj->z, -FLOAT_A_STEP, FLOAT_A_STEP);
    mobj->z += rise;
    return rise != 0;
}

// The stand-in has no flags, so this asks the enemy behind it.
static bool IsFrightened(const mobj_t *mobj)
{
    const mobj_t *enemy = Senses_Real(mobj->target);
    return Corrected(CORRECT_FRIGHTENED_FLEE)
           && (Actor_HasFlag(mobj, FLAG_FRIGHTENED)
               || (enemy && Actor_HasFlag(enemy, FLAG_FRIGHTENING)
                   && !Actor_HasFlag(mobj, FLAG_NOFEAR)));
}

static void Step(monster_t *monster)
{
    mobj_t *mobj = monster->mobj;
    mind_t *mind = &monster->mind;
    const body_t body = Terrain_Body(mobj);

    mobj->threshold = mobj->strafecount = mobj->movecount = 0;
    mobj->flags &= ~MF_JUSTATTACKED;
    if (!Mode_IsSeeking(mind->mode))
    {
        Target_Clear(monster);
    }
    else if (mobj->reactiontime > 0)
    {
        mobj->reactiontime--;
    }
    if (mobj->info->activesound
        && Random_Between(&mind->dice, 0, 255) < ACTIVE_SOUND_IN_256)
    {
        S_StartSound(mobj, mobj->info->activesound);
    }

    mind->self.frightened = IsFrightened(mobj);
    mind->self.shoots = mobj->info->missilestate != S_NULL;
    const intent_t intent =
        Steps_Plan(mind, World_Now(), &body, &stealth.plans_left);
    step_outcome_t outcome = CarryOut(monster, &intent);
    monster = mobj->health > 0 ? Monster_Of(mobj) : NULL;
    if (monster && outcome == STEP_ARRIVED && FloatHome(monster))
    {
        outcome = STEP_TAKEN;
    }
    if (monster)
    {
        Steps_Taken(&monster->mind, World_Now(), outcome);
        Target_Point(monster);
        Pose_PlayCue(monster);
        if (intent.kind == INTENT_SHOOT && mobj->target)
        {
            monster->pose = NO_POSE;
            P_SetMobjState(mobj, mobj->info->missilestate);
        }
        else
        {
            Signs_EndErrand(monster);
        }
    }
}

bool Senses_Chase(mobj_t *mobj)
{
    monster_t *monster = BeginAction(mobj);
    if (!monster || !Mind_Investigates(&monster->mind))
    {
        return false;
    }

    // Without behaviour, the end of a fight is stock's: it looks all round.
    const mind_t *mind = &monster->mind;
    if (mind->cause.kind == CAUSE_FIGHT_OVER && mind->mode == MODE_IDLE
        && !Mind_Has(mind, SET_BEHAVIOUR) && !monster->posing)
    {
        return false;
    }
    if (mind->mode != MODE_FIGHT && LookRound(monster))
    {
        Pose_PlayCue(monster);
    }
    if (Pose_Adjust(monster, CALLED_TO_CHASE))
    {
        return true;
    }
    if (mind->mode == MODE_FIGHT && !Flight_IsOn(mind))
    {
        monster->walker.active = false; // stock's moves take it off its route
        return false;
    }
    if (Steps_Walks(mind, leveltime))
    {
        Step(monster);
    }
    return true;
}

bool ES_Chase(mobj_t *mobj)
{
    return mobj->monster && Senses_Chase(mobj);
}
