// A map from names, in any letter case, to numbers. All zeros is empty.

#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include <stddef.h>

#define NAME_ABSENT (-1)

typedef struct
{
    const char *name; // NULL in an empty slot
    int value;
} name_slot_t;

typedef struct
{
    name_slot_t *slots;
    int capacity;
    int count;
} names_t;

// Keeps the pointer. A second value for a name replaces the first.
void Names_Set(names_t *names, const char *name, int value);

int Names_Get(const names_t *names, const char *name);

// For a name with no terminator.
int Names_GetSpan(const names_t *names, const char *name, size_t length);

void Names_Free(names_t *names);

#endif
