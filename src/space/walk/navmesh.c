#include "space/walk/navmesh.h"

#include <string.h>

#include "space/map/internal.h"
#include "space/walk/islands.h"
#include "space/walk/pathfinder.h"
#include "space/walk/sweep.h"

#define SPOT_SPACING SPAN(160)
#define SPOTS_PER_STRETCH 6
#define MOST_SPOTS_REMEMBERED 128

static bool SameBody(const body_t *a, const body_t *b)
{
    return a->radius == b->radius && a->height == b->height
           && a->step == b->step && a->flies == b->flies
           && a->opens_doors == b->opens_doors && a->teleports == b->teleports
           && a->stopped_by == b->stopped_by;
}

mesh_t *Mesh_For(space_t *space, const body_t *body)
{
    for (mesh_t *mesh = space->meshes; mesh; mesh = mesh->next)
    {
        if (SameBody(&mesh->body, body))
        {
            return mesh;
        }
    }
    mesh_t *mesh = Memory_Allocate(1, sizeof(*mesh));
    mesh->next = space->meshes;
    mesh->spare_search = Memory_Allocate(1, sizeof(pathfinder_t));
    mesh->space = space;
    mesh->body = *body;
    mesh->rooms = Memory_Allocate(space->map.leaf_count, sizeof(room_t *));
    mesh->extents = mesh->next
                        ? mesh->next->extents
                        : Memory_Allocate(space->map.leaf_count, sizeof(box_t));
    space->meshes = mesh;
    return mesh;
}

