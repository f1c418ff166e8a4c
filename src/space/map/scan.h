// The inside of a grid, and the inline loop over it, like P_BlockLinesIterator.
// A scan visits the obstacles near a segment, each once and row by row from its
// start, so that a test can stop at the first that settles it. It finds all
// that come within the margin, and some more.
//
//     scan_t scan = Scan_Along(grid, from, to, margin);
//     for (const obstacle_t *obstacle; (obstacle = Scan_Next(&scan));) ...
//
// Do not begin another scan, or change the grid, in the middle of one.

#ifndef SPACE_MAP_SCAN_H
#define SPACE_MAP_SCAN_H

#include "space/map/grid.h"

// Places are counted from the grid's corner in grains of 2 map units, so that
// any fits in 15 bits.
#define GRAIN_BITS (FIX_BITS + 1)
#define LAST_GRAIN 0x7fff

#define NEAR_TELEPORT FIX(48)

typedef struct
{
    int first, last;
} interval_t;

// A box in grains.
typedef struct
{
    interval_t x, y;
} patch_t;

// An obstacle's place in one block.
typedef struct
{
    uint64_t key;
    int32_t obstacle;
} link_t;

typedef struct
{
    LIST(link_t) links; // block by block, so that a run of blocks is one array
    int32_t *starts;    // by column, and one more
    int columns;

    // A bit for each column, modulo 64, within NEAR_TELEPORT of such a line.
    uint64_t teleports;
} row_t;

struct grid_s
{
    const map_t *map;
    vec2_t origin;
    int last_x, last_y; // grains
    int bits;           // of a block's side in grains
    int columns, row_count;
    row_t *rows;
    uint32_t *changed_at; // by block
    int32_t *obstacle_of; // by line, or MAP_NONE
    int32_t *first_side;  // by sector: a line's number * 2 + side + 1, or 0
    int32_t *next_side;   // by that number
    LIST(obstacle_t) obstacles;
    obstacle_list_t found;
    uint64_t scans;

    uint32_t version;
    LIST(change_t) changes;
    int32_t *change_of; // by sector: its place in that list + 1, or 0
    int first_stale;    // no change before this has been superseded
};

static inline int Grain_Of(int64_t offset, int last)
{
    return (int)Int_Clamp(offset >> GRAIN_BITS, 0, last);
}

static inline patch_t Patch_Of(const grid_t *grid, box_t box, int64_t margin)
{
    const vec2_t origin = grid->origin;
    const patch_t patch = {
        {Grain_Of(box.low.x - margin - origin.x, grid->last_x),
         Grain_Of(box.high.x + margin - origin.x, grid->last_x)},
        {Grain_Of(box.low.y - margin - origin.y, grid->last_y),
         Grain_Of(box.high.y + margin - origin.y, grid->last_y)}};
    return patch;
}

// False only if no teleport line comes within `margin` of the point.
static inline bool Grid_NearTeleport(const grid_t *grid, vec2_t point,
                                     fix_t margin)
{
    const patch_t at = Patch_Of(grid, (box_t){point, point}, 0);
    const uint64_t columns = grid->rows[at.y.first >> grid->bits].teleports;
    return margin > NEAR_TELEPORT
           || columns >> (at.x.first >> grid->bits & 63) & 1;
}

// Tests two boxes for overlap in one addition. A key and a probe each hold a
// patch's four sides in 16 bits apiece. Their sum carries into the top bit of a
// side if the two are apart on that side.
static inline uint64_t Patch_Key(patch_t patch)
{
    return (uint64_t)patch.x.first | (uint64_t)(LAST_GRAIN - patch.x.last) << 16
           | (uint64_t)patch.y.first << 32
           | (uint64_t)(LAST_GRAIN - patch.y.last) << 48;
}

static inline uint64_t Patch_Probe(patch_t patch)
{
    return (uint64_t)(LAST_GRAIN - patch.x.last) | (uint64_t)patch.x.first << 16
           | (uint64_t)(LAST_GRAIN - patch.y.last) << 32
           | (uint64_t)patch.y.first << 48;
}

static inline bool Key_Meets(uint64_t key, uint64_t probe)
{
    return !((key + probe) & UINT64_C(0x8000800080008000));
}

// Where a widened segment lies in each row: from `left + row * step`, for
// `width`. A width of 0 stands for its whole box.
typedef struct
{
    int64_t left, step, width;
} slant_t;

slant_t Slant_Across(const grid_t *grid, vec2_t from, vec2_t to, fix_t margin);

static inline slant_t Slant_Of(const grid_t *grid, vec2_t from, vec2_t to,
                               fix_t margin)
{
    const int64_t half_block = (int64_t)1 << (grid->bits + GRAIN_BITS - 1);
    const slant_t whole = {0, 0, 0};
    return Int_Abs((int64_t)to.y - from.y) < half_block
                   || Int_Abs((int64_t)to.x - from.x) < half_block
               ? whole
               : Slant_Across(grid, from, to, margin);
}

// The part of its box's grains that it covers in a row.
static inline interval_t Slant_InRow(const slant_t *slant, interval_t all,
                                     int row)
{
    if (!slant->width)
    {
        return all;
    }
    const int64_t left = slant->left + row * slant->step;
    const interval_t part = {
        (int)Int_Clamp(left >> GRAIN_BITS, all.first, all.last),
        (int)Int_Clamp((left + slant->width) >> GRAIN_BITS, all.first,
                       all.last)};
    return part;
}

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
        while (scan->link < scan->end)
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
