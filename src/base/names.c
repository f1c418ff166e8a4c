#include "base/names.h"

#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

static uint32_t Hash(const char *name, size_t length)
{
    uint32_t hash = 2166136261u;
    for (size_t i = 0; i < length; i++)
    {
        hash = (hash ^ ((uint8_t)name[i] | 0x20u)) * 16777619u;
    }
    return hash ^ hash >> 15;
}

static name_slot_t *FindSlot(const names_t *names, const char *name,
                             size_t length)
{
    const uint32_t mask = (uint32_t)names->capacity - 1;
    for (uint32_t i = Hash(name, length);; i++)
    {
        name_slot_t *slot = &names->slots[i & mask];
        if (!slot->name
            || (!strncasecmp(slot->name, name, length)
                && strlen(slot->name) == length))
        {
            return slot;
        }
    }
}

static void Grow(names_t *names)
{
    const names_t old = *names;
    names->capacity = old.capacity ? old.capacity * 2 : 8;
    names->slots = Memory_Allocate(names->capacity, sizeof(*names->slots));
    for (int i = 0; i < old.capacity; i++)
    {
        const char *name = old.slots[i].name;
        if (name)
        {
            *FindSlot(names, name, strlen(name)) = old.slots[i];
        }
    }
    free(old.slots);
}

void Names_Set(names_t *names, const char *name, int value)
{
    if (names->count >= names->capacity / 4 * 3)
    {
        Grow(names);
    }
    name_slot_t *slot = FindSlot(names, name, strlen(name));
    names->count += !slot->name;
    *slot = (name_slot_t){name, value};
}

int Names_GetSpan(const names_t *names, const char *name, size_t length)
{
    if (!names->count)
    {
        return NAME_ABSENT;
    }
    const name_slot_t *slot = FindSlot(names, name, length);
    return slot->name ? slot->value : NAME_ABSENT;
}

int Names_Get(const names_t *names, const char *name)
{
    return Names_GetSpan(names, name, strlen(name));
}

void Names_Free(names_t *names)
{
    free(names->slots);
    *names = (names_t){0};
}
