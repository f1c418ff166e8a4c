#include "space/walk/pathfinder.h"

#include <assert.h>

#include "space/map/internal.h"

// A jump is not taken to save a few steps.
#define TELEPORT_LENGTH SPAN(64)

// The work of settling a visit, of queueing one, and of weighing a point.
#define SETTLE_WORK 400
#define QUEUE_WORK 150
#define POINT_WORK 70

static const best_way_t unreached = {SPAN_FAR, MAP_NONE};

// Call after the navmesh may have gained waypoints.
static void CoverWaypoints(pathfinder_t *search)
{
    const int count = search->navmesh->waypoints.list.count;
    if (count > search->best.count)
    {
        LIST_RESERVE(&search->best, count);
        while (search->best.count < count)
        {
            search->best.items[search->best.count++] = unreached;
        }
    }
}

static navcell_t *NavcellOf(pathfinder_t *search, int cell)
{
    navcell_t *navcell = Navmesh_Cell(search->navmesh, cell);
    CoverWaypoints(search);
    return navcell;
}

static void Enqueue(pathfinder_t *search, int index)
{
    const visit_t *visit = &search->visits.items[index];
    Work_Add(search->space, QUEUE_WORK);
    Heap_Push(&search->heap, visit->length + visit->ahead, index);
}

static span_t Ahead(const pathfinder_t *search, vec2_t place)
{
    return search->aimed ? Plane_Length(place, search->aim) : 0;
}

// Takes a better way to a waypoint. The caller says through which cells.
static inline visit_t *Record(pathfinder_t *search, int waypoint, vec2_t place,
                              span_t length, int previous)
{
    best_way_t *best = &search->best.items[waypoint];
    if (best->visit == MAP_NONE)
    {
        best->visit = search->visits.count;
        LIST_PUSH(&search->visits, (visit_t){.place = place,
                                             .waypoint = waypoint,
                                             .ahead = Ahead(search, place),
                                             .teleport = MAP_NONE});
    }
    visit_t *visit = &search->visits.items[best->visit];
    best->to_beat = visit->length = length;
    visit->previous = previous;
    Enqueue(search, best->visit);
    return visit;
}

void Pathfinder_Begin(pathfinder_t *search, navmesh_t *navmesh,
                      search_kind_t kind, vec2_t origin, const vec2_t *aim)
{
    for (int i = 1; i < search->visits.count; i++)
    {
        search->best.items[search->visits.items[i].waypoint] = unreached;
    }
    search->space = navmesh->space;
    search->navmesh = navmesh;
    search->kind = kind;
    search->work_limit = INT64_MAX;
    search->aimed = aim != NULL;
    search->aim = aim ? *aim : origin;
    search->visits.count = search->settled.count = search->heap.count = 0;
    LIST_PUSH(&search->visits,
              (visit_t){.place = origin,
                        .waypoint = MAP_NONE,
                        .ahead = Ahead(search, origin),
                        .previous = MAP_NONE,
                        .behind = MAP_NONE,
                        .beyond = Space_CellAt(navmesh->space, origin),
                        .teleport = MAP_NONE});
    Enqueue(search, 0);
}

void Pathfinder_Free(pathfinder_t *search)
{
    LIST_FREE(&search->visits);
    LIST_FREE(&search->settled);
    LIST_FREE(&search->heap);
    LIST_FREE(&search->best);
}

void Pathfinder_Allow(pathfinder_t *search, int64_t work)
{
    if (Corrected(CORRECT_ROUTE_WORK))
    {
        search->work_limit = Work_Spent(search->space) + work;
    }
}

void Pathfinder_Aim(pathfinder_t *search, vec2_t aim)
{
    Work_Add(search->space, 10 * search->visits.count);
    search->aimed = true;
    search->aim = aim;
    search->heap.count = 0;
    for (int i = 0; i < search->visits.count; i++)
    {
        visit_t *visit = &search->visits.items[i];
        if (!visit->settled)
        {
            visit->ahead = Ahead(search, visit->place);
            Enqueue(search, i);
        }
    }
}

