// What the player sees of a mod's weapon: its bobbing and its name. None of it
// affects play.

#ifndef WOOF_ACTOR_WEAPONS_LOOKS_H
#define WOOF_ACTOR_WEAPONS_LOOKS_H

#include "d_player.h"

// Once a tic: where both layers are drawn.
void Looks_PlaceLayers(player_t *player);

typedef struct
{
    char text[64];
} item_name_t;

// Its Tag, or else the name of its class, parted into words.
item_name_t Looks_ItemName(int type);

#endif
