// The fields of a scenario, read from the running game.

#ifndef TOOLS_SCENARIO_FACTS_H
#define TOOLS_SCENARIO_FACTS_H

#include "tools/scenario/reader/fields.h"

struct mobj_s;

// Of an object that is gone (NULL), every field but `exists` is null.
value_t Facts_OfObject(struct mobj_s *mobj, field_t field);

value_t Facts_OfMap(field_t field);

// These write `show` events.
void Facts_Show(const char *name, struct mobj_s *mobj);
void Facts_ShowAll(void);
void Facts_ShowMap(void);

#endif
