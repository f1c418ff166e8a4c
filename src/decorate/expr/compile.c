#include "base/text.h"
#include "decorate/expr/compiler.h"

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
