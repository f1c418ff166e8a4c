#include "space/walk/navmesh.h"

#include <assert.h>
#include <string.h>

#include "space/map/internal.h"
#include "space/walk/islands.h"
#include "space/walk/pathfinder.h"
#include "space/walk/sweep.h"

#define POINT_SPACING SPAN(160)
#define POINTS_PER_STRETCH 6
#define MOST_POINTS_REMEMBERED 128
#define FIRST_SLOT_COUNT 1024
#define MOST_CELL_BYTES (12 << 20)

// With more blockers than this, a sweep is quicker than a look at each.
#define FEW_BLOCKERS 64

// A cell wider than this may be one part of a subsector.
#define WIDE_CELL FIX(256)

static int32_t *SlotOf(const waypoints_t *waypoints, vec2_t place, int key)
{
    const uint32_t hash = (uint32_t)place.x * 0x9e3779b1u
                          ^ (uint32_t)place.y * 0x85ebca6bu
                          ^ (uint32_t)key * 0xc2b2ae35u;
    const uint32_t mask = waypoints->slot_count - 1;
    for (uint32_t at = (hash ^ hash >> 17) & mask;; at = (at + 1) & mask)
    {
        int32_t *slot = &waypoints->slots[at];
        if (*slot == 0)
        {
            return slot;
        }
        const waypoint_t *known = &waypoints->list.items[*slot - 1];
        if (known->key == key && Vec2_Equal(known->place, place))
        {
            return slot;
        }
    }
}

static void Grow(waypoints_t *waypoints)
{
    free(waypoints->slots);
    waypoints->slot_count =
        (int)Int_Max(FIRST_SLOT_COUNT, (int64_t)waypoints->slot_count * 4);
    waypoints->slots = Memory_Allocate(waypoints->slot_count, sizeof(int32_t));
    for (int i = 0; i < waypoints->list.count; i++)
    {
        const waypoint_t *known = &waypoints->list.items[i];
        *SlotOf(waypoints, known->place, known->key) = i + 1;
    }
}

int Waypoints_Number(waypoints_t *waypoints, vec2_t place, int key)
{
    if (waypoints->list.count * 2 >= waypoints->slot_count)
    {
        Grow(waypoints);
    }
    int32_t *slot = SlotOf(waypoints, place, key);
    if (*slot == 0)
    {
        LIST_PUSH(&waypoints->list, (waypoint_t){place, key, {0, 0}});
        *slot = waypoints->list.count;
    }
    return *slot - 1;
}

navmesh_t *Navmesh_For(space_t *space, const body_t *body)
{
    walking_t *walking = Walking_Of(space);
    for (navmesh_t *navmesh = walking->navmeshes; navmesh;
         navmesh = navmesh->next)
    {
        if (Body_Equal(&navmesh->body, body))
        {
            return navmesh;
        }
    }
    navmesh_t *navmesh = Memory_Allocate(1, sizeof(*navmesh));
    navmesh->next = walking->navmeshes;
    navmesh->spare_search = Memory_Allocate(1, sizeof(pathfinder_t));
    navmesh->space = space;
    navmesh->body = *body;
    navmesh->cells =
        Memory_Allocate(space->map.leaf_count, sizeof(navcell_t *));
    navmesh->charged_in =
        Memory_Allocate(space->map.leaf_count, sizeof(uint32_t));
    navmesh->extents =
        navmesh->next ? navmesh->next->extents
                      : Memory_Allocate(space->map.leaf_count, sizeof(box_t));
    walking->navmeshes = navmesh;
    return navmesh;
}

static void ForgetCells(navmesh_t *navmesh)
{
    for (int i = 0; i < navmesh->space->map.leaf_count; i++)
    {
        if (navmesh->cells[i])
        {
            free(navmesh->cells[i]);
            navmesh->cells[i] = NULL;
        }
    }
}

void Navmesh_Trim(space_t *space)
{
    walking_t *walking = Walking_Of(space);
    if (walking->cell_bytes > MOST_CELL_BYTES)
    {
        walking->cell_bytes = 0;
        for (navmesh_t *navmesh = walking->navmeshes; navmesh;
             navmesh = navmesh->next)
        {
            ForgetCells(navmesh);
        }
    }
}

