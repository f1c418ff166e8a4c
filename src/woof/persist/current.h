// The stamp of the definitions in this process.

#ifndef WOOF_PERSIST_CURRENT_H
#define WOOF_PERSIST_CURRENT_H

#include "woof/persist/format/stamp.h"

// Whether or not they are switched on.
stamp_t Current_Loaded(void);

// Empty while they are switched off.
stamp_t Current_Active(void);

#endif
