// The questions and small deeds of senses.h.

#include "woof/stealth/senses.h"

#include "doomstat.h"
#include "p_map.h"
#include "p_tick.h"

#include "base/edition.h"
#include "mind/conduct/modes.h"
#include "mind/senses/view_test.h"
#include "woof/object/definitions.h"
#include "woof/stealth/maskers.h"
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
        return Body_IsUnconscious(mobj) ? MODE_UNCONSCIOUS : MODE_DEAD;
    }
    const monster_t *monster = Monster_Of(mobj);
    if (monster && monster->mind.senses->sets != SET_AIM)
    {
        return monster->mind.mode;
    }
    return !mobj->player && Mobj_IsAlive(mobj->target) && !IsStockAsleep(mobj)
               ? MODE_FIGHT
               : MODE_IDLE;
}

int Senses_Alert(const mobj_t *mobj)
{
    const monster_t *monster = mobj->health > 0 ? Monster_Of(mobj) : NULL;
    return monster ? (int)monster->mind.alert.level : 0;
}

bool Senses_Belief(const mobj_t *mobj, vec2_t *place)
{
    const monster_t *monster = Monster_Of(mobj);
    const mind_mode_t mode = Senses_Mode(mobj);
    if (mode == MODE_FIGHT && Mobj_IsAlive(mobj->target)
        && World_Slot(mobj->target) != NO_SLOT)
    {
        *place = (vec2_t){mobj->target->x, mobj->target->y};
        return true;
    }
    if (!monster || mobj->health <= 0)
    {
        return false;
    }
    const mind_t *mind = &monster->mind;
    *place =
        mode == MODE_SUSPICIOUS ? mind->glimpse : Vec3_Flat(mind->belief.place);
    return mode == MODE_SUSPICIOUS || mind->belief.held;
}

bool Senses_Visibility(mobj_t *looker, mobj_t *target, fix_t *percent)
{
    monster_t *monster = looker->monster;
    if (!monster || !Mind_Has(&monster->mind, SET_VISION))
    {
        return false;
    }
    Monster_Refresh(monster);
    const target_t seen = World_Target(target, World_Slot(target));
    *percent = ViewTest_Visibility(&monster->mind, &seen);
    if (*percent > 0 && !P_CheckSight(looker, target))
    {
        *percent = 0;
    }
    return true;
}

const char *Senses_Why(const mobj_t *mobj)
{
    static char text[CAUSE_SIZE];
    if (!mobj->monster)
    {
        return "";
    }
    if (mobj->health > 0 && !Monster_Of(mobj))
    {
        return mobj->monster->closeted
                   ? "is in a closet, and acts as in stock until it is out"
               : mobj->flags & MF_FRIEND ? "is a friend, and acts as in stock"
                                         : "is dormant, and senses nothing";
    }
    const cause_t cause =
        mobj->health > 0 ? mobj->monster->mind.cause
                         : Cause_Of(Body_IsUnconscious(mobj) ? CAUSE_KNOCKED_OUT
                                                             : CAUSE_DIED);
    Cause_Describe(&cause, text);
    return text;
}

void Senses_Refresh(void)
{
    Maskers_Find();
    for (thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        if (Mobj_Exists((mobj_t *)thinker))
        {
            Monsters_Enrol((mobj_t *)thinker);
        }
    }
}

void Senses_Placed(mobj_t *mobj)
{
    monster_t *monster = mobj->monster;
    if (monster && !monster->settled && Mobj_IsAlive(mobj)
        && Mobj_IsAlive(mobj->target) && !IsStockAsleep(mobj))
    {
        // From a stock save: it was hunting, and knows where its enemy is.
        P_SetTarget(&monster->glimpsed, mobj->target);
    }

    if (monster && mobj->health > 0)
    {
        // Its squad was formed where the map had put it.
        if (leveltime == 0 && Corrected(CORRECT_SENSES_BUDGET))
        {
            Monsters_Regroup(monster);
        }
        Monster_Settle(monster);
        Mind_Wake(&monster->mind);
        for (int slot = 0; slot < ENEMY_SLOTS; slot++)
        {
            monster->mind.watches[slot].recheck_at = NEVER;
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
    monster_t *monster = Monster_Of(mobj);
    P_SetTarget(&mobj->target, NULL);
    P_SetTarget(&mobj->lastenemy, NULL);
    if (monster)
    {
        Modes_Forget(&monster->mind, World_Now());
        Target_Clear(monster);
    }
}
