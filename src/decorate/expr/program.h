// Compiled expressions and actions, as syntax trees in one array. A piece of
// "code" is the index of its root node.

#ifndef DECORATE_EXPR_PROGRAM_H
#define DECORATE_EXPR_PROGRAM_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/list.h"
#include "base/names.h"
#include "vocab/words.h"

typedef enum
{
    TYPE_INTEGER,
    TYPE_DECIMAL,
    TYPE_NAME,  // the value is an index into the names
    TYPE_STATE, // the value is the host's; 0 is none
    TYPE_NONE,
} value_type_t;

typedef enum
{
    OP_CONSTANT, // value
    OP_VARIABLE, // value: a variable_t; a: the index, if any
    OP_USER,     // value: its name; a: the index, if any; count: its length
    OP_FUNCTION, // value: a function_t; first and count: the arguments
    OP_CALL,     // value: an index into action_words; likewise
    OP_AND,
    OP_OR,
    OP_CHOOSE, // a ? b : c
    OP_ASSIGN, // a = b
    OP_AFTER,  // gives a, and then runs b

    // Arithmetic on a, or on a and b.
    OP_NEGATE,
    OP_NOT,
    OP_INVERT,
    OP_TRUNCATE,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_POWER,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_SHIFT_UNSIGNED,
    OP_BIT_AND,
    OP_BIT_OR,
    OP_BIT_XOR,
    OP_LESS,
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_NEARLY_EQUAL,

    // Statements.
    OP_BLOCK, // first and count
    OP_IF,    // a ? b : c
    OP_WHILE, // while a: b, then c
    OP_DO,    // b, while a
    OP_BREAK,
    OP_CONTINUE,
    OP_RETURN, // a, if any
    OP_TIMED,  // a: the frame's duration; b: its action, if any
} op_t;

typedef struct
{
    op_t op;
    value_type_t type;
    number_t value;
    int a, b, c;      // operands; 0 for none
    int first, count; // a run of the program's links
    int depth;
} term_t;

// All zeros is empty.
typedef struct
{
    LIST(term_t) nodes;       // the first is not used
    LIST(int) links;          // lists of nodes
    LIST(const char *) names; // the first is ""
    names_t name_numbers;
    arena_t arena;
} program_t;

int Program_Add(program_t *program, term_t node);

// The same number for the same name in any case. Copies it.
int Program_Name(program_t *program, const char *name);

// Whether the code has a call of that row of action_words.
bool Program_Calls(const program_t *program, int code, int action);

void Program_Free(program_t *program);

#endif
