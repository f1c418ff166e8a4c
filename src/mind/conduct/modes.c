#include "mind/conduct/modes.h"

#include "base/edition.h"
#include "mind/conduct/alertness.h"
#include "mind/conduct/hunt.h"
#include "mind/conduct/search.h"
#include "mind/remarks.h"

// Near enough to its post to count as on it.
#define HOME_RANGE FIX(48)

// It stares this long after the last thing that it half noticed.
#define DOUBT_TIME TICS_A_SECOND

// Pillars would otherwise make it cry at every other step.
#define LOST_CRY_GAP (2 * TICS_A_SECOND)

void Modes_Enter(mind_t *mind, const world_t *world, mind_mode_t mode,
                 cause_t cause)
{
    const mind_mode_t before = mind->mode;
    mind->mode = mode;
    mind->cause = cause;
    Mind_Wake(mind);
    mind->new_goal = true;
    mind->goal_since = world->now;
    if (mode == before)
    {
        return;
    }

    mind->mode_since = world->now;
    mind->turning = false;
    mind->pause_until = NEVER;
    mind->retries = 0;
    mind->glance.offset = 0;
    mind->glance.count &= ~1;
    mind->glance.next_at = NEVER;
    mind->glance.limited &=
        mode == MODE_SUSPICIOUS || before == MODE_SUSPICIOUS;

    Events_Tell(&(sense_event_t){.kind = EVENT_MODE,
                                 .who = mind->self.figure.mobj,
                                 .mode = mode,
                                 .cause = &mind->cause});
    Remarks_OnMode(mind, world, before);
}

static void Believe(mind_t *mind, const belief_t *belief)
{
    mind->belief = *belief;
    mind->latest_news = (int32_t)Int_Max(mind->latest_news, belief->time);
}

static void TurnTo(mind_t *mind, bam_t facing)
{
    mind->turning = true;
    mind->turn_to = facing;
}

static bool IsAtEase(const mind_t *mind)
{
    return Mode_IsCalm(mind->mode) || mind->mode == MODE_RETURN;
}

void Modes_Learn(mind_t *mind, const world_t *world, const belief_t *belief,
                 cause_t cause)
{
    Alertness_Raise(mind, world, Alertness_OfNews(&cause),
                    (vec3_t){belief->goal.x, belief->goal.y, belief->place.z});
    if (mind->mode == MODE_FIGHT && mind->infighting)
    {
        Believe(mind, belief);
    }
    if (mind->mode == MODE_FIGHT || mind->mode == MODE_DEAD)
    {
        return;
    }

    const bool same_walk = mind->mode == MODE_INVESTIGATE && !mind->new_goal
                           && Vec2_Equal(belief->goal, mind->belief.goal);
    if (IsAtEase(mind))
    {
        mind->cue = CUE_SUSPECT;
    }
    Believe(mind, belief);
    mind->visiting = false;
    mind->in_ambush = false;
    Modes_Enter(mind, world, MODE_INVESTIGATE, cause);
    mind->new_goal = !same_walk;
}

void Modes_RunErrand(mind_t *mind, const world_t *world, const figure_t *thing,
                     cause_t cause)
{
    const belief_t belief =
        Belief_Exact(mind->belief.slot, thing->place, world->now);
    Modes_Learn(mind, world, &belief, cause);
    world->hold(&mind->errand, Edition_Has(2) ? thing->mobj : NULL);
    mind->errand_cause = cause.kind;
}

void Modes_Suspect(mind_t *mind, const world_t *world, const target_t *target,
                   cause_t cause)
{
    if (IsAtEase(mind))
    {
        if (!mind->turning)
        {
            mind->idle_facing = mind->self.facing - (bam_t)mind->glance.offset;
        }
        mind->interrupted = mind->mode;
        mind->cue = CUE_SUSPECT;
        Modes_Enter(mind, world, MODE_SUSPICIOUS, cause);
    }
    if (mind->mode == MODE_SUSPICIOUS)
    {
        mind->glimpse = Vec3_Flat(target->figure.place);
        mind->doubt_until = world->now + DOUBT_TIME;
        TurnTo(mind, Vec2_Bearing(Mind_Place(mind), mind->glimpse));
    }
}

