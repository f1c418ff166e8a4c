// A route is a straight line if that is clear. Else the body searches for
// itself, within a bound. Long routes, and all routes once a crowd has used up
// that budget, come from fields: searches from the goal, kept and shared.

#include "space/walk/route.h"

#include <string.h>

#include "base/hash.h"
#include "space/map/internal.h"
#include "space/walk/enclosures.h"
#include "space/walk/islands.h"
#include "space/walk/pathfinder.h"
#include "space/walk/regions.h"
#include "space/walk/smoothing.h"

// Budgets for one tic.
#define ROUTES_PER_TIC 1500
#define SEARCHED_ROUTES_PER_TIC 150
#define OWN_VISITS_PER_TIC 3000
#define FIELD_VISITS_PER_TIC 1500
#define DETOURS_PER_TIC 24
#define STEP_WORK 1500000
#define ROUTE_WORK 2000000
#define FIELD_WORK 2000000
#define PLANNING_WORK 8000000 // routes, fields and searches together
#define SEARCH_WORK 2000000   // no search begins past this...

#define WORK_PER_OWN_SEARCH 2500000 // ...and one takes at most this

// A shared search that has come so far gives up.
#define MOST_FIELD_VISITS 40000

// How far it looks for a way to the goal's side of a wall: so many visits, and
// so much more than three times the straight distance.
#define VISITS_ROUND_A_WALL 400
#define ROUND_A_WALL SPAN(512)

#define FIELD_KEPT_TICS 70 // while idle; a save holds those that are kept

#define VISITS_PER_OWN_SEARCH 1000
#define VISITS_ON_THE_WAY 72
#define ON_THE_WAY SPAN(128) // with a quarter of the distance, a short detour
#define FIELD_COUNT 8
#define FIELD_IDLE_TICS 10
#define FIELD_LIFE_TICS 350

// Another goal's field serves while the body is this many times farther away.
#define SHARING_RATIO 3

#define GOAL_SHIFT FIX(96)

typedef struct
{
    pathfinder_t search;
    bool live;
    int32_t age, idle; // tics
} flow_field_t;

typedef struct planner_s
{
    int routes, searched_routes, own_visits, field_visits,
        detours; // spent this tic
    pathfinder_t own;
    flow_field_t fields[FIELD_COUNT];
    enclosures_t enclosures;
    path_t path;
    uint32_t shape; // a hash of the cells; 0 until it is needed
} planner_t;

typedef struct
{
    space_t *space;
    planner_t *planner;
    const body_t *body;
    navmesh_t *navmesh;
    vec2_t start, goal;
} request_t;

typedef enum
{
    FOUND,
    UNREACHABLE,
    UNDECIDED
} route_verdict_t;

void Planner_Release(planner_t *planner)
{
    if (!planner)
    {
        return;
    }
    for (int i = 0; i < FIELD_COUNT; i++)
    {
        Pathfinder_Free(&planner->fields[i].search);
    }
    Pathfinder_Free(&planner->own);
    Enclosures_Free(&planner->enclosures);
    LIST_FREE(&planner->path.points);
    free(planner);
}

static planner_t *PlannerOf(space_t *space)
{
    walking_t *walking = Walking_Of(space);
    if (!walking->planner)
    {
        walking->planner = Memory_Allocate(1, sizeof(planner_t));
    }
    return walking->planner;
}

bool Route_MayLookAhead(space_t *space)
{
    return Work_IsUnder(space, WORK_STEPS, STEP_WORK);
}

bool Route_MayDetour(space_t *space)
{
    return PlannerOf(space)->detours++ < DETOURS_PER_TIC
           && Work_IsUnder(space, WORK_STEPS, STEP_WORK * 3 / 2);
}

void Route_RenewBudget(space_t *space)
{
    walking_t *walking = Walking_Of(space);
    memset(walking->spent, 0, sizeof(walking->spent));
    walking->tic++;
    walking->in_tic = true;
    Navmesh_Trim(space);

    planner_t *planner = PlannerOf(space);
    planner->routes = planner->searched_routes = planner->detours = 0;
    planner->own_visits = planner->field_visits = 0;
    for (int i = 0; i < FIELD_COUNT; i++)
    {
        flow_field_t *field = &planner->fields[i];
        field->live = field->live && ++field->age < FIELD_LIFE_TICS;
        field->idle += field->live;
        if (field->idle > FIELD_KEPT_TICS && Corrected(CORRECT_ROUTE_WORK))
        {
            field->live = false;
        }
    }
}

