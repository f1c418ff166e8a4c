// The values that follow a property's name: numbers, names and expressions, in
// the order that its form gives (see vocab/properties.h).

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "decorate/parse/parser.h"
#include "vocab/constants.h"

static bool IsConstant(const parser_t *parser, token_t token,
                       declared_t *constant)
{
    if (token.kind == TOKEN_WORD
        && Declaration_Find(parser, token.text, token.length, constant))
    {
        return !constant->variable;
    }
    const bool greatest =
        Token_Is(token, "MAXINT") && Corrected(CORRECT_ZDOOM_GRAMMAR);
    constant->value = greatest ? NUMBER(INT32_MAX) : constant->value;
    return greatest;
}

// Quotes are optional everywhere, even round a number.
static token_t Unquote(const parser_t *parser, token_t token)
{
    if (token.kind != TOKEN_STRING)
    {
        return token;
    }
    scanner_t inside = parser->scanner;
    inside.position = token.position;
    inside.position.offset++;
    const token_t number = Scanner_Next(&inside, SCAN_WORD);
    return Token_IsNumber(number) && number.length == token.length ? number
                                                                   : token;
}

bool Value_IsNumber(const parser_t *parser)
{
    const token_t token = Unquote(parser, Parser_Peek(parser, SCAN_WORD));
    declared_t constant = {0};
    return Token_IsNumber(token) || Token_Is(token, "(")
           || IsConstant(parser, token, &constant);
}

// A value may stand on the next line, but a bare word there is a property,
// unless it has the slash of a sound's name.
bool Value_IsMissing(const parser_t *parser)
{
    const token_t token = Parser_Peek(parser, SCAN_WORD);
    if (token.kind == TOKEN_END || Token_Is(token, "}") || Token_Is(token, ";"))
    {
        return true;
    }
    return token.starts_line && !parser->zscript && token.kind != TOKEN_STRING
           && !memchr(token.text, '/', token.length) && !Value_IsNumber(parser);
}

static bool ReadExpression(parser_t *parser, number_t *value)
{
    const expr_scope_t scope = Parser_Scope(parser);
    declared_t constant = {0};
    const bool read = Expr_Constant(&scope, &constant);
    *value = constant.value;
    return read;
}

// In DECORATE a `+` or `-` after a value begins a flag, so only brackets or
// another operator make an expression.
static bool StartsProduct(const parser_t *parser)
{
    scanner_t ahead = parser->scanner;
    Scanner_Accept(&ahead, SCAN_TOKEN, "-");
    Scanner_Next(&ahead, SCAN_TOKEN);
    const token_t next = Scanner_Next(&ahead, SCAN_TOKEN);
    return Token_Is(next, "*") || Token_Is(next, "/") || Token_Is(next, "|")
           || Token_Is(next, "<<");
}

// The next word as one of ZDoom's own constants, or NULL.
static const constant_word_t *PeekBuiltIn(parser_t *parser)
{
    const token_t token = Parser_Peek(parser, SCAN_TOKEN);
    declared_t own;
    return Edition_Has(2) && token.kind == TOKEN_WORD
                   && !IsConstant(parser, token, &own)
               ? Constant_Find(Parser_Text(parser, token))
               : NULL;
}

// `THINGSPEC_Switch | THINGSPEC_Deactivate`. It is no expression, as a `+` that
// follows begins a flag.
static bool ReadBuiltIns(parser_t *parser, number_t *value)
{
    *value = 0;
    do
    {
        const constant_word_t *constant = PeekBuiltIn(parser);
        const token_t token = Parser_Next(parser, SCAN_TOKEN);
        if (!constant && token.kind != TOKEN_INTEGER)
        {
            return Parser_Unexpected(parser, token, "one of ZDoom's constants");
        }
        *value |= constant ? NUMBER(constant->value) : token.fixed;
    } while (Parser_Accept(parser, "|"));
    return true;
}

bool Value_ReadNumber(parser_t *parser, number_t *value)
{
    if (parser->zscript)
    {
        return ReadExpression(parser, value);
    }
    if (Parser_Accept(parser, "("))
    {
        return ReadExpression(parser, value) && Parser_Expect(parser, ")");
    }
    if (PeekBuiltIn(parser))
    {
        return ReadBuiltIns(parser, value);
    }
    if (StartsProduct(parser))
    {
        return ReadExpression(parser, value);
    }
    const bool negative = Scanner_Accept(&parser->scanner, SCAN_WORD, "-");
    const token_t token = Unquote(parser, Parser_Next(parser, SCAN_WORD));
    declared_t constant = {.value = token.fixed};
    if (!Token_IsNumber(token) && !IsConstant(parser, token, &constant))
    {
        return Parser_Unexpected(parser, token, "a number");
    }
    if (token.kind == TOKEN_INTEGER && token.length > 1 && token.text[0] == '0'
        && token.integer > 7
        && strspn(token.text, "01234567") == (size_t)token.length)
    {
        PARSER_WARNING(parser, token.position,
                       "a leading zero means octal, so this is %d",
                       Number_ToInt(token.fixed));
    }
    *value = negative ? -constant.value : constant.value;
    return true;
}

