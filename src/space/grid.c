#include "space/grid.h"

#define FINEST_BLOCK_BITS (FIX_BITS + 6)
#define BLOCKS_PER_LINE 4

// A box fewer blocks across than this is searched whole.
#define SLIM_BLOCKS 3

// With its own copy of the box, most obstacles need not be fetched.
typedef struct
{
    box_t box;
    int32_t obstacle, next;
} link_t;

struct grid_s
{
    const map_t *map;
    vec2_t origin;
    int bits, columns, rows;
    int32_t *first_link;  // by block; link 0 ends a chain
    uint32_t *changed_at; // by block
    bool *listed;         // by line
    int32_t *first_side;  // by sector: a line's number * 2 + side + 1, or 0
    int32_t *next_side;   // by that number
    LIST(link_t) links;
    LIST(obstacle_t) obstacles;
    obstacle_list_t found;
    uint32_t query, version;
};

typedef struct
{
    int first, last;
} run_t;

static run_t Blocks(const grid_t *grid, int64_t low, int64_t high, int count)
{
    return (run_t){(int)Int_Clamp(low >> grid->bits, 0, count - 1),
                   (int)Int_Clamp(high >> grid->bits, 0, count - 1)};
}

static run_t Columns(const grid_t *grid, int64_t low, int64_t high)
{
    return Blocks(grid, low - grid->origin.x, high - grid->origin.x,
                  grid->columns);
}

static run_t Rows(const grid_t *grid, box_t box)
{
    return Blocks(grid, (int64_t)box.low.y - grid->origin.y,
                  (int64_t)box.high.y - grid->origin.y, grid->rows);
}

// The blocks of one row that come within the margin of a segment.
static run_t ColumnsAlong(const grid_t *grid, int row, vec2_t from, vec2_t to,
                          fix_t margin)
{
    const int64_t slack = (int64_t)margin + FIX_ONE;
    int64_t enter = from.x;
    int64_t leave = to.x;
    if (from.y != to.y && Int_Abs(leave - enter) >> grid->bits)
    {
        const int64_t low =
            grid->origin.y + ((int64_t)row << grid->bits) - slack;
        const int64_t high = low + ((int64_t)1 << grid->bits) + 2 * slack;
        enter = Plane_Along(from, to, Plane_Zero(from.y - low, to.y - low)).x;
        leave = Plane_Along(from, to, Plane_Zero(from.y - high, to.y - high)).x;
    }
    return Columns(grid, Int_Min(enter, leave) - slack,
                   Int_Max(enter, leave) + slack);
}

static void LinkLast(grid_t *grid, int row, run_t columns)
{
    for (int column = columns.first; column <= columns.last; column++)
    {
        int32_t *first = &grid->first_link[row * grid->columns + column];
        const int last = grid->obstacles.count - 1;
        LIST_PUSH(&grid->links,
                  (link_t){grid->obstacles.items[last].box, last, *first});
        *first = grid->links.count - 1;
    }
}

static void AddLine(grid_t *grid, int index)
{
    const map_line_t *line = &grid->map->lines[index];
    const box_t box = Box_Of(line->from, line->to);
    grid->listed[index] = true;
    LIST_PUSH(&grid->obstacles, (obstacle_t){.box = box, .line = index});
    const run_t rows = Rows(grid, box);
    for (int row = rows.first; row <= rows.last; row++)
    {
        LinkLast(grid, row, ColumnsAlong(grid, row, line->from, line->to, 0));
    }
}

static bool CanMatter(const map_t *map, const map_line_t *line)
{
    if (line->back == MAP_NONE || line->flags)
    {
        return true;
    }
    const map_sector_t *front = &map->sectors[line->front];
    const map_sector_t *back = &map->sectors[line->back];
    return *front->floor != *back->floor || *front->ceiling != *back->ceiling
           || front->door || back->door || front->lift || back->lift;
}

static void ChainSide(grid_t *grid, int sector, int side)
{
    if (sector != MAP_NONE)
    {
        grid->next_side[side] = grid->first_side[sector];
        grid->first_side[sector] = side;
    }
}

static void ChooseBlocks(grid_t *grid, box_t bounds)
{
    grid->origin = bounds.low;
    grid->bits = FINEST_BLOCK_BITS - 1;
    do
    {
        grid->bits++;
        grid->columns =
            (((int64_t)bounds.high.x - bounds.low.x) >> grid->bits) + 1;
        grid->rows =
            (((int64_t)bounds.high.y - bounds.low.y) >> grid->bits) + 1;
    } while (grid->columns * grid->rows
             > (grid->map->line_count + 1) * BLOCKS_PER_LINE);
}

// Lays each block's links side by side.
static void PackLinks(grid_t *grid)
{
    link_t *packed = Memory_Allocate(grid->links.capacity, sizeof(link_t));
    int count = 1;
    for (int block = 0; block < grid->columns * grid->rows; block++)
    {
        int32_t *from = &grid->first_link[block];
        while (*from)
        {
            packed[count] = grid->links.items[*from];
            *from = count;
            from = &packed[count++].next;
        }
    }
    free(grid->links.items);
    grid->links.items = packed;
}

