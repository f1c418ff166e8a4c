#include "space/map/grid.h"

#include <assert.h>
#include <string.h>

#include "base/edition.h"
#include "space/map/scan.h"

#define FINEST_BLOCK_BITS 5 // of grains
#define BLOCKS_PER_LINE 4

// Up to this many changes are quicker to look through than the blocks.
#define FEW_CHANGES 12

slant_t Slant_Across(const grid_t *grid, vec2_t from, vec2_t to, fix_t margin)
{
    // Slopes have 16 bits of fraction, and the slack covers their rounding.
    const int64_t reach = (int64_t)margin + 2 * FIX_ONE;
    const int64_t side = (int64_t)1 << (grid->bits + GRAIN_BITS);
    const int64_t slope =
        ((int64_t)to.x - from.x) * FIX_ONE / ((int64_t)to.y - from.y);
    const int64_t leftmost_y =
        grid->origin.y + (slope > 0 ? -reach : side + reach);
    return (slant_t){.left = (int64_t)from.x - grid->origin.x - reach
                             + (((leftmost_y - from.y) * slope) >> FIX_BITS),
                     .step = slope * (side >> FIX_BITS),
                     .width =
                         (((side + 2 * reach) * Int_Abs(slope)) >> FIX_BITS)
                         + 2 * reach};
}

static interval_t Blocks(const grid_t *grid, interval_t grains)
{
    return (interval_t){grains.first >> grid->bits, grains.last >> grid->bits};
}

static void ChooseBlocks(grid_t *grid, box_t bounds)
{
    grid->origin = bounds.low;
    grid->last_x = Grain_Of((int64_t)bounds.high.x - bounds.low.x, LAST_GRAIN);
    grid->last_y = Grain_Of((int64_t)bounds.high.y - bounds.low.y, LAST_GRAIN);

    // A hall of props has few lines, but many leaves. The size of the blocks
    // sets the order of a scan, and so the first edition must keep its own.
    const int64_t detail = Int_Max(grid->map->line_count,
                                   Edition_Has(2) * 2 * grid->map->leaf_count);
    grid->bits = FINEST_BLOCK_BITS - 1;
    do
    {
        grid->bits++;
        grid->columns = (grid->last_x >> grid->bits) + 1;
        grid->row_count = (grid->last_y >> grid->bits) + 1;
    } while (grid->columns * grid->row_count > (detail + 1) * BLOCKS_PER_LINE);
}

// False if the line can stop nothing as things stand.
static inline bool Describe(const map_t *map, int index, obstacle_t *obstacle)
{
    const map_line_t *line = &map->lines[index];
    const bool slanted =
        (line->from.x != line->to.x) & (line->from.y != line->to.y);
    *obstacle = (obstacle_t){.box = Box_Of(line->from, line->to),
                             .line = index,
                             .flags = line->flags | slanted * OBSTACLE_SLANTED};
    if (line->back == MAP_NONE)
    {
        obstacle->flags |= OBSTACLE_SOLID;
        return true;
    }
    const map_sector_t *front = &map->sectors[line->front];
    const map_sector_t *back = &map->sectors[line->back];
    const bool moves = front->door | back->door | front->lift | back->lift;
    obstacle->flags |= moves * OBSTACLE_MOVES;
    obstacle->highest_floor = (fix_t)Int_Max(*front->floor, *back->floor);
    obstacle->lowest_floor = (fix_t)Int_Min(*front->floor, *back->floor);
    obstacle->ceiling = (fix_t)Int_Min(*front->ceiling, *back->ceiling);
    return moves | (line->flags != 0) | (*front->floor != *back->floor)
           | (*front->ceiling != *back->ceiling);
}

static void ChainSide(grid_t *grid, int sector, int side)
{
    grid->next_side[side] = grid->first_side[sector];
    grid->first_side[sector] = side;
}