// Takes the scanner just past a number.
static bool AtDecimalComma(const parser_t *parser)
{
    const position_t at = parser->scanner.position;
    const char *text = at.source->text + at.offset;
    return at.offset > 0 && text[-1] >= '0' && text[-1] <= '9' && text[0] == ','
           && text[1] >= '0' && text[1] <= '9';
}

static void DropFraction(parser_t *parser, const char *name,
                         position_t position, number_t *value)
{
    if (*value % NUMBER_ONE)
    {
        *value = NUMBER(Number_ToInt(*value));
        PARSER_WARNING(parser, position, "%s takes a whole number; read as %d",
                       name, Number_ToInt(*value));
    }
}

bool Value_ReadWithin(parser_t *parser, const char *name, bool whole,
                      number_t low, number_t high, number_t *value)
{
    const position_t position = Parser_Peek(parser, SCAN_WORD).position;
    if (!Value_ReadNumber(parser, value))
    {
        return false;
    }
    if (*value < low || *value > high)
    {
        PARSER_ERROR(parser, position, "%s must be from %d to %d", name,
                     Number_ToInt(low), Number_ToInt(high));
        return false;
    }
    if (whole)
    {
        DropFraction(parser, name, position, value);
    }
    return true;
}

bool Value_ReadText(parser_t *parser, const char **text)
{
    const bool bracketed = parser->zscript && Parser_Accept(parser, "(");
    token_t token = Parser_Next(parser, SCAN_WORD);
    if (!Token_IsName(token))
    {
        return Parser_Unexpected(parser, token, "a name");
    }
    if (token.length > 1 && token.text[0] == '\''
        && token.text[token.length - 1] == '\'' && token.kind == TOKEN_WORD)
    {
        token.text++;
        token.length -= 2;
    }
    *text = Parser_Text(parser, token);
    return !bracketed || Parser_Expect(parser, ")");
}

bool Value_End(parser_t *parser)
{
    const token_t next = Parser_Peek(parser, SCAN_WORD);
    if (AtDecimalComma(parser))
    {
        PARSER_ERROR(parser, next.position,
                     "a decimal comma? Write fractions with a point, as in "
                     "0.5, and thousands with no separator");
        return false;
    }
    if (Token_Is(next, "%"))
    {
        PARSER_ERROR(parser, next.position, "leave out the %%");
        return false;
    }
    if (Token_Is(next, ","))
    {
        PARSER_ERROR(parser, next.position,
                     "this property takes no more values");
        return false;
    }
    return !parser->zscript || Parser_Expect(parser, ";");
}

bool Form_NeedsValue(const property_word_t *word)
{
    return word->form[0] && word->form[0] != '|' && word->form[0] != '*';
}

static bool ReadChoice(parser_t *parser, const property_word_t *word,
                       setting_value_t *value)
{
    if (!Value_ReadText(parser, &value->text))
    {
        return false;
    }
    value->text +=
        Text_StartsWith(value->text, "STYLE_") ? strlen("STYLE_") : 0;
    const position_t position = parser->scanner.last;
    nearest_t nearest = {.typo = value->text};
    for (const choice_t *choice = word->choices; choice->name; choice++)
    {
        if (!strcasecmp(choice->name, value->text))
        {
            value->number = choice - word->choices;
            Parser_Lacks(parser, choice->support,
                         Arena_Format(&parser->library->arena, "%s %s",
                                      word->name, choice->name),
                         position);
            return true;
        }
        Nearest_Offer(&nearest, choice->name);
    }
    Diagnostics_Unknown(parser->scanner.diagnostics, SEVERITY_ERROR, position,
                        word->name, value->text, nearest.best);
    return false;
}

static bool ReadCode(parser_t *parser, setting_value_t *value)
{
    const expr_scope_t scope = Parser_Scope(parser);
    value->code = Expr_Compile(&scope);
    return value->code != 0;
}

static bool ReadNamed(parser_t *parser, remark_kind_t kind,
                      setting_value_t *value)
{
    if (!Value_ReadText(parser, &value->text))
    {
        return false;
    }
    Parser_Remark(parser, kind, value->text, parser->scanner.last);
    return true;
}

// Mods write an immovable mass as a row of digits of any length.
static bool ReadEndlessMass(parser_t *parser, const property_word_t *word,
                            setting_value_t *value)
{
    if (strcasecmp(word->name, "Mass") != 0
        || Parser_Peek(parser, SCAN_WORD).integer <= word->high)
    {
        return false;
    }
    Parser_Next(parser, SCAN_WORD);
    value->number = NUMBER(word->high);
    return true;
}

