// Keeps the parts of the screen off one another. Whatever is drawn claims its
// box, the engine's status bar and widgets first, and each later part asks
// here for a place that is still free.

#ifndef WOOF_VIEW_DRAW_LAYOUT_H
#define WOOF_VIEW_DRAW_LAYOUT_H

#include "woof/view/draw/canvas.h"

typedef enum
{
    SHIFT_UP = 1,
    SHIFT_DOWN = 2,
    SHIFT_EITHER = SHIFT_UP | SHIFT_DOWN
} shift_t;

// Forgets the last frame. Between these two, the engine's patches claim too.
void Layout_Begin(void);
void Layout_EngineDone(void);

// Shaded boxes and icons claim their own.
void Layout_Claim(screen_box_t box);
bool Layout_IsFree(screen_box_t box);

// Moves the box as little as will clear all claims, keeping it within the rows
// of `area`. False if there is no such place: then it must not be drawn.
bool Layout_Fit(screen_box_t *box, screen_box_t area, shift_t shift);

// The tallest part of the box that nothing crosses; the highest, if any such
// part has `enough` height.
screen_box_t Layout_FreePart(screen_box_t box, int enough);

#endif
