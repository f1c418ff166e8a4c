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
// or counted. What is no thinker, such as a stand-in, comes back as NULL. So
// does a removed object in edition 1.
void Saved_SyncMobj(stream_t *stream, struct mobj_s **reference);

// For a plain pointer that holds no count. Only a live object comes back.
void Saved_SyncWeakMobj(stream_t *stream, struct mobj_s **pointer);

// Whether it has left the level, and is kept only for those that point to it.
bool Saved_IsRemoved(const struct mobj_s *mobj);

// Saves a removed object where it is first met, or makes it from the save.
typedef struct mobj_s *(*removed_sync_t)(stream_t *stream, struct mobj_s *mobj);

// Whoever writes or restores a save's state does so between these. With no
// `sync_removed`, removed objects are not saved.
void Saved_Begin(removed_sync_t sync_removed);
void Saved_End(void);

#endif