void Mesh_FreeAll(mesh_t *meshes)
{
    free(meshes ? meshes->extents : NULL);
    while (meshes)
    {
        mesh_t *mesh = meshes;
        meshes = mesh->next;
        for (int i = 0; i < mesh->space->map.leaf_count; i++)
        {
            free(mesh->rooms[i]);
        }
        free(mesh->rooms);
        LIST_FREE(&mesh->spots);
        Corners_Free(&mesh->corners);
        Waypoints_Free(&mesh->waypoints);
        Islands_Free(mesh->islands);
        Pathfinder_Free(mesh->spare_search);
        free(mesh->spare_search);
        free(mesh);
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

box_t Mesh_Extent(const mesh_t *mesh, int cell)
{
    box_t *box = &mesh->extents[cell];
    if (Vec2_Equal(box->low, box->high))
    {
        *box = CellExtent(mesh->space, cell);
    }
    return *box;
}

// NULL if it was never made, or is out of date.
static room_t *FreshRoom(const mesh_t *mesh, int cell)
{
    const grid_t *grid = mesh->space->grid;
    const uint32_t version = Grid_Version(grid);
    room_t *room = mesh->rooms[cell];
    if (!room
        || (room->version != version
            && Grid_ChangedSince(grid, room->box, room->version)))
    {
        return NULL;
    }
    room->version = version;
    return room;
}

static bool IsGuarded(const map_t *map, const portal_t *portal)
{
    const map_sector_t *near = &map->sectors[portal->from_sector];
    const map_sector_t *far = &map->sectors[portal->to_sector];
    return portal->line != MAP_NONE
           && (near->door || near->lift || far->door || far->lift
               || map->lines[portal->line].flags & LINE_TELEPORTS);
}

static void AddSpot(mesh_t *mesh, vec2_t place, int index)
{
    const portal_t *portal = &mesh->space->portals[index];
    const int waypoint = Waypoints_Number(&mesh->waypoints, place,
                                          (int)Int_Min(index, portal->twin));
    LIST_PUSH(&mesh->spots, (spot_t){place, index, waypoint, portal->cell,
                                     index > portal->twin,
                                     IsGuarded(&mesh->space->map, portal)});
}

static void CopyPortalSpots(mesh_t *mesh, int index, const room_t *beyond)
{
    const portal_t *portal = &mesh->space->portals[index];
    for (int i = 0; i < beyond->count; i++)
    {
        const spot_t *spot = &beyond->spots[i];
        if (spot->portal == portal->twin)
        {
            LIST_PUSH(&mesh->spots,
                      (spot_t){spot->place, index, spot->waypoint, portal->cell,
                               !spot->side, spot->guarded});
        }
    }
}

// Both cells of a portal must find the same places, so both sweep one way.
static void FindPortalSpots(mesh_t *mesh, int index)
{
    static const stretch_t all = {0, WHOLE};
    const portal_t *portals = mesh->space->portals;
    const portal_t *portal = &portals[Int_Min(index, portals[index].twin)];
    const stretch_t *stretches = &all;
    const int count =
        mesh->corners.snags.count == 0
            ? 1
            : Sweep_FreeStretches(mesh->space, &mesh->body, portal->left,
                                  portal->right, &stretches);
    for (int i = 0; i < count; i++)
    {
        const int64_t width = Plane_Length(portal->left, portal->right);
        const int64_t extent = stretches[i].end - stretches[i].start;
        const int64_t spots =
            Int_Min(((width * extent) >> SHARE_BITS) / SPOT_SPACING + 1,
                    SPOTS_PER_STRETCH);
        for (int n = 0; n < spots; n++)
        {
            const share_t share =
                (share_t)(stretches[i].start
                          + extent * (2 * n + 1) / (2 * spots));
            AddSpot(mesh, Plane_Along(portal->left, portal->right, share),
                    index);
        }
    }
}

static void FindSpots(mesh_t *mesh, int cell)
{
    space_t *space = mesh->space;
    Corners_Find(&mesh->corners, space, &mesh->body, cell,
                 Mesh_Extent(mesh, cell));
    mesh->spots.count = 0;
    LIST_RESERVE(&mesh->spots, 1);
    for (int i = space->first_portal[cell]; i < space->first_portal[cell + 1];
         i++)
    {
        const room_t *beyond = FreshRoom(mesh, space->portals[i].cell);
        if (beyond)
        {
            CopyPortalSpots(mesh, i, beyond);
        }
        else if (!Portal_Bars(space, &mesh->body, &space->portals[i]))
        {
            FindPortalSpots(mesh, i);
        }
    }
    for (int i = 0; i < mesh->corners.places.count; i++)
    {
        const vec2_t place = mesh->corners.places.items[i];
        const int waypoint =
            Waypoints_Number(&mesh->waypoints, place, MAP_NONE);
        LIST_PUSH(&mesh->spots,
                  (spot_t){place, MAP_NONE, waypoint, MAP_NONE, false, false});
    }
}

static room_t *MakeRoom(mesh_t *mesh, int cell)
{
    FindSpots(mesh, cell);
    const int count = mesh->spots.count;
    const int snags = mesh->corners.snags.count;
    const int legs = count <= MOST_SPOTS_REMEMBERED ? count * count : 0;
    room_t *room =
        Memory_Allocate(1, sizeof(room_t) + count * sizeof(spot_t)
                               + snags * sizeof(box_t) + legs * sizeof(leg_t));
    room->version = Grid_Version(mesh->space->grid);
    room->count = count;
    room->snag_count = snags;
    room->snags = (box_t *)(room->spots + count);
    room->box = mesh->corners.box;
    room->legs = legs ? (leg_t *)(room->snags + snags) : NULL;
    memcpy(room->spots, mesh->spots.items, count * sizeof(spot_t));
    for (int i = 0; i < snags; i++)
    {
        room->snags[i] =
            Box_Grown(mesh->corners.snags.items[i], mesh->body.radius - 1);
    }
    for (int i = 0; i < count; i++)
    {
        const spot_t *spot = &room->spots[i];
        mesh->waypoints.list.items[spot->waypoint].spot[spot->side] = i;
    }
    return room;
}

room_t *Mesh_Room(mesh_t *mesh, int cell)
{
    room_t *room = FreshRoom(mesh, cell);
    if (!room)
    {
        room = MakeRoom(mesh, cell);
        free(mesh->rooms[cell]);
        mesh->rooms[cell] = room;
    }
    return room;
}

bool Room_Joins(mesh_t *mesh, const room_t *room, vec2_t from, vec2_t to)
{
    const box_t way = Box_Of(from, to);
    for (int i = 0; i < room->snag_count; i++)
    {
        if (Box_Meets(way, room->snags[i]))
        {
            return Body_CanWalk(mesh->space, &mesh->body, from, to);
        }
    }
    return true;
}

void Room_MeasureLegs(room_t *room, int from)
{
    for (int to = 0; to < room->count; to++)
    {
        leg_t *leg = &room->legs[from * room->count + to];
        if (*leg == LEG_UNMEASURED)
        {
            *leg = Plane_Length(room->spots[from].place, room->spots[to].place)
                       * LEG_STATES
                   + (room->snag_count ? LEG_UNTRIED : LEG_CLEAR);
            room->legs[to * room->count + from] = *leg;
        }
    }
}

void Room_TryLeg(mesh_t *mesh, room_t *room, int from, int to)
{
    const bool clear =
        Room_Joins(mesh, room, room->spots[Int_Min(from, to)].place,
                   room->spots[Int_Max(from, to)].place);
    leg_t *leg = &room->legs[from * room->count + to];
    *leg += (clear ? LEG_CLEAR : LEG_BLOCKED) - LEG_UNTRIED;
    room->legs[to * room->count + from] = *leg;
}
