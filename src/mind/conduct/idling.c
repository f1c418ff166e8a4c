#include "mind/conduct/idling.h"

#include "mind/conduct/modes.h"

// It turns this far at each look: about 50 degrees a second.
#define TURN_A_LOOK (BAM_90 / 6)

// A glance stops this far short of showing a player's start.
#define START_MARGIN (BAM_90 / 18)

// Legs are checked for a body this much wider, and it counts as at a spot from
// this near.
#define SLACK FIX(16)

#define SHORTEST_LEG FIX(64)
#define TRIES_A_SPOT 8
#define SPOTS_COMPARED 2
#define VIEW_DEPTH FIX(512)
#define SIGHT_SAMPLE_GAP FIX(32)

// It stands at each spot for this many times its Patrol_Pause.
#define PAUSES_A_SPOT 3

#define PLANS_A_ROUND 4

static bool IsInRangeOf(const mind_t *mind, vec2_t place, vec3_t start)
{
    return Vec2_BoxDistance(place, Vec3_Flat(start))
           <= FIX(Mind_Value(mind, VISION_RANGE));
}

static bool OverlooksStart(const mind_t *mind, const world_t *world,
                           vec2_t place, int index)
{
    return IsInRangeOf(mind, place, world->starts[index])
           && world->in_sight_from(mind->self.figure.mobj, place,
                                   world->starts[index]);
}

static bool OverlooksAnyStart(const mind_t *mind, const world_t *world,
                              vec2_t place)
{
    for (int i = 0; i < world->start_count; i++)
    {
        if (OverlooksStart(mind, world, place, i))
        {
            return true;
        }
    }
    return false;
}

// A start that it already has in view sets no limit.
static void LimitGlances(mind_t *mind, const world_t *world)
{
    glance_t *glance = &mind->glance;
    const bam_t half = Angle_FromDegrees(Mind_Value(mind, VISION_FOV) / 2);
    glance->limited = true;
    glance->most_left = glance->most_right = BAM_180 - 1;
    for (int i = 0; i < world->start_count; i++)
    {
        const bam_t left =
            Vec2_Bearing(Mind_Place(mind), Vec3_Flat(world->starts[i]))
            - mind->self.facing + (bam_t)glance->offset;
        if (Angle_Between(left, 0) > half
            && OverlooksStart(mind, world, Mind_Place(mind), i))
        {
            const int64_t edge = (int64_t)half + START_MARGIN;
            glance->most_left =
                (int32_t)Int_Clamp(left - edge, 0, glance->most_left);
            glance->most_right =
                (int32_t)Int_Clamp((bam_t)-left - edge, 0, glance->most_right);
        }
    }
}

// Like a round, the timing comes from the post alone, so it can be learnt.
static random_t DiceOfPost(const mind_t *mind, int32_t salt)
{
    random_t dice = {
        ((uint64_t)(uint32_t)mind->post.x << 32 | (uint32_t)mind->post.y)
        + (uint32_t)salt};
    return Random_Split(&dice);
}

static void PlanGlance(mind_t *mind, const world_t *world)
{
    glance_t *glance = &mind->glance;
    random_t dice = DiceOfPost(mind, glance->count + 1);
    const int32_t usual = Mind_Value(mind, GLANCE_TIME)
                          / (mind->alert.level == ALERT_ALARMED ? 2 : 1);

    // It dwells on a side for half as long as on the front.
    const int32_t wait = glance->count % 2 ? usual / 3 : usual * 2 / 3;
    glance->next_at =
        world->now + Random_Between(&dice, wait * 3 / 4, wait * 5 / 4);
}

// It looks ahead, to one side, ahead, and to the other.
static int32_t GlanceGoal(const mind_t *mind)
{
    const glance_t *glance = &mind->glance;
    if (glance->count % 2 == 0)
    {
        return 0;
    }
    const bam_t angle = Angle_FromDegrees(Mind_Value(mind, GLANCE_ANGLE));
    const bool left = (glance->count / 2 + mind->serial) % 2;
    return (int32_t)(left ? Int_Min(angle, glance->most_left)
                          : -Int_Min(angle, glance->most_right));
}

