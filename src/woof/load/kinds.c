// Where the engine asks for a type by number, a derived or replacing class
// must do as well as the stock one.

#include "doomstat.h"
#include "g_umapinfo.h"
#include "info.h"
#include "m_array.h"
#include "p_action.h"
#include "p_mobj.h"

#include "decorate/in_force.h"
#include "decorate/limits.h"
#include "woof/hooks.h"
#include "woof/load/classes.h"
#include "woof/load/loaded.h"

#define BOSS_FLAGS                                                             \
    (MF2_MAP07BOSS1 | MF2_MAP07BOSS2 | MF2_E1M8BOSS | MF2_E2M8BOSS             \
     | MF2_E3M8BOSS | MF2_E4M6BOSS | MF2_E4M8BOSS)

#define LONGEST_DEATH 256 // states

static bool spawn_exactly;

void Class_SpawnExactly(void)
{
    spawn_exactly = true;
}

int ES_SpawnType(int type)
{
    const bool exactly = spawn_exactly;
    spawn_exactly = false;
    return exactly ? type : Class_Replacement(type);
}

int ES_Replacement(int type)
{
    return Class_Replacement(type);
}

// PatrolPoint gives way to a DEHACKED thing that has its number.
int ES_NumberedType(unsigned number, int stock_type)
{
    const int type = loaded.active && number <= MOST_EDITOR_NUMBER
                         ? loaded.library->numbered[number]
                         : NO_TYPE;
    if (type == NO_TYPE
        || (stock_type < num_mobj_types
            && Loaded_Class(type)->origin == ORIGIN_BUILT_IN))
    {
        return Class_Replacement(stock_type);
    }
    return Class_Replacement(type);
}

int ES_FindClass(const char *name)
{
    return loaded.any ? Class_Find(name) : NO_TYPE;
}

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

// The class whose place it takes: what it replaces, or else its parent.
static int Forerunner(int type)
{
    const class_t *class = Loaded_Class(type);
    return class->replaces != NO_TYPE ? class->replaces : class->parent;
}

static int Role(int type, bool heed_map)
{
    int role = type;
    for (int step = 0; Class_IsNew(role) && step <= MOST_ANCESTORS; step++)
    {
        if (heed_map && HasBossAction(role))
        {
            return role;
        }
        role = Forerunner(role);
    }
    return role == NO_TYPE || Class_IsNew(role) ? type : role;
}

int ES_BossType(int type)
{
    return Role(type, true);
}

bool ES_IsKind(int type, int stock_type)
{
    return type == stock_type
           || (Class_IsNew(type)
               && (Class_StockAncestor(type) == stock_type
                   || Role(type, false) == stock_type));
}

// No missile of a mod's works the lines that are meant for monsters.
int ES_CrossingType(const mobj_t *mobj)
{
    return Class_IsNew(mobj->type) && mobj->info->flags & MF_MISSILE
               ? MT_ROCKET
               : mobj->type;
}

// The engine skips frames of a puff or of blood by their numbers.
void ES_SkipToState(mobj_t *mobj, int stock_type, int stock_state)
{
    int state = stock_state;
    if (Class_IsNew(mobj->type) && stock_type == MT_PUFF)
    {
        state = Class_State(mobj->type, "Melee");
    }
    else if (mobj->info->spawnstate != mobjinfo[stock_type].spawnstate)
    {
        state = NO_STATE;
    }
    if (state > S_NULL)
    {
        P_SetMobjState(mobj, state);
    }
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

// A map that waits for a boss's death could not be finished if the class in
// its place never announced one.
void ES_BossKilled(mobj_t *mobj)
{
    if (!Class_IsNew(mobj->type))
    {
        return;
    }
    const int role = ES_BossType(mobj->type);
    const bool keen = role == MT_KEEN;
    const bool awaited =
        role != mobj->type
        && (mobjinfo[role].flags2 & BOSS_FLAGS || HasBossAction(role));
    if ((keen || awaited) && !AnnouncesDeath(mobj->type))
    {
        (keen ? A_KeenDie : A_BossDeath)(mobj);
    }
}

// A class is the boss that it replaces, and no longer the one it derives from.
void Kinds_InheritBossFlags(void)
{
    for (int type = loaded.first_new_type; type < num_mobj_types; type++)
    {
        const int role = Role(type, false),
                  ancestor = Class_StockAncestor(type);
        if (role != type && role != ancestor)
        {
            const int inherited =
                ancestor == NO_TYPE ? 0 : mobjinfo[ancestor].flags2;
            mobjinfo[type].flags2 &= ~(inherited & BOSS_FLAGS);
            mobjinfo[type].flags2 |= mobjinfo[role].flags2 & BOSS_FLAGS;
        }
    }
}
