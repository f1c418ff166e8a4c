#include "woof/view/draw/stencil.h"

#include <string.h>

#include "base/memory.h"

#define CHUNK 8 // pixels
#define CLEAR 0xff

static uint8_t *Colours(const stencil_t *stencil, int y)
{
    return stencil->pixels + (ptrdiff_t)y * 2 * stencil->pitch;
}

bool Stencil_Begin(stencil_t *stencil, int variant, int width, int height)
{
    if (stencil->variant == variant)
    {
        return false;
    }
    free(stencil->pixels);
    const int pitch = (width + CHUNK - 1) / CHUNK * CHUNK;
    *stencil = (stencil_t){variant, width, height, pitch, NULL};
    stencil->pixels = Memory_Allocate(2 * height + 1, pitch + 1);
    for (int y = 0; y < height; y++)
    {
        memset(Colours(stencil, y) + pitch, CLEAR, pitch);
    }
    return true;
}

void Stencil_Fill(stencil_t *stencil, screen_box_t box, colour_t colour)
{
    box =
        Box_Overlap(box, (screen_box_t){0, 0, stencil->width, stencil->height});
    for (int y = box.y; y < box.y + box.height; y++)
    {
        memset(Colours(stencil, y) + box.x, colour, box.width);
        memset(Colours(stencil, y) + stencil->pitch + box.x, 0, box.width);
    }
}

void Stencil_Draw(const stencil_t *stencil, screen_point_t corner)
{
    const int pitch = stencil->pitch;
    const screen_box_t box = Canvas_Clipped(
        (screen_box_t){corner.x, corner.y, pitch, stencil->height});
    for (int y = box.y; y < box.y + box.height; y++)
    {
        uint8_t *out = Canvas_Row(y) + box.x;
        const uint8_t *in = Colours(stencil, y - corner.y) + box.x - corner.x;
        int x = 0;
        for (; x + CHUNK <= box.width; x += CHUNK)
        {
            uint64_t ground, colours, clear;
            memcpy(&ground, out + x, CHUNK);
            memcpy(&colours, in + x, CHUNK);
            memcpy(&clear, in + pitch + x, CHUNK);
            ground = (ground & clear) | colours;
            memcpy(out + x, &ground, CHUNK);
        }
        for (; x < box.width; x++)
        {
            out[x] = (out[x] & in[pitch + x]) | in[x];
        }
    }
}
