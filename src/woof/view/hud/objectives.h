// A mission on the HUD: the briefing and objectives, at the start, on their key
// and on the automap; and word of what has just been met, failed or refused.

#ifndef WOOF_VIEW_HUD_OBJECTIVES_H
#define WOOF_VIEW_HUD_OBJECTIVES_H

#include "woof/view/draw/canvas.h"

void Objectives_Start(void);

// Whether the briefing is up. Hints wait for it.
bool Briefing_IsShown(void);

// Keeps clear of what is drawn already.
void Objectives_Draw(screen_box_t area);

#endif
