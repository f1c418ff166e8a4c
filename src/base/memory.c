#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>

static void *Checked(void *block)
{
    if (!block)
    {
        fputs("earshot: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *Memory_Allocate(size_t count, size_t size)
{
    return Checked(calloc(count ? count : 1, size));
}

void *Memory_Resize(void *block, size_t count, size_t size)
{
    if (count > SIZE_MAX / size)
    {
        return Checked(NULL);
    }
    return Checked(realloc(block, count ? count * size : 1));
}
