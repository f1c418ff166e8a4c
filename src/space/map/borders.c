#include "space/map/borders.h"

#include "space/map/heading.h"

// Node builders round their partitions, so "on the line" is loose.
#define ON_LINE SPAN(1)
#define ON_PARTITION (SPAN(1) / 32)

// Outlines run clockwise.
typedef struct
{
    spot_t spot;
    int32_t border; // of the edge that starts here; MAP_NONE on the map's box
} corner_t;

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
    LIST(corner_t) corners; // of those regions, in the same order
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
static int LastSide(const divide_t *divide, const corner_t *corners, int count,
                    int64_t slack)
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
    const fork_t *fork = &cutter->space->forks[region.subtree];
    const divide_t divide = fork->divide;
    const int64_t slack =
        (Int_Abs(divide.dx) + Int_Abs(divide.dy)) * ON_PARTITION;
    const int firsts[2] = {region.first + region.count,
                           region.first + region.count * 3};
    LIST_RESERVE(&cutter->corners, firsts[1] + region.count * 2);
    corner_t *all = cutter->corners.items;
    const corner_t *corners = all + region.first;
    corner_t *ends[2] = {all + firsts[0], all + firsts[1]};

    int side = LastSide(&divide, corners, region.count, slack);
    const corner_t *from = &corners[region.count - 1];
    int64_t at_from = Side(&divide, from->spot);
    for (const corner_t *to = corners; to < corners + region.count; from = to++)
    {
        const int64_t at_to = Side(&divide, to->spot);
        corner_t rest = *from;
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
            *ends[side]++ = (corner_t){rest.spot, region.subtree * 2 + side};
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
            (region_t){fork->child[side], firsts[side], count};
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
    const corner_t *corners = cutter->corners.items + region.first;
    ListBounds(cutter, &cutter->space->map.leaves[leaf]);
    const corner_t *from = &corners[region.count - 1];
    for (const corner_t *to = corners; to < corners + region.count; from = to++)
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
        const divide_t *divide = &space->forks[i / 2].divide;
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
        LIST_PUSH(&cutter->corners, (corner_t){spot, MAP_NONE});
    }
    LIST_PUSH(&cutter->regions, (region_t){Space_Root(space), 0, 4});
}

border_t *Borders_Find(const space_t *space, int *count)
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
