// A narrow font with lower case, for figures and file names.

#ifndef WOOF_VIEW_DRAW_FINE_FONT_H
#define WOOF_VIEW_DRAW_FINE_FONT_H

#include "woof/view/draw/canvas.h"

#define FINE_FONT_HEIGHT 8

// In its own pixels, with the gap after it. All but ASCII shows as `?`.
int FineFont_Advance(unsigned char code);

void FineFont_Draw(unsigned char code, screen_point_t at, int scale,
                   colour_t colour);

#endif
