// The actions that belong to Earshot's senses.

#include "woof/stealth/senses.h"
#include "vocab/acoustics.h"
#include "woof/actor/actions/bindings.h"

static void MakeNoise(call_t *call)
{
    Senses_MakeNoise(call->self, Int_Clamp(Arg_Int(call, 0), 0, FULL_LOUDNESS));
}

static void Alarm(call_t *call)
{
    Senses_Alarm(call->self, Arg_Fixed(call, 0));
}

static void JumpIfMode(call_t *call)
{
    Call_JumpIf(call, Senses_Mode(call->self) == Mode_Find(Arg_Text(call, 0)),
                1);
}

const binding_t sense_bindings[] = {
    BIND(A_MakeNoise, MakeNoise), BIND_TO(A_Forget, Senses_Forget),
    BIND(A_Alarm, Alarm), BIND(A_JumpIfMode, JumpIfMode), BIND_END};
