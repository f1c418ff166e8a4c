#include "woof/stealth/monsters.h"

#include "p_setup.h"
#include "p_tick.h"

#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"
#include "space/walk/reach.h"
#include "woof/core/lifecycle.h"
#include "woof/core/saved.h"
#include "woof/level/terrain.h"
#include "woof/object/classes.h"
#include "woof/stealth/grouping.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

#define BLOCK_UNITS 128

static monster_list_t monsters;
static int32_t next_serial;
static LIST(mobj_t *) newcomers; // counted

// These only grow within a level, and only ever widen a search.
static fix_t keenest_range;
static int keenest_steps;
static bool flood_listeners;
static bool some_off_blockmap;

const monster_list_t *Monsters_All(void)
{
    return &monsters;
}

fix_t Monsters_KeenestRange(void)
{
    return keenest_range;
}

int Monsters_KeenestSteps(void)
{
    return keenest_steps;
}

bool Monsters_HasFloodListeners(void)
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

static monster_t *Add(mobj_t *mobj, const senses_t *senses, random_t dice)
{
    monster_t *monster = Monster_New(mobj, senses, next_serial++, dice);
    monster->list_index = monsters.count;
    NoteSenses(mobj, senses);
    LIST_PUSH(&monsters, monster);
    return monster;
}

static void AwaitWelcome(mobj_t *mobj)
{
    LIST_PUSH(&newcomers, NULL);
    P_SetTarget(&newcomers.items[newcomers.count - 1], mobj);
}

void Monsters_Enrol(mobj_t *mobj)
{
    const senses_t *senses =
        mobj->type == MT_PLAYER ? NULL : Class_Senses(mobj->type);
    if (!senses)
    {
        Monsters_Remove(mobj);
    }
    else if (mobj->monster)
    {
        mobj->monster->mind.senses = senses;
        Mind_Wake(&mobj->monster->mind);
        NoteSenses(mobj, senses);
    }
    else
    {
        Add(mobj, senses, Random_Split(Lifecycle_Generator()));
        AwaitWelcome(mobj);
    }
}

void Monsters_Remove(mobj_t *mobj)
{
    monster_t *monster = mobj->monster;
    if (!monster)
    {
        return;
    }
    monster_t *last = monsters.items[--monsters.count];
    monsters.items[last->list_index = monster->list_index] = last;
    Target_Release(monster);
    Monster_Free(monster);
}

void Monsters_Welcome(void)
{
    for (int i = 0; i < newcomers.count; i++)
    {
        monster_t *monster = newcomers.items[i]->monster;

        // Patrol points may have been spawned after it took its post.
        if (monster && (!monster->settled || Mode_IsCalm(monster->mind.mode)))
        {
            Monster_Settle(monster);
        }
    }
    for (int i = 0; i < newcomers.count; i++)
    {
        monster_t *monster = newcomers.items[i]->monster;
        if (monster && !monster->grouped)
        {
            Grouping_Place(monster);
        }
        P_SetTarget(&newcomers.items[i], NULL);
    }
    newcomers.count = 0;
}

