// DECORATE's operators and functions, in fixed point with 16 bits of fraction.
// Nothing fails: whole numbers wrap at 32 bits, decimals saturate, and a
// division by zero gives zero.

#ifndef DECORATE_EXPR_ARITHMETIC_H
#define DECORATE_EXPR_ARITHMETIC_H

#include "base/angle.h"
#include "base/random.h"
#include "decorate/expr/program.h"
#include "vocab/expressions.h"

bam_t Number_ToAngle(number_t degrees);

// From -180 to 180.
number_t Number_FromTurn(bam_t angle);

// `type` is the result's.
number_t Number_Operate(op_t op, value_type_t type, number_t a, number_t b);

// Only the random functions use the generator.
number_t Number_Apply(function_t function, const number_t *values, int count,
                      random_t *generator);

// e to that power, and its inverse, which is NUMBER_MIN from 0 down.
number_t Number_Exp(number_t power);
number_t Number_Log(number_t value);

#endif
