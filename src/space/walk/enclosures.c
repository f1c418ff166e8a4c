#include "space/walk/enclosures.h"

#include "space/map/internal.h"

// Enough for a ledge, a pit or a cage.
#define PROBE_VISITS 32

static box_t Extent(const pathfinder_t *search)
{
    box_t box = {search->visits.items[0].place, search->visits.items[0].place};
    for (int i = 0; i < search->visits.count; i++)
    {
        const int cell = search->visits.items[i].beyond;
        if (cell != MAP_NONE)
        {
            const box_t navcell = search->navmesh->cells[cell]->box;
            box = Box_With(Box_With(box, navcell.low), navcell.high);
        }
    }
    return box;
}

void Enclosures_Keep(enclosures_t *enclosures, pathfinder_t *search)
{
    if (Corrected(CORRECT_ROUTE_WORK))
    {
        return;
    }
    int slot = 0;
    while (slot < ENCLOSURE_COUNT && enclosures->kept[slot].search.navmesh)
    {
        slot++;
    }
    if (slot == ENCLOSURE_COUNT)
    {
        slot = enclosures->oldest;
        enclosures->oldest = (slot + 1) % ENCLOSURE_COUNT;
    }
    const pathfinder_t spare = enclosures->kept[slot].search;
    enclosures->kept[slot] = (enclosure_t){*search, Extent(search),
                                           Grid_Version(search->space->grid)};
    *search = spare;
}

static bool StillHolds(enclosure_t *enclosure)
{
    const grid_t *grid = enclosure->search.space->grid;
    if (enclosure->version != Grid_Version(grid)
        && Grid_ChangedSince(grid, enclosure->box, enclosure->version))
    {
        enclosure->search.navmesh = NULL;
    }
    enclosure->version = Grid_Version(grid);
    return enclosure->search.navmesh != NULL;
}

static bool Encloses(box_t box, pathfinder_t *search, vec2_t point)
{
    return Box_Meets(box, (box_t){point, point})
           && Pathfinder_Join(search, point).visit != MAP_NONE;
}

static bool IsWalledOff(pathfinder_t *probe, const pathfinder_t *search,
                        vec2_t goal)
{
    Pathfinder_Begin(probe, search->navmesh, SEARCH_INWARD, goal, NULL);
    while (Pathfinder_Horizon(probe) < SPAN_FAR)
    {
        if (probe->settled.count == PROBE_VISITS
            || Work_Spent(search->space) >= search->work_limit)
        {
            return false;
        }
        Pathfinder_Advance(probe);
    }
    const map_t *map = &search->space->map;
    const box_t box = Extent(probe);
    Work_Add(search->space, 20 * map->teleport_count);
    for (int i = 0; i < map->teleport_count; i++)
    {
        if (Encloses(box, probe, map->teleports[i].destination))
        {
            return false;
        }
    }
    return !Encloses(box, probe, search->visits.items[0].place);
}

bool Enclosures_Part(enclosures_t *enclosures, const pathfinder_t *search,
                     vec2_t goal)
{
    for (int i = 0; i < ENCLOSURE_COUNT; i++)
    {
        enclosure_t *enclosure = &enclosures->kept[i];
        if (enclosure->search.navmesh == search->navmesh
            && Encloses(enclosure->box, &enclosure->search,
                        search->visits.items[0].place)
            && StillHolds(enclosure)
            && !Encloses(enclosure->box, &enclosure->search, goal))
        {
            return true;
        }
    }
    return IsWalledOff(&enclosures->probe, search, goal);
}

void Enclosures_Free(enclosures_t *enclosures)
{
    for (int i = 0; i < ENCLOSURE_COUNT; i++)
    {
        Pathfinder_Free(&enclosures->kept[i].search);
    }
    Pathfinder_Free(&enclosures->probe);
}
