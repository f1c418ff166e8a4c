// Named colours (inks) and their shades (tones), matched to the nearest entries
// of whatever PLAYPAL is loaded.

#ifndef WOOF_VIEW_DRAW_INKS_H
#define WOOF_VIEW_DRAW_INKS_H

#include <stdint.h>

typedef enum
{
    INK_BLACK,
    INK_GREY,
    INK_WHITE,
    INK_GREEN,
    INK_YELLOW,
    INK_ORANGE,
    INK_RED,
    INK_BLUE,
    INK_PURPLE,
    INK_BRONZE,
    INK_PARCHMENT,
    INK_COUNT
} ink_t;

// Tones run from black, through the ink itself, to white.
#define TONE_FULL 16
#define TONE_WHITE 24

// An index into the palette.
typedef uint8_t colour_t;

colour_t Ink_Tone(ink_t ink, int tone);

static inline colour_t Ink_Full(ink_t ink)
{
    return Ink_Tone(ink, TONE_FULL);
}

// The brightest channel of a colour, from 0 to 255.
int Colour_Brightness(colour_t colour);

#endif
