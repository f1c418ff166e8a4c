// The look action of a monster with senses, and its answers to stock's tests
// of sight.

#ifndef WOOF_SENSES_LOOK_H
#define WOOF_SENSES_LOOK_H

#include "woof/senses/sensing.h"

// Starts a look or chase action. NULL if it should go on as in stock.
sensing_t *Look_Prepare(mobj_t *mobj);

// True if it took a target. Stock's search also finds the players' friends.
bool Look_Round(sensing_t *sensing);

#endif
