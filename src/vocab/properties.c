#include "vocab/properties.h"

#include "base/memory.h"

#define FAR 32767
#define LEAST INT32_MIN
#define MOST INT32_MAX

// In the order of bounce_type_t.
static const choice_t bounce_types[] = {
    {"None", SUPPORT_FULL},        {"Doom", SUPPORT_FULL},
    {"Heretic", SUPPORT_FULL},     {"Hexen", SUPPORT_FULL},
    {"DoomCompat", SUPPORT_FULL},  {"HereticCompat", SUPPORT_FULL},
    {"HexenCompat", SUPPORT_FULL}, {"Grenade", SUPPORT_FULL},
    {"Classic", SUPPORT_FULL},     {NULL, SUPPORT_FULL}};

// In the order of the STYLE_ constants.
static const choice_t render_styles[] = {
    {"None", SUPPORT_FULL},        {"Normal", SUPPORT_FULL},
    {"Fuzzy", SUPPORT_FULL},       {"SoulTrans", SUPPORT_FULL},
    {"OptFuzzy", SUPPORT_FULL},    {"Stencil", SUPPORT_FULL},
    {"Translucent", SUPPORT_FULL}, {"Add", SUPPORT_FULL},
    {"Shaded", SUPPORT_COSMETIC},  {"TranslucentStencil", SUPPORT_FULL},
    {"Shadow", SUPPORT_COSMETIC},  {"Subtract", SUPPORT_COSMETIC},
    {"AddStencil", SUPPORT_FULL},  {"AddShaded", SUPPORT_COSMETIC},
    {NULL, SUPPORT_FULL}};

static const choice_t bob_styles[] = {
    {"Normal", SUPPORT_FULL}, {"Inverse", SUPPORT_FULL},
    {"Alpha", SUPPORT_FULL},  {"InverseAlpha", SUPPORT_FULL},
    {"Smooth", SUPPORT_FULL}, {"InverseSmooth", SUPPORT_FULL},
    {NULL, SUPPORT_FULL}};

#define LACKING(text, support, help)                                           \
    {.name = text, PROPERTY_COUNT, support, "*", "", "", 0, 0, help, NULL},

const property_word_t property_words[] = {
#define PROPERTY(id, text, ...)                                                \
    {.name = text, PROPERTY_##id, SUPPORT_FULL, __VA_ARGS__},
#include "vocab/properties.def"

#define NO_LONGER_PLAY(text)                                                   \
    {.name = text,                                                             \
     PROPERTY_COUNT,                                                           \
     SUPPORT_COSMETIC,                                                         \
     "*",                                                                      \
     "",                                                                       \
     "",                                                                       \
     0,                                                                        \
     0,                                                                        \
     HELP_LOOKS,                                                               \
     .since = 2},
#define LOOKS(name) LACKING(name, SUPPORT_COSMETIC, HELP_LOOKS)
#define MOOT(name) LACKING(name, SUPPORT_COSMETIC, HELP_MOOT)
#define PLAY(name) LACKING(name, SUPPORT_NONE, HELP_PLAY)
#include "vocab/properties_lacking.def"
};

const int property_word_count = COUNT_OF(property_words);

const property_word_t *Property_Find(const char *name)
{
    for (int i = 0; i < property_word_count; i++)
    {
        if (WORD_IS(property_words[i], name))
        {
            return &property_words[i];
        }
    }
    return NULL;
}
