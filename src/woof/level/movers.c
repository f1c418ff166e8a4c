#include "woof/level/movers.h"

#include "p_spec.h"
#include "r_defs.h"
#include "r_state.h"

#include "base/memory.h"
#include "space/map/plane.h"
#include "woof/level/survey.h"

#define MOST_MOVERS 8
#define CALL_STRIDE FIX(4)

bool Movers_AreComing(space_t *space, const body_t *body, vec2_t place)
{
    int32_t movers[MOST_MOVERS];
    const int count = Body_Movers(space, body, place, movers, MOST_MOVERS);
    for (int i = 0; i < count; i++)
    {
        if (sectors[movers[i]].floordata || sectors[movers[i]].ceilingdata)
        {
            return true;
        }
    }
    return false;
}

// Keeps a crossing of the line in the route, if it is the nearest so far.
static void TryLine(space_t *space, const body_t *body, vec2_t from,
                    const map_line_t *line, fix_t *nearest, route_t *route)
{
    const bool in_front = Plane_Cross(line->from, line->to, from) < 0;
    const share_t shares[] = {Plane_Nearest(line->from, line->to, from),
                              WHOLE / 2, WHOLE / 4, WHOLE / 4 * 3};
    for (int i = 0; i < COUNT_OF(shares); i++)
    {
        const vec2_t on = Plane_Along(line->from, line->to, shares[i]);
        const vec2_t over = Plane_Aside(line->from, line->to, on,
                                        in_front ? -CALL_STRIDE : CALL_STRIDE);
        const fix_t distance = Vec2_Distance(from, over);
        if (distance < *nearest && Body_CanWalkNow(space, body, from, over))
        {
            *nearest = distance;
            *route = (route_t){
                .points = {over, from}, .count = 2, .ending = ROUTE_CONTINUES};
        }
    }
}

bool Movers_PlanCall(space_t *space, const body_t *body, vec2_t from,
                     vec2_t place, route_t *route)
{
    const map_t *map = Space_Map(space);
    const fix_t farthest = 2 * LIFT_CALL_RANGE;
    fix_t nearest = farthest;
    int32_t movers[MOST_MOVERS];
    const int count = Body_Movers(space, body, place, movers, MOST_MOVERS);
    for (int i = 0; i < count; i++)
    {
        const line_t tagged = {.tag = sectors[movers[i]].tag};
        for (int n = -1; map->sectors[movers[i]].lift
                         && (n = P_FindLineFromLineTag(&tagged, n)) >= 0;)
        {
            if (map->lines[n].flags & LINE_CALLS_LIFT)
            {
                TryLine(space, body, from, &map->lines[n], &nearest, route);
            }
        }
    }
    return nearest < farthest;
}
