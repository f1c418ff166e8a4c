// The questions and small deeds of senses.h.

#include "woof/stealth/senses.h"

#include "doomstat.h"
#include "p_map.h"
#include "p_tick.h"

#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"
#include "mind/senses/view_test.h"
#include "woof/object/definitions.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

bool Senses_InUse(void)
{
    return Definitions_HaveSenses();
}

// Stock gives a sleeping ambusher a target that it has not woken to.
static bool IsStockAsleep(const mobj_t *mobj)
{
    const state_t *state = &states[mobj->info->spawnstate];
    for (int i = 0; i < 16 && state != &states[mobj->info->seestate]; i++)
    {
        if (state == mobj->state)
        {
            return true;
        }
        state = &states[state->nextstate];
    }
    return false;
}

mind_mode_t Senses_Mode(const mobj_t *mobj)
{
    if (mobj->health <= 0)
    {
        return MODE_DEAD;
    }
    const sensing_t *sensing = Sensing_Of(mobj);
    if (sensing && sensing->mind.senses->sets != SET_AIM)
    {
        return sensing->mind.mode;
    }
    return !mobj->player && Mobj_IsAlive(mobj->target) && !IsStockAsleep(mobj)
               ? MODE_FIGHT
               : MODE_IDLE;
}

bool Senses_Belief(const mobj_t *mobj, vec2_t *place)
{
    const sensing_t *sensing = Sensing_Of(mobj);
    const mind_mode_t mode = Senses_Mode(mobj);
    if (mode == MODE_FIGHT && Mobj_IsAlive(mobj->target)
        && World_Slot(mobj->target) != NO_SLOT)
    {
        *place = (vec2_t){mobj->target->x, mobj->target->y};
        return true;
    }
    if (!sensing || mode == MODE_DEAD)
    {
        return false;
    }
    const mind_t *mind = &sensing->mind;
    *place =
        mode == MODE_SUSPICIOUS ? mind->glimpse : Vec3_Flat(mind->belief.place);
    return mode == MODE_SUSPICIOUS || mind->belief.held;
}

bool Senses_Visibility(mobj_t *looker, mobj_t *target, fix_t *percent)
{
    sensing_t *sensing = looker->sensing;
    if (!sensing || !Mind_Has(&sensing->mind, SET_VISION))
    {
        return false;
    }
    Sensing_Refresh(sensing);
    const target_t seen = World_Target(target, World_Slot(target));
    *percent = Eyes_Visibility(&sensing->mind, &seen);
    if (*percent > 0 && !P_CheckSight(looker, target))
    {
        *percent = 0;
    }
    return true;
}

const char *Senses_Why(const mobj_t *mobj)
{
    static char text[CAUSE_SIZE];
    if (!mobj->sensing)
    {
        return "";
    }
    if (mobj->sensing->closeted)
    {
        return "is in a closet, and acts as in stock until it is out";
    }
    Cause_Describe(&mobj->sensing->mind.cause, text);
    return text;
}

void Senses_Refresh(void)
{
    for (thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        if (Mobj_Exists((mobj_t *)thinker))
        {
            Roster_Enrol((mobj_t *)thinker);
        }
    }
}

void Senses_Placed(mobj_t *mobj)
{
    sensing_t *sensing = mobj->sensing;
    if (sensing && !sensing->settled && Mobj_IsAlive(mobj)
        && Mobj_IsAlive(mobj->target) && !IsStockAsleep(mobj))
    {
        // From a stock save: it was hunting, and knows where its enemy is.
        sensing->glimpsed = mobj->target;
    }

    if (sensing && mobj->health > 0)
    {
        Sensing_Settle(sensing);
        Mind_Wake(&sensing->mind);
        for (int slot = 0; slot < ENEMY_SLOTS; slot++)
        {
            sensing->mind.watches[slot].recheck_at = NEVER;
        }
    }
}

void Senses_MakeNoise(mobj_t *mobj, int loudness)
{
    if (!Noises_On())
    {
        return;
    }
    if (World_Slot(mobj) != NO_SLOT)
    {
        Noises_ByEnemy(mobj, NOISE_ACTION, loudness);
        return;
    }

    // A hostile monster's missile speaks for the monster.
    mobj_t *owner = mobj->info->flags & MF_MISSILE ? mobj->target : mobj;
    if (owner && owner->info->seestate != S_NULL
        && World_Slot(owner) == NO_SLOT)
    {
        Noises_Relay(owner, NOISE_ACTION, loudness);
        return;
    }
    noise_t noise =
        Noises_Elsewhere(Body_Place(mobj), NOISE_ACTION, mobj->target);
    noise.loudness = loudness;
    Noises_Queue(&noise);
}

void Senses_Forget(mobj_t *mobj)
{
    sensing_t *sensing = Sensing_Of(mobj);
    P_SetTarget(&mobj->target, NULL);
    P_SetTarget(&mobj->lastenemy, NULL);
    if (sensing)
    {
        Modes_Forget(&sensing->mind, World_Now());
        Target_Clear(sensing);
    }
}

void Senses_Alarm(mobj_t *mobj, fix_t radius)
{
    const belief_t belief = Noises_BeliefOf(mobj);
    const figure_t teller = {.mobj = mobj, .place = Body_Place(mobj)};
    mind_list_t near = {0};
    Roster_Near(Vec3_Flat(teller.place), radius, &near);
    for (int i = 0; i < near.count; i++)
    {
        if (Vec3_Distance(teller.place, near.items[i]->self.figure.place)
            <= radius)
        {
            Squad_PassOn(&teller, &belief, near.items[i], World_Now(), "shout",
                         CAUSE_ALARM);
        }
    }
    LIST_FREE(&near);
}
