#include "woof/shortcuts/idlers.h"

#include "doomstat.h"
#include "p_mobj.h"
#include "p_spec.h"
#include "r_defs.h"
#include "r_state.h"

#include "woof/senses/think.h"
#include "woof/shortcuts/hooks.h"

// A sector gains that special only from another.
static bool some_sector_kills;

// An object with this mark was inert in its last tic, and has been left alone.
static uint32_t inert_mark = 1;

void Idlers_SurveyLevel(void)
{
    int specials = 0;
    for (int i = 0; i < numsectors; i++)
    {
        specials |= sectors[i].special;
    }
    some_sector_kills = specials & KILL_MONSTERS_MASK;
}

static bool IsStill(const mobj_t *mobj)
{
    return !(mobj->momx | mobj->momy | mobj->momz | (mobj->z ^ mobj->floorz)
             | (mobj->flags & MF_SKULLFLY));
}

static bool IsPlain(const mobj_t *mobj)
{
    return !((uintptr_t)mobj->player | (uintptr_t)mobj->extras)
           && mobj->interp != -1 && mobj->type != MT_MUSICSOURCE;
}

// The engine arms what is not alive, and tips it off ledges.
static bool HasSettled(const mobj_t *mobj)
{
    return sentient(mobj)
           || ((mobj->intflags & (MIF_ARMED | MIF_FALLING)) == MIF_ARMED
               && mobj->gear == 0 && mobj->z <= mobj->dropoffz);
}

static bool IsSafe(const mobj_t *mobj)
{
    return !some_sector_kills || !(mobj->flags & MF_SHOOTABLE)
           || !(mobj->subsector->sector->special & KILL_MONSTERS_MASK);
}

static bool KeepsItsFrame(const mobj_t *mobj)
{
    return mobj->tics != 1
           && !(respawnmonsters && mobj->tics == -1
                && (mobj->flags & MF_COUNTKILL));
}

static bool Idles(const mobj_t *mobj)
{
    return KeepsItsFrame(mobj) && IsStill(mobj) && IsPlain(mobj)
           && (!mobj->sensing || Think_Rests(mobj)) && HasSettled(mobj)
           && IsSafe(mobj);
}

// Such as a pickup or a lamp. The engine changes one only by moving or
// scrolling its floor, or through a reference to it.
static bool IsInert(const mobj_t *mobj)
{
    return !mobj->sensing && !mobj->info->seestate
           && !(mobj->flags
                & (MF_SHOOTABLE | MF_BOUNCES | MF_CORPSE | MF_COUNTKILL));
}

void ES_Disturbed(mobj_t *mobj)
{
    mobj->inert_mark = 0;
}

void Idlers_DisturbAll(void)
{
    inert_mark += inert_mark == UINT32_MAX ? 2 : 1;
}

// False if it has more to do in this tic.
static inline bool Pass(mobj_t *mobj, uint32_t mark)
{
    if (mobj->inert_mark != mark || mobj->thinker.references || mobj->tics == 1)
    {
        mobj->inert_mark = 0;
        if (!Idles(mobj))
        {
            return false;
        }
        if (IsInert(mobj))
        {
            mobj->inert_mark = mark;
        }
        mobj->interp = true;
        mobj->oldx = mobj->x;
        mobj->oldy = mobj->y;
        mobj->oldz = mobj->z;
        mobj->oldangle = mobj->angle;
    }
    if (mobj->tics != -1)
    {
        mobj->tics--;
    }
    return true;
}

thinker_t *ES_PassIdlers(thinker_t *thinker)
{
    const uint32_t mark = inert_mark;
    while (thinker->function.p1 == (actionf_p1)P_MobjThinker
           && Pass((mobj_t *)thinker, mark))
    {
        thinker = thinker->next;
    }
    return thinker;
}
