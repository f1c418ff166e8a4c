#include "space/sound/corner_graph.h"

#include <string.h>

// Bytes. Freedoom's largest map needs about a quarter of this in all.
#define MOST_KEPT (8 << 20)

typedef struct spoke_s
{
    int32_t number;
    heading_t heading;
    int32_t gap; // up to the next, anticlockwise
    int kind;
    bool bounds; // no shortest path crosses it while it bends here
} spoke_t;

typedef struct vertex_s
{
    uint32_t seen; // by the scratch's stamp
    int32_t count;
    corner_t corners[];
} vertex_t;

static void *Keep(corner_graph_t *graph, const void *bytes, size_t size)
{
    graph->spent += size;
    return Arena_Copy(&graph->arena, bytes, size);
}

static spot_t PlaceOf(const corner_graph_t *graph, int spoke)
{
    return graph->barriers.lines[spoke / 2].ends[spoke % 2];
}

// A wall's front is on its right, so the void is anticlockwise of its start.
static bool StartsVoid(const spoke_t *spoke)
{
    return spoke->kind & BARRIER_WALL && spoke->number % 2 == 0;
}

static bool EndsVoid(const spoke_t *spoke)
{
    return spoke->kind & BARRIER_WALL && spoke->number % 2 == 1;
}

// Two walls back to back have the void between them.
static int64_t Order(const spoke_t *spoke)
{
    const int rank = 1 + EndsVoid(spoke) - StartsVoid(spoke);
    return ((int64_t)spoke->heading * 3 + rank) << 31 | spoke->number;
}

static void InsertSpoke(corner_graph_t *graph, spoke_t spoke)
{
    LIST_PUSH(&graph->spokes, spoke);
    spoke_t *at = &graph->spokes.items[graph->spokes.count - 1];
    for (; at > graph->spokes.items && Order(at - 1) > Order(&spoke); at--)
    {
        *at = at[-1];
    }
    *at = spoke;
}

// Lists the barriers that end at a place, anticlockwise.
static void FindSpokes(corner_graph_t *graph, spot_t place)
{
    const barriers_t *barriers = &graph->barriers;
    const barrier_link_t *links = barriers->links.items;
    graph->spokes.count = 0;
    for (int link = barriers->first_link[Barriers_BlockAt(barriers, place)];
         link; link = links[link].next)
    {
        const sound_barrier_t *line = &barriers->lines[links[link].line];
        const int end = Spot_Equal(line->ends[1], place);
        if (Spot_Equal(line->ends[end], place) && line->kind)
        {
            InsertSpoke(
                graph, (spoke_t){.number = links[link].line * 2 + end,
                                 .heading = Heading_Of(place, line->ends[!end]),
                                 .kind = line->kind});
        }
    }
}

static bool CostAlike(int kind, int other)
{
    return (kind & BARRIER_BLOCKS) == (other & BARRIER_BLOCKS)
           && !(kind & BARRIER_SHUT) == !(other & BARRIER_SHUT);
}

// Where a lone damper ends, or runs on as another like it, nothing is gained by
// crossing it at the vertex.
static void MeasureGaps(spoke_t *spokes, int count)
{
    const bool one_damper =
        count == 1
        || (count == 2 && !((spokes[0].kind | spokes[1].kind) & BARRIER_WALL)
            && CostAlike(spokes[0].kind, spokes[1].kind));
    for (int i = 0; i < count; i++)
    {
        const heading_t next = i + 1 < count ? spokes[i + 1].heading
                                             : spokes[0].heading + FULL_TURN;
        spokes[i].gap = next - spokes[i].heading;
        spokes[i].bounds = one_damper || spokes[i].kind & BARRIER_WALL;
    }
}

// The gap that starts at one spoke. False if no path can bend in it.
static bool Describe(const spoke_t *spokes, int count, int index,
                     corner_t *corner)
{
    const int next = index + 1 < count ? index + 1 : 0;
    int first = index;
    int last = next;
    int64_t before = 0;
    int64_t after = 0;
    while (!spokes[first].bounds && before < FULL_TURN)
    {
        first = (first + count - 1) % count;
        before += spokes[first].gap;
    }
    while (!spokes[last].bounds && after < FULL_TURN)
    {
        after += spokes[last].gap;
        last = (last + 1) % count;
    }
    if (before + spokes[index].gap + after <= HALF_TURN
        || (StartsVoid(&spokes[first]) && EndsVoid(&spokes[last])))
    {
        return false;
    }
    *corner = (corner_t){.gap = {spokes[index].heading, spokes[index].gap},
                         .before = (int32_t)Int_Min(before, HALF_TURN),
                         .after = (int32_t)Int_Min(after, HALF_TURN),
                         .spokes = {spokes[next].number, spokes[index].number}};
    return true;
}

