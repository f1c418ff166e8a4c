// Islands are filled when they are first asked for, and all forgotten when a
// barrier opens. One that a closing door has cut in two still counts as one.

#include "space/walk/islands.h"

#include "space/map/internal.h"
#include "space/walk/sweep.h"

// A portal that was found barred, in the chain of one of its sectors.
typedef struct
{
    int32_t portal, next;
} barrier_t;

typedef struct
{
    int32_t first_cell, cell_count;
    int32_t first_exit, exit_count;
    uint32_t trip; // the last that came here
} island_t;

typedef struct islands_s
{
    uint32_t version;       // of the grid, when they were last found right
    int32_t *number;        // by cell; 0 if it is on none yet
    int32_t *first_barrier; // by sector; barrier 0 ends a chain
    LIST(island_t) list;    // by number
    LIST(barrier_t) barriers;
    LIST(int32_t) cells;
    LIST(int32_t) exits; // the cells that teleporters lead to
    LIST(int32_t) queue; // of islands, on a trip
    uint32_t trip;
} islands_t;

void Islands_Free(islands_t *islands)
{
    if (islands)
    {
        free(islands->number);
        free(islands->first_barrier);
        LIST_FREE(&islands->list);
        LIST_FREE(&islands->barriers);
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
    islands->first_barrier =
        Memory_Allocate(map->sector_count, sizeof(int32_t));
    LIST_PUSH(&islands->list, (island_t){.trip = 0});
    LIST_PUSH(&islands->barriers, (barrier_t){.next = 0});
    return islands;
}

static bool BarrierOpened(const navmesh_t *navmesh)
{
    const islands_t *islands = navmesh->islands;
    const change_t *changes;
    const int count =
        Grid_ChangesSince(navmesh->space->grid, islands->version, &changes);
    for (int i = 0; i < count; i++)
    {
        const int sector = changes[i].sector;
        for (int at = sector == MAP_NONE ? 0 : islands->first_barrier[sector];
             at; at = islands->barriers.items[at].next)
        {
            const int portal = islands->barriers.items[at].portal;
            if (!Portal_Bars(&navmesh->space->map, &navmesh->body,
                             &navmesh->space->portals[portal]))
            {
                return true;
            }
        }
    }
    return false;
}

static islands_t *FreshIslands(navmesh_t *navmesh)
{
    const uint32_t version = Grid_Version(navmesh->space->grid);
    if (!navmesh->islands
        || (navmesh->islands->version != version && BarrierOpened(navmesh)))
    {
        Islands_Free(navmesh->islands);
        navmesh->islands = NewIslands(&navmesh->space->map);
    }
    navmesh->islands->version = version;
    return navmesh->islands;
}

static void AddBarrier(islands_t *islands, int sector, int portal)
{
    LIST_PUSH(&islands->barriers,
              (barrier_t){portal, islands->first_barrier[sector]});
    islands->first_barrier[sector] = islands->barriers.count - 1;
}

static void AddExits(const navmesh_t *navmesh, const portal_t *portal)
{
    const map_t *map = &navmesh->space->map;
    if (!portal->leaves_front
        || !(map->lines[portal->line].flags & LINE_TELEPORTS))
    {
        return;
    }
    for (int i = 0; i < map->teleport_count; i++)
    {
        if (map->teleports[i].line == portal->line)
        {
            LIST_PUSH(
                &navmesh->islands->exits,
                Space_CellAt(navmesh->space, map->teleports[i].destination));
        }
    }
}

static void Spread(const navmesh_t *navmesh, int cell)
{
    const space_t *space = navmesh->space;
    islands_t *islands = navmesh->islands;
    for (int i = space->first_portal[cell]; i < space->first_portal[cell + 1];
         i++)
    {
        const portal_t *portal = &space->portals[i];
        AddExits(navmesh, portal);
        if (islands->number[portal->cell] == islands->number[cell])
        {
            continue;
        }
        if (Portal_Bars(&space->map, &navmesh->body, portal))
        {
            AddBarrier(islands, portal->from_sector, i);
            AddBarrier(islands, portal->to_sector, i);
        }
        else
        {
            islands->number[portal->cell] = islands->number[cell];
            LIST_PUSH(&islands->cells, portal->cell);
        }
    }
}

static int NumberOf(const navmesh_t *navmesh, int cell)
{
    islands_t *islands = navmesh->islands;
    if (islands->number[cell])
    {
        return islands->number[cell];
    }
    island_t island = {.first_cell = islands->cells.count,
                       .first_exit = islands->exits.count};
    islands->number[cell] = islands->list.count;
    LIST_PUSH(&islands->cells, cell);
    for (int at = island.first_cell; at < islands->cells.count; at++)
    {
        Spread(navmesh, islands->cells.items[at]);
    }
    island.cell_count = islands->cells.count - island.first_cell;
    island.exit_count = islands->exits.count - island.first_exit;
    LIST_PUSH(&islands->list, island);
    return islands->number[cell];
}

int Islands_Find(navmesh_t *navmesh, int cell)
{
    FreshIslands(navmesh);
    return NumberOf(navmesh, cell);
}

bool Island_Holds(const navmesh_t *navmesh, int island, int cell)
{
    return navmesh->islands->number[cell] == island;
}

int Island_Cells(const navmesh_t *navmesh, int number, const int32_t **cells)
{
    const island_t *island = &navmesh->islands->list.items[number];
    *cells = &navmesh->islands->cells.items[island->first_cell];
    return island->cell_count;
}

static void Enqueue(const navmesh_t *navmesh, int cell)
{
    islands_t *islands = navmesh->islands;
    const int number = NumberOf(navmesh, cell);
    if (islands->list.items[number].trip != islands->trip)
    {
        islands->list.items[number].trip = islands->trip;
        LIST_PUSH(&islands->queue, number);
    }
}

bool Islands_MayTravel(navmesh_t *navmesh, int from, int to)
{
    islands_t *islands = FreshIslands(navmesh);
    islands->trip++;
    Enqueue(navmesh, from);
    bool arrives = false;
    while (islands->queue.count && !arrives)
    {
        const int number = islands->queue.items[--islands->queue.count];
        const island_t island = islands->list.items[number];
        arrives = Island_Holds(navmesh, number, to);
        for (int i = 0;
             !arrives && navmesh->body.teleports && i < island.exit_count; i++)
        {
            Enqueue(navmesh, islands->exits.items[island.first_exit + i]);
        }
    }
    islands->queue.count = 0;
    return arrives;
}
