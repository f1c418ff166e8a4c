#include "space/walk/fit.h"

#include "space/map/ray.h"
#include "space/map/scan.h"
#include "space/walk/sweep.h"

#define FIRST_RING FIX(4)
#define MOST_CULPRITS 8

// More than the rounding of a test against a slanted line.
#define SURE_DEPTH (FIX_ONE / 32)

// The solid obstacles that have ruled out places near a point.
typedef struct
{
    const obstacle_t *items[MOST_CULPRITS];
    int count;
} culprits_t;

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
    footing_t all = Footing_None();
    scan_t scan = Scan_Within(space->grid, (box_t){point, point}, body->radius);
    for (const obstacle_t *obstacle; (obstacle = Scan_Next(&scan));)
    {
        footing_t footing;
        if (!Touches(map, obstacle, point, body->radius))
        {
            continue;
        }
        if (Sweep_IsSolid(map, body, timing, obstacle, &footing))
        {
            *culprit = obstacle;
            return false;
        }
        all = Footing_Joined(all, footing);
    }
    return !Footing_Clashes(body, &all, &all);
}

bool Stance_IsClear(space_t *space, const body_t *body, timing_t timing,
                    vec2_t point)
{
    const obstacle_t *culprit;
    return IsClear(space, body, timing, point, &culprit);
}

static bool CellHasRoom(const space_t *space, const body_t *body, vec2_t point)
{
    const int cell = Space_CellAt(space, point);
    const footing_t footing =
        Footing_In(Cell_Sector(space, cell), body, AS_PLANNED);
    return !Footing_Clashes(body, &footing, &footing)
           && Cell_Contains(space, cell, point);
}

bool Body_Fits(space_t *space, const body_t *body, vec2_t point)
{
    return Stance_IsClear(space, body, AS_PLANNED, point)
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
