#include "space/mesh.h"

#include <string.h>

#include "space/internal.h"
#include "space/sweep.h"

#define SPOT_SPACING SPAN(160)
#define SPOTS_PER_STRETCH 6
#define ELBOW_ROOM FIX_ONE
#define MOST_SPOTS_REMEMBERED 128

enum
{
    UNASKED,
    JOINED,
    PARTED
};

// One end of something that is in the body's way.
typedef struct
{
    vec2_t place;
    vec2_t other; // where it runs to
    bool solid;   // if not, it is one of several steps
} tip_t;

struct mesh_s
{
    struct mesh_s *next;
    space_t *space;
    body_t body;
    room_t **rooms; // by cell
    LIST(spot_t) spots;
    LIST(tip_t) tips;
};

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
    mesh->space = space;
    mesh->body = *body;
    mesh->rooms = Memory_Allocate(space->map.leaf_count, sizeof(room_t *));
    space->meshes = mesh;
    return mesh;
}

const body_t *Mesh_Body(const mesh_t *mesh)
{
    return &mesh->body;
}

void Mesh_FreeAll(mesh_t *meshes)
{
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
        LIST_FREE(&mesh->tips);
        free(mesh);
    }
}

// Both cells of a portal must find the same places, so both sweep one way.
static void AddPortalSpots(mesh_t *mesh, int index, bool bare)
{
    static const stretch_t all = {0, WHOLE};
    const portal_t *portals = mesh->space->portals;
    const portal_t *portal = &portals[Int_Min(index, portals[index].twin)];
    const int64_t width = Plane_Length(portal->left, portal->right);
    const stretch_t *stretches = &all;
    const int count =
        bare ? 1
             : Sweep_FreeStretches(mesh->space, &mesh->body, portal->left,
                                   portal->right, &stretches);
    for (int i = 0; i < count; i++)
    {
        const int64_t extent = stretches[i].end - stretches[i].start;
        const int64_t spots =
            Int_Min(((width * extent) >> SHARE_BITS) / SPOT_SPACING + 1,
                    SPOTS_PER_STRETCH);
        for (int n = 0; n < spots; n++)
        {
            const share_t share =
                (share_t)(stretches[i].start
                          + extent * (2 * n + 1) / (2 * spots));
            LIST_PUSH(&mesh->spots,
                      (spot_t){Plane_Along(portal->left, portal->right, share),
                               index});
        }
    }
}

static void AddTips(mesh_t *mesh, vec2_t a, vec2_t b, bool solid)
{
    LIST_PUSH(&mesh->tips, (tip_t){a, b, solid});
    LIST_PUSH(&mesh->tips, (tip_t){b, a, solid});
}

static void AddObstacleTips(mesh_t *mesh, const obstacle_t *obstacle,
                            bool solid)
{
    const box_t box = obstacle->box;
    if (obstacle->line == MAP_NONE)
    {
        AddTips(mesh, box.low, box.high, true);
        AddTips(mesh, (vec2_t){box.low.x, box.high.y},
                (vec2_t){box.high.x, box.low.y}, true);
        return;
    }
    const map_line_t *line = &mesh->space->map.lines[obstacle->line];
    AddTips(mesh, line->from, line->to, solid);
}

// Lists the tips near a cell. Steps count only if together they are too steep.
static void FindTips(mesh_t *mesh, box_t box)
{
    const map_t *map = &mesh->space->map;
    const obstacle_list_t *near = Grid_Within(mesh->space->grid, box);
    footing_t all = {INT32_MIN, INT32_MAX, INT32_MAX};
    footing_t footing;
    mesh->tips.count = 0;
    for (int i = 0; i < near->count; i++)
    {
        if (Sweep_IsSolid(map, &mesh->body, AS_PLANNED, near->items[i],
                          &footing))
        {
            AddObstacleTips(mesh, near->items[i], true);
            continue;
        }
        all = (footing_t){Int_Max(all.highest_floor, footing.highest_floor),
                          Int_Min(all.lowest_floor, footing.lowest_floor),
                          Int_Min(all.ceiling, footing.ceiling)};
    }
    for (int i = 0; i < near->count; i++)
    {
        if (!Sweep_IsSolid(map, &mesh->body, AS_PLANNED, near->items[i],
                           &footing)
            && Footing_Clashes(&mesh->body, &footing, &all))
        {
            AddObstacleTips(mesh, near->items[i], false);
        }
    }
}

// Whether the thing runs from its tip into that quarter, which then holds no
// corner of it.
static bool RunsToward(const tip_t *tip, int east, int north)
{
    return ((int64_t)tip->other.x - tip->place.x) * east >= 0
           && ((int64_t)tip->other.y - tip->place.y) * north >= 0;
}

