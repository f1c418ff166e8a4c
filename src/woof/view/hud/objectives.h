// A mission's objectives on the HUD: their list, word of what has just been
// met, failed or refused, and the notice that the mission is lost.

#ifndef WOOF_VIEW_HUD_OBJECTIVES_H
#define WOOF_VIEW_HUD_OBJECTIVES_H

#include "woof/view/draw/canvas.h"

// The part of the area that a centred sheet may take.
screen_box_t Objectives_Column(screen_box_t area);

// Adds them to the sheet, under a heading.
void Objectives_List(void);

void Objectives_DrawNews(screen_box_t area);

// In the automap's corner.
void Objectives_DrawList(screen_box_t area);

#endif
