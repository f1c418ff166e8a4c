// Forming squads.

#ifndef WOOF_STEALTH_GROUPING_H
#define WOOF_STEALTH_GROUPING_H

#include "woof/stealth/monster.h"

// Joins a leader within Squad_Range, or leads and takes in those in range.
void Grouping_Place(monster_t *monster);

#endif
