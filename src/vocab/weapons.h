// The player's weapons, by the engine's numbers and ZDoom's class names.

#ifndef VOCAB_WEAPONS_H
#define VOCAB_WEAPONS_H

#include <strings.h>

#include "vocab/acoustics.h"

// Each weapon has a noise of its own name and number.
#define WEAPON_COUNT WEAPON_NOISE_COUNT

static inline const char *Weapon_Name(int weapon)
{
    return weapon >= 0 && weapon < WEAPON_COUNT ? acoustic_words[weapon].name
                                                : "None";
}

// Ignores case. -1 if there is none.
static inline int Weapon_Find(const char *name)
{
    int weapon = WEAPON_COUNT - 1;
    while (weapon >= 0 && strcasecmp(name, Weapon_Name(weapon)) != 0)
    {
        weapon--;
    }
    return weapon;
}

#endif
