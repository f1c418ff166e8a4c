// Blocks are taken outwards from the eye, each only if the walls so far leave
// some of its edge in view. A wall takes over the directions in which it is the
// nearest, so the order of the walls matters only to the speed.

#include "space/sound/visibility.h"

#include <string.h>

typedef enum
{
    FARTHER,
    NEARER,
    CROSSING
} depth_t;

// Part of the wedge, measured from its start.
typedef struct
{
    int32_t low, high;
} arc_t;

// For faces that overlap as the eye has them.
static inline depth_t Compare(const face_t *face, const face_t *wall)
{
    if (wall->line == MAP_NONE)
    {
        return NEARER;
    }
    const int64_t a = Face_Side(wall, face->a);
    const int64_t b = Face_Side(wall, face->b);
    if (a <= 0 && b <= 0)
    {
        return FARTHER;
    }
    if (a >= 0 && b >= 0)
    {
        return NEARER;
    }
    const int64_t wall_a = Face_Side(face, wall->a);
    const int64_t wall_b = Face_Side(face, wall->b);
    if (wall_a >= 0 && wall_b >= 0)
    {
        return FARTHER;
    }
    return wall_a <= 0 && wall_b <= 0 ? NEARER : CROSSING;
}

// What the vista holds of a wedge. The second arc is the part that comes round
// to its start. Either may be empty.
static inline void Overlap(const vista_t *vista, wedge_t wedge, arc_t arcs[2])
{
    const int32_t low = Heading_Wrapped(wedge.start - vista->wedge.start);
    const int32_t high = low + wedge.width;
    arcs[0] = (arc_t){low, (int32_t)Int_Min(high, vista->wedge.width)};
    arcs[1] =
        (arc_t){0, (int32_t)Int_Min(high - FULL_TURN, vista->wedge.width)};
}

static inline face_t FaceOf(spot_t eye, spot_t a, spot_t b, int line)
{
    const heading_t start = Heading_Of(eye, a);
    return (face_t){
        a, b, {start, Heading_Wrapped(Heading_Of(eye, b) - start)}, line};
}

static inline bool ShowsWithin(const vista_t *vista, const face_t *face,
                               arc_t arc)
{
    if (arc.low >= arc.high)
    {
        return false;
    }
    const slice_t *slice = Vista_SliceAt(vista, arc.low);
    for (; slice->start < arc.high; slice++)
    {
        if (Compare(face, &slice->face) != FARTHER)
        {
            return true;
        }
    }
    return false;
}

// False only if the walls hide all of it.
static bool Shows(const vista_t *vista, const face_t *face, wedge_t wedge)
{
    arc_t arcs[2];
    Overlap(vista, wedge, arcs);
    return ShowsWithin(vista, face, arcs[0])
           || ShowsWithin(vista, face, arcs[1]);
}

// Gives part of a slice to a wall, and returns the slice in which that ends.
static int TakeOver(vista_t *vista, int at, arc_t arc, const face_t *wall)
{
    LIST_RESERVE(&vista->slices, vista->slices.count + 2);
    slice_t *slices = vista->slices.items;
    const slice_t rest = {arc.high, slices[at].face};
    const bool keeps_low = slices[at].start < arc.low;
    const bool keeps_high = arc.high < slices[at + 1].start;
    const bool goes_on =
        !keeps_low && at > 0 && slices[at - 1].face.line == wall->line;
    const int more = keeps_low + keeps_high - goes_on;
    if (more)
    {
        memmove(&slices[at + 1 + more], &slices[at + 1],
                (vista->slices.count - at - 1) * sizeof(*slices));
        vista->slices.count += more;
    }
    if (!goes_on)
    {
        slices[at + keeps_low] = (slice_t){arc.low, *wall};
    }
    if (keeps_high)
    {
        slices[at + more] = rest;
    }
    return at + more;
}

// Walls cross only in a faulty map.
static arc_t NearerPart(const vista_t *vista, const face_t *face,
                        const face_t *wall, arc_t arc)
{
    const int64_t a = Face_Side(wall, face->a);
    const vec2_t meeting = Plane_Along(Spot_Place(face->a), Spot_Place(face->b),
                                       Plane_Zero(a, Face_Side(wall, face->b)));
    const heading_t heading = Heading_Of(vista->eye, Spot_Of(meeting));
    const int32_t past_low =
        Heading_Wrapped(heading - vista->wedge.start - arc.low + HALF_TURN)
        - HALF_TURN;
    const int32_t cut =
        (int32_t)Int_Clamp(arc.low + past_low, arc.low, arc.high);
    return a > 0 ? (arc_t){arc.low, cut} : (arc_t){cut, arc.high};
}

