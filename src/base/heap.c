#include "base/heap.h"

void Heap_Push(heap_t *heap, int32_t key, int32_t number)
{
    const uint64_t entry = (uint64_t)key << 32 | (uint32_t)number;
    LIST_RESERVE(heap, heap->count + 1);
    int at = heap->count++;
    while (at > 0 && heap->items[(at - 1) / 2] > entry)
    {
        heap->items[at] = heap->items[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    heap->items[at] = entry;
}

int32_t Heap_Pop(heap_t *heap)
{
    uint64_t *items = heap->items;
    const int32_t number = Heap_LeastNumber(heap);
    const int count = --heap->count;
    const uint64_t last = items[count];
    int at = 0;
    for (int child = 1; child < count; child = at * 2 + 1)
    {
        child += child + 1 < count && items[child + 1] < items[child];
        if (items[child] >= last)
        {
            break;
        }
        items[at] = items[child];
        at = child;
    }
    items[at] = last;
    return number;
}
