// Keeps monsters from shutting each other in. One in a teleport closet is stock
// until it gets out, and one that stands in the way steps aside.

#ifndef WOOF_STEALTH_CLOSET_H
#define WOOF_STEALTH_CLOSET_H

#include "woof/stealth/monster.h"

// Hands it to its senses once it has left.
void Closet_Watch(monster_t *monster);

// Monsters cannot teleport onto each other, so one that stood idle on a
// destination would strand a closet. This moves its post aside. If the monster
// is on a walk and held up, it asks those in its way to let it pass.
void Closet_MakeWay(monster_t *monster);

#endif
