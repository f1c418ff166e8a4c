// Reads the mods' senses again in the running level, and shows the outcome.

#ifndef WOOF_VIEW_DEBUG_RELOAD_H
#define WOOF_VIEW_DEBUG_RELOAD_H

#include "woof/view/draw/canvas.h"

void Reload_Run(void);

// Whether there is an outcome to show.
bool Reload_HasNews(void);

// At the head of the area, which shrinks.
void Reload_Draw(screen_box_t *area);

#endif
