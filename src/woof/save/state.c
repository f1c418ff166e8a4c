#include "woof/save/state.h"

#include "woof/core/hooks.h"
#include "woof/core/lifecycle.h"
#include "woof/core/names.h"
#include "woof/core/saved.h"
#include "woof/object/definitions.h"
#include "woof/stealth/senses.h"

stream_t State_Capture(void)
{
    stream_t stream = Stream_Writer();
    Saved_Begin();
    Names_Sync(&stream);
    if (Definitions_Active())
    {
        Lifecycle_Sync(&stream);
    }
    Saved_End();
    return stream;
}

// The parts meet each object as if it had just been spawned where it stands.
static void AdoptMobjs(void)
{
    for (int i = 0; i < Saved_MobjCount(); i++)
    {
        ES_MobjSpawned(Saved_Mobj(i));
        Senses_Placed(Saved_Mobj(i));
    }
}

bool State_Restore(const savefile_t *save)
{
    const bool has_snapshot = save->has_block && save->stamp.fingerprint != 0;
    stream_t stream = Stream_Reader(save->state, save->state_size);
    Saved_Begin();
    if (!has_snapshot && Definitions_Active())
    {
        AdoptMobjs();
    }
    if (save->has_block)
    {
        Names_Sync(&stream);
    }
    else
    {
        Names_Renumber();
    }
    if (has_snapshot)
    {
        Lifecycle_Sync(&stream);
    }
    Saved_End();
    return !stream.failed && stream.position == stream.size;
}
