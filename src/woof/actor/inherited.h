// The stock codepointers, in the states that a new class inherits.

#ifndef WOOF_ACTOR_INHERITED_H
#define WOOF_ACTOR_INHERITED_H

#include "p_mobj.h"

// Runs one so that it minds the class's properties and flags.
void Inherited_Run(mobj_t *mobj, void (*codepointer)(mobj_t *mobj));

#endif