void Route_EndTic(space_t *space)
{
    Walking_Of(space)->in_tic = false;
}

static route_verdict_t SearchTo(pathfinder_t *search, meeting_t *meeting,
                                span_t horizon, int *spent, int budget)
{
    Pathfinder_Meet(search, meeting, horizon, spent, budget);
    if (meeting->visit != MAP_NONE)
    {
        return FOUND;
    }
    return Pathfinder_Horizon(search) == SPAN_FAR ? UNREACHABLE : UNDECIDED;
}

static bool IsHopeless(const request_t *request)
{
    planner_t *planner = request->planner;
    const int from = planner->own.visits.items[0].beyond;
    const int to = Space_CellAt(request->space, request->goal);
    return !(Corrected(CORRECT_ROUTE_WORK)
                 ? Regions_MayTravel
                 : Islands_MayTravel)(request->navmesh, from, to)
           || Enclosures_Part(&planner->enclosures, &planner->own,
                              request->goal);
}

// The place to go to instead of the goal, from the first `on_the_way` visits.
// If that is behind a wall, it looks farther afield.
static void Approach(const request_t *request, int on_the_way,
                     meeting_t *meeting)
{
    planner_t *planner = request->planner;
    pathfinder_t *search = &planner->own;
    meeting_t none = *meeting;
    meeting->visit =
        Path_NearestApproach(search, on_the_way, false, &meeting->point);
    if (!Corrected(CORRECT_NEAREST_APPROACH)
        || Path_IsOpen(request->space, meeting->point, request->goal))
    {
        return;
    }
    const span_t straight = Plane_Length(request->start, request->goal);
    Pathfinder_Meet(
        search, &none, 3 * straight + ROUND_A_WALL, &planner->own_visits,
        planner->own_visits + VISITS_ROUND_A_WALL - search->settled.count);
    meeting_t other = none;
    other.visit =
        Path_NearestApproach(search, search->settled.count, true, &other.point);
    if (Path_IsOpen(request->space, other.point, request->goal))
    {
        *meeting = other;
    }
}

// Leaves a path to the goal if it is found, else to the nearest place among
// those more or less on the way, which are searched first.
static route_verdict_t SearchAlone(const request_t *request)
{
    planner_t *planner = request->planner;
    pathfinder_t *search = &planner->own;
    const work_account_t account = Work_ChargeTo(request->space, WORK_SEARCHES);
    Pathfinder_Begin(search, request->navmesh,
                     request->body->teleports ? SEARCH_TELEPORTING
                                              : SEARCH_OUTWARD,
                     request->start, &request->goal);
    Pathfinder_Allow(search, WORK_PER_OWN_SEARCH);
    const span_t straight = Plane_Length(request->start, request->goal);
    const int before = planner->own_visits;
    meeting_t meeting = {request->goal, MAP_NONE, SPAN_FAR};
    route_verdict_t verdict =
        SearchTo(search, &meeting, straight + straight / 4 + ON_THE_WAY,
                 &planner->own_visits, before + VISITS_ON_THE_WAY);
    const int on_the_way = search->settled.count;
    const bool known = verdict == UNDECIDED && IsHopeless(request);
    const bool goes_on = verdict == UNDECIDED && !known;
    if (goes_on)
    {
        verdict = SearchTo(search, &meeting, SPAN_FAR, &planner->own_visits,
                           before + VISITS_PER_OWN_SEARCH);
    }
    if (verdict != FOUND)
    {
        Approach(request, on_the_way, &meeting);
    }
    Path_FromOrigin(&planner->path, search, meeting.visit, meeting.point);
    if (goes_on && verdict == UNREACHABLE)
    {
        Enclosures_Keep(&planner->enclosures, search);
    }
    Work_ChargeTo(request->space, account);
    return known ? UNREACHABLE : verdict;
}

static vec2_t FieldGoal(const flow_field_t *field)
{
    return field->search.visits.items[0].place;
}

