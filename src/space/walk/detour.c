#include "space/walk/detour.h"

#include "space/walk/sweep.h"

#define REJOINS 3 // points of the old route that it may make for
#define MOST_STOPS (1 + REJOINS + 4 * DETOUR_BYSTANDERS)
#define ELBOW_ROOM FIX(2)

_Static_assert(MOST_STOPS <= 32, "a set of stops is one word");

typedef struct
{
    vec2_t place;
    int32_t rejoins; // the point of the old route that this is, or MAP_NONE
    span_t left;     // to the nearest such point, as the crow flies
    span_t length;   // of the shortest way here that is not ruled out
    int32_t previous;
    uint32_t barred; // a bit for each stop that it cannot be reached from
    bool open;       // neither reached nor ruled out
} stop_t;

typedef struct
{
    space_t *space;
    const body_t *body;
    const box_t *bystanders;
    box_t taken[DETOUR_BYSTANDERS]; // where each leaves no room for its middle
    int bystander_count;
    stop_t stops[MOST_STOPS];
    int count, rejoin_count;
    uint32_t reached; // a bit for each stop
} detour_t;

static inline bool Overlap(box_t a, box_t b)
{
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y
           && b.low.y < a.high.y;
}

static inline bool IsTaken(const detour_t *detour, vec2_t place)
{
    for (int i = 0; i < detour->bystander_count; i++)
    {
        if (Overlap((box_t){place, place}, detour->taken[i]))
        {
            return true;
        }
    }
    return false;
}

static bool IsClear(const detour_t *detour, vec2_t from, vec2_t to)
{
    const box_t way = Box_Of(from, to);
    for (int i = 0; i < detour->bystander_count; i++)
    {
        if (Overlap(way, detour->taken[i])
            && Sweep_HitsBox(detour->body, from, to, detour->bystanders[i]))
        {
            return false;
        }
    }
    return Body_CanWalkNow(detour->space, detour->body, from, to);
}

static void AddStop(detour_t *detour, vec2_t place, int rejoins)
{
    span_t left = rejoins == MAP_NONE ? SPAN_FAR : 0;
    for (int i = 1; i <= detour->rejoin_count && left; i++)
    {
        left =
            (span_t)Int_Min(left, Plane_Length(place, detour->stops[i].place));
    }
    detour->stops[detour->count++] = (stop_t){.place = place,
                                              .rejoins = rejoins,
                                              .left = left,
                                              .length = SPAN_FAR,
                                              .open = true};
}

static void AddCorners(detour_t *detour, box_t taken)
{
    const box_t box = Box_Grown(taken, ELBOW_ROOM);
    const vec2_t corners[] = {
        box.low, box.high, {box.low.x, box.high.y}, {box.high.x, box.low.y}};
    for (int i = 0; i < COUNT_OF(corners); i++)
    {
        if (!IsTaken(detour, corners[i]))
        {
            AddStop(detour, corners[i], MAP_NONE);
        }
    }
}

static void Offer(stop_t *stops, int from, stop_t *stop)
{
    const span_t length =
        stops[from].length + Plane_Length(stops[from].place, stop->place);
    if (length < stop->length)
    {
        stop->length = length;
        stop->previous = from;
    }
}

static void Reach(detour_t *detour, int at)
{
    detour->reached |= 1U << at;
    detour->stops[at].open = false;
    for (int i = 1; i < detour->count; i++)
    {
        if (detour->stops[i].open)
        {
            Offer(detour->stops, at, &detour->stops[i]);
        }
    }
}

// Falls back on the next best way to a stop, unless there is no room there.
static void BarLastLeg(detour_t *detour, stop_t *stop)
{
    stop->open = stop->barred || stop->rejoins != MAP_NONE
                 || Body_CanWalkNow(detour->space, detour->body, stop->place,
                                    stop->place);
    stop->barred |= 1U << stop->previous;
    stop->length = SPAN_FAR;
    for (uint32_t others = stop->open ? detour->reached & ~stop->barred : 0;
         others; others &= others - 1)
    {
        Offer(detour->stops, __builtin_ctz(others), stop);
    }
}

static int MostPromising(const detour_t *detour)
{
    int best = MAP_NONE;
    span_t least = SPAN_FAR;
    for (int i = 1; i < detour->count; i++)
    {
        const stop_t *stop = &detour->stops[i];
        if (stop->open && stop->length + stop->left < least)
        {
            least = stop->length + stop->left;
            best = i;
        }
    }
    return best;
}

// Returns the nearest stop that is on the old route, or MAP_NONE. A leg is
// taken to be clear until the way through it is the most promising.
static int FindWay(detour_t *detour)
{
    Reach(detour, 0);
    for (int at; (at = MostPromising(detour)) != MAP_NONE;)
    {
        stop_t *stop = &detour->stops[at];
        if (!IsClear(detour, detour->stops[stop->previous].place, stop->place))
        {
            BarLastLeg(detour, stop);
        }
        else if (stop->rejoins != MAP_NONE)
        {
            return at;
        }
        else
        {
            Reach(detour, at);
        }
    }
    return MAP_NONE;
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
    detour_t detour;
    detour.space = space;
    detour.body = body;
    detour.bystanders = bystanders;
    detour.bystander_count = (int)Int_Min(count, DETOUR_BYSTANDERS);
    for (int i = 0; i < detour.bystander_count; i++)
    {
        detour.taken[i] = Box_Grown(bystanders[i], body->radius);
    }
    detour.stops[0] = (stop_t){.place = from, .rejoins = MAP_NONE};
    detour.count = 1;
    detour.rejoin_count = detour.reached = 0;
    for (int i = next; i <= Route_LastShortCut(old) && i < next + REJOINS; i++)
    {
        if (IsClear(&detour, old->points[i], old->points[i]))
        {
            AddStop(&detour, old->points[i], i);
            detour.rejoin_count++;
        }
    }
    if (detour.rejoin_count == 0)
    {
        return 0;
    }
    for (int i = 0; i < detour.bystander_count; i++)
    {
        AddCorners(&detour, detour.taken[i]);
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
