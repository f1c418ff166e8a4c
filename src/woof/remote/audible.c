#include "woof/remote/audible.h"

#include "p_mobj.h"
#include "sounds.h"

#include "woof/remote/hooks.h"

static sound_observer_t observer;

void Audible_Observe(sound_observer_t new_observer)
{
    observer = new_observer;
}

void ES_SoundStarting(const mobj_t *origin, int sound)
{
    if (!observer || sound <= sfx_None || sound >= num_sfx)
    {
        return;
    }
    // A sector's origin has only an object's first few fields.
    const bool is_mobj =
        origin && origin->thinker.function.p1 == (actionf_p1)P_MobjThinker;
    observer(is_mobj ? origin : NULL, S_sfx[sound].name);
}
