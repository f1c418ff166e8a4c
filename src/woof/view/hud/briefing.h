// A mission's briefing, as its level starts and on its key: a sheet over the
// view or, if the mission has a picture, a page that fills the screen.

#ifndef WOOF_VIEW_HUD_BRIEFING_H
#define WOOF_VIEW_HUD_BRIEFING_H

#include "woof/view/draw/canvas.h"

void Briefing_Start(void);

// Whether it is up. Hints wait for it.
bool Briefing_IsShown(void);

bool Briefing_FillsScreen(void);

// If it is up.
void Briefing_Draw(screen_box_t area);

#endif
