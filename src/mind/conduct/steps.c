#include "mind/conduct/steps.h"

#include "base/edition.h"
#include "mind/conduct/flight.h"
#include "mind/conduct/hunt.h"
#include "mind/conduct/idling.h"
#include "mind/conduct/modes.h"
#include "mind/conduct/return_fire.h"
#include "mind/conduct/search.h"
#include "space/walk/reach.h"

// Whoever blocked the way home may have moved.
#define HOME_RETRIES 3

#define LONGEST_STILL (10 * TICS_A_SECOND)
#define LONGEST_ASIDE (15 * TICS_A_SECOND)

// The walker also calls it arriving when a wall or a crowd stops it short.
#define AT_THE_PLACE FIX(96)

// A pick counts as one more against the budget for each this many squares.
#define SQUARES_A_PLAN 24

// About 10 degrees a tic.
#define TURN_A_TIC (BAM_90 / 9)

bool Steps_Walks(const mind_t *mind, int32_t now)
{
    if (mind->mode == MODE_PATROL)
    {
        return now >= mind->pause_until
               && (mind->beat.first != NO_POINT || mind->round.count > 1);
    }
    return mind->mode != MODE_IDLE && mind->mode != MODE_SUSPICIOUS
           && mind->mode != MODE_DEAD;
}

// It need get no nearer than this to a thing on a ledge or in a corner.
#define ERRAND_REACH FIX(96)

// An alarmed guard walks its round at this percentage of its usual pace.
#define ALARMED_PACE 150

static int Pace(const mind_t *mind)
{
    const int usual = Mind_Value(mind, SEARCH_SPEED);
    if (mind->mode == MODE_PATROL && mind->alert.level == ALERT_ALARMED)
    {
        return usual * ALARMED_PACE / 100;
    }
    return mind->mode == MODE_PURSUE ? 100 : usual;
}

static intent_t WalkTo(mind_t *mind, vec2_t goal)
{
    const intent_t intent = {.kind = INTENT_WALK_TO,
                             .goal = goal,
                             .afresh = mind->new_goal,
                             .pace = Pace(mind)};
    mind->new_goal = false;
    return intent;
}

static intent_t Wander(mind_t *mind)
{
    const bam_t turn = Angle_FromDegrees(Mind_Value(mind, CHASE_LOOK_CHANGE));
    mind->search.heading += Random_Percent(&mind->dice, 50) ? turn : -turn;
    return (intent_t){.kind = INTENT_STEP_TOWARD,
                      .direction = mind->search.heading,
                      .pace = Mind_Value(mind, SEARCH_SPEED)};
}

static intent_t Search(mind_t *mind, const world_t *world, const body_t *body,
                       int *budget)
{
    Search_CoverGround(mind, world);
    const bool hunts = mind->style == CHASE_HUNT;
    if (!hunts)
    {
        Search_TurnBackIfStraying(mind);
    }
    if (mind->search.steps_to_pick > 0)
    {
        mind->search.steps_to_pick--;
    }
    else if (!mind->search.has_spot && *budget > 0 && hunts
             && Hunt_PickSpot(mind, world))
    {
        --*budget;
        mind->new_goal = true;
    }
    else if (!mind->search.has_spot && *budget > 0
             && (!hunts || world->now - mind->mode_since > 2 * LOOK_INTERVAL)
             && Reach_HasBudget(world->space()))
    {
        const int tried = Search_PickSpot(mind, world, body);
        *budget -=
            1 + (Corrected(CORRECT_SENSES_BUDGET) ? tried / SQUARES_A_PLAN : 0);
        mind->new_goal = true;
    }
    return mind->search.has_spot ? WalkTo(mind, mind->search.spot)
                                 : (intent_t){.kind = INTENT_WAIT};
}

intent_t Steps_Plan(mind_t *mind, const world_t *world, const body_t *body,
                    int *budget)
{
    intent_t intent;
    if (Flight_IsOn(mind))
    {
        return Flight_Plan(mind, world, budget);
    }
    if (ReturnFire_Plan(mind, world, &intent))
    {
        return intent;
    }
    if (Idling_Roams(mind))
    {
        return (intent_t){.kind = INTENT_STROLL_TO,
                          .goal = Idling_Goal(mind),
                          .pace = Pace(mind)};
    }
    switch (mind->mode)
    {
        case MODE_INVESTIGATE:
        case MODE_PURSUE:
            return WalkTo(mind, mind->belief.goal);
        case MODE_SEARCH:
            return mind->style == CHASE_RANDOM
                       ? Wander(mind)
                       : Search(mind, world, body, budget);
        case MODE_RETURN:
            return WalkTo(mind, mind->post);
        case MODE_PATROL:
            return WalkTo(mind, world->patrols->items[mind->beat.point].place);
        default:
            return (intent_t){.kind = INTENT_WAIT};
    }
}

static cause_kind_t EndOfWalk(const mind_t *mind, step_outcome_t outcome)
{
    if (!Corrected(CORRECT_TRUE_CAUSES))
    {
        return outcome == STEP_ARRIVED ? CAUSE_ARRIVED : CAUSE_NO_WAY;
    }
    const bool there = Vec2_Distance(Mind_Place(mind), mind->belief.goal)
                       <= (int64_t)AT_THE_PLACE + mind->self.figure.radius;
    return outcome == STEP_TAKEN              ? CAUSE_TOOK_TOO_LONG
           : outcome == STEP_ARRIVED && there ? CAUSE_ARRIVED
                                              : CAUSE_NO_WAY;
}

