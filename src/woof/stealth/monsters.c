#include "woof/stealth/monsters.h"

#include <assert.h>

#include "p_setup.h"
#include "p_tick.h"

#include "base/edition.h"
#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"
#include "space/walk/reach.h"
#include "woof/core/lifecycle.h"
#include "woof/core/saved.h"
#include "woof/level/terrain.h"
#include "woof/object/placed.h"
#include "woof/stealth/overrides.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

#define BLOCK_UNITS 128

// Once the level has begun, squads form at this many tests of a walk a tic.
#define WALKS_A_TIC 64

// In the units of HEARING_WORK_A_TIC.
#define WORK_A_NEAR_MIND 5
#define TESTS_A_WORK_UNIT 4
#define WORK_A_WALK 200
#define WORK_A_POST 10
#define POINTS_A_WORK_UNIT 5

const monster_list_t *Monsters_All(void)
{
    return &stealth.monsters;
}

static void NoteSenses(const senses_t *senses)
{
    if (Senses_Has(senses, SET_HEARING))
    {
        NoiseQueue_AddListener(&stealth.noises, senses);
    }
    else
    {
        stealth.flood_listeners |= Senses_Has(senses, SET_BEHAVIOUR);
    }
}

static monster_t *Add(mobj_t *mobj, const senses_t *senses, random_t dice)
{
    monster_t *monster = Monster_New(mobj, senses, stealth.next_serial++, dice);
    stealth.off_blockmap |= (mobj->flags & MF_NOBLOCKMAP) != 0;
    monster->list_index = stealth.monsters.count;
    NoteSenses(senses);
    LIST_PUSH(&stealth.monsters, monster);
    return monster;
}

static void AwaitWelcome(mobj_t *mobj)
{
    if (!mobj->monster->awaits_welcome)
    {
        mobj->monster->awaits_welcome = true;
        LIST_PUSH(&stealth.newcomers, NULL);
        P_SetTarget(&stealth.newcomers.items[stealth.newcomers.count - 1],
                    mobj);
    }
}

void Monsters_Regroup(monster_t *monster)
{
    Squad_Leave(&monster->mind);
    Squad_StandAlone(&monster->mind);
    monster->mind.grouped = false;
    AwaitWelcome(monster->mobj);
}

static void Retune(monster_t *monster)
{
    if (Monster_Retune(monster))
    {
        Monsters_Regroup(monster);
    }
}

