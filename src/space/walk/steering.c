#include "space/walk/steering.h"
#include "base/memory.h"

// Blocked steps after which it dodges the other way.
#define SIDE_BLOCKS 12

#define DIAGONAL 46341 // the sine of 45 degrees
#define MOST_MOVERS 8
#define CALL_STRIDE FIX(4)

// Where a step towards the nearest compass point would end.
static vec2_t CompassStep(vec2_t from, bam_t direction, fix_t length)
{
    static const fix_t east[COMPASS_POINTS] = {
        FIX_ONE, DIAGONAL, 0, -DIAGONAL, -FIX_ONE, -DIAGONAL, 0, DIAGONAL};
    return Plane_Offset(
        from, Fix_Mul(length, east[Angle_Octant(direction)]),
        Fix_Mul(length, east[Angle_Octant(direction - BAM_90)]));
}

step_result_t Steer_To(const walk_step_t *walk, vec2_t place, bam_t direction,
                       bool pushes)
{
    const step_result_t result = walk->game->step(walk->mobj, place, pushes);
    if (result == STEP_TELEPORTED)
    {
        walk->walker->planned = false;
    }
    else if (Step_Succeeded(result))
    {
        walk->game->face(walk->mobj, direction);
    }
    return result;
}

bool Steer_Toward(const walk_step_t *walk, bam_t direction)
{
    const vec2_t place =
        direction % BAM_45
            ? Vec2_Moved(Walk_Here(walk), direction, walk->stride)
            : CompassStep(Walk_Here(walk), direction, walk->stride);
    return Body_TeleportOn(walk->space, &walk->body, Walk_Here(walk), place)
               == MAP_NONE
           && Step_Succeeded(Steer_To(walk, place, direction, false));
}

bool Steer_SkirtsTeleport(const walk_step_t *walk, vec2_t place)
{
    const walker_t *walker = walk->walker;
    const int index =
        walker->next > Route_LastShortCut(&walker->route)
            ? MAP_NONE
            : Body_TeleportOn(walk->space, &walk->body, Walk_Here(walk), place);
    if (index == MAP_NONE)
    {
        return false;
    }
    const map_line_t *line = &Space_Map(walk->space)->lines[index];
    const bam_t along = Vec2_Bearing(line->from, line->to);
    const bam_t aslant = BAM_45 / 8; // to stay in front
    Steer_Toward(walk, Plane_Nearest(line->from, line->to, place) > WHOLE / 2
                           ? along - aslant
                           : along + BAM_180 + aslant);
    return true;
}

void Steer_Dodge(const walk_step_t *walk, bam_t wanted)
{
    walker_t *walker = walk->walker;
    if (walker->blocked++ == 0)
    {
        walker->keeps_left = wanted % BAM_90 >= BAM_45;
    }
    walker->keeps_left ^= walker->blocked % SIDE_BLOCKS == 0;
    walker->look_ahead = 0;
    const bam_t turn = walker->keeps_left ? BAM_45 : -BAM_45;
    bam_t direction =
        (walker->keeps_left ? wanted : wanted + BAM_45 - 1) / BAM_45 * BAM_45;
    for (int tries = 0; tries < COMPASS_POINTS / 2; tries++)
    {
        direction += turn;
        if (Steer_Toward(walk, direction))
        {
            walker->dodging =
                (int32_t)Int_Min(walker->blocked / 8, LONGEST_DODGE);
            return;
        }
    }
    walker->keeps_left = !walker->keeps_left;
}

bool Steer_AwaitsMover(const walk_step_t *walk, vec2_t place)
{
    int32_t movers[MOST_MOVERS];
    const int count =
        Body_Movers(walk->space, &walk->body, place, movers, MOST_MOVERS);
    for (int i = 0; i < count; i++)
    {
        if (walk->game->is_moving(movers[i]))
        {
            return true;
        }
    }
    return false;
}

// Keeps a crossing of the line in the route, if it is the nearest so far.
static void TryLine(const walk_step_t *walk, const map_line_t *line,
                    fix_t *nearest, route_t *route)
{
    const vec2_t from = Walk_Here(walk);
    const bool in_front = Plane_Cross(line->from, line->to, from) < 0;
    const share_t shares[] = {Plane_Nearest(line->from, line->to, from),
                              WHOLE / 2, WHOLE / 4, WHOLE / 4 * 3};
    for (int i = 0; i < COUNT_OF(shares); i++)
    {
        const vec2_t on = Plane_Along(line->from, line->to, shares[i]);
        const vec2_t over = Plane_Aside(line->from, line->to, on,
                                        in_front ? -CALL_STRIDE : CALL_STRIDE);
        const fix_t distance = Vec2_Distance(from, over);
        if (distance < *nearest
            && Body_CanWalkNow(walk->space, &walk->body, from, over))
        {
            *nearest = distance;
            *route = (route_t){
                .points = {over, from}, .count = 2, .ending = ROUTE_CONTINUES};
        }
    }
}

bool Steer_PlanCall(const walk_step_t *walk, vec2_t place, route_t *route)
{
    const map_t *map = Space_Map(walk->space);
    const fix_t farthest = 2 * LIFT_CALL_RANGE;
    fix_t nearest = farthest;
    int32_t movers[MOST_MOVERS];
    const int count =
        Body_Movers(walk->space, &walk->body, place, movers, MOST_MOVERS);
    for (int i = 0; i < count; i++)
    {
        for (int n = -1;
             map->sectors[movers[i]].lift
             && (n = walk->game->next_tagged_line(movers[i], n)) >= 0;)
        {
            if (map->lines[n].flags & LINE_CALLS_LIFT)
            {
                TryLine(walk, &map->lines[n], &nearest, route);
            }
        }
    }
    return nearest < farthest;
}
