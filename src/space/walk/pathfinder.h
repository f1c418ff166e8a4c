// A* over a navmesh, or Dijkstra's algorithm if it has no aim. A search can be
// paused, and taken up again in a later tic.

#ifndef SPACE_WALK_PATHFINDER_H
#define SPACE_WALK_PATHFINDER_H

#include "base/heap.h"
#include "base/stream.h"
#include "space/walk/navmesh.h"

typedef enum
{
    SEARCH_OUTWARD,     // walks from the origin
    SEARCH_TELEPORTING, // the same, through teleporters too
    SEARCH_INWARD       // walks to the origin
} search_kind_t;

typedef struct
{
    vec2_t place;
    int32_t waypoint; // MAP_NONE at the origin
    span_t length;    // of the walk between the origin and here
    span_t ahead;     // in a straight line to the aim
    int32_t previous; // the visit before; MAP_NONE at the origin

    // The cells that the walk comes through and leads into, or MAP_NONE. It
    // leads nowhere new at a corner, and comes through none after a jump.
    int32_t behind, beyond;
    bool side; // of the waypoint, on which the cell behind is

    int32_t teleport; // the line on which it stands to jump, or MAP_NONE
    bool settled;
    bool hindered; // something kept it from a point that it was the best way to
} visit_t;

// What a search knows of a waypoint.
typedef struct
{
    span_t to_beat; // SPAN_FAR if it is new, and 0 once it is settled
    int32_t visit;
} best_way_t;

typedef struct pathfinder_s
{
    space_t *space;
    navmesh_t *navmesh;
    search_kind_t kind;
    bool aimed; // if so, visits on the way to `aim` come first
    vec2_t aim;
    int64_t work_limit; // Pathfinder_Meet stops once the account has spent this
    LIST(visit_t) visits;
    LIST(int32_t) settled; // visits, in that order
    LIST(best_way_t) best; // by waypoint
    heap_t heap;
} pathfinder_t;

// Takes a search that is all zeros or was used before. `aim` may be NULL.
void Pathfinder_Begin(pathfinder_t *search, navmesh_t *navmesh,
                      search_kind_t kind, vec2_t origin, const vec2_t *aim);
void Pathfinder_Free(pathfinder_t *search);

// Lets it do about so much more work. Until this is called, it has no limit.
void Pathfinder_Allow(pathfinder_t *search, int64_t work);

// For an inward search, on a map of so many cells. To read one, begin it first.
// It must not be used if the stream has failed.
void Pathfinder_Sync(stream_t *stream, pathfinder_t *search, int cells);

// Turns it towards another point, and keeps what it has found.
void Pathfinder_Aim(pathfinder_t *search, vec2_t aim);

// No visit that is still to be settled is shorter, with its way to the aim.
// SPAN_FAR when the search is over.
span_t Pathfinder_Horizon(pathfinder_t *search);

// Settles one more visit and returns it; only after Pathfinder_Horizon has
// shown that the search is not over.
int Pathfinder_Advance(pathfinder_t *search);

// The best way yet between the origin and a point.
typedef struct
{
    vec2_t point;
    int32_t visit; // the last one on the way; MAP_NONE if there is no way yet
    span_t length;
} meeting_t;

// By the visits that are settled so far.
meeting_t Pathfinder_Join(pathfinder_t *search, vec2_t point);

// Advances, counting in `spent` up to `budget`, until no way can be shorter
// than the meeting's or than `horizon`.
void Pathfinder_Meet(pathfinder_t *search, meeting_t *meeting, span_t horizon,
                     int *spent, int budget);

#endif
