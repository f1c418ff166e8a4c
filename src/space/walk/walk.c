#include "space/walk/walk.h"

#include <assert.h>

#include "base/edition.h"
#include "space/walk/smoothing.h"
#include "space/walk/steering.h"

// The three ways of getting nowhere are each counted, so every walk ends.
#define MOST_STALLED 70
#define MOST_WAITED 350
#define MOST_SETBACKS 8

#define SETBACK 32 // map units
#define LOOK_AHEAD_STEPS 4

// Blocked steps between tries to plan a way round.
#define DETOUR_BLOCKS 4

// In a crowd, this near to the goal after this long is near enough.
#define CROWD_RADII 8
#define CROWD_BLOCKS 10

// Steps without progress after which it asks for way.
#define ASKING_STALLS 6

// Steps for which one that has given way stays aside.
#define STANDER_PAUSE 30
#define WALKER_PAUSE 4
#define LONGEST_GIVING_WAY 120

// A route serves a goal that has shifted while that is this many times farther
// away than the shift.
#define SHIFT_RATIO 4

typedef enum
{
    WENT_ON,
    WAITED
} effort_t;

// A straight route is as cheap to find again as to keep.
static bool MayKeepRoute(const walker_t *walker, space_t *space, vec2_t goal)
{
    return walker->active && walker->planned && !walker->calling_lift
           && !Vec2_Equal(walker->route.points[0], walker->routed_to)
           && Vec2_Equal(Space_LastOpen(space, walker->routed_to, goal, 0),
                         goal);
}

void Walk_SetGoal(walker_t *walker, space_t *space, vec2_t goal)
{
    const walker_t old = *walker;
    *walker = (walker_t){.active = true, .goal = goal, .shortest = INT32_MAX};
    if (old.active && old.giving_way && Vec2_Equal(old.goal, goal))
    {
        walker->giving_way = old.giving_way;
        walker->aside = old.aside;
    }
    if (MayKeepRoute(&old, space, goal))
    {
        walker->planned = true;
        walker->routed_to = old.routed_to;
        walker->route = old.route;
        walker->next = old.next;
        walker->firm = old.firm;
        walker->look_ahead = old.look_ahead;
    }
}

static bool RouteServes(const walk_step_t *walk)
{
    const walker_t *walker = walk->walker;
    return walker->planned
           && (Vec2_Equal(walker->routed_to, walker->goal)
               || walker->calling_lift
               || Plane_Length(walker->routed_to, walker->goal)
                      <= Plane_Length(Walk_Here(walk), walker->goal)
                             / SHIFT_RATIO);
}

// Map units.
static int32_t LeftToWalk(const walker_t *walker, vec2_t from)
{
    assert(walker->next < walker->route.count);
    int64_t left = 0;
    for (int i = walker->next; i < walker->route.count; i++)
    {
        left += Plane_Length(from, walker->route.points[i]);
        from = walker->route.points[i];
    }
    return (int32_t)Int_Min((left >> SPAN_BITS) + walker->route.beyond,
                            INT32_MAX);
}

static void Follow(walker_t *walker, const route_t *route, int firm,
                   bool calling_lift)
{
    walker->route = *route;
    walker->planned = true;
    walker->calling_lift = calling_lift;
    walker->next = 0;
    walker->firm = firm;
    walker->look_ahead = LOOK_AHEAD_STEPS;
}

// Progress is measured afresh on a longer route, but not for ever.
static void AllowSetback(const walk_step_t *walk)
{
    walker_t *walker = walk->walker;
    const int32_t left = LeftToWalk(walker, Walk_Here(walk));
    if (left - SETBACK > walker->shortest && walker->setbacks < MOST_SETBACKS)
    {
        walker->setbacks++;
        walker->shortest = left;
    }
}

static bool Plan(const walk_step_t *walk)
{
    route_t route;
    if (!Route_Find(walk->game->fresh_space(), &walk->body, Walk_Here(walk),
                    walk->walker->goal, &route))
    {
        return false;
    }
    walk->walker->routed_to = walk->walker->goal;
    Follow(walk->walker, &route, 0, false);
    AllowSetback(walk);
    return true;
}

