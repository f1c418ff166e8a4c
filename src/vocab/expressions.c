#include "vocab/expressions.h"

#include "vocab/words.h"

const variable_word_t variable_words[VARIABLE_COUNT] = {
#define VARIABLE(id, ...) {.name = __VA_ARGS__},
#include "vocab/variables.def"
};

const function_word_t function_words[FUNCTION_COUNT] = {
#define FUNCTION(id, ...) {.name = __VA_ARGS__},
#include "vocab/functions.def"
};

static bool IsVariable(const variable_word_t *word, const char *name)
{
    return Edition_Has(word->since)
           && (!strcasecmp(name, word->name)
               || !strcasecmp(name, word->zscript_name));
}

variable_t Variable_Find(const char *name)
{
    variable_t variable = 0;
    while (variable < VARIABLE_COUNT
           && !IsVariable(&variable_words[variable], name))
    {
        variable++;
    }
    return variable;
}

function_t Function_Find(const char *name)
{
    function_t function = 0;
    while (function < FUNCTION_COUNT
           && !WORD_IS(function_words[function], name))
    {
        function++;
    }
    return function;
}
