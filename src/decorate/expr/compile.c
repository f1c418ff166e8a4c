#include <stdarg.h>
#include <stdio.h>

#include "base/fixed.h"
#include "base/text.h"
#include "decorate/expr/arithmetic.h"
#include "decorate/expr/compiler.h"

#define MOST_NESTING 100
// Bounds the interpreter's recursion.
#define MOST_DEPTH 250

token_t Compiler_Peek(const compiler_t *compiler)
{
    return Scanner_Peek(compiler->scanner, SCAN_TOKEN);
}

token_t Compiler_Next(compiler_t *compiler)
{
    return Scanner_Next(compiler->scanner, SCAN_TOKEN);
}

bool Compiler_Accept(compiler_t *compiler, const char *text)
{
    return !compiler->failed
           && Scanner_Accept(compiler->scanner, SCAN_TOKEN, text);
}

void Compiler_Expect(compiler_t *compiler, const char *text)
{
    if (!Compiler_Accept(compiler, text))
    {
        char wanted[WORD_SIZE];
        snprintf(wanted, sizeof(wanted), "'%s'", text);
        Compiler_Unexpected(compiler, wanted);
    }
}

void Compiler_Spell(token_t token, char word[WORD_SIZE])
{
    snprintf(word, WORD_SIZE, "%.*s", (int)Int_Min(token.length, WORD_SIZE - 1),
             token.text ? token.text : "");
}

void Compiler_Fail(compiler_t *compiler, position_t position,
                   const char *format, ...)
{
    if (compiler->failed)
    {
        return;
    }
    compiler->failed = true;
    compiler->fault_position = position;
    va_list values;
    va_start(values, format);
    vsnprintf(compiler->fault, sizeof(compiler->fault), format, values);
    va_end(values);
}

void Compiler_Unexpected(compiler_t *compiler, const char *wanted)
{
    const token_t token = Compiler_Peek(compiler);
    if (token.kind == TOKEN_END || token.kind == TOKEN_BROKEN)
    {
        Compiler_Fail(compiler, token.position, "expected %s, found %s", wanted,
                      token.kind == TOKEN_END
                          ? "the end of the file"
                          : "a string or comment that never closes");
        return;
    }
    Compiler_Fail(compiler, token.position, "expected %s, found '%.*s'", wanted,
                  (int)Int_Min(token.length, 40), token.text);
}

void Compiler_Unknown(compiler_t *compiler, position_t position,
                      const char *kind, const char *name, const char *nearest)
{
    Compiler_Fail(compiler, position, UNKNOWN_NAME(kind, name, nearest));
}

void Compiler_Lacks(compiler_t *compiler, position_t position,
                    support_t support, const char *name, const char *help)
{
    if (support == SUPPORT_FULL || compiler->failed)
    {
        return;
    }
    compiler->lacks++;
    if (help)
    {
        SCANNER_WARNING(compiler->scanner, position,
                        "%s is only partly carried out: %s", name, help);
    }
    else
    {
        SCANNER_WARNING(
            compiler->scanner, position, "%s is not carried out%s", name,
            support == SUPPORT_COSMETIC ? "; play is the same" : "");
    }
    if (compiler->scope->lacks)
    {
        compiler->scope->lacks(compiler->scope->user, support, name);
    }
}

bool Compiler_Enter(compiler_t *compiler)
{
    if (compiler->nesting >= MOST_NESTING)
    {
        Compiler_Fail(compiler, Compiler_Peek(compiler).position,
                      "this is nested too deeply");
    }
    compiler->nesting += !compiler->failed;
    return !compiler->failed;
}

void Compiler_Leave(compiler_t *compiler)
{
    compiler->nesting--;
}

void Compiler_SkipBrackets(compiler_t *compiler)
{
    const bool braces = Token_Is(Compiler_Peek(compiler), "{");
    int depth = 0;
    do
    {
        const token_t token = Compiler_Peek(compiler);
        const bool stray = Token_Is(token, "{") || Token_Is(token, "}");
        if (token.kind == TOKEN_END || token.kind == TOKEN_BROKEN
            || (stray && !braces))
        {
            Compiler_Unexpected(compiler, braces ? "'}'" : "')'");
            return;
        }
        Compiler_Next(compiler);
        depth += Token_Is(token, braces ? "{" : "(");
        depth -= Token_Is(token, braces ? "}" : ")");
    } while (depth > 0);
}

