#include "mind/conduct/flight.h"

#include "mind/conduct/modes.h"
#include "mind/remarks.h"
#include "space/walk/reach.h"

// It runs, or cowers, for this long after the last thing that frightened it.
#define FLIGHT_TIME (3 * TICS_A_SECOND)

// It has reached its refuge when their bodies are this near.
#define ARMS_LENGTH FIX(40)

// A refuge that has moved this far needs a new route.
#define MOVED FIX(64)

#define PLANS_A_REFUGE 4

static bool IsCoward(const mind_t *mind)
{
    return Mind_Value(mind, CHASE_STYLE) == CHASE_FLEE;
}

bool Flight_IsOn(const mind_t *mind)
{
    if (IsCoward(mind) && Mind_Fights(mind, mind->belief.slot))
    {
        return true;
    }
    return (mind->self.frightened
            || (IsCoward(mind) && mind->cause.kind != CAUSE_SENT))
           && Mode_IsSeeking(mind->mode);
}

// Each blocked step tries the next of these turns. None leads any nearer.
static intent_t RunAway(const mind_t *mind)
{
    static const bam_t turns[] = {0, BAM_45, -BAM_45, BAM_90, -BAM_90};
    return (intent_t){.kind = INTENT_STEP_TOWARD,
                      .direction =
                          Vec2_Bearing(mind->belief.goal, Mind_Place(mind))
                          + turns[mind->retries % COUNT_OF(turns)],
                      .pace = 100};
}

static bool HasRefuge(const mind_t *mind, const world_t *world)
{
    const corpse_t refuge = world->corpse_of(mind->errand);
    return mind->errand_cause == CAUSE_REACHED_REFUGE && refuge.exists
           && !refuge.dead;
}

static void ChooseRefuge(mind_t *mind, const world_t *world, int *budget)
{
    const bool seeks = Mind_Value(mind, FLEE_TO) != 0;
    if (seeks && (*budget <= 0 || !Reach_HasBudget(world->space())))
    {
        return;
    }
    *budget -= seeks ? PLANS_A_REFUGE : 0;
    world->hold(&mind->errand, seeks ? world->refuge_of(mind) : NULL);
    mind->errand_cause = CAUSE_REACHED_REFUGE;
    mind->flight = mind->errand ? FLIGHT_TO_REFUGE : FLIGHT_AWAY;
    mind->new_goal = true;
}

intent_t Flight_Plan(mind_t *mind, const world_t *world, int *budget)
{
    if (!IsCoward(mind))
    {
        return RunAway(mind);
    }
    if (mind->flight == FLIGHT_NONE)
    {
        mind->flight = FLIGHT_UNPLANNED;
        Mind_Remark(mind, world, BARK_FLEE);
    }
    if (mind->flight == FLIGHT_UNPLANNED
        || (mind->flight == FLIGHT_TO_REFUGE && !HasRefuge(mind, world)))
    {
        mind->flight = FLIGHT_UNPLANNED;
        ChooseRefuge(mind, world, budget);
    }
    if (mind->flight == FLIGHT_SHELTERED)
    {
        return (intent_t){.kind = INTENT_FACE, .goal = mind->belief.goal};
    }
    if (mind->flight != FLIGHT_TO_REFUGE)
    {
        return RunAway(mind);
    }
    const vec2_t refuge = world->corpse_of(mind->errand).place;
    const bool afresh =
        mind->new_goal || Vec2_BoxDistance(refuge, mind->search.spot) > MOVED;
    mind->new_goal = false;
    mind->search.spot = afresh ? refuge : mind->search.spot;
    return (intent_t){.kind = INTENT_WALK_TO,
                      .goal = mind->search.spot,
                      .afresh = afresh,
                      .pace = 100};
}

static void NearRefuge(mind_t *mind, const world_t *world, bool ended)
{
    const figure_t refuge = world->target_of(mind->errand).figure;
    const int64_t gap =
        Vec2_BoxDistance(Mind_Place(mind), Vec3_Flat(refuge.place))
        - refuge.radius - mind->self.figure.radius;
    if (gap <= (ended ? 2 * ARMS_LENGTH : ARMS_LENGTH)
        && world->in_sight(mind->self.figure.mobj, refuge.mobj))
    {
        mind->errand_done = true;
        mind->flight = FLIGHT_SHELTERED;
        mind->cause = Cause_Of(CAUSE_REACHED_REFUGE);
        mind->goal_since = world->now;
    }
    else if (ended || world->now - mind->goal_since >= LONGEST_WALK_OUT)
    {
        mind->flight = FLIGHT_AWAY;
    }
}

void Flight_Stepped(mind_t *mind, const world_t *world, step_outcome_t outcome)
{
    const bool ended = outcome != STEP_TAKEN;
    if (mind->flight == FLIGHT_TO_REFUGE && IsCoward(mind)
        && HasRefuge(mind, world))
    {
        NearRefuge(mind, world, ended);
        return;
    }
    mind->retries += ended;
    mind->new_goal = true;
    if (mind->mode != MODE_FIGHT
        && world->now - mind->goal_since >= FLIGHT_TIME)
    {
        Modes_GiveUp(mind, world, Cause_Of(CAUSE_FLED));
    }
}
