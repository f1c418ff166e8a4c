#include "space/map/space.h"

#include <assert.h>
#include <string.h>

#include "space/map/internal.h"
#include "space/map/ray.h"
#include "space/map/scan.h"

#define BORDER FIX(8)
#define SQUARE_BITS (FIX_BITS + 6)

static box_t Bounds(const map_t *map)
{
    const vec2_t first = map->line_count ? map->lines[0].from : (vec2_t){0, 0};
    box_t box = {first, first};
    for (int i = 0; i < map->line_count; i++)
    {
        box = Box_With(Box_With(box, map->lines[i].from), map->lines[i].to);
    }
    return Box_Grown(box, BORDER);
}

static void FindParents(space_t *space)
{
    const map_t *map = &space->map;
    space->node_parent = Memory_Resize(NULL, map->node_count, sizeof(int32_t));
    space->leaf_parent = Memory_Resize(NULL, map->leaf_count, sizeof(int32_t));
    memset(space->node_parent, MAP_NONE, map->node_count * sizeof(int32_t));
    memset(space->leaf_parent, MAP_NONE, map->leaf_count * sizeof(int32_t));
    for (int link = 0; link < map->node_count * 2; link++)
    {
        const int child = map->nodes[link / 2].child[link % 2];
        if (child >= 0)
        {
            space->node_parent[child] = link;
        }
        else
        {
            space->leaf_parent[MAP_LEAF(child)] = link;
        }
    }
}

static void MakePartitions(space_t *space)
{
    space->partitions =
        Memory_Resize(NULL, space->map.node_count, sizeof(partition_t));
    for (int i = 0; i < space->map.node_count; i++)
    {
        const map_node_t *node = &space->map.nodes[i];
        space->partitions[i] = (partition_t){
            Divide_Through(node->origin, Span_FromFix(node->direction.x),
                           Span_FromFix(node->direction.y)),
            {node->child[0], node->child[1]}};
    }
}

static vec2_t SquareAt(const space_t *space, vec2_t point)
{
    return (vec2_t){
        (int32_t)(((int64_t)point.x - space->bounds.low.x) >> SQUARE_BITS),
        (int32_t)(((int64_t)point.y - space->bounds.low.y) >> SQUARE_BITS)};
}

space_t *Space_Build(const map_t *map)
{
    space_t *space = Memory_Allocate(1, sizeof(*space));
    space->map = *map;
    space->bounds = Bounds(map);
    const vec2_t last = SquareAt(space, space->bounds.high);
    space->square_columns = last.x + 1;
    space->square_rows = last.y + 1;
    space->start_nodes =
        Memory_Allocate((size_t)(last.x + 1) * (last.y + 1), sizeof(int32_t));
    FindParents(space);
    MakePartitions(space);
    Portals_Build(space);
    space->grid = Grid_Build(&space->map, space->bounds);
    return space;
}

static void Detach(const attachment_t *attachment)
{
    if (attachment->release)
    {
        attachment->release(attachment->state);
    }
}

void Space_Free(space_t *space)
{
    if (!space)
    {
        return;
    }
    Detach(&space->walk);
    Detach(&space->sound);
    Grid_Free(space->grid);
    free(space->portals);
    free(space->partitions);
    free(space->start_nodes);
    free(space->first_portal);
    free(space->node_parent);
    free(space->leaf_parent);
    free(space->map.sectors);
    free(space->map.lines);
    free(space->map.nodes);
    free(space->map.leaves);
    free(space->map.edges);
    free(space->map.teleports);
    free(space);
}

const map_t *Space_Map(const space_t *space)
{
    return &space->map;
}

void Space_SectorMoved(space_t *space, int sector)
{
    assert(sector >= 0 && sector < space->map.sector_count);
    Grid_SectorMoved(space->grid, sector);
    if (space->sound.sector_moved)
    {
        space->sound.sector_moved(space, sector);
    }
}

static int DeepestHolding(const space_t *space, vec2_t square)
{
    const int64_t side = Span_FromFix(1 << SQUARE_BITS);
    const int64_t x = Span_FromFix(space->bounds.low.x) + square.x * side;
    const int64_t y = Span_FromFix(space->bounds.low.y) + square.y * side;
    int at = Space_Root(space);
    while (at >= 0)
    {
        const divide_t *divide = &space->partitions[at].divide;
        const int64_t middle = Divide_Side(divide, x + side / 2, y + side / 2);
        if (Int_Abs(middle)
            <= (Int_Abs(divide->dx) + Int_Abs(divide->dy)) * (side / 2))
        {
            break;
        }
        at = space->partitions[at].child[middle > 0];
    }
    return at;
}

static inline int StartNode(const space_t *space, vec2_t point)
{
    const vec2_t square = SquareAt(space, point);
    if ((uint32_t)square.x >= (uint32_t)space->square_columns
        || (uint32_t)square.y >= (uint32_t)space->square_rows)
    {
        return Space_Root(space);
    }
    int32_t *known =
        &space->start_nodes[square.y * space->square_columns + square.x];
    if (*known == 0)
    {
        *known = DeepestHolding(space, square);
    }
    return *known;
}

