// An arena, or bump allocator: it hands out pieces of large blocks, which are
// freed all at once and never singly. All zeros is an empty arena.

#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

typedef struct
{
    struct arena_block_s *newest;
} arena_t;

// Zeroed, and aligned for any type.
void *Arena_Allocate(arena_t *arena, size_t size)
    __attribute__((returns_nonnull));

void *Arena_Copy(arena_t *arena, const void *bytes, size_t size)
    __attribute__((returns_nonnull));

// Adds the terminator.
char *Arena_String(arena_t *arena, const char *text, size_t length)
    __attribute__((returns_nonnull));

char *Arena_Format(arena_t *arena, const char *format, ...)
    __attribute__((returns_nonnull, format(printf, 2, 3)));

void Arena_Free(arena_t *arena);

#endif