span_t Pathfinder_Horizon(pathfinder_t *search)
{
    heap_t *heap = &search->heap;
    while (heap->count && search->visits.items[Heap_LeastNumber(heap)].settled)
    {
        Heap_Pop(heap);
    }
    return heap->count ? (span_t)Int_Min(Heap_LeastKey(heap), SPAN_FAR)
                       : SPAN_FAR;
}

// The navmesh takes every door as open and every lift as level, but a door may
// open from one side only, and a lift may not come when called from below.
static bool MayCross(const space_t *space, const body_t *body,
                     const portal_t *portal)
{
    const int from = portal->from_sector;
    const int to = portal->to_sector;
    if (from == to)
    {
        return true;
    }
    const map_line_t *line = &space->map.lines[portal->line];
    const map_sector_t *near = &space->map.sectors[from];
    const map_sector_t *far = &space->map.sectors[to];
    if (far->door && Sector_Opening(far, far) < body->height)
    {
        return line->flags & LINE_OF_CALLED_DOOR
               || (line->flags & LINE_OPENS_DOOR && line->back == to);
    }
    if (!far->lift)
    {
        return true;
    }
    const bool too_high =
        body->flies ? Sector_Opening(near, far) < body->height
                    : (int64_t)*far->floor - *near->floor > body->step;
    return far->called_from_below || near->lift || near->door || !too_high;
}

static bool Teleports(const space_t *space, const portal_t *portal)
{
    return portal->leaves_front
           && space->map.lines[portal->line].flags & LINE_TELEPORTS;
}

// The ends of a jump are waypoints apart from the navmesh's own. Where it list
// has no line.
static int JumpWaypoint(pathfinder_t *search, vec2_t place, int line)
{
    const int waypoint = Waypoints_Number(&search->navmesh->waypoints, place,
                                          MAP_NONE - 2 - line);
    CoverWaypoints(search);
    return waypoint;
}

static void Jump(pathfinder_t *search, int index, int line)
{
    const map_t *map = &search->space->map;
    const span_t length = search->visits.items[index].length + TELEPORT_LENGTH;
    Work_Add(search->space, 6 * map->teleport_count);
    for (int i = 0; i < map->teleport_count; i++)
    {
        if (map->teleports[i].line != line)
        {
            continue;
        }
        const vec2_t place = map->teleports[i].destination;
        const int waypoint = JumpWaypoint(search, place, MAP_NONE);
        if (length < search->best.items[waypoint].to_beat)
        {
            visit_t *visit = Record(search, waypoint, place, length, index);
            visit->behind = MAP_NONE;
            visit->beyond = Space_CellAt(search->space, place);
        }
    }
}

// The waypoint that a walk to a guarded point reaches, or MAP_NONE.
static int PastGuard(pathfinder_t *search, const navpoint_t *point)
{
    const space_t *space = search->space;
    if (point->portal == MAP_NONE)
    {
        return search->kind == SEARCH_TELEPORTING
                       && space->map.lines[point->line].flags
                              & LINE_SWITCH_TELEPORTS
                   ? JumpWaypoint(search, point->place, point->line)
                   : MAP_NONE;
    }
    const portal_t *portal = &space->portals[point->portal];
    const portal_t *walked =
        search->kind == SEARCH_INWARD ? &space->portals[portal->twin] : portal;
    if (!MayCross(space, &search->navmesh->body, walked))
    {
        return MAP_NONE;
    }
    if (Teleports(space, walked))
    {
        return search->kind == SEARCH_TELEPORTING
                   ? JumpWaypoint(search, point->place, walked->line)
                   : MAP_NONE;
    }
    return point->waypoint;
}

// MAP_NONE unless a walk of that length is the best yet to the point.
static inline int Improves(pathfinder_t *search, const navpoint_t *point,
                           span_t length)
{
    const int waypoint =
        point->guarded ? PastGuard(search, point) : point->waypoint;
    return waypoint != MAP_NONE && length < search->best.items[waypoint].to_beat
               ? waypoint
               : MAP_NONE;
}

