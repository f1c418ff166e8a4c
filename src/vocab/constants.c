#include "vocab/constants.h"

#include <strings.h>

#include "base/memory.h"

const constant_word_t constant_words[] = {
#define FAMILY(prefix, help)
#define CONSTANT(name, value, support) {#name, value, SUPPORT_##support},
#include "vocab/constants.def"
#undef FAMILY
#undef CONSTANT
};

const constant_family_t constant_families[] = {
#define FAMILY(prefix, help) {#prefix, help},
#define CONSTANT(name, value, support)
#include "vocab/constants.def"
};

const int constant_word_count = COUNT_OF(constant_words);
const int constant_family_count = COUNT_OF(constant_families);

const constant_word_t *Constant_Find(const char *name)
{
    for (int i = 0; i < constant_word_count; i++)
    {
        if (!strcasecmp(constant_words[i].name, name))
        {
            return &constant_words[i];
        }
    }
    return NULL;
}
