#include "base/pool.h"

#include <assert.h>
#include <string.h>

void *Pool_Take(pool_t *pool)
{
    pool->taken++;
    if (pool->spare.count == 0)
    {
        return Arena_Allocate(&pool->arena, pool->size);
    }
    return memset(pool->spare.items[--pool->spare.count], 0, pool->size);
}

void Pool_Return(pool_t *pool, void *item)
{
    assert(pool->taken > 0);
    if (--pool->taken > 0)
    {
        LIST_PUSH(&pool->spare, item);
        return;
    }
    LIST_FREE(&pool->spare);
    Arena_Free(&pool->arena);
}