static void ReachGuess(mind_t *mind, const world_t *world, cause_kind_t end)
{
    const chase_style_t style = Mind_Value(mind, CHASE_STYLE);
    const bool there =
        end == CAUSE_ARRIVED
        || Vec2_Distance(Mind_Place(mind), Vec3_Flat(mind->belief.place))
               <= ERRAND_REACH;
    mind->errand_done =
        there && mind->errand && mind->cause.kind == mind->errand_cause;
    mind->habits[0].visits += mind->visiting;
    if (style >= CHASE_RANDOM && style != CHASE_FLEE
        && Mind_Value(mind, CHASE_PERSISTENCE) > 0)
    {
        Modes_StartSearch(mind, world, style, Cause_Of(end));
    }
    else
    {
        Modes_GiveUp(
            mind, world,
            Cause_Of(end == CAUSE_ARRIVED ? CAUSE_FOUND_NOTHING : end));
    }
}

static void CountSearchStep(mind_t *mind, const world_t *world,
                            step_outcome_t outcome)
{
    search_t *search = &mind->search;
    if (outcome != STEP_TAKEN)
    {
        Hunt_LeaveSpot(mind);
        search->has_spot = false;
        search->heading += BAM_90 + Random_Next(&mind->dice) / 2;
    }
    if (search->steps_left <= 1)
    {
        Modes_GiveUp(mind, world, Cause_Of(CAUSE_FOUND_NOTHING));
        return;
    }
    search->steps_left--;
}

static void ReachPatrolPoint(mind_t *mind, const world_t *world)
{
    if (world->patrols_unlinked > mind->beat.point
        && world->patrols->items[mind->beat.point].next == NO_POINT)
    {
        return;
    }
    const patrol_point_t *point = &world->patrols->items[mind->beat.point];
    const int32_t reached = mind->beat.point;
    Patrol_Advance(world->patrols, &mind->beat);
    mind->new_goal = true;

    // A route of one point is a post.
    const bool stays = mind->beat.point == reached;
    if (point->pauses || stays)
    {
        mind->pause_until =
            stays ? FOR_EVER : world->now + Mind_Value(mind, PATROL_PAUSE);
        mind->turning = true;
        mind->turn_to = point->facing;
        Mind_Wake(mind);
    }
}

void Steps_Taken(mind_t *mind, const world_t *world, step_outcome_t outcome)
{
    const int32_t walked = world->now - mind->goal_since;
    const bool ended = outcome != STEP_TAKEN;
    mind->stepped_at = world->now;

    if (Flight_IsOn(mind))
    {
        Flight_Stepped(mind, world, outcome);
    }
    else if (Idling_Roams(mind))
    {
        Idling_Stepped(mind, world, ended);
    }
    else if (mind->mode == MODE_SEARCH)
    {
        CountSearchStep(mind, world, outcome);
    }
    else if (Mode_IsSeeking(mind->mode)
             && (ended || walked >= LONGEST_WALK_OUT))
    {
        ReachGuess(mind, world, EndOfWalk(mind, outcome));
    }
    else if (mind->mode == MODE_RETURN && mind->cause.kind == CAUSE_GIVING_WAY)
    {
        if (ended || walked >= LONGEST_ASIDE)
        {
            Modes_ArriveHome(mind, world, CAUSE_GAVE_WAY);
        }
    }
    else if (mind->mode == MODE_RETURN && ended && !Modes_IsHome(mind)
             && mind->retries < HOME_RETRIES)
    {
        mind->retries++;
        mind->new_goal = true;
    }
    else if (mind->mode == MODE_RETURN
             && (ended || walked >= LONGEST_WALK_HOME))
    {
        Modes_ArriveHome(mind, world,
                         ended || !Corrected(CORRECT_TRUE_CAUSES)
                             ? CAUSE_NO_WAY
                             : CAUSE_TOOK_TOO_LONG);
    }
    else if (mind->mode == MODE_PATROL && ended)
    {
        ReachPatrolPoint(mind, world);
    }
}

bool Steps_GiveUpIfStill(mind_t *mind, const world_t *world)
{
    if (world->now - Int_Max(mind->stepped_at, mind->goal_since)
        < LONGEST_STILL)
    {
        return false;
    }
    if (mind->mode == MODE_RETURN)
    {
        Modes_ArriveHome(mind, world, CAUSE_NO_WAY);
    }
    else if (Idling_Roams(mind))
    {
        Modes_Enter(mind, world, MODE_IDLE, Cause_Of(CAUSE_NO_WAY));
    }
    else if (Mode_IsSeeking(mind->mode))
    {
        Modes_GiveUp(mind, world, Cause_Of(CAUSE_NO_WAY));
        return true;
    }
    return false;
}

bam_t Steps_Turn(mind_t *mind)
{
    for (int slot = 0; slot < ENEMY_SLOTS; slot++)
    {
        if (mind->watches[slot].touching > 0)
        {
            return mind->self.facing;
        }
    }
    const int32_t left = (int32_t)(mind->turn_to - mind->self.facing);
    const int32_t turn =
        (int32_t)Int_Clamp(left, -(int32_t)TURN_A_TIC, TURN_A_TIC);
    mind->turning = turn != left;
    return mind->self.facing + (bam_t)turn;
}