static void PlanDetour(const walk_step_t *walk)
{
    walker_t *walker = walk->walker;
    box_t boxes[DETOUR_BYSTANDERS];
    const int count = walk->game->bystanders(walk->mobj, boxes);
    route_t route;
    const int legs =
        Detour_Plan(walk->space, &walk->body, Walk_Here(walk), boxes, count,
                    &walker->route, walker->next, &route);
    if (legs > 0)
    {
        Follow(walker, &route, legs - 1, false);
        walker->dodging = 0;
        AllowSetback(walk);
    }
}

static void LookAhead(const walk_step_t *walk)
{
    walker_t *walker = walk->walker;
    const route_t *route = &walker->route;
    const int last = Route_LastShortCut(route);
    if (walker->next >= last || walker->next < walker->firm)
    {
        return;
    }
    const bool close =
        Plane_Length(Walk_Here(walk), route->points[walker->next])
        < Span_FromFix(walk->stride);
    if (walker->look_ahead > 1 && !close)
    {
        walker->look_ahead--;
        return;
    }
    if (!Route_MayLookAhead(walk->space))
    {
        return;
    }
    walker->look_ahead = LOOK_AHEAD_STEPS;
    while (walker->next < last
           && Body_CanWalkNow(walk->space, &walk->body, Walk_Here(walk),
                              route->points[walker->next + 1]))
    {
        walker->next++;
    }
}

// The map itself is in the way of a step to `place`.
static effort_t MeetMap(const walk_step_t *walk, vec2_t place, bam_t direction)
{
    walker_t *walker = walk->walker;
    route_t call;
    if (Body_CanWalk(walk->space, &walk->body, Walk_Here(walk), place))
    {
        if (Steer_AwaitsMover(walk, place))
        {
            walk->game->face(walk->mobj, direction);
            return WAITED;
        }
        if (!walker->calling_lift && Steer_PlanCall(walk, place, &call))
        {
            Follow(walker, &call, call.count, true);
            return WAITED;
        }
    }
    Steer_Dodge(walk, direction);
    walker->planned =
        walker->planned && walker->blocked % LOOK_AHEAD_STEPS != 1;
    return WENT_ON;
}

static effort_t GoOn(const walk_step_t *walk)
{
    walker_t *walker = walk->walker;
    const vec2_t here = Walk_Here(walk);
    const vec2_t target = walker->route.points[walker->next];
    const vec2_t place = Plane_Toward(here, target, Span_FromFix(walk->stride));
    const bam_t direction = Vec2_Bearing(here, target);
    if (Steer_SkirtsTeleport(walk, place))
    {
        return WENT_ON;
    }
    const step_result_t result = Steer_To(walk, place, direction, true);
    if (Step_Succeeded(result))
    {
        return result == STEP_FLOATED || walker->calling_lift ? WAITED
                                                              : WENT_ON;
    }
    if (!Body_CanWalkNow(walk->space, &walk->body, here, place))
    {
        return MeetMap(walk, place, direction);
    }

    // A whole step may span two stairs, where half of one does not.
    const vec2_t half = Plane_Along(here, place, WHOLE / 2);
    if (result == STEP_BLOCKED
        || !Step_Succeeded(Steer_To(walk, half, direction, false)))
    {
        Steer_Dodge(walk, direction);
        if (walker->blocked % DETOUR_BLOCKS == 2 && walker->planned
            && !walker->calling_lift && Route_MayDetour(walk->space))
        {
            PlanDetour(walk);
        }
    }
    return WENT_ON;
}

static effort_t TakeStep(const walk_step_t *walk)
{
    walker_t *walker = walk->walker;
    if (walker->dodging > 0)
    {
        walker->dodging--;
        if (Steer_Toward(walk, walk->game->heading(walk->mobj)))
        {
            return WENT_ON;
        }
        walker->dodging = 0;
    }
    LookAhead(walk);
    return GoOn(walk);
}

// Moves on to the next point when it stands on this one. True at the end.
static bool PassPoints(const walk_step_t *walk)
{
    walker_t *walker = walk->walker;
    while (walker->planned
           && Plane_Length(Walk_Here(walk), walker->route.points[walker->next])
                  <= SPAN(1) / 4)
    {
        if (walker->next + 1 < walker->route.count)
        {
            walker->next++;
        }
        else if (walker->route.ending == ROUTE_ENDS)
        {
            return true;
        }
        else
        {
            walker->planned = false;
        }
    }
    return false;
}

