// The components of the level as it began, its zones, are found once. Those are
// joined by union-find whenever a portal between two of them opens or shuts.

#include "space/walk/regions.h"

// A portal between two zones.
typedef struct
{
    int32_t portal;
    int32_t
        next[2]; // in the chains of its sectors: a gate * 2 + side + 1, or 0
    bool open;
} zone_gate_t;

// A teleporter, from zone to zone.
typedef struct
{
    int32_t from, to;
} zone_jump_t;

typedef struct region_map_s
{
    struct region_map_s *next;
    body_t body;          // its radius does not matter
    uint32_t version;     // of the grid, when the gates were last looked at
    int32_t *zone;        // by cell; from 1
    int32_t *first_gate;  // by sector
    LIST(int32_t) parent; // by zone
    LIST(zone_gate_t) gates;
    LIST(zone_jump_t) jumps;
    uint32_t *reached, trip; // by zone: the last trip that came there
} region_map_t;

typedef struct regions_s
{
    map_t first; // with sectors of its own, as they began
    fix_t *heights;
    region_map_t *maps;
} regions_t;

void Regions_Begin(space_t *space)
{
    walking_t *walking = Walking_Of(space);
    if (walking->regions)
    {
        return;
    }
    const int count = space->map.sector_count;
    regions_t *regions = walking->regions =
        Memory_Allocate(1, sizeof(*regions));
    regions->first = space->map;
    regions->first.sectors = Memory_Resize(NULL, count, sizeof(map_sector_t));
    regions->heights = Memory_Resize(NULL, count, 2 * sizeof(fix_t));
    for (int i = 0; i < count; i++)
    {
        map_sector_t *sector = &regions->first.sectors[i];
        fix_t *heights = &regions->heights[2 * i];
        *sector = space->map.sectors[i];
        heights[0] = *sector->floor;
        heights[1] = *sector->ceiling;
        sector->floor = &heights[0];
        sector->ceiling = &heights[1];
    }
}

void Regions_Release(regions_t *regions)
{
    if (!regions)
    {
        return;
    }
    while (regions->maps)
    {
        region_map_t *map = regions->maps;
        regions->maps = map->next;
        free(map->zone);
        free(map->first_gate);
        free(map->reached);
        LIST_FREE(&map->parent);
        LIST_FREE(&map->gates);
        LIST_FREE(&map->jumps);
        free(map);
    }
    free(regions->first.sectors);
    free(regions->heights);
    free(regions);
}

bool Regions_SectorDiffers(space_t *space, int sector)
{
    const map_sector_t *first =
        &Walking_Of(space)->regions->first.sectors[sector];
    const map_sector_t *now = &space->map.sectors[sector];
    return *first->floor != *now->floor || *first->ceiling != *now->ceiling;
}

static void FindZones(region_map_t *map, const space_t *space,
                      const map_t *first)
{
    int32_t *stack = Memory_Resize(NULL, first->leaf_count, sizeof(int32_t));
    LIST_PUSH(&map->parent, 0);
    for (int seed = 0; seed < first->leaf_count; seed++)
    {
        if (map->zone[seed])
        {
            continue;
        }
        const int zone = map->zone[seed] = map->parent.count;
        LIST_PUSH(&map->parent, zone);
        stack[0] = seed;
        for (int count = 1; count > 0;)
        {
            const int cell = stack[--count];
            for (int i = space->first_portal[cell];
                 i < space->first_portal[cell + 1]; i++)
            {
                const portal_t *portal = &space->portals[i];
                if (!map->zone[portal->cell]
                    && !Portal_Bars(first, &map->body, portal))
                {
                    map->zone[portal->cell] = zone;
                    stack[count++] = portal->cell;
                }
            }
        }
    }
    free(stack);
}

static void AddGate(region_map_t *map, const space_t *space, int index)
{
    const portal_t *portal = &space->portals[index];
    const int sectors[2] = {portal->from_sector, portal->to_sector};
    zone_gate_t gate = {.portal = index,
                        .open = !Portal_Bars(&space->map, &map->body, portal)};
    for (int side = 0; side < 2; side++)
    {
        gate.next[side] = map->first_gate[sectors[side]];
        map->first_gate[sectors[side]] = map->gates.count * 2 + side + 1;
    }
    LIST_PUSH(&map->gates, gate);
}

static void AddJump(region_map_t *map, zone_jump_t jump)
{
    const zone_jump_t *last =
        map->jumps.count ? &map->jumps.items[map->jumps.count - 1] : NULL;
    if (jump.to && jump.to != jump.from
        && !(last && last->from == jump.from && last->to == jump.to))
    {
        LIST_PUSH(&map->jumps, jump);
    }
}

