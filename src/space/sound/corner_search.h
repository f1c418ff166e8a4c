// The shortest ways round corners from a noise to its listeners: Dijkstra's
// algorithm on the corner graph, for as long as the source's budget lasts.

#ifndef SPACE_SOUND_CORNER_SEARCH_H
#define SPACE_SOUND_CORNER_SEARCH_H

#include "space/sound/barriers.h"
#include "space/sound/portal_search.h"
#include "space/sound/receiver.h"

// Forgets the receivers of the last noise, and keeps the pointer.
void CornerSearch_Begin(space_t *space, const sound_source_t *source);
void CornerSearch_AddReceiver(space_t *space, const receiver_t *receiver);

// Returns the number of receivers, which last until the next noise.
int CornerSearch_Run(space_t *space, const receiver_t **receivers);

// Writes the corners of the way found to a receiver, from the source on: the
// last `capacity` of them. Returns how many.
int CornerSearch_Corners(const space_t *space, const receiver_t *receiver,
                         vec2_t *points, int capacity);

// For use after Sound_Prepare.
const barriers_t *CornerSearch_Barriers(const space_t *space);

// A search that is freed with the space, and that no noise uses.
portal_search_t *CornerSearch_FromEar(space_t *space);

#endif
