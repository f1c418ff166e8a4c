#include "woof/view/draw/inks.h"

#include "doomtype.h"
#include "i_video.h"
#include "w_wad.h"
#include "z_zone.h"

#include "base/fixed.h"

#define PALETTE_SIZE 256
#define CHANNELS 3

// Each lies on a ramp of Doom's palette, so that its tones keep their hue.
static const uint8_t channels[INK_COUNT][CHANNELS] = {
    [INK_BLACK] = {0, 0, 0},           [INK_GREY] = {160, 160, 160},
    [INK_WHITE] = {240, 240, 240},     [INK_GREEN] = {112, 240, 104},
    [INK_YELLOW] = {255, 230, 70},     [INK_ORANGE] = {255, 127, 27},
    [INK_RED] = {255, 20, 20},         [INK_BLUE] = {83, 83, 255},
    [INK_PURPLE] = {255, 0, 255},      [INK_BRONZE] = {191, 167, 143},
    [INK_PARCHMENT] = {255, 235, 219},
};

static colour_t tones[INK_COUNT][TONE_WHITE + 1];
static uint8_t brightness[PALETTE_SIZE];

static int Toned(int channel, int tone)
{
    if (tone <= TONE_FULL)
    {
        return channel * tone / TONE_FULL;
    }
    return channel
           + (UINT8_MAX - channel) * (tone - TONE_FULL)
                 / (TONE_WHITE - TONE_FULL);
}

static void Mix(void)
{
    static bool mixed;
    if (mixed)
    {
        return;
    }
    mixed = true;

    byte *palette = W_CacheLumpName("PLAYPAL", PU_CACHE);
    for (int ink = 0; ink < INK_COUNT; ink++)
    {
        const uint8_t *rgb = channels[ink];
        for (int tone = 0; tone <= TONE_WHITE; tone++)
        {
            tones[ink][tone] =
                I_GetNearestColor(palette, Toned(rgb[0], tone),
                                  Toned(rgb[1], tone), Toned(rgb[2], tone));
        }
    }
    for (int i = 0; i < PALETTE_SIZE; i++, palette += CHANNELS)
    {
        brightness[i] =
            (uint8_t)Int_Max(palette[0], Int_Max(palette[1], palette[2]));
    }
}

colour_t Ink_Tone(ink_t ink, int tone)
{
    Mix();
    return tones[ink][Int_Clamp(tone, 0, TONE_WHITE)];
}

int Colour_Brightness(colour_t colour)
{
    Mix();
    return brightness[colour];
}
