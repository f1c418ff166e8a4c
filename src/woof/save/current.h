// The stamp of the definitions in this process.

#ifndef WOOF_SAVE_CURRENT_H
#define WOOF_SAVE_CURRENT_H

#include "formats/stamp.h"

// Whether or not they are switched on.
stamp_t Current_Loaded(void);

// Empty while they are switched off.
stamp_t Current_Active(void);

#endif
