// The top level of a DECORATE or ZScript file.

#include "base/text.h"
#include "decorate/parse/parser.h"

static const char *const top_words[] = {
    "actor", "#include", "const", "enum", "extend", "Acoustics", "DamageType"};

static bool AtTopWord(const parser_t *parser)
{
    const token_t token = Parser_Peek(parser, SCAN_NAME);
    for (int i = 0; token.starts_line && i < COUNT_OF(top_words); i++)
    {
        if (Token_Is(token, top_words[i]))
        {
            return true;
        }
    }
    return Parser_AtNextClass(parser);
}

static void SkipToTopWord(parser_t *parser)
{
    while (!AtTopWord(parser))
    {
        const bool block = Token_Is(Parser_Peek(parser, SCAN_RAW), "{");
        if (block && Parser_SkipBlock(parser))
        {
            return;
        }
        if (!block)
        {
            Parser_Next(parser, SCAN_RAW);
        }
    }
}

static bool SkipClosedBlock(parser_t *parser)
{
    const token_t brace = Parser_Peek(parser, SCAN_RAW);
    if (!Token_Is(brace, "{"))
    {
        return Parser_Unexpected(parser, brace, "'{'");
    }
    if (!Parser_SkipBlock(parser))
    {
        PARSER_ERROR(parser, brace.position, "this '{' is never closed");
    }
    return true;
}

static bool ReadDamageType(parser_t *parser, token_t word)
{
    const token_t name = Parser_Next(parser, SCAN_NAME);
    if (!Token_IsName(name))
    {
        return Parser_Unexpected(parser, name, "a damage type");
    }
    Names_Set(&parser->library->damage_types, Parser_Text(parser, name), 0);
    Parser_Lacks(parser, SUPPORT_NONE, "a DamageType block", word.position);
    return SkipClosedBlock(parser);
}

static const char *NearestTopWord(const parser_t *parser, const char *typo)
{
    nearest_t nearest = {.typo = typo};
    for (int i = 0; i < COUNT_OF(top_words); i++)
    {
        Nearest_Offer(&nearest, i || !parser->zscript ? top_words[i] : "class");
    }
    return nearest.best;
}

// Before `actor` there were `Name { }` and `pickup Name { }`.
static bool ReadUnknown(parser_t *parser, token_t word)
{
    if (word.kind != TOKEN_WORD)
    {
        return Parser_Unexpected(parser, word,
                                 parser->zscript ? "'class'" : "'actor'");
    }
    const char *text = Parser_Text(parser, word);
    const char *nearest = NearestTopWord(parser, text);
    if (!nearest && Parser_ExplainComment(parser, word))
    {
        return false;
    }
    if (Token_Is(word, "pickup") || Token_Is(word, "breakable")
        || Token_Is(word, "projectile"))
    {
        Parser_Next(parser, SCAN_NAME);
    }
    if (!nearest && !parser->zscript
        && Token_Is(Parser_Peek(parser, SCAN_RAW), "{"))
    {
        PARSER_WARNING(parser, word.position,
                       "a definition in the old style, without 'actor', is "
                       "skipped");
        return SkipClosedBlock(parser);
    }
    Diagnostics_Unknown(parser->scanner.diagnostics, SEVERITY_ERROR,
                        word.position, "keyword", text, nearest);
    return false;
}

static bool ReadItem(parser_t *parser, token_t word)
{
    if (Token_Is(word, parser->zscript ? "class" : "actor"))
    {
        Header_Read(parser);
        return true;
    }
    if (Token_Is(word, "#include"))
    {
        Source_Include(parser,
                       parser->zscript ? LANGUAGE_ZSCRIPT : LANGUAGE_DECORATE);
        return true;
    }
    if (Token_Is(word, ";")
        || (parser->zscript && ZScript_ReadTopItem(parser, word)))
    {
        return true;
    }
    if (Token_Is(word, "const"))
    {
        return Declaration_ReadConstant(parser);
    }
    if (Token_Is(word, "enum"))
    {
        return Declaration_ReadEnum(parser);
    }
    if (Token_Is(word, "extend"))
    {
        return Extend_Read(parser);
    }
    if (Token_Is(word, "Acoustics"))
    {
        return AcousticsBlock_Read(parser);
    }
    if (Token_Is(word, "DamageType"))
    {
        return ReadDamageType(parser, word);
    }
    return ReadUnknown(parser, word);
}

void Top_Read(parser_t *parser)
{
    for (;;)
    {
        const token_t word = Parser_Next(parser, SCAN_NAME);
        const scanner_t after_word = parser->scanner;
        if (word.kind == TOKEN_END)
        {
            return;
        }
        if (!ReadItem(parser, word))
        {
            parser->scanner = after_word;
            SkipToTopWord(parser);
        }
    }
}