static bam_t Glance(mind_t *mind, const world_t *world, int *plans)
{
    glance_t *glance = &mind->glance;
    if (Mind_Value(mind, GLANCE_ANGLE) > 0 && world->now >= glance->next_at)
    {
        if (glance->next_at == NEVER)
        {
            PlanGlance(mind, world);
        }
        else if (glance->limited || *plans > 0)
        {
            if (!glance->limited)
            {
                --*plans;
                LimitGlances(mind, world);
            }
            glance->count = (glance->count + 1) % FOR_EVER;
            PlanGlance(mind, world);
        }
    }
    const int32_t turn =
        (int32_t)Int_Clamp((int64_t)GlanceGoal(mind) - glance->offset,
                           -(int32_t)TURN_A_LOOK, TURN_A_LOOK);
    glance->offset += turn;
    return mind->self.facing + (bam_t)turn;
}

// How much can be seen from a place. It will face the deepest view.
static int64_t RateView(const world_t *world, round_spot_t *spot)
{
    int64_t sum = 0;
    int64_t deepest = -1;
    for (bam_t quarter = 0; quarter < 4; quarter++)
    {
        const bam_t facing = quarter * BAM_90;
        const int64_t depth = Vec2_BoxDistance(
            spot->place,
            Space_LastOpen(world->space(), spot->place,
                           Vec2_Moved(spot->place, facing, VIEW_DEPTH), 0));
        sum += depth;
        spot->facing = depth > deepest ? facing : spot->facing;
        deepest = Int_Max(deepest, depth);
    }
    return sum;
}

static bool LegOverlooksStart(const mind_t *mind, const world_t *world,
                              vec2_t from, vec2_t to)
{
    const int count = 1 + Vec2_Distance(from, to) / SIGHT_SAMPLE_GAP;
    for (int i = 1; i <= count; i++)
    {
        if (OverlooksAnyStart(mind, world, Vec2_Between(from, to, i, count)))
        {
            return true;
        }
    }
    return false;
}

static bool IsNewGround(const round_t *round, vec2_t place)
{
    for (int i = 0; i < round->count; i++)
    {
        if (Vec2_Distance(round->spots[i].place, place) < SHORTEST_LEG * 3 / 4)
        {
            return false;
        }
    }
    return true;
}

static bool AddSpot(mind_t *mind, const world_t *world, vec2_t centre,
                    random_t *dice)
{
    round_t *round = &mind->round;
    const vec2_t from = round->spots[round->count - 1].place;
    const fix_t radius = FIX(Mind_Value(mind, ROAM_RADIUS));
    const bam_t first = (bam_t)Random_Between(dice, 0, 7) * BAM_45;
    round_spot_t best = {0};
    int64_t best_view = -1;
    for (int i = 0, found = 0; i < TRIES_A_SPOT && found < SPOTS_COMPARED; i++)
    {
        // Later tries are shorter, for small rooms.
        const fix_t longest = i < TRIES_A_SPOT / 2 ? radius : SHORTEST_LEG;
        round_spot_t spot = {
            .place = Vec2_Moved(from, first + (bam_t)i * 3 * BAM_45,
                                Random_Between(dice, SHORTEST_LEG, longest))};
        if (Vec2_Distance(spot.place, centre) > radius + FIX_ONE
            || !IsNewGround(round, spot.place)
            || !world->is_safe_walk(mind->self.figure.mobj, from, spot.place,
                                    SLACK))
        {
            continue;
        }
        found++;
        const int64_t view = RateView(world, &spot);
        if (view > best_view)
        {
            best = spot;
            best_view = view;
        }
    }
    if (best_view < 0 || LegOverlooksStart(mind, world, from, best.place))
    {
        return false;
    }
    round->spots[round->count++] = best;
    return true;
}

// A round of one spot is none.
static void PlanRound(mind_t *mind, const world_t *world)
{
    round_t *round = &mind->round;
    const vec2_t here = Mind_Place(mind);
    random_t dice = DiceOfPost(mind, 0);
    const bam_t ahead = mind->self.facing - (bam_t)mind->glance.offset;
    *round = (round_t){.spots = {{here, ahead}}, .count = 1};
    if (!Random_Percent(&dice, Mind_Value(mind, ROAM_CHANCE))
        || OverlooksAnyStart(mind, world, here))
    {
        return;
    }
    const bool near_post =
        Vec2_Distance(here, mind->post) <= FIX(Mind_Value(mind, ROAM_RADIUS));
    while (round->count < ROUND_SPOTS
           && AddSpot(mind, world, near_post ? mind->post : here, &dice))
    {
    }
    round->leave_at =
        world->now
        + Random_Between(&dice, 0,
                         PAUSES_A_SPOT * Mind_Value(mind, PATROL_PAUSE));
}

