#include "decorate/parse/scanner.h"

#include <string.h>
#include <strings.h>

#include "base/edition.h"
#include "base/fixed.h"
#include "base/memory.h"
#include "base/text.h"

#define NUMBER_LIMIT ((int64_t)1 << 40)

// Longer ones come before their prefixes.
static const char *const operators[] = {
    ">>>=", ">>>", "<<=", ">>=", "~==", "::", "**", "<<", ">>",
    "<=",   ">=",  "==",  "!=",  "&&",  "||", "++", "--", "+=",
    "-=",   "*=",  "/=",  "%=",  "&=",  "|=", "^="};

static bool IsDigit(char c)
{
    return c >= '0' && c <= '9';
}

static bool IsLetter(char c)
{
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c & 0x80;
}

static bool IsSpace(char c)
{
    return c > 0 && c <= ' ';
}

static bool IsAmong(char c, const char *set)
{
    return c && strchr(set, c);
}

static bool StartsComment(const char *at)
{
    return at[0] == '/' && (at[1] == '/' || at[1] == '*');
}

static const char *Here(const scanner_t *scanner)
{
    return scanner->position.source->text + scanner->position.offset;
}

static void MoveTo(scanner_t *scanner, const char *end)
{
    for (const char *at = Here(scanner); at < end; at++)
    {
        scanner->position.line += *at == '\n';
    }
    scanner->position.offset = (int)(end - scanner->position.source->text);
}

static const char *LineEnd(const char *at)
{
    while (*at && *at != '\n')
    {
        at++;
    }
    return at;
}

// NULL if the comment never closes.
static const char *CommentEnd(const char *at)
{
    for (at += 2; *at; at++)
    {
        if (at[0] == '*' && at[1] == '/')
        {
            return at + 2;
        }
    }
    return NULL;
}

// Stops at a comment that never closes.
static const char *SkipBlanks(const char *at)
{
    for (;;)
    {
        const char *end = NULL;
        if (IsSpace(*at))
        {
            end = at + 1;
        }
        else if (StartsComment(at))
        {
            end = at[1] == '/' ? LineEnd(at) : CommentEnd(at);
        }
        else if (*at == '#'
                 && (Text_StartsWith(at, "#region")
                     || Text_StartsWith(at, "#endregion")))
        {
            end = LineEnd(at);
        }
        if (!end)
        {
            return at;
        }
        at = end;
    }
}

static int DigitValue(char c)
{
    const int letter = (c | 0x20) - 'a';
    return IsDigit(c) ? c - '0' : letter >= 0 && letter < 6 ? letter + 10 : 16;
}

static const char *ReadDigits(const char *at, int base, int64_t *value)
{
    for (*value = 0; DigitValue(*at) < base; at++)
    {
        *value = Int_Min(*value * base + DigitValue(*at), NUMBER_LIMIT);
    }
    return at;
}

// digits * 10^exponent, with 16 fraction bits.
static int64_t ToFixed(int64_t digits, int64_t exponent)
{
    for (; exponent > 0 && digits && digits < NUMBER_LIMIT; exponent--)
    {
        digits *= 10;
    }
    int64_t divisor = 1;
    for (; exponent < 0 && divisor < NUMBER_LIMIT * FIX_ONE; exponent++)
    {
        divisor *= 10;
    }
    const int64_t fixed = (digits * FIX_ONE + divisor / 2) / divisor;
    return Int_Min(fixed, NUMBER_LIMIT * FIX_ONE);
}

static const char *ReadExponent(const char *at, int64_t *exponent)
{
    if (!IsAmong(*at, "eE"))
    {
        return at;
    }
    const char *digits = at + 1 + IsAmong(at[1], "+-");
    if (!IsDigit(*digits))
    {
        return at;
    }
    int64_t power;
    const char *end = ReadDigits(digits, 10, &power);
    *exponent += at[1] == '-' ? -power : power;
    return end;
}

