// Earshot's share of a save: the objects' names, and then, if definitions are
// on, every part's snapshot.

#ifndef WOOF_SAVE_STATE_H
#define WOOF_SAVE_STATE_H

#include "formats/savefile.h"

// Release the result's `written` with free.
stream_t State_Capture(void);

// For the objects that the engine has just loaded. What the save does not hold
// starts afresh. If this fails, the level must be loaded again.
bool State_Restore(const savefile_t *save);

#endif
