// A pool allocator with a free list: items of one size that lie side by side,
// so that a loop over them stays in the CPU's cache. The memory is freed when
// the last item is returned.
//
//     static pool_t pool = {.size = sizeof(item_t)};

#ifndef BASE_POOL_H
#define BASE_POOL_H

#include "base/arena.h"
#include "base/list.h"

typedef struct
{
    size_t size;
    int taken;
    arena_t arena;
    LIST(void *) spare;
} pool_t;

// Zeroed.
void *Pool_Take(pool_t *pool) __attribute__((returns_nonnull));

void Pool_Return(pool_t *pool, void *item);

#endif