static void ListLines(grid_t *grid)
{
    const map_t *map = grid->map;
    LIST_RESERVE(&grid->obstacles, map->line_count);
    int count = 0;
    for (int i = 0; i < map->line_count; i++)
    {
        ChainSide(grid, map->lines[i].front, i * 2 + 1);
        if (map->lines[i].back != MAP_NONE)
        {
            ChainSide(grid, map->lines[i].back, i * 2 + 2);
        }
        const bool matters = Describe(map, i, &grid->obstacles.items[count]);
        grid->obstacle_of[i] = matters ? count : MAP_NONE;
        count += matters;
    }
    grid->obstacles.count = count;
}

typedef void (*block_action_t)(row_t *row, int column, link_t link);

ALWAYS_INLINE void ForItsBlocks(grid_t *grid, int index, block_action_t action)
{
    const obstacle_t *obstacle = &grid->obstacles.items[index];
    const patch_t patch = Patch_Of(grid, obstacle->box, 0);
    const link_t link = {Patch_Key(patch), index};
    const interval_t rows = Blocks(grid, patch.y);
    slant_t slant = {0, 0, 0};
    if (rows.first != rows.last && obstacle->flags & OBSTACLE_SLANTED)
    {
        const map_line_t *line = &grid->map->lines[obstacle->line];
        slant = Slant_Of(grid, line->from, line->to, 0);
    }
    for (int row = rows.first; row <= rows.last; row++)
    {
        const interval_t columns =
            Blocks(grid, Slant_InRow(&slant, patch.x, row));
        for (int column = columns.first; column <= columns.last; column++)
        {
            action(&grid->rows[row], column, link);
        }
    }
}

static void CountLink(row_t *row, int column, link_t link)
{
    (void)link;
    row->starts[column]++;
}

// Filling each block backwards from its end leaves its start.
static void FillLink(row_t *row, int column, link_t link)
{
    row->links.items[--row->starts[column]] = link;
}

static void LinkLines(grid_t *grid)
{
    const int width = grid->columns + 1;
    int32_t *starts = Memory_Allocate(grid->row_count * width, sizeof(int32_t));
    for (int i = 0; i < grid->row_count; i++)
    {
        grid->rows[i] = (row_t){
            .starts = &starts[i * width],
            .columns = grid->columns,
        };
    }
    for (int i = 0; i < grid->obstacles.count; i++)
    {
        ForItsBlocks(grid, i, CountLink);
    }
    for (row_t *row = grid->rows; row < grid->rows + grid->row_count; row++)
    {
        int count = 0;
        for (int column = 0; column < width; column++)
        {
            row->starts[column] = count += row->starts[column];
        }
        LIST_RESERVE(&row->links, count);
        row->links.count = count;
    }
    for (int i = 0; i < grid->obstacles.count; i++)
    {
        ForItsBlocks(grid, i, FillLink);
    }
}

static void NoteTeleports(grid_t *grid)
{
    const map_t *map = grid->map;
    for (int i = 0; i < map->teleport_count; i++)
    {
        const map_line_t *line = &map->lines[map->teleports[i].line];
        const patch_t patch =
            Patch_Of(grid, Box_Of(line->from, line->to), NEAR_TELEPORT);
        const interval_t rows = Blocks(grid, patch.y);
        const interval_t columns = Blocks(grid, patch.x);
        uint64_t bits = 0;
        for (int column = columns.first; column <= columns.last; column++)
        {
            bits |= UINT64_C(1) << column % 64;
        }
        for (int row = rows.first; row <= rows.last; row++)
        {
            grid->rows[row].teleports |= bits;
        }
    }
}