void Monsters_Enrol(mobj_t *mobj)
{
    const senses_t *senses =
        mobj->type == MT_PLAYER ? NULL : Placed_Senses(mobj);
    if (!senses)
    {
        Monsters_Remove(mobj);
    }
    else if (mobj->monster)
    {
        Overrides_Apply(mobj->monster, senses);
        Mind_Wake(&mobj->monster->mind);
        NoteSenses(mobj->monster->mind.senses);
        if (Corrected(CORRECT_RETUNED_MINDS))
        {
            Retune(mobj->monster);
        }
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
    assert(stealth.monsters.items[monster->list_index] == monster);
    monster_t *last = stealth.monsters.items[--stealth.monsters.count];
    stealth.monsters.items[last->list_index = monster->list_index] = last;
    Target_Release(monster);
    Monster_Free(monster);
}

// The ground within a monster's Squad_Range, explored as it is asked about.
typedef struct
{
    const mind_t *mind;
    body_t body;
    reach_t *reach;
} squad_ground_t;

static bool IsWithinWalk(void *context, const mind_t *other)
{
    squad_ground_t *ground = context;
    if (!ground->reach)
    {
        ground->reach = Reach_Begin(Terrain_Space(), &ground->body,
                                    Mind_Place(ground->mind),
                                    FIX(Mind_Value(ground->mind, SQUAD_RANGE)));
    }

    // A thinner comrade may stand where this body does not fit.
    vec2_t place;
    fix_t walk;
    return Body_NearestFit(Terrain_Space(), &ground->body, Mind_Place(other),
                           2 * ground->body.radius, &place)
           && Reach_Distance(ground->reach, place, &walk);
}

static void FindSquad(monster_t *monster, int *budget)
{
    mind_t *mind = &monster->mind;
    mind_list_t near = {0};
    if (Mind_Value(mind, SQUAD_NAME) && Monster_Of(monster->mobj))
    {
        *budget -= Monsters_Near(Mind_Place(mind),
                                 FIX(Mind_Value(mind, SQUAD_RANGE)), &near)
                   / WORK_A_WALK;
    }
    squad_ground_t ground = {mind, Terrain_Body(monster->mobj), NULL};
    Squad_Form(mind, &near, IsWithinWalk, &ground, budget);
    Reach_Free(ground.reach);
    LIST_FREE(&near);
}

void Monsters_FormSquads(void)
{
    int budget = INT32_MAX;
    Terrain_FindClosets();
    for (int i = 0; i < stealth.monsters.count; i++)
    {
        stealth.monsters.items[i]->closeted =
            Monster_IsInCloset(stealth.monsters.items[i]);
    }
    for (int i = 0; i < stealth.monsters.count; i++)
    {
        if (!stealth.monsters.items[i]->mind.grouped)
        {
            FindSquad(stealth.monsters.items[i], &budget);
        }
    }
}

bool Monsters_CanSettle(void)
{
    if (stealth.settling_work <= 0 && Corrected(CORRECT_SENSES_BUDGET))
    {
        return false;
    }
    stealth.settling_work -=
        WORK_A_POST + stealth.patrols.count / POINTS_A_WORK_UNIT;
    return true;
}

void Monsters_Welcome(void)
{
    mobjs_t *newcomers = &stealth.newcomers;
    for (int i = 0; i < newcomers->count; i++)
    {
        monster_t *monster = newcomers->items[i]->monster;
        if (!monster || monster->welcomed || !Monsters_CanSettle())
        {
            continue;
        }

        // Patrol points may have been spawned after it took its post.
        monster->welcomed = true;
        if (!monster->settled || Mode_IsCalm(monster->mind.mode))
        {
            Monster_Settle(monster);
        }
    }

    int budget = leveltime > 0 && Corrected(CORRECT_SENSES_BUDGET) ? WALKS_A_TIC
                                                                   : INT32_MAX;
    int left_over = 0;
    for (int i = 0; i < newcomers->count; i++)
    {
        mobj_t *mobj = newcomers->items[i];
        monster_t *monster = mobj->monster;
        if (monster
            && (!monster->welcomed
                || (!monster->mind.grouped
                    && (budget <= 0 || !Reach_HasBudget(Terrain_Space())))))
        {
            newcomers->items[left_over++] = mobj;
            continue;
        }
        if (monster && !monster->mind.grouped)
        {
            FindSquad(monster, &budget);
        }
        if (monster)
        {
            monster->awaits_welcome = false;
        }
        P_SetTarget(&mobj, NULL);
    }
    newcomers->count = left_over;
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
int Monsters_Near(vec2_t place, fix_t range, mind_list_t *near)
{
    const int left = BlockIndex((int64_t)place.x - range, bmaporgx, bmapwidth);
    const int right = BlockIndex((int64_t)place.x + range, bmaporgx, bmapwidth);
    const int bottom =
        BlockIndex((int64_t)place.y - range, bmaporgy, bmapheight);
    const int top = BlockIndex((int64_t)place.y + range, bmaporgy, bmapheight);

    near->count = 0;
    int tests = (right - left + 1) * (top - bottom + 1);
    if (stealth.off_blockmap || tests >= stealth.monsters.count)
    {
        tests = stealth.monsters.count;
        for (int i = 0; i < stealth.monsters.count; i++)
        {
            AddIfNear(stealth.monsters.items[i]->mobj, place, range, near);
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
    return tests / TESTS_A_WORK_UNIT + near->count * WORK_A_NEAR_MIND;
}

void Monsters_Reseed(void)
{
    for (int i = 0; i < stealth.monsters.count; i++)
    {
        stealth.monsters.items[i]->mind.dice =
            Random_Split(Lifecycle_Generator());
    }
}

void Monsters_Clear(void)
{
    while (stealth.monsters.count > 0)
    {
        Monster_Free(stealth.monsters.items[--stealth.monsters.count]);
    }
    LIST_FREE(&stealth.monsters);
    LIST_FREE(&stealth.newcomers);
}

static void SyncMember(stream_t *stream, mobj_t *mobj, mind_list_t *minds)
{
    // A mind whose class has lost its senses is read, and then dropped.
    static const senses_t lost = {0};

    bool has_mind = mobj->monster != NULL;
    Stream_Bool(stream, &has_mind);
    if (!has_mind)
    {
        return;
    }
    monster_t *monster = mobj->monster;
    if (!monster)
    {
        const senses_t *senses = Placed_Senses(mobj);
        if (!Mobj_Exists(mobj) || (!senses && !Edition_Has(2)))
        {
            stream->failed = true;
            return;
        }
        monster = Add(mobj, senses ? senses : &lost, (random_t){0});
    }
    Monster_Sync(stream, monster);
    LIST_PUSH(minds, &monster->mind);
    if (stream->reading && !(monster->welcomed && monster->mind.grouped))
    {
        AwaitWelcome(mobj);
    }
}

static int CompareIndices(const void *a, const void *b)
{
    const monster_t *one = *(monster_t *const *)a;
    const monster_t *other = *(monster_t *const *)b;
    return one->list_index != other->list_index
               ? one->list_index - other->list_index
               : one->mind.serial - other->mind.serial;
}

static void RestoreOrder(void)
{
    monster_list_t *monsters = &stealth.monsters;
    if (monsters->count > 1)
    {
        qsort(monsters->items, (size_t)monsters->count, sizeof(monster_t *),
              CompareIndices);
    }
    for (int i = 0; i < monsters->count; i++)
    {
        monsters->items[i]->list_index = i;
    }
}

// Changes nothing unless the mod has changed since the game was saved.
void Monsters_AfterLoad(void)
{
    for (int i = 0; i < Saved_MobjCount(); i++)
    {
        mobj_t *mobj = Saved_Mobj(i);
        if (mobj->monster && mobj->monster->mind.senses->sets)
        {
            NoteSenses(mobj->monster->mind.senses);
            Retune(mobj->monster);
        }
        else if (Mobj_Exists(mobj))
        {
            Monsters_Enrol(mobj);
        }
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
    Stream_Range(stream, &stealth.next_serial, 0, FOR_EVER);
    LIST_FREE(&minds);
    if (Edition_Has(2))
    {
        Target_SyncStandIns(stream);
        Stream_Bool(stream, &stealth.off_blockmap);
    }
    if (stream->reading)
    {
        RestoreOrder();
    }
}
