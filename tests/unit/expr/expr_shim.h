// Compiles and runs code against a host that only keeps notes.

#ifndef TESTS_EXPR_SHIM_H
#define TESTS_EXPR_SHIM_H

#include <stdbool.h>

#include "shim.h"

BEGIN_C

#include "vocab/actions.h"

typedef struct
{
    bool compiled;
    number_t value;
    int warnings;
    char error[256];
    char calls[256]; // "A_Jump(1 2)": the names, and whole arguments
    char lacks[256];
    bool cut_off;
} shim_run_t;

// `n` is a whole user variable, `f` a decimal one, `list` has three items, and
// the constant SEVEN is declared.
shim_run_t Shim_Expression(const char *text, unsigned seed);
shim_run_t Shim_Action(const char *text, bool zscript);

END_C

#endif
