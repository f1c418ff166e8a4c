#include "decorate/zdoom/fidelity.h"

#include <string.h>

#include "decorate/zdoom/stock.h"

// The search for the remarks that hold for a class: its own and its
// ancestors', less those about states that it never enters and drops that it
// overrides.
typedef struct
{
    const library_t *library;
    LIST(const remark_t *) remarks;
    bool has_drop_list;

    int *marks; // by frame: the search that last reached it
    int search;
    LIST(int) waiting;
} in_force_t;

static int *MarkOf(const in_force_t *in_force, int state)
{
    const library_t *library = in_force->library;
    return Library_Frame(library, state)
               ? &in_force->marks[state - library->host.stock_states]
               : NULL;
}

// True if the state is new to this search.
static bool VisitState(in_force_t *in_force, int state)
{
    int *mark = MarkOf(in_force, state);
    if (!mark || *mark == in_force->search)
    {
        return false;
    }
    *mark = in_force->search;
    LIST_PUSH(&in_force->waiting, state);
    return true;
}

// A jump by number can reach any frame up to the next label.
static void Spread(in_force_t *in_force)
{
    while (in_force->waiting.count > 0)
    {
        const int state = in_force->waiting.items[--in_force->waiting.count];
        const int after = Library_StateAfter(in_force->library, state, 1);
        VisitState(in_force, Library_Frame(in_force->library, state)->next);
        if (after != NO_STATE
            && !Library_Frame(in_force->library, after)->labelled)
        {
            VisitState(in_force, after);
        }
    }
}

static const class_t *Elder(const in_force_t *in_force, const class_t *class)
{
    return class->skips_super ? NULL : Library_Parent(in_force->library, class);
}

static bool IsReached(const in_force_t *in_force, const remark_t *remark)
{
    const int *mark = MarkOf(in_force, remark->state);
    return !mark || *mark == in_force->search;
}

static void VisitLabels(in_force_t *in_force, const class_t *class)
{
    for (const class_t *from = class; from; from = Elder(in_force, from))
    {
        for (int i = 0; i < from->labels.capacity; i++)
        {
            const char *label = from->labels.slots[i].name;
            if (label)
            {
                VisitState(in_force,
                      Library_State(in_force->library, class, label, true));
            }
        }
    }
}

// Jumps such as "Super::See" reach frames that no label of the class does.
static bool VisitJumps(in_force_t *in_force, const class_t *class)
{
    bool more = false;
    for (const class_t *from = class; from; from = Elder(in_force, from))
    {
        for (int i = 0; i < from->remarks.count; i++)
        {
            const remark_t *remark = &from->remarks.items[i];
            if (remark->kind == REMARK_LABEL && strstr(remark->name, "::")
                && IsReached(in_force, remark))
            {
                more |= VisitState(in_force, Library_State(in_force->library, from,
                                                      remark->name, false));
            }
        }
    }
    return more;
}

static void Collect(in_force_t *in_force, const class_t *class)
{
    for (; class; class = Elder(in_force, class))
    {
        const bool overridden = in_force->has_drop_list;
        for (int i = 0; i < class->remarks.count; i++)
        {
            const remark_t *remark = &class->remarks.items[i];
            const bool drop = remark->kind == REMARK_DROP;
            in_force->has_drop_list |= drop;
            if (IsReached(in_force, remark) && !(drop && overridden))
            {
                LIST_PUSH(&in_force->remarks, remark);
            }
        }
    }
}

static void InForce_Find(in_force_t *in_force, const class_t *class)
{
    if (!in_force->marks)
    {
        in_force->marks =
            Memory_Allocate(in_force->library->frames.count + 1, sizeof(int));
    }
    in_force->search++;
    in_force->remarks.count = 0;
    in_force->has_drop_list = false;
    VisitLabels(in_force, class);
    do
    {
        Spread(in_force);
    } while (VisitJumps(in_force, class));
    Collect(in_force, class);
}

static void InForce_Free(in_force_t *in_force)
{
    free(in_force->marks);
    LIST_FREE(&in_force->remarks);
    LIST_FREE(&in_force->waiting);
}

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
