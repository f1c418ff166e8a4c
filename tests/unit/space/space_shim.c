#include "space/space_shim.h"

#include <string.h>

#include "base/list.h"

#define CEILING 128

typedef struct
{
    int left, top, right, bottom; // tiles; the last two are outside
} area_t;

struct tiles_s
{
    const char *const *rows;
    int width, height;
    fix_t *floors, *ceilings;
    LIST(map_line_t) lines;
    LIST(map_node_t) nodes;
    LIST(map_leaf_t) leaves;
    LIST(int32_t) edges;
    LIST(map_teleport_t) teleports;
    int32_t (*tile_edges)[4];
    space_t *space;
};

static char At(const tiles_t *tiles, int column, int row)
{
    const bool inside =
        column >= 0 && column < tiles->width && row >= 0 && row < tiles->height;
    return inside ? tiles->rows[row][column] : '#';
}

static int Sector(const tiles_t *tiles, int column, int row)
{
    return At(tiles, column, row) == '#' ? MAP_NONE
                                         : row * tiles->width + column;
}

static vec2_t Corner(const tiles_t *tiles, int column, int row)
{
    return (vec2_t){FIX(column * TILE), FIX((tiles->height - row) * TILE)};
}

vec2_t Tiles_Middle(const tiles_t *tiles, int column, int row)
{
    return Plane_Offset(Corner(tiles, column, row), FIX(TILE / 2),
                        -FIX(TILE / 2));
}

static vec2_t Arrival(const tiles_t *tiles)
{
    int at = 0;
    while (At(tiles, at % tiles->width, at / tiles->width) != 'A')
    {
        at++;
    }
    return Tiles_Middle(tiles, at % tiles->width, at / tiles->width);
}

// The left or top edge of a tile, with its back to that tile if it can be.
static void AddLine(tiles_t *tiles, int column, int row, bool left)
{
    const char own = At(tiles, column, row);
    const char other = At(tiles, column - left, row - !left);
    const vec2_t corner = Corner(tiles, column, row);
    map_line_t line = {left ? corner : Corner(tiles, column + 1, row),
                       left ? Corner(tiles, column, row + 1) : corner,
                       Sector(tiles, column - left, row - !left),
                       Sector(tiles, column, row), 0};
    if (own == '#' && other == '#')
    {
        return;
    }
    for (int side = 0; side < 2; side++)
    {
        const int sector = side ? line.front : line.back;
        if (sector != MAP_NONE)
        {
            tiles->tile_edges[sector][side * 2 + left] = tiles->lines.count;
        }
    }
    if (other == '#' || (other == 'D' && own != '#'))
    {
        line = (map_line_t){line.to, line.from, line.back, line.front, 0};
    }
    line.flags |= (own == 'D' || other == 'D') && line.back != MAP_NONE
                      ? LINE_OPENS_DOOR
                      : 0;
    line.flags |= own == '|' && left ? LINE_BLOCKS_SOUND : 0;
    if (own == 'T' && left)
    {
        line.flags |= LINE_TELEPORTS;
        LIST_PUSH(&tiles->teleports,
                  (map_teleport_t){tiles->lines.count, Arrival(tiles)});
    }
    LIST_PUSH(&tiles->lines, line);
}

static int CountFloors(const tiles_t *tiles, area_t area, int *sector)
{
    int count = 0;
    for (int row = area.top; row < area.bottom; row++)
    {
        for (int column = area.left; column < area.right; column++)
        {
            if (At(tiles, column, row) != '#')
            {
                *sector = Sector(tiles, column, row);
                count++;
            }
        }
    }
    return count;
}

