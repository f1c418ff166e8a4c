#include "woof/core/saved.h"

#include "p_mobj.h"
#include "p_tick.h"

#include "base/list.h"

// A removed object, until it is first met. Those met follow the live ones.
#define UNNUMBERED (-1)

typedef struct
{
    uintptr_t address;
    int32_t number; // from 1, or UNNUMBERED
} numbered_t;

static LIST(mobj_t *) in_order;
static int live_count;
static LIST(numbered_t) by_address;
static removed_sync_t removed_sync;

static int CompareAddresses(const void *a, const void *b)
{
    const uintptr_t left = ((const numbered_t *)a)->address;
    const uintptr_t right = ((const numbered_t *)b)->address;
    return (left > right) - (left < right);
}

bool Saved_IsRemoved(const mobj_t *mobj)
{
    return mobj->thinker.function.p1 == (actionf_p1)P_RemoveThinkerDelayed;
}

void Saved_Begin(removed_sync_t sync_removed)
{
    removed_sync = sync_removed;
    LIST_RESERVE(&by_address, 1);
    for (thinker_t *th = thinkercap.next; th != &thinkercap; th = th->next)
    {
        if (th->function.p1 == (actionf_p1)P_MobjThinker)
        {
            LIST_PUSH(&in_order, (mobj_t *)th);
            LIST_PUSH(&by_address, (numbered_t){(uintptr_t)th, in_order.count});
        }
        else if (sync_removed && Saved_IsRemoved((mobj_t *)th))
        {
            LIST_PUSH(&by_address, (numbered_t){(uintptr_t)th, UNNUMBERED});
        }
    }
    live_count = in_order.count;
    qsort(by_address.items, by_address.count, sizeof(numbered_t),
          CompareAddresses);
}

// By its address alone, since a weak pointer may be stale.
static numbered_t *Find(const stream_t *stream, const mobj_t *mobj)
{
    const numbered_t key = {(uintptr_t)mobj, 0};
    return stream->reading || !mobj
               ? NULL
               : bsearch(&key, by_address.items, by_address.count, sizeof(key),
                         CompareAddresses);
}

int Saved_MobjCount(void)
{
    return live_count;
}

mobj_t *Saved_Mobj(int index)
{
    return in_order.items[index];
}

void Saved_SyncWeakMobj(stream_t *stream, mobj_t **pointer)
{
    const numbered_t *found = Find(stream, *pointer);
    int32_t number = found && !Saved_IsRemoved(*pointer) ? found->number : 0;
    Stream_Range(stream, &number, 0, live_count);
    if (stream->reading)
    {
        *pointer = number ? in_order.items[number - 1] : NULL;
    }
}

void Saved_SyncMobj(stream_t *stream, mobj_t **reference)
{
    numbered_t *found = Find(stream, *reference);
    int32_t number = found ? found->number : 0;
    Stream_Range(stream, &number, removed_sync ? UNNUMBERED : 0,
                 in_order.count);
    if (number == UNNUMBERED && removed_sync && !stream->failed)
    {
        LIST_PUSH(&in_order, removed_sync(stream, *reference));
        number = in_order.count;
    }
    if (found)
    {
        found->number = number;
    }
    if (stream->reading)
    {
        P_SetTarget(reference, number > 0 ? in_order.items[number - 1] : NULL);
    }
}

void Saved_End(void)
{
    LIST_FREE(&in_order);
    LIST_FREE(&by_address);
}
