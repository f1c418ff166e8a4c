#include "woof/actor/actions/call.h"

#include <strings.h>

#include "decorate/expr/arithmetic.h"

int Arg_Int(const call_t *call, int index)
{
    return Number_ToInt(call->values[index]);
}

bool Arg_Bool(const call_t *call, int index)
{
    return call->values[index] != 0;
}

fix_t Arg_Fixed(const call_t *call, int index)
{
    return Fix_Saturate(call->values[index]);
}

bam_t Arg_Angle(const call_t *call, int index)
{
    return Number_ToAngle(call->values[index]);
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
