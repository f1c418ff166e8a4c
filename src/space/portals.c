// Finds the portals. Most nodes store no edges between leaves, so each
// partition line is cut down to its node's region, then split by both subtrees
// into pieces with one leaf on each side, and last trimmed by their walls.

#include "space/internal.h"

// Node builders round their partitions, so "on the line" is loose.
#define ON_LINE SPAN(1)
#define SHORTEST_PORTAL (SPAN(1) / 4)
#define ON_PARTITION (SPAN(1) / 32)

// Going from a to b, side[0] is on the right.
typedef struct
{
    vec2_t a, b;
    int32_t side[2]; // subtrees, then leaves
    int32_t line;
    int32_t edges_done;
} piece_t;

typedef LIST(piece_t) piece_list_t;

typedef struct
{
    const space_t *space;
    piece_list_t pending, done;
    span_t *line_length, *node_length;
} builder_t;

// Keeps the part where a value, given at both ends, is not negative.
static bool Clip(piece_t *piece, int64_t at_a, int64_t at_b)
{
    if (at_a < 0 && at_b < 0)
    {
        return false;
    }
    if (at_a < 0 || at_b < 0)
    {
        const vec2_t cut =
            Plane_Along(piece->a, piece->b, Plane_Zero(at_a, at_b));
        *(at_a < 0 ? &piece->a : &piece->b) = cut;
    }
    return true;
}

static bool IsSliver(const piece_t *piece)
{
    return Int_Abs(Span_Between(piece->a.x, piece->b.x))
               + Int_Abs(Span_Between(piece->a.y, piece->b.y))
           < SHORTEST_PORTAL;
}

// The partition line from one side of the map to the other.
static piece_t AcrossMap(box_t bounds, const map_node_t *node)
{
    const int64_t dx = Span_FromFix(node->direction.x);
    const int64_t dy = Span_FromFix(node->direction.y);
    const bool wide = Int_Abs(dx) >= Int_Abs(dy);
    const int64_t major = wide ? dx : dy;
    const int64_t minor = wide ? dy : dx;
    const vec2_t origin = node->origin;
    int64_t ends[2];
    for (int end = 0; end < 2; end++)
    {
        const vec2_t corner = (major > 0) == end ? bounds.high : bounds.low;
        ends[end] =
            wide ? (int64_t)corner.x - origin.x : (int64_t)corner.y - origin.y;
        if (minor)
        {
            const vec2_t side = (minor > 0) == end ? bounds.high : bounds.low;
            const int64_t across =
                wide ? (int64_t)side.y - origin.y : (int64_t)side.x - origin.x;
            const int64_t limit = across * major / minor;
            ends[end] = Int_Abs(limit) < Int_Abs(ends[end]) ? limit : ends[end];
        }
    }
    return (piece_t){
        .a = Plane_Offset(origin, ends[0] * dx / major, ends[0] * dy / major),
        .b = Plane_Offset(origin, ends[1] * dx / major, ends[1] * dy / major),
        .side = {node->child[0], node->child[1]},
        .line = MAP_NONE};
}

static bool ClipToRegion(const space_t *space, int node, piece_t *piece)
{
    for (int up = space->node_parent[node]; up != MAP_NONE;
         up = space->node_parent[up / 2])
    {
        const map_node_t *above = &space->map.nodes[up / 2];
        const int sign = up % 2 ? 1 : -1;
        if (!Clip(piece, sign * Node_Cross(above, piece->a),
                  sign * Node_Cross(above, piece->b)))
        {
            return false;
        }
    }
    return true;
}

