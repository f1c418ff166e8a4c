// A_BossDeath for a mod's classes. A map that waits for its bosses to die must
// also be finished by whatever a mod puts in their place.

#include "doomstat.h"
#include "g_umapinfo.h"
#include "info.h"
#include "m_array.h"
#include "p_action.h"
#include "p_mobj.h"

#include "decorate/zdoom/in_force.h"
#include "woof/actor/actor.h"
#include "woof/actor/hooks.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"

#define BOSS_FLAGS                                                             \
    (MF2_MAP07BOSS1 | MF2_MAP07BOSS2 | MF2_E1M8BOSS | MF2_E2M8BOSS             \
     | MF2_E3M8BOSS | MF2_E4M6BOSS | MF2_E4M8BOSS)

#define LONGEST_DEATH 256 // states

static bool HasBossAction(int type)
{
    for (int i = 0; gamemapinfo && i < array_size(gamemapinfo->bossactions);
         i++)
    {
        if (gamemapinfo->bossactions[i].type == type)
        {
            return true;
        }
    }
    return false;
}

int ES_BossType(int type)
{
    return Kinds_Role(type, HasBossAction);
}

static bool IsAnnouncement(const state_t *state)
{
    return state->action.p1 == (actionf_p1)A_BossDeath
           || state->action.p1 == (actionf_p1)A_KeenDie;
}

// In its own code, or in the stock states that its death runs through.
static bool AnnouncesDeath(int type)
{
    in_force_t in_force = {.library = loaded.library};
    InForce_Find(&in_force, Loaded_Class(type));
    bool announces = false;
    for (int i = 0; i < in_force.remarks.count; i++)
    {
        announces |= in_force.remarks.items[i]->kind == REMARK_BOSS_DEATH;
    }
    InForce_Free(&in_force);

    int state = mobjinfo[type].deathstate;
    for (int step = 0; step < LONGEST_DEATH && state != S_NULL; step++)
    {
        announces |= IsAnnouncement(&states[state]);
        state = states[state].nextstate;
    }
    return announces;
}

bool Bosses_IsAwaited(const mobj_t *mobj)
{
    const int role = ES_BossType(mobj->type);
    return mobj->flags2 & BOSS_FLAGS || HasBossAction(role) || role == MT_KEEN;
}

void ES_BossKilled(mobj_t *mobj)
{
    const int role = ES_BossType(mobj->type);
    if (role == (int)mobj->type)
    {
        return;
    }
    const bool awaited = mobj->flags2 & BOSS_FLAGS || HasBossAction(role);
    if ((awaited || role == MT_KEEN) && !AnnouncesDeath(mobj->type))
    {
        (awaited ? A_BossDeath : A_KeenDie)(mobj);
    }
}

// A class is the boss that it replaces, and no longer the one it derives from.
void Bosses_Install(void)
{
    for (int type = loaded.first_new_type; type < num_mobj_types; type++)
    {
        const int role = Kinds_Role(type, NULL);
        const int ancestor = Class_StockAncestor(type);
        if (role != type && role != ancestor)
        {
            const int inherited =
                ancestor == NO_TYPE ? 0 : mobjinfo[ancestor].flags2;
            mobjinfo[type].flags2 &= ~(inherited & BOSS_FLAGS);
            mobjinfo[type].flags2 |= mobjinfo[role].flags2 & BOSS_FLAGS;
        }
    }
}
