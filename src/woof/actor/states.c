#include "woof/actor/states.h"

#include <stdio.h>

#include "decorate/expr/run.h"
#include "doomstat.h"
#include "i_printf.h"
#include "p_action.h"
#include "r_state.h"
#include "vocab/actions.h"
#include "woof/actor/actions/actions.h"
#include "woof/actor/actor.h"
#include "woof/actor/hands/hands.h"
#include "woof/actor/hooks.h"
#include "woof/actor/weapons/layers.h"
#include "woof/object/body.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"

// For one change of state, and all the changes that its actions cause.
#define MOST_STEPS 20000
#define MOST_NESTING 150

#define LONGEST_WAIT 100 // states searched for a look action

enum
{
    ARG_CODE,
    ARG_NO_DELAY
};

static int steps, nesting;

static int running = NO_STATE;

int States_Running(void)
{
    return running;
}

// The last label that is written before the frame.
static const char *LabelOf(int state, int owner)
{
    const names_t *labels = &Loaded_Class(owner)->labels;
    name_slot_t best = {"States", NO_STATE};
    for (int i = 0; i < labels->capacity; i++)
    {
        const name_slot_t slot = labels->slots[i];
        const frame_t *frame =
            slot.name ? Library_Frame(loaded.library, slot.value) : NULL;
        if (frame && frame->owner == owner && slot.value <= state
            && slot.value > best.value)
        {
            best = slot;
        }
    }
    return best.name;
}

void States_Runaway(int type, int state, const char *what)
{
    if (Traits_Of(type)->warned)
    {
        return;
    }
    Traits_Of(type)->warned = true;

    const frame_t *frame = Library_Frame(loaded.library, state);
    const position_t at =
        frame ? frame->position : Loaded_Class(type)->position;
    char place[200] = "";
    if (frame)
    {
        snprintf(place, sizeof(place), " (%s::%s, %s:%d)",
                 Class_Name(frame->owner), LabelOf(state, frame->owner),
                 at.source->name, at.line);
    }
    else if (at.source)
    {
        snprintf(place, sizeof(place), " (%s:%d)", at.source->name, at.line);
    }
    I_Printf(VB_WARNING, "warning: %s %s%s", Class_Name(type), what, place);
    displaymsg("%.100s %s%s", Class_Name(type), what, place);
}

// Marks a state as having compiled code. Only objects with extras get there,
// and ES_SetState runs the code itself.
static void RunCode(mobj_t *mobj)
{
    (void)mobj;
}

void Actor_SetAction(int state, int code, bool no_delay)
{
    states[state].action.p1 = code ? RunCode : NULL;
    states[state].args[ARG_CODE] = code;
    states[state].args[ARG_NO_DELAY] = no_delay;
}

static int CodeOf(const state_t *state)
{
    return state->action.p1 == RunCode ? (int)state->args[ARG_CODE] : 0;
}

static bool Calls(const state_t *state, const char *action)
{
    return CodeOf(state)
           && Program_Calls(Traits_Program(), CodeOf(state),
                            (int)(Action_Find(action) - action_words));
}

bool States_WaitsWithLookEx(int type)
{
    const state_t *state = &states[mobjinfo[type].spawnstate];
    for (int i = 0; i < LONGEST_WAIT && state != &states[S_NULL]; i++)
    {
        if (Calls(state, "A_LookEx") || Calls(state, "A_TurretLook")
            || Calls(state, "A_Look2"))
        {
            return true;
        }
        if (state->action.p1 == A_Look || Calls(state, "A_Look"))
        {
            return false;
        }
        state = &states[state->nextstate];
    }
    return false;
}

// False if the frame's duration is a plain number.
static bool RollDuration(mobj_t *mobj)
{
    const int code = CodeOf(mobj->state);
    const int duration = code ? Expr_Duration(Traits_Program(), code) : 0;
    if (duration)
    {
        mobj->tics = Int_Max(Actions_Evaluate(mobj, duration), -1);
    }
    return duration != 0;
}

void States_Begin(mobj_t *mobj)
{
    RollDuration(mobj);
}

// The engine halves Fast frames for everyone or for no one, and rounds down.
static void Hasten(mobj_t *mobj, const frame_t *frame, bool rolled)
{
    const bool halved = fastparm || gameskill == sk_nightmare;
    if (frame || halved != Body_IsFast(mobj))
    {
        const int usual = rolled ? mobj->tics
                          : frame
                              ? frame->tics
                              : mobj->tics * (halved && mobj->tics > 0 ? 2 : 1);
        mobj->tics = usual - (Body_IsFast(mobj) ? usual / 2 : 0);
    }
}

static void Show(mobj_t *mobj, int state)
{
    mobj->state = &states[state];
    mobj->tics = (int)mobj->state->tics;
    Class_ShowState(mobj);
    const bool rolled = RollDuration(mobj);
    if (mobj->state->flags & STATEF_SKILL5FAST
        && Corrected(CORRECT_FAST_ACTORS))
    {
        Hasten(mobj, Library_Frame(loaded.library, state), rolled);
    }
}

