// Small pictures that are painted once, pixel by pixel, and then copied to the
// screen eight pixels at a time: the HUD's icons and letters.

#ifndef WOOF_VIEW_DRAW_STENCIL_H
#define WOOF_VIEW_DRAW_STENCIL_H

#include "woof/view/draw/canvas.h"

// All zeros until it is made.
typedef struct
{
    int variant; // its owner's word for what it shows; never 0
    int width, height;
    int pitch;       // bytes a row: a multiple of 8
    uint8_t *pixels; // for each row its colours, then 0xff wherever it is clear
} stencil_t;

// Makes it clear, at that size. False, with nothing done, if it already shows
// that variant.
bool Stencil_Begin(stencil_t *stencil, int variant, int width, int height);

void Stencil_Fill(stencil_t *stencil, screen_box_t box, colour_t colour);

// Clipped, as all drawing is.
void Stencil_Draw(const stencil_t *stencil, screen_point_t corner);

#endif