// As a node builder does, it leaves the void inside the leaves beside it.
static int AddTree(tiles_t *tiles, area_t area)
{
    int sector = 0;
    if (CountFloors(tiles, area, &sector) == 1)
    {
        LIST_PUSH(&tiles->leaves, (map_leaf_t){sector, tiles->edges.count, 4});
        for (int i = 0; i < 4; i++)
        {
            LIST_PUSH(&tiles->edges, tiles->tile_edges[sector][i]);
        }
        return MAP_LEAF(tiles->leaves.count - 1);
    }
    area_t right = area;
    area_t left = area;
    map_node_t node;
    if (area.right - area.left > area.bottom - area.top)
    {
        right.left = left.right = (area.left + area.right) / 2;
        node =
            (map_node_t){Corner(tiles, right.left, 0), {0, FIX(TILE)}, {0, 0}};
    }
    else
    {
        right.top = left.bottom = (area.top + area.bottom) / 2;
        node =
            (map_node_t){Corner(tiles, 0, right.top), {FIX(TILE), 0}, {0, 0}};
    }
    if (!CountFloors(tiles, right, &sector)
        || !CountFloors(tiles, left, &sector))
    {
        return AddTree(tiles,
                       CountFloors(tiles, right, &sector) ? right : left);
    }
    node.child[0] = AddTree(tiles, right);
    node.child[1] = AddTree(tiles, left);
    LIST_PUSH(&tiles->nodes, node);
    return tiles->nodes.count - 1;
}

static map_sector_t *MakeSectors(tiles_t *tiles, int count)
{
    map_sector_t *sectors = Memory_Allocate(count, sizeof(*sectors));
    tiles->floors = Memory_Allocate(count, sizeof(fix_t));
    tiles->ceilings = Memory_Allocate(count, sizeof(fix_t));
    for (int i = 0; i < count; i++)
    {
        const char tile = At(tiles, i % tiles->width, i / tiles->width);
        tiles->floors[i] = tile == '^' ? FIX(64) : tile == ',' ? FIX(16) : 0;
        tiles->ceilings[i] = tile == 'D' || tile == 'X' ? 0 : FIX(CEILING);
        sectors[i] = (map_sector_t){.floor = &tiles->floors[i],
                                    .ceiling = &tiles->ceilings[i],
                                    .door = tile == 'D',
                                    .door_top = FIX(CEILING - 4)};
    }
    return sectors;
}

tiles_t *Tiles_New(const char *const *rows, int count)
{
    tiles_t *tiles = Memory_Allocate(1, sizeof(*tiles));
    *tiles =
        (tiles_t){.rows = rows, .width = (int)strlen(rows[0]), .height = count};
    const int sectors = tiles->width * tiles->height;
    tiles->tile_edges = Memory_Allocate(sectors, sizeof(*tiles->tile_edges));
    for (int row = 0; row <= tiles->height; row++)
    {
        for (int column = 0; column <= tiles->width; column++)
        {
            AddLine(tiles, column, row, true);
            AddLine(tiles, column, row, false);
        }
    }
    AddTree(tiles, (area_t){0, 0, tiles->width, tiles->height});
    const map_t map = {MakeSectors(tiles, sectors),
                       tiles->lines.items,
                       tiles->nodes.items,
                       tiles->leaves.items,
                       tiles->edges.items,
                       tiles->teleports.items,
                       sectors,
                       tiles->lines.count,
                       tiles->nodes.count,
                       tiles->leaves.count,
                       tiles->teleports.count};
    tiles->space = Space_Build(&map);
    return tiles;
}

void Tiles_Free(tiles_t *tiles)
{
    Space_Free(tiles->space);
    free(tiles->floors);
    free(tiles->ceilings);
    free(tiles->tile_edges);
    free(tiles);
}

space_t *Tiles_Space(const tiles_t *tiles)
{
    return tiles->space;
}

void Tiles_SetHeights(tiles_t *tiles, int column, int row, int floor,
                      int ceiling)
{
    const int sector = row * tiles->width + column;
    tiles->floors[sector] = FIX(floor);
    tiles->ceilings[sector] = FIX(ceiling);
    Space_SectorMoved(tiles->space, sector);
}