static void Cover(vista_t *vista, const face_t *wall, arc_t arc)
{
    int at = (int)(Vista_SliceAt(vista, arc.low) - vista->slices.items);
    for (; arc.low < arc.high; at++)
    {
        const slice_t *slice = &vista->slices.items[at];
        arc_t part = {arc.low, (int32_t)Int_Min(arc.high, slice[1].start)};
        arc.low = part.high;
        const depth_t depth = Compare(wall, &slice->face);
        if (depth == CROSSING)
        {
            part = NearerPart(vista, wall, &slice->face, part);
        }
        if (depth != FARTHER && part.low < part.high)
        {
            at = TakeOver(vista, at, part, wall);
        }
    }
}

static bool IsBetween(spot_t spot, spot_t a, spot_t b)
{
    return (int64_t)(a.x - spot.x) * (b.x - spot.x)
               + (int64_t)(a.y - spot.y) * (b.y - spot.y)
           < 0;
}

static inline void AddWall(vista_t *vista, const face_t *wall)
{
    arc_t arcs[2];
    Overlap(vista, wall->wedge, arcs);
    if (arcs[0].low < arcs[0].high)
    {
        Cover(vista, wall, arcs[0]);
    }
    if (arcs[1].low < arcs[1].high)
    {
        Cover(vista, wall, arcs[1]);
    }
}

// One that only ends at the edge of the vista may end at a corner.
static wedge_t WithEnds(wedge_t wedge)
{
    return (wedge_t){wedge.start - 1, wedge.width + 2};
}

// An eye that is on a line counts as in front of it.
static void AddLinesOf(viewer_t *viewer, vista_t *vista, int block)
{
    const barriers_t *barriers = viewer->barriers;
    const barrier_link_t *links = barriers->links.items;
    const spot_t eye = vista->eye;
    const int one_sided = barriers->has_holes ? 0 : BARRIER_WALL;
    for (int link = barriers->first_link[block]; link; link = links[link].next)
    {
        const int line = links[link].line;
        const barrier_t *barrier = &barriers->lines[line];
        const spot_t *ends = barrier->ends;
        const int64_t behind = Spot_Cross(eye, ends[0], ends[1]);
        if ((behind > 0 && barrier->kind & one_sided) || !barrier->kind
            || viewer->line_seen[line] == viewer->stamp)
        {
            continue;
        }
        viewer->line_seen[line] = viewer->stamp;
        const bool from_front = behind <= 0;
        const face_t face =
            FaceOf(eye, ends[from_front], ends[!from_front], line);
        if (face.wedge.width == 0
            || (behind == 0 && !IsBetween(eye, ends[0], ends[1])))
        {
            LIST_PUSH(&vista->edge_on, line);
        }
        else if (barrier->kind & BARRIER_WALL)
        {
            AddWall(vista, &face);
        }
        else
        {
            LIST_PUSH(&vista->veils, (veil_t){face, from_front});
        }
    }
}

// For a face that runs along an axis.
static bool IsWithin(spot_t eye, const face_t *face, int64_t range)
{
    const int64_t dx = Int_Clamp(eye.x, Int_Min(face->a.x, face->b.x),
                                 Int_Max(face->a.x, face->b.x))
                       - eye.x;
    const int64_t dy = Int_Clamp(eye.y, Int_Min(face->a.y, face->b.y),
                                 Int_Max(face->a.y, face->b.y))
                       - eye.y;
    return dx * dx + dy * dy <= range * range;
}

// Takes up a block if the edge from a to b that leads into it is in view.
static inline void TryBlock(viewer_t *viewer, vista_t *vista, int block,
                            spot_t a, spot_t b, span_t range)
{
    if (viewer->block_seen[block] == viewer->stamp)
    {
        return;
    }
    const face_t edge = FaceOf(vista->eye, a, b, MAP_NONE);
    if (!Shows(vista, &edge, edge.wedge) && Face_Side(&edge, vista->eye) > 0)
    {
        return;
    }
    if (IsWithin(vista->eye, &edge, range + SPAN(1)))
    {
        viewer->block_seen[block] = viewer->stamp;
        LIST_PUSH(&vista->blocks, block);
    }
    else
    {
        vista->range = range;
    }
}

static void TryNeighbours(viewer_t *viewer, vista_t *vista, int block,
                          span_t range)
{
    const barriers_t *barriers = viewer->barriers;
    const spot_t eye = vista->eye;
    const int columns = barriers->columns;
    const int column = block % columns;
    const int row = block / columns;
    const spot_t low = Barriers_BlockCorner(barriers, column, row);
    const spot_t high = Barriers_BlockCorner(barriers, column + 1, row + 1);
    const spot_t north_west = {low.x, high.y};
    const spot_t south_east = {high.x, low.y};
    if (eye.x < high.x && column + 1 < columns)
    {
        TryBlock(viewer, vista, block + 1, south_east, high, range);
    }
    if (eye.y < high.y && row + 1 < barriers->rows)
    {
        TryBlock(viewer, vista, block + columns, high, north_west, range);
    }
    if (eye.x >= low.x && column > 0)
    {
        TryBlock(viewer, vista, block - 1, north_west, low, range);
    }
    if (eye.y >= low.y && row > 0)
    {
        TryBlock(viewer, vista, block - columns, low, south_east, range);
    }
}

