#include "woof/object/classes.h"

#include <stdio.h>
#include <strings.h>

#include "info.h"
#include "p_mobj.h"

#include "woof/object/definitions.h"

int Class_Find(const char *name)
{
    const class_t *class = Library_Find(loaded.library, name);
    return class && !Loaded_Class(class->type)->left_out ? class->type
                                                         : NO_TYPE;
}

const char *Class_Nearest(const char *typo)
{
    return Library_NearestClass(loaded.library, typo);
}

const char *Class_Name(int type)
{
    return Loaded_Class(type)->name;
}

int Class_Parent(int type)
{
    const int parent = Loaded_Class(type)->parent;
    return Loaded_Class(parent)->left_out ? NO_TYPE : parent;
}

bool Class_IsA(int type, int ancestor)
{
    return type == ancestor
               ? type != NO_TYPE
               : ancestor != NO_TYPE
                     && Library_IsA(loaded.library, Loaded_Class(type),
                                    Loaded_Class(ancestor));
}

bool Class_IsNew(int type)
{
    return type >= loaded.first_new_type;
}

int Class_StockAncestor(int type)
{
    while (Class_IsNew(type))
    {
        type = Class_Parent(type);
    }
    return type;
}

int Class_Replacement(int type)
{
    if (!loaded.active)
    {
        return type;
    }
    const int replacement = Loaded_Class(type)->replacement;
    return replacement == NO_TYPE ? type : replacement;
}

// With nothing loaded, the engine lacks the states of the built-in Actor.
static int Lookup(int type, const char *label, bool exact)
{
    const int state =
        Library_State(loaded.library, Loaded_Class(type), label, exact);
    return loaded.any || state < loaded.library->host.stock_states ? state
                                                                   : NO_STATE;
}

int Class_State(int type, const char *label)
{
    return Lookup(type, label, true);
}

int Class_NearestState(int type, const char *label)
{
    return Lookup(type, label, false);
}

int Class_StateAfter(int state, int count)
{
    return Library_StateAfter(loaded.library, state, count);
}

// Of two labels on one frame, the first in the alphabet wins.
static name_slot_t NearerLabel(const names_t *labels, int state,
                               name_slot_t best)
{
    for (int i = 0; i < labels->capacity; i++)
    {
        const name_slot_t label = labels->slots[i];
        if (label.name && label.value > S_NULL && label.value <= state
            && Class_StateAfter(label.value, state - label.value) == state
            && (label.value > best.value
                || (label.value == best.value
                    && strcasecmp(label.name, best.name) < 0)))
        {
            best = label;
        }
    }
    return best;
}

state_name_t Class_NameState(int type, int state)
{
    const frame_t *frame = Library_Frame(loaded.library, state);
    name_slot_t best = {NULL, S_NULL};
    for (type = frame ? frame->owner : type; type != NO_TYPE;
         type = Class_Parent(type))
    {
        best = NearerLabel(&Loaded_Class(type)->labels, state, best);
    }
    state_name_t name = {""};
    if (best.name)
    {
        snprintf(name.text, sizeof(name.text),
                 state > best.value ? "%.100s+%d" : "%.100s", best.name,
                 state - best.value);
    }
    return name;
}

void Class_ShowState(mobj_t *mobj)
{
    const state_t *state = mobj->state;
    const frame_t *frame =
        loaded.any ? Library_Frame(loaded.library, (int)(state - states))
                   : NULL;
    const int picture = mobj->frame & FF_FRAMEMASK;
    mobj->frame = state->frame;
    if (!frame || frame->sprite[0])
    {
        mobj->sprite = state->sprite;
    }
    if (frame && frame->picture == SAME_PICTURE)
    {
        mobj->frame |= picture;
    }
}
