// Allocation that never returns NULL: out of memory ends the program.

#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Zeroed. Release with free.
void *Memory_Allocate(size_t count, size_t size)
    __attribute__((returns_nonnull));

void *Memory_Resize(void *block, size_t count, size_t size)
    __attribute__((returns_nonnull));

#endif
