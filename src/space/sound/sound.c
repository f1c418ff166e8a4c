#include "space/sound/sound.h"

#include <assert.h>

#include "space/map/internal.h"
#include "space/map/scan.h"
#include "space/sound/corner_search.h"

// A way round must be shorter by this much to beat the straight line.
#define WORTH_BENDING (FIX_ONE / 2)

// What the line has met so far. No sum depends on the order within a block.
typedef struct
{
    const barriers_t *barriers;
    const sound_source_t *source;
    vec2_t from, to;
    span_t length;
    share_t done;
    int walls_entered, walls_left;
    int64_t solid; // the shares at which it left walls, less those it entered
    toll_t toll;
} through_ray_t;

// How the line passes the edges of blocks along one axis.
typedef struct
{
    int at, last, step; // columns or rows
    int64_t next, each; // shares
} stride_t;

static stride_t StrideOf(int first, int last, span_t from, span_t to,
                         span_t low_edge, int bits)
{
    stride_t stride = {first, last, last > first ? 1 : -1, INT64_MAX, 0};
    if (first != last)
    {
        // Finer than a share, so that the error does not add up.
        const int64_t whole = Int_Abs(to - from);
        const span_t edge = low_edge + (last > first ? 1 << bits : 0);
        stride.next = (Int_Abs(edge - from) << (SHARE_BITS + 12)) / whole;
        stride.each = ((int64_t)1 << (bits + SHARE_BITS + 12)) / whole;
    }
    return stride;
}

// A line may be in several blocks, and counts in the one where it is crossed.
static void CrossBlock(through_ray_t *ray, int block, share_t until)
{
    const barriers_t *barriers = ray->barriers;
    const barrier_link_t *links = barriers->links.items;
    const spot_t from = Spot_Of(ray->from);
    const spot_t to = Spot_Of(ray->to);
    for (int link = barriers->first_link[block]; link; link = links[link].next)
    {
        const int line = links[link].line;
        const sound_barrier_t *barrier = &barriers->lines[line];
        share_t where;
        bool from_front;
        if ((Spot_Cross(from, to, barrier->ends[0]) > 0)
                == (Spot_Cross(from, to, barrier->ends[1]) > 0)
            || !barrier->kind
            || !Line_Crossing(&barriers->map->lines[line], ray->from, ray->to,
                              &where, &from_front)
            || where <= ray->done || where > until)
        {
            continue;
        }
        if (barrier->kind & BARRIER_WALL && from_front)
        {
            ray->walls_entered++;
            ray->solid -= where;
            continue;
        }
        if (barrier->kind & BARRIER_WALL)
        {
            ray->walls_left++;
            ray->solid += where;
        }
        Barriers_Charge(barriers, ray->source, line, from_front, &ray->toll);
    }
    ray->done = until;
}

static int64_t WallLoss(const through_ray_t *ray)
{
    const sound_losses_t *losses = &ray->source->losses;
    const int64_t solid = Int_Clamp(
        ray->solid + (ray->walls_entered > ray->walls_left ? ray->done : 0), 0,
        WHOLE);
    const fix_t thickness =
        Span_ToFix((ray->length * solid + WHOLE / 2) >> SHARE_BITS);
    return Int_Max(ray->walls_entered, ray->walls_left) * losses->wall
           + Fix_Mul(thickness, losses->wall_per_unit);
}

// Sets the listener's path, whose `straight` is known, to the straight line if
// that is no longer than `most`. The line is followed block by block, and given
// up once it has lost too much.
static void TryThrough(const barriers_t *barriers, const sound_source_t *source,
                       sound_listener_t *listener, int64_t most)
{
    through_ray_t ray = {.barriers = barriers,
                         .source = source,
                         .from = Vec3_Flat(source->place),
                         .to = Vec3_Flat(listener->place),
                         .done = -1};
    const spot_t from = Spot_Of(ray.from);
    const spot_t to = Spot_Of(ray.to);
    ray.length = Spot_Length(from, to);
    const int column = Barriers_Column(barriers, from.x);
    const int row = Barriers_Row(barriers, from.y);
    const spot_t corner = Barriers_BlockCorner(barriers, column, row);
    stride_t x = StrideOf(column, Barriers_Column(barriers, to.x), from.x, to.x,
                          corner.x, barriers->bits);
    stride_t y = StrideOf(row, Barriers_Row(barriers, to.y), from.y, to.y,
                          corner.y, barriers->bits);

    const int64_t spare = most - listener->path.straight;
    int64_t doors = 0;
    int64_t blocking = 0;
    int64_t walls = 0;
    for (bool arrived = false; !arrived;)
    {
        stride_t *stride = x.next < y.next ? &x : &y;
        arrived = stride->next == INT64_MAX;
        CrossBlock(&ray, y.at * barriers->columns + x.at,
                   (share_t)Int_Min(stride->next >> 12, WHOLE));
        stride->at += stride->step;
        stride->next = arrived || stride->at == stride->last
                           ? INT64_MAX
                           : stride->next + stride->each;

        doors = (int64_t)ray.toll.doors * source->losses.door;
        blocking = (int64_t)ray.toll.blocks * source->losses.block;
        walls = ray.walls_entered || ray.walls_left ? WallLoss(&ray) : 0;
        if (ray.toll.blocks >= BLOCKS_THAT_END
            || doors + blocking + walls > spare)
        {
            return;
        }
    }
    const fix_t straight = listener->path.straight;
    listener->path =
        (sound_path_t){.reached = true,
                       .through = true,
                       .hidden = ray.walls_entered || ray.toll.doors,
                       .length = (fix_t)(straight + doors + walls + blocking),
                       .straight = straight,
                       .doors = (fix_t)doors,
                       .walls = (fix_t)walls,
                       .blocking = (fix_t)blocking};
}

