#include "space/sound.h"

#include "space/flood.h"
#include "space/internal.h"

// What the straight line meets. No sum depends on the order of the lines.
typedef struct
{
    int walls_entered, walls_left;
    int64_t solid; // share of the line that is inside walls
    int doors, blocks, steps;
} crossings_t;

static void CountCrossing(const map_t *map, const sound_source_t *source,
                          const map_line_t *line, vec2_t to, crossings_t *sum)
{
    share_t where;
    bool from_front;
    if (!Line_Crossing(line, Vec3_Flat(source->place), to, &where, &from_front))
    {
        return;
    }
    const int near = from_front ? line->front : line->back;
    const int far = from_front ? line->back : line->front;
    if (far == MAP_NONE)
    {
        sum->walls_entered++;
        sum->solid -= where;
        return;
    }
    if (near == MAP_NONE)
    {
        sum->walls_left++;
        sum->solid += where;
    }
    else if (line->flags & LINE_BLOCKS_SOUND)
    {
        sum->blocks++;
    }
    sum->doors += Flood_EntersShut(map, source, near, far);
    sum->steps += near == MAP_NONE
                  || *map->sectors[near].floor != *map->sectors[far].floor
                  || *map->sectors[near].ceiling != *map->sectors[far].ceiling;
}

static crossings_t CrossingsTo(space_t *space, const sound_source_t *source,
                               vec2_t to)
{
    const obstacle_list_t *near =
        Grid_Along(space->grid, Vec3_Flat(source->place), to, 0);
    crossings_t sum = {0};
    for (int i = 0; i < near->count; i++)
    {
        if (near->items[i]->line != MAP_NONE)
        {
            CountCrossing(&space->map, source,
                          &space->map.lines[near->items[i]->line], to, &sum);
        }
    }
    if (sum.walls_entered > sum.walls_left)
    {
        sum.solid += WHOLE;
    }
    sum.solid = Int_Clamp(sum.solid, 0, WHOLE);
    return sum;
}

// Sets the answer if the straight line is within the limit.
static void GoThrough(space_t *space, const sound_source_t *source,
                      sound_listener_t *listener)
{
    const sound_losses_t *losses = &source->losses;
    const vec2_t to = Vec3_Flat(listener->place);
    const crossings_t met = CrossingsTo(space, source, to);
    const fix_t thickness = Span_ToFix(
        (Plane_Length(Vec3_Flat(source->place), to) * met.solid + WHOLE / 2)
        >> SHARE_BITS);
    const int64_t doors = (int64_t)met.doors * losses->door;
    const int64_t blocking = (int64_t)met.blocks * losses->block;
    const int64_t walls =
        Int_Max(met.walls_entered, met.walls_left) * losses->wall
        + Fix_Mul(thickness, losses->wall_per_unit);
    const int64_t length = listener->path.straight + doors + walls + blocking;
    if (met.blocks < 2 && length <= listener->limit)
    {
        listener->path = (sound_path_t){.reached = true,
                                        .through = true,
                                        .in_view = !met.walls_entered
                                                   && !met.steps && !met.doors,
                                        .length = (fix_t)length,
                                        .straight = listener->path.straight,
                                        .doors = (fix_t)doors,
                                        .walls = (fix_t)walls,
                                        .blocking = (fix_t)blocking};
    }
}

static void GoAround(const sound_losses_t *losses, const ear_t *ear,
                     sound_listener_t *listener)
{
    sound_path_t path = {.reached = true,
                         .straight = listener->path.straight,
                         .doors = ear->doors * losses->door,
                         .blocking = ear->blocks * losses->block};
    const int64_t direct = (int64_t)path.straight + path.doors + path.blocking;
    path.length = Fix_Saturate(Int_Max(Span_ToFix(ear->bound), direct));
    path.corners = (fix_t)Int_Max(path.length - direct, 0);
    listener->path = path;
}

// Tries the straight line, and leaves an ear if a way round could be shorter.
static void Listen(space_t *space, const sound_source_t *source,
                   sound_listener_t *listener, int index)
{
    sound_path_t *path = &listener->path;
    *path = (sound_path_t){.straight =
                               Vec3_Distance(source->place, listener->place)};
    if (path->straight > listener->limit)
    {
        return;
    }
    GoThrough(space, source, listener);
    if (!path->reached || path->length > path->straight)
    {
        const ear_t ear = {
            .place = Vec3_Flat(listener->place),
            .rise = (span_t)Span_Between(source->place.z, listener->place.z),
            .bound = path->reached ? Span_FromFix(path->length) - SPAN(1) / 2
                                   : Span_FromFix(listener->limit) + 1,
            .listener = index};
        Flood_AddEar(space, &ear);
    }
}

// Returns the corners, and the ear that was last served by a way round.
static const corner_t *Spread(space_t *space, const sound_source_t *source,
                              sound_listener_t *listeners, int count,
                              const ear_t **served)
{
    Flood_Begin(space);
    for (int i = 0; i < count; i++)
    {
        Listen(space, source, &listeners[i], i);
    }
    const ear_t *ears;
    const corner_t *corners;
    const int ear_count = Flood_Run(space, source, &ears, &corners);
    *served = NULL;
    for (int i = 0; i < ear_count; i++)
    {
        if (ears[i].found)
        {
            GoAround(&source->losses, &ears[i], &listeners[ears[i].listener]);
            *served = &ears[i];
        }
    }
    return corners;
}

void Sound_Spread(space_t *space, const sound_source_t *source,
                  sound_listener_t *listeners, int count)
{
    const ear_t *served;
    Spread(space, source, listeners, count, &served);
}

int Sound_Trace(space_t *space, const sound_source_t *source,
                sound_listener_t *listener, vec2_t *points, int capacity)
{
    const ear_t *ear;
    const corner_t *corners = Spread(space, source, listener, 1, &ear);
    if (!listener->path.reached || capacity < 2)
    {
        return 0;
    }
    const int last = ear ? ear->last_corner : 0;
    int count = 2;
    for (int at = last; at != 0 && count < capacity; at = corners[at].parent)
    {
        count++;
    }
    points[0] = Vec3_Flat(source->place);
    points[count - 1] = Vec3_Flat(listener->place);
    for (int i = count - 2, at = last; i > 0; i--, at = corners[at].parent)
    {
        points[i] = corners[at].place;
    }
    return count;
}
