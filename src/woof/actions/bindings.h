// The handlers of the actions, a list for each family.

#ifndef WOOF_ACTIONS_BINDINGS_H
#define WOOF_ACTIONS_BINDINGS_H

#include "woof/actions/call.h"

extern const binding_t doom_bindings[];
extern const binding_t sense_bindings[];

#define BINDING_LISTS doom_bindings, sense_bindings

#endif
