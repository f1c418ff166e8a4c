#include "woof/view/exposure.h"

#include "p_tick.h"

#include "mind/senses/view_test.h"
#include "woof/object/flags.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/world.h"
#include "woof/view/peek.h"

#define REMEMBERED_KINDS 32

// Monsters that see alike.
typedef struct
{
    const monster_t *first;
    int count;
    int reach; // map units
} alike_t;

typedef LIST(alike_t) alike_list_t;

static bool NothingBetween(mobj_t *looker, mobj_t *target)
{
    (void)looker;
    (void)target;
    return true;
}

// Stands him straight ahead of it in the open, and runs its own view test. A
// right guess saves the search.
static int Reach(const monster_t *monster, mobj_t *player, int guess)
{
    mind_t mind = Peek_Mind(monster);
    target_t target = World_Target(player, World_Slot(player));
    world_t open_ground = *World_Now();
    open_ground.in_sight = NothingBetween;
    mind.self.figure.place = (vec3_t){0, 0, 0};
    mind.self.facing = 0;
    mind.narrowing.min_sight = 0;

    int seen = 0;
    int unseen = VISION_UNLIMITED + 1;
    while (unseen - seen > 1)
    {
        const int middle = guess > seen && guess < unseen ? guess
                           : guess == seen                ? guess + 1
                                                          : (seen + unseen) / 2;
        target.figure.place = (vec3_t){FIX(middle), 0, 0};
        if (View_Shows(ViewTest_View(&mind, &open_ground, &target)))
        {
            seen = middle;
        }
        else
        {
            unseen = middle;
        }
    }
    return seen;
}

int Exposure_To(const monster_t *monster, mobj_t *player)
{
    return Reach(monster, player, 0);
}

static bool IsNear(const mobj_t *mobj, const mobj_t *player)
{
    return Vec2_BoxDistance(Vec3_Flat(Body_Place(mobj)),
                            Vec3_Flat(Body_Place(player)))
           <= FIX(EXPOSURE_HORIZON);
}

static bool SeeAlike(const monster_t *a, const monster_t *b)
{
    const mind_t *one = &a->mind;
    const mind_t *other = &b->mind;
    return one->senses == other->senses && one->mode == other->mode
           && Mind_Keenness(one) == Mind_Keenness(other)
           && one->narrowing.blind == other->narrowing.blind
           && one->narrowing.max_sight == other->narrowing.max_sight
           && Actor_HasFlag(a->mobj, FLAG_SEEINVISIBLE)
                  == Actor_HasFlag(b->mobj, FLAG_SEEINVISIBLE);
}

static void AddLooker(alike_list_t *kinds, const monster_t *monster,
                      mobj_t *player)
{
    for (int i = 0; i < kinds->count; i++)
    {
        if (SeeAlike(kinds->items[i].first, monster))
        {
            kinds->items[i].count++;
            return;
        }
    }
    // Most frames are like the one before.
    static int last_reaches[REMEMBERED_KINDS];
    int *reach = &last_reaches[kinds->count % REMEMBERED_KINDS];
    *reach = Reach(monster, player, *reach);
    LIST_PUSH(kinds, (alike_t){monster, 1, *reach});
}

// Returns how many monsters it took in. With `all`, the far and dead too.
static int Survey(alike_list_t *kinds, mobj_t *player, bool all)
{
    const monster_list_t *monsters = Monsters_All();
    int count = 0;
    for (int i = 0; i < monsters->count; i++)
    {
        const monster_t *monster = monsters->items[i];
        if (all || (Peek_IsGuard(monster) && IsNear(monster->mobj, player)))
        {
            AddLooker(kinds, monster, player);
            count++;
        }
    }
    return count;
}

// One in a closet sees nobody until it is out, and then has its senses.
static bool HasStockSight(const mobj_t *mobj)
{
    return Peek_IsHostile(mobj)
           && (!mobj->monster || !Mind_Has(&mobj->monster->mind, SET_VISION));
}

static bool StockSightNear(const mobj_t *player)
{
    for (const thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        const mobj_t *mobj = (const mobj_t *)thinker;
        if (Mobj_Exists(mobj) && HasStockSight(mobj) && IsNear(mobj, player))
        {
            return true;
        }
    }
    return false;
}

static int KeenestFirst(const void *a, const void *b)
{
    return ((const alike_t *)b)->reach - ((const alike_t *)a)->reach;
}

exposure_t Exposure_Of(mobj_t *player)
{
    alike_list_t kinds = {0};
    int count = Survey(&kinds, player, false);
    if (count == 0)
    {
        count = Survey(&kinds, player, true);
    }

    exposure_t exposure = {0, 0};
    if (kinds.count > 0)
    {
        qsort(kinds.items, kinds.count, sizeof(alike_t), KeenestFirst);
        exposure.keenest = kinds.items[0].reach;
    }
    for (int i = 0, passed = 0; i < kinds.count && 2 * passed < count; i++)
    {
        exposure.usual = kinds.items[i].reach;
        passed += kinds.items[i].count;
    }
    if (StockSightNear(player))
    {
        exposure.keenest = VISION_UNLIMITED;
    }
    LIST_FREE(&kinds);
    return exposure;
}
