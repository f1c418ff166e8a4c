// A monster in a teleport closet is stock until it gets out.

#ifndef WOOF_STEALTH_CLOSET_H
#define WOOF_STEALTH_CLOSET_H

#include "r_defs.h"

#include "woof/stealth/monster.h"

// Hands it to its senses once it has left.
void Closet_Watch(monster_t *monster);

// A map may block a closet on purpose, with a monster that stock lets sleep.
static inline bool Closet_MayHaveToMakeWay(const monster_t *monster)
{
    const mind_t *mind = &monster->mind;
    return mind->mode == MODE_IDLE && monster->made_way_at <= mind->mode_since
           && !mind->in_ambush && Mind_Investigates(mind)
           && (!mind->has_post
               || monster->mobj->subsector->sector->soundtarget);
}

// Monsters cannot teleport onto each other, so one that stood idle on a
// destination would strand a closet. This moves its post aside.
void Closet_MakeWay(monster_t *monster);

#endif
