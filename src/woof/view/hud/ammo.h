// What the status bar has no room for: the name of the weapon that the player
// changes to, and the second ammunition of a mod's weapon.

#ifndef WOOF_VIEW_HUD_AMMO_H
#define WOOF_VIEW_HUD_AMMO_H

#include "woof/view/draw/canvas.h"

// At the foot of the area, on the left.
void Ammo_Draw(screen_box_t area);

#endif
