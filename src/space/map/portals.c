// Finds the portals: the open edges between subsectors. Most node builders
// store no such edges, so the map's bounding box is cut up along the BSP's
// partition lines (Sutherland-Hodgman clipping), and each leaf's edges are
// trimmed by its linedefs. What is left open on one side of a partition is a
// border, and a portal lies where the borders of the two sides overlap.

#include "space/map/heading.h"
#include "space/map/internal.h"

// The axis direction nearest to that of a line.
typedef enum
{
    COMPASS_EAST,
    COMPASS_WEST,
    COMPASS_NORTH,
    COMPASS_SOUTH
} compass_t;

// A border runs with its leaf on the right. It is shut unless start < end.
typedef struct
{
    span_t start, end; // how far along its heading
    int32_t leaf;
    int32_t line; // the two-sided line that it lies on, or MAP_NONE
    int32_t next; // along the same side of the partition; 0 at the end
    compass_t heading;
} border_t;

static inline compass_t Compass_Of(int64_t dx, int64_t dy)
{
    return Int_Abs(dx) >= Int_Abs(dy) ? COMPASS_EAST + (dx < 0)
                                      : COMPASS_NORTH + (dy < 0);
}

static inline compass_t Compass_Reversed(compass_t heading)
{
    return heading ^ 1;
}

// How far along a heading a place is.
static inline span_t Compass_Along(compass_t heading, span_t x, span_t y)
{
    const span_t along = heading >= COMPASS_NORTH ? y : x;
    return heading & 1 ? -along : along;
}

// Node builders round their partitions, so "on the line" is loose.
#define ON_LINE SPAN(1)
#define ON_PARTITION (SPAN(1) / 32)

// Outlines run clockwise.
typedef struct
{
    spot_t spot;
    int32_t border; // of the edge that starts here; MAP_NONE on the map's box
} outline_point_t;

// The outline of a subtree.
typedef struct
{
    int32_t subtree;
    int32_t first, count; // corners
} region_t;

// A line of the leaf at hand.
typedef struct
{
    divide_t divide;
    int64_t slack; // its Divide_Side at a distance of ON_LINE
    int32_t line;
    bool wall;
} bound_t;

typedef struct
{
    const space_t *space;
    LIST(border_t) borders;
    LIST(region_t) regions;
    LIST(outline_point_t) corners; // of those regions, in the same order
    LIST(bound_t) bounds;
    LIST(const bound_t *) beside; // those that the edge at hand lies along
} cutter_t;

static inline int64_t Side(const divide_t *divide, spot_t spot)
{
    return Divide_Side(divide, spot.x, spot.y);
}

// Where a value that runs evenly from a to b passes zero.
static inline spot_t Crossing(spot_t a, spot_t b, int64_t at_a, int64_t at_b)
{
    const int64_t share = Plane_Zero(at_a, at_b);
    return (spot_t){
        a.x + (span_t)(((b.x - a.x) * share + WHOLE / 2) >> SHARE_BITS),
        a.y + (span_t)(((b.y - a.y) * share + WHOLE / 2) >> SHARE_BITS)};
}

// Returns a copy of a border that follows it. Chains so stay in order.
static inline int SplitBorder(cutter_t *cutter, int index)
{
    const border_t copy = cutter->borders.items[index];
    LIST_PUSH(&cutter->borders, copy);
    return cutter->borders.items[index].next = cutter->borders.count - 1;
}

// The side of the last corner that is clearly on one.
static int LastSide(const divide_t *divide, const outline_point_t *corners,
                    int count, int64_t slack)
{
    int64_t side = 0;
    while (count > 0 && Int_Abs(side) <= slack)
    {
        side = Side(divide, corners[--count].spot);
    }
    return side > slack;
}

