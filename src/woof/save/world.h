// What Woof's own part of a save leaves out, and without which a loaded game
// drifts from the saved one: the order of the thinkers and of the lists that
// link things, and the removed objects that others still point to.

#ifndef WOOF_SAVE_WORLD_H
#define WOOF_SAVE_WORLD_H

#include "base/stream.h"

struct mobj_s;

// From edition 2, between Saved_Begin and Saved_End. It also gives objects the
// new size, health and flags of a retuned class.
void SavedWorld_Sync(stream_t *stream);

// For Saved_Begin. When reading, it makes the object.
struct mobj_s *SavedWorld_SyncRemoved(stream_t *stream, struct mobj_s *mobj);

#endif