term_t Node_Get(const compiler_t *compiler, int code)
{
    return code ? compiler->program->nodes.items[code] : (term_t){0};
}

int Node_Add(compiler_t *compiler, term_t node)
{
    const int code = Program_Add(compiler->program, node);
    if (Node_Get(compiler, code).depth > MOST_DEPTH)
    {
        Compiler_Fail(compiler, compiler->scanner->last,
                      "this expression is too long");
    }
    return code;
}

int Node_Constant(compiler_t *compiler, value_type_t type, number_t value)
{
    const term_t node = {.op = OP_CONSTANT,
                         .type = type,
                         .value = Int_Clamp(value, NUMBER_MIN, NUMBER_MAX)};
    return Node_Add(compiler, node);
}

int Node_Name(compiler_t *compiler, const char *name)
{
    return Node_Constant(compiler, TYPE_NAME,
                         NUMBER(Program_Name(compiler->program, name)));
}

int Node_List(compiler_t *compiler, term_t node, const int *items, int count)
{
    node.first = compiler->program->links.count;
    node.count = count;
    for (int i = 0; i < count; i++)
    {
        LIST_PUSH(&compiler->program->links, items[i]);
    }
    return Node_Add(compiler, node);
}

int Node_Number(compiler_t *compiler, int code)
{
    const term_t node = Node_Get(compiler, code);
    if (node.type == TYPE_NAME && (node.op != OP_CONSTANT || node.value))
    {
        Compiler_Fail(compiler, compiler->scanner->last,
                      "expected a number, found a string");
    }
    return code;
}

int Node_Integer(compiler_t *compiler, int code)
{
    return Node_Get(compiler, code).type == TYPE_DECIMAL
               ? Node_Operate(compiler, OP_TRUNCATE, code, 0)
               : Node_Number(compiler, code);
}

int Compile_NumericArgument(compiler_t *compiler, bool truth)
{
    const int code = Compile_Expression(compiler);
    const term_t node = Node_Get(compiler, code);
    if (node.type != TYPE_NAME || node.op != OP_CONSTANT || !node.value
        || compiler->failed || compiler->scope->zscript
        || !Corrected(CORRECT_ZDOOM_GRAMMAR))
    {
        return Node_Number(compiler, code);
    }
    SCANNER_WARNING(compiler->scanner, compiler->scanner->last,
                    "a string where a number belongs counts as %s, as in ZDoom",
                    truth ? "true" : "0");
    return Node_Constant(compiler, TYPE_INTEGER, NUMBER(truth));
}

static bool WorksOnBits(op_t op)
{
    return op == OP_INVERT || (op >= OP_SHIFT_LEFT && op <= OP_BIT_XOR);
}

static bool KeepsFractions(op_t op)
{
    return op == OP_NEGATE || (op >= OP_ADD && op <= OP_POWER);
}

static number_t Fold(const term_t *node, number_t a, number_t b)
{
    if (node->op == OP_AND || node->op == OP_OR)
    {
        return NUMBER(node->op == OP_AND ? a && b : a || b);
    }
    return Number_Operate(node->op, node->type, a, b);
}

int Node_Operate(compiler_t *compiler, op_t op, int a, int b)
{
    if (WorksOnBits(op))
    {
        a = Node_Integer(compiler, a);
        b = Node_Integer(compiler, b);
    }
    else if (op != OP_EQUAL && op != OP_UNEQUAL && op != OP_NEARLY_EQUAL)
    {
        Node_Number(compiler, a);
        Node_Number(compiler, b);
    }
    const term_t left = Node_Get(compiler, a);
    const term_t right = Node_Get(compiler, b);
    const bool decimal = left.type == TYPE_DECIMAL || right.type == TYPE_DECIMAL
                         || op == OP_POWER;
    const term_t node = {.op = op,
                         .type = decimal && KeepsFractions(op) ? TYPE_DECIMAL
                                                               : TYPE_INTEGER,
                         .a = a,
                         .b = b};
    if ((op == OP_DIVIDE || op == OP_REMAINDER) && right.op == OP_CONSTANT
        && right.value == 0)
    {
        if (!Corrected(CORRECT_ZDOOM_GRAMMAR))
        {
            Compiler_Fail(compiler, compiler->scanner->last,
                          "division by zero");
        }
        else if (!compiler->failed)
        {
            SCANNER_WARNING(compiler->scanner, compiler->scanner->last,
                            "division by zero, which gives 0");
        }
    }
    if (left.op == OP_CONSTANT && right.op == OP_CONSTANT)
    {
        return Node_Constant(compiler, node.type,
                             Fold(&node, left.value, right.value));
    }
    return Node_Add(compiler, node);
}

