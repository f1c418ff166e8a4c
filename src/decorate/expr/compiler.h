// The recursive-descent compiler of action code: its state, and what its files
// share. Only the first error is kept. After one, every function still returns
// valid code, and returns early.

#ifndef DECORATE_EXPR_COMPILER_H
#define DECORATE_EXPR_COMPILER_H

#include "decorate/expr/compile.h"
#include "decorate/parse/scanner.h"
#include "vocab/actions.h"
#include "vocab/expressions.h"

#define WORD_SIZE 256
#define MOST_ARGUMENTS 1024

typedef struct
{
    const expr_scope_t *scope;
    scanner_t *scanner;
    program_t *program;
    bool failed;
    position_t fault_position;
    char fault[2 * WORD_SIZE];
    int nesting;
    int loops;
    int lacks; // how many have been reported
} compiler_t;

// Tokens and faults.

token_t Compiler_Peek(const compiler_t *compiler);
token_t Compiler_Next(compiler_t *compiler);
bool Compiler_Accept(compiler_t *compiler, const char *text);
void Compiler_Expect(compiler_t *compiler, const char *text);
void Compiler_Spell(token_t token, char word[WORD_SIZE]);

void Compiler_Fail(compiler_t *compiler, position_t position,
                   const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void Compiler_Unexpected(compiler_t *compiler, const char *wanted);
void Compiler_Unknown(compiler_t *compiler, position_t position,
                      const char *kind, const char *name, const char *nearest);

// Warns, and tells the scope. `help` may be NULL.
void Compiler_Lacks(compiler_t *compiler, position_t position,
                    support_t support, const char *name, const char *help);

// Brackets whatever recurses. False if it is too deep, or has failed.
bool Compiler_Enter(compiler_t *compiler);
void Compiler_Leave(compiler_t *compiler);

// From an opening bracket to its partner.
void Compiler_SkipBrackets(compiler_t *compiler);

// Nodes. Operations on constants become constants.

term_t Node_Get(const compiler_t *compiler, int code);
int Node_Add(compiler_t *compiler, term_t node);
int Node_Constant(compiler_t *compiler, value_type_t type, number_t value);
int Node_Name(compiler_t *compiler, const char *name);
int Node_List(compiler_t *compiler, term_t node, const int *items, int count);
int Node_Operate(compiler_t *compiler, op_t op, int a, int b);
int Node_Integer(compiler_t *compiler, int code);
int Node_Number(compiler_t *compiler, int code);

// The grammar.

int Compile_Expression(compiler_t *compiler);
int Compile_Statement(compiler_t *compiler);

// DECORATE lets a string stand here: it is true if `truth` is wanted, else 0.
int Compile_NumericArgument(compiler_t *compiler, bool truth);

// How many arguments A_Jump, randompick and the like may have.
static inline int Compiler_MostArguments(void)
{
    return Corrected(CORRECT_ZDOOM_GRAMMAR) ? MOST_ARGUMENTS : ANY_COUNT;
}

// These start just past the name.
int Compile_Call(compiler_t *compiler, const action_word_t *word);
int Compile_FlagVariable(compiler_t *compiler, const char *flag);

int Compile_Argument(compiler_t *compiler, const parameter_t *parameter);

#endif
