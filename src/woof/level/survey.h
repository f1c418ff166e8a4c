// Copies the engine's lines, sectors and BSP tree into a map_t, with what their
// specials mean to a monster.

#ifndef WOOF_LEVEL_SURVEY_H
#define WOOF_LEVEL_SURVEY_H

#include "space/map/space.h"

map_t Survey_Map(void);

// Brings a sector's door and lift fields up to date.
void Survey_Sector(map_t *map, int index);

// Finds the doors that monsters open by crossing a line near by, in the space
// that was built from the map.
void Survey_CalledDoors(space_t *space, map_t *map);

bool Survey_HasTeleports(void);

// By cell; release with free.
bool *Survey_Closets(space_t *space);

#endif
