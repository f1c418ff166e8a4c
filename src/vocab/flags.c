#include "vocab/flags.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"

const flag_word_t flag_words[] = {
#define FLAG(name, help) {#name, FLAG_##name, SUPPORT_FULL, help},
#include "vocab/flags.def"

#define LOOKS(name) {#name, FLAG_COUNT, SUPPORT_COSMETIC, HELP_LOOKS},
#define MOOT(name) {#name, FLAG_COUNT, SUPPORT_COSMETIC, HELP_MOOT},
#define PLAY(name) {#name, FLAG_COUNT, SUPPORT_NONE, HELP_PLAY},
#include "vocab/flags_lacking.def"
};

const int flag_word_count = COUNT_OF(flag_words);

const flag_word_t *Flag_Find(const char *name)
{
    const char *dot = strchr(name, '.');
    for (int i = 0; i < flag_word_count; i++)
    {
        if (!strcasecmp(flag_words[i].name, dot ? dot + 1 : name))
        {
            return &flag_words[i];
        }
    }
    return NULL;
}
