// The floors and the ceiling that a body finds where it touches a line.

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
} footing_t;

// That of touching nothing.
static inline footing_t Footing_None(void)
{
    const footing_t none = {INT32_MIN, INT32_MAX, INT32_MAX};
    return none;
}

static inline footing_t Footing_Joined(footing_t a, footing_t b)
{
    const footing_t both = {Int_Max(a.highest_floor, b.highest_floor),
                            Int_Min(a.lowest_floor, b.lowest_floor),
                            Int_Min(a.ceiling, b.ceiling)};
    return both;
}

// A lift suits whichever floor it meets, so its highest floor is its lowest.
static inline footing_t Footing_In(const map_sector_t *sector,
                                   const body_t *body, timing_t timing)
{
    const bool works_it = timing == AS_PLANNED && body->opens_doors;
    footing_t footing = {*sector->floor, *sector->floor, *sector->ceiling};
    if (sector->door && works_it)
    {
        footing.ceiling = Int_Max(footing.ceiling, sector->door_top);
    }
    if (sector->lift && works_it)
    {
        footing.highest_floor = sector->lift_low;
        footing.lowest_floor = sector->lift_high;
    }
    return footing;
}

static inline footing_t Footing_Of(const map_t *map, const body_t *body,
                                   timing_t timing, int front, int back)
{
    return Footing_Joined(Footing_In(&map->sectors[front], body, timing),
                          Footing_In(&map->sectors[back], body, timing));
}

// For a line with two sides.
static inline footing_t Footing_At(const map_t *map, const body_t *body,
                                   timing_t timing, const obstacle_t *obstacle)
{
    if (obstacle->flags & OBSTACLE_MOVES)
    {
        const map_line_t *line = &map->lines[obstacle->line];
        return Footing_Of(map, body, timing, line->front, line->back);
    }
    const footing_t footing = {obstacle->highest_floor, obstacle->lowest_floor,
                               obstacle->ceiling};
    return footing;
}

// Whether the body cannot touch both at once.
static inline bool Footing_Clashes(const body_t *body, const footing_t *a,
                                   const footing_t *b)
{
    const footing_t both = Footing_Joined(*a, *b);
    return both.ceiling - both.highest_floor < body->height
           || (both.highest_floor - both.lowest_floor > body->step
               && !body->flies);
}

#endif
