// A mod's own words on the screen: A_Print's, and those that go to the engine's
// message line, such as pickup messages and obituaries.

#ifndef WOOF_VIEW_HUD_MESSAGES_H
#define WOOF_VIEW_HUD_MESSAGES_H

#include "woof/view/draw/canvas.h"

// Centred, a little above the middle of the area, as in ZDoom.
void Messages_DrawPrint(screen_box_t area);

#endif
