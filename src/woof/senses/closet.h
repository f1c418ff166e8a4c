// A monster in a teleport closet is stock until it gets out.

#ifndef WOOF_SENSES_CLOSET_H
#define WOOF_SENSES_CLOSET_H

#include "woof/senses/sensing.h"

// Hands it to its senses once it has left.
void Closet_Watch(sensing_t *sensing);

// Monsters cannot teleport onto each other, so one that stopped where it
// arrived would strand the rest. True if it took a step away instead.
bool Closet_StepOffPad(sensing_t *sensing);

#endif
