// The shortest ways round corners from a noise to its listeners: Dijkstra's
// algorithm on the corner graph.

#ifndef SPACE_SOUND_CORNER_SEARCH_H
#define SPACE_SOUND_CORNER_SEARCH_H

#include "space/sound/barriers.h"

// What lies on the straight line from the source.
typedef enum
{
    DIRECT_CLEAR,
    DIRECT_DAMPED, // dampers; or anything, if the source is in the void
    DIRECT_WALLED
} direct_t;

// A listener, as the search has it.
typedef struct
{
    spot_t place;
    span_t rise;  // above or below the source
    span_t bound; // only a shorter path is wanted; then, that path's length
    span_t shade; // the bound is this much less if the straight line is walled
    int32_t listener; // its index among the caller's

    direct_t direct; // if it is clear, no other way is sought
    bool found;
    int32_t last_front; // of the way found
    toll_t toll;
} receiver_t;

// Forgets the receivers of the last noise, and keeps the pointer.
void CornerSearch_Begin(space_t *space, const sound_source_t *source);
void CornerSearch_AddReceiver(space_t *space, const receiver_t *receiver);

// Returns the number of receivers, which last until the next noise.
int CornerSearch_Run(space_t *space, const receiver_t **receivers);

// Writes the corners of the way found to a receiver, from the source on: the
// last `capacity` of them. Returns how many.
int CornerSearch_Corners(const space_t *space, const receiver_t *receiver,
                         vec2_t *points, int capacity);

// For use after CornerSearch_Begin.
const barriers_t *CornerSearch_Barriers(const space_t *space);

#endif
