#include "space/walk/body.h"

#include "space/map/blocks.h"
#include "space/map/internal.h"
#include "space/walk/sweep.h"

bool Body_CanWalk(space_t *space, const body_t *body, vec2_t from, vec2_t to)
{
    return Sweep_IsClear(space, body, AS_PLANNED, from, to);
}

bool Body_CanWalkNow(space_t *space, const body_t *body, vec2_t from, vec2_t to)
{
    return Sweep_IsClear(space, body, AS_NOW, from, to);
}

static int TeleportNear(space_t *space, const body_t *body, vec2_t from,
                        vec2_t to)
{
    const obstacle_list_t *near = Grid_Along(space->grid, to, to, body->radius);
    int found = MAP_NONE;
    for (int i = 0; i < near->count; i++)
    {
        const int index = near->items[i]->line;
        const map_line_t *line =
            index > found ? &space->map.lines[index] : NULL;
        if (line && line->flags & LINE_TELEPORTS)
        {
            const int64_t before = Plane_Cross(line->from, line->to, from);
            const int64_t after = Plane_Cross(line->from, line->to, to);
            found = before <= 0 && after >= 0 && before < after ? index : found;
        }
    }
    return found;
}

int Body_TeleportOn(space_t *space, const body_t *body, vec2_t from, vec2_t to)
{
    return space->map.teleport_count
                   && Grid_NearTeleport(space->grid, to, body->radius)
               ? TeleportNear(space, body, from, to)
               : MAP_NONE;
}

// Returns the new count. A full list drops its highest number.
static int InsertSorted(int32_t *numbers, int count, int capacity,
                        int32_t number)
{
    for (int i = 0; i < count; i++)
    {
        if (numbers[i] == number)
        {
            return count;
        }
        const int32_t higher = (int32_t)Int_Max(numbers[i], number);
        numbers[i] = (int32_t)Int_Min(numbers[i], number);
        number = higher;
    }
    if (count < capacity)
    {
        numbers[count++] = number;
    }
    return count;
}

int Body_Movers(space_t *space, const body_t *body, vec2_t point,
                int32_t *sectors, int capacity)
{
    const map_t *map = &space->map;
    const obstacle_list_t *near =
        Grid_Along(space->grid, point, point, body->radius);
    int count = 0;
    for (int i = 0; i < near->count * 2; i++)
    {
        const int line = near->items[i / 2]->line;
        if (line == MAP_NONE || map->lines[line].back == MAP_NONE)
        {
            continue;
        }
        const int sector =
            i % 2 ? map->lines[line].back : map->lines[line].front;
        if (map->sectors[sector].door || map->sectors[sector].lift)
        {
            count = InsertSorted(sectors, count, capacity, sector);
        }
    }
    return count;
}

int Space_AddProp(space_t *space, vec2_t place, fix_t radius)
{
    return Grid_AddProp(space->grid, Box_Grown((box_t){place, place}, radius));
}

void Space_RemoveProp(space_t *space, int prop)
{
    Grid_RemoveProp(space->grid, prop);
}
