// Visits the obstacles near a segment, each once and row by row from its
// start, so that a test can stop at the first that settles it. It finds all
// that come within the margin, and some more.
//
//     scan_t scan = Scan_Along(grid, from, to, margin);
//     for (const obstacle_t *obstacle; (obstacle = Scan_Next(&scan));) ...
//
// Do not begin another scan, or change the grid, in the middle of one.

#ifndef SPACE_MAP_SCAN_H
#define SPACE_MAP_SCAN_H

#include "space/map/blocks.h"

// A scan is fast only if it can live in its caller's registers.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef struct
{
    grid_t *grid;
    patch_t patch;
    slant_t slant;
    int row, row_step;
    const link_t *link, *end; // of the row
    uint64_t probe;
} scan_t;

ALWAYS_INLINE void Scan_EnterRow(scan_t *scan)
{
    const grid_t *grid = scan->grid;
    const row_t *row = &grid->rows[scan->row];
    const patch_t part = {Slant_InRow(&scan->slant, scan->patch.x, scan->row),
                          scan->patch.y};
    scan->probe = Patch_Probe(part);
    scan->link = row->links.items + row->starts[part.x.first >> grid->bits];
    scan->end = row->links.items + row->starts[(part.x.last >> grid->bits) + 1];
}

ALWAYS_INLINE scan_t Scan_Begin(grid_t *grid, patch_t patch, slant_t slant,
                                bool southward)
{
    scan_t scan;
    scan.grid = grid;
    scan.patch = patch;
    scan.slant = slant;
    scan.row_step = southward ? -1 : 1;
    scan.row = (southward ? patch.y.last : patch.y.first) >> grid->bits;
    grid->scans++;
    Scan_EnterRow(&scan);
    return scan;
}

ALWAYS_INLINE scan_t Scan_Along(grid_t *grid, vec2_t from, vec2_t to,
                                fix_t margin)
{
    return Scan_Begin(grid, Patch_Of(grid, Box_Of(from, to), margin),
                      Slant_Of(grid, from, to, margin), to.y < from.y);
}

ALWAYS_INLINE scan_t Scan_Within(grid_t *grid, box_t box, fix_t margin)
{
    const slant_t whole = {0, 0, 0};
    return Scan_Begin(grid, Patch_Of(grid, box, margin), whole, false);
}

// NULL at the end.
ALWAYS_INLINE const obstacle_t *Scan_Next(scan_t *scan)
{
    grid_t *grid = scan->grid;
    for (;;)
    {
        while (scan->link != scan->end)
        {
            const link_t *link = scan->link++;
            if (Key_Meets(link->key, scan->probe))
            {
                obstacle_t *obstacle = &grid->obstacles.items[link->obstacle];
                if (obstacle->seen != grid->scans)
                {
                    obstacle->seen = grid->scans;
                    return obstacle;
                }
            }
        }
        scan->row += scan->row_step;
        if (scan->row < scan->patch.y.first >> grid->bits
            || scan->row > scan->patch.y.last >> grid->bits)
        {
            return NULL;
        }
        Scan_EnterRow(scan);
    }
}

// Leaves out what lies beyond a point of the segment. Give the same margin.
ALWAYS_INLINE void Scan_Shorten(scan_t *scan, vec2_t from, vec2_t to,
                                fix_t margin)
{
    scan->patch =
        Patch_Of(scan->grid, Box_Of(from, to), (int64_t)margin + FIX_ONE);
    scan->probe = Patch_Probe(scan->patch);
}

#endif
