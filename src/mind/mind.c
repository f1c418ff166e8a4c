#include "mind/mind.h"

#include "base/edition.h"
#include "mind/conduct/idling.h"
#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"

void Mind_Init(mind_t *mind, const senses_t *senses, int32_t serial,
               random_t dice)
{
    *mind = (mind_t){.senses = senses,
                     .serial = serial,
                     .dice = dice,
                     .latest_news = NEVER,
                     .hurt_at = NEVER,
                     .wounded_at = NEVER,
                     .lost_cry_at = NEVER,
                     .tell_at = FOR_EVER,
                     .witnessed_at = NEVER,
                     .glance.next_at = NEVER,
                     .fire_until = NEVER,
                     .fired_at = NEVER,
                     .alert.news.time = NEVER,
                     .lighting.sector = NO_SECTOR,
                     .beat.first = NO_POINT};
    Mind_Wake(mind);
    Squad_StandAlone(mind);
}

void Mind_Free(mind_t *mind)
{
    Squad_Leave(mind);
    LIST_FREE(&mind->search.cleared);
    LIST_FREE(&mind->search.closed);
}

void Mind_TakePost(mind_t *mind, const world_t *world, bool ambush)
{
    mind->has_post = true;
    mind->post = Mind_Place(mind);
    mind->post_facing = mind->idle_facing = mind->self.facing;
    mind->ambush_post = ambush;
    mind->turning = false;
    mind->glance = (glance_t){.next_at = NEVER};
    mind->round = (round_t){0};
    mind->beat =
        !Mind_Value(mind, PATROLS) ? (beat_t){.first = NO_POINT}
        : Patrol_IsOwn(world->patrols, &mind->beat)
            ? (beat_t){.first = mind->beat.first, .point = mind->beat.first}
            : Patrol_Join(world->patrols, mind->post);

    if (Mode_IsCalm(mind->mode))
    {
        mind->in_ambush = ambush;
        const bool patrols = mind->beat.first != NO_POINT;
        if (mind->cause.kind == CAUSE_ON_PATROL
            && Corrected(CORRECT_TRUE_CAUSES))
        {
            mind->cause = Cause_Of(CAUSE_NONE);
        }
        Modes_Enter(mind, world, patrols ? MODE_PATROL : MODE_IDLE,
                    patrols ? Cause_Of(CAUSE_ON_PATROL) : mind->cause);
    }
}

#define MOST_SQUARE (1 << 16)

void Time_Sync(stream_t *stream, int32_t *time)
{
    Stream_Range(stream, time, NEVER, FOR_EVER);
}

static void SyncAmount(stream_t *stream, int32_t *amount)
{
    Stream_Range(stream, amount, 0, FOR_EVER);
}

void Belief_Sync(stream_t *stream, belief_t *belief)
{
    Stream_Bool(stream, &belief->held);
    Stream_Range(stream, &belief->slot, 0, ENEMY_SLOTS - 1);
    Time_Sync(stream, &belief->time);
    Stream_Vec3(stream, &belief->place);
    Stream_Vec2(stream, &belief->goal);
    Stream_Unsigned(stream, &belief->axis);
    Stream_Range(stream, &belief->across, 0, FIX_MAX);
    Stream_Range(stream, &belief->along, 0, FIX_MAX);
}

void Squares_Sync(stream_t *stream, square_list_t *squares)
{
    Stream_Count(stream, &squares->count);
    if (squares->count > 0)
    {
        LIST_RESERVE(squares, squares->count);
    }
    for (int i = 0; i < squares->count; i++)
    {
        Stream_Range(stream, &squares->items[i].column, -MOST_SQUARE,
                     MOST_SQUARE);
        Stream_Range(stream, &squares->items[i].row, -MOST_SQUARE, MOST_SQUARE);
    }
}

static void SyncNarrowing(stream_t *stream, narrowing_t *narrowing)
{
    Stream_Int(stream, &narrowing->min_sight);
    Stream_Int(stream, &narrowing->max_sight);
    Stream_Int(stream, &narrowing->max_hearing);
    Stream_Unsigned(stream, &narrowing->half_fov);
    Stream_Bool(stream, &narrowing->blind);
    Stream_Bool(stream, &narrowing->deaf);
}

static void SyncWatch(stream_t *stream, watch_t *watch)
{
    Stream_Bool(stream, &watch->seen);
    Stream_Bool(stream, &watch->noticed);
    SyncAmount(stream, &watch->recognition);
    SyncAmount(stream, &watch->aim_time);
    SyncAmount(stream, &watch->visibility);
    SyncAmount(stream, &watch->touching);
    Time_Sync(stream, &watch->recheck_at);
    Stream_Int(stream, &watch->light);
    Stream_Vec2(stream, &watch->place);
}

static void SyncKnowledge(stream_t *stream, mind_t *mind)
{
    Belief_Sync(stream, &mind->belief);
    Time_Sync(stream, &mind->latest_news);
    Time_Sync(stream, &mind->hurt_at);
    Stream_Bool(stream, &mind->infighting);
    Stream_Bool(stream, &mind->engaged);
    Stream_Bool(stream, &mind->wary);
    Time_Sync(stream, &mind->lost_cry_at);
    Time_Sync(stream, &mind->tell_at);
    Stream_Bool(stream, &mind->will_shout);
    for (int slot = 0; slot < ENEMY_SLOTS; slot++)
    {
        SyncWatch(stream, &mind->watches[slot]);
    }
    Stream_Range(stream, &mind->watched, 0, (1 << ENEMY_SLOTS) - 1);
    Time_Sync(stream, &mind->all_round_until);
}

