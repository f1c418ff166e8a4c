// The routes that a mission's Thing blocks give to single guards.

#ifndef WOOF_STEALTH_OWN_ROUTES_H
#define WOOF_STEALTH_OWN_ROUTES_H

#include "woof/stealth/monster.h"

// Puts it on its route, or takes it off one that it no longer has. False if
// its beat stays as it was.
bool OwnRoutes_Assign(monster_t *monster);

#endif
