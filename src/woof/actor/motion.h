// P_XYMovement and P_ZMovement as ZDoom has them, with Gravity, Friction and
// bouncing. Objects that need none of it are left to Woof.

#ifndef WOOF_ACTOR_MOTION_H
#define WOOF_ACTOR_MOTION_H

#include "p_mobj.h"

// Makes this tic's move; false if that is left to the engine.
bool Motion_Run(mobj_t *mobj);

// Whether it is a FLOORHUGGER or a CEILINGHUGGER, and puts it on its plane.
bool Motion_Hugs(const mobj_t *mobj);
void Motion_Hug(mobj_t *mobj);

// A ripper hurts each victim once in a tic, however many steps it takes.
bool Motion_FirstRip(const mobj_t *missile, mobj_t *victim);

#endif