void Navmeshes_Release(navmesh_t *meshes)
{
    free(meshes ? meshes->extents : NULL);
    while (meshes)
    {
        navmesh_t *navmesh = meshes;
        meshes = navmesh->next;
        ForgetCells(navmesh);
        free(navmesh->charged_in);
        free(navmesh->cells);
        LIST_FREE(&navmesh->points);
        Corners_Free(&navmesh->corners);
        LIST_FREE(&navmesh->waypoints.list);
        free(navmesh->waypoints.slots);
        Islands_Free(navmesh->islands);
        Pathfinder_Free(navmesh->spare_search);
        free(navmesh->spare_search);
        free(navmesh);
    }
}

// The parts of a split subsector all have its walls, so only the outline tells
// how far each reaches.
static box_t WithinOutline(const space_t *space, int cell, box_t box)
{
    vec2_t corners[OUTLINE_MAX];
    const int count = Space_CellOutline(space, cell, corners);
    if (count == 0)
    {
        return box;
    }
    box_t outline = {corners[0], corners[0]};
    for (int i = 1; i < count; i++)
    {
        outline = Box_With(outline, corners[i]);
    }
    return Box_Grown(outline, ELBOW_ROOM);
}

static box_t CellExtent(const space_t *space, int cell)
{
    const map_t *map = &space->map;
    const map_leaf_t *leaf = &map->leaves[cell];
    const portal_t *portals;
    const int count = Space_Portals(space, cell, &portals);
    box_t box = {{FIX_MAX, FIX_MAX}, {-FIX_MAX, -FIX_MAX}};
    for (int i = 0; i < count; i++)
    {
        box = Box_With(Box_With(box, portals[i].left), portals[i].right);
    }

    // A corner between two walls is on no portal.
    for (int i = 0; i < leaf->edge_count; i++)
    {
        const map_line_t *line = &map->lines[map->edges[leaf->first_edge + i]];
        for (int j = 0; j < leaf->edge_count && line->back == MAP_NONE; j++)
        {
            if (Vec2_Equal(line->to,
                           map->lines[map->edges[leaf->first_edge + j]].from))
            {
                box = Box_With(box, line->to);
            }
        }
    }
    if (box.low.x > box.high.x)
    {
        const vec2_t centre = Space_CellCentre(space, cell);
        return (box_t){centre, centre};
    }
    const bool wide = Vec2_BoxDistance(box.low, box.high) > WIDE_CELL;
    return wide && space->map.leaves[cell].edge_count
                   && Corrected(CORRECT_ROUTE_WORK)
               ? WithinOutline(space, cell, box)
               : box;
}

box_t Navmesh_Extent(const navmesh_t *navmesh, int cell)
{
    box_t *box = &navmesh->extents[cell];
    if (Vec2_Equal(box->low, box->high))
    {
        *box = CellExtent(navmesh->space, cell);
    }
    return *box;
}

// NULL if it was never made, or is out of date.
static navcell_t *FreshCell(const navmesh_t *navmesh, int cell)
{
    const grid_t *grid = navmesh->space->grid;
    const uint32_t version = Grid_Version(grid);
    navcell_t *navcell = navmesh->cells[cell];
    if (!navcell
        || (navcell->version != version
            && Grid_ChangedSince(grid, navcell->box, navcell->version)))
    {
        return NULL;
    }
    navcell->version = version;
    return navcell;
}

bool Portal_Bars(const map_t *map, const body_t *body, const portal_t *portal)
{
    if (portal->line == MAP_NONE)
    {
        return false;
    }
    const clearance_t clearance = Clearance_Of(
        map, body, AS_PLANNED, portal->from_sector, portal->to_sector);
    return map->lines[portal->line].flags & body->stopped_by
           || Clearance_Clashes(body, &clearance, &clearance);
}

static bool IsGuarded(const map_t *map, const portal_t *portal)
{
    const map_sector_t *near = &map->sectors[portal->from_sector];
    const map_sector_t *far = &map->sectors[portal->to_sector];
    return portal->line != MAP_NONE
           && (near->door || near->lift || far->door || far->lift
               || map->lines[portal->line].flags & LINE_TELEPORTS);
}

