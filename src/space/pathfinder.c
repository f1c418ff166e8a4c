#include "space/pathfinder.h"

#include "space/internal.h"

#define FIRST_SLOT_COUNT 256

// A jump is not taken to save a few steps.
#define TELEPORT_LENGTH SPAN(64)

// Turns a teleport line into a number below every cell's, and back.
static int AsCell(int line)
{
    return MAP_NONE - 1 - line;
}

static int32_t *SlotOf(const pathfinder_t *search, vec2_t place, int cell)
{
    const uint32_t hash = (uint32_t)place.x * 0x9e3779b1u
                          ^ (uint32_t)place.y * 0x85ebca6bu
                          ^ (uint32_t)cell * 0xc2b2ae35u;
    const uint32_t mask = search->slot_count - 1;
    for (uint32_t at = (hash ^ hash >> 17) & mask;; at = (at + 1) & mask)
    {
        int32_t *slot = &search->slots[at];
        if (*slot == 0)
        {
            return slot;
        }
        const visit_t *visit = &search->visits.items[*slot - 1];
        if (visit->cell == cell && Vec2_Equal(visit->place, place))
        {
            return slot;
        }
    }
}

static void Rehash(pathfinder_t *search, int slot_count)
{
    free(search->slots);
    search->slots = Memory_Allocate(slot_count, sizeof(int32_t));
    search->slot_count = slot_count;
    for (int i = 0; i < search->visits.count; i++)
    {
        const visit_t *visit = &search->visits.items[i];
        *SlotOf(search, visit->place, visit->cell) = i + 1;
    }
}

static bool Improves(const pathfinder_t *search, const int32_t *slot,
                     span_t length)
{
    return *slot == 0
           || (!search->visits.items[*slot - 1].settled
               && length < search->visits.items[*slot - 1].length);
}

static void Enqueue(pathfinder_t *search, int index)
{
    const visit_t *visit = &search->visits.items[index];
    const span_t ahead =
        search->aimed ? Plane_Length(visit->place, search->aim) : 0;
    Heap_Push(&search->heap, visit->length + ahead, index);
}

static void Record(pathfinder_t *search, int32_t *slot, const visit_t *visit)
{
    if (*slot == 0)
    {
        LIST_PUSH(&search->visits, *visit);
        *slot = search->visits.count;
    }
    search->visits.items[*slot - 1] = *visit;
    Enqueue(search, *slot - 1);
    if (search->visits.count * 2 > search->slot_count)
    {
        Rehash(search, search->slot_count * 4);
    }
}

void Pathfinder_Begin(pathfinder_t *search, space_t *space, mesh_t *mesh,
                      search_kind_t kind, vec2_t origin, const vec2_t *aim)
{
    search->space = space;
    search->mesh = mesh;
    search->kind = kind;
    search->aimed = aim != NULL;
    search->aim = aim ? *aim : origin;
    search->visits.count = search->settled.count = search->heap.count = 0;
    search->box = (box_t){origin, origin};
    Rehash(search, FIRST_SLOT_COUNT);
    const visit_t first = {
        origin, Space_CellAt(space, origin), 0, MAP_NONE, MAP_NONE, false};
    Record(search, SlotOf(search, origin, first.cell), &first);
}

void Pathfinder_Free(pathfinder_t *search)
{
    LIST_FREE(&search->visits);
    LIST_FREE(&search->settled);
    LIST_FREE(&search->heap);
    free(search->slots);
    search->slots = NULL;
}

void Pathfinder_Aim(pathfinder_t *search, vec2_t aim)
{
    search->aimed = true;
    search->aim = aim;
    search->heap.count = 0;
    for (int i = 0; i < search->visits.count; i++)
    {
        if (!search->visits.items[i].settled)
        {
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
    if (portal->line == MAP_NONE || from == to)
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

static void Jump(pathfinder_t *search, int index, int line)
{
    const map_t *map = &search->space->map;
    for (int i = 0; i < map->teleport_count; i++)
    {
        if (map->teleports[i].line == line)
        {
            const vec2_t place = map->teleports[i].destination;
            const visit_t arrival = {place,
                                     Space_CellAt(search->space, place),
                                     search->visits.items[index].length
                                         + TELEPORT_LENGTH,
                                     index,
                                     line,
                                     false};
            int32_t *slot = SlotOf(search, place, arrival.cell);
            if (Improves(search, slot, arrival.length))
            {
                Record(search, slot, &arrival);
            }
        }
    }
}

// Where the search goes on from a spot of a cell: that cell, the one beyond
// its portal, or MAP_NONE. A teleport line stands in for the cell.
static int Onward(const pathfinder_t *search, int cell, const spot_t *spot)
{
    if (spot->portal == MAP_NONE)
    {
        return cell;
    }
    const space_t *space = search->space;
    const portal_t *portal = &space->portals[spot->portal];
    const portal_t *walked =
        search->kind == SEARCH_INWARD ? &space->portals[portal->twin] : portal;
    if (!MayCross(space, Mesh_Body(search->mesh), walked))
    {
        return MAP_NONE;
    }
    if (Teleports(space, walked))
    {
        return search->kind == SEARCH_TELEPORTING ? AsCell(walked->line)
                                                  : MAP_NONE;
    }
    return portal->cell;
}

static void Expand(pathfinder_t *search, int index)
{
    const visit_t here = search->visits.items[index];
    room_t *room = Mesh_Room(search->mesh, here.cell);
    search->box =
        Box_With(Box_With(search->box, room->box.low), room->box.high);
    const int own = Room_SpotAt(room, here.place);
    const int entry = own == MAP_NONE || here.previous == MAP_NONE
                          ? MAP_NONE
                          : room->spots[own].portal;
    for (int i = 0; i < room->count; i++)
    {
        const spot_t *spot = &room->spots[i];
        const int cell = entry != MAP_NONE && spot->portal == entry
                             ? MAP_NONE
                             : Onward(search, here.cell, spot);
        if (cell == MAP_NONE)
        {
            continue;
        }
        const visit_t next = {
            spot->place,
            cell,
            here.length + Plane_Length(here.place, spot->place),
            index,
            MAP_NONE,
            false};
        int32_t *slot = SlotOf(search, next.place, cell);
        if (Improves(search, slot, next.length)
            && Room_Joins(search->mesh, room, here.place, own, i))
        {
            Record(search, slot, &next);
        }
    }
}

int Pathfinder_Advance(pathfinder_t *search)
{
    Pathfinder_Horizon(search);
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
    if (index == MAP_NONE || !search->visits.items[index].settled)
    {
        return;
    }
    const visit_t *visit = &search->visits.items[index];
    const span_t total =
        visit->length + Plane_Length(visit->place, meeting->point);
    if (total < meeting->length
        && Body_CanWalk(search->space, Mesh_Body(search->mesh), visit->place,
                        meeting->point))
    {
        meeting->length = total;
        meeting->visit = index;
    }
}

meeting_t Pathfinder_Join(pathfinder_t *search, vec2_t point)
{
    const int cell = Space_CellAt(search->space, point);
    const room_t *room = Mesh_Room(search->mesh, cell);
    meeting_t meeting = {point, MAP_NONE, SPAN_FAR};
    if (search->visits.items[0].cell == cell)
    {
        TryJoin(search, 0, &meeting);
    }
    for (int i = 0; i < room->count; i++)
    {
        TryJoin(search, *SlotOf(search, room->spots[i].place, cell) - 1,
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
        if (search->visits.items[index].cell == cell)
        {
            TryJoin(search, index, meeting);
        }
    }
}
