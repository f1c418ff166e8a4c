#include "decorate/zdoom/fidelity.h"

#include "decorate/zdoom/in_force.h"
#include "decorate/zdoom/stock.h"

const char *const fidelity_names[] = {"exact", "cosmetic", "changed",
                                      "skipped"};

typedef struct
{
    support_t support;
    const char *name;
} cause_t;

// One class by itself.
typedef struct
{
    bool known;
    int visit; // the verdict that last counted it
    LIST(cause_t) causes;
    LIST(int) spawned;
} account_t;

struct judge_s
{
    const library_t *library;
    in_force_t in_force;
    account_t *accounts; // by type
    int visit;
    LIST(int) waiting;
    LIST(const char *) missing;
    arena_t arena;
};

judge_t *Judge_New(const library_t *library)
{
    judge_t *judge = Memory_Allocate(1, sizeof(*judge));
    judge->library = judge->in_force.library = library;
    judge->accounts =
        Memory_Allocate(library->classes.count, sizeof(account_t));
    return judge;
}

void Judge_Free(judge_t *judge)
{
    for (int i = 0; i < judge->library->classes.count; i++)
    {
        LIST_FREE(&judge->accounts[i].causes);
        LIST_FREE(&judge->accounts[i].spawned);
    }
    free(judge->accounts);
    InForce_Free(&judge->in_force);
    LIST_FREE(&judge->waiting);
    LIST_FREE(&judge->missing);
    Arena_Free(&judge->arena);
    free(judge);
}

static void AddCause(judge_t *judge, account_t *account, support_t support,
                     const char *kind, const char *name)
{
    LIST_PUSH(
        &account->causes,
        (cause_t){support, Arena_Format(&judge->arena, "%s %s", kind, name)});
}

static void AddLost(judge_t *judge, account_t *account, const class_t *class)
{
    AddCause(judge, account, SUPPORT_NONE,
             class->unplayed ? class->unplayed : "class", class->name);
}

// A class that ZDoom does not know either does nothing in both.
static void AddSpawn(judge_t *judge, account_t *account, const char *name,
                     bool replaceable)
{
    const class_t *class = name ? Library_Find(judge->library, name) : NULL;
    if (!class)
    {
        if (name && Stock_Foreign(name) != SUPPORT_FULL)
        {
            AddCause(judge, account, Stock_Foreign(name), "class", name);
        }
        return;
    }
    if (replaceable && class->replacement != NO_TYPE)
    {
        class = judge->library->classes.items[class->replacement];
    }
    if (replaceable && class->lost_replacement != NO_TYPE)
    {
        AddLost(judge, account,
                judge->library->classes.items[class->lost_replacement]);
    }
    else if (class->left_out
             || (class->unplayed && class->origin != ORIGIN_STOCK))
    {
        AddLost(judge, account, class);
    }
    else
    {
        LIST_PUSH(&account->spawned, class->type);
    }
}

// What a stock ancestor fires and drops may have been replaced.
static void AddStockSpawns(judge_t *judge, account_t *account,
                           const class_t *class)
{
    const library_t *library = judge->library;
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
        AddSpawn(judge, account, stock_classes[stock->type].fires, true);
    }
    if (!judge->in_force.has_drop_list)
    {
        AddSpawn(judge, account, stock_classes[stock->type].drops, true);
    }
}

static account_t *AccountOf(judge_t *judge, int type)
{
    account_t *account = &judge->accounts[type];
    if (account->known)
    {
        return account;
    }
    account->known = true;
    const class_t *class = judge->library->classes.items[type];
    InForce_Find(&judge->in_force, class);
    for (int i = 0; i < judge->in_force.remarks.count; i++)
    {
        const remark_t *remark = judge->in_force.remarks.items[i];
        if (remark->kind == REMARK_LACK)
        {
            LIST_PUSH(&account->causes,
                      (cause_t){remark->support, remark->name});
        }
        else if (remark->kind == REMARK_SPAWN || remark->kind == REMARK_DROP
                 || remark->kind == REMARK_ITEM)
        {
            AddSpawn(judge, account, remark->name, remark->kind != REMARK_ITEM);
        }
    }
    AddStockSpawns(judge, account, class);
    return account;
}

static void Visit(judge_t *judge, int type)
{
    if (judge->accounts[type].visit != judge->visit)
    {
        judge->accounts[type].visit = judge->visit;
        LIST_PUSH(&judge->waiting, type);
    }
}

// Adds the causes of one gravity, over all the classes visited.
static bool AddMissing(judge_t *judge, support_t support, names_t *named)
{
    bool any = false;
    for (int i = 0; i < judge->waiting.count; i++)
    {
        const account_t *account = &judge->accounts[judge->waiting.items[i]];
        for (int j = 0; j < account->causes.count; j++)
        {
            const cause_t cause = account->causes.items[j];
            any |= cause.support == support;
            if (cause.support == support
                && Names_Get(named, cause.name) == NAME_ABSENT)
            {
                Names_Set(named, cause.name, 0);
                LIST_PUSH(&judge->missing, cause.name);
            }
        }
    }
    return any;
}

verdict_t Judge_Class(judge_t *judge, const class_t *class)
{
    if (class->left_out)
    {
        return (verdict_t){FIDELITY_SKIPPED, &class->left_out, 1};
    }
    judge->visit++;
    judge->waiting.count = judge->missing.count = 0;
    Visit(judge, class->type);
    for (int i = 0; i < judge->waiting.count; i++)
    {
        const account_t *account = AccountOf(judge, judge->waiting.items[i]);
        for (int j = 0; j < account->spawned.count; j++)
        {
            Visit(judge, account->spawned.items[j]);
        }
    }
    names_t named = {0};
    const bool changed = AddMissing(judge, SUPPORT_NONE, &named);
    const bool cosmetic = AddMissing(judge, SUPPORT_COSMETIC, &named);
    Names_Free(&named);
    return (verdict_t){changed    ? FIDELITY_CHANGED
                       : cosmetic ? FIDELITY_COSMETIC
                                  : FIDELITY_EXACT,
                       judge->missing.items, judge->missing.count};
}
