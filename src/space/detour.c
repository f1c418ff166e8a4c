#include "space/detour.h"

#include "space/sweep.h"

#define REJOINS 3 // points of the old route that it may make for
#define MOST_STOPS (1 + REJOINS + 4 * DETOUR_BYSTANDERS)
#define ELBOW_ROOM FIX(2)

typedef struct
{
    vec2_t place;
    int32_t rejoins; // the point of the old route that this is, or MAP_NONE
    span_t length;
    int32_t previous;
    bool settled;
} stop_t;

typedef struct
{
    space_t *space;
    const body_t *body;
    const box_t *bystanders;
    int bystander_count;
    stop_t stops[MOST_STOPS];
    int count;
} detour_t;

static bool IsClear(const detour_t *detour, vec2_t from, vec2_t to)
{
    for (int i = 0; i < detour->bystander_count; i++)
    {
        if (Sweep_HitsBox(detour->body, from, to, detour->bystanders[i]))
        {
            return false;
        }
    }
    return Body_CanWalkNow(detour->space, detour->body, from, to);
}

static void AddStop(detour_t *detour, vec2_t place, int rejoins)
{
    if (IsClear(detour, place, place))
    {
        detour->stops[detour->count++] =
            (stop_t){place, rejoins, SPAN_FAR, 0, false};
    }
}

static void AddCorners(detour_t *detour, box_t bystander)
{
    const box_t box =
        Box_Grown(bystander, (int64_t)detour->body->radius + ELBOW_ROOM);
    AddStop(detour, box.low, MAP_NONE);
    AddStop(detour, box.high, MAP_NONE);
    AddStop(detour, (vec2_t){box.low.x, box.high.y}, MAP_NONE);
    AddStop(detour, (vec2_t){box.high.x, box.low.y}, MAP_NONE);
}

// Returns the nearest stop that is on the old route, or MAP_NONE.
static int FindWay(detour_t *detour)
{
    stop_t *stops = detour->stops;
    int at = 0;
    while (at != MAP_NONE && stops[at].rejoins == MAP_NONE)
    {
        int nearest = MAP_NONE;
        stops[at].settled = true;
        for (int i = 1; i < detour->count; i++)
        {
            if (stops[i].settled)
            {
                continue;
            }
            const span_t length =
                stops[at].length
                + Plane_Length(stops[at].place, stops[i].place);
            if (length < stops[i].length
                && IsClear(detour, stops[at].place, stops[i].place))
            {
                stops[i].length = length;
                stops[i].previous = at;
            }
            if (stops[i].length
                < (nearest == MAP_NONE ? SPAN_FAR : stops[nearest].length))
            {
                nearest = i;
            }
        }
        at = nearest;
    }
    return at;
}

// Adds the old route's points after `joint`, as far as there is room.
static void AppendRest(route_t *route, const route_t *old, int joint)
{
    int64_t beyond = old->beyond;
    route->ending = old->ending;
    for (int i = joint + 1; i < old->count; i++)
    {
        if (route->count < ROUTE_POINTS)
        {
            route->points[route->count++] = old->points[i];
            continue;
        }
        beyond += Plane_Length(old->points[i - 1], old->points[i]) >> SPAN_BITS;
        route->ending = ROUTE_CONTINUES;
    }
    route->beyond = (int32_t)Int_Min(beyond, INT32_MAX);
}

int Detour_Plan(space_t *space, const body_t *body, vec2_t from,
                const box_t *bystanders, int count, const route_t *old,
                int next, route_t *route)
{
    detour_t detour = {space,
                       body,
                       bystanders,
                       (int)Int_Min(count, DETOUR_BYSTANDERS),
                       {{from, MAP_NONE, 0, 0, false}},
                       1};
    for (int i = next; i <= Route_LastShortCut(old) && i < next + REJOINS; i++)
    {
        AddStop(&detour, old->points[i], i);
    }
    if (detour.count == 1)
    {
        return 0;
    }
    for (int i = 0; i < detour.bystander_count; i++)
    {
        AddCorners(&detour, bystanders[i]);
    }

    const int joint = FindWay(&detour);
    int legs = 0;
    for (int at = joint; at > 0; at = detour.stops[at].previous)
    {
        legs++;
    }
    if (legs == 0 || legs > ROUTE_POINTS)
    {
        return 0;
    }
    route->count = legs;
    for (int at = joint, i = legs; at > 0; at = detour.stops[at].previous)
    {
        route->points[--i] = detour.stops[at].place;
    }
    AppendRest(route, old, detour.stops[joint].rejoins);
    return legs;
}