static void FindGatesAndJumps(region_map_t *map, const space_t *space)
{
    int32_t *leads_to = Memory_Allocate(space->map.line_count, sizeof(int32_t));
    for (int i = 0; i < space->map.teleport_count; i++)
    {
        const map_teleport_t *teleport = &space->map.teleports[i];
        leads_to[teleport->line] =
            map->zone[Space_CellAt(space, teleport->destination)];
    }
    for (int i = 0; i < space->first_portal[space->map.leaf_count]; i++)
    {
        const portal_t *portal = &space->portals[i];
        if (!portal->leaves_front)
        {
            continue;
        }
        const int zone = map->zone[Portal_From(space, portal)];
        if (zone != map->zone[portal->cell])
        {
            AddGate(map, space, i);
        }
        AddJump(map, (zone_jump_t){zone, leads_to[portal->line]});
    }
    free(leads_to);
}

static int Root(region_map_t *map, int zone)
{
    int32_t *parent = map->parent.items;
    while (parent[zone] != zone)
    {
        parent[zone] = parent[parent[zone]];
        zone = parent[zone];
    }
    return zone;
}

static void JoinZones(region_map_t *map, const space_t *space)
{
    for (int zone = 0; zone < map->parent.count; zone++)
    {
        map->parent.items[zone] = zone;
    }
    for (int i = 0; i < map->gates.count; i++)
    {
        if (map->gates.items[i].open)
        {
            const portal_t *portal =
                &space->portals[map->gates.items[i].portal];
            const int root = Root(map, map->zone[portal->cell]);
            map->parent
                .items[Root(map, map->zone[Portal_From(space, portal)])] = root;
        }
    }
}

static region_map_t *MapFor(space_t *space, const body_t *body)
{
    Regions_Begin(space);
    regions_t *regions = Walking_Of(space)->regions;
    body_t kind = *body;
    kind.radius = 0;
    for (region_map_t *map = regions->maps; map; map = map->next)
    {
        if (Body_Equal(&map->body, &kind))
        {
            return map;
        }
    }
    region_map_t *map = Memory_Allocate(1, sizeof(*map));
    map->next = regions->maps;
    map->body = kind;
    map->version = Grid_Version(space->grid);
    map->zone = Memory_Allocate(space->map.leaf_count, sizeof(int32_t));
    map->first_gate = Memory_Allocate(space->map.sector_count, sizeof(int32_t));
    FindZones(map, space, &regions->first);
    FindGatesAndJumps(map, space);
    JoinZones(map, space);
    map->reached = Memory_Allocate(map->parent.count, sizeof(uint32_t));
    return regions->maps = map;
}

static void CatchUp(region_map_t *map, const space_t *space)
{
    const change_t *changes;
    const int count = Grid_ChangesSince(space->grid, map->version, &changes);
    bool changed = false;
    for (int i = 0; i < count; i++)
    {
        const int sector = changes[i].sector;
        for (int at = sector == MAP_NONE ? 0 : map->first_gate[sector]; at;)
        {
            zone_gate_t *gate = &map->gates.items[(at - 1) / 2];
            const bool open = !Portal_Bars(&space->map, &map->body,
                                           &space->portals[gate->portal]);
            changed |= open != gate->open;
            gate->open = open;
            at = gate->next[(at - 1) % 2];
        }
    }
    if (changed)
    {
        JoinZones(map, space);
    }
    map->version = Grid_Version(space->grid);
}

int Region_Of(navmesh_t *navmesh, int cell)
{
    if (!navmesh->regions)
    {
        navmesh->regions = MapFor(navmesh->space, &navmesh->body);
    }
    region_map_t *map = navmesh->regions;
    if (map->version != Grid_Version(navmesh->space->grid))
    {
        CatchUp(map, navmesh->space);
    }
    return Root(map, map->zone[cell]);
}

bool Regions_MayTravel(navmesh_t *navmesh, int from, int to)
{
    const int start = Region_Of(navmesh, from);
    const int goal = Region_Of(navmesh, to);
    region_map_t *map = navmesh->regions;
    uint32_t *reached = map->reached;
    reached[start] = ++map->trip;
    for (bool spread = navmesh->body.teleports;
         spread && reached[goal] != map->trip;)
    {
        spread = false;
        Work_Add(navmesh->space, 30 * map->jumps.count);
        for (int i = 0; i < map->jumps.count; i++)
        {
            if (reached[Root(map, map->jumps.items[i].from)] == map->trip)
            {
                uint32_t *there = &reached[Root(map, map->jumps.items[i].to)];
                spread |= *there != map->trip;
                *there = map->trip;
            }
        }
    }
    return reached[goal] == map->trip;
}
