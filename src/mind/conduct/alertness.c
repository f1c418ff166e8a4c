#include "mind/conduct/alertness.h"

#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"
#include "mind/remarks.h"
#include "mind/senses/noise.h"
#include "mind/senses/view_test.h"

// It warns others at one look in so many.
#define LOOKS_A_WARNING 3

// See HEARING_WORK_A_TIC.
#define WORK_A_SIGHT_LINE 60

static void Take(mind_t *mind, alert_level_t level, const belief_t *news)
{
    if (Alertness_IsOn(mind) && level >= mind->alert.level
        && level > ALERT_CALM)
    {
        mind->alert.level = level;
        mind->alert.was_alarmed |= level == ALERT_ALARMED;
        mind->alert.news = *news;
    }
}

void Alertness_Raise(mind_t *mind, const world_t *world, alert_level_t level,
                     vec3_t place)
{
    const belief_t news = Belief_Exact(mind->belief.slot, place, world->now);
    Take(mind, level, &news);
}

alert_level_t Alertness_OfNews(const cause_t *cause)
{
    switch (cause->kind)
    {
        case CAUSE_HEARD:
        case CAUSE_SQUAD_HEARD:
            return cause->noise == NOISE_SHOUT
                           || cause->noise == NOISE_MONSTER_ATTACK
                       ? ALERT_ALARMED
                       : ALERT_CALM;
        case CAUSE_HURT:
        case CAUSE_ALARM:
        case CAUSE_SQUAD_SAW:
        case CAUSE_SQUAD_FOUND:
        case CAUSE_SQUAD_HIT:
        case CAUSE_WARNED:
            return ALERT_ALARMED;
        default:
            return ALERT_CALM;
    }
}

// The news keeps its own time, so guards cannot keep each other alarmed.
static void Warn(const mind_t *teller, mind_t *mind, const world_t *world)
{
    const alert_t *alert = &teller->alert;
    const cause_t cause = {.kind = CAUSE_WARNED,
                           .distance = Vec3_Distance(teller->self.figure.place,
                                                     mind->self.figure.place)};
    Take(mind, alert->level, &alert->news);
    if (alert->level == ALERT_ALARMED && Squad_IsNews(mind, &alert->news))
    {
        Squad_PassOn(&teller->self.figure, &alert->news, mind, world, "warning",
                     CAUSE_WARNED);
        mind->alert.news = alert->news;
        return;
    }
    if (Mode_IsCalm(mind->mode) && !mind->in_ambush)
    {
        const target_t place = {.figure.place = alert->news.place};
        Modes_Suspect(mind, world, &place, cause);
    }
    else
    {
        Mind_Remark(mind, world, BARK_TOLD);
    }
}

static bool NeedsWarning(const mind_t *teller, const mind_t *mind)
{
    return mind->alert.level < teller->alert.level && Alertness_IsOn(mind)
           && mind->mode != MODE_DEAD;
}

static void WarnOthers(const mind_t *mind, const world_t *world, int *work)
{
    static mind_list_t near;
    const fix_t range = FIX(Mind_Value(mind, ALERT_RANGE));
    *work -= world->minds_near(Mind_Place(mind), range, &near);
    for (int i = 0; i<near.count && * work> 0; i++)
    {
        mind_t *other = near.items[i];
        if (!NeedsWarning(mind, other)
            || world->now - mind->alert.news.time
                   >= Mind_Value(other, ALERT_TIME))
        {
            continue;
        }
        *work -= WORK_A_SIGHT_LINE;
        const target_t comrade = world->target_of(other->self.figure.mobj);
        const view_t view = ViewTest_View(mind, world, &comrade);
        if (view.verdict > VIEW_BLOCKED && view.distance <= range)
        {
            Warn(mind, other, world);
        }
    }
}

void Alertness_OnLook(mind_t *mind, const world_t *world, int *work)
{
    alert_t *alert = &mind->alert;
    if (!Alertness_IsOn(mind))
    {
        alert->level = ALERT_CALM;
    }
    if (alert->level == ALERT_CALM)
    {
        return;
    }
    if (Mind_Fights(mind, mind->belief.slot))
    {
        Take(mind, ALERT_ALARMED, &mind->belief);
    }
    if (world->now - alert->news.time >= Mind_Value(mind, ALERT_TIME))
    {
        alert->level = alert->was_alarmed ? ALERT_WARY : ALERT_CALM;
    }
    else if (Mind_Value(mind, ALERT_RANGE) > 0 && *work > 0 && !mind->will_shout
             && (world->now + mind->serial) / LOOK_INTERVAL % LOOKS_A_WARNING
                    == 0)
    {
        WarnOthers(mind, world, work);
    }
}
