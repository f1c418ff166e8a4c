#include "space/body.h"

#include "space/internal.h"
#include "space/sweep.h"

#define FIRST_RING FIX(4)

bool Body_Fits(space_t *space, const body_t *body, vec2_t point)
{
    const int cell = Space_CellAt(space, point);
    if (!Cell_Contains(space, cell, point))
    {
        return false;
    }
    const int sector = Space_CellSector(space, cell);
    const footing_t footing =
        Footing_Of(&space->map, body, AS_PLANNED, sector, sector);
    return !Footing_Clashes(body, &footing, &footing)
           && Sweep_IsClear(space, body, AS_PLANNED, point, point);
}

bool Body_CanWalk(space_t *space, const body_t *body, vec2_t from, vec2_t to)
{
    return Sweep_IsClear(space, body, AS_PLANNED, from, to);
}

bool Body_CanWalkNow(space_t *space, const body_t *body, vec2_t from, vec2_t to)
{
    return Sweep_IsClear(space, body, AS_NOW, from, to);
}

// In 256ths. The axes come first, then the diagonals: bodies are square.
static const vec2_t directions[] = {
    {256, 0},     {0, 256},    {-256, 0},  {0, -256}, {181, 181}, {-181, 181},
    {-181, -181}, {181, -181}, {237, 98},  {98, 237}, {-98, 237}, {-237, 98},
    {-237, -98},  {-98, -237}, {98, -237}, {237, -98}};

bool Body_NearestFit(space_t *space, const body_t *body, vec2_t point,
                     fix_t within, vec2_t *place)
{
    if (Body_Fits(space, body, point))
    {
        *place = point;
        return true;
    }
    for (int64_t ring = FIRST_RING; ring <= within;
         ring += Int_Max(FIRST_RING, ring / 3))
    {
        for (int i = 0; i < COUNT_OF(directions); i++)
        {
            const vec2_t near =
                Plane_Offset(point, ring * directions[i].x / 256,
                             ring * directions[i].y / 256);
            if (Body_Fits(space, body, near)
                && Vec2_Equal(Space_LastOpen(space, point, near, 0), near))
            {
                *place = near;
                return true;
            }
        }
    }
    return false;
}

int Body_TeleportOn(space_t *space, const body_t *body, vec2_t from, vec2_t to)
{
    if (space->map.teleport_count == 0)
    {
        return MAP_NONE;
    }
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
