#include "mind/senses/evidence.h"

#include <string.h>

#include "mind/conduct/alertness.h"
#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"
#include "mind/remarks.h"
#include "mind/senses/hearing.h"
#include "mind/senses/view_test.h"
#include "mind/senses/visibility.h"

#define MOST_EVIDENCE 256

// One look makes this many view tests of the fleeting, and of the lasting.
#define TESTS_A_LOOK 4

// Nothing farther off is made out, even by the keenest eyes.
#define EVIDENCE_RANGE FIX(1024)

// A sector has gone dark when its light falls this much between two looks.
#define BLACKOUT 32

#define LASTING 0
#define NO_BARK BARK_KIND_COUNT

static const struct
{
    sense_t flag; // that a monster needs
    alert_level_t alert;
    bark_kind_t bark;
    cause_kind_t cause;

    // Tics. Fleeting evidence is seen by all who look in time, and ends an
    // ambush.
    int32_t lasts;
    bool shows_in_dark;
} kinds[EVIDENCE_KIND_COUNT] = {
    [EVIDENCE_BODY] = {NOTICES_CORPSES, ALERT_ALARMED, BARK_BODY,
                       CAUSE_SAW_BODY, LASTING, false},
    [EVIDENCE_COMRADE_HIT] = {NOTICES_DEATHS, ALERT_ALARMED, BARK_BODY,
                              CAUSE_SAW_COMRADE_HIT, 2 * LOOK_INTERVAL, false},
    [EVIDENCE_DOOR] = {NOTICES_DOORS, ALERT_WARY, BARK_DOOR, CAUSE_SAW_DOOR,
                       LASTING, false},
    [EVIDENCE_DARK] = {NOTICES_LIGHTS, ALERT_WARY, BARK_DARK, CAUSE_WENT_DARK,
                       LASTING, true},
    [EVIDENCE_THEFT] = {NOTICES_LOOT, ALERT_WARY, BARK_THEFT, CAUSE_SAW_THEFT,
                        LASTING, false},
    [EVIDENCE_LAMP_OUT] = {NOTICES_LIGHTS, ALERT_WARY, BARK_DARK,
                           CAUSE_SAW_LAMP, LASTING, true},
    [EVIDENCE_LAMP_DOUSED] = {RELIGHTS, ALERT_WARY, BARK_DARK, CAUSE_SAW_LAMP,
                              LASTING, true},
};

void Evidence_Remove(evidence_list_t *list, const world_t *world, int index)
{
    evidence_t *evidence = &list->items[index];
    world->hold(&evidence->mobj, NULL);
    list->count--;
    memmove(evidence, evidence + 1,
            (size_t)(list->count - index) * sizeof(evidence_t));
}

void Evidence_Add(evidence_list_t *list, const world_t *world,
                  evidence_t evidence)
{
    for (int i = list->count - 1; i >= 0; i--)
    {
        const evidence_t *old = &list->items[i];
        if (old->kind == evidence.kind && old->mobj == evidence.mobj
            && old->sector == evidence.sector
            && (old->mobj
                || Vec2_Equal(Vec3_Flat(old->place),
                              Vec3_Flat(evidence.place))))
        {
            Evidence_Remove(list, world, i);
        }
    }
    if (list->count >= MOST_EVIDENCE)
    {
        Evidence_Remove(list, world, 0);
    }
    struct mobj_s *mobj = evidence.mobj;
    evidence.mobj = NULL;
    evidence.since = world->now;
    world->hold(&evidence.mobj, mobj);
    LIST_PUSH(list, evidence);
}

void Evidence_Withdraw(evidence_list_t *list, const world_t *world,
                       evidence_kind_t kind, const struct mobj_s *mobj)
{
    for (int i = list->count - 1; i >= 0; i--)
    {
        if (list->items[i].kind == kind && list->items[i].mobj == mobj)
        {
            Evidence_Remove(list, world, i);
        }
    }
}

void Evidence_Expire(evidence_list_t *list, const world_t *world)
{
    for (int i = list->count - 1; i >= 0; i--)
    {
        const evidence_t *evidence = &list->items[i];
        const int32_t lasts = kinds[evidence->kind].lasts;
        if ((lasts != LASTING && world->now - evidence->since > lasts)
            || (evidence->mobj && !world->corpse_of(evidence->mobj).exists))
        {
            Evidence_Remove(list, world, i);
        }
    }
}

// Small evidence does not turn it from what it is already after.
bool Evidence_IsMinded(const mind_t *mind, evidence_kind_t kind)
{
    return Mind_Value(mind, kinds[kind].flag)
           && (!mind->in_ambush || kinds[kind].lasts != LASTING)
           && mind->mode != MODE_FIGHT && mind->mode != MODE_PURSUE
           && (mind->mode != MODE_INVESTIGATE
               || kinds[kind].alert == ALERT_ALARMED);
}

