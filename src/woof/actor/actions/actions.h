// Runs the compiled code of a frame or a Damage expression on an object.

#ifndef WOOF_ACTOR_ACTIONS_ACTIONS_H
#define WOOF_ACTOR_ACTIONS_ACTIONS_H

#include <stdbool.h>

struct mobj_s;

typedef struct
{
    int jump;       // a state, or NO_STATE
    bool succeeded; // as a CustomInventory judges it
} effect_t;

void Actions_Load(void);

// The code belongs to `state`, and its labels to the class `owner`.
effect_t Actions_Run(struct mobj_s *self, int owner, int state, int code);

// An expression, as a whole number.
int Actions_Evaluate(struct mobj_s *self, int code);

// Runs one of Doom's codepointers so that it minds the properties and flags of
// the object's class.
void Actions_RunCodepointer(struct mobj_s *mobj,
                            void (*codepointer)(struct mobj_s *mobj));

#endif