static inline void WalkTo(pathfinder_t *search, int from, int cell,
                          const navpoint_t *point, int waypoint, span_t length)
{
    visit_t *visit = Record(search, waypoint, point->place, length, from);
    visit->behind = cell;
    visit->beyond = point->beyond;
    visit->side = point->side;
    if (waypoint != point->waypoint)
    {
        visit->beyond = MAP_NONE;
        visit->teleport = point->line;
    }
}

// From a place whose legs the cell does not keep.
static bool ExpandFromPlace(pathfinder_t *search, int index, int cell,
                            const navcell_t *navcell)
{
    const visit_t here = search->visits.items[index];
    bool hindered = false;
    for (int i = 0; i < navcell->count; i++)
    {
        const navpoint_t *point = &navcell->points[i];
        const span_t length =
            here.length + Plane_Length(here.place, point->place);
        const int waypoint = Improves(search, point, length);
        if (waypoint == MAP_NONE)
        {
            continue;
        }
        Work_Add(search->space, navcell->leg_work / 4);
        if (Navcell_Joins(search->navmesh, navcell, here.place, point->place))
        {
            WalkTo(search, index, cell, point, waypoint, length);
        }
        else
        {
            hindered = true;
        }
    }
    return hindered;
}

static bool ExpandFromPoint(pathfinder_t *search, int index, int cell,
                            navcell_t *navcell, int own)
{
    const span_t so_far = search->visits.items[index].length;
    leg_t *legs = &navcell->legs[own * navcell->count];
    if (legs[own] == LEG_UNMEASURED)
    {
        Navcell_MeasureLegs(navcell, own);
    }
    bool hindered = false;
    for (int i = 0; i < navcell->count; i++)
    {
        const navpoint_t *point = &navcell->points[i];
        const span_t length = so_far + (span_t)(legs[i] / LEG_STATES);
        const int waypoint = Improves(search, point, length);
        if (waypoint == MAP_NONE)
        {
            continue;
        }
        Work_Add(search->space, navcell->leg_work);
        if (legs[i] % LEG_STATES == LEG_UNTRIED)
        {
            Navcell_TryLeg(search->navmesh, navcell, own, i);
        }
        if (legs[i] % LEG_STATES == LEG_CLEAR)
        {
            WalkTo(search, index, cell, point, waypoint, length);
        }
        else
        {
            hindered = true;
        }
    }
    return hindered;
}

static void Expand(pathfinder_t *search, int index, int cell, bool side)
{
    navcell_t *navcell = NavcellOf(search, cell);
    Work_Add(search->space, navcell->count * POINT_WORK);
    const int waypoint = search->visits.items[index].waypoint;
    const int own =
        waypoint == MAP_NONE
            ? navcell->count
            : search->navmesh->waypoints.list.items[waypoint].point[side];
    const bool hindered =
        navcell->legs && own < navcell->count
                && navcell->points[own].waypoint == waypoint
            ? ExpandFromPoint(search, index, cell, navcell, own)
            : ExpandFromPlace(search, index, cell, navcell);
    search->visits.items[index].hindered |= hindered;
}

// In the cell behind, a turn here can only help where the way was not straight.
int Pathfinder_Advance(pathfinder_t *search)
{
    const int index = Heap_Pop(&search->heap);
    assert(!search->visits.items[index].settled);
    search->visits.items[index].settled = true;
    LIST_PUSH(&search->settled, index);
    Work_Add(search->space, SETTLE_WORK);
    const visit_t here = search->visits.items[index];
    if (here.waypoint != MAP_NONE)
    {
        search->best.items[here.waypoint].to_beat = 0;
    }
    if (here.teleport != MAP_NONE)
    {
        Jump(search, index, here.teleport);
        return index;
    }
    if (here.beyond != MAP_NONE)
    {
        Expand(search, index, here.beyond, !here.side);
    }
    if (here.behind != MAP_NONE && search->visits.items[here.previous].hindered)
    {
        Expand(search, index, here.behind, here.side);
    }
    return index;
}

