// A monster in a teleport closet is stock until it gets out.

#ifndef WOOF_SENSES_CLOSET_H
#define WOOF_SENSES_CLOSET_H

#include "woof/senses/sensing.h"

// Hands it to its senses once it has left.
void Closet_Watch(sensing_t *sensing);

// Monsters cannot teleport onto each other, so one that stood idle on a
// destination would strand a closet. This moves its post aside.
void Closet_MakeWay(sensing_t *sensing);

#endif
