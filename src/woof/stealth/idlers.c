#include "woof/stealth/idlers.h"

#include "doomstat.h"
#include "info.h"
#include "p_mobj.h"
#include "p_spec.h"
#include "r_defs.h"
#include "r_state.h"

#include "woof/core/shortcuts/hooks.h"
#include "woof/stealth/think.h"
#include "woof/stealth/vacancy.h"

// A sector gains that special only from another.
static bool some_sector_kills;

// An object with this mark stood idle in its last tic, and nothing has
// disturbed it since. So the other tests need not be made again.
static uint32_t idler_mark = 1;

void Idlers_SurveyLevel(void)
{
    int specials = 0;
    for (int i = 0; i < numsectors; i++)
    {
        specials |= sectors[i].special;
    }
    some_sector_kills = specials & KILL_MONSTERS_MASK;
}

void ES_Disturbed(mobj_t *mobj)
{
    mobj->idler_mark = 0;
}

void Idlers_DisturbAll(void)
{
    idler_mark += idler_mark == UINT32_MAX ? 2 : 1;
}

static inline bool IsStill(const mobj_t *mobj)
{
    return !(mobj->momx | mobj->momy | mobj->momz | (mobj->z ^ mobj->floorz)
             | (mobj->flags & MF_SKULLFLY));
}

static inline bool IsPlain(const mobj_t *mobj)
{
    return !((uintptr_t)mobj->player | (uintptr_t)mobj->extras)
           && mobj->interp != -1 && mobj->type != MT_MUSICSOURCE;
}

// The engine arms what is not alive, and tips it off ledges.
static inline bool HasSettled(const mobj_t *mobj)
{
    return sentient(mobj)
           || ((mobj->intflags & (MIF_ARMED | MIF_FALLING)) == MIF_ARMED
               && mobj->gear == 0 && mobj->z <= mobj->dropoffz);
}

static inline bool MayBeKilled(const mobj_t *mobj)
{
    return some_sector_kills && (mobj->flags & MF_SHOOTABLE);
}

static inline bool IsSafe(const mobj_t *mobj)
{
    return !MayBeKilled(mobj)
           || !(mobj->subsector->sector->special & KILL_MONSTERS_MASK);
}

static inline bool MayRespawn(const mobj_t *mobj)
{
    return respawnmonsters && mobj->tics == -1 && (mobj->flags & MF_COUNTKILL);
}

// The time until which a mind must rest for its object to be passed by its
// mark.
static inline int32_t Horizon(void)
{
    return think_stir == STIR_NONE ? leveltime : FOR_EVER - 1;
}

// Does all of its tic but the count, or returns false.
static inline bool Stand(mobj_t *mobj)
{
    mobj->idler_mark = 0;
    if (!IsStill(mobj) || !IsPlain(mobj) || !HasSettled(mobj) || !IsSafe(mobj)
        || MayRespawn(mobj))
    {
        return false;
    }
    if (!mobj->sensing)
    {
        mobj->resting_until = FOR_EVER;
    }
    else if (!Think_Rests(mobj) && !Vacancy_Glance(mobj))
    {
        return false;
    }
    mobj->idler_mark = MayBeKilled(mobj) ? 0 : idler_mark;
    mobj->interp = true;
    mobj->oldx = mobj->x;
    mobj->oldy = mobj->y;
    mobj->oldz = mobj->z;
    mobj->oldangle = mobj->angle;
    return true;
}

static inline void NextFrame(mobj_t *mobj)
{
    const state_t *next = &states[mobj->state->nextstate];
    if (next->action.p1 || next->tics <= 0)
    {
        ES_Disturbed(mobj);
    }
    P_SetMobjState(mobj, mobj->state->nextstate);
}

thinker_t *ES_PassIdlers(thinker_t *thinker)
{
    const int32_t horizon = Horizon();
    for (; thinker->function.p1 == (actionf_p1)P_MobjThinker;
         thinker = thinker->next)
    {
        mobj_t *mobj = (mobj_t *)thinker;
        const bool as_before =
            mobj->idler_mark == idler_mark && mobj->resting_until > horizon;
        if (!as_before && !Stand(mobj))
        {
            break;
        }
        if (mobj->tics != -1 && --mobj->tics == 0)
        {
            NextFrame(mobj);
        }
    }
    return thinker;
}
