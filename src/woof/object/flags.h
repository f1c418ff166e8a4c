// ZDoom's flags: some are Woof's own bits, and the rest are among the values.

#ifndef WOOF_OBJECT_FLAGS_H
#define WOOF_OBJECT_FLAGS_H

#include <stdbool.h>

#include "vocab/properties.h"
#include "woof/object/values.h"

struct mobj_s;

// Only for a flag that Woof has no bit for.
static inline bool Values_HasFlag(const values_t *values, flag_t flag)
{
    return values->flags[flag / 32] >> (flag % 32) & 1;
}

void Values_SetFlag(values_t *values, flag_t flag, bool on);
void Values_SetBounceType(values_t *values, bounce_type_t type);

bool Flags_ClassHas(int type, flag_t flag);
void Flags_SetForClass(int type, flag_t flag, bool on);

// Keeps the engine's lists and tallies right.
void Flags_Set(struct mobj_s *mobj, flag_t flag, bool on);

// Takes any object, stock ones too.
bool Actor_HasFlag(const struct mobj_s *mobj, flag_t flag);

#endif
