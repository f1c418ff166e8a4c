#include "woof/core/saved.h"

#include "p_mobj.h"
#include "p_tick.h"

#include "base/list.h"

typedef struct
{
    uintptr_t address;
    int32_t number; // from 1; 0 is NULL
} numbered_t;

static LIST(mobj_t *) in_order;
static LIST(numbered_t) by_address;

static int CompareAddresses(const void *a, const void *b)
{
    const uintptr_t left = ((const numbered_t *)a)->address;
    const uintptr_t right = ((const numbered_t *)b)->address;
    return (left > right) - (left < right);
}

void Saved_Begin(void)
{
    LIST_RESERVE(&by_address, 1);
    for (thinker_t *th = thinkercap.next; th != &thinkercap; th = th->next)
    {
        if (th->function.p1 == (actionf_p1)P_MobjThinker)
        {
            LIST_PUSH(&in_order, (mobj_t *)th);
            LIST_PUSH(&by_address, (numbered_t){(uintptr_t)th, in_order.count});
        }
    }
    qsort(by_address.items, by_address.count, sizeof(numbered_t),
          CompareAddresses);
}

static int32_t NumberOf(const mobj_t *mobj)
{
    const numbered_t key = {(uintptr_t)mobj, 0};
    const numbered_t *found = bsearch(&key, by_address.items, by_address.count,
                                      sizeof(key), CompareAddresses);
    return found ? found->number : 0;
}

int Saved_MobjCount(void)
{
    return in_order.count;
}

mobj_t *Saved_Mobj(int index)
{
    return in_order.items[index];
}

void Saved_SyncWeakMobj(stream_t *stream, mobj_t **pointer)
{
    int32_t number = stream->reading || !*pointer ? 0 : NumberOf(*pointer);
    Stream_Range(stream, &number, 0, in_order.count);
    if (stream->reading)
    {
        *pointer = number ? in_order.items[number - 1] : NULL;
    }
}

void Saved_SyncMobj(stream_t *stream, mobj_t **reference)
{
    mobj_t *mobj = *reference;
    Saved_SyncWeakMobj(stream, &mobj);
    if (stream->reading)
    {
        P_SetTarget(reference, mobj);
    }
}

void Saved_End(void)
{
    LIST_FREE(&in_order);
    LIST_FREE(&by_address);
}
