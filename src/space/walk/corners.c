#include "space/walk/corners.h"

#include <string.h>

#include "base/edition.h"
#include "base/sort.h"
#include "space/map/internal.h"
#include "space/walk/sweep.h"

// More props than this come near a cell only if they were spawned there after
// the level began. Then only some are given corners.
#define MOST_PROPS 64

// With more ends than this, it pays to sort them.
#define FEW_ENDS 48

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

// The game notes a special only on a line that stops a body by its heights.
static void NoteSwitch(corners_t *corners, const obstacle_t *obstacle)
{
    const body_t *body = corners->body;
    if (obstacle->flags & (OBSTACLE_SOLID | body->stopped_by)
        || !body->opens_doors)
    {
        return;
    }
    const map_line_t *line = &corners->space->map.lines[obstacle->line];
    const int64_t touching = Obstacle_Reach(obstacle, body->radius)
                             / Int_Max(Plane_Length(line->from, line->to), 1);
    const vec2_t place = Plane_Aside(
        line->from, line->to, Plane_Along(line->from, line->to, WHOLE / 2),
        Span_ToFix(touching + SPAN(1)));
    LIST_PUSH(&corners->switches, (switch_place_t){place, obstacle->line});
}

// One prop in so many is given corners.
static int PropStride(const obstacle_list_t *near)
{
    int props = 0;
    for (int i = 0; near->count > MOST_PROPS && i < near->count; i++)
    {
        props += near->items[i]->line == MAP_NONE;
    }
    return Corrected(CORRECT_ROUTE_WORK) ? props / (MOST_PROPS + 1) + 1 : 1;
}

// Lists the ends near a cell. Steps count only if together they are too steep.
static void FindEnds(corners_t *corners)
{
    const map_t *map = &corners->space->map;
    const obstacle_list_t *near =
        Grid_Within(corners->space->grid, corners->box);
    clearance_t all = Clearance_None();
    corners->ends.count = corners->steps.count = corners->blockers.count = 0;
    corners->switches.count = 0;
    corners->near_count = near->count;
    LIST_RESERVE(&corners->steps, near->count);
    const int stride = PropStride(near);
    int props = 0;
    for (int i = 0; i < near->count; i++)
    {
        stair_t *step = &corners->steps.items[corners->steps.count];
        step->obstacle = near->items[i];
        if (step->obstacle->line == MAP_NONE && props++ % stride)
        {
            LIST_PUSH(&corners->blockers, step->obstacle->box);
            continue;
        }
        if (Sweep_IsSolid(map, corners->body, AS_PLANNED, step->obstacle,
                          &step->clearance))
        {
            AddObstacleEnds(corners, step->obstacle, true);
            if (step->obstacle->flags & LINE_SWITCH_TELEPORTS)
            {
                NoteSwitch(corners, step->obstacle);
            }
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

static int CompareEnds(const void *a, const void *b)
{
    return Vec2_Compare(((const obstacle_end_t *)a)->place,
                        ((const obstacle_end_t *)b)->place);
}

// Of ends at one place, the first speaks for all.
static bool JutsOut(const corners_t *corners, const obstacle_end_t *end,
                    int east, int north)
{
    const bool sorted = corners->ends.count > FEW_ENDS;
    const obstacle_end_t *other = sorted ? end : corners->ends.items;
    while (other > corners->ends.items
           && Vec2_Equal(other[-1].place, end->place))
    {
        other--;
    }
    for (; other < corners->ends.items + corners->ends.count; other++)
    {
        if (!Vec2_Equal(other->place, end->place))
        {
            if (sorted)
            {
                break;
            }
        }
        else if (RunsToward(other, east, north) ? other->solid : other < end)
        {
            return false;
        }
    }
    return true;
}

static bool StandsIn(const corners_t *corners, int cell, vec2_t place)
{
    return Space_CellAt(corners->space, place) == cell
           && Cell_Contains(corners->space, cell, place)
           && Body_CanWalk(corners->space, corners->body, place, place);
}

// Kept in order of place, so that the order of the obstacles does not matter.
static void Consider(corners_t *corners, int cell, vec2_t place)
{
    int at = corners->places.count;
    while (at > 0 && Vec2_Compare(corners->places.items[at - 1], place) > 0)
    {
        at--;
    }
    if ((at == 0 || !Vec2_Equal(corners->places.items[at - 1], place))
        && StandsIn(corners, cell, place))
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
    if (corners->ends.count > FEW_ENDS)
    {
        Sort_Stable(corners->ends.items, corners->ends.count,
                    sizeof(obstacle_end_t), CompareEnds);
    }
    corners->places.count = 0;
    for (int i = 0; i < corners->ends.count; i++)
    {
        ConsiderEnd(corners, cell, extent, &corners->ends.items[i]);
    }
    int kept = 0;
    for (int i = 0; i < corners->switches.count; i++)
    {
        corners->switches.items[kept] = corners->switches.items[i];
        kept += StandsIn(corners, cell, corners->switches.items[i].place);
    }
    corners->switches.count = kept;
}

void Corners_Free(corners_t *corners)
{
    LIST_FREE(&corners->places);
    LIST_FREE(&corners->blockers);
    LIST_FREE(&corners->switches);
    LIST_FREE(&corners->ends);
    LIST_FREE(&corners->steps);
}
