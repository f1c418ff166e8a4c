// The search for the ways round corners; sound.c's other half.

#ifndef SPACE_FLOOD_H
#define SPACE_FLOOD_H

#include "space/funnel.h"
#include "space/sound.h"

// A listener for whom a way round may beat the straight line.
typedef struct
{
    vec2_t place;
    span_t rise;  // above or below the source
    span_t bound; // only a shorter path is wanted; then, that path's length
    int32_t listener;

    bool found;
    int32_t last_corner;
    int32_t doors, blocks;
} ear_t;

// Whether going from one sector to the next enters a shut stretch. `from` is
// MAP_NONE on coming out of a wall.
bool Flood_EntersShut(const map_t *map, const sound_source_t *source, int from,
                      int to);

void Flood_SectorMoved(space_t *space, int sector);

// Forgets the ears of the last noise.
void Flood_Begin(space_t *space);
void Flood_AddEar(space_t *space, const ear_t *ear);

// Returns the number of ears. They and the corners last until the next noise.
int Flood_Run(space_t *space, const sound_source_t *source, const ear_t **ears,
              const corner_t **corners);

#endif
