#include "space/walk/pathfinder.h"

#include "space/map/internal.h"

// A jump is not taken to save a few steps.
#define TELEPORT_LENGTH SPAN(64)

static const bid_t no_bid = {SPAN_FAR, MAP_NONE};

// Call after the mesh may have gained waypoints.
static void CoverWaypoints(pathfinder_t *search)
{
    const int count = search->mesh->waypoints.list.count;
    if (count > search->bids.count)
    {
        LIST_RESERVE(&search->bids, count);
        while (search->bids.count < count)
        {
            search->bids.items[search->bids.count++] = no_bid;
        }
    }
}

static room_t *RoomOf(pathfinder_t *search, int cell)
{
    room_t *room = Mesh_Room(search->mesh, cell);
    CoverWaypoints(search);
    return room;
}

static void Enqueue(pathfinder_t *search, int index)
{
    const visit_t *visit = &search->visits.items[index];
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
    bid_t *bid = &search->bids.items[waypoint];
    if (bid->visit == MAP_NONE)
    {
        bid->visit = search->visits.count;
        LIST_PUSH(&search->visits, (visit_t){.place = place,
                                             .waypoint = waypoint,
                                             .ahead = Ahead(search, place),
                                             .teleport = MAP_NONE});
    }
    visit_t *visit = &search->visits.items[bid->visit];
    bid->to_beat = visit->length = length;
    visit->previous = previous;
    Enqueue(search, bid->visit);
    return visit;
}

void Pathfinder_Begin(pathfinder_t *search, mesh_t *mesh, search_kind_t kind,
                      vec2_t origin, const vec2_t *aim)
{
    for (int i = 1; i < search->visits.count; i++)
    {
        search->bids.items[search->visits.items[i].waypoint] = no_bid;
    }
    search->space = mesh->space;
    search->mesh = mesh;
    search->kind = kind;
    search->aimed = aim != NULL;
    search->aim = aim ? *aim : origin;
    search->visits.count = search->settled.count = search->heap.count = 0;
    LIST_PUSH(&search->visits,
              (visit_t){.place = origin,
                        .waypoint = MAP_NONE,
                        .ahead = Ahead(search, origin),
                        .previous = MAP_NONE,
                        .behind = MAP_NONE,
                        .beyond = Space_CellAt(mesh->space, origin),
                        .teleport = MAP_NONE});
    Enqueue(search, 0);
}

void Pathfinder_Free(pathfinder_t *search)
{
    LIST_FREE(&search->visits);
    LIST_FREE(&search->settled);
    LIST_FREE(&search->heap);
    LIST_FREE(&search->bids);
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

// The ends of a jump are waypoints apart from the mesh's own. Where it lands
// has no line.
static int JumpWaypoint(pathfinder_t *search, vec2_t place, int line)
{
    const int waypoint =
        Waypoints_Number(&search->mesh->waypoints, place, MAP_NONE - 2 - line);
    CoverWaypoints(search);
    return waypoint;
}

static void Jump(pathfinder_t *search, int index, int line)
{
    const map_t *map = &search->space->map;
    const span_t length = search->visits.items[index].length + TELEPORT_LENGTH;
    for (int i = 0; i < map->teleport_count; i++)
    {
        if (map->teleports[i].line != line)
        {
            continue;
        }
        const vec2_t place = map->teleports[i].destination;
        const int waypoint = JumpWaypoint(search, place, MAP_NONE);
        if (length < search->bids.items[waypoint].to_beat)
        {
            visit_t *visit = Record(search, waypoint, place, length, index);
            visit->behind = MAP_NONE;
            visit->beyond = Space_CellAt(search->space, place);
        }
    }
}

// The waypoint that a walk to a guarded spot reaches, or MAP_NONE.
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
                   ? JumpWaypoint(search, spot->place, walked->line)
                   : MAP_NONE;
    }
    return spot->waypoint;
}

