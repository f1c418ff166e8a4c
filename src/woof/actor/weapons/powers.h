// Powerups and their givers, where Doom has the power.

#ifndef WOOF_ACTOR_WEAPONS_POWERS_H
#define WOOF_ACTOR_WEAPONS_POWERS_H

#include "d_player.h"

// As their namesakes in arsenal.h.
void Powers_DescribeStock(void);
void Powers_Describe(int type);

// These take a class of KIND_POWER, and say whether anything came of it.
bool Powers_Give(player_t *player, int type);
bool Powers_Take(player_t *player, int type);

// Only a Powerup is ever had: its giver is used up.
bool Powers_Has(const player_t *player, int type);

#endif