// The field of this very goal; else, if `any`, of one that is near enough.
static flow_field_t *FindField(const request_t *request, bool any)
{
    flow_field_t *best = NULL;
    span_t least =
        any ? Plane_Length(request->start, request->goal) / SHARING_RATIO : 0;
    for (int i = 0; i < FIELD_COUNT; i++)
    {
        flow_field_t *field = &request->planner->fields[i];
        if (field->live && field->search.navmesh == request->navmesh)
        {
            span_t apart = Plane_Length(FieldGoal(field), request->goal);
            if (apart > 0 && apart <= least)
            {
                apart = Pathfinder_Join(&field->search, request->goal).length;
            }
            if (apart <= least)
            {
                best = field;
                least = apart;
            }
        }
    }
    return best;
}

static flow_field_t *OpenField(const request_t *request)
{
    for (int i = 0; i < FIELD_COUNT; i++)
    {
        flow_field_t *field = &request->planner->fields[i];
        if (!field->live || field->idle > FIELD_IDLE_TICS)
        {
            Pathfinder_Begin(&field->search, request->navmesh, SEARCH_INWARD,
                             request->goal, NULL);
            field->live = true;
            field->age = 0;
            return field;
        }
    }
    return NULL;
}

// Turns the field towards a body that it has not reached, and goes on with it.
static route_verdict_t ExtendField(const request_t *request,
                                   pathfinder_t *search, meeting_t *meeting)
{
    if (meeting->visit != MAP_NONE)
    {
        return FOUND;
    }
    if (search->visits.count >= MOST_FIELD_VISITS
        || Pathfinder_Horizon(search) == SPAN_FAR)
    {
        return UNREACHABLE;
    }
    if (!Work_IsUnder(request->space, WORK_FIELDS, FIELD_WORK))
    {
        return UNDECIDED;
    }
    const work_account_t account = Work_ChargeTo(request->space, WORK_FIELDS);
    Pathfinder_Aim(search, request->start);
    Pathfinder_Allow(search,
                     Int_Max(FIELD_WORK - Work_Spent(request->space), 1));
    int visits = 0;
    const route_verdict_t verdict =
        SearchTo(search, meeting, SPAN_FAR, &visits, INT32_MAX);
    Work_ChargeTo(request->space, account);
    return verdict;
}

static route_verdict_t FollowField(const request_t *request,
                                   flow_field_t *field)
{
    planner_t *planner = request->planner;
    meeting_t meeting = Pathfinder_Join(&field->search, request->start);
    field->idle = 0;
    const route_verdict_t verdict =
        Corrected(CORRECT_ROUTE_WORK)
            ? ExtendField(request, &field->search, &meeting)
            : SearchTo(&field->search, &meeting, SPAN_FAR,
                       &planner->field_visits, FIELD_VISITS_PER_TIC);
    if (verdict == FOUND)
    {
        Path_ToOrigin(&planner->path, &field->search, request->start,
                      meeting.visit, request->goal);
    }
    return verdict;
}

// Leaves a path, unless the budget is spent.
static bool FindPath(const request_t *request)
{
    const bool may_search =
        request->planner->own_visits < OWN_VISITS_PER_TIC
        && Work_IsUnder(request->space, WORK_SEARCHES, SEARCH_WORK)
        && Work_IsUnder(request->space, WORK_ROUTES, ROUTE_WORK);
    flow_field_t *field = FindField(request, !may_search);
    const bool searched = may_search && !field;
    if (searched && SearchAlone(request) != UNDECIDED)
    {
        return true;
    }
    field = field ? field : FindField(request, true);
    field = field ? field : OpenField(request);
    const route_verdict_t verdict =
        field ? FollowField(request, field) : UNDECIDED;
    if (verdict != UNREACHABLE)
    {
        return verdict == FOUND;
    }
    if (may_search && !searched)
    {
        SearchAlone(request);
    }
    return may_search;
}

