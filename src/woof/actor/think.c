// What an object with extras does in each tic, between moving and animating.

#include "woof/actor/extras.h"
#include "woof/actor/hooks.h"
#include "woof/actor/states.h"

bool ES_ActorThink(mobj_t *mobj)
{
    if (Actor_IsGone(mobj))
    {
        return false;
    }
    values_t *values = Values_Edit(mobj);
    if (values->marks & MARK_FRESH)
    {
        values->marks &= ~MARK_FRESH;
        States_FirstThought(mobj);
    }
    // The engine would count a first frame of no tics down to "for ever".
    mobj->tics += mobj->tics == 0;
    return !Actor_IsGone(mobj);
}
