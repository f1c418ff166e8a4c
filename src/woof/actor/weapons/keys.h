// With a mod's weapons loaded, the weapon keys ask for a slot or a neighbour.
// The request travels in the tic, and the game works out which weapon it means.

#ifndef WOOF_ACTOR_WEAPONS_KEYS_H
#define WOOF_ACTOR_WEAPONS_KEYS_H

// The oldest request that no tic has carried yet, as bits of its `extra`.
int WeaponKeys_Take(void);

#endif
