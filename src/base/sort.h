// A merge sort. qsort leaves equal items in an order that differs from one C
// library to the next, so whatever affects play and can tie is sorted here.

#ifndef BASE_SORT_H
#define BASE_SORT_H

#include <stddef.h>

// As qsort, but equal items keep their order.
void Sort_Stable(void *items, size_t count, size_t size,
                 int (*compare)(const void *, const void *));

#endif