static bool JutsOut(const mesh_t *mesh, vec2_t place, int east, int north)
{
    for (int i = 0; i < mesh->tips.count; i++)
    {
        const tip_t *tip = &mesh->tips.items[i];
        if (tip->solid && Vec2_Equal(tip->place, place)
            && RunsToward(tip, east, north))
        {
            return false;
        }
    }
    return true;
}

// Kept in order of place, so that the order of the obstacles does not matter.
static void InsertCorner(mesh_t *mesh, int cell, int first, vec2_t place)
{
    int at = first;
    for (; at < mesh->spots.count; at++)
    {
        const vec2_t other = mesh->spots.items[at].place;
        if (Vec2_Equal(other, place))
        {
            return;
        }
        if (other.x > place.x || (other.x == place.x && other.y > place.y))
        {
            break;
        }
    }
    if (Sweep_IsClear(mesh->space, &mesh->body, AS_PLANNED, place, place)
        && Cell_Contains(mesh->space, cell, place))
    {
        LIST_RESERVE(&mesh->spots, mesh->spots.count + 1);
        spot_t *spot = &mesh->spots.items[at];
        memmove(spot + 1, spot, (mesh->spots.count++ - at) * sizeof(*spot));
        *spot = (spot_t){place, MAP_NONE};
    }
}

static void AddCornerSpots(mesh_t *mesh, int cell, box_t extent)
{
    const int64_t away = (int64_t)mesh->body.radius + ELBOW_ROOM;
    const int first = mesh->spots.count;
    for (int i = 0; i < mesh->tips.count * 4; i++)
    {
        const tip_t *tip = &mesh->tips.items[i / 4];
        const int east = i & 1 ? 1 : -1;
        const int north = i & 2 ? 1 : -1;
        const vec2_t place =
            Plane_Offset(tip->place, east * away, north * away);
        if (Box_Meets(extent, (box_t){place, place})
            && !RunsToward(tip, east, north)
            && JutsOut(mesh, tip->place, east, north)
            && Space_CellAt(mesh->space, place) == cell)
        {
            InsertCorner(mesh, cell, first, place);
        }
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

static room_t *MakeRoom(mesh_t *mesh, int cell)
{
    const space_t *space = mesh->space;
    const box_t extent = CellExtent(space, cell);
    const box_t box =
        Box_Grown(extent, (int64_t)mesh->body.radius + 2 * ELBOW_ROOM);
    FindTips(mesh, box);
    const bool bare = mesh->tips.count == 0;
    mesh->spots.count = 0;
    LIST_RESERVE(&mesh->spots, 1);
    for (int i = space->first_portal[cell]; i < space->first_portal[cell + 1];
         i++)
    {
        AddPortalSpots(mesh, i, bare);
    }
    AddCornerSpots(mesh, cell, extent);

    const int count = mesh->spots.count;
    const bool remembers = !bare && count <= MOST_SPOTS_REMEMBERED;
    room_t *room = Memory_Allocate(1, sizeof(room_t) + count * sizeof(spot_t)
                                          + (remembers ? count * count : 0));
    *room = (room_t){.spots = (spot_t *)(room + 1),
                     .count = count,
                     .bare = bare,
                     .box = box};
    room->answers = remembers ? (uint8_t *)(room->spots + count) : NULL;
    memcpy(room->spots, mesh->spots.items, count * sizeof(spot_t));
    return room;
}

room_t *Mesh_Room(mesh_t *mesh, int cell)
{
    const grid_t *grid = mesh->space->grid;
    const uint32_t version = Grid_Version(grid);
    room_t *room = mesh->rooms[cell];
    if (!room
        || (room->version != version
            && Grid_ChangedSince(grid, room->box, room->version)))
    {
        free(room);
        room = mesh->rooms[cell] = MakeRoom(mesh, cell);
    }
    room->version = version;
    return room;
}

int Room_SpotAt(const room_t *room, vec2_t place)
{
    for (int i = 0; i < room->count; i++)
    {
        if (Vec2_Equal(room->spots[i].place, place))
        {
            return i;
        }
    }
    return MAP_NONE;
}

bool Room_Joins(mesh_t *mesh, room_t *room, vec2_t from, int from_spot,
                int to_spot)
{
    if (room->bare)
    {
        return true;
    }
    if (from_spot == MAP_NONE || !room->answers)
    {
        return Body_CanWalk(mesh->space, &mesh->body, from,
                            room->spots[to_spot].place);
    }
    const int a = (int)Int_Min(from_spot, to_spot);
    const int b = (int)Int_Max(from_spot, to_spot);
    uint8_t *answer = &room->answers[a * room->count + b];
    if (*answer == UNASKED)
    {
        *answer = Body_CanWalk(mesh->space, &mesh->body, room->spots[a].place,
                               room->spots[b].place)
                      ? JOINED
                      : PARTED;
    }
    return *answer == JOINED;
}
