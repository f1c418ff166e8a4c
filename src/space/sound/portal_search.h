// Estimates the ways round corners where a map has too many corners to search
// exactly. It is Dijkstra's algorithm over the subsectors, with each path
// pulled straight as it grows, as in the funnel algorithm.

#ifndef SPACE_SOUND_PORTAL_SEARCH_H
#define SPACE_SOUND_PORTAL_SEARCH_H

#include "base/heap.h"
#include "space/sound/receiver.h"

// Working memory. All zeros to begin with.
typedef struct
{
    LIST(struct beam_s) beams;
    LIST(struct arrival_s) arrivals;
    LIST(int32_t) next_receiver; // in the same cell: an index + 1, or 0
    struct cell_note_s *cells;
    uint32_t stamp; // of the latest search
    int32_t first_cell;
    heap_t heap;
} portal_search_t;

// Offers each waiting receiver a way from `start`, which is in the
// open at or near the source. Returns the work that it took, as SOUND_BUDGET.
int64_t PortalSearch_Run(portal_search_t *search, const space_t *space,
                         const barriers_t *barriers,
                         const sound_source_t *source, vec2_t start,
                         receivers_t *receivers);

// Offers one receiver a way, and gives that way's corner nearest the source if
// it is taken. The search is kept, and goes on for the next receiver from where
// it stopped, as if the source had not moved, until it is forgotten.
void PortalSearch_Extend(portal_search_t *search, const space_t *space,
                         const barriers_t *barriers,
                         const sound_source_t *source, receiver_t *receiver,
                         vec2_t *first_bend);
void PortalSearch_Forget(portal_search_t *search);

void PortalSearch_Free(portal_search_t *search);

#endif