void Modes_DropSuspicion(mind_t *mind, const world_t *world)
{
    const bool resumes =
        mind->interrupted == MODE_PATROL || mind->interrupted == MODE_RETURN;
    Modes_Enter(mind, world, resumes ? mind->interrupted : MODE_IDLE,
                Cause_Of(CAUSE_DOUBT_FADED));
    if (!resumes)
    {
        TurnTo(mind, mind->idle_facing);
    }
}

void Modes_Fight(mind_t *mind, const world_t *world, const target_t *target,
                 cause_t cause)
{
    const belief_t belief =
        Belief_Exact(target->slot, target->figure.place, world->now);
    Believe(mind, &belief);
    Alertness_Raise(mind, world, ALERT_ALARMED, belief.place);
    mind->habits[0].visits *= !mind->visiting;
    mind->visiting = false;
    mind->infighting = false;
    mind->in_ambush = false;
    Modes_Enter(mind, world, MODE_FIGHT, cause);
}

void Modes_Infight(mind_t *mind, const world_t *world)
{
    mind->infighting = true;
    mind->in_ambush = false;
    Modes_Enter(mind, world, MODE_FIGHT, Cause_Of(CAUSE_INFIGHT));
}

void Modes_LoseEnemy(mind_t *mind, const world_t *world, cause_t cause)
{
    mind->wary = true;
    if (world->now - mind->lost_cry_at >= LOST_CRY_GAP)
    {
        mind->lost_cry_at = world->now;
        mind->cue = CUE_LOST;
        Mind_Remark(mind, world, BARK_LOST);
    }
    Modes_Enter(mind, world, MODE_PURSUE, cause);
}

bool Modes_IsHome(const mind_t *mind)
{
    return mind->has_post
           && Vec2_Distance(Mind_Place(mind), mind->post) <= HOME_RANGE;
}

static void CalmDown(mind_t *mind, const world_t *world, cause_t cause)
{
    mind->belief.held = false;
    mind->flight = FLIGHT_NONE;
    mind->infighting = false;
    mind->engaged = false;
    mind->will_shout = false;
    mind->tell_at = FOR_EVER;

    const bool goes_home = mind->has_post && Mind_Value(mind, RETURNS_HOME);
    if (mind->beat.first != NO_POINT)
    {
        mind->in_ambush = mind->ambush_post;
        Modes_Enter(mind, world, MODE_PATROL, cause);
    }
    else
    {
        mind->in_ambush = mind->ambush_post && Modes_IsHome(mind);
        Modes_Enter(mind, world, goes_home ? MODE_RETURN : MODE_IDLE, cause);
    }
}

void Modes_EndFight(mind_t *mind, const world_t *world)
{
    const bool was_infighting = mind->infighting;
    const bool was_engaged = mind->engaged;
    const bool behaves = Mind_Has(mind, SET_BEHAVIOUR);

    mind->infighting = false;
    mind->wary |= !was_infighting;
    if (was_infighting && mind->belief.held && Mind_Investigates(mind)
        && (behaves || !was_engaged))
    {
        Modes_Enter(mind, world, MODE_INVESTIGATE, Cause_Of(CAUSE_FIGHT_OVER));
        return;
    }
    CalmDown(mind, world, Cause_Of(CAUSE_FIGHT_OVER));

    // Without behaviour, stock hands it its old enemy back.
    mind->engaged = was_infighting && was_engaged && !behaves;
}

void Modes_StartSearch(mind_t *mind, const world_t *world, chase_style_t style,
                       cause_t cause)
{
    mind->engaged = false;
    mind->style = style;
    Search_Begin(mind, world);
    if (style == CHASE_HUNT)
    {
        Hunt_Begin(mind, world);
    }
    Modes_Enter(mind, world, MODE_SEARCH, cause);
}

void Modes_GiveUp(mind_t *mind, const world_t *world, cause_t cause)
{
    Alertness_Raise(mind, world, ALERT_WARY, mind->self.figure.place);
    mind->cue = CUE_GIVE_UP;
    Mind_Remark(mind, world, BARK_GAVE_UP);
    CalmDown(mind, world, cause);
}