// MAP_NONE unless a walk of that length is the best yet to the spot.
static inline int Improves(pathfinder_t *search, const spot_t *spot,
                           span_t length)
{
    const int waypoint =
        spot->guarded ? PastGuard(search, spot) : spot->waypoint;
    return waypoint != MAP_NONE && length < search->bids.items[waypoint].to_beat
               ? waypoint
               : MAP_NONE;
}

static inline void WalkTo(pathfinder_t *search, int from, int cell,
                          const spot_t *spot, int waypoint, span_t length)
{
    visit_t *visit = Record(search, waypoint, spot->place, length, from);
    visit->behind = cell;
    visit->beyond = spot->beyond;
    visit->side = spot->side;
    if (waypoint != spot->waypoint)
    {
        visit->beyond = MAP_NONE;
        visit->teleport = search->space->portals[spot->portal].line;
    }
}

// From a place whose legs the room does not keep.
static bool ExpandFromPlace(pathfinder_t *search, int index, int cell,
                            const room_t *room)
{
    const visit_t here = search->visits.items[index];
    bool hindered = false;
    for (int i = 0; i < room->count; i++)
    {
        const spot_t *spot = &room->spots[i];
        const span_t length =
            here.length + Plane_Length(here.place, spot->place);
        const int waypoint = Improves(search, spot, length);
        if (waypoint == MAP_NONE)
        {
            continue;
        }
        if (Room_Joins(search->mesh, room, here.place, spot->place))
        {
            WalkTo(search, index, cell, spot, waypoint, length);
        }
        else
        {
            hindered = true;
        }
    }
    return hindered;
}

static bool ExpandFromSpot(pathfinder_t *search, int index, int cell,
                           room_t *room, int own)
{
    const span_t so_far = search->visits.items[index].length;
    leg_t *legs = &room->legs[own * room->count];
    if (legs[own] == LEG_UNMEASURED)
    {
        Room_MeasureLegs(room, own);
    }
    bool hindered = false;
    for (int i = 0; i < room->count; i++)
    {
        const spot_t *spot = &room->spots[i];
        const span_t length = so_far + (span_t)(legs[i] / LEG_STATES);
        const int waypoint = Improves(search, spot, length);
        if (waypoint == MAP_NONE)
        {
            continue;
        }
        if (legs[i] % LEG_STATES == LEG_UNTRIED)
        {
            Room_TryLeg(search->mesh, room, own, i);
        }
        if (legs[i] % LEG_STATES == LEG_CLEAR)
        {
            WalkTo(search, index, cell, spot, waypoint, length);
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
    room_t *room = RoomOf(search, cell);
    const int waypoint = search->visits.items[index].waypoint;
    const int own =
        waypoint == MAP_NONE
            ? room->count
            : search->mesh->waypoints.list.items[waypoint].spot[side];
    const bool hindered =
        room->legs && own < room->count && room->spots[own].waypoint == waypoint
            ? ExpandFromSpot(search, index, cell, room, own)
            : ExpandFromPlace(search, index, cell, room);
    search->visits.items[index].hindered |= hindered;
}

// In the cell behind, a turn here can only help where the way was not straight.
int Pathfinder_Advance(pathfinder_t *search)
{
    const int index = Heap_Pop(&search->heap);
    search->visits.items[index].settled = true;
    LIST_PUSH(&search->settled, index);
    const visit_t here = search->visits.items[index];
    if (here.waypoint != MAP_NONE)
    {
        search->bids.items[here.waypoint].to_beat = 0;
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
    if (search->visits.items[0].beyond == cell)
    {
        TryJoin(search, 0, &meeting);
    }
    for (int i = 0; i < room->count; i++)
    {
        TryJoin(search, search->bids.items[room->spots[i].waypoint].visit,
                &meeting);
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
        const visit_t *visit = &search->visits.items[index];
        if ((visit->beyond == cell || visit->behind == cell)
            && visit->teleport == MAP_NONE)
        {
            TryJoin(search, index, meeting);
        }
    }
}