// ZDoom has no limits, so a number beyond one is the nearest that there can be.
static bool ReadNumberOf(parser_t *parser, const property_word_t *word,
                         bool whole, number_t *number)
{
    const number_t low = NUMBER(word->low), high = NUMBER(word->high);
    if (!Corrected(CORRECT_ZDOOM_GRAMMAR))
    {
        return Value_ReadWithin(parser, word->name, whole, low, high, number);
    }
    const position_t position = Parser_Peek(parser, SCAN_WORD).position;
    if (!Value_ReadNumber(parser, number))
    {
        return false;
    }
    if (*number < low || *number > high)
    {
        *number = *number < low ? low : high;
        PARSER_WARNING(parser, position, "%s goes from %d to %d; read as %d",
                       word->name, word->low, word->high,
                       Number_ToInt(*number));
    }
    if (whole)
    {
        DropFraction(parser, word->name, position, number);
    }
    return true;
}

// What a player or his weapon is given is never replaced.
static remark_kind_t MentionOf(const property_word_t *word)
{
    return word->property == PROPERTY_DROP_ITEM ? REMARK_DROP
           : Text_StartsWith(word->name, "Weapon.")
                   || Text_StartsWith(word->name, "Player.")
               ? REMARK_ITEM
               : REMARK_SPAWN;
}

static bool ReadValue(parser_t *parser, const property_word_t *word,
                      char letter, setting_value_t *value)
{
    value->given = true;
    if (parser->zscript && !strcasecmp(word->name, "DamageFunction")
        && Corrected(CORRECT_ZDOOM_GRAMMAR))
    {
        return ReadCode(parser, value);
    }
    if (letter == 'x' && Parser_Accept(parser, "("))
    {
        return ReadCode(parser, value) && Parser_Expect(parser, ")");
    }
    switch (letter)
    {
        case 'i':
        case 'd':
        case 'x':
            return ReadEndlessMass(parser, word, value)
                   || ReadNumberOf(parser, word, letter != 'd', &value->number);
        case 'k':
            return ReadChoice(parser, word, value);
        case 's':
            return ReadNamed(parser, REMARK_SOUND, value);
        case 'c':
            return ReadNamed(parser, MentionOf(word), value);
        default:
            return Value_ReadText(parser, &value->text);
    }
}

// Commas are optional, and several properties may share a line.
static bool AnotherFollows(parser_t *parser)
{
    const token_t token = Parser_Peek(parser, SCAN_WORD);
    return Parser_Accept(parser, ",")
           || (!token.starts_line
               && (token.kind == TOKEN_STRING || Value_IsNumber(parser)));
}

// Takes every value, and keeps as many as fit.
static bool ReadAny(parser_t *parser, setting_value_t *values, int *count)
{
    const token_t first = Parser_Peek(parser, SCAN_WORD);
    bool more = *count == 0 && !Value_IsMissing(parser)
                && (Token_IsName(first) || Token_Is(first, "("));
    while (more || AnotherFollows(parser))
    {
        setting_value_t value = {.given = true, .text = ""};
        const token_t token = Parser_Peek(parser, SCAN_WORD);
        value.number = token.fixed;
        if (Token_Is(token, "(") && !parser->zscript
                ? !Value_ReadNumber(parser, &value.number)
                : !Value_ReadText(parser, &value.text))
        {
            return false;
        }
        if (*count < SETTING_MAX_VALUES)
        {
            values[(*count)++] = value;
        }
        more = Parser_Accept(parser, "|");
    }
    return true;
}

static bool ReadValues(parser_t *parser, const property_word_t *word,
                       setting_value_t *values, int *count)
{
    bool optional = false, first = true;
    for (const char *letter = word->form; *letter; letter++)
    {
        if (*letter == '*')
        {
            return ReadAny(parser, values, count);
        }
        if (*letter == '|')
        {
            optional = true;
            continue;
        }
        if (*letter == 't' && Value_IsNumber(parser))
        {
            ++*count;
            continue;
        }
        if (optional && !AnotherFollows(parser))
        {
            break;
        }
        if (!optional && !first)
        {
            Parser_Accept(parser, ",");
        }
        if (!ReadValue(parser, word, *letter, &values[(*count)++]))
        {
            return false;
        }
        first = false;
    }
    return true;
}

bool Form_Read(parser_t *parser, packed_setting_t *setting)
{
    setting_value_t values[SETTING_MAX_VALUES] = {0};
    if (!ReadValues(parser, setting->property, values, &setting->value_count))
    {
        return false;
    }
    setting->values = Arena_Copy(&parser->library->arena, values,
                                 setting->value_count * sizeof(*values));
    return true;
}