grid_t *Grid_Build(const map_t *map, box_t bounds)
{
    grid_t *grid = Memory_Allocate(1, sizeof(*grid));
    grid->map = map;
    ChooseBlocks(grid, bounds);
    const int blocks = grid->columns * grid->rows;
    grid->first_link = Memory_Allocate(blocks, sizeof(int32_t));
    grid->changed_at = Memory_Allocate(blocks, sizeof(uint32_t));
    grid->listed = Memory_Allocate(map->line_count, sizeof(bool));
    grid->first_side = Memory_Allocate(map->sector_count, sizeof(int32_t));
    grid->next_side = Memory_Allocate(map->line_count * 2 + 1, sizeof(int32_t));
    LIST_PUSH(&grid->links, (link_t){.next = 0});
    for (int i = 0; i < map->line_count; i++)
    {
        ChainSide(grid, map->lines[i].front, i * 2 + 1);
        ChainSide(grid, map->lines[i].back, i * 2 + 2);
        if (CanMatter(map, &map->lines[i]))
        {
            AddLine(grid, i);
        }
    }
    PackLinks(grid);
    return grid;
}

void Grid_Free(grid_t *grid)
{
    free(grid->first_link);
    free(grid->changed_at);
    free(grid->listed);
    free(grid->first_side);
    free(grid->next_side);
    LIST_FREE(&grid->links);
    LIST_FREE(&grid->obstacles);
    LIST_FREE(&grid->found);
    free(grid);
}

static void MarkChanged(grid_t *grid, box_t box)
{
    const run_t rows = Rows(grid, box);
    const run_t columns = Columns(grid, box.low.x, box.high.x);
    grid->version++;
    for (int row = rows.first; row <= rows.last; row++)
    {
        for (int column = columns.first; column <= columns.last; column++)
        {
            grid->changed_at[row * grid->columns + column] = grid->version;
        }
    }
}

void Grid_SectorMoved(grid_t *grid, int sector)
{
    for (int side = grid->first_side[sector]; side;
         side = grid->next_side[side])
    {
        const int index = (side - 1) / 2;
        const map_line_t *line = &grid->map->lines[index];
        if (!grid->listed[index])
        {
            AddLine(grid, index);
        }
        MarkChanged(grid, Box_Of(line->from, line->to));
    }
}

int Grid_AddProp(grid_t *grid, box_t box)
{
    LIST_PUSH(&grid->obstacles, (obstacle_t){.box = box, .line = MAP_NONE});
    const run_t rows = Rows(grid, box);
    for (int row = rows.first; row <= rows.last; row++)
    {
        LinkLast(grid, row, Columns(grid, box.low.x, box.high.x));
    }
    MarkChanged(grid, box);
    return grid->obstacles.count - 1;
}

void Grid_RemoveProp(grid_t *grid, int prop)
{
    grid->obstacles.items[prop].removed = true;
    MarkChanged(grid, grid->obstacles.items[prop].box);
}

static void BeginQuery(grid_t *grid)
{
    grid->found.count = 0;
    LIST_RESERVE(&grid->found, grid->obstacles.count);
    if (++grid->query == 0)
    {
        for (int i = 0; i < grid->obstacles.count; i++)
        {
            grid->obstacles.items[i].seen = 0;
        }
        grid->query = 1;
    }
}

static inline void Gather(grid_t *grid, int row, run_t columns, box_t box)
{
    const int32_t *first = &grid->first_link[row * grid->columns];
    const link_t *links = grid->links.items;
    for (int column = columns.first; column <= columns.last; column++)
    {
        for (int link = first[column]; link; link = links[link].next)
        {
            obstacle_t *obstacle = &grid->obstacles.items[links[link].obstacle];
            if (Box_Meets(links[link].box, box) && obstacle->seen != grid->query
                && !obstacle->removed)
            {
                obstacle->seen = grid->query;
                grid->found.items[grid->found.count++] = obstacle;
            }
        }
    }
}

const obstacle_list_t *Grid_Further(grid_t *grid, vec2_t from, vec2_t to,
                                    fix_t margin)
{
    const box_t box = Box_Grown(Box_Of(from, to), margin);
    const run_t rows = Rows(grid, box);
    const run_t columns = Columns(grid, box.low.x, box.high.x);
    const bool slim =
        Int_Min(rows.last - rows.first, columns.last - columns.first)
        < SLIM_BLOCKS;
    grid->found.count = 0;
    for (int row = rows.first; row <= rows.last; row++)
    {
        Gather(grid, row,
               slim ? columns : ColumnsAlong(grid, row, from, to, margin), box);
    }
    return &grid->found;
}

const obstacle_list_t *Grid_Along(grid_t *grid, vec2_t from, vec2_t to,
                                  fix_t margin)
{
    BeginQuery(grid);
    return Grid_Further(grid, from, to, margin);
}

const obstacle_list_t *Grid_Within(grid_t *grid, box_t box)
{
    const run_t rows = Rows(grid, box);
    const run_t columns = Columns(grid, box.low.x, box.high.x);
    BeginQuery(grid);
    for (int row = rows.first; row <= rows.last; row++)
    {
        Gather(grid, row, columns, box);
    }
    return &grid->found;
}

uint32_t Grid_Version(const grid_t *grid)
{
    return grid->version;
}

bool Grid_ChangedSince(const grid_t *grid, box_t box, uint32_t version)
{
    const run_t rows = Rows(grid, box);
    const run_t columns = Columns(grid, box.low.x, box.high.x);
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
