// The noises of a player's feet.

#ifndef WOOF_STEALTH_FOOTSTEPS_H
#define WOOF_STEALTH_FOOTSTEPS_H

#include "base/stream.h"

// Call once a tic. True if a player has jumped to another place.
bool Footsteps_Tick(void);

void Footsteps_Reset(void);
void Footsteps_Sync(stream_t *stream);

#endif
