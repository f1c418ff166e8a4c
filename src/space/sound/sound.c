#include "space/sound/sound.h"

#include "space/map/internal.h"
#include "space/map/scan.h"
#include "space/sound/corner_search.h"
#include "space/sound/through.h"

// A way round must be shorter by this much to beat the straight line.
#define WORTH_BENDING (FIX_ONE / 2)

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

static void GoAround(const sound_losses_t *losses, const ear_t *ear,
                     sound_path_t *path)
{
    path->reached = true;
    path->hidden = ear->beeline == BEELINE_WALLED;
    path->doors = ear->toll.doors * losses->door;
    path->blocking = ear->toll.blocks * losses->block;
    const int64_t direct =
        (int64_t)path->straight + path->doors + path->blocking;
    path->length = Fix_Saturate(Int_Max(Span_ToFix(ear->bound), direct));
    path->corners = (fix_t)Int_Max(path->length - direct, 0);
}

static void Answer(space_t *space, const sound_source_t *source,
                   const ear_t *ear, sound_listener_t *listener)
{
    sound_path_t *path = &listener->path;
    const bool walled = ear->beeline == BEELINE_WALLED;
    int64_t most = (int64_t)listener->limit - (walled ? listener->shade : 0);
    if (ear->found)
    {
        GoAround(&source->losses, ear, path);
        most = Int_Min(most, (int64_t)path->length + WORTH_BENDING);
    }
    if (ear->beeline == BEELINE_CLEAR)
    {
        path->reached = path->through = true;
        path->length = path->straight;
    }
    else if (!walled || (int64_t)path->straight + source->losses.wall <= most)
    {
        Through_Try(Flood_Barriers(space), source, listener, most);
    }
}

static void Listen(space_t *space, const sound_source_t *source,
                   sound_listener_t *listener, int index)
{
    listener->path = (sound_path_t){
        .straight = Vec3_Distance(source->place, listener->place)};
    if (listener->path.straight <= listener->limit)
    {
        const ear_t ear = {
            .place = Spot_Of(Vec3_Flat(listener->place)),
            .rise = (span_t)Span_Between(source->place.z, listener->place.z),
            .bound = Span_FromFix(listener->limit) + 1,
            .shade = Span_FromFix(listener->shade),
            .listener = index};
        Flood_AddEar(space, &ear);
    }
}

// Any lift may change this, so it is no part of an echo.
static void CheckView(space_t *space, const sound_source_t *source,
                      sound_listener_t *listener)
{
    sound_path_t *path = &listener->path;
    path->in_view =
        path->through && !path->hidden
        && IsLevel(space, Vec3_Flat(source->place), Vec3_Flat(listener->place));
}

void Sound_Spread(space_t *space, const sound_source_t *source,
                  sound_listener_t *listeners, int count)
{
    echoes_t *echoes = Flood_Begin(space, source);
    for (int i = 0; i < count; i++)
    {
        if (!Echoes_Recall(echoes, source, &listeners[i]))
        {
            Listen(space, source, &listeners[i], i);
        }
    }
    const ear_t *ears;
    const int ear_count = Flood_Run(space, &ears);
    for (int i = 0; i < ear_count; i++)
    {
        Answer(space, source, &ears[i], &listeners[ears[i].listener]);
        Echoes_Keep(echoes, source, &listeners[ears[i].listener]);
    }
    for (int i = 0; i < count; i++)
    {
        CheckView(space, source, &listeners[i]);
    }
}

int Sound_Trace(space_t *space, const sound_source_t *source,
                sound_listener_t *listener, vec2_t *points, int capacity)
{
    Flood_Begin(space, source);
    Listen(space, source, listener, 0);
    const ear_t *ear;
    if (Flood_Run(space, &ear))
    {
        Answer(space, source, ear, listener);
        CheckView(space, source, listener);
    }
    if (!listener->path.reached || capacity < 2)
    {
        return 0;
    }
    const int corners =
        listener->path.through
            ? 0
            : Flood_Corners(space, ear, points + 1, capacity - 2);
    points[0] = Vec3_Flat(source->place);
    points[corners + 1] = Vec3_Flat(listener->place);
    return corners + 2;
}
