#include "woof/stealth/think.h"

#include "doomstat.h"
#include "info.h"

#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"
#include "mind/conduct/steps.h"
#include "mind/senses/awareness.h"
#include "woof/stealth/bodies.h"
#include "woof/stealth/closet.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/pose.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

// Picking a spot to search floods the ground round it.
#define PLANS_A_TIC 8

stir_t think_stir;
static int plans_left;

void Think_StartTic(stir_t stir)
{
    think_stir = stir;
    plans_left = PLANS_A_TIC;
}

int *Think_PlanBudget(void)
{
    return &plans_left;
}

// Between frames, only floating reads the target's place.
static bool MayReadTarget(const mobj_t *mobj)
{
    return mobj->tics == 1 || (mobj->flags & (MF_FLOAT | MF_SKULLFLY));
}

static void AddEnemy(enemies_t *enemies, mobj_t *mobj, int slot)
{
    if (mobj)
    {
        enemies->items[enemies->count++] = World_Target(mobj, slot);
    }
}

static void Perceive(sensing_t *sensing, const world_t *world)
{
    enemies_t enemies;
    enemies.count = 0;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        AddEnemy(&enemies, World_Player(slot), slot);
    }
    if (sensing->quarry)
    {
        AddEnemy(&enemies, Target_Enemy(sensing, FRIEND_SLOT), FRIEND_SLOT);
    }
    Sight_Watch(&sensing->mind, world, &enemies, MayReadTarget(sensing->mobj));
}

static void Live(sensing_t *sensing, const world_t *world)
{
    mind_t *mind = &sensing->mind;
    if (mind->mode == MODE_DEAD)
    {
        Modes_Rise(mind, world);
    }
    Target_Reconcile(sensing);
    Perceive(sensing, world);
    if (Mind_LooksNow(mind, world->now))
    {
        Bodies_Look(sensing);
        Closet_MakeWay(sensing);
        if (Steps_GiveUpIfStill(mind, world))
        {
            Target_Clear(sensing);
        }
    }
    if (Squad_Report(mind, world))
    {
        Noises_Relay(sensing->mobj, NOISE_SHOUT,
                     Mind_Value(mind, SHOUT_LOUDNESS));
    }
    if (mind->turning)
    {
        sensing->mobj->angle = Steps_Turn(mind);
    }
}

__attribute__((noinline)) static bool Think(mobj_t *mobj)
{
    if (!mobj->sensing->settled)
    {
        Sensing_Settle(mobj->sensing);
    }
    if (mobj->sensing->closeted)
    {
        Closet_Watch(mobj->sensing);
    }
    sensing_t *sensing = Sensing_Of(mobj);
    if (!sensing)
    {
        return true;
    }

    const world_t *world = World_Now();
    if (mobj->health > 0)
    {
        Live(sensing, world);
    }
    else
    {
        Modes_Die(&sensing->mind, world);
    }
    Target_Point(sensing);
    Pose_PlayCue(sensing);

    // A change of state here must not cost the new frame a tic.
    if (Pose_Adjust(sensing, CALLED_TO_THINK) && Mobj_Exists(mobj)
        && mobj->tics > 0)
    {
        mobj->tics++;
    }
    return Mobj_Exists(mobj);
}

bool ES_Think(mobj_t *mobj)
{
    return Think_Rests(mobj) || Think(mobj);
}

void ES_Raised(mobj_t *mobj)
{
    sensing_t *sensing = Sensing_Of(mobj);
    if (sensing && sensing->mind.mode == MODE_DEAD)
    {
        Modes_Rise(&sensing->mind, World_Now());
        Target_Point(sensing);
    }
}
