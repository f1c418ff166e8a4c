// A map's hints, each shown once, and the reminder of the sneak key.

#ifndef WOOF_VIEW_HUD_HINTS_H
#define WOOF_VIEW_HUD_HINTS_H

#include "woof/view/draw/canvas.h"

void Hints_Start(void);

// At the head of the area.
void Hints_Draw(screen_box_t area);

// At the foot of the area, in a level's first seconds.
void Hints_DrawSneakKey(screen_box_t area);

#endif
