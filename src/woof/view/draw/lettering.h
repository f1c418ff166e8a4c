// Draws and wraps text in any colour, in the game's HUD font or the fine font,
// at whole multiples of the font's size. Text is UTF-8, and is folded to ASCII.

#ifndef WOOF_VIEW_DRAW_LETTERING_H
#define WOOF_VIEW_DRAW_LETTERING_H

#include "woof/view/draw/layout.h"

// Text between two of these stands out in yellow.
#define STRESS "\x01"

// Text between these two is drawn on a key cap, and is never broken.
#define KEY_OPEN "\x02"
#define KEY_CLOSE "\x03"

typedef enum
{
    TYPE_FINE,   // for figures, in a font of its own
    TYPE_PROSE,  // for sentences
    TYPE_NORMAL, // as large as the game's messages
} type_size_t;

typedef struct
{
    int scale; // pixels for each of the font's
    ink_t ink;
    bool centred;
    bool fine;
} pen_t;

pen_t Lettering_Pen(type_size_t size, ink_t ink);
int Lettering_LineHeight(pen_t pen);

// The width of one line, in pixels.
int Lettering_Width(pen_t pen, const char *text);

// One line, from its top left corner.
void Lettering_Write(pen_t pen, screen_point_t at, const char *text);

// The box, at the origin, that the text fills when wrapped to that width.
screen_box_t Lettering_Measure(pen_t pen, int width, const char *text);

// Wraps at spaces and newlines, or else within a word.
void Lettering_Paragraph(pen_t pen, screen_box_t box, const char *text);

// A paragraph on a shaded ground, as near to `box` as is free in the area.
// `indent` is ground to the left of it. Returns the ground, or all zeros if
// there is no room.
screen_box_t Lettering_Note(pen_t pen, screen_box_t box, int indent,
                            const char *text, screen_box_t area, shift_t shift);

#endif
