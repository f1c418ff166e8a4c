// The search for the ways round corners.

#ifndef SPACE_SOUND_CORNER_SEARCH_H
#define SPACE_SOUND_CORNER_SEARCH_H

#include "space/sound/barriers.h"
#include "space/sound/path_cache.h"

// What lies on the straight line from the source.
typedef enum
{
    BEELINE_CLEAR,
    BEELINE_VEILED, // veils; or anything, if the source is in the void
    BEELINE_WALLED
} beeline_t;

typedef struct
{
    spot_t place;
    span_t rise;  // above or below the source
    span_t bound; // only a shorter path is wanted; then, that path's length
    span_t shade; // the bound is this much less if the beeline is walled
    int32_t listener;

    beeline_t beeline; // if it is clear, no other way is sought
    bool found;
    int32_t last_front;
    toll_t toll;
} ear_t;

void Flood_SectorMoved(space_t *space, int sector);

// Forgets the ears of the last noise, and keeps the pointer. Returns the
// answers that still hold.
echoes_t *Flood_Begin(space_t *space, const sound_source_t *source);
void Flood_AddEar(space_t *space, const ear_t *ear);

// Returns the number of ears, which last until the next noise.
int Flood_Run(space_t *space, const ear_t **ears);

// Writes the corners of the way found to an ear, from the source on: the last
// `capacity` of them. Returns how many.
int Flood_Corners(const space_t *space, const ear_t *ear, vec2_t *points,
                  int capacity);

// For use after Flood_Begin.
const barriers_t *Flood_Barriers(const space_t *space);

#endif
