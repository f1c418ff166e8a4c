// Capitals and figures for the pictures, the same whatever the game's font.

#ifndef TOOLS_PICTURES_LETTERS_H
#define TOOLS_PICTURES_LETTERS_H

#include "tools/pictures/image.h"

#define LETTER_WIDTH 12 // pixels, with the gap
#define LETTER_HEIGHT 14

// From the top left corner. Returns the x at which the text ends.
int Letters_Write(image_t *image, dot_t corner, const char *text,
                  paint_t paint);

#endif
