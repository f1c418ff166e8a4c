// What a player holds, beyond what player_t can say. While his readyweapon or
// pendingweapon is WP_CLASS, the weapon is the class that is named here.

#ifndef WOOF_OBJECT_HAND_H
#define WOOF_OBJECT_HAND_H

#include "d_player.h"

// The one number before wp_nochange that is no weapon of the engine's.
#define WP_CLASS NUMWEAPONS

// What the weapon's present frame allows. A_WeaponReady sets them.
typedef enum
{
    MAY_FIRE = 1 << 0,
    MAY_ALTFIRE = 1 << 1,
    MAY_RELOAD = 1 << 2,
    MAY_SWITCH = 1 << 3,
    MAY_BOB = 1 << 4,
} leave_t;

typedef struct
{
    int32_t ready, pending; // types; NO_TYPE for empty hands
    int32_t last;           // the type that was held before
    uint32_t leaves;        // bits of leave_t
    int32_t old_buttons;    // the last tic's, as ZD_BT_ bits
    int32_t waited; // tics for which a change has been pending, with no trigger
                    // held

    bool alternate;      // its latest attack was AltFire
    bool refire_yields;  // A_ReFire gives way to a change of weapon
    bool refuses_switch; // WRF_DISABLESWITCH
    bool stalled;        // its states ran away, and were stopped
    bool stowed;         // both hands are busy with something else
    bool reborn;         // has yet to get his starting items
    bool raise_due;      // Select runs in the first tic

    // The picture of each layer, which `####` keeps.
    int32_t sprite[NUMPSPRITES], frame[NUMPSPRITES];

    // Within one tic, so not saved.
    bool flash_begun, attacked;
} hand_t;

hand_t *Hand_Of(const player_t *player);

// The mod's weapon that he holds. NO_TYPE for Doom's own, and for none.
int Hand_Weapon(const player_t *player);

// Whether what he holds is for close quarters only.
bool Hand_IsMelee(const player_t *player);

#endif
