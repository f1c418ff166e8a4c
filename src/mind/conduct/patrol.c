#include "mind/conduct/patrol.h"

#include "base/edition.h"

// Thirty degrees, and a hair for rounding.
#define LINK_CONE (BAM_90 / 3 + 1024)

// How many points behind walls are passed over, since a test is costly.
#define LINK_TRIES 4

// The nearest in its cone that is farther off than `beyond`.
static int32_t NextPoint(const patrol_map_t *map, const patrol_point_t *from,
                         fix_t beyond)
{
    int32_t next = NO_POINT;
    fix_t nearest = FIX_MAX;
    for (int i = 0; i < map->count; i++)
    {
        const vec2_t place = map->items[i].place;
        const fix_t distance =
            Vec2_BoxDistance(from->place, place) > (int64_t)nearest + 1
                ? FIX_MAX
                : Vec2_Distance(from->place, place);
        if (!map->items[i].own && distance > beyond && distance < nearest
            && Angle_Between(Vec2_Bearing(from->place, place), from->facing)
                   <= LINK_CONE)
        {
            next = i;
            nearest = distance;
        }
    }
    return next;
}

void Patrol_LinkOne(patrol_map_t *map, int index, patrol_way_t *has_way)
{
    patrol_point_t *point = &map->items[index];
    if (point->own)
    {
        return;
    }
    point->walled_off = NO_POINT;
    point->next = NextPoint(map, point, 0);
    for (int tries = 1;
         point->next != NO_POINT
         && !has_way(point->place, map->items[point->next].place);
         tries++)
    {
        const fix_t distance =
            Vec2_Distance(point->place, map->items[point->next].place);
        point->walled_off = tries == 1 ? point->next : point->walled_off;
        point->next =
            tries < LINK_TRIES ? NextPoint(map, point, distance) : NO_POINT;
    }
}

void Patrol_Link(patrol_map_t *map, patrol_way_t *has_way)
{
    for (int i = 0; i < map->count; i++)
    {
        Patrol_LinkOne(map, i, has_way);
    }
}

beat_t Patrol_Join(const patrol_map_t *map, vec2_t post)
{
    int32_t first = NO_POINT;
    fix_t nearest = PATROL_JOIN_RANGE + 1;
    for (int i = 0; i < map->count; i++)
    {
        const vec2_t place = map->items[i].place;
        const fix_t distance =
            Vec2_BoxDistance(post, place) > 2 * PATROL_JOIN_RANGE
                ? FIX_MAX
                : Vec2_Distance(post, place);
        if (!map->items[i].own && distance < nearest)
        {
            first = i;
            nearest = distance;
        }
    }
    return (beat_t){.first = first, .point = first};
}

static int32_t PointBefore(const patrol_map_t *map, const beat_t *beat)
{
    int32_t point = beat->first;
    for (int i = 0; i < map->count && point != NO_POINT; i++)
    {
        if (map->items[point].next == beat->point)
        {
            return point;
        }
        point = map->items[point].next;
    }
    return beat->first;
}

void Patrol_Advance(const patrol_map_t *map, beat_t *beat)
{
    const int32_t next = map->items[beat->point].next;
    beat->backwards =
        next == NO_POINT || (beat->backwards && beat->point != beat->first);
    beat->point = beat->backwards ? PointBefore(map, beat) : next;
}

void Patrol_SyncMap(stream_t *stream, patrol_map_t *map)
{
    Stream_Count(stream, &map->count);
    LIST_RESERVE(map, map->count);
    for (int i = 0; i < map->count; i++)
    {
        patrol_point_t *point = &map->items[i];
        Stream_Vec2(stream, &point->place);
        Stream_Unsigned(stream, &point->facing);
        Stream_Bool(stream, &point->pauses);
        point->own = !stream->reading && point->own;
        if (Edition_Has(2))
        {
            Stream_Bool(stream, &point->own);
        }
        Stream_Range(stream, &point->next, NO_POINT, map->count - 1);
    }
}

void Patrol_SyncBeat(stream_t *stream, const patrol_map_t *map, beat_t *beat)
{
    Stream_Range(stream, &beat->first, NO_POINT, map->count - 1);
    if (beat->first != NO_POINT)
    {
        Stream_Range(stream, &beat->point, 0, map->count - 1);
        Stream_Bool(stream, &beat->backwards);
    }
}
