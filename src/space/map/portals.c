// Finds the portals: where the borders on a partition's two sides are both
// open.

#include "space/map/borders.h"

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
                         .borders = Borders_Find(space, &border_count),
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
