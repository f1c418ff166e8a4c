#include "mind/conduct/steps.h"

#include "mind/conduct/modes.h"
#include "mind/conduct/search.h"

// Whoever blocked the way home may have moved.
#define HOME_RETRIES 3

#define LONGEST_STILL (10 * TICS_A_SECOND)

// About 10 degrees a tic.
#define TURN_A_TIC (BAM_90 / 9)

bool Steps_Walks(const mind_t *mind, int32_t now)
{
    if (mind->mode == MODE_PATROL)
    {
        return now >= mind->pause_until && mind->beat.first != NO_POINT;
    }
    return mind->mode != MODE_IDLE && mind->mode != MODE_SUSPICIOUS
           && mind->mode != MODE_DEAD;
}

static intent_t WalkTo(mind_t *mind, vec2_t goal)
{
    const intent_t intent = {.kind = INTENT_WALK_TO,
                             .goal = goal,
                             .afresh = mind->new_goal,
                             .pace = mind->mode == MODE_PURSUE
                                         ? 100
                                         : Mind_Value(mind, SEARCH_SPEED)};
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
    Search_TurnBackIfStraying(mind);
    if (mind->search.steps_to_pick > 0)
    {
        mind->search.steps_to_pick--;
    }
    else if (!mind->search.has_spot && *budget > 0)
    {
        --*budget;
        Search_PickSpot(mind, world, body);
        mind->new_goal = true;
    }
    return mind->search.has_spot ? WalkTo(mind, mind->search.spot)
                                 : (intent_t){.kind = INTENT_WAIT};
}

intent_t Steps_Plan(mind_t *mind, const world_t *world, const body_t *body,
                    int *budget)
{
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

static void ReachGuess(mind_t *mind, const world_t *world, bool arrived)
{
    const chase_style_t style = Mind_Value(mind, CHASE_STYLE);
    if (style >= CHASE_RANDOM && Mind_Value(mind, CHASE_PERSISTENCE) > 0)
    {
        Modes_StartSearch(mind, world, style,
                          Cause_Of(arrived ? CAUSE_ARRIVED : CAUSE_NO_WAY));
    }
    else
    {
        Modes_GiveUp(mind, world,
                     Cause_Of(arrived ? CAUSE_FOUND_NOTHING : CAUSE_NO_WAY));
    }
}

static void CountSearchStep(mind_t *mind, const world_t *world,
                            step_outcome_t outcome)
{
    search_t *search = &mind->search;
    if (outcome != STEP_TAKEN)
    {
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

    if (mind->mode == MODE_SEARCH)
    {
        CountSearchStep(mind, world, outcome);
    }
    else if (Mode_IsSeeking(mind->mode)
             && (ended || walked >= LONGEST_WALK_OUT))
    {
        ReachGuess(mind, world, outcome == STEP_ARRIVED);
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
        Modes_ArriveHome(mind, world);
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
        Modes_ArriveHome(mind, world);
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
