// A lump's picture at any size on the screen, with square pixels.

#ifndef WOOF_VIEW_DRAW_PICTURE_H
#define WOOF_VIEW_DRAW_PICTURE_H

#include "woof/view/draw/canvas.h"

// The largest box of its shape in the room, at the room's corner. It has no
// width if the lump is missing, or is no picture.
screen_box_t Picture_Fit(const char *name, screen_box_t room);

// In a box that Picture_Fit gave, moved anywhere.
void Picture_Draw(const char *name, screen_box_t box);

#endif