grid_t *Grid_Build(const map_t *map, box_t bounds)
{
    grid_t *grid = Memory_Allocate(1, sizeof(*grid));
    grid->map = map;
    ChooseBlocks(grid, bounds);
    grid->rows = Memory_Allocate(grid->row_count, sizeof(row_t));
    grid->changed_at =
        Memory_Allocate(grid->columns * grid->row_count, sizeof(uint32_t));
    grid->obstacle_of = Memory_Resize(NULL, map->line_count, sizeof(int32_t));
    grid->first_side = Memory_Allocate(map->sector_count, sizeof(int32_t));
    grid->next_side =
        Memory_Resize(NULL, map->line_count * 2 + 1, sizeof(int32_t));
    grid->change_of = Memory_Allocate(map->sector_count, sizeof(int32_t));
    ListLines(grid);
    LinkLines(grid);
    NoteTeleports(grid);
    return grid;
}

void Grid_Free(grid_t *grid)
{
    for (int i = 0; i < grid->row_count; i++)
    {
        LIST_FREE(&grid->rows[i].links);
    }
    free(grid->rows[0].starts);
    free(grid->rows);
    free(grid->changed_at);
    free(grid->obstacle_of);
    free(grid->first_side);
    free(grid->next_side);
    free(grid->change_of);
    LIST_FREE(&grid->changes);
    LIST_FREE(&grid->obstacles);
    LIST_FREE(&grid->found);
    free(grid);
}

// With the version of the change that is about to be logged.
static void MarkChanged(grid_t *grid, box_t box)
{
    const patch_t patch = Patch_Of(grid, box, 0);
    const interval_t rows = Blocks(grid, patch.y);
    const interval_t columns = Blocks(grid, patch.x);
    for (int row = rows.first; row <= rows.last; row++)
    {
        for (int column = columns.first; column <= columns.last; column++)
        {
            grid->changed_at[row * grid->columns + column] = grid->version + 1;
        }
    }
}

static void DropStaleChanges(grid_t *grid)
{
    int kept = grid->first_stale;
    for (int i = kept; i < grid->changes.count; i++)
    {
        const change_t change = grid->changes.items[i];
        if (change.sector == MAP_NONE)
        {
            grid->changes.items[kept++] = change;
        }
        else if (grid->change_of[change.sector] == i + 1)
        {
            grid->changes.items[kept++] = change;
            grid->change_of[change.sector] = kept;
        }
    }
    grid->first_stale = grid->changes.count = kept;
}

static void LogChange(grid_t *grid, box_t box, int sector)
{
    if (grid->changes.count == grid->changes.capacity)
    {
        DropStaleChanges(grid);
        LIST_RESERVE(&grid->changes, grid->changes.count * 2);
    }
    LIST_PUSH(&grid->changes, (change_t){box, sector, ++grid->version});
    if (sector != MAP_NONE)
    {
        if (grid->change_of[sector])
        {
            grid->first_stale =
                (int)Int_Min(grid->first_stale, grid->change_of[sector] - 1);
        }
        grid->change_of[sector] = grid->changes.count;
    }
}

static void ShiftStarts(row_t *row, int column, int shift)
{
    for (int later = row->columns; later > column; later--)
    {
        row->starts[later] += shift;
    }
}

static void InsertLink(row_t *row, int column, link_t link)
{
    const int at = row->starts[column];
    LIST_RESERVE(&row->links, row->links.count + 1);
    link_t *place = &row->links.items[at];
    memmove(place + 1, place, (row->links.count++ - at) * sizeof(link_t));
    *place = link;
    ShiftStarts(row, column, 1);
}

static void RemoveLink(row_t *row, int column, link_t link)
{
    int at = row->starts[column];
    while (row->links.items[at].obstacle != link.obstacle)
    {
        at++;
    }
    link_t *place = &row->links.items[at];
    memmove(place, place + 1, (--row->links.count - at) * sizeof(link_t));
    ShiftStarts(row, column, -1);
}

static int Add(grid_t *grid, obstacle_t obstacle)
{
    LIST_PUSH(&grid->obstacles, obstacle);
    ForItsBlocks(grid, grid->obstacles.count - 1, InsertLink);
    return grid->obstacles.count - 1;
}

