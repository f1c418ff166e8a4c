#include "base/sort.h"

#include <string.h>

#include "base/memory.h"

static void Sort(char *items, size_t count, size_t size, char *spare,
                 int (*compare)(const void *, const void *))
{
    if (count < 2)
    {
        return;
    }
    const size_t half = count / 2;
    char *right = items + half * size;
    Sort(items, half, size, spare, compare);
    Sort(right, count - half, size, spare, compare);

    // The left half is merged back from its copy. What then remains of the
    // right half is in place already.
    const char *left = memcpy(spare, items, half * size);
    const char *left_end = left + half * size, *end = items + count * size;
    for (char *out = items; left < left_end; out += size)
    {
        if (right < end && compare(right, left) < 0)
        {
            memcpy(out, right, size);
            right += size;
        }
        else
        {
            memcpy(out, left, size);
            left += size;
        }
    }
}

void Sort_Stable(void *items, size_t count, size_t size,
                 int (*compare)(const void *, const void *))
{
    if (count > 1)
    {
        char *spare = Memory_Allocate(count / 2, size);
        Sort(items, count, size, spare, compare);
        free(spare);
    }
}
