#include "vocab/expressions.h"

#include <strings.h>

const variable_word_t variable_words[VARIABLE_COUNT] = {
#define VARIABLE(id, ...) {__VA_ARGS__},
#include "vocab/variables.def"
};

const function_word_t function_words[FUNCTION_COUNT] = {
#define FUNCTION(id, ...) {__VA_ARGS__},
#include "vocab/functions.def"
};

variable_t Variable_Find(const char *name)
{
    variable_t variable = 0;
    while (variable < VARIABLE_COUNT
           && strcasecmp(name, variable_words[variable].name) != 0
           && strcasecmp(name, variable_words[variable].zscript_name) != 0)
    {
        variable++;
    }
    return variable;
}

function_t Function_Find(const char *name)
{
    function_t function = 0;
    while (function < FUNCTION_COUNT
           && strcasecmp(name, function_words[function].name) != 0)
    {
        function++;
    }
    return function;
}