void Grid_SectorMoved(grid_t *grid, int sector)
{
    box_t all = {{FIX_MAX, FIX_MAX}, {-FIX_MAX, -FIX_MAX}};
    for (int side = grid->first_side[sector]; side;
         side = grid->next_side[side])
    {
        const int line = (side - 1) / 2;
        if (grid->obstacle_of[line] == MAP_NONE)
        {
            obstacle_t woken;
            Describe(grid->map, line, &woken);
            grid->obstacle_of[line] = Add(grid, woken);
        }
        obstacle_t *obstacle = &grid->obstacles.items[grid->obstacle_of[line]];
        obstacle->flags |= OBSTACLE_MOVES;
        MarkChanged(grid, obstacle->box);
        all = Box_With(Box_With(all, obstacle->box.low), obstacle->box.high);
    }
    LogChange(grid, all, sector);
}

int Grid_AddProp(grid_t *grid, box_t box)
{
    MarkChanged(grid, box);
    LogChange(grid, box, MAP_NONE);
    return Add(
        grid,
        (obstacle_t){.box = box, .line = MAP_NONE, .flags = OBSTACLE_SOLID});
}

void Grid_RemoveProp(grid_t *grid, int prop)
{
    assert(grid->obstacles.items[prop].line == MAP_NONE);
    const box_t box = grid->obstacles.items[prop].box;
    MarkChanged(grid, box);
    LogChange(grid, box, MAP_NONE);
    ForItsBlocks(grid, prop, RemoveLink);
}

ALWAYS_INLINE const obstacle_list_t *Gather(grid_t *grid, scan_t scan,
                                            box_t box)
{
    LIST_RESERVE(&grid->found, grid->obstacles.count);
    const obstacle_t **found = grid->found.items;
    for (const obstacle_t *obstacle; (obstacle = Scan_Next(&scan));)
    {
        *found = obstacle;
        found += Box_Meets(obstacle->box, box);
    }
    grid->found.count = (int)(found - grid->found.items);
    return &grid->found;
}

const obstacle_list_t *Grid_Along(grid_t *grid, vec2_t from, vec2_t to,
                                  fix_t margin)
{
    return Gather(grid, Scan_Along(grid, from, to, margin),
                  Box_Grown(Box_Of(from, to), margin));
}

const obstacle_list_t *Grid_Within(grid_t *grid, box_t box)
{
    return Gather(grid, Scan_Within(grid, box, 0), box);
}

uint32_t Grid_Version(const grid_t *grid)
{
    return grid->version;
}

int Grid_ChangesSince(grid_t *grid, uint32_t version, const change_t **changes)
{
    DropStaleChanges(grid);
    int first = grid->changes.count;
    while (first > 0 && grid->changes.items[first - 1].version > version)
    {
        first--;
    }
    *changes = first < grid->changes.count ? &grid->changes.items[first] : NULL;
    return grid->changes.count - first;
}

static bool FewChangesMiss(const grid_t *grid, box_t box, uint32_t version)
{
    const change_t *changes = grid->changes.items;
    for (int i = grid->changes.count - 1;
         i >= 0 && changes[i].version > version; i--)
    {
        if (Box_Meets(changes[i].box, box)
            || grid->changes.count - i > FEW_CHANGES)
        {
            return false;
        }
    }
    return true;
}

bool Grid_ChangedSince(const grid_t *grid, box_t box, uint32_t version)
{
    if (FewChangesMiss(grid, box, version))
    {
        return false;
    }
    const patch_t patch = Patch_Of(grid, box, 0);
    const interval_t rows = Blocks(grid, patch.y);
    const interval_t columns = Blocks(grid, patch.x);
    for (int row = rows.first; row <= rows.last; row++)
    {
        for (int column = columns.first; column <= columns.last; column++)
        {
            if (grid->changed_at[row * grid->columns + column] > version)
            {
                return true;
            }
        }
    }
    return false;
}
