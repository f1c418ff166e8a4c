// Switching objects on and off.

#ifndef WOOF_ACTOR_THINK_H
#define WOOF_ACTOR_THINK_H

#include "p_mobj.h"

void Actor_Activate(mobj_t *mobj, bool on);

#endif
