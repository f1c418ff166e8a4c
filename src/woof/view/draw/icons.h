// The HUD's pixel art.

#ifndef WOOF_VIEW_DRAW_ICONS_H
#define WOOF_VIEW_DRAW_ICONS_H

#include "woof/view/draw/canvas.h"

typedef enum
{
    ICON_EYE,
    ICON_QUERY,
    ICON_LENS,
    ICON_BANG,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_SPEAKER,
    ICON_LEFT_FOOT,
    ICON_RIGHT_FOOT,
    ICON_SETTING,
    ICON_JEWEL,
    ICON_COUNT
} icon_t;

typedef struct
{
    ink_t ink;
    int tone;  // of its body; highlights and shadows lie either side
    int scale; // pixels for each of its own
} icon_style_t;

// The whole number of pixels nearest to a dot.
int Icon_Scale(void);

// With a black outline.
void Icon_Draw(icon_t icon, screen_point_t centre, icon_style_t style);

#endif