static bool IsFlush(const map_t *map, const map_line_t *line)
{
    return line->back != MAP_NONE
           && *map->sectors[line->front].floor
                  == *map->sectors[line->back].floor
           && *map->sectors[line->front].ceiling
                  == *map->sectors[line->back].ceiling;
}

// Whether the floor and the ceiling are the same all the way.
static bool IsLevel(space_t *space, vec2_t from, vec2_t to)
{
    const map_t *map = &space->map;
    scan_t scan = Scan_Along(space->grid, from, to, 0);
    for (const obstacle_t *obstacle; (obstacle = Scan_Next(&scan));)
    {
        share_t where;
        bool from_front;
        if (obstacle->line != MAP_NONE
            && Line_Crossing(&map->lines[obstacle->line], from, to, &where,
                             &from_front)
            && !IsFlush(map, &map->lines[obstacle->line]))
        {
            return false;
        }
    }
    return true;
}

static void GoAround(const sound_losses_t *losses, const receiver_t *receiver,
                     sound_path_t *path)
{
    path->reached = true;
    path->hidden = receiver->direct == DIRECT_WALLED;
    path->doors = receiver->toll.doors * losses->door;
    path->blocking = receiver->toll.blocks * losses->block;
    const int64_t direct =
        (int64_t)path->straight + path->doors + path->blocking;
    path->length = Fix_Saturate(Int_Max(Span_ToFix(receiver->bound), direct));
    path->corners = (fix_t)Int_Max(path->length - direct, 0);
}

static void Answer(space_t *space, const sound_source_t *source,
                   const receiver_t *receiver, sound_listener_t *listener)
{
    sound_path_t *path = &listener->path;
    const bool walled = receiver->direct == DIRECT_WALLED;
    int64_t most = (int64_t)listener->limit - (walled ? listener->shade : 0);
    if (receiver->found)
    {
        GoAround(&source->losses, receiver, path);
        most = Int_Min(most, (int64_t)path->length + WORTH_BENDING);
    }
    if (receiver->direct == DIRECT_CLEAR)
    {
        path->reached = path->through = true;
        path->length = path->straight;
    }
    else if (!walled || (int64_t)path->straight + source->losses.wall <= most)
    {
        TryThrough(CornerSearch_Barriers(space), source, listener, most);
    }
    path->in_view =
        path->through && !path->hidden
        && IsLevel(space, Vec3_Flat(source->place), Vec3_Flat(listener->place));
}

static void Listen(space_t *space, const sound_source_t *source,
                   sound_listener_t *listener, int index)
{
    listener->path = (sound_path_t){
        .straight = Vec3_Distance(source->place, listener->place)};
    if (listener->path.straight <= listener->limit)
    {
        const receiver_t receiver = {
            .place = Spot_Of(Vec3_Flat(listener->place)),
            .rise = (span_t)Span_Between(source->place.z, listener->place.z),
            .bound = Span_FromFix(listener->limit) + 1,
            .shade = Span_FromFix(listener->shade),
            .listener = index};
        CornerSearch_AddReceiver(space, &receiver);
    }
}

void Sound_Spread(space_t *space, const sound_source_t *source,
                  sound_listener_t *listeners, int count)
{
    CornerSearch_Begin(space, source);
    for (int i = 0; i < count; i++)
    {
        Listen(space, source, &listeners[i], i);
    }
    const receiver_t *receivers;
    const int receiver_count = CornerSearch_Run(space, &receivers);
    for (int i = 0; i < receiver_count; i++)
    {
        Answer(space, source, &receivers[i], &listeners[receivers[i].listener]);
    }
}

int Sound_Trace(space_t *space, const sound_source_t *source,
                sound_listener_t *listener, vec2_t *points, int capacity)
{
    assert(!source->budget);
    CornerSearch_Begin(space, source);
    Listen(space, source, listener, 0);
    const receiver_t *receiver;
    if (CornerSearch_Run(space, &receiver))
    {
        Answer(space, source, receiver, listener);
    }
    if (!listener->path.reached || capacity < 2)
    {
        return 0;
    }
    const int corners =
        listener->path.through
            ? 0
            : CornerSearch_Corners(space, receiver, points + 1, capacity - 2);
    points[0] = Vec3_Flat(source->place);
    points[corners + 1] = Vec3_Flat(listener->place);
    return corners + 2;
}

vec2_t Sound_Listen(space_t *space, const sound_source_t *ear,
                    sound_listener_t *far_end)
{
    portal_search_t *search = CornerSearch_FromEar(space);
    const barriers_t *barriers = CornerSearch_Barriers(space);
    sound_path_t *path = &far_end->path;
    *path =
        (sound_path_t){.straight = Vec3_Distance(ear->place, far_end->place)};
    TryThrough(barriers, ear, far_end, far_end->limit);

    // An open straight line needs no search, and most sounds have one.
    vec2_t corner = Vec3_Flat(far_end->place);
    if (path->reached && !path->hidden)
    {
        return corner;
    }
    receiver_t receiver = {
        .place = Spot_Of(corner),
        .rise = (span_t)Span_Between(ear->place.z, far_end->place.z),
        .bound = Span_FromFix(path->reached ? path->length - WORTH_BENDING
                                            : far_end->limit),
        .direct = DIRECT_WALLED};
    PortalSearch_Extend(search, space, barriers, ear, &receiver, &corner);
    if (receiver.found)
    {
        *path = (sound_path_t){.straight = path->straight};
        GoAround(&ear->losses, &receiver, path);
    }
    return corner;
}

void Sound_ForgetEar(space_t *space)
{
    PortalSearch_Forget(CornerSearch_FromEar(space));
}
