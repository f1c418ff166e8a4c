// Compiles expressions, action calls and anonymous functions into a program.
// Faults go to the scanner's diagnostics.

#ifndef DECORATE_EXPR_COMPILE_H
#define DECORATE_EXPR_COMPILE_H

#include <stdbool.h>

#include "decorate/expr/program.h"
#include "vocab/words.h"

struct scanner_s;

typedef enum
{
    MENTION_SPAWNED, // a class that is spawned, fired or dropped
    MENTION_ITEM,    // a class that is given, taken or counted
    MENTION_CLASS,   // a class that is only compared with
    MENTION_SOUND,
    MENTION_LABEL,
} mention_t;

// A constant, or a user variable.
typedef struct
{
    bool variable;
    bool decimal;
    number_t value; // of a constant
    int length;     // of an array; else 0
} declared_t;

// What surrounds the code. Any callback may be NULL. Each is called while the
// scanner stands at, or just past, the words in question.
typedef struct
{
    struct scanner_s *scanner;
    program_t *program;
    const char *parent; // the class that Super:: means; may be NULL
    bool zscript;
    void *user;

    // Looks up what the mod declared.
    bool (*find)(void *user, const char *name, declared_t *declared);

    // The same for CVARINFO, whose names give way to built-in ones.
    bool (*find_console_variable)(void *user, const char *name,
                                  declared_t *declared);

    // Something is not carried out. The compiler has given the warning.
    void (*lacks)(void *user, support_t support, const char *name);

    // The name is good only during the call.
    void (*mentions)(void *user, mention_t kind, const char *name);
} expr_scope_t;

// These return code, which is never 0, or 0 after reporting an error. They
// stop after the last token that is theirs, or at the fault.

// From an action's name, or from the `{` of an anonymous function. A call's
// closing `;` in ZScript is left unread.
int Expr_CompileAction(const expr_scope_t *scope);

int Expr_Compile(const expr_scope_t *scope);

// A duration such as random(2, 4), joined to the state's action (0 for none).
int Expr_WithDuration(program_t *program, int duration, int action);

// For const, enum, property values and durations. False after an error.
bool Expr_Constant(const expr_scope_t *scope, declared_t *constant);

#endif