static void AddPoint(navmesh_t *navmesh, vec2_t place, int index)
{
    const portal_t *portal = &navmesh->space->portals[index];
    const int waypoint = Waypoints_Number(&navmesh->waypoints, place,
                                          (int)Int_Min(index, portal->twin));
    LIST_PUSH(
        &navmesh->points,
        (navpoint_t){place, index, waypoint, portal->cell, index > portal->twin,
                     IsGuarded(&navmesh->space->map, portal), portal->line});
}

static void CopyPortalPoints(navmesh_t *navmesh, int index,
                             const navcell_t *beyond)
{
    const portal_t *portal = &navmesh->space->portals[index];
    for (int i = 0; i < beyond->count; i++)
    {
        const navpoint_t *point = &beyond->points[i];
        if (point->portal == portal->twin)
        {
            LIST_PUSH(&navmesh->points,
                      (navpoint_t){point->place, index, point->waypoint,
                                   portal->cell, !point->side, point->guarded,
                                   point->line});
        }
    }
}

// Both cells of a portal must find the same places, so both sweep one way.
static void FindPortalPoints(navmesh_t *navmesh, int index)
{
    static const stretch_t all = {0, WHOLE};
    const portal_t *portals = navmesh->space->portals;
    const portal_t *portal = &portals[Int_Min(index, portals[index].twin)];
    const stretch_t *stretches = &all;
    const int count =
        navmesh->corners.blockers.count == 0
            ? 1
            : Sweep_FreeStretches(navmesh->space, &navmesh->body, portal->left,
                                  portal->right, &stretches);
    for (int i = 0; i < count; i++)
    {
        const int64_t width = Plane_Length(portal->left, portal->right);
        const int64_t extent = stretches[i].end - stretches[i].start;
        const int64_t points =
            Int_Min(((width * extent) >> SHARE_BITS) / POINT_SPACING + 1,
                    POINTS_PER_STRETCH);
        for (int n = 0; n < points; n++)
        {
            const share_t share =
                (share_t)(stretches[i].start
                          + extent * (2 * n + 1) / (2 * points));
            AddPoint(navmesh, Plane_Along(portal->left, portal->right, share),
                     index);
        }
    }
}

static void AddInnerPoint(navmesh_t *navmesh, vec2_t place, int line)
{
    const int waypoint = Waypoints_Number(&navmesh->waypoints, place, MAP_NONE);
    LIST_PUSH(&navmesh->points,
              (navpoint_t){place, MAP_NONE, waypoint, MAP_NONE, false,
                           line != MAP_NONE, line});
}

static void FindPoints(navmesh_t *navmesh, int cell)
{
    space_t *space = navmesh->space;
    Corners_Find(&navmesh->corners, space, &navmesh->body, cell,
                 Navmesh_Extent(navmesh, cell));
    navmesh->points.count = 0;
    LIST_RESERVE(&navmesh->points, 1);
    for (int i = space->first_portal[cell]; i < space->first_portal[cell + 1];
         i++)
    {
        const navcell_t *beyond = FreshCell(navmesh, space->portals[i].cell);
        if (beyond)
        {
            CopyPortalPoints(navmesh, i, beyond);
        }
        else if (!Portal_Bars(&space->map, &navmesh->body, &space->portals[i]))
        {
            FindPortalPoints(navmesh, i);
        }
    }
    for (int i = 0; i < navmesh->corners.switches.count; i++)
    {
        const switch_place_t *at = &navmesh->corners.switches.items[i];
        AddInnerPoint(navmesh, at->place, at->line);
    }
    for (int i = 0; i < navmesh->corners.places.count; i++)
    {
        AddInnerPoint(navmesh, navmesh->corners.places.items[i], MAP_NONE);
    }
}

// From what is in the cell, and not from what building it took: that depends on
// which of its neighbours were built.
static void EstimateWork(const navmesh_t *navmesh, int cell, navcell_t *navcell)
{
    const int32_t *first = &navmesh->space->first_portal[cell];
    const int64_t near = navmesh->corners.near_count;
    const int64_t blockers = navcell->blocker_count;
    const int64_t sweep = blockers ? 300 + 50 * Int_Min(near, 48) : 0;
    navcell->leg_work = (int32_t)(20 + sweep);
    navcell->build_work = (int32_t)Int_Min(
        1500 + 100 * near + 300 * navmesh->corners.ends.count
            + (150 + sweep) * (first[1] - first[0]) + 250 * navcell->count,
        INT32_MAX);
}