static compiler_t Start(const expr_scope_t *scope)
{
    return (compiler_t){
        .scope = scope, .scanner = scope->scanner, .program = scope->program};
}

static int Finish(const compiler_t *compiler, int code)
{
    if (compiler->failed)
    {
        SCANNER_ERROR(compiler->scanner, compiler->fault_position, "%s",
                      compiler->fault);
        return 0;
    }
    return code;
}

static const action_word_t *ReadActionName(compiler_t *compiler)
{
    char name[WORD_SIZE];
    const token_t token = Compiler_Next(compiler);
    Compiler_Spell(token, name);
    const action_word_t *word = Action_Find(name);
    if (!word)
    {
        nearest_t nearest = {.typo = name};
        const bool hint = Diagnostics_WantHint(compiler->scanner->diagnostics);
        for (int i = 0; hint && i < action_word_count; i++)
        {
            Nearest_Offer(&nearest, action_words[i].name);
        }
        Compiler_Unknown(compiler, token.position, "action", name,
                         nearest.best);
    }
    return word;
}

// ZScript has far more than this vocabulary, so code that does not compile
// may well be right. It is left out, and the rest of its class is kept.
static int LeaveOut(compiler_t *compiler, scanner_t opening)
{
    compiler_t skipper = Start(compiler->scope);
    *skipper.scanner = opening;
    Compiler_SkipBrackets(&skipper);
    if (skipper.failed)
    {
        return Finish(compiler, 0);
    }
    SCANNER_WARNING(compiler->scanner, compiler->fault_position,
                    "this ZScript code is not carried out: %s",
                    compiler->fault);
    const expr_scope_t *scope = compiler->scope;
    if (scope->lacks)
    {
        scope->lacks(scope->user, SUPPORT_NONE, "imperative ZScript");
    }
    return Node_Add(&skipper, (term_t){.op = OP_BLOCK});
}

int Expr_CompileAction(const expr_scope_t *scope)
{
    compiler_t compiler = Start(scope);
    const action_word_t *word = NULL;
    if (!Token_Is(Compiler_Peek(&compiler), "{")
        && !(word = ReadActionName(&compiler)))
    {
        return Finish(&compiler, 0);
    }

    const scanner_t opening = *scope->scanner;
    const bool bracketed = !word || Token_Is(Compiler_Peek(&compiler), "(");
    int code;
    if (word)
    {
        const int call = Compile_Call(&compiler, word);
        code = Node_Add(&compiler, (term_t){.op = OP_RETURN, .a = call});
    }
    else
    {
        code = Compile_Statement(&compiler);
    }
    return compiler.failed && scope->zscript && bracketed
               ? LeaveOut(&compiler, opening)
               : Finish(&compiler, code);
}

int Expr_Compile(const expr_scope_t *scope)
{
    compiler_t compiler = Start(scope);
    const int code = Node_Number(&compiler, Compile_Expression(&compiler));
    return Finish(&compiler, code);
}

int Expr_WithDuration(program_t *program, int duration, int action)
{
    return Program_Add(program,
                       (term_t){.op = OP_TIMED, .a = duration, .b = action});
}

bool Expr_Constant(const expr_scope_t *scope, declared_t *constant)
{
    compiler_t compiler = Start(scope);
    const position_t position = Compiler_Peek(&compiler).position;
    const int code = Node_Number(&compiler, Compile_Expression(&compiler));
    const term_t node = Node_Get(&compiler, code);
    if (node.op != OP_CONSTANT)
    {
        Compiler_Fail(&compiler, position, "this must be a constant");
    }
    *constant = (declared_t){.decimal = node.type == TYPE_DECIMAL,
                             .value = compiler.failed ? 0 : node.value};
    return Finish(&compiler, code) != 0;
}
