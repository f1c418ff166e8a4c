#include "woof/actor/colours.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/fixed.h"
#include "base/list.h"
#include "i_video.h"
#include "w_wad.h"
#include "z_zone.h"

#define COLOURS 256
#define CUBE_BITS 5

typedef struct
{
    uint8_t to[COLOURS];
} translation_t;

static LIST(translation_t) translations;

static const struct
{
    const char *name;
    int32_t colour;
} named[] = {
    {"black", 0x000000},     {"white", 0xffffff},    {"gray", 0xbebebe},
    {"grey", 0xbebebe},      {"darkgray", 0xa9a9a9}, {"darkgrey", 0xa9a9a9},
    {"red", 0xff0000},       {"darkred", 0x8b0000},  {"green", 0x00ff00},
    {"darkgreen", 0x006400}, {"blue", 0x0000ff},     {"darkblue", 0x00008b},
    {"lightblue", 0xadd8e6}, {"yellow", 0xffff00},   {"gold", 0xffd700},
    {"orange", 0xffa500},    {"brown", 0xa52a2a},    {"purple", 0xa020f0},
    {"pink", 0xffc0cb},      {"cyan", 0x00ffff},     {"magenta", 0xff00ff}};

static uint8_t *Palette(void)
{
    static uint8_t palette[3 * COLOURS];
    static bool read;
    if (!read)
    {
        const int lump = W_GetNumForName("PLAYPAL");
        memcpy(palette, W_CacheLumpNum(lump, PU_CACHE),
               Int_Min(W_LumpLength(lump), sizeof(palette)));
        read = true;
    }
    return palette;
}

static int32_t Pack(const int rgb[3])
{
    return (int32_t)(Int_Clamp(rgb[0], 0, 255) << 16
                     | Int_Clamp(rgb[1], 0, 255) << 8
                     | Int_Clamp(rgb[2], 0, 255));
}

uint8_t Colours_Nearest(int32_t colour)
{
    return I_GetNearestColor(Palette(), colour >> 16 & 255, colour >> 8 & 255,
                             colour & 255);
}

int32_t Colours_Read(const setting_t *setting)
{
    const char *text = setting->values[0].text;
    int rgb[3] = {0};
    if (setting->values[2].given)
    {
        for (int i = 0; i < 3; i++)
        {
            rgb[i] = (int)Int_Clamp(strtol(setting->values[i].text, NULL, 10),
                                    0, 255);
        }
        return Pack(rgb);
    }
    for (int i = 0; i < COUNT_OF(named); i++)
    {
        if (!strcasecmp(text, named[i].name))
        {
            return named[i].colour;
        }
    }
    unsigned parts[3] = {0};
    sscanf(text + (*text == '#'), "%2x %2x %2x", &parts[0], &parts[1],
           &parts[2]);
    return Pack((const int[]){(int)parts[0], (int)parts[1], (int)parts[2]});
}

static int Brightness(int index)
{
    const uint8_t *rgb = &Palette()[3 * index];
    return (rgb[0] * 77 + rgb[1] * 143 + rgb[2] * 37) / 257;
}

// The colour that is `share` of `whole` along the way between two.
static uint8_t Between(const float ends[6], int share, int whole)
{
    int rgb[3];
    for (int i = 0; i < 3; i++)
    {
        const float along =
            ends[i] + (ends[i + 3] - ends[i]) * (float)share / (float)whole;
        rgb[i] = along > 255 ? 255 : along > 0 ? (int)along : 0;
    }
    return Colours_Nearest(Pack(rgb));
}

// Reads the numbers, whatever stands between them.
static int ReadNumbers(const char *text, float *numbers, int most)
{
    int count = 0;
    while (count < most && *(text += strcspn(text, "0123456789.")))
    {
        char *end;
        const float number = strtof(text, &end);
        numbers[count++] = number < 255 ? number : 255;
        text = end > text ? end : text + 1;
    }
    return count;
}

// `form` is the first sign after the `=`.
static uint8_t Translate(char form, const float *n, int index, int step,
                         int steps)
{
    const uint8_t *own = &Palette()[3 * index];
    switch (form)
    {
        case '[':
            return Between(n, step, steps);
        case '%':
            return Between((const float[]){n[0] * 255, n[1] * 255, n[2] * 255,
                                           n[3] * 255, n[4] * 255, n[5] * 255},
                           Brightness(index), 255);
        case '#':
            return Between((const float[]){0, 0, 0, n[0], n[1], n[2]},
                           Brightness(index), 255);
        case '@':
            return Between(
                (const float[]){own[0], own[1], own[2], n[1], n[2], n[3]},
                (int)n[0], 100);
        default:
            return (uint8_t)((int)n[0] + (int)(n[1] - n[0]) * step / steps);
    }
}

