// A growing array. All zeros is an empty list; growing moves the items.
//
//     typedef LIST(int) int_list_t;
//     int_list_t numbers = {0};
//     LIST_PUSH(&numbers, 7);

#ifndef BASE_LIST_H
#define BASE_LIST_H

#include "base/memory.h"

#define LIST(type)                                                             \
    struct                                                                     \
    {                                                                          \
        type *items;                                                           \
        int count;                                                             \
        int capacity;                                                          \
    }

static inline void *List_Reserve(void *items, int *capacity, int wanted,
                                 size_t size)
{
    if (items && wanted <= *capacity)
    {
        return items;
    }
    *capacity = wanted + (items ? wanted / 2 : 0) + 4;
    return Memory_Resize(items, (size_t)*capacity, size);
}

#define LIST_RESERVE(list, wanted)                                             \
    ((list)->items = List_Reserve((list)->items, &(list)->capacity, (wanted),  \
                                  sizeof(*(list)->items)))

// The item must not read the list's own count.
#define LIST_PUSH(list, ...)                                                   \
    (LIST_RESERVE(list, (list)->count + 1),                                    \
     (list)->items[(list)->count++] = (__VA_ARGS__))

#define LIST_FREE(list)                                                        \
    (free((list)->items), (list)->items = NULL,                                \
     (list)->count = (list)->capacity = 0)

#endif