static void TryJoin(pathfinder_t *search, int index, meeting_t *meeting)
{
    if (index == MAP_NONE || !search->visits.items[index].settled)
    {
        return;
    }
    const visit_t *visit = &search->visits.items[index];
    const span_t total =
        visit->length + Plane_Length(visit->place, meeting->point);
    if (total < meeting->length
        && Body_CanWalk(search->space, &search->navmesh->body, visit->place,
                        meeting->point))
    {
        meeting->length = total;
        meeting->visit = index;
    }
}

meeting_t Pathfinder_Join(pathfinder_t *search, vec2_t point)
{
    const int cell = Space_CellAt(search->space, point);
    const navcell_t *navcell = NavcellOf(search, cell);
    meeting_t meeting = {point, MAP_NONE, SPAN_FAR};
    Work_Add(search->space, SETTLE_WORK + navcell->count * POINT_WORK);
    if (search->visits.items[0].beyond == cell)
    {
        TryJoin(search, 0, &meeting);
    }
    for (int i = 0; i < navcell->count; i++)
    {
        TryJoin(search, search->best.items[navcell->points[i].waypoint].visit,
                &meeting);
    }
    return meeting;
}

void Pathfinder_Meet(pathfinder_t *search, meeting_t *meeting, span_t horizon,
                     int *spent, int budget)
{
    const int cell = Space_CellAt(search->space, meeting->point);
    while (*spent < budget && Work_Spent(search->space) < search->work_limit
           && Pathfinder_Horizon(search) < Int_Min(meeting->length, horizon))
    {
        ++*spent;
        const int index = Pathfinder_Advance(search);
        const visit_t *visit = &search->visits.items[index];
        if ((visit->beyond == cell || visit->behind == cell)
            && visit->teleport == MAP_NONE)
        {
            TryJoin(search, index, meeting);
        }
    }
}

static void SyncVisit(stream_t *stream, int cells, int count, visit_t *visit,
                      int32_t *key)
{

    Stream_Vec2(stream, &visit->place);
    Stream_Int(stream, key);
    Stream_Range(stream, &visit->length, 0, SPAN_FAR);
    Stream_Range(stream, &visit->previous, 0, count - 1);
    Stream_Range(stream, &visit->behind, 0, cells - 1);
    Stream_Range(stream, &visit->beyond, MAP_NONE, cells - 1);
    Stream_Bool(stream, &visit->side);
}

// The heap and the best ways follow from the visits.
void Pathfinder_Sync(stream_t *stream, pathfinder_t *search, int cells)
{
    assert(search->kind == SEARCH_INWARD);
    waypoints_t *waypoints = &search->navmesh->waypoints;
    int32_t count = search->visits.count;
    Stream_Vec2(stream, &search->aim);
    Stream_Count(stream, &count);
    for (int i = 0; i < count && !stream->failed; i++)
    {
        visit_t visit = i < search->visits.count
                            ? search->visits.items[i]
                            : (visit_t){.teleport = MAP_NONE};
        Stream_Bool(stream, &visit.settled);
        Stream_Bool(stream, &visit.hindered);
        int32_t key = stream->reading || i == 0
                          ? 0
                          : waypoints->list.items[visit.waypoint].key;
        if (i > 0)
        {
            SyncVisit(stream, cells, count, &visit, &key);
        }
        if (stream->reading && i == 0)
        {
            search->visits.items[0] = visit;
        }
        else if (stream->reading)
        {
            visit.waypoint = Waypoints_Number(waypoints, visit.place, key);
            CoverWaypoints(search);
            search->best.items[visit.waypoint] =
                (best_way_t){visit.settled ? 0 : visit.length, i};
            LIST_PUSH(&search->visits, visit);
        }
    }
    if (stream->reading)
    {
        Pathfinder_Aim(search, search->aim);
    }
}
