// Boxes of small text on a dimmed background, stacked down the screen.

#ifndef WOOF_VIEW_DEBUG_PANEL_H
#define WOOF_VIEW_DEBUG_PANEL_H

#include "woof/view/draw/lettering.h"

typedef struct
{
    char text[1024];
} panel_t;

// What does not fit is lost.
__attribute__((format(printf, 2, 3))) void Panel_Add(panel_t *panel,
                                                     const char *format, ...);

// At the head of the area, which shrinks to what is left. The ink is for a
// stripe down its side.
void Panel_Draw(const panel_t *panel, ink_t ink, screen_box_t *area);

#endif
