#include "vocab/constants.h"

#include "base/memory.h"

const constant_word_t constant_words[] = {
#define FAMILY(prefix, help)
#define CONSTANT(id, value, ...) {.name = #id, value, SUPPORT_##__VA_ARGS__},
#include "vocab/constants.def"
#undef FAMILY
#undef CONSTANT
};

const constant_family_t constant_families[] = {
#define FAMILY(prefix, help) {#prefix, help},
#define CONSTANT(name, value, ...)
#include "vocab/constants.def"
};

const int constant_word_count = COUNT_OF(constant_words);
const int constant_family_count = COUNT_OF(constant_families);

const constant_word_t *Constant_Find(const char *name)
{
    for (int i = 0; i < constant_word_count; i++)
    {
        if (WORD_IS(constant_words[i], name))
        {
            return &constant_words[i];
        }
    }
    return NULL;
}