static vertex_t *MakeVertex(corner_graph_t *graph, spot_t place)
{
    FindSpokes(graph, place);
    spoke_t *spokes = graph->spokes.items;
    const int count = graph->spokes.count;
    MeasureGaps(spokes, count);

    corner_t corner;
    size_t size = sizeof(vertex_t);
    for (int i = 0; i < count; i++)
    {
        size += Describe(spokes, count, i, &corner) ? sizeof(corner) : 0;
    }
    vertex_t *vertex = Arena_Allocate(&graph->arena, size);
    graph->spent += size;
    for (int i = 0; i < count; i++)
    {
        graph->vertices[spokes[i].number] = vertex;
        if (size > sizeof(vertex_t) && Describe(spokes, count, i, &corner))
        {
            corner.place = place;
            vertex->corners[vertex->count++] = corner;
        }
    }

    // Gaps with only a damper between them are corners alike.
    for (int i = 0; i < vertex->count; i++)
    {
        corner_t *gap = &vertex->corners[i];
        corner_t *next = &vertex->corners[(i + 1) % vertex->count];
        if (gap->after > 0)
        {
            gap->beyond[BEND_LEFT] = next;
        }
        if (next->before > 0)
        {
            next->beyond[BEND_RIGHT] = gap;
        }
    }
    return vertex;
}

// For a path that comes in at that offset into the gap: a bend leaves half a
// turn or more on its outside.
static int TautBends(const corner_t *corner, int32_t offset)
{
    return (corner->gap.width - offset + corner->after >= HALF_TURN)
               << BEND_LEFT
           | (offset + corner->before >= HALF_TURN) << BEND_RIGHT;
}

// A ray just left of the vertex is side 0, and one just right of it side 1.
static corner_t *GapEntered(vertex_t *vertex, heading_t heading, int side,
                            int32_t *offset)
{
    for (int i = 0; i < vertex->count; i++)
    {
        const wedge_t gap = vertex->corners[i].gap;
        *offset = Heading_Wrapped(heading + HALF_TURN - !side - gap.start);
        if (*offset < gap.width)
        {
            *offset += !side;
            return &vertex->corners[i];
        }
    }
    return NULL;
}

// The two sides may differ in the dampers crossed and in the gap that they
// reach.
static void AddLegs(corner_graph_t *graph, corner_view_t *view,
                    vertex_t *vertex, heading_t heading,
                    const slice_t *const slices[2])
{
    static const sound_source_t no_door = {.from_door = false};
    const vis_polygon_t *polygon = &view->polygon;
    const spot_t place = vertex->corners[0].place;
    const bool reaches[2] = {
        slices[0] && Face_Side(&slices[0]->face, place) >= 0,
        slices[1] && Face_Side(&slices[1]->face, place) >= 0};
    const span_t length =
        reaches[0] || reaches[1] ? Spot_Length(polygon->eye, place) : 0;
    if (length == 0 || length > polygon->range)
    {
        return;
    }
    toll_t tolls[2];
    VisPolygon_Tolls(polygon, &graph->barriers, &no_door, heading, place,
                     tolls);
    const corner_t *done = NULL;
    for (int side = 0; side < 2; side++)
    {
        int32_t offset;
        corner_t *corner =
            reaches[side] ? GapEntered(vertex, heading, side, &offset) : NULL;
        if (corner && tolls[side].blocks < BLOCKS_THAT_END
            && (corner != done || tolls[0].doors != tolls[1].doors
                || tolls[0].blocks != tolls[1].blocks))
        {
            done = corner;
            LIST_PUSH(&view->legs,
                      (corner_leg_t){.to = corner,
                                     .length = length,
                                     .doors = (uint16_t)tolls[side].doors,
                                     .blocks = (uint8_t)tolls[side].blocks,
                                     .side = (uint8_t)side,
                                     .bends = TautBends(corner, offset)});
        }
    }
}

// The vertex, if it has corners and this polygon has not yet come to it.
static inline vertex_t *NewVertex(corner_graph_t *graph, int spoke)
{
    vertex_t *vertex = graph->vertices[spoke]
                           ? graph->vertices[spoke]
                           : MakeVertex(graph, PlaceOf(graph, spoke));
    if (vertex->count == 0 || vertex->seen == graph->scratch.stamp)
    {
        return NULL;
    }
    vertex->seen = graph->scratch.stamp;
    return vertex;
}

