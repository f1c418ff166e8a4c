#include "space/walk/steering.h"
#include "base/memory.h"
#include "space/walk/sweep.h"

// Blocked steps after which it dodges the other way.
#define SIDE_BLOCKS 12

#define DIAGONAL 46341 // the sine of 45 degrees
#define MOST_MOVERS 8

#define ASIDE_RINGS 6
#define ASIDE_ROOM FIX(4)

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

bool Steer_PlanCall(const walk_step_t *walk, vec2_t place, route_t *route)
{
    const map_t *map = Space_Map(walk->space);
    const vec2_t here = Walk_Here(walk);
    const fix_t farthest = 2 * CALL_RANGE;
    fix_t nearest = farthest;
    *route = (route_t){
        .points = {here, here}, .count = 2, .ending = ROUTE_CONTINUES};
    int32_t movers[MOST_MOVERS];
    const int count =
        Body_Movers(walk->space, &walk->body, place, movers, MOST_MOVERS);
    for (int i = 0; i < count; i++)
    {
        const map_sector_t *mover = &map->sectors[movers[i]];
        const uint32_t calls = (mover->lift ? LINE_CALLS_LIFT : 0)
                               | (mover->door ? LINE_CALLS_DOOR : 0);
        for (int n = MAP_NONE;
             (mover->lift || mover->tag)
             && (n = walk->game->next_tagged_line(movers[i], n)) >= 0;)
        {
            if (map->lines[n].flags & calls)
            {
                Body_FindCrossing(walk->space, &walk->body, here,
                                  &map->lines[n], &nearest, &route->points[0]);
            }
        }
    }
    return nearest < farthest;
}

// Whether nothing stands between, of the map or of the other monsters.
static bool IsFreeTo(const walk_step_t *walk, vec2_t place, const box_t *others,
                     int count)
{
    for (int i = 0; i < count; i++)
    {
        if (Sweep_HitsBox(&walk->body, Walk_Here(walk), place, others[i]))
        {
            return false;
        }
    }
    return Body_CanWalkNow(walk->space, &walk->body, Walk_Here(walk), place);
}

bool Steer_IsInTheWay(const walk_step_t *walk, box_t box, span_t within)
{
    const walker_t *walker = walk->walker;
    vec2_t from = Walk_Here(walk);
    for (int i = walker->next; i < walker->route.count && within > 0; i++)
    {
        const vec2_t to = Plane_Toward(from, walker->route.points[i], within);
        if (Sweep_HitsBox(&walk->body, from, to, box))
        {
            return true;
        }
        within -= Plane_Length(from, walker->route.points[i]);
        from = to;
    }
    return false;
}

// The nearest place that is off the other's route; failing that, the farthest
// from the other.
bool Steer_FindAside(const walk_step_t *walk, const walk_step_t *other,
                     vec2_t *aside)
{
    box_t boxes[DETOUR_BYSTANDERS];
    const int count = walk->game->bystanders(walk->mobj, boxes);
    const fix_t gap =
        Fix_Saturate(((int64_t)walk->body.radius + other->body.radius) * 5 / 8);
    const span_t apart = Plane_Length(Walk_Here(walk), Walk_Here(other));
    span_t farthest = apart;
    bool shut[COMPASS_POINTS] = {false};
    for (int ring = 1; ring <= ASIDE_RINGS; ring++)
    {
        for (int i = 0; i < COMPASS_POINTS; i++)
        {
            const vec2_t place = CompassStep(Walk_Here(walk), i * BAM_45,
                                             Fix_Saturate((int64_t)gap * ring));
            shut[i] = shut[i] || !IsFreeTo(walk, place, boxes, count);
            if (shut[i])
            {
                continue;
            }
            const box_t taken = Box_Grown(
                (box_t){place, place}, (int64_t)walk->body.radius + ASIDE_ROOM);
            if (!Steer_IsInTheWay(other, taken, SPAN_FAR))
            {
                *aside = place;
                return true;
            }
            if (Plane_Length(place, Walk_Here(other)) > farthest)
            {
                farthest = Plane_Length(place, Walk_Here(other));
                *aside = place;
            }
        }
    }
    return farthest > apart;
}
