// The game as the interpreter's host: it dispatches calls to their handlers,
// and reads their arguments.

#include "woof/actor/actions/call.h"

#include <assert.h>
#include <strings.h>

#include "i_system.h"

#include "decorate/expr/arithmetic.h"
#include "vocab/actions.h"
#include "woof/actor/actions/actions.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/states.h"
#include "woof/actor/touch.h"

static number_t Value(const call_t *call, int index)
{
    assert(index >= 0 && index < call->count);
    return call->values[index];
}

int Arg_Int(const call_t *call, int index)
{
    return Number_ToInt(Value(call, index));
}

bool Arg_Bool(const call_t *call, int index)
{
    return Value(call, index) != 0;
}

fix_t Arg_Fixed(const call_t *call, int index)
{
    return Fix_Saturate(Value(call, index));
}

bam_t Arg_Angle(const call_t *call, int index)
{
    return Number_ToAngle(Value(call, index));
}

const char *Arg_Text(const call_t *call, int index)
{
    return Symbol_Text(Arg_Int(call, index));
}

int Arg_Class(const call_t *call, int index)
{
    return Arg_Bool(call, index) ? Class_Find(Arg_Text(call, index)) : NO_TYPE;
}

int Arg_Sound(const call_t *call, int index)
{
    return Arg_Bool(call, index) ? Sound_Find(Arg_Text(call, index)) : 0;
}

int Arg_State(const call_t *call, int index)
{
    const int label = Arg_Int(call, index);
    if (label >= 0)
    {
        return label ? Class_StateAfter(call->state, label) : NO_STATE;
    }
    const int state = Class_NearestState(call->owner, Symbol_Text(-label));
    if (state > 0)
    {
        return state;
    }
    return strcasecmp(Symbol_Text(-label), "Null") ? NO_STATE : S_NULL;
}

void Call_Return(call_t *call, int whole)
{
    call->result = NUMBER(whole);
}

void Call_ReturnState(call_t *call, int state)
{
    call->result = NUMBER(state - NO_STATE);
}

void Call_JumpIf(call_t *call, bool condition, int index)
{
    if (condition)
    {
        Call_ReturnState(call, Arg_State(call, index));
    }
}

#define MOST_NESTING 160

typedef struct
{
    host_t host;
    call_t call;
} game_t;

static const binding_t **bindings; // for each of action_words

static const binding_t *BindingOf(const char *name)
{
    static const binding_t *const lists[] = {
        borrowed_bindings, bullet_bindings,    doom_bindings,
        harm_bindings,     inventory_bindings, jump_bindings,
        missile_bindings,  movement_bindings,  pointer_bindings,
        probe_bindings,    setter_bindings,    sound_bindings,
        spawning_bindings, special_bindings,   walking_bindings,
        firing_bindings,   handling_bindings,  sector_bindings};
    for (int i = 0; i < COUNT_OF(lists); i++)
    {
        for (const binding_t *binding = lists[i]; binding->name; binding++)
        {
            if (!strcasecmp(binding->name, name))
            {
                return binding;
            }
        }
    }
    return NULL;
}

void Actions_Load(void)
{
    bindings = Memory_Allocate(action_word_count, sizeof(*bindings));
    for (int i = 0; i < action_word_count; i++)
    {
        const action_word_t *word = &action_words[i];
        if (word->signature && !(bindings[i] = BindingOf(word->name)))
        {
            I_Error("%s has no handler", word->name);
        }
    }
}

static number_t Read(host_t *host, place_t place)
{
    return Variable_Read(((game_t *)host)->call.self, place);
}

static void Write(host_t *host, place_t place, number_t value)
{
    Variable_Write(((game_t *)host)->call.self, place, value);
}

static number_t Call(host_t *host, int action, const number_t *values,
                     int count)
{
    const binding_t *binding = bindings[action];
    call_t call = ((game_t *)host)->call;
    call.values = values;
    call.count = count;
    call.variant = binding->variant;
    if (binding->handler)
    {
        binding->handler(&call);
    }
    else
    {
        Actions_RunCodepointer(call.self, binding->codepointer);
    }
    host->stopped = Actor_IsGone(call.self);
    return call.result;
}

static expr_value_t Run(mobj_t *self, int owner, int state, int code)
{
    game_t game = {{Actor_Generator(), Read, Write, Call, false, 0},
                   {.self = self, .owner = owner, .state = state}};
    // A Damage expression can ask for itself.
    static int nesting;
    if (nesting > MOST_NESTING)
    {
        States_Runaway(owner, state,
                       "was stopped: its code calls itself without end");
        return (expr_value_t){TYPE_NONE, 0};
    }
    const move_t move = Touch_SaveMove();
    nesting++;
    const expr_value_t outcome = Expr_Run(Traits_Program(), code, &game.host);
    nesting--;
    Touch_RestoreMove(&move);
    if (game.host.passes > MOST_LOOP_PASSES)
    {
        States_Runaway(owner, state,
                       "was stopped: a loop in its code does not end");
        self->tics = self->player ? self->tics : -1;
    }
    return outcome;
}

effect_t Actions_Run(mobj_t *self, int owner, int state, int code)
{
    const expr_value_t outcome = Run(self, owner, state, code);
    if (outcome.type == TYPE_STATE)
    {
        return (effect_t){Number_ToInt(outcome.value) + NO_STATE, false};
    }
    return (effect_t){NO_STATE, outcome.type == TYPE_NONE || outcome.value};
}

int Actions_Evaluate(mobj_t *self, int code)
{
    const number_t value =
        Run(self, self->type, (int)(self->state - states), code).value;
    return Number_ToInt(Number_Operate(OP_TRUNCATE, TYPE_INTEGER, value, 0));
}
