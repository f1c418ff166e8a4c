// The floors and the ceiling that a body finds where it touches lines: what
// P_CheckPosition calls tmfloorz, tmdropoffz and tmceilingz.

#ifndef SPACE_WALK_CLEARANCE_H
#define SPACE_WALK_CLEARANCE_H

#include "space/map/grid.h"
#include "space/walk/body.h"

typedef enum
{
    AS_PLANNED, // with the doors open and the lifts level that the body can use
    AS_NOW
} timing_t;

typedef struct
{
    int64_t highest_floor, lowest_floor, ceiling;
} clearance_t;

// That of touching nothing.
static inline clearance_t Clearance_None(void)
{
    const clearance_t none = {INT32_MIN, INT32_MAX, INT32_MAX};
    return none;
}

static inline clearance_t Clearance_Joined(clearance_t a, clearance_t b)
{
    const clearance_t both = {Int_Max(a.highest_floor, b.highest_floor),
                              Int_Min(a.lowest_floor, b.lowest_floor),
                              Int_Min(a.ceiling, b.ceiling)};
    return both;
}

// A lift suits whichever floor it meets, so its highest floor is its lowest.
static inline clearance_t Clearance_In(const map_sector_t *sector,
                                       const body_t *body, timing_t timing)
{
    const bool works_it = timing == AS_PLANNED && body->opens_doors;
    clearance_t clearance = {*sector->floor, *sector->floor, *sector->ceiling};
    if (sector->door && works_it)
    {
        clearance.ceiling = Int_Max(clearance.ceiling, sector->door_top);
    }
    if (sector->lift && works_it)
    {
        clearance.highest_floor = sector->lift_low;
        clearance.lowest_floor = sector->lift_high;
    }
    return clearance;
}

static inline clearance_t Clearance_Of(const map_t *map, const body_t *body,
                                       timing_t timing, int front, int back)
{
    return Clearance_Joined(Clearance_In(&map->sectors[front], body, timing),
                            Clearance_In(&map->sectors[back], body, timing));
}

// For a line with two sides.
static inline clearance_t Clearance_At(const map_t *map, const body_t *body,
                                       timing_t timing,
                                       const obstacle_t *obstacle)
{
    if (obstacle->flags & OBSTACLE_MOVES)
    {
        const map_line_t *line = &map->lines[obstacle->line];
        return Clearance_Of(map, body, timing, line->front, line->back);
    }
    const clearance_t clearance = {obstacle->highest_floor,
                                   obstacle->lowest_floor, obstacle->ceiling};
    return clearance;
}

// Whether the body cannot touch both at once.
static inline bool Clearance_Clashes(const body_t *body, const clearance_t *a,
                                     const clearance_t *b)
{
    const clearance_t both = Clearance_Joined(*a, *b);
    return both.ceiling - both.highest_floor < body->height
           || (both.highest_floor - both.lowest_floor > body->step
               && !body->flies);
}

// Whether the lines and props leave it room at a point, be that in the void.
bool Clearance_IsEnough(space_t *space, const body_t *body, timing_t timing,
                        vec2_t point);

#endif
