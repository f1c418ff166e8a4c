#include "decorate/zdoom/in_force.h"

#include <string.h>

static int *MarkOf(const in_force_t *in_force, int state)
{
    const library_t *library = in_force->library;
    return Library_Frame(library, state)
               ? &in_force->marks[state - library->host.stock_states]
               : NULL;
}

// True if the state is new to this search.
static bool Visit(in_force_t *in_force, int state)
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
        Visit(in_force, Library_Frame(in_force->library, state)->next);
        if (after != NO_STATE
            && !Library_Frame(in_force->library, after)->labelled)
        {
            Visit(in_force, after);
        }
    }
}

static const class_t *InheritedFrom(const in_force_t *in_force,
                                    const class_t *class)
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
    for (const class_t *from = class; from;
         from = InheritedFrom(in_force, from))
    {
        for (int i = 0; i < from->labels.capacity; i++)
        {
            const char *label = from->labels.slots[i].name;
            if (label)
            {
                Visit(in_force,
                      Library_State(in_force->library, class, label, true));
            }
        }
    }
}

// Jumps such as "Super::See" reach frames that no label of the class does.
static bool VisitJumps(in_force_t *in_force, const class_t *class)
{
    bool more = false;
    for (const class_t *from = class; from;
         from = InheritedFrom(in_force, from))
    {
        for (int i = 0; i < from->remarks.count; i++)
        {
            const remark_t *remark = &from->remarks.items[i];
            if (remark->kind == REMARK_LABEL && strstr(remark->name, "::")
                && IsReached(in_force, remark))
            {
                more |= Visit(in_force, Library_State(in_force->library, from,
                                                      remark->name, false));
            }
        }
    }
    return more;
}

static void Collect(in_force_t *in_force, const class_t *class)
{
    for (; class; class = InheritedFrom(in_force, class))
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

void InForce_Find(in_force_t *in_force, const class_t *class)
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

void InForce_Free(in_force_t *in_force)
{
    free(in_force->marks);
    LIST_FREE(&in_force->remarks);
    LIST_FREE(&in_force->waiting);
}
