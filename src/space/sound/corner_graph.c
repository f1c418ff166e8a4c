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
    uint32_t seen; // by the viewer's stamp
    int32_t count;
    corner_t corners[];
} vertex_t;

static void *Keep(web_t *web, const void *bytes, size_t size)
{
    web->spent += size;
    return Arena_Copy(&web->arena, bytes, size);
}

static spot_t PlaceOf(const web_t *web, int spoke)
{
    return web->barriers.lines[spoke / 2].ends[spoke % 2];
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

static void InsertSpoke(web_t *web, spoke_t spoke)
{
    LIST_PUSH(&web->spokes, spoke);
    spoke_t *at = &web->spokes.items[web->spokes.count - 1];
    for (; at > web->spokes.items && Order(at - 1) > Order(&spoke); at--)
    {
        *at = at[-1];
    }
    *at = spoke;
}

// Lists the barriers that end at a place, anticlockwise.
static void FindSpokes(web_t *web, spot_t place)
{
    const barriers_t *barriers = &web->barriers;
    const barrier_link_t *links = barriers->links.items;
    web->spokes.count = 0;
    for (int link = barriers->first_link[Barriers_BlockAt(barriers, place)];
         link; link = links[link].next)
    {
        const barrier_t *line = &barriers->lines[links[link].line];
        const int end = Spot_Equal(line->ends[1], place);
        if (Spot_Equal(line->ends[end], place) && line->kind)
        {
            InsertSpoke(
                web, (spoke_t){.number = links[link].line * 2 + end,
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

// Where a lone veil ends, or runs on as another like it, nothing is gained by
// crossing it at the vertex.
static void MeasureGaps(spoke_t *spokes, int count)
{
    const bool one_veil =
        count == 1
        || (count == 2 && !((spokes[0].kind | spokes[1].kind) & BARRIER_WALL)
            && CostAlike(spokes[0].kind, spokes[1].kind));
    for (int i = 0; i < count; i++)
    {
        const heading_t next = i + 1 < count ? spokes[i + 1].heading
                                             : spokes[0].heading + FULL_TURN;
        spokes[i].gap = next - spokes[i].heading;
        spokes[i].bounds = one_veil || spokes[i].kind & BARRIER_WALL;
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

static vertex_t *MakeVertex(web_t *web, spot_t place)
{
    FindSpokes(web, place);
    spoke_t *spokes = web->spokes.items;
    const int count = web->spokes.count;
    MeasureGaps(spokes, count);

    corner_t corner;
    size_t size = sizeof(vertex_t);
    for (int i = 0; i < count; i++)
    {
        size += Describe(spokes, count, i, &corner) ? sizeof(corner) : 0;
    }
    vertex_t *vertex = Arena_Allocate(&web->arena, size);
    web->spent += size;
    for (int i = 0; i < count; i++)
    {
        web->vertices[spokes[i].number] = vertex;
        if (size > sizeof(vertex_t) && Describe(spokes, count, i, &corner))
        {
            corner.place = place;
            vertex->corners[vertex->count++] = corner;
        }
    }

    // Gaps with only a veil between them are corners alike.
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

// The two sides may differ in the veils crossed and in the gap that they reach.
static void AddLegs(web_t *web, outlook_t *outlook, vertex_t *vertex,
                    heading_t heading, const slice_t *const slices[2])
{
    static const sound_source_t no_door = {.from_door = false};
    const vista_t *vista = &outlook->vista;
    const spot_t place = vertex->corners[0].place;
    const bool reaches[2] = {
        slices[0] && Face_Side(&slices[0]->face, place) >= 0,
        slices[1] && Face_Side(&slices[1]->face, place) >= 0};
    const span_t length =
        reaches[0] || reaches[1] ? Spot_Length(vista->eye, place) : 0;
    if (length == 0 || length > vista->range)
    {
        return;
    }
    toll_t tolls[2];
    Vista_Tolls(vista, &web->barriers, &no_door, heading, place, tolls);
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
            LIST_PUSH(&outlook->legs,
                      (leg_t){.to = corner,
                              .length = length,
                              .doors = (uint16_t)tolls[side].doors,
                              .blocks = (uint8_t)tolls[side].blocks,
                              .side = (uint8_t)side,
                              .bends = TautBends(corner, offset)});
        }
    }
}

// The vertex, if it has corners and this vista has not yet come to it.
static inline vertex_t *NewVertex(web_t *web, int spoke)
{
    vertex_t *vertex = web->vertices[spoke]
                           ? web->vertices[spoke]
                           : MakeVertex(web, PlaceOf(web, spoke));
    if (vertex->count == 0 || vertex->seen == web->viewer.stamp)
    {
        return NULL;
    }
    vertex->seen = web->viewer.stamp;
    return vertex;
}

// The slices on the two sides of the place where one starts, or the last ends.
static void SlicesBeside(const vista_t *vista, const slice_t *slice,
                         const slice_t *slices[2])
{
    const slice_t *first = vista->slices.items;
    const slice_t *end = first + vista->slices.count - 1;
    const bool all_round = vista->wedge.width == FULL_TURN;
    slices[0] = slice < end ? slice : all_round ? first : NULL;
    slices[1] = slice > first ? slice - 1 : all_round ? end - 1 : NULL;
}

// A wall's end is in view only if its slice goes right up to it.
static inline void TryWallEnd(web_t *web, outlook_t *outlook,
                              const slice_t *slice, int end)
{
    const vista_t *vista = &outlook->vista;
    const face_t *wall = &slice->face;
    const heading_t heading =
        Heading_Wrapped(vista->wedge.start + slice[end].start);
    if (Heading_Wrapped(heading - wall->wedge.start) != end * wall->wedge.width)
    {
        return;
    }
    const bool runs_to_it = Spot_Equal(end ? wall->b : wall->a,
                                       web->barriers.lines[wall->line].ends[1]);
    vertex_t *vertex = NewVertex(web, wall->line * 2 + runs_to_it);
    if (vertex)
    {
        const slice_t *slices[2];
        SlicesBeside(vista, slice + end, slices);
        AddLegs(web, outlook, vertex, heading, slices);
    }
}

static void TryEnds(web_t *web, outlook_t *outlook, int line)
{
    const vista_t *vista = &outlook->vista;
    for (int spoke = line * 2; spoke < line * 2 + 2; spoke++)
    {
        const heading_t heading = Heading_Of(vista->eye, PlaceOf(web, spoke));
        const int32_t offset = Heading_Wrapped(heading - vista->wedge.start);
        vertex_t *vertex =
            offset <= vista->wedge.width ? NewVertex(web, spoke) : NULL;
        if (vertex)
        {
            const slice_t *slice = Vista_SliceAt(vista, offset);
            const slice_t *slices[2] = {slice, slice};
            if (offset == slice->start || offset == vista->wedge.width)
            {
                SlicesBeside(vista, slice + (offset != slice->start), slices);
            }
            AddLegs(web, outlook, vertex, heading, slices);
        }
    }
}

static void LookOut(web_t *web, spot_t eye, wedge_t wedge, span_t range,
                    outlook_t *outlook)
{
    const vista_t *vista = &outlook->vista;
    Vista_Look(&web->viewer, eye, wedge, range, &outlook->vista);
    outlook->legs.count = 0;
    for (int i = 0; i < vista->slices.count; i++)
    {
        if (vista->slices.items[i].face.line != MAP_NONE)
        {
            TryWallEnd(web, outlook, &vista->slices.items[i], 0);
            TryWallEnd(web, outlook, &vista->slices.items[i], 1);
        }
    }
    for (int i = 0; i < vista->veils.count; i++)
    {
        TryEnds(web, outlook, vista->veils.items[i].face.line);
    }
    for (int i = 0; i < vista->edge_on.count; i++)
    {
        TryEnds(web, outlook, vista->edge_on.items[i]);
    }
}

const outlook_t *Web_FromSource(web_t *web, spot_t place, span_t range)
{
    recent_t *recent = web->recent;
    for (recent_t *other = recent; other < web->recent + RECENT_SOURCES;
         other++)
    {
        if (Spot_Equal(other->outlook.vista.eye, place))
        {
            recent = other;
            break;
        }
        recent = other->used_at < recent->used_at ? other : recent;
    }
    const vista_t *vista = &recent->outlook.vista;
    if (!recent->used_at || !Spot_Equal(vista->eye, place)
        || vista->range < range || recent->changes != web->changes)
    {
        LookOut(web, place, (wedge_t){0, FULL_TURN}, range, &recent->outlook);
        recent->changes = web->changes;
    }
    recent->used_at = ++web->sources;
    return &recent->outlook;
}

#define KEEP_LIST(web, list)                                                   \
    ((list)->items =                                                           \
         Keep(web, (list)->items, (list)->count * sizeof(*(list)->items)))

static outlook_t *KeepLatest(web_t *web)
{
    const barriers_t *barriers = &web->barriers;
    outlook_t *outlook = Keep(web, &web->latest, sizeof(outlook_t));
    vista_t *vista = &outlook->vista;
    KEEP_LIST(web, &outlook->legs);
    KEEP_LIST(web, &vista->slices);
    KEEP_LIST(web, &vista->veils);
    KEEP_LIST(web, &vista->blocks);
    vista->edge_on.count = 0;
    outlook->low = outlook->high = vista->eye;
    for (int i = 0; i < vista->blocks.count; i++)
    {
        const int block = vista->blocks.items[i];
        const spot_t low = Barriers_BlockCorner(
            barriers, block % barriers->columns, block / barriers->columns);
        const span_t side = 1 << barriers->bits;
        outlook->low.x = (span_t)Int_Min(outlook->low.x, low.x);
        outlook->low.y = (span_t)Int_Min(outlook->low.y, low.y);
        outlook->high.x = (span_t)Int_Max(outlook->high.x, low.x + side);
        outlook->high.y = (span_t)Int_Max(outlook->high.y, low.y + side);
    }
    LIST_PUSH(&web->kept, outlook);
    return outlook;
}

// So that a slightly louder or nearer noise need not look again.
static span_t WithSpare(span_t range)
{
    return range + range / 4 + SPAN(256);
}

const outlook_t *Web_Round(web_t *web, corner_t *corner, bend_t bend,
                           span_t range)
{
    const outlook_t *kept = corner->outlooks[bend];
    if (kept && !kept->stale && kept->vista.range >= range)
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
    LookOut(web, corner->place, wedge, WithSpare(range), &web->latest);
    if (web->spent < MOST_KEPT)
    {
        corner->outlooks[bend] = KeepLatest(web);
    }
    return &web->latest;
}

static void ForgetAround(web_t *web, int line)
{
    const barrier_t *changed = &web->barriers.lines[line];
    const spot_t *ends = changed->ends;
    for (int end = 0; end < 2; end++)
    {
        web->vertices[line * 2 + end] = NULL;
        FindSpokes(web, ends[end]);
        for (int i = 0; i < web->spokes.count; i++)
        {
            web->vertices[web->spokes.items[i].number] = NULL;
        }
    }
    for (int i = web->kept.count - 1; i >= 0; i--)
    {
        outlook_t *outlook = web->kept.items[i];
        if (Int_Max(ends[0].x, ends[1].x) >= outlook->low.x
            && Int_Min(ends[0].x, ends[1].x) <= outlook->high.x
            && Int_Max(ends[0].y, ends[1].y) >= outlook->low.y
            && Int_Min(ends[0].y, ends[1].y) <= outlook->high.y
            && Vista_MayTouch(&outlook->vista, changed))
        {
            outlook->stale = true;
            web->kept.items[i] = web->kept.items[--web->kept.count];
        }
    }
}

void Web_Review(web_t *web, int line)
{
    if (Barriers_Review(&web->barriers, line))
    {
        web->changes++;
        ForgetAround(web, line);
    }
}

void Web_Tidy(web_t *web)
{
    if (web->spent >= MOST_KEPT)
    {
        Arena_Free(&web->arena);
        web->changes++;
        web->spent = 0;
        web->kept.count = 0;
        memset(web->vertices, 0,
               web->barriers.map->line_count * 2 * sizeof(vertex_t *));
    }
}

void Web_Build(web_t *web, const map_t *map, box_t bounds)
{
    Barriers_Build(&web->barriers, map, bounds);
    web->viewer.barriers = &web->barriers;
    web->vertices = Memory_Allocate(map->line_count * 2, sizeof(vertex_t *));
}

static void FreeOutlook(outlook_t *outlook)
{
    Vista_Free(&outlook->vista);
    LIST_FREE(&outlook->legs);
}

void Web_Free(web_t *web)
{
    Barriers_Free(&web->barriers);
    Viewer_Free(&web->viewer);
    FreeOutlook(&web->latest);
    for (int i = 0; i < RECENT_SOURCES; i++)
    {
        FreeOutlook(&web->recent[i].outlook);
    }
    LIST_FREE(&web->spokes);
    Arena_Free(&web->arena);
    free(web->vertices);
    LIST_FREE(&web->kept);
}
