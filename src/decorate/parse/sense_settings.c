// Earshot's own properties and flags.

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "decorate/parse/parser.h"

static const sense_word_t *Lookup(token_t word)
{
    for (int i = 0; i < sense_word_count; i++)
    {
        if (Edition_Has(sense_words[i].since)
            && Token_Is(word, sense_words[i].name))
        {
            return &sense_words[i];
        }
    }
    return NULL;
}

static const sense_word_t *LookupText(const char *text, int length)
{
    return Lookup(
        (token_t){.kind = TOKEN_WORD, .text = text, .length = length});
}

static const sense_word_t *LookupAlias(parser_t *parser, token_t word)
{
    for (int i = 0; i < sense_alias_count; i++)
    {
        const sense_alias_t *alias = &sense_aliases[i];
        if (!Token_Is(word, alias->spelling))
        {
            continue;
        }
        if (alias->slip)
        {
            PARSER_WARNING(parser, word.position, "'%s' is read as '%s'",
                           alias->spelling, alias->name);
        }
        return LookupText(alias->name, (int)strlen(alias->name));
    }
    return NULL;
}

// `Hearing Range`, with a space for the underscore.
static const sense_word_t *LookupPair(parser_t *parser, token_t word)
{
    const token_t second = Parser_Peek(parser, SCAN_WORD);
    char joined[64];
    if (second.kind != TOKEN_WORD || second.starts_line
        || word.length + second.length + 2 > (int)sizeof(joined))
    {
        return NULL;
    }
    const int length =
        snprintf(joined, sizeof(joined), "%.*s_%.*s", word.length, word.text,
                 second.length, second.text);
    const sense_word_t *found = LookupText(joined, length);
    if (found)
    {
        Parser_Next(parser, SCAN_WORD);
        PARSER_WARNING(parser, word.position, "'%.*s %.*s' is read as '%s'",
                       word.length, word.text, second.length, second.text,
                       found->name);
    }
    return found;
}

const sense_word_t *Sense_Find(parser_t *parser, token_t word)
{
    const sense_word_t *found = LookupPair(parser, word);
    found = found ? found : Lookup(word);
    found = found ? found : LookupAlias(parser, word);
    parser->library->uses_earshot |= found != NULL;
    return found;
}

static void Give(sense_block_t *block, const sense_word_t *word, int32_t value,
                 position_t position)
{
    Senses_Give(&block->senses, word->sense, value);
    block->written[word->sense] = position;
}

static int32_t WordIndex(library_t *library, const char *word)
{
    if (!*word || !strcasecmp(word, "none"))
    {
        return 0;
    }
    if (Names_Get(&library->word_indexes, word) == NAME_ABSENT)
    {
        Names_Set(&library->word_indexes, word, library->words.count);
        LIST_PUSH(&library->words, word);
    }
    return Names_Get(&library->word_indexes, word);
}

static bool ReadGiven(parser_t *parser, const sense_word_t *word,
                      int32_t *value)
{
    if (word->form == SENSE_NAME || word->form == SENSE_SOUND)
    {
        const char *text = "";
        const bool read = Value_ReadText(parser, &text);
        *value = WordIndex(parser->library, text);
        return read;
    }
    const bool whole = word->form == SENSE_INTEGER;
    const number_t unit = whole ? NUMBER_ONE : 1;
    number_t number = 0;
    const bool read =
        Value_ReadWithin(parser, word->name, whole, word->low * unit,
                         word->high * unit, &number);
    *value = (int32_t)(number / unit);
    return read;
}

bool Sense_ReadValue(parser_t *parser, const sense_word_t *word,
                     position_t position, sense_block_t *block)
{
    if (word->form == SENSE_FLAG)
    {
        PARSER_ERROR(parser, position, "%s is a flag; write +%s", word->name,
                     word->name);
        return false;
    }
    int32_t value = word->initial;
    if (Parser_Accept(parser, "=") || Parser_Accept(parser, ":"))
    {
        PARSER_ERROR(parser, parser->scanner.last,
                     "only a space comes between %s and its value", word->name);
        return false;
    }
    if (Value_IsMissing(parser))
    {
        PARSER_WARNING(parser, position,
                       "%s has no value, so it takes its default", word->name);
    }
    else if (!ReadGiven(parser, word, &value))
    {
        return false;
    }
    Give(block, word, value, position);
    return Value_End(parser);
}

bool Sense_SetFlag(parser_t *parser, const sense_word_t *word, bool on,
                   position_t position, sense_block_t *block)
{
    if (word->form != SENSE_FLAG)
    {
        PARSER_ERROR(parser, position,
                     "%s is a property; write it with a value and no sign",
                     word->name);
        return false;
    }
    // Only the chase flags share a sense, and so can disagree.
    const int32_t before = block->senses.value[word->sense];
    if (before && before != word->high)
    {
        if (on)
        {
            PARSER_ERROR(parser, position,
                         "+%s contradicts the chase flag on line %d; keep one",
                         word->name, block->written[word->sense].line);
        }
        return true;
    }
    Give(block, word, on ? word->high : 0, position);
    return true;
}
