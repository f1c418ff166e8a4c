// A route is a straight line if that is clear. Else the body searches for
// itself, within a bound. Long routes, and all routes once a crowd has used up
// that budget, come from fields: searches from the goal, kept and shared.

#include "space/walk/route.h"

#include "space/map/internal.h"
#include "space/walk/enclosures.h"
#include "space/walk/islands.h"
#include "space/walk/pathfinder.h"
#include "space/walk/smoothing.h"

// Budgets for one tic.
#define ROUTES_PER_TIC 1500
#define SEARCHED_ROUTES_PER_TIC 150
#define OWN_VISITS_PER_TIC 3000
#define FIELD_VISITS_PER_TIC 1500
#define DETOURS_PER_TIC 24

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

void Planner_Free(planner_t *planner)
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
    if (!space->planner)
    {
        space->planner = Memory_Allocate(1, sizeof(planner_t));
    }
    return space->planner;
}

bool Route_MayDetour(space_t *space)
{
    return PlannerOf(space)->detours++ < DETOURS_PER_TIC;
}

void Route_RenewBudget(space_t *space)
{
    planner_t *planner = space->planner;
    if (!planner)
    {
        return;
    }
    planner->routes = planner->searched_routes = planner->detours = 0;
    planner->own_visits = planner->field_visits = 0;
    for (int i = 0; i < FIELD_COUNT; i++)
    {
        flow_field_t *field = &planner->fields[i];
        field->live = field->live && ++field->age < FIELD_LIFE_TICS;
        field->idle += field->live;
    }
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

// Leaves a path to the goal if it is found, else to the nearest place among
// those more or less on the way, which are searched first.
static route_verdict_t SearchAlone(const request_t *request)
{
    planner_t *planner = request->planner;
    pathfinder_t *search = &planner->own;
    Pathfinder_Begin(search, request->navmesh,
                     request->body->teleports ? SEARCH_TELEPORTING
                                              : SEARCH_OUTWARD,
                     request->start, &request->goal);
    const span_t straight = Plane_Length(request->start, request->goal);
    const int before = planner->own_visits;
    meeting_t meeting = {request->goal, MAP_NONE, SPAN_FAR};
    route_verdict_t verdict =
        SearchTo(search, &meeting, straight + straight / 4 + ON_THE_WAY,
                 &planner->own_visits, before + VISITS_ON_THE_WAY);
    const int on_the_way = search->settled.count;
    const bool known =
        verdict == UNDECIDED
        && (!Islands_MayTravel(request->navmesh, search->visits.items[0].beyond,
                               Space_CellAt(request->space, request->goal))
            || Enclosures_Part(&planner->enclosures, search, request->goal));
    const bool goes_on = verdict == UNDECIDED && !known;
    if (goes_on)
    {
        verdict = SearchTo(search, &meeting, SPAN_FAR, &planner->own_visits,
                           before + VISITS_PER_OWN_SEARCH);
    }
    if (verdict != FOUND)
    {
        meeting.visit =
            Path_NearestApproach(search, on_the_way, &meeting.point);
    }
    Path_FromOrigin(&planner->path, search, meeting.visit, meeting.point);
    if (goes_on && verdict == UNREACHABLE)
    {
        Enclosures_Keep(&planner->enclosures, search);
    }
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

static route_verdict_t FollowField(const request_t *request,
                                   flow_field_t *field)
{
    planner_t *planner = request->planner;
    meeting_t meeting = Pathfinder_Join(&field->search, request->start);
    field->idle = 0;
    const route_verdict_t verdict =
        SearchTo(&field->search, &meeting, SPAN_FAR, &planner->field_visits,
                 FIELD_VISITS_PER_TIC);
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
    const bool may_search = request->planner->own_visits < OWN_VISITS_PER_TIC;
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

bool Route_Find(space_t *space, const body_t *body, vec2_t from, vec2_t goal,
                route_t *route)
{
    planner_t *planner = PlannerOf(space);
    if (planner->routes++ >= ROUTES_PER_TIC)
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
    if (!FindPath(&request))
    {
        return false;
    }
    Path_Straighten(&planner->path, space, body, from, route);
    return true;
}
