// ZDoom's option constants, for expressions and for the code behind actions.

#ifndef VOCAB_CONSTANTS_H
#define VOCAB_CONSTANTS_H

#include "vocab/words.h"

enum
{
#define FAMILY(prefix, help)
#define CONSTANT(name, value, ...) ZD_##name = (value),
#include "vocab/constants.def"
#undef FAMILY
#undef CONSTANT
};

typedef struct
{
    const char *name; // its family's prefix, `_`, and the rest
    int32_t value;
    support_t support;
    int since; // the edition that brought it
} constant_word_t;

typedef struct
{
    const char *prefix;
    const char *help;
} constant_family_t;

extern const constant_word_t constant_words[];
extern const int constant_word_count;
extern const constant_family_t constant_families[];
extern const int constant_family_count;

const constant_word_t *Constant_Find(const char *name);

#endif
