// The remarks that hold for a class: its own and its ancestors', less those
// about states that it never enters and drops that it overrides.

#ifndef DECORATE_ZDOOM_IN_FORCE_H
#define DECORATE_ZDOOM_IN_FORCE_H

#include "decorate/library.h"

// Set `library` and zero the rest. It serves any number of classes.
typedef struct
{
    const library_t *library;
    LIST(const remark_t *) remarks;
    bool has_drop_list;

    int *marks; // by frame: the search that last reached it
    int search;
    LIST(int) waiting;
} in_force_t;

void InForce_Find(in_force_t *in_force, const class_t *class);
void InForce_Free(in_force_t *in_force);

#endif
