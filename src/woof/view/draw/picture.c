#include "woof/view/draw/picture.h"

#include "i_video.h"
#include "m_swap.h"
#include "r_defs.h"
#include "w_wad.h"
#include "z_zone.h"

#include "base/memory.h"
#include "woof/load/patches.h"
#include "woof/view/draw/stencil.h"

#define MOST_SIDE 4096 // pixels
#define CHANNELS 3

// Samples along each side of a pixel of the screen.
#define SAMPLES 3

// Of each channel, in the table of mixed colours.
#define MIX_BITS 6

// The screen's pixels are shown this much taller than wide.
#define TALLNESS(length) ((length)*6 / 5)

typedef struct
{
    int width, height;
    uint16_t *pixels; // by rows: 0 for clear, or one more than the colour
} picture_t;

screen_box_t Picture_Fit(const char *name, screen_box_t room)
{
    const patch_t *patch = Patches_Get(W_CheckNumForName(name));
    const int width = patch ? TALLNESS(SHORT(patch->width)) : 0;
    const int height = patch ? SHORT(patch->height) : 0;
    if (height <= 0 || height > MOST_SIDE || width > TALLNESS(MOST_SIDE))
    {
        return (screen_box_t){0};
    }
    return (screen_box_t){room.x, room.y,
                          MIN(room.width, room.height * width / height),
                          MIN(room.height, room.width * height / width)};
}

static bool CopyPost(void *user, patch_post_t post)
{
    const picture_t *picture = user;
    for (int i = 0; i < post.count && post.y + i < picture->height; i++)
    {
        picture->pixels[(post.y + i) * picture->width + post.x] =
            post.colours[i] + 1;
    }
    return true;
}

static colour_t Nearest(byte *palette, const int rgb[CHANNELS])
{
    static uint16_t known[1 << CHANNELS * MIX_BITS]; // one more than the colour
    int key = 0;
    for (int i = 0; i < CHANNELS; i++)
    {
        key = key << MIX_BITS | rgb[i] >> (8 - MIX_BITS);
    }
    if (!known[key])
    {
        known[key] = I_GetNearestColor(palette, rgb[0], rgb[1], rgb[2]) + 1;
    }
    return known[key] - 1;
}

// The mean of what lies under the pixel, so that thin lines survive shrinking.
static void Mix(const picture_t *picture, byte *palette, stencil_t *stencil,
                int x, int y)
{
    int rgb[CHANNELS] = {0}, solid = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++)
    {
        const int column = (x * SAMPLES + i % SAMPLES) * picture->width
                           / (stencil->width * SAMPLES);
        const int row = (y * SAMPLES + i / SAMPLES) * picture->height
                        / (stencil->height * SAMPLES);
        const int colour = picture->pixels[row * picture->width + column] - 1;
        solid += colour >= 0;
        for (int channel = 0; channel < CHANNELS && colour >= 0; channel++)
        {
            rgb[channel] += palette[colour * CHANNELS + channel];
        }
    }
    if (solid > SAMPLES * SAMPLES / 2)
    {
        Stencil_Fill(stencil, (screen_box_t){x, y, 1, 1},
                     Nearest(palette, (int[]){rgb[0] / solid, rgb[1] / solid,
                                              rgb[2] / solid}));
    }
}

static void Paint(stencil_t *stencil, int lump)
{
    const patch_t *patch = Patches_Get(lump);
    picture_t picture = {SHORT(patch->width), SHORT(patch->height), NULL};
    picture.pixels = Memory_Allocate((size_t)picture.width * picture.height,
                                     sizeof(*picture.pixels));
    Patches_Visit(lump, CopyPost, &picture);

    byte *palette = W_CacheLumpName("PLAYPAL", PU_CACHE);
    for (int y = 0; y < stencil->height; y++)
    {
        for (int x = 0; x < stencil->width; x++)
        {
            Mix(&picture, palette, stencil, x, y);
        }
    }
    free(picture.pixels);
}

void Picture_Draw(const char *name, screen_box_t box)
{
    static stencil_t stencil;
    const int lump = W_CheckNumForName(name);
    if (stencil.width != box.width || stencil.height != box.height)
    {
        stencil.variant = 0;
    }
    if (Stencil_Begin(&stencil, lump + 1, box.width, box.height))
    {
        Paint(&stencil, lump);
    }
    Stencil_Draw(&stencil, (screen_point_t){box.x, box.y});
}
