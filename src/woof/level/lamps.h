// The level's things with Light_Emit, and the light that those which are out
// have taken away. A sector's own `lightlevel` is never changed by them, so
// strobes and switches work as ever: the loss is taken off as it is read.

#ifndef WOOF_LEVEL_LAMPS_H
#define WOOF_LEVEL_LAMPS_H

#include "base/stream.h"

struct mobj_s;
struct sector_s;

// The sector's light, for the screen and the senses alike.
int Lamps_Level(const struct sector_s *sector);

// Takes note of lamps that have gone out or been lit, and reports each that
// still exists. It traces lines, so it must not be called inside a traversal.
void Lamps_Update(void (*changed)(struct mobj_s *lamp, bool out));

// The lifecycle's share.
void Lamps_Clear(void);
void Lamps_LevelReady(void);
void Lamps_Spawned(struct mobj_s *mobj);
void Lamps_Sync(stream_t *stream);

#endif