static void DropHiddenVeils(vista_t *vista)
{
    int kept = 0;
    for (int i = 0; i < vista->veils.count; i++)
    {
        const veil_t *veil = &vista->veils.items[i];
        if (Shows(vista, &veil->face, WithEnds(veil->face.wedge)))
        {
            vista->veils.items[kept++] = *veil;
        }
    }
    vista->veils.count = kept;
}

static void NextStamp(viewer_t *viewer)
{
    const barriers_t *barriers = viewer->barriers;
    if (!viewer->line_seen || viewer->stamp == UINT32_MAX)
    {
        free(viewer->line_seen);
        free(viewer->block_seen);
        viewer->line_seen =
            Memory_Allocate(barriers->map->line_count, sizeof(uint32_t));
        viewer->block_seen = Memory_Allocate(barriers->columns * barriers->rows,
                                             sizeof(uint32_t));
        viewer->stamp = 0;
    }
    viewer->stamp++;
}

void Vista_Look(viewer_t *viewer, spot_t eye, wedge_t wedge, span_t range,
                vista_t *vista)
{
    NextStamp(viewer);
    vista->eye = eye;
    vista->wedge = wedge;
    vista->range = SPAN_FAR;
    vista->slices.count = vista->veils.count = 0;
    vista->blocks.count = vista->edge_on.count = 0;
    LIST_RESERVE(&vista->veils, 0);
    LIST_PUSH(&vista->slices, (slice_t){0, {.line = MAP_NONE}});
    LIST_PUSH(&vista->slices, (slice_t){wedge.width, {.line = MAP_NONE}});

    const int first = Barriers_BlockAt(viewer->barriers, eye);
    viewer->block_seen[first] = viewer->stamp;
    LIST_PUSH(&vista->blocks, first);
    for (int i = 0; i < vista->blocks.count; i++)
    {
        AddLinesOf(viewer, vista, vista->blocks.items[i]);
        TryNeighbours(viewer, vista, vista->blocks.items[i], range);
    }
    DropHiddenVeils(vista);
}

void Vista_Free(vista_t *vista)
{
    LIST_FREE(&vista->slices);
    LIST_FREE(&vista->veils);
    LIST_FREE(&vista->blocks);
    LIST_FREE(&vista->edge_on);
}

void Viewer_Free(viewer_t *viewer)
{
    free(viewer->line_seen);
    free(viewer->block_seen);
}

void Vista_Tolls(const vista_t *vista, const barriers_t *barriers,
                 const sound_source_t *source, heading_t heading, spot_t spot,
                 toll_t tolls[2])
{
    tolls[0] = tolls[1] = (toll_t){0, 0};
    const veil_t *end = vista->veils.items + vista->veils.count;
    for (const veil_t *veil = vista->veils.items; veil != end; veil++)
    {
        // As with the eye, a spot on a line is in front of it.
        const face_t *face = &veil->face;
        const int32_t offset = Heading_Wrapped(heading - face->wedge.start);
        if (offset > face->wedge.width
            || Face_Side(face, spot) >= !veil->from_front
            || Spot_Equal(spot, face->a) || Spot_Equal(spot, face->b))
        {
            continue;
        }
        for (int side = 0; side < 2; side++)
        {
            if (offset != (side ? 0 : face->wedge.width))
            {
                Barriers_Charge(barriers, source, face->line, veil->from_front,
                                &tolls[side]);
            }
        }
    }
}

bool Vista_MayTouch(const vista_t *vista, const barrier_t *line)
{
    const spot_t *ends = line->ends;
    const int64_t behind = Spot_Cross(ends[0], ends[1], vista->eye);
    const face_t face =
        FaceOf(vista->eye, ends[behind < 0], ends[behind >= 0], MAP_NONE);
    const wedge_t wedge = face.wedge;
    const heading_t last = wedge.start + wedge.width;
    return behind == 0 || Shows(vista, &face, WithEnds(wedge))
           || Vista_Reaches(vista, wedge.start - 1, face.a)
           || Vista_Reaches(vista, wedge.start, face.a)
           || Vista_Reaches(vista, last - 1, face.b)
           || Vista_Reaches(vista, last, face.b);
}
