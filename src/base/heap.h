// A priority queue of numbers. Equal keys come out lowest number first.

#ifndef BASE_HEAP_H
#define BASE_HEAP_H

#include <stdint.h>

#include "base/list.h"

typedef LIST(uint64_t) heap_t;

// Neither may be negative.
void Heap_Push(heap_t *heap, int32_t key, int32_t number);

// These need a heap that is not empty.
int32_t Heap_Pop(heap_t *heap);

static inline int32_t Heap_LeastKey(const heap_t *heap)
{
    return (int32_t)(heap->items[0] >> 32);
}

static inline int32_t Heap_LeastNumber(const heap_t *heap)
{
    return (int32_t)(heap->items[0] & INT32_MAX);
}

#endif
