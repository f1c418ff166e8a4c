// Hooks for DECORATE's actors. Those that a patch guards with `extras` may
// count on them.

#ifndef WOOF_ACTOR_HOOKS_H
#define WOOF_ACTOR_HOOKS_H

#include <stdbool.h>

struct mobj_s;

// States

// Only ever true with definitions on: actions can remove an object at moments
// when the engine does not expect it.
bool ES_IsRemoved(const struct mobj_s *mobj);

// These two return false if the object is gone.
bool ES_SetState(struct mobj_s *mobj, int state);
bool ES_ActorThink(struct mobj_s *mobj);

#endif