static navcell_t *BuildCell(navmesh_t *navmesh, int cell)
{
    FindPoints(navmesh, cell);
    const int count = navmesh->points.count;
    const int blockers = navmesh->corners.blockers.count;
    const int legs = count <= MOST_POINTS_REMEMBERED ? count * count : 0;
    const size_t bytes = sizeof(navcell_t) + count * sizeof(navpoint_t)
                         + blockers * sizeof(box_t) + legs * sizeof(leg_t);
    navcell_t *navcell = Memory_Allocate(1, bytes);
    navcell->bytes = (int32_t)bytes;
    navcell->version = Grid_Version(navmesh->space->grid);
    navcell->count = count;
    navcell->blocker_count = blockers;
    navcell->blockers = (box_t *)(navcell->points + count);
    navcell->box = navmesh->corners.box;
    navcell->legs = legs ? (leg_t *)(navcell->blockers + blockers) : NULL;
    memcpy(navcell->points, navmesh->points.items, count * sizeof(navpoint_t));
    for (int i = 0; i < blockers; i++)
    {
        navcell->blockers[i] = Box_Grown(navmesh->corners.blockers.items[i],
                                         navmesh->body.radius - 1);
    }
    for (int i = 0; i < count; i++)
    {
        const navpoint_t *point = &navcell->points[i];
        navmesh->waypoints.list.items[point->waypoint].point[point->side] = i;
    }
    EstimateWork(navmesh, cell, navcell);
    return navcell;
}

navcell_t *Navmesh_Cell(navmesh_t *navmesh, int cell)
{
    space_t *space = navmesh->space;
    walking_t *walking = Walking_Of(space);
    navcell_t *navcell = FreshCell(navmesh, cell);
    if (!navcell)
    {
        const work_account_t account = Work_ChargeTo(space, WORK_CACHED);
        navcell = BuildCell(navmesh, cell);
        Work_ChargeTo(space, account);
        walking->cell_bytes += navcell->bytes;
        walking->cell_bytes -=
            navmesh->cells[cell] ? navmesh->cells[cell]->bytes : 0;
        free(navmesh->cells[cell]);
        navmesh->cells[cell] = navcell;
    }
    if (navmesh->charged_in[cell] != walking->tic)
    {
        navmesh->charged_in[cell] = walking->tic;
        Work_Add(space, navcell->build_work);
    }
    return navcell;
}

bool Navcell_Joins(navmesh_t *navmesh, const navcell_t *navcell, vec2_t from,
                   vec2_t to)
{
    const box_t way = Box_Of(from, to);
    bool near =
        navcell->blocker_count > FEW_BLOCKERS && Corrected(CORRECT_ROUTE_WORK);
    for (int i = 0; i < navcell->blocker_count && !near; i++)
    {
        near = Box_Meets(way, navcell->blockers[i]);
    }
    return !near || Body_CanWalk(navmesh->space, &navmesh->body, from, to);
}

void Navcell_MeasureLegs(navcell_t *navcell, int from)
{
    for (int to = 0; to < navcell->count; to++)
    {
        leg_t *leg = &navcell->legs[from * navcell->count + to];
        if (*leg == LEG_UNMEASURED)
        {
            *leg = Plane_Length(navcell->points[from].place,
                                navcell->points[to].place)
                       * LEG_STATES
                   + (navcell->blocker_count ? LEG_UNTRIED : LEG_CLEAR);
            navcell->legs[to * navcell->count + from] = *leg;
        }
    }
}

void Navcell_TryLeg(navmesh_t *navmesh, navcell_t *navcell, int from, int to)
{
    const work_account_t account = Work_ChargeTo(navmesh->space, WORK_CACHED);
    const bool clear = Navcell_Joins(navmesh, navcell,
                                     navcell->points[Int_Min(from, to)].place,
                                     navcell->points[Int_Max(from, to)].place);
    Work_ChargeTo(navmesh->space, account);
    leg_t *leg = &navcell->legs[from * navcell->count + to];
    assert(*leg % LEG_STATES == LEG_UNTRIED);
    *leg += (clear ? LEG_CLEAR : LEG_BLOCKED) - LEG_UNTRIED;
    navcell->legs[to * navcell->count + from] = *leg;
}