static const char *ReadDecimal(const char *at, token_t *token)
{
    int64_t digits = 0, exponent = 0;
    bool in_fraction = false;
    for (; IsDigit(*at) || (*at == '.' && !in_fraction); at++)
    {
        if (*at == '.')
        {
            in_fraction = true;
        }
        else if (digits < NUMBER_LIMIT)
        {
            digits = digits * 10 + (*at - '0');
            exponent -= in_fraction;
        }
        else
        {
            exponent += !in_fraction;
        }
    }
    at = ReadExponent(at, &exponent);
    token->kind = TOKEN_DECIMAL;
    token->fixed = ToFixed(digits, exponent);
    token->integer = token->fixed / FIX_ONE;
    return at + IsAmong(*at, "fF");
}

static bool StartsNumber(const char *at)
{
    return IsDigit(at[0]) || (at[0] == '.' && IsDigit(at[1]));
}

// As in ZDoom, a leading zero means octal.
static const char *ReadNumber(const char *at, token_t *token)
{
    const char *end = ReadDigits(at, 10, &token->integer);
    int64_t other = 0;
    if (*end == '.' || ReadExponent(end, &other) != end)
    {
        return ReadDecimal(at, token);
    }
    if (at[0] == '0' && IsAmong(at[1], "xX") && DigitValue(at[2]) < 16)
    {
        end = ReadDigits(at + 2, 16, &token->integer);
    }
    else if (at[0] == '0' && ReadDigits(at, 8, &other) == end)
    {
        token->integer = other;
    }
    token->kind = TOKEN_INTEGER;
    token->fixed = token->integer * FIX_ONE;
    return end;
}

static const char *ReadSignedNumber(const char *at, token_t *token)
{
    const char *digits = at + IsAmong(*at, "+-");
    if (!StartsNumber(digits))
    {
        return NULL;
    }
    const char *end = ReadNumber(digits, token);
    if (*at == '-')
    {
        token->integer = -token->integer;
        token->fixed = -token->fixed;
    }
    return end;
}

static bool ContinuesWord(const char *at, scan_mode_t mode)
{
    if (IsLetter(*at) || IsDigit(*at))
    {
        return true;
    }
    if (mode == SCAN_TOKEN || !*at || StartsComment(at))
    {
        return false;
    }
    if (mode >= SCAN_RAW)
    {
        return !IsSpace(*at) && !IsAmong(*at, "{}\"|=;")
               && (mode == SCAN_RAW || !IsAmong(*at, ":,"));
    }
    return IsAmong(*at, "./\\$#@'")
           || (*at == '-' && (IsLetter(at[1]) || IsDigit(at[1])));
}

static const char *ReadSymbol(const char *at, scan_mode_t mode, token_t *token)
{
    token->kind = TOKEN_SYMBOL;
    if (mode == SCAN_TOKEN && IsAmong(at[1], "=<>:*&|+-"))
    {
        for (int i = 0; i < COUNT_OF(operators); i++)
        {
            if (at[0] == operators[i][0] && Text_StartsWith(at, operators[i]))
            {
                return at + strlen(operators[i]);
            }
        }
    }
    return at + 1;
}

static const char *ReadBare(const char *at, scan_mode_t mode, token_t *token)
{
    if (mode == SCAN_TOKEN && StartsNumber(at))
    {
        return ReadNumber(at, token);
    }
    const char *end = mode == SCAN_TOKEN ? NULL : ReadSignedNumber(at, token);
    if (end
        && (!ContinuesWord(end, mode) || (mode == SCAN_WORD && *end == '-')))
    {
        return end;
    }
    token->integer = token->fixed = 0;
    if (!ContinuesWord(at, mode) || (mode == SCAN_WORD && *at == '-'))
    {
        return ReadSymbol(at, mode, token);
    }
    token->kind = TOKEN_WORD;
    while (ContinuesWord(at, mode))
    {
        at++;
    }
    return at;
}

