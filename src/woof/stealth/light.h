// The light that a target stands in. A player's is fixed at the start of each
// tic, so that the gem and every monster agree whichever thinks first.

#ifndef WOOF_STEALTH_LIGHT_H
#define WOOF_STEALTH_LIGHT_H

#include "base/stream.h"

struct sector_s;

// What lights a player who stands there.
int Light_InSector(const struct sector_s *sector);

// Whether a strobe, glow or flicker changes that light.
bool Light_Flickers(int sector);

void Light_Flash(int player, int tics);

// True if the light on any player has risen.
bool Light_StartTic(void);

void Light_Sync(stream_t *stream);

#endif
