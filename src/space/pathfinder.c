#include "space/pathfinder.h"

#include <string.h>

#include "space/internal.h"

// A jump is not taken to save a few steps.
#define TELEPORT_LENGTH SPAN(64)

// Turns a teleport line into a number below every cell's, and back.
static int AsCell(int line)
{
    return MAP_NONE - 1 - line;
}

// Call after the mesh may have gained waypoints.
static void CoverWaypoints(pathfinder_t *search)
{
    const int count = search->mesh->waypoints.list.count;
    const int covered = search->visit_of.count;
    if (count > covered)
    {
        LIST_RESERVE(&search->visit_of, count);
        search->visit_of.count = search->visit_of.capacity;
        memset(search->visit_of.items + covered, 0,
               (search->visit_of.count - covered) * sizeof(int32_t));
    }
}

static room_t *RoomOf(pathfinder_t *search, int cell)
{
    room_t *room = Mesh_Room(search->mesh, cell);
    CoverWaypoints(search);
    return room;
}

// The origin is no waypoint, so its number, 0, stands for none.
static int VisitOf(const pathfinder_t *search, int waypoint)
{
    return search->visit_of.items[waypoint];
}

static bool Improves(const pathfinder_t *search, int waypoint, span_t length)
{
    const int index = VisitOf(search, waypoint);
    return index == 0
           || (length < search->visits.items[index].length
               && !search->visits.items[index].settled);
}

static void Enqueue(pathfinder_t *search, int index)
{
    const visit_t *visit = &search->visits.items[index];
    Heap_Push(&search->heap, visit->length + visit->ahead, index);
}

static void AddVisit(pathfinder_t *search, int waypoint, vec2_t place, int cell)
{
    LIST_PUSH(
        &search->visits,
        (visit_t){.place = place,
                  .cell = cell,
                  .waypoint = waypoint,
                  .ahead = search->aimed ? Plane_Length(place, search->aim) : 0,
                  .previous = MAP_NONE,
                  .teleport = MAP_NONE});
}

static visit_t *Record(pathfinder_t *search, int waypoint, span_t length,
                       int previous)
{
    int32_t *index = &search->visit_of.items[waypoint];
    if (*index == 0)
    {
        const waypoint_t *at = &search->mesh->waypoints.list.items[waypoint];
        *index = search->visits.count;
        AddVisit(search, waypoint, at->place, at->cell);
    }
    visit_t *visit = &search->visits.items[*index];
    visit->length = length;
    visit->previous = previous;
    visit->teleport = MAP_NONE;
    Enqueue(search, *index);
    return visit;
}

void Pathfinder_Begin(pathfinder_t *search, mesh_t *mesh, search_kind_t kind,
                      vec2_t origin, const vec2_t *aim)
{
    for (int i = 1; i < search->visits.count; i++)
    {
        search->visit_of.items[search->visits.items[i].waypoint] = 0;
    }
    search->space = mesh->space;
    search->mesh = mesh;
    search->kind = kind;
    search->aimed = aim != NULL;
    search->aim = aim ? *aim : origin;
    search->visits.count = search->settled.count = search->heap.count = 0;
    AddVisit(search, MAP_NONE, origin, Space_CellAt(mesh->space, origin));
    Enqueue(search, 0);
}

void Pathfinder_Free(pathfinder_t *search)
{
    LIST_FREE(&search->visits);
    LIST_FREE(&search->settled);
    LIST_FREE(&search->heap);
    LIST_FREE(&search->visit_of);
}