static void SyncDoubt(stream_t *stream, mind_t *mind)
{
    mind->interrupted = Stream_Enum(stream, mind->interrupted, MODE_COUNT);
    Stream_Vec2(stream, &mind->glimpse);
    Time_Sync(stream, &mind->doubt_until);
    Stream_Bool(stream, &mind->turning);
    Stream_Unsigned(stream, &mind->turn_to);
    Stream_Unsigned(stream, &mind->idle_facing);
}

static void SyncDuty(stream_t *stream, const world_t *world, mind_t *mind)
{
    Stream_Bool(stream, &mind->has_post);
    Stream_Vec2(stream, &mind->post);
    Stream_Unsigned(stream, &mind->post_facing);
    Stream_Bool(stream, &mind->ambush_post);
    Stream_Bool(stream, &mind->in_ambush);
    Patrol_SyncBeat(stream, world->patrols, &mind->beat);
    Time_Sync(stream, &mind->pause_until);
}

static void SyncWalk(stream_t *stream, mind_t *mind)
{
    search_t *search = &mind->search;
    Stream_Bool(stream, &mind->new_goal);
    Time_Sync(stream, &mind->goal_since);
    Time_Sync(stream, &mind->stepped_at);
    SyncAmount(stream, &mind->retries);
    mind->style = Stream_Enum(stream, mind->style, CHASE_STYLE_COUNT);
    Stream_Vec2(stream, &search->centre);
    SyncAmount(stream, &search->steps_left);
    Stream_Bool(stream, &search->has_spot);
    Stream_Bool(stream, &search->strayed);
    SyncAmount(stream, &search->steps_to_pick);
    Stream_Vec2(stream, &search->spot);
    Stream_Unsigned(stream, &search->heading);
    Squares_Sync(stream, &search->cleared);
    Squares_Sync(stream, &search->closed);
}

static void SyncAlertness(stream_t *stream, mind_t *mind)
{
    alert_t *alert = &mind->alert;
    alert->level = Stream_Enum(stream, alert->level, ALERT_LEVEL_COUNT);
    Stream_Bool(stream, &alert->was_alarmed);
    Belief_Sync(stream, &alert->news);
    SyncAmount(stream, &mind->evidence_cursor);
    Time_Sync(stream, &mind->witnessed_at);
    Stream_Int(stream, &mind->lighting.sector);
    Stream_Range(stream, &mind->lighting.level, INT16_MIN, INT16_MAX);
    mind->errand_cause =
        Stream_Enum(stream, mind->errand_cause, CAUSE_KIND_COUNT);
}

static void SyncReactions(stream_t *stream, mind_t *mind)
{
    mind->flight = Stream_Enum(stream, mind->flight, FLIGHT_COUNT);
    Time_Sync(stream, &mind->fire_until);
    Time_Sync(stream, &mind->fired_at);
    for (int i = 0; i < HABITS; i++)
    {
        Stream_Vec2(stream, &mind->habits[i].place);
        SyncAmount(stream, &mind->habits[i].visits);
    }
    Stream_Bool(stream, &mind->visiting);
}

void Mind_Sync(stream_t *stream, const world_t *world, mind_t *mind)
{
    Time_Sync(stream, &mind->resting_until);
    Stream_Bool(stream, &mind->awaits_light);
    mind->mode = Stream_Enum(stream, mind->mode, MODE_COUNT);
    mind->cue = Stream_Enum(stream, mind->cue, CUE_COUNT);
    SyncNarrowing(stream, &mind->narrowing);
    SyncAmount(stream, &mind->serial);
    Stream_Random(stream, &mind->dice);
    Time_Sync(stream, &mind->mode_since);
    Cause_Sync(stream, &mind->cause);
    SyncKnowledge(stream, mind);
    SyncDoubt(stream, mind);
    SyncDuty(stream, world, mind);
    SyncWalk(stream, mind);
    if (Edition_Has(2))
    {
        Stream_Range(stream, &mind->labels_due, 0, (1 << BARK_KIND_COUNT) - 1);
        SyncAlertness(stream, mind);
        SyncReactions(stream, mind);
        Idling_Sync(stream, mind);
    }
}

void Mind_Retune(mind_t *mind, const world_t *world)
{
    if (!Mind_Value(mind, PATROLS) || !mind->has_post)
    {
        mind->beat = (beat_t){.first = NO_POINT};
    }
    else if (mind->beat.first == NO_POINT)
    {
        mind->beat = Patrol_Join(world->patrols, mind->post);
    }
    const bool patrols = mind->beat.first != NO_POINT;
    if (mind->interrupted == MODE_PATROL ? !patrols : !Mind_Investigates(mind))
    {
        mind->interrupted = MODE_IDLE;
    }
    if (!Mind_Has(mind, SET_HEARING))
    {
        mind->will_shout = false;
        mind->tell_at = FOR_EVER;
    }

    if (Mode_IsCalm(mind->mode) && patrols != (mind->mode == MODE_PATROL))
    {
        Modes_Enter(mind, world, patrols ? MODE_PATROL : MODE_IDLE,
                    Cause_Of(patrols ? CAUSE_ON_PATROL : CAUSE_NONE));
    }
    else if (!Mind_Investigates(mind)
             && (Mode_IsSeeking(mind->mode) || mind->mode == MODE_RETURN))
    {
        Modes_Forget(mind, world);
    }
    Mind_Wake(mind);
}