// Takes one side of a piece down to a leaf, putting aside what splits off.
static void Descend(builder_t *builder, piece_t *piece, int side)
{
    while (piece->side[side] >= 0)
    {
        const map_node_t *node = &builder->space->map.nodes[piece->side[side]];
        const int64_t slack =
            (int64_t)builder->node_length[piece->side[side]] * ON_PARTITION;
        const int64_t at_a = Node_Cross(node, piece->a);
        const int64_t at_b = Node_Cross(node, piece->b);
        int child = at_a + at_b > 0;
        if (Int_Abs(at_a) <= slack && Int_Abs(at_b) <= slack)
        {
            const bool same_way = Span_Between(piece->a.x, piece->b.x)
                                          * Span_FromFix(node->direction.x)
                                      + Span_Between(piece->a.y, piece->b.y)
                                            * Span_FromFix(node->direction.y)
                                  > 0;
            child = same_way ? side : !side;
        }
        else if (Int_Min(at_a, at_b) < -slack && Int_Max(at_a, at_b) > slack)
        {
            piece_t rest = *piece;
            rest.a = piece->b =
                Plane_Along(piece->a, piece->b, Plane_Zero(at_a, at_b));
            rest.side[side] = node->child[at_b > 0];
            LIST_PUSH(&builder->pending, rest);
            child = at_a > 0;
        }
        piece->side[side] = node->child[child];
    }
}

// Keeps the part beside a line, and puts aside what lies beyond its ends.
static bool KeepBeside(builder_t *builder, piece_t *piece,
                       const map_line_t *line)
{
    const int64_t whole = Plane_Dot(line->from, line->to, line->to);
    for (int end = 0; end < 2; end++)
    {
        int64_t at_a = Plane_Dot(line->from, line->to, piece->a);
        int64_t at_b = Plane_Dot(line->from, line->to, piece->b);
        at_a = end ? whole - at_a : at_a;
        at_b = end ? whole - at_b : at_b;
        piece_t beyond = *piece;
        if (Int_Min(at_a, at_b) < 0 && Clip(&beyond, -at_a, -at_b))
        {
            LIST_PUSH(&builder->pending, beyond);
        }
        if (!Clip(piece, at_a, at_b))
        {
            return false;
        }
    }
    return true;
}

// False if nothing is left of the piece.
static bool TrimByLine(builder_t *builder, piece_t *piece, int index)
{
    const map_line_t *line = &builder->space->map.lines[index];
    const int64_t slack = (int64_t)builder->line_length[index] * ON_LINE;
    const int64_t at_a = Plane_Cross(line->from, line->to, piece->a);
    const int64_t at_b = Plane_Cross(line->from, line->to, piece->b);
    const bool wall = line->back == MAP_NONE;
    const bool along = Int_Abs(at_a) < slack && Int_Abs(at_b) < slack
                       && Int_Abs(at_a - at_b) * 2 * ON_LINE / Int_Max(slack, 1)
                              < Plane_Length(piece->a, piece->b);
    if (!along)
    {
        return !wall || Clip(piece, -at_a, -at_b);
    }
    if (!KeepBeside(builder, piece, line))
    {
        return false;
    }
    piece->line = index;
    return !wall;
}

static bool TrimByEdges(builder_t *builder, piece_t *piece)
{
    const map_t *map = &builder->space->map;
    const map_leaf_t *right = &map->leaves[MAP_LEAF(piece->side[0])];
    const map_leaf_t *left = &map->leaves[MAP_LEAF(piece->side[1])];
    while (piece->edges_done < right->edge_count + left->edge_count)
    {
        const int i = piece->edges_done++;
        const int line =
            map->edges[i < right->edge_count
                           ? right->first_edge + i
                           : left->first_edge + i - right->edge_count];
        if (line != piece->line && !TrimByLine(builder, piece, line))
        {
            return false;
        }
    }
    return true;
}

// Rounding leaves chinks at the ends of lines, which would lead past them.
static bool IsChink(const map_t *map, const piece_t *piece)
{
    const bool same_sector = map->leaves[MAP_LEAF(piece->side[0])].sector
                             == map->leaves[MAP_LEAF(piece->side[1])].sector;
    return piece->line == MAP_NONE
           && Plane_Length(piece->a, piece->b)
                  < (same_sector ? ON_LINE * 7 / 8 : ON_LINE * 2);
}

