// The extras in a snapshot.

#include <string.h>

#include "doomstat.h"
#include "dsdhacked.h"
#include "woof/core/saved.h"
#include "woof/object/extras.h"

static void SyncValues(stream_t *stream, values_t *values)
{
    uint32_t words[sizeof(*values) / sizeof(uint32_t)];
    memcpy(words, values, sizeof(words));
    for (int i = 0; i < COUNT_OF(words); i++)
    {
        Stream_Unsigned(stream, &words[i]);
    }
    // No value is trusted as an index or a divisor, so any will do.
    memcpy(values, words, sizeof(words));
}

static void SyncSlots(stream_t *stream, slots_t *slots)
{
    int32_t count = slots->count;
    Stream_Range(stream, &count, 0, MOST_SLOTS);
    if (count)
    {
        LIST_RESERVE(slots, count);
    }
    slots->count = count;
    for (int i = 0; i < count; i++)
    {
        slot_t slot = stream->reading ? (slot_t){0} : slots->items[i];
        int32_t whole = (int32_t)(slot.value >> FIX_BITS);
        int32_t fraction = (int32_t)(slot.value & (NUMBER_ONE - 1));
        Stream_Int(stream, &slot.key);
        Stream_Int(stream, &slot.index);
        Stream_Int(stream, &whole);
        Stream_Range(stream, &fraction, 0, NUMBER_ONE - 1);
        slot.value = NUMBER(whole) + fraction;
        slots->items[i] = slot;
    }
}

static void SyncObject(stream_t *stream, mobj_t *mobj)
{
    bool present = mobj->extras != NULL;
    Stream_Bool(stream, &present);
    if (present || Traits_Of(mobj->type)->is_new)
    {
        extras_t *extras = Extras_Of(mobj);
        SyncValues(stream, &extras->values);
        Saved_SyncMobj(stream, &extras->master);
        Saved_SyncMobj(stream, &extras->poisoner);
        SyncSlots(stream, &extras->variables);
        SyncSlots(stream, &extras->items);
    }
}

void Extras_Sync(stream_t *stream)
{
    Stream_Random(stream, Actor_Generator());
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        SyncSlots(stream, Extras_PlayerItems(i));
    }
    for (int type = 0; type < num_mobj_types; type++)
    {
        Traits_Of(type)->live = 0;
    }
    for (int i = 0; i < Saved_MobjCount(); i++)
    {
        mobj_t *mobj = Saved_Mobj(i);
        Traits_Of(mobj->type)->live++;
        SyncObject(stream, mobj);
    }
}