// The slices on the two sides of the place where one starts, or the last ends.
static void SlicesBeside(const vis_polygon_t *polygon, const slice_t *slice,
                         const slice_t *slices[2])
{
    const slice_t *first = polygon->slices.items;
    const slice_t *end = first + polygon->slices.count - 1;
    const bool all_round = polygon->wedge.width == FULL_TURN;
    slices[0] = slice < end ? slice : all_round ? first : NULL;
    slices[1] = slice > first ? slice - 1 : all_round ? end - 1 : NULL;
}

// A wall's end is in view only if its slice goes right up to it.
static inline void TryWallEnd(corner_graph_t *graph, corner_view_t *view,
                              const slice_t *slice, int end)
{
    const vis_polygon_t *polygon = &view->polygon;
    const face_t *wall = &slice->face;
    const heading_t heading =
        Heading_Wrapped(polygon->wedge.start + slice[end].start);
    if (Heading_Wrapped(heading - wall->wedge.start) != end * wall->wedge.width)
    {
        return;
    }
    const bool runs_to_it = Spot_Equal(
        end ? wall->b : wall->a, graph->barriers.lines[wall->line].ends[1]);
    vertex_t *vertex = NewVertex(graph, wall->line * 2 + runs_to_it);
    if (vertex)
    {
        const slice_t *slices[2];
        SlicesBeside(polygon, slice + end, slices);
        AddLegs(graph, view, vertex, heading, slices);
    }
}

static void TryEnds(corner_graph_t *graph, corner_view_t *view, int line)
{
    const vis_polygon_t *polygon = &view->polygon;
    for (int spoke = line * 2; spoke < line * 2 + 2; spoke++)
    {
        const heading_t heading =
            Heading_Of(polygon->eye, PlaceOf(graph, spoke));
        const int32_t offset = Heading_Wrapped(heading - polygon->wedge.start);
        vertex_t *vertex =
            offset <= polygon->wedge.width ? NewVertex(graph, spoke) : NULL;
        if (vertex)
        {
            const slice_t *slice = VisPolygon_SliceAt(polygon, offset);
            const slice_t *slices[2] = {slice, slice};
            if (offset == slice->start || offset == polygon->wedge.width)
            {
                SlicesBeside(polygon, slice + (offset != slice->start), slices);
            }
            AddLegs(graph, view, vertex, heading, slices);
        }
    }
}

static void FindView(corner_graph_t *graph, spot_t eye, wedge_t wedge,
                     span_t range, corner_view_t *view)
{
    const vis_polygon_t *polygon = &view->polygon;
    VisPolygon_Find(&graph->scratch, eye, wedge, range, &view->polygon);
    view->legs.count = 0;
    for (int i = 0; i < polygon->slices.count; i++)
    {
        if (polygon->slices.items[i].face.line != MAP_NONE)
        {
            TryWallEnd(graph, view, &polygon->slices.items[i], 0);
            TryWallEnd(graph, view, &polygon->slices.items[i], 1);
        }
    }
    for (int i = 0; i < polygon->dampers.count; i++)
    {
        TryEnds(graph, view, polygon->dampers.items[i].face.line);
    }
    for (int i = 0; i < polygon->edge_on.count; i++)
    {
        TryEnds(graph, view, polygon->edge_on.items[i]);
    }
}

const corner_view_t *CornerGraph_FromSource(corner_graph_t *graph, spot_t place,
                                            span_t range)
{
    recent_t *recent = graph->recent;
    for (recent_t *other = recent; other < graph->recent + RECENT_SOURCES;
         other++)
    {
        if (Spot_Equal(other->view.polygon.eye, place))
        {
            recent = other;
            break;
        }
        recent = other->used_at < recent->used_at ? other : recent;
    }
    const vis_polygon_t *polygon = &recent->view.polygon;
    if (!recent->used_at || !Spot_Equal(polygon->eye, place)
        || polygon->range < range || recent->changes != graph->changes)
    {
        FindView(graph, place, (wedge_t){0, FULL_TURN}, range, &recent->view);
        recent->changes = graph->changes;
    }
    recent->used_at = ++graph->sources;
    return &recent->view;
}

#define KEEP_LIST(graph, list)                                                 \
    ((list)->items =                                                           \
         Keep(graph, (list)->items, (list)->count * sizeof(*(list)->items)))

