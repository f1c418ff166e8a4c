// The chase action of a monster with senses.

#include "doomstat.h"
#include "info.h"
#include "s_sound.h"

#include "mind/conduct/modes.h"
#include "mind/conduct/steps.h"
#include "woof/level/terrain.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/look.h"
#include "woof/stealth/pose.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/target.h"
#include "woof/stealth/think.h"
#include "woof/stealth/world.h"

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

    const intent_t intent =
        Steps_Plan(mind, World_Now(), &body, Think_PlanBudget());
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
    }
}

bool Senses_Chase(mobj_t *mobj)
{
    monster_t *monster = Look_Prepare(mobj);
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
    if (mind->mode != MODE_FIGHT && Look_Round(monster))
    {
        Pose_PlayCue(monster);
    }
    if (Pose_Adjust(monster, CALLED_TO_CHASE))
    {
        return true;
    }
    if (mind->mode == MODE_FIGHT)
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
