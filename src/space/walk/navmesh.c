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

static bool SameBody(const body_t *a, const body_t *b)
{
    return a->radius == b->radius && a->height == b->height
           && a->step == b->step && a->flies == b->flies
           && a->opens_doors == b->opens_doors && a->teleports == b->teleports
           && a->stopped_by == b->stopped_by;
}

navmesh_t *Navmesh_For(space_t *space, const body_t *body)
{
    for (navmesh_t *navmesh = space->meshes; navmesh; navmesh = navmesh->next)
    {
        if (SameBody(&navmesh->body, body))
        {
            return navmesh;
        }
    }
    navmesh_t *navmesh = Memory_Allocate(1, sizeof(*navmesh));
    navmesh->next = space->meshes;
    navmesh->spare_search = Memory_Allocate(1, sizeof(pathfinder_t));
    navmesh->space = space;
    navmesh->body = *body;
    navmesh->cells =
        Memory_Allocate(space->map.leaf_count, sizeof(navcell_t *));
    navmesh->extents =
        navmesh->next ? navmesh->next->extents
                      : Memory_Allocate(space->map.leaf_count, sizeof(box_t));
    space->meshes = navmesh;
    return navmesh;
}

void Mesh_FreeAll(navmesh_t *meshes)
{
    free(meshes ? meshes->extents : NULL);
    while (meshes)
    {
        navmesh_t *navmesh = meshes;
        meshes = navmesh->next;
        for (int i = 0; i < navmesh->space->map.leaf_count; i++)
        {
            free(navmesh->cells[i]);
        }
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
    return box;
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
    LIST_PUSH(&navmesh->points,
              (navpoint_t){place, index, waypoint, portal->cell,
                           index > portal->twin,
                           IsGuarded(&navmesh->space->map, portal)});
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
                                   portal->cell, !point->side, point->guarded});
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
        else if (!Portal_Bars(space, &navmesh->body, &space->portals[i]))
        {
            FindPortalPoints(navmesh, i);
        }
    }
    for (int i = 0; i < navmesh->corners.places.count; i++)
    {
        const vec2_t place = navmesh->corners.places.items[i];
        const int waypoint =
            Waypoints_Number(&navmesh->waypoints, place, MAP_NONE);
        LIST_PUSH(&navmesh->points, (navpoint_t){place, MAP_NONE, waypoint,
                                                 MAP_NONE, false, false});
    }
}

static navcell_t *BuildCell(navmesh_t *navmesh, int cell)
{
    FindPoints(navmesh, cell);
    const int count = navmesh->points.count;
    const int blockers = navmesh->corners.blockers.count;
    const int legs = count <= MOST_POINTS_REMEMBERED ? count * count : 0;
    navcell_t *navcell = Memory_Allocate(
        1, sizeof(navcell_t) + count * sizeof(navpoint_t)
               + blockers * sizeof(box_t) + legs * sizeof(leg_t));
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
    return navcell;
}

navcell_t *Navmesh_Cell(navmesh_t *navmesh, int cell)
{
    navcell_t *navcell = FreshCell(navmesh, cell);
    if (!navcell)
    {
        navcell = BuildCell(navmesh, cell);
        free(navmesh->cells[cell]);
        navmesh->cells[cell] = navcell;
    }
    return navcell;
}

bool Navcell_Joins(navmesh_t *navmesh, const navcell_t *navcell, vec2_t from,
                   vec2_t to)
{
    const box_t way = Box_Of(from, to);
    for (int i = 0; i < navcell->blocker_count; i++)
    {
        if (Box_Meets(way, navcell->blockers[i]))
        {
            return Body_CanWalk(navmesh->space, &navmesh->body, from, to);
        }
    }
    return true;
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
    const bool clear = Navcell_Joins(navmesh, navcell,
                                     navcell->points[Int_Min(from, to)].place,
                                     navcell->points[Int_Max(from, to)].place);
    leg_t *leg = &navcell->legs[from * navcell->count + to];
    assert(*leg % LEG_STATES == LEG_UNTRIED);
    *leg += (clear ? LEG_CLEAR : LEG_BLOCKED) - LEG_UNTRIED;
    navcell->legs[to * navcell->count + from] = *leg;
}
