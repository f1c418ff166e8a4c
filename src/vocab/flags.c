#include "vocab/flags.h"

#include <string.h>

#include "base/memory.h"

const flag_word_t flag_words[] = {
#define FLAG(id, ...) {.name = #id, FLAG_##id, SUPPORT_FULL, __VA_ARGS__},
#include "vocab/flags.def"

#define NO_LONGER_PLAY(id)                                                     \
    {.name = #id, FLAG_COUNT, SUPPORT_COSMETIC, HELP_LOOKS, .since = 2},
#define LOOKS(id) {.name = #id, FLAG_COUNT, SUPPORT_COSMETIC, HELP_LOOKS},
#define MOOT(id) {.name = #id, FLAG_COUNT, SUPPORT_COSMETIC, HELP_MOOT},
#define PLAY(id) {.name = #id, FLAG_COUNT, SUPPORT_NONE, HELP_PLAY},
#include "vocab/flags_lacking.def"
};

const int flag_word_count = COUNT_OF(flag_words);

const flag_word_t *Flag_Find(const char *name)
{
    const char *dot = strchr(name, '.');
    for (int i = 0; i < flag_word_count; i++)
    {
        if (WORD_IS(flag_words[i], dot ? dot + 1 : name))
        {
            return &flag_words[i];
        }
    }
    return NULL;
}

int Flag_Number(flag_t flag)
{
    int number = 0;
    for (flag_t other = 0; other < flag; other++)
    {
        number += Edition_Has(flag_words[other].since);
    }
    return number;
}

flag_t Flag_Numbered(int number)
{
    flag_t flag = 0;
    while (flag < FLAG_COUNT
           && !(Edition_Has(flag_words[flag].since) && number-- == 0))
    {
        flag++;
    }
    return flag;
}
