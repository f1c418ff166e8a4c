// Finds the lines and props near a place. A line between two sectors of the
// same heights stops nothing, so it is left out until one of them moves.

#ifndef SPACE_GRID_H
#define SPACE_GRID_H

#include "base/list.h"
#include "space/map.h"
#include "space/plane.h"

// A line or a prop.
typedef struct
{
    box_t box;
    int32_t line;  // MAP_NONE for a prop
    uint32_t seen; // the last query that found it
    bool removed;
} obstacle_t;

typedef LIST(const obstacle_t *) obstacle_list_t;

typedef struct grid_s grid_t;

// Keeps the pointer.
grid_t *Grid_Build(const map_t *map, box_t bounds);
void Grid_Free(grid_t *grid);

void Grid_SectorMoved(grid_t *grid, int sector);
int Grid_AddProp(grid_t *grid, box_t box);
void Grid_RemoveProp(grid_t *grid, int prop);

// All that comes within `margin` of the segment, or meets the box, and some
// more. Each list lasts until the next query or change.
const obstacle_list_t *Grid_Along(grid_t *grid, vec2_t from, vec2_t to,
                                  fix_t margin);
const obstacle_list_t *Grid_Within(grid_t *grid, box_t box);

// Goes on with the last query: it leaves out what that has found already.
const obstacle_list_t *Grid_Further(grid_t *grid, vec2_t from, vec2_t to,
                                    fix_t margin);

// Counts the changes so far.
uint32_t Grid_Version(const grid_t *grid);
bool Grid_ChangedSince(const grid_t *grid, box_t box, uint32_t version);

#endif
