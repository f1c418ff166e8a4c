// The letters of a property's form: see vocab/properties.h.

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "decorate/parse/parser.h"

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
    return value->code && Parser_Expect(parser, ")");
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

static bool ReadValue(parser_t *parser, const property_word_t *word,
                      char letter, setting_value_t *value)
{
    value->given = true;
    if (letter == 'x' && Parser_Accept(parser, "("))
    {
        return ReadCode(parser, value);
    }
    switch (letter)
    {
        case 'i':
        case 'd':
        case 'x':
            return ReadEndlessMass(parser, word, value)
                   || Value_ReadWithin(parser, word->name, letter != 'd',
                                       NUMBER(word->low), NUMBER(word->high),
                                       &value->number);
        case 'k':
            return ReadChoice(parser, word, value);
        case 's':
            return ReadNamed(parser, REMARK_SOUND, value);
        case 'c':
            return ReadNamed(parser,
                             strcasecmp(word->name, "DropItem") ? REMARK_SPAWN
                                                                : REMARK_DROP,
                             value);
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
