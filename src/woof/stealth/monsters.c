#include "woof/stealth/monsters.h"

#include "p_setup.h"
#include "p_tick.h"

#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"
#include "woof/core/lifecycle.h"
#include "woof/core/saved.h"
#include "woof/object/classes.h"
#include "woof/stealth/grouping.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

#define BLOCK_UNITS 128

static sensing_list_t roster;
static int32_t next_serial;
static LIST(mobj_t *) newcomers; // counted

// These only grow within a level, and only ever widen a search.
static fix_t keenest_range;
static int keenest_steps;
static bool flood_listeners;
static bool some_off_blockmap;

const sensing_list_t *Roster_All(void)
{
    return &roster;
}

fix_t Roster_KeenestRange(void)
{
    return keenest_range;
}

int Roster_KeenestSteps(void)
{
    return keenest_steps;
}

bool Roster_HasFloodListeners(void)
{
    return flood_listeners;
}

static void NoteSenses(const mobj_t *mobj, const senses_t *senses)
{
    const int32_t *value = senses->value;
    some_off_blockmap |= (mobj->flags & MF_NOBLOCKMAP) != 0;
    if (Senses_Has(senses, SET_HEARING))
    {
        keenest_range = (fix_t)Int_Max(
            keenest_range,
            Fix_Scale(FIX(value[HEARING_RANGE]), 100 + value[WARINESS], 100));
        keenest_steps = (int)Int_Max(keenest_steps, value[HEARING_STEPS]);
    }
    else
    {
        flood_listeners |= Senses_Has(senses, SET_BEHAVIOUR);
    }
}

static sensing_t *Add(mobj_t *mobj, const senses_t *senses, generator_t dice)
{
    sensing_t *sensing = Sensing_New(mobj, senses, next_serial++, dice);
    sensing->roster_index = roster.count;
    NoteSenses(mobj, senses);
    LIST_PUSH(&roster, sensing);
    return sensing;
}

static void AwaitWelcome(mobj_t *mobj)
{
    LIST_PUSH(&newcomers, NULL);
    P_SetTarget(&newcomers.items[newcomers.count - 1], mobj);
}

void Roster_Enrol(mobj_t *mobj)
{
    const senses_t *senses =
        mobj->type == MT_PLAYER ? NULL : Class_Senses(mobj->type);
    if (!senses)
    {
        Roster_Remove(mobj);
    }
    else if (mobj->sensing)
    {
        mobj->sensing->mind.senses = senses;
        Mind_Wake(&mobj->sensing->mind);
        NoteSenses(mobj, senses);
    }
    else
    {
        Add(mobj, senses, Generator_Split(Lifecycle_Generator()));
        AwaitWelcome(mobj);
    }
}

void Roster_Remove(mobj_t *mobj)
{
    sensing_t *sensing = mobj->sensing;
    if (!sensing)
    {
        return;
    }
    sensing_t *last = roster.items[--roster.count];
    roster.items[last->roster_index = sensing->roster_index] = last;
    Target_Release(sensing);
    Sensing_Free(sensing);
}

void Roster_Welcome(void)
{
    for (int i = 0; i < newcomers.count; i++)
    {
        sensing_t *sensing = newcomers.items[i]->sensing;

        // Patrol points may have been spawned after it took its post.
        if (sensing && (!sensing->settled || Mode_IsCalm(sensing->mind.mode)))
        {
            Sensing_Settle(sensing);
        }
    }
    for (int i = 0; i < newcomers.count; i++)
    {
        sensing_t *sensing = newcomers.items[i]->sensing;
        if (sensing && !sensing->grouped)
        {
            Grouping_Place(sensing);
        }
        P_SetTarget(&newcomers.items[i], NULL);
    }
    newcomers.count = 0;
}

static void AddIfNear(const mobj_t *mobj, vec2_t place, fix_t range,
                      mind_list_t *near)
{
    if (mobj->sensing
        && Vec2_BoxDistance(place, (vec2_t){mobj->x, mobj->y}) <= range)
    {
        sensing_t *sensing = Sensing_Of(mobj);
        if (sensing)
        {
            LIST_PUSH(near, &sensing->mind);
        }
    }
}

static int CompareSerials(const void *a, const void *b)
{
    return (*(mind_t *const *)a)->serial - (*(mind_t *const *)b)->serial;
}

static int BlockIndex(int64_t coordinate, fix_t origin, int count)
{
    return (int)Int_Clamp((coordinate - origin) / FIX(BLOCK_UNITS), 0,
                          count - 1);
}

// The blockmap is the shorter way when the box has few blocks.
void Roster_Near(vec2_t place, fix_t range, mind_list_t *near)
{
    const int left = BlockIndex((int64_t)place.x - range, bmaporgx, bmapwidth);
    const int right = BlockIndex((int64_t)place.x + range, bmaporgx, bmapwidth);
    const int bottom =
        BlockIndex((int64_t)place.y - range, bmaporgy, bmapheight);
    const int top = BlockIndex((int64_t)place.y + range, bmaporgy, bmapheight);

    near->count = 0;
    if (some_off_blockmap
        || (right - left + 1) * (top - bottom + 1) >= roster.count)
    {
        for (int i = 0; i < roster.count; i++)
        {
            AddIfNear(roster.items[i]->mobj, place, range, near);
        }
    }
    else
    {
        for (int row = bottom; row <= top; row++)
        {
            for (int column = left; column <= right; column++)
            {
                for (const mobj_t *mobj = blocklinks[row * bmapwidth + column];
                     mobj; mobj = mobj->bnext)
                {
                    AddIfNear(mobj, place, range, near);
                }
            }
        }
    }
    if (near->count > 1)
    {
        qsort(near->items, (size_t)near->count, sizeof(mind_t *),
              CompareSerials);
    }
}

void Roster_Reseed(void)
{
    for (int i = 0; i < roster.count; i++)
    {
        roster.items[i]->mind.dice = Generator_Split(Lifecycle_Generator());
    }
}

void Roster_Clear(void)
{
    while (roster.count > 0)
    {
        Sensing_Free(roster.items[--roster.count]);
    }
    newcomers.count = 0;
    next_serial = 0;
    keenest_range = keenest_steps = 0;
    flood_listeners = some_off_blockmap = false;
}

static void SyncMember(stream_t *stream, mobj_t *mobj, mind_list_t *minds)
{
    bool has_mind = mobj->sensing != NULL;
    Stream_Bool(stream, &has_mind);
    if (!has_mind)
    {
        return;
    }
    sensing_t *sensing = mobj->sensing;
    if (!sensing)
    {
        const senses_t *senses = Class_Senses(mobj->type);
        if (!senses)
        {
            stream->failed = true;
            return;
        }
        sensing = Add(mobj, senses, (generator_t){0});
    }
    Sensing_Sync(stream, sensing);
    LIST_PUSH(minds, &sensing->mind);
    if (stream->reading && !sensing->grouped)
    {
        AwaitWelcome(mobj);
    }
}

void Roster_Sync(stream_t *stream)
{
    if (stream->reading)
    {
        Roster_Clear();
    }
    mind_list_t minds = {0};
    for (int i = 0; i < Saved_MobjCount(); i++)
    {
        SyncMember(stream, Saved_Mobj(i), &minds);
    }
    Squad_Sync(stream, &minds);
    Stream_Range(stream, &next_serial, 0, FOR_EVER);
    LIST_FREE(&minds);
}