static void Find(mind_t *mind, const world_t *world, evidence_kind_t kind,
                 const figure_t *thing, cause_t cause)
{
    if (kinds[kind].bark != NO_BARK)
    {
        Mind_Remark(mind, world, kinds[kind].bark);
    }
    Alertness_Raise(mind, world, kinds[kind].alert, thing->place);
    Modes_RunErrand(mind, world, thing, cause);
    if (Alertness_IsOn(mind) && kinds[kind].alert == ALERT_ALARMED
        && !mind->will_shout)
    {
        Squad_PlanShout(mind, world);
    }
}

bool Evidence_Notice(mind_t *mind, const world_t *world, evidence_kind_t kind,
                     const target_t *thing)
{
    const view_t view = ViewTest_View(mind, world, thing);
    if (!View_Shows(view))
    {
        return false;
    }
    if (kind == EVIDENCE_BODY)
    {
        Events_Tell(&(sense_event_t){.kind = EVENT_BODY_FOUND,
                                     .who = mind->self.figure.mobj,
                                     .source = thing->figure.mobj});
    }
    Find(mind, world, kind, &thing->figure,
         ViewTest_Cause(mind, thing, view, kinds[kind].cause));
    return true;
}

// `tests` counts down the view tests that it may make.
static bool Sees(mind_t *mind, const world_t *world, const evidence_t *evidence,
                 int *tests)
{
    if (!Evidence_IsMinded(mind, evidence->kind)
        || evidence->mobj == mind->self.figure.mobj)
    {
        return false;
    }
    const corpse_t object = world->corpse_of(evidence->mobj);
    const vec2_t place =
        object.exists ? object.place : Vec3_Flat(evidence->place);
    if (Vec2_BoxDistance(Mind_Place(mind), place) > EVIDENCE_RANGE)
    {
        return false;
    }
    --*tests;
    target_t thing = object.exists
                         ? world->target_of(evidence->mobj)
                         : (target_t){.figure.place = evidence->place,
                                      .light = world->light_at(place)};
    if (kinds[evidence->kind].shows_in_dark)
    {
        thing.light = FULL_LIGHT;
    }
    return Evidence_Notice(mind, world, evidence->kind, &thing);
}

// One that is after the shooter himself knows more than his victim's place.
static bool Witnesses(const evidence_list_t *list, mind_t *mind,
                      const world_t *world)
{
    int tests = TESTS_A_LOOK;
    for (int i = list->count - 1;
         i >= 0 && tests > 0 && list->items[i].since > mind->witnessed_at; i--)
    {
        const evidence_t *evidence = &list->items[i];
        const bool traces = evidence->kind == EVIDENCE_COMRADE_HIT
                            && Mind_Value(mind, RETURNS_FIRE);
        if (kinds[evidence->kind].lasts != LASTING
            && (traces || mind->alert.level < ALERT_ALARMED
                || !Mode_IsSeeking(mind->mode))
            && Sees(mind, world, evidence, &tests))
        {
            mind->witnessed_at = evidence->since;
            if (traces)
            {
                Hearing_TraceShot(mind, world, evidence->place);
            }
            return true;
        }
    }
    return false;
}

void Evidence_Look(evidence_list_t *list, mind_t *mind, const world_t *world)
{
    if (list->count == 0 || Witnesses(list, mind, world))
    {
        return;
    }
    int tests = TESTS_A_LOOK;
    for (int looked = 0;
         looked < list->count && looked < 8 * TESTS_A_LOOK && tests > 0;
         looked++)
    {
        const int index = (mind->evidence_cursor + 1) % list->count;
        mind->evidence_cursor = index;
        if (kinds[list->items[index].kind].lasts == LASTING
            && Sees(mind, world, &list->items[index], &tests))
        {
            Evidence_Remove(list, world, index);
            return;
        }
    }
}

void Evidence_CheckLight(mind_t *mind, const world_t *world)
{
    if (!Mind_Value(mind, NOTICES_LIGHTS))
    {
        return;
    }
    const lighting_t before = mind->lighting;
    mind->lighting = world->lighting_of(mind->self.figure.mobj);
    if (mind->lighting.sector == before.sector
        && mind->lighting.level <= before.level - BLACKOUT
        && Evidence_IsMinded(mind, EVIDENCE_DARK)
        && !world->flickers(before.sector))
    {
        const figure_t here = {.place = mind->self.figure.place};
        Find(mind, world, EVIDENCE_DARK, &here, Cause_Of(CAUSE_WENT_DARK));
    }
}

void Evidence_Sync(stream_t *stream, evidence_list_t *list,
                   const world_t *world, int sector_count)
{
    Stream_Range(stream, &list->count, 0, MOST_EVIDENCE);
    LIST_RESERVE(list, list->count);
    for (int i = 0; i < list->count; i++)
    {
        evidence_t *evidence = &list->items[i];
        if (stream->reading)
        {
            *evidence = (evidence_t){0};
        }
        evidence->kind =
            Stream_Enum(stream, evidence->kind, EVIDENCE_KIND_COUNT);
        world->sync_held(stream, &evidence->mobj);
        Stream_Vec3(stream, &evidence->place);
        Stream_Range(stream, &evidence->sector, 0, sector_count - 1);
        Time_Sync(stream, &evidence->since);
    }
}