static corner_view_t *KeepLatest(corner_graph_t *graph)
{
    const barriers_t *barriers = &graph->barriers;
    corner_view_t *view = Keep(graph, &graph->latest, sizeof(corner_view_t));
    vis_polygon_t *polygon = &view->polygon;
    KEEP_LIST(graph, &view->legs);
    KEEP_LIST(graph, &polygon->slices);
    KEEP_LIST(graph, &polygon->dampers);
    KEEP_LIST(graph, &polygon->blocks);
    polygon->edge_on.count = 0;
    view->low = view->high = polygon->eye;
    for (int i = 0; i < polygon->blocks.count; i++)
    {
        const int block = polygon->blocks.items[i];
        const spot_t low = Barriers_BlockCorner(
            barriers, block % barriers->columns, block / barriers->columns);
        const span_t side = 1 << barriers->bits;
        view->low.x = (span_t)Int_Min(view->low.x, low.x);
        view->low.y = (span_t)Int_Min(view->low.y, low.y);
        view->high.x = (span_t)Int_Max(view->high.x, low.x + side);
        view->high.y = (span_t)Int_Max(view->high.y, low.y + side);
    }
    LIST_PUSH(&graph->kept, view);
    return view;
}

// So that a slightly louder or nearer noise need not look again.
static span_t WithSpare(span_t range)
{
    return range + range / 8 + SPAN(64);
}

const corner_view_t *CornerGraph_FromCorner(corner_graph_t *graph,
                                            corner_t *corner, bend_t bend,
                                            span_t range)
{
    const corner_view_t *kept = corner->views[bend];
    if (kept && !kept->stale && kept->polygon.range >= range)
    {
        return kept;
    }
    const int32_t unused =
        HALF_TURN - (bend == BEND_LEFT ? corner->before : corner->after);
    const wedge_t wedge = {
        Heading_Wrapped(corner->gap.start + (bend == BEND_LEFT ? unused : 0)),
        corner->gap.width - unused};
    if (wedge.width <= 0)
    {
        return NULL;
    }
    FindView(graph, corner->place, wedge, WithSpare(range), &graph->latest);
    if (graph->spent < MOST_KEPT)
    {
        corner->views[bend] = KeepLatest(graph);
    }
    return &graph->latest;
}

static void ForgetAround(corner_graph_t *graph, int line)
{
    const sound_barrier_t *changed = &graph->barriers.lines[line];
    const spot_t *ends = changed->ends;
    for (int end = 0; end < 2; end++)
    {
        graph->vertices[line * 2 + end] = NULL;
        FindSpokes(graph, ends[end]);
        for (int i = 0; i < graph->spokes.count; i++)
        {
            graph->vertices[graph->spokes.items[i].number] = NULL;
        }
    }
    for (int i = graph->kept.count - 1; i >= 0; i--)
    {
        corner_view_t *view = graph->kept.items[i];
        if (Int_Max(ends[0].x, ends[1].x) >= view->low.x
            && Int_Min(ends[0].x, ends[1].x) <= view->high.x
            && Int_Max(ends[0].y, ends[1].y) >= view->low.y
            && Int_Min(ends[0].y, ends[1].y) <= view->high.y
            && VisPolygon_MayTouch(&view->polygon, changed))
        {
            view->stale = true;
            graph->kept.items[i] = graph->kept.items[--graph->kept.count];
        }
    }
}

void CornerGraph_Review(corner_graph_t *graph, int line)
{
    if (Barriers_Review(&graph->barriers, line))
    {
        graph->changes++;
        ForgetAround(graph, line);
    }
}

void CornerGraph_Tidy(corner_graph_t *graph)
{
    if (graph->spent >= MOST_KEPT)
    {
        Arena_Free(&graph->arena);
        graph->changes++;
        graph->spent = 0;
        graph->kept.count = 0;
        memset(graph->vertices, 0,
               graph->barriers.map->line_count * 2 * sizeof(vertex_t *));
    }
}

void CornerGraph_Build(corner_graph_t *graph, const map_t *map, box_t bounds)
{
    Barriers_Build(&graph->barriers, map, bounds);
    graph->scratch.barriers = &graph->barriers;
    graph->vertices = Memory_Allocate(map->line_count * 2, sizeof(vertex_t *));
}

static void FreeView(corner_view_t *view)
{
    VisPolygon_Free(&view->polygon);
    LIST_FREE(&view->legs);
}

void CornerGraph_Free(corner_graph_t *graph)
{
    Barriers_Free(&graph->barriers);
    VisScratch_Free(&graph->scratch);
    FreeView(&graph->latest);
    for (int i = 0; i < RECENT_SOURCES; i++)
    {
        FreeView(&graph->recent[i].view);
    }
    LIST_FREE(&graph->spokes);
    Arena_Free(&graph->arena);
    free(graph->vertices);
    LIST_FREE(&graph->kept);
}
