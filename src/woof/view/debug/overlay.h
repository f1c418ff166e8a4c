// The automap's view of every monster's senses and plans.

#ifndef WOOF_VIEW_DEBUG_OVERLAY_H
#define WOOF_VIEW_DEBUG_OVERLAY_H

#include "woof/view/draw/canvas.h"

// Before the automap's walls: the filled shapes.
void Overlay_DrawGround(void);

// After them: the lines, the monsters and their modes.
void Overlay_DrawFigures(void);

// The player's visibility and the last noise, at the head of the area, which
// shrinks.
void Overlay_DrawWords(screen_box_t *area);

#endif
