// Where the engine asks for a type by number, a derived or replacing class
// must do as well as the stock one.

#include "info.h"
#include "p_mobj.h"

#include "decorate/limits.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/flags.h"
#include "woof/object/hooks.h"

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

// The class whose place it takes: what it replaces, or else its parent.
static int Predecessor(int type)
{
    const class_t *class = Loaded_Class(type);
    return class->replaces != NO_TYPE ? class->replaces : class->parent;
}

int Kinds_Role(int type, bool (*is_named)(int type))
{
    int role = type;
    for (int step = 0; Class_IsNew(role) && step <= MOST_ANCESTORS; step++)
    {
        if (is_named && is_named(role))
        {
            return role;
        }
        role = Predecessor(role);
    }
    return role == NO_TYPE || Class_IsNew(role) ? type : role;
}

bool ES_IsKind(int type, int stock_type)
{
    return type == stock_type
           || (Class_IsNew(type)
               && (Class_StockAncestor(type) == stock_type
                   || Kinds_Role(type, NULL) == stock_type));
}

bool ES_IsUncountedMonster(int type)
{
    return ES_IsKind(type, MT_SKULL)
           || (Class_IsNew(type) && Flags_ClassHas(type, FLAG_ISMONSTER)
               && Corrected(CORRECT_SPAWNING));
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
