// The player's hands and body, and the things that he works with them: what
// the rest of Earshot asks of this folder.

#ifndef WOOF_ACTOR_HANDS_HANDS_H
#define WOOF_ACTOR_HANDS_HANDS_H

#include "base/geometry.h"
#include "d_player.h"
#include "p_mobj.h"

// using.c

// Thing_Activate and Thing_Deactivate, for a lamp or a machine. False if the
// thing is neither.
bool Using_Switch(mobj_t *thing, bool on);

// Whether it is inactive with no frames for that, and so is drawn as soot.
bool Using_LooksOut(const mobj_t *thing);

// Damage of that type, a name, passes along the line and this far round it.
// If it is Water, it douses what `maker` sees there, shootable or not. Says
// whether it did.
bool Using_Splash(mobj_t *maker, int type, vec3_t from, vec3_t to, fix_t reach);

// The same, along the way that a missile is about to go.
bool Using_FliesThroughFlame(mobj_t *missile);

// Whether the use key would now deactivate it.
bool Using_WouldTurnOff(const mobj_t *thing);

// Whether this level has any of what hands do.
bool Hands_On(void);

// The same, for damage that has reached the thing itself.
void Using_Wet(mobj_t *thing, int type);

// carrying.c

// The body that he carries, or NULL.
mobj_t *Carrying_Body(const player_t *player);
bool Carrying_IsCarried(const mobj_t *body);
void Carrying_PutDown(player_t *player);

// knockouts.c

// Gets up when it has room, if it has been woken. Call in its tic.
void Knockout_Think(mobj_t *body);

// Whether its frames are to pass without their actions.
bool Knockout_IsLimp(const mobj_t *mobj);

// Makes an unconscious body a dead one, and counts the kill.
void Knockout_Finish(mobj_t *body);

// crouching.c

// Whether his last press of the key was to crouch.
bool Crouching_IsWanted(const player_t *player);

#endif