static walk_result_t Judge(const walk_step_t *walk, effort_t effort)
{
    walker_t *walker = walk->walker;
    const bool measured = walker->planned && !walker->calling_lift;
    const int32_t left =
        measured ? LeftToWalk(walker, Walk_Here(walk)) : INT32_MAX;
    if (left < walker->shortest)
    {
        walker->shortest = left;
        walker->stalled = walker->waited = walker->blocked = 0;
        return WALK_WALKING;
    }
    ++*(effort == WAITED ? &walker->waited : &walker->stalled);
    if (walker->blocked >= CROWD_BLOCKS && walker->route.ending == ROUTE_ENDS
        && left <= CROWD_RADII * Fix_Round(walk->body.radius)
        && Body_CanWalkNow(walk->space, &walk->body, Walk_Here(walk),
                           walker->route.points[walker->route.count - 1]))
    {
        return WALK_ARRIVED;
    }
    return walker->stalled >= MOST_STALLED || walker->waited >= MOST_WAITED
               ? WALK_GAVE_UP
               : WALK_WALKING;
}

static void GiveWay(const walk_step_t *walk)
{
    walker_t *walker = walk->walker;
    const vec2_t here = Walk_Here(walk);
    walker->giving_way--;
    if (!Vec2_Equal(here, walker->aside))
    {
        Steer_To(walk,
                 Plane_Toward(here, walker->aside, Span_FromFix(walk->stride)),
                 Vec2_Bearing(here, walker->aside), false);
    }
}

// Time spent in a queue counts as waiting, of which it has much more.
static void Queue(walker_t *walker, int steps)
{
    walker->waited = (int32_t)Int_Min(walker->waited + steps, MOST_WAITED - 1);
    walker->stalled = 0;
    walker->blocked = (int32_t)Int_Min(walker->blocked, MOST_WAITED - 1);
}

bool Walk_IsHeldUp(const walker_t *walker, space_t *space)
{
    return walker->active && walker->planned && !walker->giving_way
           && walker->blocked && walker->stalled >= ASKING_STALLS
           && walker->waited < MOST_WAITED - 1 && Corrected(CORRECT_GIVING_WAY)
           && Route_MayLookAhead(space);
}

static bool HasRoomToPass(const walk_step_t *walk, const walk_step_t *other)
{
    const vec2_t place = Walk_Here(other);
    const fix_t wide =
        Fix_Saturate(2 * (int64_t)walk->body.radius + other->body.radius);
    for (int i = 0; i < 4; i++)
    {
        const vec2_t beside = Plane_Offset(place, i & 1 ? wide : -(int64_t)wide,
                                           i & 2 ? wide : -(int64_t)wide);
        if (!Body_CanWalkNow(walk->space, &walk->body, place, beside))
        {
            return false;
        }
    }
    return true;
}

bool Walk_AskWay(const walk_step_t *walk, const walk_step_t *other, bool stands)
{
    walker_t *asker = walk->walker;
    walker_t *asked = other->walker;
    const vec2_t place = Walk_Here(other);
    const box_t box = Box_Grown((box_t){place, place}, other->body.radius);
    if (!Steer_IsInTheWay(walk, box,
                          Span_FromFix(2 * (int64_t)walk->body.radius))
        || other->stride == 0)
    {
        return false;
    }
    if (!stands && (asked->giving_way || asked->shortest < asker->shortest))
    {
        Queue(asker, asker->stalled);
        return false;
    }
    vec2_t aside;
    if ((stands && HasRoomToPass(walk, other))
        || !Steer_FindAside(other, walk, &aside))
    {
        return false;
    }
    if (stands)
    {
        Walk_SetGoal(asked, other->space, place);
    }
    asked->aside = aside;
    asked->giving_way =
        (int32_t)Int_Min(Vec2_Distance(place, aside) / other->stride
                             + (stands ? STANDER_PAUSE : WALKER_PAUSE),
                         LONGEST_GIVING_WAY);
    asked->dodging = 0;
    Queue(asked, asked->stalled + asked->giving_way);
    Queue(asker, asker->stalled);
    asker->blocked = stands ? 0 : asker->blocked;
    return true;
}

