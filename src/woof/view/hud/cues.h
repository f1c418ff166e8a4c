// Cues: a line of text on the HUD that says why a monster has just noticed the
// player.

#ifndef WOOF_VIEW_HUD_CUES_H
#define WOOF_VIEW_HUD_CUES_H

#include "woof/view/draw/canvas.h"

void Cues_Start(void);

// At the foot of the area. False if there is none to show.
bool Cues_Draw(screen_box_t area);

#endif
