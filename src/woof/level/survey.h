// Describes the engine's level to the space.

#ifndef WOOF_LEVEL_SURVEY_H
#define WOOF_LEVEL_SURVEY_H

#include "space/map/space.h"

// How far a monster goes out of its way to call a lift.
#define LIFT_CALL_RANGE FIX(256)

map_t Survey_Map(void);

// Brings a sector's door and lift fields up to date.
void Survey_Sector(map_t *map, int index);

bool Survey_HasTeleports(void);

// By cell; release with free.
bool *Survey_Closets(space_t *space);

#endif
