// Blocks are taken outwards from the eye, each only if the walls so far leave
// some of its edge in view. A wall takes over the directions in which it is the
// nearest, so the order of the walls matters only to the speed.

#include "space/sound/visibility.h"

#include <assert.h>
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

// What the polygon holds of a wedge. The second arc is the part that comes
// round to its start. Either may be empty.
static inline void Overlap(const vis_polygon_t *polygon, wedge_t wedge,
                           arc_t arcs[2])
{
    const int32_t low = Heading_Wrapped(wedge.start - polygon->wedge.start);
    const int32_t high = low + wedge.width;
    arcs[0] = (arc_t){low, (int32_t)Int_Min(high, polygon->wedge.width)};
    arcs[1] =
        (arc_t){0, (int32_t)Int_Min(high - FULL_TURN, polygon->wedge.width)};
}

static inline face_t FaceOf(spot_t eye, spot_t a, spot_t b, int line)
{
    const heading_t start = Heading_Of(eye, a);
    return (face_t){
        a, b, {start, Heading_Wrapped(Heading_Of(eye, b) - start)}, line};
}

static inline bool ShowsWithin(const vis_polygon_t *polygon, const face_t *face,
                               arc_t arc)
{
    if (arc.low >= arc.high)
    {
        return false;
    }
    const slice_t *slice = VisPolygon_SliceAt(polygon, arc.low);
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
static bool Shows(const vis_polygon_t *polygon, const face_t *face,
                  wedge_t wedge)
{
    arc_t arcs[2];
    Overlap(polygon, wedge, arcs);
    return ShowsWithin(polygon, face, arcs[0])
           || ShowsWithin(polygon, face, arcs[1]);
}

// Gives part of a slice to a wall, and returns the slice in which that ends.
static int TakeOver(vis_polygon_t *polygon, int at, arc_t arc,
                    const face_t *wall)
{
    LIST_RESERVE(&polygon->slices, polygon->slices.count + 2);
    slice_t *slices = polygon->slices.items;
    const slice_t rest = {arc.high, slices[at].face};
    const bool keeps_low = slices[at].start < arc.low;
    const bool keeps_high = arc.high < slices[at + 1].start;
    const bool goes_on =
        !keeps_low && at > 0 && slices[at - 1].face.line == wall->line;
    const int more = keeps_low + keeps_high - goes_on;
    if (more)
    {
        memmove(&slices[at + 1 + more], &slices[at + 1],
                (polygon->slices.count - at - 1) * sizeof(*slices));
        polygon->slices.count += more;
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
static arc_t NearerPart(const vis_polygon_t *polygon, const face_t *face,
                        const face_t *wall, arc_t arc)
{
    const int64_t a = Face_Side(wall, face->a);
    const vec2_t meeting = Plane_Along(Spot_Place(face->a), Spot_Place(face->b),
                                       Plane_Zero(a, Face_Side(wall, face->b)));
    const heading_t heading = Heading_Of(polygon->eye, Spot_Of(meeting));
    const int32_t past_low =
        Heading_Wrapped(heading - polygon->wedge.start - arc.low + HALF_TURN)
        - HALF_TURN;
    const int32_t cut =
        (int32_t)Int_Clamp(arc.low + past_low, arc.low, arc.high);
    return a > 0 ? (arc_t){arc.low, cut} : (arc_t){cut, arc.high};
}

static void Cover(vis_polygon_t *polygon, const face_t *wall, arc_t arc)
{
    int at =
        (int)(VisPolygon_SliceAt(polygon, arc.low) - polygon->slices.items);
    for (; arc.low < arc.high; at++)
    {
        const slice_t *slice = &polygon->slices.items[at];
        arc_t part = {arc.low, (int32_t)Int_Min(arc.high, slice[1].start)};
        arc.low = part.high;
        const depth_t depth = Compare(wall, &slice->face);
        if (depth == CROSSING)
        {
            part = NearerPart(polygon, wall, &slice->face, part);
        }
        if (depth != FARTHER && part.low < part.high)
        {
            at = TakeOver(polygon, at, part, wall);
        }
    }
}

static bool IsBetween(spot_t spot, spot_t a, spot_t b)
{
    return (int64_t)(a.x - spot.x) * (b.x - spot.x)
               + (int64_t)(a.y - spot.y) * (b.y - spot.y)
           < 0;
}

static inline void AddWall(vis_polygon_t *polygon, const face_t *wall)
{
    arc_t arcs[2];
    Overlap(polygon, wall->wedge, arcs);
    if (arcs[0].low < arcs[0].high)
    {
        Cover(polygon, wall, arcs[0]);
    }
    if (arcs[1].low < arcs[1].high)
    {
        Cover(polygon, wall, arcs[1]);
    }
}

// One that only ends at the edge of the polygon may end at a corner.
static wedge_t WithEnds(wedge_t wedge)
{
    return (wedge_t){wedge.start - 1, wedge.width + 2};
}

// An eye that is on a line counts as in front of it.
static void AddLinesOf(vis_scratch_t *scratch, vis_polygon_t *polygon,
                       int block)
{
    const barriers_t *barriers = scratch->barriers;
    const barrier_link_t *links = barriers->links.items;
    const spot_t eye = polygon->eye;
    const int one_sided = barriers->has_holes ? 0 : BARRIER_WALL;
    for (int link = barriers->first_link[block]; link; link = links[link].next)
    {
        const int line = links[link].line;
        const sound_barrier_t *barrier = &barriers->lines[line];
        const spot_t *ends = barrier->ends;
        const int64_t behind = Spot_Cross(eye, ends[0], ends[1]);
        if ((behind > 0 && barrier->kind & one_sided) || !barrier->kind
            || scratch->line_seen[line] == scratch->stamp)
        {
            continue;
        }
        scratch->line_seen[line] = scratch->stamp;
        const bool from_front = behind <= 0;
        const face_t face =
            FaceOf(eye, ends[from_front], ends[!from_front], line);
        if (face.wedge.width == 0
            || (behind == 0 && !IsBetween(eye, ends[0], ends[1])))
        {
            LIST_PUSH(&polygon->edge_on, line);
        }
        else if (barrier->kind & BARRIER_WALL)
        {
            AddWall(polygon, &face);
        }
        else
        {
            LIST_PUSH(&polygon->dampers, (damper_t){face, from_front});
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
static inline void TryBlock(vis_scratch_t *scratch, vis_polygon_t *polygon,
                            int block, spot_t a, spot_t b, span_t range)
{
    if (scratch->block_seen[block] == scratch->stamp)
    {
        return;
    }
    const face_t edge = FaceOf(polygon->eye, a, b, MAP_NONE);
    if (!Shows(polygon, &edge, edge.wedge)
        && Face_Side(&edge, polygon->eye) > 0)
    {
        return;
    }
    if (IsWithin(polygon->eye, &edge, range + SPAN(1)))
    {
        scratch->block_seen[block] = scratch->stamp;
        LIST_PUSH(&polygon->blocks, block);
    }
    else
    {
        polygon->range = range;
    }
}

static void TryNeighbours(vis_scratch_t *scratch, vis_polygon_t *polygon,
                          int block, span_t range)
{
    const barriers_t *barriers = scratch->barriers;
    const spot_t eye = polygon->eye;
    const int columns = barriers->columns;
    const int column = block % columns;
    const int row = block / columns;
    const spot_t low = Barriers_BlockCorner(barriers, column, row);
    const spot_t high = Barriers_BlockCorner(barriers, column + 1, row + 1);
    const spot_t north_west = {low.x, high.y};
    const spot_t south_east = {high.x, low.y};
    if (eye.x < high.x && column + 1 < columns)
    {
        TryBlock(scratch, polygon, block + 1, south_east, high, range);
    }
    if (eye.y < high.y && row + 1 < barriers->rows)
    {
        TryBlock(scratch, polygon, block + columns, high, north_west, range);
    }
    if (eye.x >= low.x && column > 0)
    {
        TryBlock(scratch, polygon, block - 1, north_west, low, range);
    }
    if (eye.y >= low.y && row > 0)
    {
        TryBlock(scratch, polygon, block - columns, low, south_east, range);
    }
}

static void DropHiddenDampers(vis_polygon_t *polygon)
{
    int kept = 0;
    for (int i = 0; i < polygon->dampers.count; i++)
    {
        const damper_t *damper = &polygon->dampers.items[i];
        if (Shows(polygon, &damper->face, WithEnds(damper->face.wedge)))
        {
            polygon->dampers.items[kept++] = *damper;
        }
    }
    polygon->dampers.count = kept;
}

static void NextStamp(vis_scratch_t *scratch)
{
    const barriers_t *barriers = scratch->barriers;
    if (!scratch->line_seen || scratch->stamp == UINT32_MAX)
    {
        free(scratch->line_seen);
        free(scratch->block_seen);
        scratch->line_seen =
            Memory_Allocate(barriers->map->line_count, sizeof(uint32_t));
        scratch->block_seen = Memory_Allocate(
            barriers->columns * barriers->rows, sizeof(uint32_t));
        scratch->stamp = 0;
    }
    scratch->stamp++;
}

void VisPolygon_Find(vis_scratch_t *scratch, spot_t eye, wedge_t wedge,
                     span_t range, vis_polygon_t *polygon)
{
    assert(wedge.width > 0 && wedge.width <= FULL_TURN);
    NextStamp(scratch);
    polygon->eye = eye;
    polygon->wedge = wedge;
    polygon->range = SPAN_FAR;
    polygon->slices.count = polygon->dampers.count = 0;
    polygon->blocks.count = polygon->edge_on.count = 0;
    LIST_RESERVE(&polygon->dampers, 0);
    LIST_PUSH(&polygon->slices, (slice_t){0, {.line = MAP_NONE}});
    LIST_PUSH(&polygon->slices, (slice_t){wedge.width, {.line = MAP_NONE}});

    const int first = Barriers_BlockAt(scratch->barriers, eye);
    scratch->block_seen[first] = scratch->stamp;
    LIST_PUSH(&polygon->blocks, first);
    for (int i = 0; i < polygon->blocks.count; i++)
    {
        AddLinesOf(scratch, polygon, polygon->blocks.items[i]);
        TryNeighbours(scratch, polygon, polygon->blocks.items[i], range);
    }
    DropHiddenDampers(polygon);
}

void VisPolygon_Free(vis_polygon_t *polygon)
{
    LIST_FREE(&polygon->slices);
    LIST_FREE(&polygon->dampers);
    LIST_FREE(&polygon->blocks);
    LIST_FREE(&polygon->edge_on);
}

void VisScratch_Free(vis_scratch_t *scratch)
{
    free(scratch->line_seen);
    free(scratch->block_seen);
}

void VisPolygon_Tolls(const vis_polygon_t *polygon, const barriers_t *barriers,
                      const sound_source_t *source, heading_t heading,
                      spot_t spot, toll_t tolls[2])
{
    tolls[0] = tolls[1] = (toll_t){0, 0};
    const damper_t *end = polygon->dampers.items + polygon->dampers.count;
    for (const damper_t *damper = polygon->dampers.items; damper != end;
         damper++)
    {
        // As with the eye, a spot on a line is in front of it.
        const face_t *face = &damper->face;
        const int32_t offset = Heading_Wrapped(heading - face->wedge.start);
        if (offset > face->wedge.width
            || Face_Side(face, spot) >= !damper->from_front
            || Spot_Equal(spot, face->a) || Spot_Equal(spot, face->b))
        {
            continue;
        }
        for (int side = 0; side < 2; side++)
        {
            if (offset != (side ? 0 : face->wedge.width))
            {
                Barriers_Charge(barriers, source, face->line,
                                damper->from_front, &tolls[side]);
            }
        }
    }
}

bool VisPolygon_MayTouch(const vis_polygon_t *polygon,
                         const sound_barrier_t *line)
{
    const spot_t *ends = line->ends;
    const int64_t behind = Spot_Cross(ends[0], ends[1], polygon->eye);
    const face_t face =
        FaceOf(polygon->eye, ends[behind < 0], ends[behind >= 0], MAP_NONE);
    const wedge_t wedge = face.wedge;
    const heading_t last = wedge.start + wedge.width;
    return behind == 0 || Shows(polygon, &face, WithEnds(wedge))
           || VisPolygon_Reaches(polygon, wedge.start - 1, face.a)
           || VisPolygon_Reaches(polygon, wedge.start, face.a)
           || VisPolygon_Reaches(polygon, last - 1, face.b)
           || VisPolygon_Reaches(polygon, last, face.b);
}