// It walks the round there and back.
static void Advance(round_t *round)
{
    round->backwards =
        round->at == round->count - 1 || (round->backwards && round->at > 0);
    round->at += round->backwards ? -1 : 1;
}

static void MaybeSetOff(mind_t *mind, const world_t *world, int *plans)
{
    round_t *round = &mind->round;
    if (!Mind_Value(mind, ROAMS) || mind->mode != MODE_IDLE || mind->in_ambush
        || !mind->has_post || world->now < round->leave_at)
    {
        return;
    }

    // Only the legs between its spots are known to be safe.
    for (int i = 0; i < round->count; i++)
    {
        if (Vec2_BoxDistance(Mind_Place(mind), round->spots[i].place) <= SLACK)
        {
            round->at = i;
            round->blocked = false;
            if (round->count > 1)
            {
                Advance(round);
                Modes_Enter(mind, world, MODE_PATROL, Cause_Of(CAUSE_ROAMS));
            }
            return;
        }
    }
    if (*plans >= PLANS_A_ROUND)
    {
        *plans -= PLANS_A_ROUND;
        PlanRound(mind, world);
    }
}

bam_t Idling_OnLook(mind_t *mind, const world_t *world, int *plans)
{
    const bool pauses = mind->mode == MODE_PATROL && !Idling_Roams(mind)
                        && world->now < mind->pause_until;
    if (mind->turning || !(mind->mode == MODE_IDLE || pauses))
    {
        mind->glance.offset = 0;
        return mind->self.facing;
    }
    MaybeSetOff(mind, world, plans);
    return Idling_Roams(mind) ? mind->self.facing : Glance(mind, world, plans);
}

static void Pause(mind_t *mind, const world_t *world, bam_t facing)
{
    const int32_t pause = PAUSES_A_SPOT * Mind_Value(mind, PATROL_PAUSE);
    Modes_Enter(mind, world, MODE_IDLE, Cause_Of(CAUSE_ROAMS));
    mind->idle_facing = facing;
    mind->glance.offset = (int32_t)(mind->self.facing - facing);
    mind->round.leave_at =
        world->now + pause / (mind->alert.level == ALERT_ALARMED ? 2 : 1);
}

void Idling_Stepped(mind_t *mind, const world_t *world, bool blocked)
{
    round_t *round = &mind->round;
    if (Vec2_BoxDistance(Mind_Place(mind), Idling_Goal(mind)) <= SLACK / 2)
    {
        Pause(mind, world, round->spots[round->at].facing);
    }
    else if (blocked && !round->blocked)
    {
        round->blocked = true;
        round->backwards = !round->backwards;
        round->at =
            (int32_t)Int_Max(0, Int_Min(round->at + (round->backwards ? -1 : 1),
                                        round->count - 1));
    }
    else if (blocked || world->now - mind->mode_since > 60 * TICS_A_SECOND)
    {
        Pause(mind, world, mind->self.facing);
    }
}

void Idling_Sync(stream_t *stream, mind_t *mind)
{
    glance_t *glance = &mind->glance;
    Stream_Int(stream, &glance->offset);
    Stream_Range(stream, &glance->count, 0, FOR_EVER);
    Time_Sync(stream, &glance->next_at);
    Stream_Bool(stream, &glance->limited);
    Stream_Range(stream, &glance->most_left, 0, INT32_MAX);
    Stream_Range(stream, &glance->most_right, 0, INT32_MAX);

    round_t *round = &mind->round;
    Stream_Range(stream, &round->count, 0, ROUND_SPOTS);
    for (int i = 0; i < round->count; i++)
    {
        Stream_Vec2(stream, &round->spots[i].place);
        Stream_Unsigned(stream, &round->spots[i].facing);
    }
    Stream_Range(stream, &round->at, 0, (int32_t)Int_Max(round->count - 1, 0));
    Stream_Bool(stream, &round->backwards);
    Stream_Bool(stream, &round->blocked);
    Time_Sync(stream, &round->leave_at);
}
