#include "space/walk/smoothing.h"

#include "space/map/internal.h"
#include "space/walk/sweep.h"

#define FIELD_PATH_POINTS 48
#define APPROACHES_TRIED 6
#define BEHIND_WALL SPAN(128)
#define TELEPORT_STRIDE FIX(3)
#define RAY_WORK 2000
#define MOST_RAYS 48

// Units of walking that are worth one unit of coming nearer.
#define WALK_PER_GAIN 8

// Points that may be out of reach before one within reach is no longer sought.
#define SKIP_MISSES 2

// Ends the path, whose last point is on a teleport line, by stepping over it.
static void CrossTeleport(path_t *path, const map_line_t *line)
{
    const vec2_t on = path->points.items[--path->points.count];
    LIST_PUSH(&path->points,
              Plane_Aside(line->from, line->to, on, TELEPORT_STRIDE));
    LIST_PUSH(&path->points,
              Plane_Aside(line->from, line->to, on, -TELEPORT_STRIDE));
    path->ending = ROUTE_TELEPORTS;
}

void Path_FromOrigin(path_t *path, const pathfinder_t *search, int last,
                     vec2_t end)
{
    const visit_t *visits = search->visits.items;
    const span_t whole =
        visits[last].length + Plane_Length(visits[last].place, end);
    int teleport = MAP_NONE;
    int count = 0;
    for (int at = last; at != MAP_NONE; at = visits[at].previous)
    {
        count++;
        if (visits[at].teleport != MAP_NONE)
        {
            teleport = visits[at].teleport;
            last = at;
            count = 1;
        }
    }
    LIST_RESERVE(&path->points, count);
    path->points.count = count;
    for (int at = last; at != MAP_NONE; at = visits[at].previous)
    {
        path->points.items[--count] = visits[at].place;
    }
    if (teleport != MAP_NONE)
    {
        CrossTeleport(path, &search->space->map.lines[teleport]);
        path->beyond = whole - visits[last].length;
        return;
    }
    LIST_PUSH(&path->points, end);
    path->ending = ROUTE_ENDS;
    path->beyond = 0;
}

void Path_ToOrigin(path_t *path, const pathfinder_t *search, vec2_t start,
                   int first, vec2_t goal)
{
    const visit_t *visits = search->visits.items;
    path->points.count = 0;
    LIST_PUSH(&path->points, start);
    for (int at = first;
         at != MAP_NONE && path->points.count < FIELD_PATH_POINTS;
         at = visits[at].previous)
    {
        LIST_PUSH(&path->points, visits[at].place);
        path->beyond = visits[at].length + Plane_Length(visits[0].place, goal);
    }
    path->ending = path->beyond ? ROUTE_CONTINUES : ROUTE_ENDS;
}

bool Path_IsOpen(space_t *space, vec2_t from, vec2_t to)
{
    Work_Add(space, RAY_WORK);
    return Vec2_Equal(Space_LastOpen(space, from, to, 0), to);
}

static span_t Shortfall(const visit_t *visit, vec2_t place, vec2_t goal)
{
    return Plane_Length(place, goal) + visit->length / WALK_PER_GAIN;
}

// A visit from which to make for the goal.
typedef struct
{
    span_t shortfall;
    int32_t visit;
} approach_t;

// The origin, and then the most promising. Returns how many there are.
static int ListApproaches(const pathfinder_t *search, int considered,
                          bool in_view,
                          approach_t approaches[APPROACHES_TRIED + 1])
{
    int count = 1;
    approaches[0] = (approach_t){0, 0};
    for (int n = 1; n < considered;
         n += in_view ? considered / MOST_RAYS + 1 : 1)
    {
        const int index = search->settled.items[n];
        const visit_t *visit = &search->visits.items[index];
        if (visit->teleport != MAP_NONE
            || (in_view
                && !Path_IsOpen(search->space, visit->place, search->aim)))
        {
            continue;
        }
        const span_t shortfall = visit->ahead + visit->length / WALK_PER_GAIN;
        int at = count;
        for (; at > 1 && shortfall < approaches[at - 1].shortfall; at--)
        {
            approaches[at] = approaches[at - 1];
        }
        approaches[at] = (approach_t){shortfall, index};
        count += count < APPROACHES_TRIED;
    }
    return count;
}

int Path_NearestApproach(const pathfinder_t *search, int considered,
                         bool in_view, vec2_t *end)
{
    const visit_t *visits = search->visits.items;
    const vec2_t goal = search->aim;
    approach_t approaches[APPROACHES_TRIED + 1];
    const int count = ListApproaches(search, considered, in_view, approaches);
    int best = 0;
    span_t least = SPAN_FAR;
    for (int tries = 0; tries < count; tries++)
    {
        const int index = approaches[tries].visit;
        const vec2_t from = visits[index].place;
        const share_t clear = Sweep_ClearShare(
            search->space, &search->navmesh->body, AS_NOW, from, goal);
        const vec2_t place =
            Plane_Toward(Plane_Along(from, goal, clear), from, SPAN(2));
        span_t shortfall = Shortfall(&visits[index], place, goal)
                           + Plane_Length(from, place) / WALK_PER_GAIN;
        if (shortfall < least && !Path_IsOpen(search->space, place, goal))
        {
            shortfall += BEHIND_WALL;
        }
        if (shortfall < least)
        {
            least = shortfall;
            best = index;
            *end = place;
        }
    }
    return best;
}

// The farthest point, from `next` up to `last`, that the body can make for.
static int SkipAhead(const path_t *path, space_t *space, const body_t *body,
                     vec2_t from, int next, int last)
{
    for (int i = next + 1; i <= last && i <= next + 1 + SKIP_MISSES; i++)
    {
        if (Body_CanWalkNow(space, body, from, path->points.items[i]))
        {
            next = i;
        }
    }
    return next;
}

void Path_Straighten(const path_t *path, space_t *space, const body_t *body,
                     vec2_t from, route_t *route)
{
    const vec2_t *points = path->points.items;
    const int count = path->points.count;
    const int last_skip = count - (path->ending == ROUTE_TELEPORTS ? 2 : 1);
    int next = Vec2_Equal(from, points[0]);
    *route = (route_t){.ending = path->ending};
    while (next < count && route->count < ROUTE_POINTS)
    {
        next = SkipAhead(path, space, body, from, next, last_skip);
        from = route->points[route->count++] = points[next++];
    }
    int64_t beyond = path->beyond;
    for (; next < count; next++)
    {
        beyond += Plane_Length(points[next - 1], points[next]);
        route->ending = ROUTE_CONTINUES;
    }
    route->beyond = (int32_t)(beyond >> SPAN_BITS);
}
