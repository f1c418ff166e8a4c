// A picture in a few colours, drawn in memory and saved as a PNG.

#ifndef TOOLS_PICTURES_IMAGE_H
#define TOOLS_PICTURES_IMAGE_H

#include <stdbool.h>
#include <stdint.h>

#define BAND_COUNT 8
#define LETTER_HEIGHT 14 // pixels, of a capital

typedef enum
{
    PAINT_VOID,
    PAINT_PANEL,
    PAINT_FLOOR,
    PAINT_STEP,
    PAINT_FAINT,
    PAINT_WHITE,
    PAINT_BLACK,
    PAINT_RED,
    PAINT_DOOR,
    PAINT_BLOCK,
    PAINT_BAND, // the first and brightest; the rest follow
    PAINT_COUNT = PAINT_BAND + BAND_COUNT
} paint_t;

typedef struct
{
    int x, y;
} dot_t;

typedef struct
{
    int width, height;
    uint8_t *paints; // release with free
} image_t;

image_t Image_New(int width, int height);

// All of these are clipped.
void Image_Fill(image_t *image, dot_t corner, int width, int height,
                paint_t paint);
void Image_Line(image_t *image, dot_t from, dot_t to, int width, paint_t paint);
void Image_Disc(image_t *image, dot_t centre, int radius, paint_t paint);
void Image_Text(image_t *image, dot_t corner, const char *text, paint_t paint);

// In pixels.
int Image_TextWidth(const char *text);

// On failure, errno says why, and an earlier file is untouched.
bool Image_Save(const image_t *image, const char *path);

#endif
