// The light gem above the status bar, which shows how visible the player is.
// The bar on its left shows from how far, and the one on its right how loud he
// is.

#ifndef WOOF_VIEW_HUD_GAUGE_H
#define WOOF_VIEW_HUD_GAUGE_H

#include "woof/view/draw/canvas.h"

void Gauge_Start(void);

// At the foot of the area. Returns what is left above it.
screen_box_t Gauge_Draw(screen_box_t area);

#endif
