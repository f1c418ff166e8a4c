#include "space/walk/body.h"

#include "space/map/ray.h"
#include "space/map/scan.h"
#include "space/walk/sweep.h"
#include "space/walk/walking.h"

#define FIRST_RING FIX(4)
#define MOST_CULPRITS 8
#define CROSSING_STRIDE FIX(4)

// The work of trying a place, and of each obstacle near it.
#define PLACE_WORK 250
#define OBSTACLE_WORK 70

// More than the rounding of a test against a slanted line.
#define SURE_DEPTH (FIX_ONE / 32)

// The solid obstacles that have ruled out places near a point.
typedef struct
{
    const obstacle_t *items[MOST_CULPRITS];
    int count;
} culprits_t;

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

bool Body_FindCrossing(space_t *space, const body_t *body, vec2_t from,
                       const map_line_t *line, fix_t *nearest, vec2_t *end)
{
    const fix_t before = *nearest;
    const bool in_front = Plane_Cross(line->from, line->to, from) < 0;
    const share_t shares[] = {Plane_Nearest(line->from, line->to, from),
                              WHOLE / 2, WHOLE / 4, WHOLE / 4 * 3};
    for (int i = 0; i < COUNT_OF(shares); i++)
    {
        const vec2_t on = Plane_Along(line->from, line->to, shares[i]);
        const vec2_t over =
            Plane_Aside(line->from, line->to, on,
                        in_front ? -CROSSING_STRIDE : CROSSING_STRIDE);
        const fix_t distance = Vec2_Distance(from, over);
        if (distance < *nearest && Body_CanWalkNow(space, body, from, over))
        {
            *nearest = distance;
            *end = over;
        }
    }
    return *nearest < before;
}

int Space_AddProp(space_t *space, vec2_t place, fix_t radius)
{
    return Grid_AddProp(space->grid, Box_Grown((box_t){place, place}, radius));
}

void Space_RemoveProp(space_t *space, int prop)
{
    Grid_RemoveProp(space->grid, prop);
}

ALWAYS_INLINE bool Touches(const map_t *map, const obstacle_t *obstacle,
                           vec2_t point, int64_t radius)
{
    const box_t box = obstacle->box;
    if ((point.x + radius <= box.low.x) | (point.x - radius >= box.high.x)
        | (point.y + radius <= box.low.y) | (point.y - radius >= box.high.y))
    {
        return false;
    }
    if (!(obstacle->flags & OBSTACLE_SLANTED))
    {
        return true;
    }
    const map_line_t *line = &map->lines[obstacle->line];
    return Int_Abs(Plane_Cross(line->from, line->to, point))
           < Obstacle_Reach(obstacle, (fix_t)radius);
}

// If one obstacle is to blame by itself, this may give it.
static bool IsClear(space_t *space, const body_t *body, timing_t timing,
                    vec2_t point, const obstacle_t **culprit)
{
    const map_t *map = &space->map;
    clearance_t all = Clearance_None();
    Work_Add(space, PLACE_WORK);
    scan_t scan = Scan_Within(space->grid, (box_t){point, point}, body->radius);
    for (const obstacle_t *obstacle; (obstacle = Scan_Next(&scan));)
    {
        clearance_t clearance;
        Work_Add(space, OBSTACLE_WORK);
        if (!Touches(map, obstacle, point, body->radius))
        {
            continue;
        }
        if (Sweep_IsSolid(map, body, timing, obstacle, &clearance))
        {
            *culprit = obstacle;
            return false;
        }
        all = Clearance_Joined(all, clearance);
    }
    return !Clearance_Clashes(body, &all, &all);
}

bool Clearance_IsEnough(space_t *space, const body_t *body, timing_t timing,
                        vec2_t point)
{
    const obstacle_t *culprit;
    return IsClear(space, body, timing, point, &culprit);
}

static bool CellHasRoom(const space_t *space, const body_t *body, vec2_t point)
{
    const int cell = Space_CellAt(space, point);
    const clearance_t clearance =
        Clearance_In(Cell_Sector(space, cell), body, AS_PLANNED);
    return !Clearance_Clashes(body, &clearance, &clearance)
           && Cell_Contains(space, cell, point);
}

bool Body_Fits(space_t *space, const body_t *body, vec2_t point)
{
    return Clearance_IsEnough(space, body, AS_PLANNED, point)
           && CellHasRoom(space, body, point);
}

static bool FitsOrBlames(space_t *space, const body_t *body, vec2_t point,
                         culprits_t *culprits)
{
    const obstacle_t *culprit = NULL;
    if (IsClear(space, body, AS_PLANNED, point, &culprit))
    {
        return CellHasRoom(space, body, point);
    }
    if (culprit)
    {
        culprits->count -= culprits->count == MOST_CULPRITS;
        culprits->items[culprits->count++] = culprit;
    }
    return false;
}

ALWAYS_INLINE bool TouchesAny(const map_t *map, const culprits_t *culprits,
                              vec2_t point, int64_t radius)
{
    for (int i = 0; i < culprits->count; i++)
    {
        if (Touches(map, culprits->items[i], point, radius))
        {
            return true;
        }
    }
    return false;
}

static bool IsBehindAny(const map_t *map, const culprits_t *culprits,
                        vec2_t from, vec2_t to)
{
    for (int i = 0; i < culprits->count; i++)
    {
        const obstacle_t *culprit = culprits->items[i];
        share_t where;
        if (Ray_Stops(map, culprit, from, to, &where) && where < WHOLE)
        {
            return true;
        }
    }
    return false;
}

// In 256ths. The axes come first, then the diagonals: bodies are square.
static const vec2_t directions[] = {
    {256, 0},     {0, 256},    {-256, 0},  {0, -256}, {181, 181}, {-181, 181},
    {-181, -181}, {181, -181}, {237, 98},  {98, 237}, {-98, 237}, {-237, 98},
    {-237, -98},  {-98, -237}, {98, -237}, {237, -98}};

// What rules out one place rules out most of its neighbours, so that is tried
// first. If it touches the ground that they all share, the ring is hopeless.
bool Body_NearestFit(space_t *space, const body_t *body, vec2_t point,
                     fix_t within, vec2_t *place)
{
    const map_t *map = &space->map;
    culprits_t culprits;
    culprits.count = 0;
    if (FitsOrBlames(space, body, point, &culprits))
    {
        *place = point;
        return true;
    }
    for (int64_t ring = FIRST_RING; ring <= within;
         ring += Int_Max(FIRST_RING, ring / 3))
    {
        const int64_t shared = body->radius - ring - SURE_DEPTH;
        if (shared > 0 && TouchesAny(map, &culprits, point, shared))
        {
            continue;
        }
        Work_Add(space, COUNT_OF(directions) * PLACE_WORK / 2);
        for (int i = 0; i < COUNT_OF(directions); i++)
        {
            const vec2_t near =
                Plane_Offset(point, ring * directions[i].x / 256,
                             ring * directions[i].y / 256);
            if (!TouchesAny(map, &culprits, near, body->radius)
                && !IsBehindAny(map, &culprits, point, near)
                && FitsOrBlames(space, body, near, &culprits)
                && Vec2_Equal(Space_LastOpen(space, point, near, 0), near))
            {
                *place = near;
                return true;
            }
        }
    }
    return false;
}