// A corner on the partition counts as on the side of the one before.
static void SplitRegion(cutter_t *cutter, region_t region)
{
    const partition_t *partition = &cutter->space->partitions[region.subtree];
    const divide_t divide = partition->divide;
    const int64_t slack =
        (Int_Abs(divide.dx) + Int_Abs(divide.dy)) * ON_PARTITION;
    const int firsts[2] = {region.first + region.count,
                           region.first + region.count * 3};
    LIST_RESERVE(&cutter->corners, firsts[1] + region.count * 2);
    outline_point_t *all = cutter->corners.items;
    const outline_point_t *corners = all + region.first;
    outline_point_t *ends[2] = {all + firsts[0], all + firsts[1]};

    int side = LastSide(&divide, corners, region.count, slack);
    const outline_point_t *from = &corners[region.count - 1];
    int64_t at_from = Side(&divide, from->spot);
    for (const outline_point_t *to = corners; to < corners + region.count;
         from = to++)
    {
        const int64_t at_to = Side(&divide, to->spot);
        outline_point_t rest = *from;
        if (side ? at_to < -slack : at_to > slack)
        {
            if (Int_Abs(at_from) > slack)
            {
                *ends[side]++ = *from;
                rest.spot = Crossing(from->spot, to->spot, at_from, at_to);
                rest.border = from->border == MAP_NONE
                                  ? MAP_NONE
                                  : SplitBorder(cutter, from->border);
            }
            *ends[side]++ =
                (outline_point_t){rest.spot, region.subtree * 2 + side};
            side = !side;
        }
        *ends[side]++ = rest;
        at_from = at_to;
    }

    LIST_RESERVE(&cutter->regions, cutter->regions.count + 2);
    for (side = 0; side < 2; side++)
    {
        const int count = (int)(ends[side] - all) - firsts[side];
        cutter->regions.items[cutter->regions.count] =
            (region_t){partition->child[side], firsts[side], count};
        cutter->regions.count += count > 0;
    }
}

// Walls come first.
static void ListBounds(cutter_t *cutter, const map_leaf_t *leaf)
{
    const map_t *map = &cutter->space->map;
    LIST_RESERVE(&cutter->bounds, leaf->edge_count);
    LIST_RESERVE(&cutter->beside, leaf->edge_count);
    cutter->bounds.count = leaf->edge_count;
    int walls = 0;
    int others = leaf->edge_count;
    for (int i = 0; i < leaf->edge_count; i++)
    {
        const int index = map->edges[leaf->first_edge + i];
        const map_line_t *line = &map->lines[index];
        const bool wall = line->back == MAP_NONE;
        const divide_t divide =
            Divide_Through(line->from, Span_Between(line->from.x, line->to.x),
                           Span_Between(line->from.y, line->to.y));
        others -= !wall;
        cutter->bounds.items[wall ? walls : others] = (bound_t){
            divide, (int64_t)Span_Hypot(divide.dx, divide.dy) * ON_LINE, index,
            wall};
        walls += wall;
    }
}

// A short edge can be near a line at both ends, and yet run across it.
static inline bool RunsAlong(const bound_t *bound, spot_t a, spot_t b,
                             int64_t at_a, int64_t at_b)
{
    return Int_Abs(at_a) < bound->slack && Int_Abs(at_b) < bound->slack
           && (at_a == at_b
               || Int_Abs(at_a - at_b) * 2 * ON_LINE / bound->slack
                      < Span_Hypot(b.x - a.x, b.y - a.y));
}

// Cuts off what is behind a wall. False if nothing is left.
static inline bool TrimEdge(cutter_t *cutter, spot_t *a, spot_t *b)
{
    const bound_t **beside = cutter->beside.items;
    const bound_t *end = cutter->bounds.items + cutter->bounds.count;
    for (const bound_t *bound = cutter->bounds.items; bound < end; bound++)
    {
        const int64_t at_a = Side(&bound->divide, *a);
        const int64_t at_b = Side(&bound->divide, *b);
        if (RunsAlong(bound, *a, *b, at_a, at_b))
        {
            *beside++ = bound;
        }
        else if (bound->wall && Int_Max(at_a, at_b) > 0)
        {
            if (Int_Min(at_a, at_b) >= 0)
            {
                return false;
            }
            const spot_t cut = Crossing(*a, *b, at_a, at_b);
            *b = at_a > 0 ? *b : cut;
            *a = at_a > 0 ? cut : *a;
        }
    }
    cutter->beside.count = (int)(beside - cutter->beside.items);
    return true;
}

static inline span_t Along(compass_t heading, vec2_t point)
{
    return Compass_Along(heading, Span_FromFix(point.x), Span_FromFix(point.y));
}

// Shuts or names the part that lies beside a line, of the borders from `index`
// up to `stop`.
static void Cover(cutter_t *cutter, int index, int stop, const bound_t *bound)
{
    const map_line_t *line = &cutter->space->map.lines[bound->line];
    const compass_t heading = cutter->borders.items[index].heading;
    const span_t from = Along(heading, line->from);
    const span_t to = Along(heading, line->to);
    const span_t start = (span_t)Int_Min(from, to);
    const span_t end = (span_t)Int_Max(from, to);
    for (; index != stop; index = cutter->borders.items[index].next)
    {
        const border_t whole = cutter->borders.items[index];
        if (Int_Min(whole.end, end) <= Int_Max(whole.start, start))
        {
            continue;
        }
        if (whole.start < start - ON_PARTITION)
        {
            cutter->borders.items[index].end = start;
            index = SplitBorder(cutter, index);
            cutter->borders.items[index].start = start;
            cutter->borders.items[index].end = whole.end;
        }
        if (whole.end > end + ON_PARTITION)
        {
            const int beyond = SplitBorder(cutter, index);
            cutter->borders.items[beyond].start = end;
            cutter->borders.items[index].end = end;
        }
        border_t *covered = &cutter->borders.items[index];
        covered->line = bound->line;
        covered->end = bound->wall ? covered->start : covered->end;
    }
}

