// Stand-ins until the loader and the senses define these.

#include "woof/load/classes.h"
#include "woof/senses/senses.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define WEAK __attribute__((weak))

WEAK bool Class_IsNew(int type)
{
    return false;
}

WEAK int Class_NearestState(int type, const char *label)
{
    return NO_STATE;
}

WEAK int Class_State(int type, const char *label)
{
    return NO_STATE;
}

WEAK int Class_StateAfter(int state, int count)
{
    return NO_STATE;
}

WEAK int Sound_Find(const char *name)
{
    return 0;
}

WEAK void Senses_Alarm(struct mobj_s *mobj, fix_t radius)
{
}

WEAK void Senses_Forget(struct mobj_s *mobj)
{
}

WEAK void Senses_MakeNoise(struct mobj_s *mobj, int loudness)
{
}
