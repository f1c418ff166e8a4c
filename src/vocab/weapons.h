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

// The codepointers of Doom's weapons, which are actions of the same names.
// clang-format off
#define DOOM_WEAPON_ACTIONS(X)                                                 \
    X(A_WeaponReady) X(A_Raise) X(A_Lower) X(A_ReFire) X(A_CheckReload)        \
    X(A_GunFlash) X(A_Light0) X(A_Light1) X(A_Light2) X(A_Punch) X(A_Saw)      \
    X(A_FirePistol) X(A_FireShotgun) X(A_FireShotgun2) X(A_OpenShotgun2)       \
    X(A_LoadShotgun2) X(A_CloseShotgun2) X(A_FireCGun) X(A_FireMissile)        \
    X(A_FirePlasma) X(A_BFGsound) X(A_FireBFG) X(A_FireOldBFG)
// clang-format on

#endif