static void AddRange(translation_t *table, const char *text)
{
    static const char *const shorthands[][2] = {
        {"0", "112:127=96:111"},
        {"1", "112:127=64:79"},
        {"2", "112:127=32:47"},
        {"Ice", "0:255=%[0.04,0.03,0.07]:[0.9,0.9,1.1]"}};
    for (int i = 0; i < COUNT_OF(shorthands); i++)
    {
        text = strcasecmp(text, shorthands[i][0]) ? text : shorthands[i][1];
    }
    const char *equals = strchr(text, '=');
    float numbers[8] = {0};
    if (!equals || ReadNumbers(text, numbers, COUNT_OF(numbers)) < 4)
    {
        return;
    }
    const char form = equals[1 + strspn(equals + 1, " ")];
    const int first = (int)numbers[0];
    const int last = (int)numbers[1];
    const int steps = (int)Int_Abs(last - first);
    for (int step = 0; step <= steps; step++)
    {
        const int index = first + (last < first ? -step : step);
        table->to[index] =
            Translate(form, &numbers[2], index, step, (int)Int_Max(steps, 1));
    }
}

int Colours_AddTranslation(const setting_t *setting)
{
    translation_t table;
    for (int i = 0; i < COLOURS; i++)
    {
        table.to[i] = (uint8_t)i;
    }
    for (int i = 0; i < SETTING_MAX_VALUES && setting->values[i].given; i++)
    {
        AddRange(&table, setting->values[i].text);
    }
    LIST_PUSH(&translations, table);
    return translations.count;
}

int Colours_AddTint(int32_t colour)
{
    const float ends[6] = {0,
                           0,
                           0,
                           (float)(colour >> 16 & 255),
                           (float)(colour >> 8 & 255),
                           (float)(colour & 255)};
    translation_t table;
    for (int i = 0; i < COLOURS; i++)
    {
        const uint8_t *rgb = &Palette()[3 * i];
        table.to[i] =
            Between(ends, Int_Max(rgb[0], Int_Max(rgb[1], rgb[2])), 255);
    }
    LIST_PUSH(&translations, table);
    return translations.count;
}

const uint8_t *Colours_Translation(int translation)
{
    return translation > 0 && translation <= translations.count
               ? translations.items[translation - 1].to
               : NULL;
}

// Colours_Nearest through a coarse cube, fast enough to fill a blend table.
static uint8_t NearestRoughly(const int rgb[3])
{
    static uint16_t cube[1 << 3 * CUBE_BITS]; // an index plus one
    const int spare = 8 - CUBE_BITS;
    int cell = 0;
    int centre[3];
    for (int i = 0; i < 3; i++)
    {
        const int level = (int)Int_Min(rgb[i], 255) >> spare;
        cell = cell << CUBE_BITS | level;
        centre[i] = level * 255 / ((1 << CUBE_BITS) - 1);
    }
    if (!cube[cell])
    {
        cube[cell] = Colours_Nearest(Pack(centre)) + 1;
    }
    return (uint8_t)(cube[cell] - 1);
}

static uint8_t Mix(int behind, int front, int level, bool additive)
{
    const int kept = additive ? BLEND_LEVELS : BLEND_LEVELS - level;
    const uint8_t *old = &Palette()[3 * behind];
    int rgb[3];
    int change = 0;
    for (int i = 0; i < 3; i++)
    {
        rgb[i] =
            (old[i] * kept + Palette()[3 * front + i] * level) / BLEND_LEVELS;
        change += (int)Int_Abs(rgb[i] - old[i]);
    }
    return change < 8 ? (uint8_t)behind : NearestRoughly(rgb);
}

uint8_t *Colours_Blend(int level, bool additive)
{
    static uint8_t *tables[2][BLEND_LEVELS + 1];
    uint8_t **table = &tables[additive][level];
    if (!*table)
    {
        *table = Memory_Allocate(COLOURS, COLOURS);
        for (int i = 0; i < COLOURS * COLOURS; i++)
        {
            (*table)[i] = Mix(i / COLOURS, i % COLOURS, level, additive);
        }
    }
    return *table;
}
