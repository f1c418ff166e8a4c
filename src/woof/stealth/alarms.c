#include "woof/stealth/alarms.h"

#include <string.h>

#include "doomstat.h"
#include "info.h"
#include "p_tick.h"

#include "base/edition.h"
#include "mind/conduct/squad.h"
#include "woof/core/saved.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/world.h"

#define MOST_WAITING 32

// See HEARING_WORK_A_TIC.
#define WORK_A_HEARER 4

static void Sound(const waiting_alarm_t *alarm)
{
    const figure_t teller = {.mobj = alarm->mobj, .place = alarm->place};
    mind_list_t near = {0};
    stealth.alarm_work -=
        Monsters_Near(Vec3_Flat(teller.place), alarm->radius, &near);
    stealth.alarm_work -= WORK_A_HEARER * near.count;
    for (int i = 0; i < near.count; i++)
    {
        if (Vec3_Distance(teller.place, near.items[i]->self.figure.place)
            <= alarm->radius)
        {
            Squad_PassOn(&teller, &alarm->belief, near.items[i], World_Now(),
                         "shout", CAUSE_ALARM);
        }
    }
    LIST_FREE(&near);
}

static void DropFirst(void)
{
    alarm_list_t *list = &stealth.alarms;
    P_SetTarget(&list->items[0].mobj, NULL);
    list->count--;
    memmove(list->items, list->items + 1,
            (size_t)list->count * sizeof(waiting_alarm_t));
}

// A panel knows what the monster that worked it knows.
static const mobj_t *Informant(const mobj_t *mobj)
{
    const bool by_proxy = mobj->info->seestate == S_NULL
                          && !(mobj->info->flags & MF_MISSILE) && mobj->target
                          && mobj->target->monster
                          && Corrected(CORRECT_ALARM_BY_PROXY);
    return by_proxy ? mobj->target : mobj;
}

void Senses_Alarm(mobj_t *mobj, fix_t radius)
{
    stealth.alarm_raised = true;
    waiting_alarm_t alarm = {mobj, Body_Place(mobj), radius,
                             Noises_BeliefOf(Informant(mobj))};
    if (!alarm.belief.held && Corrected(CORRECT_SENSES_BUDGET))
    {
        return;
    }
    if (stealth.alarm_work > 0 || !Corrected(CORRECT_SENSES_BUDGET))
    {
        Sound(&alarm);
        return;
    }
    if (stealth.alarms.count == MOST_WAITING)
    {
        DropFirst();
    }
    alarm.mobj = NULL;
    P_SetTarget(&alarm.mobj, mobj);
    LIST_PUSH(&stealth.alarms, alarm);
}

void Alarms_SoundWaiting(void)
{
    while (stealth.alarms.count > 0 && stealth.alarm_work > 0)
    {
        Sound(&stealth.alarms.items[0]);
        DropFirst();
    }
}

void Alarms_Sync(stream_t *stream)
{
    alarm_list_t *list = &stealth.alarms;
    Stream_Int(stream, &stealth.alarm_work);
    Stream_Range(stream, &list->count, 0, MOST_WAITING);
    LIST_RESERVE(list, list->count);
    for (int i = 0; i < list->count; i++)
    {
        waiting_alarm_t *alarm = &list->items[i];
        if (stream->reading)
        {
            *alarm = (waiting_alarm_t){0};
        }
        Saved_SyncMobj(stream, &alarm->mobj);
        Stream_Vec3(stream, &alarm->place);
        Stream_Int(stream, &alarm->radius);
        Belief_Sync(stream, &alarm->belief);
    }
}
