// What a weapon's actions share with each other, and with the actions that
// any actor may run.

#ifndef WOOF_ACTOR_WEAPONS_WIELDING_H
#define WOOF_ACTOR_WEAPONS_WIELDING_H

#include "woof/actor/actions/call.h"
#include "woof/actor/weapons/owning.h"

// The player, if the call is from a frame of the weapon in his hand. An item's
// states may run the same actions, but use no ammunition.
player_t *Wielder(const call_t *call);

fire_mode_t Wielder_Mode(const player_t *player);

// What is left of the frame that makes the call: a layer's, or else the
// actor's.
int *Wielder_Tics(const call_t *call);

// Shows a player's body firing.
void Wielder_Pose(const call_t *call);

// Takes one shot's ammunition, if it is a weapon's call. False if there is too
// little.
bool Wielder_Pays(const call_t *call);

// Makes the weapon's noise and flash, if it is a weapon's call.
void Wielder_Discharges(const call_t *call);

// In degrees, downward. Demos and peers do not know where a player looks, so
// there his aim is level, and setting it only jolts the view.
fix_t Wielder_Pitch(const player_t *player);
void Wielder_SetPitch(player_t *player, fix_t degrees);

#endif
