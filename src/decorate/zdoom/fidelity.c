#include "decorate/zdoom/fidelity.h"

#include "decorate/zdoom/forgiven.h"
#include "decorate/zdoom/in_force.h"
#include "decorate/zdoom/stock.h"

const char *const fidelity_names[] = {"exact", "cosmetic", "changed",
                                      "skipped"};

typedef struct
{
    support_t support;
    const char *name;
} omission_t;

// One class by itself.
typedef struct
{

    int visit;  // its place in the search, from 1
    int lowest; // the earliest place that it reaches, among unfinished classes
    int followed; // how many of `spawned`
    int group;    // once finished: the type whose `reached` holds for it
    bool finished;
    LIST(omission_t) reached; // each cause in all that its group leads to
    LIST(omission_t) causes;
    LIST(int) spawned;
} account_t;

struct rater_s
{
    const library_t *library;
    in_force_t in_force;
    account_t *accounts; // by type
    int visit;
    LIST(int) path, unfinished;
    LIST(const char *) missing;
    arena_t arena;
};

rater_t *Fidelity_NewRater(const library_t *library)
{
    rater_t *rater = Memory_Allocate(1, sizeof(*rater));
    rater->library = rater->in_force.library = library;
    rater->accounts =
        Memory_Allocate(library->classes.count, sizeof(account_t));
    return rater;
}

void Fidelity_FreeRater(rater_t *rater)
{
    for (int i = 0; i < rater->library->classes.count; i++)
    {
        LIST_FREE(&rater->accounts[i].causes);
        LIST_FREE(&rater->accounts[i].spawned);
        LIST_FREE(&rater->accounts[i].reached);
    }
    free(rater->accounts);
    InForce_Free(&rater->in_force);
    LIST_FREE(&rater->path);
    LIST_FREE(&rater->unfinished);
    LIST_FREE(&rater->missing);
    Arena_Free(&rater->arena);
    free(rater);
}

static void AddCause(rater_t *rater, account_t *account, support_t support,
                     const char *kind, const char *name)
{
    LIST_PUSH(&account->causes,
              (omission_t){support,
                           Arena_Format(&rater->arena, "%s %s", kind, name)});
}

static void AddLost(rater_t *rater, account_t *account, const class_t *class)
{
    AddCause(rater, account, SUPPORT_NONE,
             class->unplayed ? class->unplayed : "class", class->name);
}

// A class that ZDoom does not know either does nothing in both.
static void AddSpawn(rater_t *rater, account_t *account, const char *name,
                     bool replaceable)
{
    const class_t *class = name ? Library_Find(rater->library, name) : NULL;
    if (!class)
    {
        if (name && Stock_Foreign(name) != SUPPORT_FULL)
        {
            AddCause(rater, account, Stock_Foreign(name), "class", name);
        }
        return;
    }
    if (replaceable && class->replacement != NO_TYPE)
    {
        class = rater->library->classes.items[class->replacement];
    }
    if (replaceable && class->lost_replacement != NO_TYPE)
    {
        AddLost(rater, account,
                rater->library->classes.items[class->lost_replacement]);
    }
    else if (class->left_out
             || (class->unplayed && class->origin != ORIGIN_STOCK))
    {
        AddLost(rater, account, class);
    }
    else
    {
        LIST_PUSH(&account->spawned, class->type);
    }
}

// What a stock ancestor fires and drops may have been replaced.
static void AddStockSpawns(rater_t *rater, account_t *account,
                           const class_t *class)
{
    const library_t *library = rater->library;
    const class_t *stock = class;
    while (stock && stock->origin != ORIGIN_STOCK)
    {
        stock = stock->skips_super ? NULL : Library_Parent(library, stock);
    }
    if (!stock || stock->type >= STOCK_CLASS_COUNT)
    {
        return;
    }
    if (!Library_Frame(library, Library_State(library, class, "Missile", true)))
    {
        AddSpawn(rater, account, stock_classes[stock->type].fires, true);
    }
    if (!rater->in_force.has_drop_list)
    {
        AddSpawn(rater, account, stock_classes[stock->type].drops, true);
    }
}

static account_t *AccountOf(rater_t *rater, int type)
{
    account_t *account = &rater->accounts[type];

    const class_t *class = rater->library->classes.items[type];
    InForce_Find(&rater->in_force, class);
    for (int i = 0; i < rater->in_force.remarks.count; i++)
    {
        const remark_t *remark = rater->in_force.remarks.items[i];
        if (remark->kind == REMARK_LACK)
        {
            LIST_PUSH(&account->causes,
                      (omission_t){remark->support, remark->name});
        }
        else if (remark->kind == REMARK_SPAWN || remark->kind == REMARK_DROP
                 || remark->kind == REMARK_ITEM)
        {
            AddSpawn(rater, account, remark->name, remark->kind != REMARK_ITEM);
        }
    }
    const char *forgiven = Forgiven_Find(&rater->in_force, class);
    if (forgiven)
    {
        AddCause(rater, account, SUPPORT_NONE, "forgiven:", forgiven);
    }
    AddStockSpawns(rater, account, class);
    return account;
}

