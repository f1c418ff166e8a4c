// One call of an action, as its handler sees it. Arguments are numbered from
// 0, in the order of the signature in vocab/actions.def.

#ifndef WOOF_ACTOR_ACTIONS_CALL_H
#define WOOF_ACTOR_ACTIONS_CALL_H

#include "base/angle.h"
#include "decorate/expr/run.h"
#include "p_mobj.h"
#include "vocab/constants.h"
#include "woof/object/classes.h"
#include "woof/object/extras.h"

typedef struct
{
    mobj_t *self;
    int owner; // the class whose labels are meant
    int state; // that numbered jumps count from
    const number_t *values;
    int count;
    int variant;
    number_t result;
} call_t;

// An action has either a handler or a codepointer. A list ends with no name.
typedef struct
{
    const char *name;
    void (*handler)(call_t *call);
    int variant; // tells apart the actions that share a handler
    void (*codepointer)(mobj_t *mobj);
} binding_t;

#define BIND(name, handler)                                                    \
    {                                                                          \
#name, handler, 0, NULL                                                \
    }
#define BIND_AS(name, handler, variant)                                        \
    {                                                                          \
#name, handler, variant, NULL                                          \
    }
#define BIND_TO(name, codepointer)                                             \
    {                                                                          \
#name, NULL, 0, codepointer                                            \
    }
#define BIND_END                                                               \
    {                                                                          \
        NULL, NULL, 0, NULL                                                    \
    }

int Arg_Int(const call_t *call, int index); // also a name's number
bool Arg_Bool(const call_t *call, int index);
fix_t Arg_Fixed(const call_t *call, int index);
bam_t Arg_Angle(const call_t *call, int index);
const char *Arg_Text(const call_t *call, int index);
int Arg_Class(const call_t *call, int index); // or NO_TYPE
int Arg_Sound(const call_t *call, int index);
int Arg_State(const call_t *call, int index); // or NO_STATE

void Call_Return(call_t *call, int whole);
void Call_ReturnState(call_t *call, int state);

// Returns the state of a label argument, if the condition holds.
void Call_JumpIf(call_t *call, bool condition, int index);

number_t Variable_Read(mobj_t *mobj, place_t place);
void Variable_Write(mobj_t *mobj, place_t place, number_t value);

#endif
