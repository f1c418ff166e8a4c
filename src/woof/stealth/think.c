// The senses' share of P_MobjThinker: what a monster perceives and decides in
// each tic, before it moves.

#include "doomstat.h"
#include "info.h"

#include "base/edition.h"
#include "mind/conduct/alertness.h"
#include "mind/conduct/hunt.h"
#include "mind/conduct/idling.h"
#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"
#include "mind/conduct/steps.h"
#include "mind/remarks.h"
#include "mind/senses/awareness.h"
#include "woof/stealth/closet.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/pose.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

// Past this many sight lines in a tic, looks that can wait do.
#define SIGHT_LINES_A_TIC 400
#define TOO_NEAR_TO_WAIT FIX(512)

static bool IsBusyTic(void)
{
    return stealth.sight_lines > SIGHT_LINES_A_TIC
           && Corrected(CORRECT_SENSES_BUDGET);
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

static void Perceive(monster_t *monster, const world_t *world)
{
    enemies_t enemies;
    enemies.count = 0;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        AddEnemy(&enemies, World_Player(slot), slot);
    }
    if (monster->quarry)
    {
        AddEnemy(&enemies, Target_Enemy(monster, FRIEND_SLOT), FRIEND_SLOT);
    }
    Awareness_Watch(&monster->mind, world, &enemies,
                    MayReadTarget(monster->mobj));
}

static void Live(monster_t *monster, const world_t *world)
{
    mind_t *mind = &monster->mind;
    if (mind->mode == MODE_DEAD)
    {
        Modes_Rise(mind, world);
    }
    Target_Reconcile(monster);
    if (Mind_LooksNow(mind, world->now))
    {
        monster->mobj->angle = mind->self.facing =
            Idling_OnLook(mind, world, &stealth.idle_plans_left);
    }
    Perceive(monster, world);
    if (Mind_LooksNow(mind, world->now))
    {
        if (!IsBusyTic())
        {
            Bodies_Look(&stealth.bodies, mind, world);
            Evidence_Look(&stealth.evidence, mind, world);
        }
        Evidence_CheckLight(mind, world);
        Alertness_OnLook(mind, world, &stealth.warning_work);
        Hunt_OnLook(mind, world, &stealth.hunting_work);
        monster->mobj->angle = mind->self.facing;
        Remarks_OnLook(mind, world);
        Closet_MakeWay(monster);
        if (Steps_GiveUpIfStill(mind, world))
        {
            Target_Clear(monster);
        }
    }
    if (Squad_Report(mind, world))
    {
        stealth.alarm_raised = true;
        Noises_Relay(monster->mobj, NOISE_SHOUT,
                     Mind_Value(mind, SHOUT_LOUDNESS));
    }
    if (mind->turning)
    {
        monster->mobj->angle = Steps_Turn(mind);
    }
}

__attribute__((noinline)) static bool Think(mobj_t *mobj)
{
    stealth.off_blockmap |=
        (mobj->flags & MF_NOBLOCKMAP) && Corrected(CORRECT_OFF_BLOCKMAP_HEARS);
    if (!mobj->monster->settled)
    {
        if (!Monsters_CanSettle())
        {
            return true;
        }
        Monster_Settle(mobj->monster);
    }
    if (mobj->monster->closeted)
    {
        Closet_Watch(mobj->monster);
    }
    monster_t *monster = Monster_Of(mobj);
    if (!monster)
    {
        return true;
    }

    const world_t *world = World_Now();
    if (mobj->health > 0)
    {
        Live(monster, world);
    }
    else
    {
        Modes_Die(&monster->mind, world);
    }
    Target_Point(monster);
    Pose_PlayCue(monster);

    // A change of state here must not cost the new frame a tic.
    if ((Pose_RunLabel(monster) || Pose_Adjust(monster, CALLED_TO_THINK))
        && Mobj_Exists(mobj) && mobj->tics > 0)
    {
        mobj->tics++;
    }
    return Mobj_Exists(mobj);
}

// Whether it has nothing to think about in this tic, as most have in most.
static bool Rests(const mobj_t *mobj)
{
    const monster_t *monster = mobj->monster;
    const mind_t *mind = &monster->mind;
    if (mind->resting_until <= leveltime || mind->labels_due)
    {
        return monster->closeted
               && Vec2_Equal(monster->last_place, (vec2_t){mobj->x, mobj->y});
    }
    const bool dead = mind->resting_until == FOR_EVER;
    return mobj->target == monster->given && dead == (mobj->health <= 0)
           && (stealth.stir == STIR_NONE || dead
               || (stealth.stir == STIR_LIGHT && !mind->awaits_light));
}

// A flash or a teleport makes a whole crowd look at once. Those who are calm
// and far off can leave it to their own turn, as stock's do.
static bool CanWait(const monster_t *monster)
{
    const mobj_t *mobj = monster->mobj;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        const mobj_t *player = World_Player(slot);
        if (player
            && Vec2_BoxDistance(Vec3_Flat(Body_Place(player)),
                                Vec3_Flat(Body_Place(mobj)))
                   < TOO_NEAR_TO_WAIT)
        {
            return false;
        }
    }
    return Mode_IsCalm(monster->mind.mode)
           && !Mind_LooksNow(&monster->mind, leveltime) && monster->settled
           && !monster->closeted && mobj->health > 0
           && mobj->target == monster->given && !monster->mind.labels_due;
}

bool ES_Think(mobj_t *mobj)
{
    return Rests(mobj) || (IsBusyTic() && CanWait(mobj->monster))
           || Think(mobj);
}

void ES_Raised(mobj_t *mobj)
{
    monster_t *monster = Monster_Of(mobj);
    if (monster && monster->mind.mode == MODE_DEAD)
    {
        Modes_Rise(&monster->mind, World_Now());
        Target_Point(monster);
    }
}