// A string goes on past its line only if the next quote is plainly a closing
// one, so that a lost quote spoils only its own line.
static const char *ReadString(const char *at, scan_mode_t mode, token_t *token)
{
    const char *end = at + 1;
    while (*end && *end != '\n' && *end != *at)
    {
        end += mode < SCAN_RAW && *end == '\\' && end[1] ? 2 : 1;
    }
    const char *next = *end == '\n' && *at == '"' ? strchr(end, '"') : NULL;
    if (next && !IsSpace(next[-1]) && !IsAmong(next[-1], "(,")
        && (!next[1] || IsSpace(next[1]) || IsAmong(next[1], ",);"))
        && Corrected(CORRECT_ZDOOM_GRAMMAR))
    {
        end = next;
    }
    token->kind = *end == *at ? TOKEN_STRING : TOKEN_BROKEN;
    return end + (*end == *at);
}

scanner_t Scanner_Start(const source_t *source, diagnostics_t *diagnostics)
{
    return (scanner_t){{source, 1, 0}, {source, 1, 0}, diagnostics};
}

token_t Scanner_Next(scanner_t *scanner, scan_mode_t mode)
{
    const position_t before = scanner->position;
    const char *start = SkipBlanks(Here(scanner));
    MoveTo(scanner, start);
    scanner->last = scanner->position;

    token_t token = {.text = start, .position = scanner->position};
    token.starts_line = !before.offset || before.line != token.position.line;

    const char *end = start;
    if (StartsComment(start))
    {
        token.kind = TOKEN_BROKEN;
        end += strlen(start);
    }
    else if (*start == '"' || (*start == '\'' && mode == SCAN_TOKEN))
    {
        end = ReadString(start, mode, &token);
    }
    else if (*start)
    {
        end = ReadBare(start, mode, &token);
    }
    MoveTo(scanner, end);

    const int quote = token.kind == TOKEN_STRING;
    token.text += quote;
    token.length = (int)(end - start) - 2 * quote;
    return token;
}

token_t Scanner_Peek(const scanner_t *scanner, scan_mode_t mode)
{
    scanner_t copy = *scanner;
    return Scanner_Next(&copy, mode);
}

bool Scanner_Accept(scanner_t *scanner, scan_mode_t mode, const char *text)
{
    scanner_t copy = *scanner;
    if (!Token_Is(Scanner_Next(&copy, mode), text))
    {
        return false;
    }
    *scanner = copy;
    return true;
}

bool Scanner_Expect(scanner_t *scanner, scan_mode_t mode, const char *text)
{
    if (Scanner_Accept(scanner, mode, text))
    {
        return true;
    }
    char wanted[32];
    snprintf(wanted, sizeof(wanted), "'%s'", text);
    Scanner_Unexpected(scanner, Scanner_Peek(scanner, mode), wanted);
    return false;
}

void Scanner_Unexpected(const scanner_t *scanner, token_t token,
                        const char *wanted)
{
    if (token.kind == TOKEN_END)
    {
        SCANNER_ERROR(scanner, scanner->position,
                      "expected %s, found the end of the file", wanted);
    }
    else if (token.kind == TOKEN_BROKEN)
    {
        SCANNER_ERROR(scanner, token.position, "this %s is never closed",
                      token.text[0] == '/' ? "comment" : "string");
    }
    else
    {
        const char quote = token.kind == TOKEN_STRING ? '"' : '\'';
        SCANNER_ERROR(scanner, token.position, "expected %s, found %c%.*s%c",
                      wanted, quote, token.length, token.text, quote);
    }
}

bool Token_Is(token_t token, const char *text)
{
    return (token.kind == TOKEN_WORD || token.kind == TOKEN_SYMBOL)
           && (token.text[0] | 0x20) == (text[0] | 0x20)
           && !strncasecmp(token.text, text, token.length)
           && !text[token.length];
}

const char *Token_Text(token_t token, arena_t *arena)
{
    return Arena_String(arena, token.text, token.length);
}
