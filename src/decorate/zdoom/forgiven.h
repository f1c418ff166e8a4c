// Mistakes that ruin an actor or a map in ZDoom, and that Earshot forgives.
// A class with one does not play as it does there, so its rating says so.

#ifndef DECORATE_ZDOOM_FORGIVEN_H
#define DECORATE_ZDOOM_FORGIVEN_H

#include "decorate/zdoom/in_force.h"

// The first that it has, in a few words, or NULL. `in_force` is the class's.
const char *Forgiven_Find(const in_force_t *in_force, const class_t *class);

#endif
