// Cuts decoded text into tokens. DECORATE's parts cut it differently, so each
// call names a mode. A scanner is a plain value: copy it to come back later.

#ifndef DECORATE_PARSE_SCANNER_H
#define DECORATE_PARSE_SCANNER_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "decorate/diagnostics.h"

typedef enum
{
    // Expressions: names, numbers without a sign, and C's operators, `::`,
    // `>>>`, `**` and `~==` included.
    SCAN_TOKEN,

    // Properties: a word runs over letters, digits and `_ . / \ $ # @ '`, and
    // a `-` inside it. One that reads as a number is one, with its sign. Any
    // other character is a symbol of its own.
    SCAN_WORD,

    // Headers, paths and frames: a word runs to a space, a comment, or one of
    // `{ } " | = ;`. One that reads as a number is one. Strings have no
    // escapes.
    SCAN_RAW,

    // Classes and labels: the same, but `:` and `,` also end a word.
    SCAN_NAME,
} scan_mode_t;

typedef enum
{
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_STRING, // also a 'name' in SCAN_TOKEN
    TOKEN_INTEGER,
    TOKEN_DECIMAL,
    TOKEN_SYMBOL,
    TOKEN_BROKEN, // a string or comment that never closes
} token_kind_t;

typedef struct
{
    token_kind_t kind;
    const char *text; // not terminated; a string's lacks its quotes
    int length;
    int64_t integer; // a number's whole part; saturates at 2^40
    int64_t fixed;   // a number with 16 fraction bits, rounded
    bool starts_line;
    position_t position;
} token_t;

typedef struct scanner_s
{
    position_t position; // just past the last token taken
    position_t last;     // where that token began
    diagnostics_t *diagnostics;
} scanner_t;

scanner_t Scanner_Start(const source_t *source, diagnostics_t *diagnostics);

token_t Scanner_Next(scanner_t *scanner, scan_mode_t mode);
token_t Scanner_Peek(const scanner_t *scanner, scan_mode_t mode);

// Takes the next token if it is this word or symbol.
bool Scanner_Accept(scanner_t *scanner, scan_mode_t mode, const char *text);

// The same, with an error if it is not.
bool Scanner_Expect(scanner_t *scanner, scan_mode_t mode, const char *text);

// The error "expected WANTED, found ...", at the token.
void Scanner_Unexpected(const scanner_t *scanner, token_t token,
                        const char *wanted);

#define SCANNER_ERROR(scanner, position, ...)                                  \
    Diagnostics_Add((scanner)->diagnostics, SEVERITY_ERROR, position,          \
                    __VA_ARGS__)

#define SCANNER_WARNING(scanner, position, ...)                                \
    Diagnostics_Add((scanner)->diagnostics, SEVERITY_WARNING, position,        \
                    __VA_ARGS__)

// Whether it is this word or symbol, in any case. No string is.
bool Token_Is(token_t token, const char *text);

static inline bool Token_IsNumber(token_t token)
{
    return token.kind == TOKEN_INTEGER || token.kind == TOKEN_DECIMAL;
}

// A word, string or number: whatever can stand for a name.
static inline bool Token_IsName(token_t token)
{
    return token.kind == TOKEN_WORD || token.kind == TOKEN_STRING
           || Token_IsNumber(token);
}

// A terminated copy. Escapes stay as they were written.
const char *Token_Text(token_t token, arena_t *arena);

#endif
