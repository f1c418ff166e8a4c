#include "space/walk/corners.h"

#include <string.h>

#include "space/map/internal.h"
#include "space/walk/sweep.h"

// A line that the body can cross, if it touches no other.
typedef struct stair_s
{
    const obstacle_t *obstacle;
    clearance_t clearance;
} stair_t;

static void AddEnds(corners_t *corners, vec2_t a, vec2_t b, bool solid)
{
    LIST_PUSH(&corners->ends, (obstacle_end_t){a, b, solid});
    LIST_PUSH(&corners->ends, (obstacle_end_t){b, a, solid});
}

static void AddObstacleEnds(corners_t *corners, const obstacle_t *obstacle,
                            bool solid)
{
    const box_t box = obstacle->box;
    LIST_PUSH(&corners->blockers, box);
    if (obstacle->line == MAP_NONE)
    {
        AddEnds(corners, box.low, box.high, true);
        AddEnds(corners, (vec2_t){box.low.x, box.high.y},
                (vec2_t){box.high.x, box.low.y}, true);
        return;
    }
    const map_line_t *line = &corners->space->map.lines[obstacle->line];
    AddEnds(corners, line->from, line->to, solid);
}

// Lists the ends near a cell. Steps count only if together they are too steep.
static void FindEnds(corners_t *corners)
{
    const map_t *map = &corners->space->map;
    const obstacle_list_t *near =
        Grid_Within(corners->space->grid, corners->box);
    clearance_t all = Clearance_None();
    corners->ends.count = corners->steps.count = corners->blockers.count = 0;
    LIST_RESERVE(&corners->steps, near->count);
    for (int i = 0; i < near->count; i++)
    {
        stair_t *step = &corners->steps.items[corners->steps.count];
        step->obstacle = near->items[i];
        if (Sweep_IsSolid(map, corners->body, AS_PLANNED, step->obstacle,
                          &step->clearance))
        {
            AddObstacleEnds(corners, step->obstacle, true);
            continue;
        }
        corners->steps.count++;
        all = Clearance_Joined(all, step->clearance);
    }
    for (int i = 0; i < corners->steps.count; i++)
    {
        const stair_t *step = &corners->steps.items[i];
        if (Clearance_Clashes(corners->body, &step->clearance, &all))
        {
            AddObstacleEnds(corners, step->obstacle, false);
        }
    }
}

// Whether the thing runs from its end into that quarter, which then holds no
// corner of it.
static bool RunsToward(const obstacle_end_t *end, int east, int north)
{
    return ((int64_t)end->other.x - end->place.x) * east >= 0
           && ((int64_t)end->other.y - end->place.y) * north >= 0;
}

// Of ends at one place, the first speaks for all.
static bool JutsOut(const corners_t *corners, const obstacle_end_t *end,
                    int east, int north)
{
    for (const obstacle_end_t *other = corners->ends.items;
         other < corners->ends.items + corners->ends.count; other++)
    {
        if (Vec2_Equal(other->place, end->place)
            && (RunsToward(other, east, north) ? other->solid : other < end))
        {
            return false;
        }
    }
    return true;
}

// Kept in order of place, so that the order of the obstacles does not matter.
static void Consider(corners_t *corners, int cell, vec2_t place)
{
    int at = 0;
    for (; at < corners->places.count; at++)
    {
        const vec2_t other = corners->places.items[at];
        if (Vec2_Equal(other, place))
        {
            return;
        }
        if (other.x > place.x || (other.x == place.x && other.y > place.y))
        {
            break;
        }
    }
    if (Space_CellAt(corners->space, place) == cell
        && Cell_Contains(corners->space, cell, place)
        && Body_CanWalk(corners->space, corners->body, place, place))
    {
        LIST_RESERVE(&corners->places, corners->places.count + 1);
        vec2_t *gap = &corners->places.items[at];
        memmove(gap + 1, gap, (corners->places.count++ - at) * sizeof(*gap));
        *gap = place;
    }
}

static void ConsiderEnd(corners_t *corners, int cell, box_t extent,
                        const obstacle_end_t *end)
{
    const int64_t away = (int64_t)corners->body->radius + ELBOW_ROOM;
    for (int east = -1; east <= 1; east += 2)
    {
        const int64_t x = end->place.x + east * away;
        for (int north = -1;
             north <= 1 && x >= extent.low.x && x <= extent.high.x; north += 2)
        {
            const int64_t y = end->place.y + north * away;
            if (y >= extent.low.y && y <= extent.high.y
                && !RunsToward(end, east, north)
                && JutsOut(corners, end, east, north))
            {
                Consider(corners, cell, (vec2_t){(fix_t)x, (fix_t)y});
            }
        }
    }
}

void Corners_Find(corners_t *corners, space_t *space, const body_t *body,
                  int cell, box_t extent)
{
    corners->space = space;
    corners->body = body;
    corners->box = Box_Grown(extent, (int64_t)body->radius + 2 * ELBOW_ROOM);
    FindEnds(corners);
    corners->places.count = 0;
    for (int i = 0; i < corners->ends.count; i++)
    {
        ConsiderEnd(corners, cell, extent, &corners->ends.items[i]);
    }
}

void Corners_Free(corners_t *corners)
{
    LIST_FREE(&corners->places);
    LIST_FREE(&corners->blockers);
    LIST_FREE(&corners->ends);
    LIST_FREE(&corners->steps);
}