static void AddIfNear(const mobj_t *mobj, vec2_t place, fix_t range,
                      mind_list_t *near)
{
    if (mobj->monster
        && Vec2_BoxDistance(place, (vec2_t){mobj->x, mobj->y}) <= range)
    {
        monster_t *monster = Monster_Of(mobj);
        if (monster)
        {
            LIST_PUSH(near, &monster->mind);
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
void Monsters_Near(vec2_t place, fix_t range, mind_list_t *near)
{
    const int left = BlockIndex((int64_t)place.x - range, bmaporgx, bmapwidth);
    const int right = BlockIndex((int64_t)place.x + range, bmaporgx, bmapwidth);
    const int bottom =
        BlockIndex((int64_t)place.y - range, bmaporgy, bmapheight);
    const int top = BlockIndex((int64_t)place.y + range, bmaporgy, bmapheight);

    near->count = 0;
    if (some_off_blockmap
        || (right - left + 1) * (top - bottom + 1) >= monsters.count)
    {
        for (int i = 0; i < monsters.count; i++)
        {
            AddIfNear(monsters.items[i]->mobj, place, range, near);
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

void Monsters_Reseed(void)
{
    for (int i = 0; i < monsters.count; i++)
    {
        monsters.items[i]->mind.dice = Random_Split(Lifecycle_Generator());
    }
}

void Monsters_Clear(void)
{
    while (monsters.count > 0)
    {
        Monster_Free(monsters.items[--monsters.count]);
    }
    newcomers.count = 0;
    next_serial = 0;
    keenest_range = keenest_steps = 0;
    flood_listeners = some_off_blockmap = false;
}

static void SyncMember(stream_t *stream, mobj_t *mobj, mind_list_t *minds)
{
    bool has_mind = mobj->monster != NULL;
    Stream_Bool(stream, &has_mind);
    if (!has_mind)
    {
        return;
    }
    monster_t *monster = mobj->monster;
    if (!monster)
    {
        const senses_t *senses = Class_Senses(mobj->type);
        if (!senses)
        {
            stream->failed = true;
            return;
        }
        monster = Add(mobj, senses, (random_t){0});
    }
    Monster_Sync(stream, monster);
    LIST_PUSH(minds, &monster->mind);
    if (stream->reading && !monster->grouped)
    {
        AwaitWelcome(mobj);
    }
}

void Monsters_Sync(stream_t *stream)
{
    if (stream->reading)
    {
        Monsters_Clear();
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

static monster_t *SensingOfMind(const mind_t *mind)
{
    return mind->self.figure.mobj->monster;
}

static bool Leads(const mind_t *mind)
{
    return SensingOfMind(mind)->grouped
           && mind->group->members.items[0] == mind;
}

// Leaves those of its squad's name that lead or are free, within the walk.
static void KeepComrades(const monster_t *monster, mind_list_t *near)
{
    const mind_t *mind = &monster->mind;
    const body_t body = Terrain_Body(monster->mobj);
    reach_t *reach = NULL;
    int kept = 0;

    for (int i = 0; i < near->count; i++)
    {
        mind_t *other = near->items[i];
        if (other == mind || other->mode == MODE_DEAD
            || Mind_Value(other, SQUAD_NAME) != Mind_Value(mind, SQUAD_NAME)
            || (SensingOfMind(other)->grouped && !Leads(other)))
        {
            continue;
        }
        if (!reach)
        {
            reach = Reach_Flood(Terrain_Space(), &body, Mind_Place(mind),
                                FIX(Mind_Value(mind, SQUAD_RANGE)));
        }

        // A thinner comrade may stand where this body does not fit.
        vec2_t place;
        fix_t walk;
        if (Body_NearestFit(Terrain_Space(), &body, Mind_Place(other),
                            2 * body.radius, &place)
            && Reach_Distance(reach, place, &walk))
        {
            near->items[kept++] = other;
        }
    }
    near->count = kept;
    if (reach)
    {
        Reach_Free(reach);
    }
}

static void JoinOrLead(mind_t *mind, const mind_list_t *comrades)
{
    for (int i = 0; i < comrades->count; i++)
    {
        if (Leads(comrades->items[i]))
        {
            Squad_Join(mind, comrades->items[i]->group);
            return;
        }
    }
    for (int i = 0; i < comrades->count; i++)
    {
        SensingOfMind(comrades->items[i])->grouped = true;
        Squad_Join(comrades->items[i], mind->group);
    }
}

void Grouping_Place(monster_t *monster)
{
    mind_t *mind = &monster->mind;
    if (Mind_Value(mind, SQUAD_NAME) && Monster_Of(monster->mobj))
    {
        mind_list_t near = {0};
        Monsters_Near(Mind_Place(mind), FIX(Mind_Value(mind, SQUAD_RANGE)),
                      &near);
        KeepComrades(monster, &near);
        JoinOrLead(mind, &near);
        LIST_FREE(&near);
    }
    monster->grouped = true;
}
