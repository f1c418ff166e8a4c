// Where the player could be, unnoticed, at each moment from now on. The real
// game runs on without him, while a wavefront spreads from where he stood: a
// breadth-first search of places and times (Lee's algorithm, with waiting). It
// loses each node that a guard would notice, and passes doors and rides lifts
// as they really move. It spoils the game, so make it inside Snapshot_Try.

#ifndef TOOLS_SOLVE_FORECAST_H
#define TOOLS_SOLVE_FORECAST_H

#include "tools/solve/danger.h"

// A walk covers a node in a slice of time, a run two, and a crouch half of one.
#define SLICE_TICS 5
#define MOST_SLICES 2400

#define GLIMPSE_SLICES (LONGEST_GLIMPSE / SLICE_TICS)

typedef enum
{
    DARING_USUAL,
    DARING_CAUTIOUS, // it counts on no running, and keeps a moment clear
    DARING_BOLD      // he may dash across a guard's view, or land in earshot
} daring_t;

// Where play has shown the forecast wrong. It counts as watched.
typedef struct
{
    vec2_t place;
    fix_t radius;
    int from, until; // tics

    // If there is one, it holds too whenever this guard is back near that spot.
    const struct mobj_s *guard;
    vec2_t guard_place;
} taboo_t;

// One tile in one slice.
typedef struct
{
    nodes_t walked;  // where he can be after the slice's first step
    nodes_t reached; // and after the second, which only a runner takes
    danger_t danger;
    int32_t ground; // in the forecast's list
} tile_state_t;

typedef struct
{
    tile_state_t *patches; // in the order of the forecast's tiles
    int count;
} time_slice_t;

typedef struct
{
    // The caller sets these, and zeroes the rest.
    daring_t daring;
    const taboo_t *taboos;
    int taboo_count;

    int began;  // tic
    int thrust; // the most that he can manage, in a ticcmd_t's units
    int start;  // node
    LIST(time_slice_t) slices;
    LIST(tile_ground_t) grounds;
    LIST(int32_t) tiles; // those that the wavefront has come near
    int32_t *order;      // by tile: 1 + its place in that list, or 0
    int64_t patch_count;
    int gained_in;  // the last slice that reached a new node
    int changed_in; // and the last that differed at all from the one before

    nodes_t *now, *ever; // by tile: where he can be hidden, and ever be
    // Where he can be after so many slices in view, and room to work.
    nodes_t *layers[GLIMPSE_SLICES + 1], *stepped;

    bool cornered;       // he can be nowhere
    guard_list_t guards; // as they are now
} forecast_t;

// Makes slice 0. False if the player is nowhere near a node, or `ready` is not
// set: the forecast is then empty.
bool Forecast_Begin(forecast_t *forecast, bool ready);

// Adds a slice. False once he can be nowhere, or nothing new is likely.
bool Forecast_Advance(forecast_t *forecast);

// NULL if the wavefront was not yet near it.
const tile_state_t *Forecast_Patch(const forecast_t *forecast, int slice,
                                   int node);

// Whether he can step to a node from its neighbour in that direction.
bool Forecast_Enters(const forecast_t *forecast, int slice, int node,
                     int direction);

// The nodes of a tile that he never reached, though he came to their edge. If
// he can now be nowhere, also those that he did reach.
nodes_t Forecast_Frontier(const forecast_t *forecast, int tile);

static inline bool Forecast_Reaches(const forecast_t *forecast, int node)
{
    return node != NO_NODE && forecast->now[Node_Tile(node)] & Node_Bit(node);
}

static inline bool Forecast_EverReaches(const forecast_t *forecast, int node)
{
    return node != NO_NODE && forecast->ever[Node_Tile(node)] & Node_Bit(node);
}

#endif