void Modes_MovePost(mind_t *mind, const world_t *world, vec2_t post)
{
    mind->has_post = true;
    mind->post = post;
    mind->post_facing = mind->self.facing;
    Modes_Enter(mind, world, MODE_RETURN, Cause_Of(CAUSE_MAKING_WAY));
}

void Modes_ArriveHome(mind_t *mind, const world_t *world, cause_kind_t if_short)
{
    const bool home = Modes_IsHome(mind);
    Modes_Enter(mind, world, MODE_IDLE, Cause_Of(home ? CAUSE_HOME : if_short));
    mind->in_ambush = mind->ambush_post && home;
    mind->idle_facing = home ? mind->post_facing : mind->self.facing;
    TurnTo(mind, mind->idle_facing);
}

static void DropWatches(mind_t *mind)
{
    for (int slot = 0; slot < ENEMY_SLOTS; slot++)
    {
        mind->watches[slot] = (watch_t){0};
    }
    mind->all_round_until = NEVER;
}

void Modes_Forget(mind_t *mind, const world_t *world)
{
    if (mind->mode == MODE_DEAD)
    {
        return;
    }
    DropWatches(mind);
    if (!Mode_IsCalm(mind->mode))
    {
        CalmDown(mind, world, Cause_Of(CAUSE_FORGOT));
    }
}

void Modes_Die(mind_t *mind, const world_t *world)
{
    DropWatches(mind);
    mind->infighting = false;
    mind->engaged = false;
    mind->will_shout = false;
    mind->tell_at = FOR_EVER;
    mind->cue = CUE_NONE;
    mind->labels_due = 0;
    Modes_Enter(mind, world, MODE_DEAD, Cause_Of(CAUSE_DIED));
    mind->resting_until = FOR_EVER;
}

void Modes_Rise(mind_t *mind, const world_t *world)
{
    mind->in_ambush = false;
    if (!Mind_Has(mind, SET_BEHAVIOUR))
    {
        CalmDown(mind, world, Cause_Of(CAUSE_RAISED));
        return;
    }

    // It knows of nobody, so it has no news to pass on.
    mind->belief =
        Belief_Exact(mind->belief.slot, mind->self.figure.place, NEVER);
    const bool wanders = Mind_Value(mind, CHASE_STYLE) == CHASE_RANDOM;
    Modes_StartSearch(mind, world, wanders ? CHASE_RANDOM : CHASE_SEARCH,
                      Cause_Of(CAUSE_RAISED));
}

static int SurprisePercent(const mind_t *mind, vec2_t attacker, bool melee)
{
    const mind_mode_t mode = mind->wounded_in;
    const bool unaware = Mode_IsCalm(mode) || mode == MODE_SUSPICIOUS;
    const bam_t bearing = Vec2_Bearing(Mind_Place(mind), attacker);
    const bool from_behind =
        melee && mode != MODE_FIGHT
        && Angle_Between(bearing, mind->self.facing) > BAM_90;
    const int any_blow = Mind_Value(mind, SURPRISE_DAMAGE);
    const int sneak_blow = Mind_Value(mind, SURPRISE_MELEE);

    if (unaware && from_behind)
    {
        return (int)Int_Max(any_blow, sneak_blow);
    }
    return unaware ? any_blow : from_behind ? sneak_blow : 100;
}

bool Modes_Surprise(mind_t *mind, int32_t now, player_blow_t *blow)
{
    // Every pellet of a blast finds it as unready as the first did.
    if (mind->wounded_at != now)
    {
        mind->wounded_at = now;

        // One that is alarmed is as ready as a searcher.
        const bool ready =
            mind->alert.level == ALERT_ALARMED && mind->mode != MODE_FIGHT;
        mind->wounded_in = ready ? MODE_SEARCH : mind->mode;
    }
    const int percent = SurprisePercent(mind, blow->from, blow->melee);

    // A takedown drops the body: overkill would gib it and hurl it away.
    blow->damage = (int)Int_Min((int64_t)blow->damage * percent / 100,
                                Int_Max(blow->damage, blow->victim_health));
    return percent > 100;
}
