#include "tools/pictures/image.h"

#include <spng.h>
#include <string.h>

#include "base/file.h"
#include "base/fixed.h"
#include "base/memory.h"
#include "woof/view/draw/fine_font.h"

#define TEXT_SCALE 2

// The bands fall evenly in brightness, so they read without colour too.
static const struct spng_plte_entry palette[PAINT_COUNT] = {
    [PAINT_VOID] = {12, 12, 16, 255},
    [PAINT_PANEL] = {26, 26, 32, 255},
    [PAINT_FLOOR] = {44, 44, 48, 255},
    [PAINT_STEP] = {20, 24, 34, 255},
    [PAINT_FAINT] = {160, 160, 168, 255},
    [PAINT_WHITE] = {245, 245, 245, 255},
    [PAINT_BLACK] = {0, 0, 0, 255},
    [PAINT_RED] = {255, 48, 48, 255},
    [PAINT_DOOR] = {255, 140, 30, 255},
    [PAINT_BLOCK] = {255, 90, 240, 255},
    [PAINT_BAND] = {244, 230, 92, 255},
    {176, 216, 84, 255},
    {108, 196, 104, 255},
    {56, 170, 128, 255},
    {40, 140, 144, 255},
    {48, 108, 148, 255},
    {60, 78, 140, 255},
    {66, 48, 112, 255},
};

image_t Image_New(int width, int height)
{
    return (image_t){width, height, Memory_Allocate(width, height)};
}

void Image_Fill(image_t *image, dot_t corner, int width, int height,
                paint_t paint)
{
    const int left = (int)Int_Clamp(corner.x, 0, image->width);
    const int right = (int)Int_Clamp(corner.x + width, left, image->width);
    for (int y = (int)Int_Max(corner.y, 0);
         y < Int_Min(corner.y + height, image->height); y++)
    {
        memset(&image->paints[y * image->width + left], paint, right - left);
    }
}

void Image_Line(image_t *image, dot_t from, dot_t to, int width, paint_t paint)
{
    const int64_t steps =
        Int_Max(Int_Max(Int_Abs(to.x - from.x), Int_Abs(to.y - from.y)), 1);
    for (int64_t i = 0; i <= steps; i++)
    {
        const dot_t dot = {
            (int)((from.x * (steps - i) + to.x * i + steps / 2) / steps)
                - width / 2,
            (int)((from.y * (steps - i) + to.y * i + steps / 2) / steps)
                - width / 2};
        Image_Fill(image, dot, width, width, paint);
    }
}

void Image_Disc(image_t *image, dot_t centre, int radius, paint_t paint)
{
    for (int dy = -radius; dy <= radius; dy++)
    {
        const int half = (int)Int_Sqrt(radius * (radius + 1) - dy * dy);
        Image_Fill(image, (dot_t){centre.x - half, centre.y + dy}, 2 * half + 1,
                   1, paint);
    }
}

int Image_TextWidth(const char *text)
{
    int width = 0;
    for (; *text; text++)
    {
        width += TEXT_SCALE * FineFont_Advance(*text);
    }
    return width;
}

void Image_Text(image_t *image, dot_t corner, const char *text, paint_t paint)
{
    for (; *text; text++)
    {
        const char *rows = FineFont_Rows(*text);
        const int pitch = FineFont_Advance(*text);
        for (int i = 0; rows[i]; i++)
        {
            if (rows[i] == '#')
            {
                Image_Fill(image,
                           (dot_t){corner.x + i % pitch * TEXT_SCALE,
                                   corner.y + i / pitch * TEXT_SCALE},
                           TEXT_SCALE, TEXT_SCALE, paint);
            }
        }
        corner.x += TEXT_SCALE * pitch;
    }
}

bool Image_Save(const image_t *image, const char *path)
{
    struct spng_ihdr header = {.width = image->width,
                               .height = image->height,
                               .bit_depth = 8,
                               .color_type = SPNG_COLOR_TYPE_INDEXED};
    struct spng_plte colours = {.n_entries = PAINT_COUNT};
    memcpy(colours.entries, palette, sizeof(palette));

    spng_ctx *encoder = spng_ctx_new(SPNG_CTX_ENCODER);
    spng_set_option(encoder, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_ihdr(encoder, &header);
    spng_set_plte(encoder, &colours);
    int error = spng_encode_image(encoder, image->paints,
                                  (size_t)image->width * image->height,
                                  SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    size_t size = 0;
    void *png = error ? NULL : spng_get_png_buffer(encoder, &size, &error);
    spng_ctx_free(encoder);

    const bool saved = png && File_Replace(path, png, size);
    free(png);
    return saved;
}
