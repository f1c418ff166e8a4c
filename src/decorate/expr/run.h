// The tree-walking interpreter of compiled code. It reaches the game only
// through a host's callbacks.

#ifndef DECORATE_EXPR_RUN_H
#define DECORATE_EXPR_RUN_H

#include <stdbool.h>

#include "base/random.h"
#include "decorate/expr/program.h"
#include "vocab/expressions.h"

// The most passes through the loops of one anonymous function.
#define MOST_LOOP_PASSES 100000

// Where a number is kept: a variable_t, or else a user variable by its name.
typedef struct
{
    bool user;
    int which;
    int index; // within bounds
} place_t;

typedef struct host_s
{
    random_t *generator;
    number_t (*read)(struct host_s *host, place_t place);
    void (*write)(struct host_s *host, place_t place, number_t value);

    // Has a value for every parameter of action_words[action]. A name is its
    // number in the program. A label is 0, a count of states, or the negative
    // of a name.
    number_t (*call)(struct host_s *host, int action, const number_t *values,
                     int count);

    bool stopped; // the host sets this to end the run
    int passes;   // above MOST_LOOP_PASSES if a loop was cut off
} host_t;

typedef struct
{
    value_type_t type;
    number_t value;
} expr_value_t;

// An expression's value, or what an action returns.
expr_value_t Expr_Run(const program_t *program, int code, host_t *host);

// The code for the duration of an action's frame, or 0 if it is fixed.
int Expr_Duration(const program_t *program, int code);

#endif
