// The objects of a save, for use inside a lifecycle `sync` only. They are the
// live objects in thinker order, as in the engine's own part of the save.

#ifndef WOOF_CORE_SAVED_H
#define WOOF_CORE_SAVED_H

#include "base/stream.h"

struct mobj_s;

int Saved_MobjCount(void);

// From 0. The same object has the same index on writing and on restoring.
struct mobj_s *Saved_Mobj(int index);

// A reference that is kept with P_SetTarget: before a restore it must be NULL
// or counted. Whatever is not a live object, such as a stand-in or a removed
// one, comes back as NULL.
void Saved_SyncMobj(stream_t *stream, struct mobj_s **reference);

// The same for a plain pointer that holds no count.
void Saved_SyncWeakMobj(stream_t *stream, struct mobj_s **pointer);

// Whoever writes or restores a snapshot does so between these.
void Saved_Begin(void);
void Saved_End(void);

#endif
