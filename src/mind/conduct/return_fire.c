#include "mind/conduct/return_fire.h"

#include "mind/conduct/squad.h"

#define FIRING_TIME (3 * TICS_A_SECOND)
#define SHOT_INTERVAL TICS_A_SECOND

// It holds its fire while a comrade is this near to the line, or in this cone.
#define SAFE_GAP FIX(40)
#define SAFE_ANGLE (BAM_90 / 9)
#define COMRADES_MINDED 64

static void StartFiring(mind_t *mind, const world_t *world)
{
    // One that aims before it shoots has nothing to aim at.
    if (Mind_Value(mind, RETURNS_FIRE) && mind->mode == MODE_INVESTIGATE
        && !Mind_Value(mind, AIM_HOLD_FIRE))
    {
        mind->fire_until = world->now + FIRING_TIME;
    }
}

void ReturnFire_Open(mind_t *mind, const world_t *world)
{
    if (!Mind_Value(mind, RETURNS_FIRE))
    {
        return;
    }

    // One that is hit again and again must still get to close in.
    if (world->now - mind->fire_until >= 2 * FIRING_TIME)
    {
        StartFiring(mind, world);
    }
    if (!mind->will_shout)
    {
        Squad_PlanShout(mind, world);
    }
}

void ReturnFire_TellSquad(const mind_t *mind, const world_t *world)
{
    const mind_list_t *members = &mind->group->members;
    for (int i = 0, told = 0; i < members->count; i++)
    {
        mind_t *member = members->items[i];
        if (member != mind && member->mode == MODE_INVESTIGATE && told++ % 2
            && world->now - member->fire_until >= 2 * FIRING_TIME)
        {
            StartFiring(member, world);
        }
    }
}

static bool EndangersComrade(const mind_t *mind, const world_t *world)
{
    const vec2_t here = Mind_Place(mind);
    const bam_t aim = Vec2_Bearing(here, mind->belief.goal);
    const mind_list_t *members = &mind->group->members;
    for (int i = 0; i < members->count && i < COMRADES_MINDED; i++)
    {
        const mind_t *other = members->items[i];
        if (other == mind || other->mode == MODE_DEAD)
        {
            continue;
        }
        const vec2_t place = world->corpse_of(other->self.figure.mobj).place;
        const bam_t off = Angle_Between(Vec2_Bearing(here, place), aim);
        if (off < SAFE_ANGLE
            || (off < BAM_90
                && Fix_Mul(Vec2_Distance(here, place), Angle_Sin(off))
                       < SAFE_GAP))
        {
            return true;
        }
    }
    return false;
}

bool ReturnFire_Plan(mind_t *mind, const world_t *world, intent_t *intent)
{
    const belief_t *belief = &mind->belief;
    const vec3_t mark = {belief->goal.x, belief->goal.y, belief->place.z};
    if (mind->mode != MODE_INVESTIGATE || world->now >= mind->fire_until
        || !mind->self.shoots
        || !world->place_in_sight(mind->self.figure.mobj, mark)
        || EndangersComrade(mind, world))
    {
        return false;
    }
    const bool ready = world->now - mind->fired_at >= SHOT_INTERVAL;
    mind->fired_at = ready ? world->now : mind->fired_at;
    *intent = (intent_t){.kind = ready ? INTENT_SHOOT : INTENT_FACE,
                         .goal = belief->goal};
    return true;
}
