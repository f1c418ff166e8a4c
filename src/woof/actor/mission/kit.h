// A mission's starting kit.

#ifndef WOOF_ACTOR_MISSION_KIT_H
#define WOOF_ACTOR_MISSION_KIT_H

#include "decorate/mission.h"

struct mobj_s;

// Tops the player up, so what he brings from the last level is not doubled.
void Kit_Give(const mission_t *mission, struct mobj_s *player);

// Whether the class is a weapon, Doom's own or a mod's.
bool Kit_IsWeapon(int type);

#endif