static effect_t Run(mobj_t *mobj, int owner, int state)
{
    const int outer = running;
    running = state;
    const effect_t effect =
        Actions_Run(mobj, owner, state, CodeOf(&states[state]));
    running = outer;
    return effect;
}

// Returns the state that the action jumps to, or NO_STATE.
static int Act(mobj_t *mobj)
{
    const state_t *state = mobj->state;
    if (Knockout_IsLimp(mobj))
    {
        return NO_STATE;
    }
    if (CodeOf(state))
    {
        return Run(mobj, mobj->type, (int)(state - states)).jump;
    }
    if (state->action.p1 && !Layers_OwnsCodepointer(state->action.v))
    {
        Actions_RunCodepointer(mobj, state->action.p1);
    }
    return NO_STATE;
}

static void MeasureSprite(mobj_t *mobj)
{
    const spritedef_t *sprite = &sprites[mobj->sprite];
    const int frame = mobj->frame & FF_FRAMEMASK;
    if (frame < sprite->numframes && sprite->spriteframes[frame].lump[0] >= 0)
    {
        mobj->actualheight =
            spritetopoffset[sprite->spriteframes[frame].lump[0]];
    }
}

static void Advance(mobj_t *mobj, int state)
{
    while (!Actor_IsGone(mobj))
    {
        if (state == S_NULL)
        {
            P_RemoveMobj(mobj);
            return;
        }
        Show(mobj, state);
        if (++steps > MOST_STEPS || nesting > MOST_NESTING)
        {
            States_Runaway(mobj->type, state,
                           "was stopped: its states loop and take no time");
            mobj->tics = -1;
            return;
        }
        const int jump = Act(mobj);
        if (jump == NO_STATE && mobj->tics != 0)
        {
            return;
        }
        state = jump == NO_STATE ? (int)mobj->state->nextstate : jump;
    }
}

bool ES_SetState(mobj_t *mobj, int state)
{
    steps = nesting++ ? steps : 0;
    Advance(mobj, state);
    nesting--;
    MeasureSprite(mobj);
    return !Actor_IsGone(mobj);
}

void States_RunNoDelay(mobj_t *mobj)
{
    if (CodeOf(mobj->state) && mobj->state->args[ARG_NO_DELAY]
        && mobj->state == &states[mobj->info->spawnstate])
    {
        const int jump = Act(mobj);
        if (jump != NO_STATE)
        {
            ES_SetState(mobj, jump);
        }
    }
}

int States_Find(const mobj_t *mobj, const char *label, int name)
{
    char joined[128];
    if (name)
    {
        snprintf(joined, sizeof(joined), "%s.%s", label, Symbol_Text(name));
    }
    return Int_Max(Class_State(mobj->type, name ? joined : label), 0);
}

bool States_Enter(mobj_t *mobj, int state)
{
    if (state > 0)
    {
        P_SetMobjState(mobj, state);
    }
    return state > 0;
}

int States_Idle(const mobj_t *mobj)
{
    const int idle = States_Find(mobj, "Idle", 0);
    return idle ? idle : mobj->info->spawnstate;
}

bool States_RunChain(mobj_t *owner, int item, int state)
{
    bool succeeded = false;
    steps = nesting++ ? steps : 0;
    while (state > 0 && !Actor_IsGone(owner))
    {
        if (++steps > MOST_STEPS || nesting > MOST_NESTING)
        {
            States_Runaway(item, state,
                           "was stopped: its states loop and take no time");
            break;
        }
        const effect_t effect =
            CodeOf(&states[state])
                ? Run(owner, item, state)
                : (effect_t){NO_STATE, !Corrected(CORRECT_INVENTORY)};
        const int next = effect.jump != NO_STATE ? effect.jump
                                                 : (int)states[state].nextstate;
        // Fail is a state that leads to itself.
        succeeded = (succeeded || effect.succeeded) && next != state;
        state = next == state ? 0 : next;
    }
    nesting--;
    return succeeded;
}

void States_Activate(mobj_t *mobj, bool on)
{
    const kind_t kind = Traits_Of(mobj->type)->kind;
    const int state = States_Find(mobj, on ? "Active" : "Inactive", 0);
    if (!Body_IsMonster(mobj) && Using_Switch(mobj, on))
    {
        return;
    }
    if (kind == KIND_SWITCHABLE || (kind == KIND_SWITCHING && on))
    {
        if (Edition_Has(2))
        {
            values_t *values = Values_Edit(mobj);
            values->marks = on ? values->marks & ~MARK_INACTIVE
                               : values->marks | MARK_INACTIVE;
        }
        States_Enter(mobj, state);
    }
    else if (Body_IsMonster(mobj) && mobj->health > 0
             && Values_HasFlag(Values_Of(mobj), FLAG_DORMANT) == on)
    {
        Flags_Set(mobj, FLAG_DORMANT, !on);
        if (!States_Enter(mobj, state))
        {
            mobj->tics = on ? 1 : -1;
        }
    }
}