// Node builders leave subsectors with no area, and so with no way in or out.
static vec2_t OutOfFlatCell(const space_t *space, vec2_t point)
{
    static const vec2_t nudges[] = {{0, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
    for (int i = 0; i < COUNT_OF(nudges); i++)
    {
        const vec2_t near = Plane_Offset(point, nudges[i].x * FIX_ONE / 2,
                                         nudges[i].y * FIX_ONE / 2);
        const portal_t *portals;
        if (Space_Portals(space, Space_CellAt(space, near), &portals) > 0)
        {
            return near;
        }
    }
    return point;
}

// A crowd that follows fields may have what the searches have left.
static bool MayRoute(space_t *space)
{
    const int64_t *spent = Walking_Of(space)->spent;
    return Work_IsUnder(space, WORK_ROUTES,
                        Int_Max(ROUTE_WORK, PLANNING_WORK - spent[WORK_SEARCHES]
                                                - spent[WORK_FIELDS]));
}

static bool FindRoute(space_t *space, const body_t *body, vec2_t from,
                      vec2_t goal, route_t *route)
{
    planner_t *planner = PlannerOf(space);
    if (planner->routes++ >= ROUTES_PER_TIC || !MayRoute(space))
    {
        return false;
    }
    *route = (route_t){.points = {goal}, .count = 1, .ending = ROUTE_ENDS};
    if (Body_CanWalkNow(space, body, from, goal))
    {
        return true;
    }
    if (planner->searched_routes++ >= SEARCHED_ROUTES_PER_TIC)
    {
        return false;
    }

    request_t request = {space, planner, body, Navmesh_For(space, body),
                         from,  goal};
    if (Body_NearestFit(space, body, goal, GOAL_SHIFT, &request.goal)
        && Body_CanWalkNow(space, body, from, request.goal))
    {
        route->points[0] = request.goal;
        return true;
    }
    Body_NearestFit(space, body, from, body->radius, &request.start);
    if (Corrected(CORRECT_FLAT_CELLS))
    {
        request.start = OutOfFlatCell(space, request.start);
        request.goal = OutOfFlatCell(space, request.goal);
    }
    if (!FindPath(&request))
    {
        return false;
    }
    Path_Straighten(&planner->path, space, body, from, route);
    return true;
}

bool Route_Find(space_t *space, const body_t *body, vec2_t from, vec2_t goal,
                route_t *route)
{
    const work_account_t account = Work_ChargeTo(space, WORK_ROUTES);
    const bool found = FindRoute(space, body, from, goal, route);
    Work_ChargeTo(space, account);
    return found;
}

static uint32_t Shape(space_t *space)
{
    planner_t *planner = PlannerOf(space);
    if (!planner->shape)
    {
        uint64_t hash = space->map.leaf_count;
        for (int i = 0; i < space->first_portal[space->map.leaf_count]; i++)
        {
            const portal_t *portal = &space->portals[i];
            Hash_Number(&hash, (int64_t)portal->left.x * 3 + portal->left.y
                                   + portal->cell);
        }
        planner->shape = (uint32_t)(hash >> 32) | 1;
    }
    return planner->shape;
}

static void SyncField(stream_t *stream, space_t *space, flow_field_t *field,
                      bool same_cells)
{
    body_t body = stream->reading ? (body_t){0} : field->search.navmesh->body;
    vec2_t goal = stream->reading ? (vec2_t){0, 0} : FieldGoal(field);
    Stream_Int(stream, &body.radius);
    Stream_Int(stream, &body.height);
    Stream_Int(stream, &body.step);
    Stream_Bool(stream, &body.flies);
    Stream_Bool(stream, &body.opens_doors);
    Stream_Bool(stream, &body.teleports);
    Stream_Unsigned(stream, &body.stopped_by);
    Stream_Vec2(stream, &goal);
    Stream_Range(stream, &field->age, 0, FIELD_LIFE_TICS);
    Stream_Range(stream, &field->idle, 0, FIELD_KEPT_TICS);
    if (stream->reading)
    {
        Pathfinder_Begin(&field->search, Navmesh_For(space, &body),
                         SEARCH_INWARD, goal, NULL);
    }
    Pathfinder_Sync(stream, &field->search,
                    same_cells ? space->map.leaf_count : INT32_MAX);
}

void Route_Sync(stream_t *stream, space_t *space)
{
    flow_field_t *fields = PlannerOf(space)->fields;
    for (flow_field_t *field = fields; field < fields + FIELD_COUNT; field++)
    {
        Stream_Bool(stream, &field->live);
        if (field->live)
        {
            uint32_t shape = Shape(space);
            Stream_Unsigned(stream, &shape);
            SyncField(stream, space, field, shape == Shape(space));
            field->live = shape == Shape(space) && !stream->failed;
        }
    }
}