int Space_CellAt(const space_t *space, vec2_t point)
{
    const int64_t x = Span_FromFix(point.x);
    const int64_t y = Span_FromFix(point.y);
    int at = StartNode(space, point);
    while (at >= 0)
    {
        const partition_t *partition = &space->partitions[at];
        at = partition->child[Divide_Side(&partition->divide, x, y) > 0];
    }
    return MAP_LEAF(at);
}

static const map_line_t *Edge(const space_t *space, int cell, int edge)
{
    const map_t *map = &space->map;
    return &map->lines[map->edges[map->leaves[cell].first_edge + edge]];
}

bool Cell_Contains(const space_t *space, int cell, vec2_t point)
{
    for (int i = 0; i < space->map.leaves[cell].edge_count; i++)
    {
        const map_line_t *line = Edge(space, cell, i);
        if (line->back == MAP_NONE
            && Plane_Cross(line->from, line->to, point) > 0)
        {
            return false;
        }
    }
    return Box_Meets(space->bounds, (box_t){point, point});
}

bool Space_Contains(const space_t *space, vec2_t point)
{
    return Cell_Contains(space, Space_CellAt(space, point), point);
}

int Space_CellSector(const space_t *space, int cell)
{
    return space->map.leaves[cell].sector;
}

fix_t Space_CellFloor(const space_t *space, int cell)
{
    return *Cell_Sector(space, cell)->floor;
}

fix_t Space_CellCeiling(const space_t *space, int cell)
{
    return *Cell_Sector(space, cell)->ceiling;
}

// Keeps the part of a convex outline where the corners' values are not
// negative, and returns its number of corners.
static int ClipOutline(vec2_t *corners, const int64_t *values, int count)
{
    vec2_t kept[OUTLINE_MAX + 2];
    int kept_count = 0;
    for (int i = 0; i < count && kept_count < OUTLINE_MAX; i++)
    {
        const int next = i + 1 < count ? i + 1 : 0;
        if (values[i] >= 0)
        {
            kept[kept_count++] = corners[i];
        }
        if ((values[i] > 0 && values[next] < 0)
            || (values[i] < 0 && values[next] > 0))
        {
            kept[kept_count++] = Plane_Along(
                corners[i], corners[next], Plane_Zero(values[i], values[next]));
        }
    }
    kept_count = (int)Int_Min(kept_count, OUTLINE_MAX);
    memcpy(corners, kept, kept_count * sizeof(*kept));
    return kept_count;
}

int Space_CellOutline(const space_t *space, int cell,
                      vec2_t corners[OUTLINE_MAX])
{
    const box_t all = space->bounds;
    int64_t values[OUTLINE_MAX];
    int count = 0;
    corners[count++] = all.low;
    corners[count++] = (vec2_t){all.low.x, all.high.y};
    corners[count++] = all.high;
    corners[count++] = (vec2_t){all.high.x, all.low.y};
    for (int up = space->leaf_parent[cell]; up != MAP_NONE;
         up = space->node_parent[up / 2])
    {
        for (int i = 0; i < count; i++)
        {
            values[i] = (up % 2 ? 1 : -1)
                        * Divide_Side(&space->partitions[up / 2].divide,
                                      Span_FromFix(corners[i].x),
                                      Span_FromFix(corners[i].y));
        }
        count = ClipOutline(corners, values, count);
    }
    for (int edge = 0; edge < space->map.leaves[cell].edge_count; edge++)
    {
        const map_line_t *line = Edge(space, cell, edge);
        if (line->back == MAP_NONE)
        {
            for (int i = 0; i < count; i++)
            {
                values[i] = -Plane_Cross(line->from, line->to, corners[i]);
            }
            count = ClipOutline(corners, values, count);
        }
    }
    return count < 3 ? 0 : count;
}

vec2_t Space_CellCentre(const space_t *space, int cell)
{
    vec2_t corners[OUTLINE_MAX];
    const int count = Space_CellOutline(space, cell, corners);
    if (count == 0)
    {
        return space->map.leaves[cell].edge_count ? Edge(space, cell, 0)->from
                                                  : space->bounds.low;
    }
    int64_t x = 0;
    int64_t y = 0;
    for (int i = 0; i < count; i++)
    {
        x += corners[i].x;
        y += corners[i].y;
    }
    return (vec2_t){(fix_t)(x / count), (fix_t)(y / count)};
}

int Space_Portals(const space_t *space, int cell, const portal_t **portals)
{
    assert(cell >= 0 && cell < space->map.leaf_count);
    *portals = &space->portals[space->first_portal[cell]];
    return space->first_portal[cell + 1] - space->first_portal[cell];
}

vec2_t Space_LastOpen(space_t *space, vec2_t from, vec2_t to, fix_t margin)
{
    share_t first = WHOLE + 1;
    scan_t scan = Scan_Along(space->grid, from, to, 0);
    for (const obstacle_t *obstacle; (obstacle = Scan_Next(&scan));)
    {
        share_t where;
        if (Ray_Stops(&space->map, obstacle, from, to, &where) && where < first)
        {
            first = where;
            Scan_Shorten(&scan, from, Plane_Along(from, to, first), 0);
        }
    }
    if (first > WHOLE)
    {
        return to;
    }
    return Plane_Toward(Plane_Along(from, to, first), from,
                        Span_FromFix(margin));
}