// To end at the wrong side of a wall is not to have got there.
static walk_result_t Arrive(const walk_step_t *walk)
{
    return Corrected(CORRECT_NEAREST_APPROACH)
                   && !Path_IsOpen(walk->space, Walk_Here(walk),
                                   walk->walker->goal)
               ? WALK_GAVE_UP
               : WALK_ARRIVED;
}

static walk_result_t Walk(const walk_step_t *walk)
{
    if (walk->walker->giving_way)
    {
        GiveWay(walk);
        return WALK_WALKING;
    }
    walk->walker->planned = RouteServes(walk);
    if (!walk->walker->planned && !Plan(walk))
    {
        return Judge(walk, WAITED);
    }
    if (PassPoints(walk))
    {
        return Arrive(walk);
    }
    const effort_t effort = walk->walker->planned ? TakeStep(walk) : WENT_ON;
    return PassPoints(walk) ? Arrive(walk) : Judge(walk, effort);
}

walk_result_t Walk_Step(const walk_step_t *walk)
{
    walker_t *walker = walk->walker;
    if (walker->active)
    {
        const walk_result_t result = Walk(walk);
        walker->active = result == WALK_WALKING;
        walker->gave_up = result == WALK_GAVE_UP;
    }
    if (walker->active)
    {
        return WALK_WALKING;
    }
    return walker->gave_up ? WALK_GAVE_UP : WALK_ARRIVED;
}

int Walker_Route(const walker_t *walker, vec2_t *points, int capacity)
{
    int count = 0;
    if (!walker->active || capacity < 1)
    {
        return 0;
    }
    for (int i = walker->next;
         walker->planned && i < walker->route.count && count < capacity - 1;
         i++)
    {
        points[count++] = walker->route.points[i];
    }
    if (count == 0 || !Vec2_Equal(points[count - 1], walker->goal))
    {
        points[count++] = walker->goal;
    }
    return count;
}

static void SyncRoute(stream_t *stream, route_t *route)
{
    Stream_Range(stream, &route->count, 1, ROUTE_POINTS);
    for (int i = 0; i < route->count; i++)
    {
        Stream_Vec2(stream, &route->points[i]);
    }
    route->ending = Stream_Enum(stream, route->ending, ROUTE_ENDING_COUNT);
    Stream_Range(stream, &route->beyond, 0, INT32_MAX);
}

void Walker_Sync(stream_t *stream, walker_t *walker)
{
    Stream_Bool(stream, &walker->active);
    Stream_Bool(stream, &walker->gave_up);
    Stream_Vec2(stream, &walker->goal);
    Stream_Bool(stream, &walker->planned);
    if (walker->planned)
    {
        Stream_Vec2(stream, &walker->routed_to);
        SyncRoute(stream, &walker->route);
        Stream_Range(stream, &walker->next, 0, walker->route.count - 1);
        Stream_Range(stream, &walker->firm, 0, ROUTE_POINTS);
    }
    Stream_Range(stream, &walker->shortest, 0, INT32_MAX);
    Stream_Range(stream, &walker->stalled, 0, MOST_STALLED);
    Stream_Range(stream, &walker->waited, 0, MOST_WAITED);
    Stream_Range(stream, &walker->setbacks, 0, MOST_SETBACKS);
    Stream_Range(stream, &walker->blocked, 0, MOST_STALLED + MOST_WAITED);
    Stream_Range(stream, &walker->look_ahead, 0, LOOK_AHEAD_STEPS);
    Stream_Range(stream, &walker->dodging, 0, LONGEST_DODGE);
    Stream_Bool(stream, &walker->calling_lift);
    Stream_Bool(stream, &walker->keeps_left);
    if (Edition_Has(2))
    {
        Stream_Range(stream, &walker->giving_way, 0, LONGEST_GIVING_WAY);
    }
    if (walker->giving_way)
    {
        Stream_Vec2(stream, &walker->aside);
    }
}
