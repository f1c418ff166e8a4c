// Earshot's share of a save: from edition 2 a glossary, then the objects'
// names, and then, if definitions are on, what every part syncs.

#ifndef WOOF_SAVE_STATE_H
#define WOOF_SAVE_STATE_H

#include "formats/savefile.h"

// Release the result's `written` with free.
stream_t State_Capture(void);

// Of the same, less the glossary.
uint32_t State_Checksum(void);

// Checks that all which the save holds still exists. Nothing is touched.
bool State_Prepare(savefile_t *save, refusal_t *refusal);

// For the objects that the engine has just loaded. What the save does not hold
// starts afresh. If this fails, the level must be loaded again.
bool State_Restore(const savefile_t *save);

#endif