void Pathfinder_Aim(pathfinder_t *search, vec2_t aim)
{
    search->aimed = true;
    search->aim = aim;
    search->heap.count = 0;
    for (int i = 0; i < search->visits.count; i++)
    {
        visit_t *visit = &search->visits.items[i];
        if (!visit->settled)
        {
            visit->ahead = Plane_Length(visit->place, aim);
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

// The mesh takes every door as open and every lift as level, but a door may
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
        return line->flags & LINE_OPENS_DOOR && line->back == to;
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

static int WaypointAt(pathfinder_t *search, vec2_t place, int cell)
{
    const int waypoint =
        Waypoints_Number(&search->mesh->waypoints, place, cell);
    CoverWaypoints(search);
    return waypoint;
}

static void Jump(pathfinder_t *search, int index, int line)
{
    const map_t *map = &search->space->map;
    const span_t length = search->visits.items[index].length + TELEPORT_LENGTH;
    for (int i = 0; i < map->teleport_count; i++)
    {
        if (map->teleports[i].line == line)
        {
            const vec2_t place = map->teleports[i].destination;
            const int waypoint =
                WaypointAt(search, place, Space_CellAt(search->space, place));
            if (Improves(search, waypoint, length))
            {
                Record(search, waypoint, length, index)->teleport = line;
            }
        }
    }
}

// The waypoint past a guarded spot, or MAP_NONE. A teleport line stands in for
// the cell.
static int PastGuard(pathfinder_t *search, const spot_t *spot)
{
    const space_t *space = search->space;
    const portal_t *portal = &space->portals[spot->portal];
    const portal_t *walked =
        search->kind == SEARCH_INWARD ? &space->portals[portal->twin] : portal;
    if (!MayCross(space, &search->mesh->body, walked))
    {
        return MAP_NONE;
    }
    if (Teleports(space, walked))
    {
        return search->kind == SEARCH_TELEPORTING
                   ? WaypointAt(search, spot->place, AsCell(walked->line))
                   : MAP_NONE;
    }
    return spot->onward;
}

static int Onward(pathfinder_t *search, const spot_t *spot)
{
    return spot->guarded ? PastGuard(search, spot) : spot->onward;
}

// From a place whose legs the room does not keep.
static void ExpandFromPlace(pathfinder_t *search, int index, const room_t *room)
{
    const visit_t here = search->visits.items[index];
    for (int i = 0; i < room->count; i++)
    {
        const spot_t *spot = &room->spots[i];
        const int waypoint = Onward(search, spot);
        const span_t length =
            here.length + Plane_Length(here.place, spot->place);
        if (waypoint != MAP_NONE && Improves(search, waypoint, length)
            && (room->bare
                || Body_CanWalk(search->space, &search->mesh->body, here.place,
                                spot->place)))
        {
            Record(search, waypoint, length, index);
        }
    }
}

static void ExpandFromSpot(pathfinder_t *search, int index, room_t *room,
                           int own)
{
    const span_t so_far = search->visits.items[index].length;
    const spot_t *here = &room->spots[own];
    const int entry = here->portal == MAP_NONE ? INT32_MAX : here->portal;
    leg_t *legs = &room->legs[own * room->count];
    for (int i = 0; i < room->count; i++)
    {
        const spot_t *spot = &room->spots[i];
        if (legs[i] % LEG_STATES == LEG_BLOCKED || spot->portal == entry)
        {
            continue;
        }
        if (legs[i] == LEG_UNMEASURED)
        {
            legs[i] = room->legs[i * room->count + own] =
                Plane_Length(here->place, spot->place) * LEG_STATES
                + LEG_UNTRIED;
        }
        const int waypoint = Onward(search, spot);
        const span_t length = so_far + (span_t)(legs[i] / LEG_STATES);
        if (waypoint != MAP_NONE && Improves(search, waypoint, length)
            && (legs[i] % LEG_STATES == LEG_CLEAR
                || Room_TryLeg(search->mesh, room, own, i)))
        {
            Record(search, waypoint, length, index);
        }
    }
}

static void Expand(pathfinder_t *search, int index)
{
    const visit_t *here = &search->visits.items[index];
    room_t *room = RoomOf(search, here->cell);
    const int own =
        index ? search->mesh->waypoints.list.items[here->waypoint].spot
              : room->count;
    if (room->legs && own < room->count
        && room->spots[own].inward == here->waypoint)
    {
        ExpandFromSpot(search, index, room, own);
    }
    else
    {
        ExpandFromPlace(search, index, room);
    }
}

int Pathfinder_Advance(pathfinder_t *search)
{
    const int index = Heap_Pop(&search->heap);
    const int cell = search->visits.items[index].cell;
    search->visits.items[index].settled = true;
    LIST_PUSH(&search->settled, index);
    if (cell < MAP_NONE)
    {
        Jump(search, index, AsCell(cell));
    }
    else
    {
        Expand(search, index);
    }
    return index;
}

static void TryJoin(pathfinder_t *search, int index, meeting_t *meeting)
{
    if (!search->visits.items[index].settled)
    {
        return;
    }
    const visit_t *visit = &search->visits.items[index];
    const span_t total =
        visit->length + Plane_Length(visit->place, meeting->point);
    if (total < meeting->length
        && Body_CanWalk(search->space, &search->mesh->body, visit->place,
                        meeting->point))
    {
        meeting->length = total;
        meeting->visit = index;
    }
}

meeting_t Pathfinder_Join(pathfinder_t *search, vec2_t point)
{
    const int cell = Space_CellAt(search->space, point);
    const room_t *room = RoomOf(search, cell);
    meeting_t meeting = {point, MAP_NONE, SPAN_FAR};
    if (search->visits.items[0].cell == cell)
    {
        TryJoin(search, 0, &meeting);
    }
    for (int i = 0; i < room->count; i++)
    {
        const int index = VisitOf(search, room->spots[i].inward);
        if (index)
        {
            TryJoin(search, index, &meeting);
        }
    }
    return meeting;
}

void Pathfinder_Meet(pathfinder_t *search, meeting_t *meeting, span_t horizon,
                     int *spent, int budget)
{
    const int cell = Space_CellAt(search->space, meeting->point);
    while (*spent < budget
           && Pathfinder_Horizon(search) < Int_Min(meeting->length, horizon))
    {
        ++*spent;
        const int index = Pathfinder_Advance(search);
        if (search->visits.items[index].cell == cell)
        {
            TryJoin(search, index, meeting);
        }
    }
}
