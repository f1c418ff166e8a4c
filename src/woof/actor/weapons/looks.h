// What the player sees of a mod's weapon: its bobbing and its name. None of it
// affects play.

#ifndef WOOF_ACTOR_WEAPONS_LOOKS_H
#define WOOF_ACTOR_WEAPONS_LOOKS_H

#include "d_player.h"

// Once a tic: where both layers are drawn.
void Looks_PlaceLayers(player_t *player);

// Its Tag, or else the name of its class.
const char *Looks_ItemName(int type);

#endif
