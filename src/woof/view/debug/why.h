// Picks the monster under the crosshair, and shows its reasons.

#ifndef WOOF_VIEW_DEBUG_WHY_H
#define WOOF_VIEW_DEBUG_WHY_H

#include "woof/view/draw/canvas.h"

void Why_Start(void);

// At the head of the area, which shrinks. `charted` is whether the automap's
// overlay is on the screen.
void Why_Draw(screen_box_t *area, bool charted);

#endif