static void OpenBorders(cutter_t *cutter, region_t region)
{
    const int leaf = MAP_LEAF(region.subtree);
    const outline_point_t *corners = cutter->corners.items + region.first;
    ListBounds(cutter, &cutter->space->map.leaves[leaf]);
    const outline_point_t *from = &corners[region.count - 1];
    for (const outline_point_t *to = corners; to < corners + region.count;
         from = to++)
    {
        spot_t a = from->spot;
        spot_t b = to->spot;
        if (from->border == MAP_NONE || !TrimEdge(cutter, &a, &b))
        {
            continue;
        }
        border_t *border = &cutter->borders.items[from->border];
        border->start = Compass_Along(border->heading, a.x, a.y);
        border->end = Compass_Along(border->heading, b.x, b.y);
        border->leaf = leaf;
        const int stop = border->next;
        for (int i = 0; i < cutter->beside.count; i++)
        {
            Cover(cutter, from->border, stop, cutter->beside.items[i]);
        }
    }
}

static void Begin(cutter_t *cutter)
{
    const space_t *space = cutter->space;
    const int sides = space->map.node_count * 2;
    LIST_RESERVE(&cutter->borders, sides * 2);
    cutter->borders.count = sides;
    for (int i = 0; i < sides; i += 2)
    {
        const divide_t *divide = &space->partitions[i / 2].divide;
        const compass_t heading = Compass_Of(divide->dx, divide->dy);
        cutter->borders.items[i] =
            (border_t){.line = MAP_NONE, .heading = heading};
        cutter->borders.items[i + 1] =
            (border_t){.line = MAP_NONE, .heading = Compass_Reversed(heading)};
    }

    const box_t box = space->bounds;
    for (int i = 0; i < 4; i++)
    {
        const spot_t spot = {Span_FromFix(i < 2 ? box.low.x : box.high.x),
                             Span_FromFix(i % 3 ? box.high.y : box.low.y)};
        LIST_PUSH(&cutter->corners, (outline_point_t){spot, MAP_NONE});
    }
    LIST_PUSH(&cutter->regions, (region_t){Space_Root(space), 0, 4});
}

// A side of a node is numbered as its index * 2 + side, and so is the first
// border of that side. Release with free.
static border_t *FindBorders(const space_t *space, int *count)
{
    cutter_t cutter = {.space = space};
    Begin(&cutter);

    // The count ends it even if the nodes do not form a tree.
    for (int left = space->map.node_count * 2 + 1;
         left > 0 && cutter.regions.count > 0; left--)
    {
        const region_t region = cutter.regions.items[--cutter.regions.count];
        if (region.subtree >= 0)
        {
            SplitRegion(&cutter, region);
        }
        else
        {
            OpenBorders(&cutter, region);
        }
    }
    LIST_FREE(&cutter.regions);
    LIST_FREE(&cutter.corners);
    LIST_FREE(&cutter.bounds);
    LIST_FREE(&cutter.beside);
    *count = cutter.borders.count;
    return cutter.borders.items;
}

#define SHORTEST_PORTAL (SPAN(1) / 4)
#define SLOPE_BITS 30

// Going from a to b, leaf[0] is on the right.
typedef struct
{
    vec2_t a, b;
    int32_t leaf[2];
    int32_t line;
} opening_t;

typedef struct
{
    const space_t *space;
    border_t *borders;
    LIST(opening_t) openings;
    int32_t *counts; // of portals, by leaf
} builder_t;

// Gives a partition's points from how far along its heading they are.
typedef struct
{
    vec2_t origin;
    span_t start;
    int64_t x_slope, y_slope;
} ruler_t;

static ruler_t RulerOf(const map_node_t *node, compass_t heading)
{
    const span_t dx = Span_FromFix(node->direction.x);
    const span_t dy = Span_FromFix(node->direction.y);
    const int64_t run = Int_Max(Compass_Along(heading, dx, dy), 1);
    return (ruler_t){node->origin,
                     Compass_Along(heading, Span_FromFix(node->origin.x),
                                   Span_FromFix(node->origin.y)),
                     dx * ((int64_t)1 << SLOPE_BITS) / run,
                     dy * ((int64_t)1 << SLOPE_BITS) / run};
}

