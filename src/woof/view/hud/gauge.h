// The light gem, with its bar of distance on the left and the noise meter on
// the right.

#ifndef WOOF_VIEW_HUD_GAUGE_H
#define WOOF_VIEW_HUD_GAUGE_H

#include "woof/view/draw/canvas.h"

void Gauge_Start(void);

// At the foot of the area. Returns what is left above it.
screen_box_t Gauge_Draw(screen_box_t area);

#endif
