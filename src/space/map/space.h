// A level's shape, as sound and routes need it: a convex cell for each leaf of
// the BSP tree, and the portals (open edges) between cells. Heights are read
// live. No question changes a later answer.

#ifndef SPACE_MAP_SPACE_H
#define SPACE_MAP_SPACE_H

#include "space/map/map.h"

typedef struct space_s space_t;

// A way out of a cell. Left and right are as seen on leaving.
typedef struct
{
    vec2_t left, right;
    int32_t cell;      // where it leads
    int32_t twin;      // the same opening, as a portal of that cell
    int32_t line;      // the two-sided line that it lies on, or MAP_NONE
    bool leaves_front; // of that line

    // A line knows these better than the cells do, which may mix sectors.
    int32_t from_sector, to_sector;
} portal_t;

#define OUTLINE_MAX 64

// Takes over the map's arrays.
space_t *Space_Build(const map_t *map);
void Space_Free(space_t *space);

const map_t *Space_Map(const space_t *space);

// Call when a sector's heights, or its door or lift fields, have changed.
void Space_SectorMoved(space_t *space, int sector);

// Cells are numbered from 0, as the engine's subsectors are.
// A point in the void gives a cell near by.
int Space_CellAt(const space_t *space, vec2_t point);

// False in the void.
bool Space_Contains(const space_t *space, vec2_t point);

int Space_CellSector(const space_t *space, int cell);
fix_t Space_CellFloor(const space_t *space, int cell);
fix_t Space_CellCeiling(const space_t *space, int cell);

// Writes a cell's corners, clockwise, and returns how many: 0 for a sliver.
int Space_CellOutline(const space_t *space, int cell,
                      vec2_t corners[OUTLINE_MAX]);

// The mean of its corners.
vec2_t Space_CellCentre(const space_t *space, int cell);

// Returns how many portals the cell has.
int Space_Portals(const space_t *space, int cell, const portal_t **portals);

// The last point on the way from one place to another, `margin` short of the
// first wall or shut door; `to` itself if there is none.
vec2_t Space_LastOpen(space_t *space, vec2_t from, vec2_t to, fix_t margin);

#endif