static void CutPartition(builder_t *builder, int node)
{
    const space_t *space = builder->space;
    piece_t piece = AcrossMap(space->bounds, &space->map.nodes[node]);
    if (ClipToRegion(space, node, &piece))
    {
        LIST_PUSH(&builder->pending, piece);
    }
    while (builder->pending.count)
    {
        piece = builder->pending.items[--builder->pending.count];
        if (IsSliver(&piece))
        {
            continue;
        }
        Descend(builder, &piece, 0);
        Descend(builder, &piece, 1);
        if (TrimByEdges(builder, &piece) && !IsSliver(&piece)
            && !IsChink(&space->map, &piece))
        {
            LIST_PUSH(&builder->done, piece);
        }
    }
}

// The way out of the leaf on one side of a piece.
static portal_t PortalOf(const map_t *map, const piece_t *piece, int side,
                         int twin)
{
    portal_t portal = {
        .left = side ? piece->b : piece->a,
        .right = side ? piece->a : piece->b,
        .cell = MAP_LEAF(piece->side[!side]),
        .twin = twin,
        .line = piece->line,
        .from_sector = map->leaves[MAP_LEAF(piece->side[side])].sector,
        .to_sector = map->leaves[MAP_LEAF(piece->side[!side])].sector};
    if (piece->line != MAP_NONE)
    {
        const map_line_t *line = &map->lines[piece->line];
        portal.leaves_front = Plane_Dot(line->from, line->to, portal.right)
                              > Plane_Dot(line->from, line->to, portal.left);
        portal.from_sector = portal.leaves_front ? line->front : line->back;
        portal.to_sector = portal.leaves_front ? line->back : line->front;
    }
    return portal;
}

static void FilePortals(space_t *space, const piece_list_t *pieces)
{
    const int cells = space->map.leaf_count;
    int32_t *ends = Memory_Allocate(cells + 1, sizeof(*ends));
    for (int i = 0; i < pieces->count; i++)
    {
        ends[MAP_LEAF(pieces->items[i].side[0])]++;
        ends[MAP_LEAF(pieces->items[i].side[1])]++;
    }
    for (int cell = 1; cell <= cells; cell++)
    {
        ends[cell] += ends[cell - 1];
    }

    // Filling each cell's run backwards leaves its start in `ends`.
    space->portals = Memory_Allocate(pieces->count * 2, sizeof(portal_t));
    for (int i = 0; i < pieces->count; i++)
    {
        const piece_t *piece = &pieces->items[i];
        const int out = --ends[MAP_LEAF(piece->side[0])];
        const int back = --ends[MAP_LEAF(piece->side[1])];
        space->portals[out] = PortalOf(&space->map, piece, 0, back);
        space->portals[back] = PortalOf(&space->map, piece, 1, out);
    }
    space->first_portal = ends;
}

void Portals_Build(space_t *space)
{
    const map_t *map = &space->map;
    builder_t builder = {
        .space = space,
        .line_length = Memory_Allocate(map->line_count, sizeof(span_t)),
        .node_length = Memory_Allocate(map->node_count, sizeof(span_t))};
    for (int i = 0; i < map->line_count; i++)
    {
        builder.line_length[i] =
            Plane_Length(map->lines[i].from, map->lines[i].to);
    }
    for (int i = 0; i < map->node_count; i++)
    {
        builder.node_length[i] =
            Plane_Length((vec2_t){0, 0}, map->nodes[i].direction);
    }
    for (int i = 0; i < map->node_count; i++)
    {
        if (builder.node_length[i] > 0)
        {
            CutPartition(&builder, i);
        }
    }
    FilePortals(space, &builder.done);
    LIST_FREE(&builder.pending);
    LIST_FREE(&builder.done);
    free(builder.line_length);
    free(builder.node_length);
}
