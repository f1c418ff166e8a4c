#include "decorate/expr/compiler.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/fixed.h"

#define MOST_NESTING 100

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
    if (nearest)
    {
        Compiler_Fail(compiler, position, "unknown %s '%s'; did you mean '%s'?",
                      kind, name, nearest);
    }
    Compiler_Fail(compiler, position, "unknown %s '%s'", kind, name);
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
