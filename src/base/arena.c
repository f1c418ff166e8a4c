#include "base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

#define BLOCK_SIZE 32768

typedef struct arena_block_s
{
    struct arena_block_s *older;
    size_t used, size; // bytes
    max_align_t bytes[];
} arena_block_t;

void *Arena_Allocate(arena_t *arena, size_t size)
{
    const size_t step = _Alignof(max_align_t);
    size = (size + step - 1) / step * step;

    arena_block_t *block = arena->newest;
    if (!block || block->size - block->used < size)
    {
        const size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = Memory_Allocate(1, sizeof(*block) + room);
        block->older = arena->newest;
        block->size = room;
        arena->newest = block;
    }
    void *start = (char *)block->bytes + block->used;
    block->used += size;
    return start;
}

void *Arena_Copy(arena_t *arena, const void *bytes, size_t size)
{
    void *copy = Arena_Allocate(arena, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *Arena_String(arena_t *arena, const char *text, size_t length)
{
    char *copy = Arena_Allocate(arena, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *Arena_Format(arena_t *arena, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, values) + 1;
    va_end(values);

    char *text = Arena_Allocate(arena, size);
    va_start(values, format);
    vsnprintf(text, size, format, values);
    va_end(values);
    return text;
}

void Arena_Free(arena_t *arena)
{
    while (arena->newest)
    {
        arena_block_t *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
