#include "woof/save/state.h"

#include <zlib.h>

#include "woof/core/hooks.h"
#include "woof/core/lifecycle.h"
#include "woof/core/names.h"
#include "woof/core/saved.h"
#include "woof/load/loader.h"
#include "woof/object/definitions.h"
#include "woof/object/glossary.h"
#include "woof/save/world.h"
#include "woof/stealth/senses.h"

static void BeginObjects(void)
{
    Saved_Begin(Edition_Has(2) ? SavedWorld_SyncRemoved : NULL);
}

static void SyncParts(stream_t *stream)
{
    if (Edition_Has(2))
    {
        SavedWorld_Sync(stream);
    }
    Lifecycle_Sync(stream);
}

static stream_t CaptureParts(void)
{
    stream_t stream = Stream_Writer();
    BeginObjects();
    Names_Sync(&stream);
    if (Definitions_Active())
    {
        SyncParts(&stream);
    }
    Saved_End();
    return stream;
}

stream_t State_Capture(void)
{
    if (!Edition_Has(2))
    {
        return CaptureParts();
    }
    Glossary_Begin();
    const stream_t parts = CaptureParts();
    stream_t state = Stream_Writer();
    Glossary_Write(&state);
    Stream_Bytes(&state, parts.written, parts.size);
    free(parts.written);
    return state;
}

uint32_t State_Checksum(void)
{
    const stream_t parts = CaptureParts();
    const uLong sum = crc32_z(0, parts.written, parts.size);
    free(parts.written);
    return (uint32_t)sum;
}

bool State_Prepare(savefile_t *save, refusal_t *refusal)
{
    const uint64_t fingerprint = save->stamp.fingerprint;
    Glossary_End();
    return !save->has_block || save->stamp.edition == EDITION_FIRST
           || Glossary_Read(&save->state,
                            fingerprint
                                && fingerprint != Definitions_Fingerprint(),
                            refusal);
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
    const bool has_parts = save->has_block && save->stamp.fingerprint != 0;
    stream_t stream = save->state;
    BeginObjects();
    if (!has_parts && Definitions_Active())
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
    if (has_parts)
    {
        SyncParts(&stream);
    }
    Saved_End();
    return !stream.failed && stream.position == stream.size;
}
