// p_pspr.c as ZDoom has it, for a mod's weapon: it runs the states of the
// weapon and flash layers as the player, and raises, fires and lowers. Doom's
// own weapons stay with the engine.

#ifndef WOOF_ACTOR_WEAPONS_LAYERS_H
#define WOOF_ACTOR_WEAPONS_LAYERS_H

#include "base/fixed.h"
#include "woof/actor/weapons/owning.h"

// Of the weapon's layer, in pixels from the top.
#define WEAPON_TOP FIX(32)
#define WEAPON_BOTTOM FIX(128)

// While stowed, the weapon is lowered and cannot be fired, be it Doom's or a
// mod's. It is saved, and ends with the level or the player's life.
void Weapons_Stow(player_t *player, bool stowed);

// Whether a pull of that trigger would be heeded now, with no change pending.
bool Weapons_IsReady(const player_t *player, fire_mode_t mode);

// For actions. A state of 0 or less empties the layer.
void Layers_Set(player_t *player, psprnum_t layer, int state);
int Layers_State(const player_t *player, const char *label);

// With NO_STATE it picks Fire or Hold, or their alternates.
void Layers_Fire(player_t *player, fire_mode_t mode, int state);

// If there is too little for that mode, it changes to the best other weapon.
bool Layers_CheckAmmo(player_t *player, fire_mode_t mode);

void Layers_Deselect(player_t *player);

// Makes the pending weapon the one in hand.
void Layers_BringUp(player_t *player);

// The buttons that he holds, as ZD_BT_ bits.
int Layers_Buttons(const player_t *player);

// Whether it is a codepointer that only a weapon can run.
bool Layers_OwnsCodepointer(void (*codepointer)(void));

#endif
