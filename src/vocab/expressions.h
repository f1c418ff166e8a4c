// The variables and the arithmetic functions of expressions.

#ifndef VOCAB_EXPRESSIONS_H
#define VOCAB_EXPRESSIONS_H

#include <stdbool.h>

typedef enum
{
#define VARIABLE(id, ...) VARIABLE_##id,
#include "vocab/variables.def"
#undef VARIABLE
    VARIABLE_COUNT
} variable_t;

typedef struct
{
    const char *name;
    const char *zscript_name; // empty if it is the same
    bool decimal;
    bool writable;
    const char *unit;
    const char *help;
    int since; // the edition that brought it
} variable_word_t;

extern const variable_word_t variable_words[VARIABLE_COUNT];

// VARIABLE_COUNT if there is none of that name.
variable_t Variable_Find(const char *name);

#define ARG_COUNT 5 // the length of args[]

// Those from FUNCTION_RANDOM on draw random numbers.
typedef enum
{
#define FUNCTION(id, ...) FUNCTION_##id,
#include "vocab/functions.def"
#undef FUNCTION
    FUNCTION_COUNT
} function_t;

#define ANY_COUNT 64

typedef struct
{
    const char *name;
    int least, most; // arguments
    const char *help;
    int since; // the edition that brought it
} function_word_t;

extern const function_word_t function_words[FUNCTION_COUNT];

// FUNCTION_COUNT if there is none of that name.
function_t Function_Find(const char *name);

#endif