static inline vec2_t PointAt(const ruler_t *ruler, span_t along)
{
    const int shift = SLOPE_BITS - (FIX_BITS - SPAN_BITS);
    const int64_t run = along - ruler->start;
    return (vec2_t){
        (fix_t)(ruler->origin.x + ((run * ruler->x_slope) >> shift)),
        (fix_t)(ruler->origin.y + ((run * ruler->y_slope) >> shift))};
}

// Rounding leaves chinks at the ends of lines, which would lead past them.
static bool IsChink(const map_t *map, const opening_t *opening)
{
    const bool same_sector = map->leaves[opening->leaf[0]].sector
                             == map->leaves[opening->leaf[1]].sector;
    return opening->line == MAP_NONE
           && Plane_Length(opening->a, opening->b)
                  < (same_sector ? SPAN(1) * 7 / 8 : SPAN(2));
}

static inline void Join(builder_t *builder, const ruler_t *ruler,
                        const border_t *right, const border_t *left)
{
    const span_t start = (span_t)Int_Max(right->start, -left->end);
    const span_t end = (span_t)Int_Min(right->end, -left->start);
    if (end - start < SHORTEST_PORTAL)
    {
        return;
    }
    const opening_t opening = {PointAt(ruler, start),
                               PointAt(ruler, end),
                               {right->leaf, left->leaf},
                               left->line == MAP_NONE ? right->line
                                                      : left->line};
    if (end - start >= SPAN(2) || !IsChink(&builder->space->map, &opening))
    {
        LIST_PUSH(&builder->openings, opening);
        builder->counts[right->leaf]++;
        builder->counts[left->leaf]++;
    }
}

// Chains the open borders of one side backwards, and returns the new first.
static int ReverseOpen(border_t *borders, int index)
{
    int first = MAP_NONE;
    do
    {
        border_t *border = &borders[index];
        const int next = border->next;
        border->next = first;
        first = border->start < border->end ? index : first;
        index = next;
    } while (index);
    return first;
}

static void JoinSides(builder_t *builder, int node)
{
    border_t *borders = builder->borders;
    int left = ReverseOpen(borders, node * 2 + 1);
    const border_t *right = &borders[node * 2];
    const ruler_t ruler =
        RulerOf(&builder->space->map.nodes[node], right->heading);
    while (left != MAP_NONE)
    {
        Join(builder, &ruler, right, &borders[left]);
        if (right->start < right->end && right->end > -borders[left].start)
        {
            left = borders[left].next;
        }
        else if (right->next)
        {
            right = &borders[right->next];
        }
        else
        {
            return;
        }
    }
}

// Filling each cell's run backwards leaves its start in `ends`.
static inline void FileBothWays(space_t *space, int32_t *ends,
                                const opening_t *opening)
{
    const map_t *map = &space->map;
    const vec2_t a = opening->a;
    const vec2_t b = opening->b;
    const int right = opening->leaf[0];
    const int left = opening->leaf[1];
    int from = map->leaves[right].sector;
    int to = map->leaves[left].sector;
    bool same_way = false;
    if (opening->line != MAP_NONE)
    {
        const map_line_t *line = &map->lines[opening->line];
        same_way = Plane_Dot(line->from, line->to, b)
                   > Plane_Dot(line->from, line->to, a);
        from = same_way ? line->front : line->back;
        to = same_way ? line->back : line->front;
    }
    const int out = --ends[right];
    const int back = --ends[left];
    space->portals[out] =
        (portal_t){a, b, left, back, opening->line, same_way, from, to};
    space->portals[back] = (portal_t){b,
                                      a,
                                      right,
                                      out,
                                      opening->line,
                                      opening->line != MAP_NONE && !same_way,
                                      to,
                                      from};
}

void Portals_Build(space_t *space)
{
    const int cells = space->map.leaf_count;
    int border_count;
    builder_t builder = {.space = space,
                         .borders = FindBorders(space, &border_count),
                         .counts = Memory_Allocate(cells + 1, sizeof(int32_t))};
    LIST_RESERVE(&builder.openings, border_count / 3);
    for (int i = 0; i < space->map.node_count; i++)
    {
        JoinSides(&builder, i);
    }
    free(builder.borders);

    space->first_portal = builder.counts;
    for (int cell = 1; cell <= cells; cell++)
    {
        space->first_portal[cell] += space->first_portal[cell - 1];
    }
    space->portals =
        Memory_Resize(NULL, builder.openings.count * 2, sizeof(portal_t));
    for (int i = 0; i < builder.openings.count; i++)
    {
        FileBothWays(space, space->first_portal, &builder.openings.items[i]);
    }
    LIST_FREE(&builder.openings);
}
