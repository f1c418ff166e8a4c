// Islands are flooded when they are first asked for, and all forgotten when a
// shore opens. One that a closing door has cut in two still counts as one.

#include "space/walk/islands.h"

#include "space/map/internal.h"
#include "space/walk/sweep.h"

// A portal that was found barred, in the chain of one of its sectors.
typedef struct
{
    int32_t portal, next;
} shore_t;

typedef struct
{
    int32_t first_cell, cell_count;
    int32_t first_exit, exit_count;
    uint32_t trip; // the last that came here
} land_t;

typedef struct islands_s
{
    uint32_t version;     // of the grid, when they were last found right
    int32_t *number;      // by cell; 0 if it is on none yet
    int32_t *first_shore; // by sector; shore 0 ends a chain
    LIST(land_t) lands;   // by number
    LIST(shore_t) shores;
    LIST(int32_t) cells;
    LIST(int32_t) exits; // the cells that teleporters lead to
    LIST(int32_t) queue; // of islands, on a trip
    uint32_t trip;
} islands_t;

bool Portal_Bars(const space_t *space, const body_t *body,
                 const portal_t *portal)
{
    if (portal->line == MAP_NONE)
    {
        return false;
    }
    const footing_t footing = Footing_Of(
        &space->map, body, AS_PLANNED, portal->from_sector, portal->to_sector);
    return space->map.lines[portal->line].flags & body->stopped_by
           || Footing_Clashes(body, &footing, &footing);
}

void Islands_Free(islands_t *islands)
{
    if (islands)
    {
        free(islands->number);
        free(islands->first_shore);
        LIST_FREE(&islands->lands);
        LIST_FREE(&islands->shores);
        LIST_FREE(&islands->cells);
        LIST_FREE(&islands->exits);
        LIST_FREE(&islands->queue);
        free(islands);
    }
}

static islands_t *NewIslands(const map_t *map)
{
    islands_t *islands = Memory_Allocate(1, sizeof(*islands));
    islands->number = Memory_Allocate(map->leaf_count, sizeof(int32_t));
    islands->first_shore = Memory_Allocate(map->sector_count, sizeof(int32_t));
    LIST_PUSH(&islands->lands, (land_t){.trip = 0});
    LIST_PUSH(&islands->shores, (shore_t){.next = 0});
    return islands;
}

static bool ShoreOpened(const mesh_t *mesh)
{
    const islands_t *islands = mesh->islands;
    const change_t *changes;
    const int count =
        Grid_ChangesSince(mesh->space->grid, islands->version, &changes);
    for (int i = 0; i < count; i++)
    {
        const int sector = changes[i].sector;
        for (int at = sector == MAP_NONE ? 0 : islands->first_shore[sector]; at;
             at = islands->shores.items[at].next)
        {
            const int portal = islands->shores.items[at].portal;
            if (!Portal_Bars(mesh->space, &mesh->body,
                             &mesh->space->portals[portal]))
            {
                return true;
            }
        }
    }
    return false;
}

static islands_t *FreshIslands(mesh_t *mesh)
{
    const uint32_t version = Grid_Version(mesh->space->grid);
    if (!mesh->islands
        || (mesh->islands->version != version && ShoreOpened(mesh)))
    {
        Islands_Free(mesh->islands);
        mesh->islands = NewIslands(&mesh->space->map);
    }
    mesh->islands->version = version;
    return mesh->islands;
}

static void AddShore(islands_t *islands, int sector, int portal)
{
    LIST_PUSH(&islands->shores,
              (shore_t){portal, islands->first_shore[sector]});
    islands->first_shore[sector] = islands->shores.count - 1;
}

static void AddExits(const mesh_t *mesh, const portal_t *portal)
{
    const map_t *map = &mesh->space->map;
    if (!portal->leaves_front
        || !(map->lines[portal->line].flags & LINE_TELEPORTS))
    {
        return;
    }
    for (int i = 0; i < map->teleport_count; i++)
    {
        if (map->teleports[i].line == portal->line)
        {
            LIST_PUSH(&mesh->islands->exits,
                      Space_CellAt(mesh->space, map->teleports[i].destination));
        }
    }
}

static void Spread(const mesh_t *mesh, int cell)
{
    const space_t *space = mesh->space;
    islands_t *islands = mesh->islands;
    for (int i = space->first_portal[cell]; i < space->first_portal[cell + 1];
         i++)
    {
        const portal_t *portal = &space->portals[i];
        AddExits(mesh, portal);
        if (islands->number[portal->cell] == islands->number[cell])
        {
            continue;
        }
        if (Portal_Bars(space, &mesh->body, portal))
        {
            AddShore(islands, portal->from_sector, i);
            AddShore(islands, portal->to_sector, i);
        }
        else
        {
            islands->number[portal->cell] = islands->number[cell];
            LIST_PUSH(&islands->cells, portal->cell);
        }
    }
}

static int NumberOf(const mesh_t *mesh, int cell)
{
    islands_t *islands = mesh->islands;
    if (islands->number[cell])
    {
        return islands->number[cell];
    }
    land_t land = {.first_cell = islands->cells.count,
                   .first_exit = islands->exits.count};
    islands->number[cell] = islands->lands.count;
    LIST_PUSH(&islands->cells, cell);
    for (int at = land.first_cell; at < islands->cells.count; at++)
    {
        Spread(mesh, islands->cells.items[at]);
    }
    land.cell_count = islands->cells.count - land.first_cell;
    land.exit_count = islands->exits.count - land.first_exit;
    LIST_PUSH(&islands->lands, land);
    return islands->number[cell];
}

int Islands_Find(mesh_t *mesh, int cell)
{
    FreshIslands(mesh);
    return NumberOf(mesh, cell);
}

bool Island_Holds(const mesh_t *mesh, int island, int cell)
{
    return mesh->islands->number[cell] == island;
}

int Island_Cells(const mesh_t *mesh, int island, const int32_t **cells)
{
    const land_t *land = &mesh->islands->lands.items[island];
    *cells = &mesh->islands->cells.items[land->first_cell];
    return land->cell_count;
}

static void Land(const mesh_t *mesh, int cell)
{
    islands_t *islands = mesh->islands;
    const int number = NumberOf(mesh, cell);
    if (islands->lands.items[number].trip != islands->trip)
    {
        islands->lands.items[number].trip = islands->trip;
        LIST_PUSH(&islands->queue, number);
    }
}

bool Islands_MayTravel(mesh_t *mesh, int from, int to)
{
    islands_t *islands = FreshIslands(mesh);
    islands->trip++;
    Land(mesh, from);
    bool arrives = false;
    while (islands->queue.count && !arrives)
    {
        const int number = islands->queue.items[--islands->queue.count];
        const land_t land = islands->lands.items[number];
        arrives = Island_Holds(mesh, number, to);
        for (int i = 0; !arrives && mesh->body.teleports && i < land.exit_count;
             i++)
        {
            Land(mesh, islands->exits.items[land.first_exit + i]);
        }
    }
    islands->queue.count = 0;
    return arrives;
}
