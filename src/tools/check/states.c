// Warnings about States that cannot do what their author meant.

#include <string.h>

#include "tools/check/check.h"
#include "vocab/actions.h"
#include "woof/object/classes.h"

#define LONGEST_RUN 10000 // frames followed from one label

static const char *const looks[] = {"A_Look", "A_LookEx", "A_Look2",
                                    "A_TurretLook", NULL};
static const char *const chases[] = {"A_Chase",     "A_FastChase", "A_ExtChase",
                                     "A_VileChase", "A_Hoof",      "A_Metal",
                                     "A_BabyMetal", NULL};

// The labels that are entered with no jump.
static const char *const entered_labels[] = {
    "Spawn", "Idle",       "See",    "Melee", "Missile", "Pain",
    "Death", "XDeath",     "Raise",  "Heal",  "Crash",   "Crush",
    "Wound", "Suspicious", "Search", "Patrol"};

static bool CallsAny(const frame_t *frame, const char *const *actions)
{
    for (; frame->code && *actions; actions++)
    {
        if (Program_Calls(&loaded.library->program, frame->code,
                          (int)(Action_Find(*actions) - action_words)))
        {
            return true;
        }
    }
    return false;
}

// The call, if that is all of the frame's code.
static const term_t *OnlyCall(const frame_t *frame)
{
    const term_t *nodes = loaded.library->program.nodes.items;
    const term_t *call = &nodes[nodes[frame->code].a];
    return nodes[frame->code].op == OP_RETURN && call->op == OP_CALL ? call
                                                                     : NULL;
}

static bool MayJump(const frame_t *frame)
{
    const term_t *call = frame->code ? OnlyCall(frame) : NULL;
    return frame->code && (!call || call->type == TYPE_STATE);
}

// Whether the class's frames from that label on surely never call any of the
// actions. Stock frames and jumps get the benefit of the doubt.
static bool NeverCalls(const class_t *class, const char *label,
                       const char *const *actions, const char *const *others)
{
    const int first = Class_State(class->type, label);
    int state = first, mark = first;
    // Brent's algorithm: the mark moves up at each power of two.
    for (int step = 1; state > NULL_STATE && step < LONGEST_RUN; step++)
    {
        const frame_t *frame = Library_Frame(loaded.library, state);
        if (!frame || MayJump(frame) || CallsAny(frame, actions)
            || CallsAny(frame, others)
            || (step > 1 && state == Class_State(class->type, "See")))
        {
            return false;
        }
        state = frame->next;
        if (frame->tics < 0 || state == mark)
        {
            return true;
        }
        mark = step & (step - 1) ? mark : state;
    }
    return false;
}

static position_t LabelPosition(const class_t *class, const char *label)
{
    return Library_Frame(loaded.library, Class_State(class->type, label))
        ->position;
}

static bool HasOwnSenses(const class_t *class)
{
    while (class && !class->senses)
    {
        class = Library_Parent(loaded.library, class);
    }
    return class != NULL;
}

static void AdviseOnModes(const class_t *class, const senses_t *senses)
{
    static const char *const standing[] = {"Spawn", "Idle"},
                             *const walking[] = {"Search", "Patrol"};
    for (int i = 0; i < COUNT_OF(standing); i++)
    {
        if (HasOwnSenses(class) && Class_State(class->type, "See") > NULL_STATE
            && NeverCalls(class, standing[i], looks, chases))
        {
            ADVISE(LabelPosition(class, standing[i]),
                   "'%s' has senses, but its %s frames never call A_Look, so "
                   "it cannot wake there",
                   class->name, standing[i]);
        }
        if (Senses_Has(senses, SET_BEHAVIOUR)
            && NeverCalls(class, walking[i], chases, chases))
        {
            ADVISE(LabelPosition(class, walking[i]),
                   "the %s frames of '%s' never call A_Chase, so it cannot "
                   "walk there",
                   walking[i], class->name);
        }
    }
}

// A label that nothing leads to, and that is nearly one of the engine's.
static void AdviseOnSpelling(const class_t *class, name_slot_t label)
{
    const library_t *library = loaded.library;
    const frame_t *frame = Library_Frame(library, label.value);
    const frame_t *before = Library_Frame(library, label.value - 1);
    if (!frame || frame->owner != class->type
        || (before && before->next == label.value)
        || strpbrk(label.name, ".0123456789")
        || Names_Get(&library->named_labels, label.name) != NAME_ABSENT)
    {
        return;
    }
    nearest_t nearest = {.typo = label.name};
    for (int i = 0; i < COUNT_OF(entered_labels); i++)
    {
        Nearest_Offer(&nearest, entered_labels[i]);
    }
    if (nearest.best && Names_Get(&class->labels, nearest.best) == NAME_ABSENT)
    {
        ADVISE(frame->position,
               "nothing leads to the label '%s'; did you mean '%s'?",
               label.name, nearest.best);
    }
}

// Looking and chasing leave a loop only now and then.
static bool TakesNoTime(const frame_t *frame)
{
    static const char *const leaving[] = {"A_Raise",         "A_Lower",
                                          "A_CheckReload",   "A_ReFire",
                                          "A_CloseShotgun2", NULL};
    if (frame && loaded.library->classes.items[frame->owner]->weapon)
    {
        return frame->tics == 0 && !MayJump(frame) && !CallsAny(frame, leaving);
    }
    return frame && frame->tics == 0
           && (!frame->code
               || (OnlyCall(frame)
                   && (CallsAny(frame, looks) || CallsAny(frame, chases))));
}

// Each frame is passed once: a walk that meets its own mark has found a loop.
// An item's `Fail` is written as such a loop.
static void AdviseOnLoops(const library_t *library)
{
    const class_t *inventory = Library_Find(library, "Inventory");
    int *marks = Memory_Allocate(library->frames.count + 1, sizeof(int));
    for (int start = 0; start < library->frames.count; start++)
    {
        const frame_t *frame = &library->frames.items[start];
        // A frame after Stop or Goto, with no label, is seldom entered.
        if (!frame->labelled
            && (!start || frame[-1].next != library->host.stock_states + start))
        {
            continue;
        }
        while (TakesNoTime(frame) && !marks[frame - library->frames.items])
        {
            marks[frame - library->frames.items] = start + 1;
            frame = Library_Frame(library, frame->next);
        }
        if (frame && marks[frame - library->frames.items] == start + 1
            && (library->classes.items[frame->owner]->weapon
                || !Library_IsA(library, library->classes.items[frame->owner],
                                inventory)))
        {
            ADVISE(frame->position,
                   "these frames of '%s' loop and take no time; give one a "
                   "duration",
                   library->classes.items[frame->owner]->name);
        }
    }
    free(marks);
}

void Advice_OnStates(void)
{
    const library_t *library = loaded.library;
    AdviseOnLoops(library);
    for (int type = 0; type < library->classes.count; type++)
    {
        const class_t *class = library->classes.items[type];
        if (class->origin != ORIGIN_MOD)
        {
            continue;
        }
        for (int i = 0; i < class->labels.capacity; i++)
        {
            if (class->labels.slots[i].name)
            {
                AdviseOnSpelling(class, class->labels.slots[i]);
            }
        }
        if (!class->left_out && !class->has_heir && Class_Senses(type))
        {
            AdviseOnModes(class, Class_Senses(type));
        }
    }
}
