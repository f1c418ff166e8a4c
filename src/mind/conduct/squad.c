#include "mind/conduct/squad.h"

#include <assert.h>
#include <string.h>

#include "base/edition.h"
#include "base/pool.h"
#include "mind/conduct/alertness.h"
#include "mind/conduct/hunt.h"
#include "mind/conduct/modes.h"
#include "mind/conduct/return_fire.h"

// Once it has raised the alarm, it keeps its squad posted this often.
#define REPORT_INTERVAL TICS_A_SECOND

static pool_t groups = {.size = sizeof(group_t)};

void Squad_StandAlone(mind_t *mind)
{
    group_t *group = Pool_Take(&groups);
    for (int slot = 0; slot < ENEMY_SLOTS; slot++)
    {
        group->saw_at[slot] = NEVER;
    }
    group->searched_at = group->told_at = group->heading_at = NEVER;
    LIST_PUSH(&group->members, mind);
    mind->group = group;
}

void Squad_Leave(mind_t *mind)
{
    group_t *group = mind->group;
    mind_list_t *members = &group->members;
    int index = members->count - 1;
    while (members->items[index] != mind)
    {
        assert(index > 0);
        index--;
    }
    members->count--;
    memmove(&members->items[index], &members->items[index + 1],
            (size_t)(members->count - index) * sizeof(mind_t *));

    mind->group = NULL;
    if (members->count == 0)
    {
        LIST_FREE(members);
        LIST_FREE(&group->searched);
        free(group->hunt);
        Pool_Return(&groups, group);
    }
}

void Squad_Join(mind_t *mind, group_t *group)
{
    if (mind->group != group)
    {
        Squad_Leave(mind);
        LIST_PUSH(&group->members, mind);
        mind->group = group;

        // In order of spawning, which a load can restore.
        mind_t **members = group->members.items;
        for (int i = group->members.count - 1;
             i > 0 && members[i - 1]->serial > mind->serial
             && Corrected(CORRECT_SQUAD_ORDER);
             i--)
        {
            members[i] = members[i - 1];
            members[i - 1] = mind;
        }
    }
}

static bool Leads(const mind_t *mind)
{
    return mind->grouped && mind->group->members.items[0] == mind;
}

static bool MayTeamUp(const mind_t *mind, const mind_t *other)
{
    return other != mind && other->mode != MODE_DEAD
           && Mind_Value(other, SQUAD_NAME) == Mind_Value(mind, SQUAD_NAME)
           && (!other->grouped || Leads(other));
}

void Squad_Form(mind_t *mind, mind_list_t *near, within_walk_t *within_walk,
                void *context, int *budget)
{
    assert(!mind->grouped);
    mind->grouped = true;

    // Without the budget, every walk is tried before any is needed.
    const bool sparing = Corrected(CORRECT_SENSES_BUDGET);
    int candidates = 0;
    for (int i = 0; i < near->count; i++)
    {
        if (MayTeamUp(mind, near->items[i])
            && (sparing || within_walk(context, near->items[i])))
        {
            near->items[candidates++] = near->items[i];
        }
    }
    for (int i = 0; i < candidates; i++)
    {
        const mind_t *other = near->items[i];
        *budget -= Leads(other);
        if (Leads(other) && (!sparing || within_walk(context, other)))
        {
            Squad_Join(mind, other->group);
            return;
        }
    }
    for (int i = 0; i<candidates && * budget> 0; i++, --*budget)
    {
        mind_t *other = near->items[i];
        if (!other->grouped && (!sparing || within_walk(context, other)))
        {
            other->grouped = true;
            Squad_Join(other, mind->group);
        }
    }
}

void Squad_PlanShout(mind_t *mind, const world_t *world)
{
    if (Mind_Has(mind, SET_HEARING))
    {
        mind->will_shout = true;
        mind->tell_at = world->now + Mind_Value(mind, SHOUT_DELAY);
    }
}

// Only strictly newer news moves anyone, so monsters cannot keep each other
// alarmed.
bool Squad_IsNews(const mind_t *mind, const belief_t *belief)
{
    const bool fighting = mind->mode == MODE_FIGHT && !mind->infighting;
    return belief->held && belief->time > mind->latest_news
           && Mind_Investigates(mind) && !mind->in_ambush && !fighting
           && mind->mode != MODE_DEAD;
}

