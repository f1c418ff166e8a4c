// A finer blockmap of our own, which finds the linedefs and props (solid
// decorations) near a place, and logs where the map has changed. A line between
// two sectors of the same heights stops nothing, so it is left out until one of
// them moves.

#ifndef SPACE_MAP_GRID_H
#define SPACE_MAP_GRID_H

#include "base/list.h"
#include "space/map/map.h"
#include "space/map/plane.h"

// These follow on from line_flag_t.
typedef enum
{
    OBSTACLE_SOLID = 256,   // a wall or a prop
    OBSTACLE_SLANTED = 512, // it does not fill its box
    OBSTACLE_MOVES = 1024   // beside a door, a lift or a sector that has moved
} obstacle_flag_t;

// A line or a prop, with enough that most questions need not fetch the line.
typedef struct
{
    box_t box;
    int32_t line;   // MAP_NONE for a prop
    uint32_t flags; // with those that the line had at first
    uint64_t seen;  // the last scan that found it

    // Of its two sides, unless it moves. All 0 if it is solid.
    fix_t highest_floor, lowest_floor, ceiling;
} obstacle_t;

// How large Plane_Cross can be for a square that touches a slanted line.
static inline int64_t Obstacle_Reach(const obstacle_t *obstacle, fix_t radius)
{
    const box_t box = obstacle->box;
    return Span_FromFix(radius)
           * (Span_Between(box.low.x, box.high.x)
              + Span_Between(box.low.y, box.high.y));
}

typedef LIST(const obstacle_t *) obstacle_list_t;

typedef struct grid_s grid_t;

// Keeps the pointer.
grid_t *Grid_Build(const map_t *map, box_t bounds);
void Grid_Free(grid_t *grid);

void Grid_SectorMoved(grid_t *grid, int sector);
int Grid_AddProp(grid_t *grid, box_t box);
void Grid_RemoveProp(grid_t *grid, int prop);

// All that comes within `margin` of the segment, and some more. Each list lasts
// until the next query or change. To stop early, see scan.h.
const obstacle_list_t *Grid_Along(grid_t *grid, vec2_t from, vec2_t to,
                                  fix_t margin);

// Those whose boxes meet it, but for slanted lines that pass far from it. A
// box may be inside out, as that of an empty outline is.
const obstacle_list_t *Grid_Within(grid_t *grid, box_t box);

// Counts the changes so far.
uint32_t Grid_Version(const grid_t *grid);

// It may say so of a change that was only near the box.
bool Grid_ChangedSince(const grid_t *grid, box_t box, uint32_t version);

typedef struct
{
    box_t box;
    int32_t sector; // MAP_NONE for a prop
    uint32_t version;
} change_t;

// Returns how many changes are newer than a version. They are oldest first,
// have each sector once, at its latest move, and last until the next change.
int Grid_ChangesSince(grid_t *grid, uint32_t version, const change_t **changes);

#endif