static void Gather(account_t *group, const omission_t *causes, int count,
                   names_t *seen)
{
    for (int i = 0; i < count; i++)
    {
        if (Names_Get(seen, causes[i].name) < (int)causes[i].support)
        {
            Names_Set(seen, causes[i].name, causes[i].support);
            LIST_PUSH(&group->reached, causes[i]);
        }
    }
}

// The classes from `root` on all lead to each other, so they share one list.
static void FinishGroup(rater_t *rater, int root)
{
    account_t *group = &rater->accounts[root];
    names_t seen = {0};
    int first = rater->unfinished.count;
    do
    {
        first--;
    } while (rater->unfinished.items[first] != root);
    for (int i = first; i < rater->unfinished.count; i++)
    {
        account_t *member = &rater->accounts[rater->unfinished.items[i]];
        member->finished = true;
        member->group = root;
        Gather(group, member->causes.items, member->causes.count, &seen);
    }
    for (int i = first; i < rater->unfinished.count; i++)
    {
        const account_t *member = &rater->accounts[rater->unfinished.items[i]];
        for (int j = 0; j < member->spawned.count; j++)
        {
            const account_t *next =
                &rater->accounts[rater->accounts[member->spawned.items[j]]
                                     .group];
            if (next != group)
            {
                Gather(group, next->reached.items, next->reached.count, &seen);
            }
        }
    }
    rater->unfinished.count = first;
    Names_Free(&seen);
}

static void Enter(rater_t *rater, int type)
{
    account_t *account = AccountOf(rater, type);
    account->visit = account->lowest = ++rater->visit;
    LIST_PUSH(&rater->path, type);
    LIST_PUSH(&rater->unfinished, type);
}

// Tarjan's strongly connected components, with no recursion: each class and
// each spawn is followed once for the whole report.
static void Search(rater_t *rater, int start)
{
    Enter(rater, start);
    while (rater->path.count > 0)
    {
        const int type = rater->path.items[rater->path.count - 1];
        account_t *account = &rater->accounts[type];
        if (account->followed == account->spawned.count)
        {
            rater->path.count--;
            if (account->lowest == account->visit)
            {
                FinishGroup(rater, type);
            }
            continue;
        }
        const int next = account->spawned.items[account->followed];
        const account_t *spawned = &rater->accounts[next];
        if (!spawned->visit)
        {
            Enter(rater, next);
            continue;
        }
        account->followed++;
        if (!spawned->finished && spawned->lowest < account->lowest)
        {
            account->lowest = spawned->lowest;
        }
    }
}

// Adds the causes of one gravity. False if there is none.
static bool AddMissing(rater_t *rater, const omission_t *causes, int count,
                       support_t support, names_t *named)
{
    bool any = false;
    for (int i = 0; i < count; i++)
    {
        any |= causes[i].support == support;
        if (causes[i].support == support
            && Names_Get(named, causes[i].name) == NAME_ABSENT)
        {
            Names_Set(named, causes[i].name, 0);
            LIST_PUSH(&rater->missing, causes[i].name);
        }
    }
    return any;
}

rating_t Fidelity_Rate(rater_t *rater, const class_t *class)
{
    const class_t *player = rater->library->player_class;
    if (class->left_out
        && !(player && Library_IsA(rater->library, player, class)))
    {
        return (rating_t){FIDELITY_SKIPPED, &class->left_out, 1};
    }
    const account_t *own = &rater->accounts[class->type];
    if (!own->visit)
    {
        Search(rater, class->type);
    }
    const account_t *group = &rater->accounts[own->group];
    names_t named = {0};
    bool has[SUPPORT_NONE + 1] = {false};
    rater->missing.count = 0;
    for (support_t support = SUPPORT_NONE; support > SUPPORT_FULL; support--)
    {
        AddMissing(rater, own->causes.items, own->causes.count, support,
                   &named);
        has[support] = AddMissing(rater, group->reached.items,
                                  group->reached.count, support, &named);
    }
    Names_Free(&named);
    return (rating_t){has[SUPPORT_NONE]       ? FIDELITY_CHANGED
                      : has[SUPPORT_COSMETIC] ? FIDELITY_COSMETIC
                                              : FIDELITY_EXACT,
                      rater->missing.items, rater->missing.count};
}