void Squad_PassOn(const figure_t *teller, const belief_t *belief, mind_t *mind,
                  const world_t *world, const char *via, cause_kind_t kind)
{
    if (mind->self.figure.mobj == teller->mobj || !Squad_IsNews(mind, belief))
    {
        return;
    }
    if (Corrected(CORRECT_SQUAD_ORDER))
    {
        mind->self.figure = world->target_of(mind->self.figure.mobj).figure;
    }
    const cause_t cause = {
        .kind = kind,
        .distance = Vec3_Distance(teller->place, mind->self.figure.place)};
    Events_Tell(&(sense_event_t){.kind = EVENT_HEARD,
                                 .who = mind->self.figure.mobj,
                                 .source = teller->mobj,
                                 .text = via,
                                 .distance = cause.distance,
                                 .place = Vec3_Flat(belief->place),
                                 .count = 1});
    Modes_Learn(mind, world, belief, cause);
}

static cause_kind_t KindOfReport(const mind_t *mind, const world_t *world)
{
    if (mind->engaged)
    {
        return CAUSE_SQUAD_SAW;
    }
    const int32_t delay = Mind_Value(mind, SHOUT_DELAY) + TICS_A_SECOND;
    return Mind_Value(mind, RETURNS_FIRE) && world->now - mind->hurt_at <= delay
               ? CAUSE_SQUAD_HIT
           : Alertness_IsOn(mind) ? CAUSE_SQUAD_FOUND
                                  : CAUSE_SQUAD_SAW;
}

bool Squad_Report(mind_t *mind, const world_t *world)
{
    if (world->now < mind->tell_at)
    {
        return false;
    }
    group_t *group = mind->group;
    const mind_list_t *members = &group->members;

    // When a large squad sees him all at once, one telling is enough.
    const bool stale = group->told_at == world->now
                       && mind->belief.time <= group->told_of
                       && Corrected(CORRECT_SENSES_BUDGET);
    if (!stale && mind->belief.held)
    {
        group->told_at = world->now;
        group->told_of = mind->belief.time;
    }
    const cause_kind_t kind = KindOfReport(mind, world);
    for (int i = 0; i < members->count && !stale; i++)
    {
        Squad_PassOn(&mind->self.figure, &mind->belief, members->items[i],
                     world, "squad", kind);
    }
    if (kind == CAUSE_SQUAD_HIT && !stale)
    {
        ReturnFire_TellSquad(mind, world);
    }

    const bool shouts =
        mind->will_shout && Mind_Value(mind, SHOUT_LOUDNESS) > 0;
    mind->will_shout = false;
    mind->tell_at = mind->engaged && members->count > 1
                        ? world->now + REPORT_INTERVAL
                        : FOR_EVER;
    return shouts;
}

static void SyncTrack(stream_t *stream, track_t *track)
{
    Stream_Range(stream, &track->count, 0, FOR_EVER);
    if (track->count == 0)
    {
        return;
    }
    Stream_Int(stream, &track->source);
    Time_Sync(stream, &track->last_at);
    Stream_Bool(stream, &track->last_felt);
    Stream_Vec2(stream, &track->first_place);
    Stream_Unsigned(stream, &track->axis);
    Stream_Range(stream, &track->first_across, -FIX_MAX, FIX_MAX);
    Stream_Range(stream, &track->first_along, -FIX_MAX, FIX_MAX);
    Stream_Range(stream, &track->kept, 0, FIX_ONE);
}

static void SyncGroup(stream_t *stream, group_t *group)
{
    for (int i = 0; i < TRACKS; i++)
    {
        SyncTrack(stream, &group->tracks[i]);
    }
    for (int slot = 0; slot < ENEMY_SLOTS; slot++)
    {
        Time_Sync(stream, &group->saw_at[slot]);
    }
    Squares_Sync(stream, &group->searched);
    Time_Sync(stream, &group->searched_at);
    if (Edition_Has(2))
    {
        Hunt_Sync(stream, group);
    }
}

// Each mind names the first in the list that shares its group.
void Squad_Sync(stream_t *stream, const mind_list_t *minds)
{
    for (int i = minds->count - 1; i >= 0; i--)
    {
        minds->items[i]->group->mark = i;
    }
    for (int i = 0; i < minds->count; i++)
    {
        mind_t *mind = minds->items[i];
        int32_t first = mind->group->mark;
        Stream_Range(stream, &first, 0, i);
        if (first == i)
        {
            SyncGroup(stream, mind->group);
        }
        else
        {
            Squad_Join(mind, minds->items[first]->group);
        }
    }
}
