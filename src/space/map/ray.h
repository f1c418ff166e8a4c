// What stops a straight line across the map: one-sided walls and shut doors.

#ifndef SPACE_MAP_RAY_H
#define SPACE_MAP_RAY_H

#include "space/map/internal.h"

// The way out of a shut door is open: its noise starts inside it.
static inline bool Line_StopsRay(const map_t *map, const map_line_t *line,
                                 bool from_front)
{
    if (line->back == MAP_NONE)
    {
        return from_front;
    }
    const map_sector_t *near =
        &map->sectors[from_front ? line->front : line->back];
    const map_sector_t *far =
        &map->sectors[from_front ? line->back : line->front];
    return Sector_Opening(near, near) > 0 && Sector_Opening(near, far) <= 0;
}

// Whether the obstacle stops it, and where.
static inline bool Ray_Stops(const map_t *map, const obstacle_t *obstacle,
                             vec2_t from, vec2_t to, share_t *where)
{
    const bool open = !(obstacle->flags & OBSTACLE_MOVES)
                      && obstacle->ceiling > obstacle->highest_floor;
    bool from_front;
    return !open && obstacle->line != MAP_NONE
           && Line_Crossing(&map->lines[obstacle->line], from, to, where,
                            &from_front)
           && Box_Meets(obstacle->box, Box_Of(from, to))
           && Line_StopsRay(map, &map->lines[obstacle->line], from_front);
}

#endif
