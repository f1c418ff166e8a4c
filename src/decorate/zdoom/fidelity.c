#include "decorate/zdoom/fidelity.h"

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
    bool known;
    int visit; // the rating that last counted it
    LIST(omission_t) causes;
    LIST(int) spawned;
} account_t;

struct rater_s
{
    const library_t *library;
    in_force_t in_force;
    account_t *accounts; // by type
    int visit;
    LIST(int) waiting;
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
    }
    free(rater->accounts);
    InForce_Free(&rater->in_force);
    LIST_FREE(&rater->waiting);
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
    if (account->known)
    {
        return account;
    }
    account->known = true;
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
    AddStockSpawns(rater, account, class);
    return account;
}

static void Visit(rater_t *rater, int type)
{
    if (rater->accounts[type].visit != rater->visit)
    {
        rater->accounts[type].visit = rater->visit;
        LIST_PUSH(&rater->waiting, type);
    }
}

// Adds the causes of one gravity, over all the classes visited.
static bool AddMissing(rater_t *rater, support_t support, names_t *named)
{
    bool any = false;
    for (int i = 0; i < rater->waiting.count; i++)
    {
        const account_t *account = &rater->accounts[rater->waiting.items[i]];
        for (int j = 0; j < account->causes.count; j++)
        {
            const omission_t cause = account->causes.items[j];
            any |= cause.support == support;
            if (cause.support == support
                && Names_Get(named, cause.name) == NAME_ABSENT)
            {
                Names_Set(named, cause.name, 0);
                LIST_PUSH(&rater->missing, cause.name);
            }
        }
    }
    return any;
}

rating_t Fidelity_Rate(rater_t *rater, const class_t *class)
{
    if (class->left_out)
    {
        return (rating_t){FIDELITY_SKIPPED, &class->left_out, 1};
    }
    rater->visit++;
    rater->waiting.count = rater->missing.count = 0;
    Visit(rater, class->type);
    for (int i = 0; i < rater->waiting.count; i++)
    {
        const account_t *account = AccountOf(rater, rater->waiting.items[i]);
        for (int j = 0; j < account->spawned.count; j++)
        {
            Visit(rater, account->spawned.items[j]);
        }
    }
    names_t named = {0};
    const bool changed = AddMissing(rater, SUPPORT_NONE, &named);
    const bool cosmetic = AddMissing(rater, SUPPORT_COSMETIC, &named);
    Names_Free(&named);
    return (rating_t){changed    ? FIDELITY_CHANGED
                      : cosmetic ? FIDELITY_COSMETIC
                                 : FIDELITY_EXACT,
                      rater->missing.items, rater->missing.count};
}
