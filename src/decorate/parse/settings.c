// An actor's properties and flags, both ZDoom's and Earshot's sense words.

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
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

static const sense_word_t *FindSense(parser_t *parser, token_t word)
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
    if (word->form == SENSE_NAME || word->form == SENSE_SOUND
        || word->form == SENSE_CLASS)
    {
        const char *text = "";
        const bool read = Value_ReadText(parser, &text);
        *value = WordIndex(parser->library, text);
        return read;
    }
    const bool whole = word->form != SENSE_DECIMAL;
    const number_t unit = whole ? NUMBER_ONE : 1;
    number_t number = 0;
    const bool read =
        Value_ReadWithin(parser, word->name, whole, word->low * unit,
                         word->high * unit, &number);
    *value = (int32_t)(number / unit);
    return read;
}

static bool ReadRadius(parser_t *parser, const sense_word_t *word,
                       sense_block_t *block)
{
    number_t radius = 0;
    if (!Parser_Expect(parser, ",")
        || !Value_ReadWithin(parser, word->name, true, NUMBER_ONE,
                             NUMBER(MOST_RADIUS), &radius))
    {
        return false;
    }
    Senses_Give(&block->senses, word->sense + 1, Number_ToInt(radius));
    return true;
}

static bool ReadSenseValue(parser_t *parser, const sense_word_t *word,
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
    else if (!ReadGiven(parser, word, &value)
             || (word->form == SENSE_RADIAL
                 && !ReadRadius(parser, word, block)))
    {
        return false;
    }
    Give(block, word, value, position);
    return Value_End(parser);
}

static bool SetSenseFlag(parser_t *parser, const sense_word_t *word, bool on,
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

setting_t Setting_Unpack(const packed_setting_t *packed)
{
    setting_t setting = {
        .property = packed->property, .flag = packed->flag, .on = packed->on};
    for (int i = 0; i < packed->value_count; i++)
    {
        setting.values[i] = packed->values[i];
    }
    return setting;
}

static const char *Nearest(const char *typo, bool flag)
{
    nearest_t nearest = {.typo = typo};
    for (int i = 0; i < sense_word_count; i++)
    {
        if ((sense_words[i].form == SENSE_FLAG) == flag
            && Edition_Has(sense_words[i].since))
        {
            Nearest_Offer(&nearest, sense_words[i].name);
        }
    }
    for (int i = 0; i < (flag ? flag_word_count : property_word_count); i++)
    {
        Nearest_Offer(&nearest,
                      flag ? flag_words[i].name : property_words[i].name);
    }
    return nearest.best;
}

static bool IsAcoustic(token_t token)
{
    bool found = Token_Is(token, "Acoustics")
                 || Token_Is(token, acoustic_flat_word.name)
                 || Token_Is(token, acoustic_flash_word.name);
    for (int i = 0; i < ACOUSTIC_COUNT; i++)
    {
        found |= Edition_Has(acoustic_words[i].since)
                 && Token_Is(token, acoustic_words[i].name);
    }
    return found;
}

static void ReportUnknown(parser_t *parser, token_t token, bool flag)
{
    diagnostics_t *diagnostics = parser->scanner.diagnostics;
    const char *name = Parser_Text(parser, token);
    if (Parser_ExplainComment(parser, token))
    {
        return;
    }
    if (!flag && IsAcoustic(token))
    {
        PARSER_ERROR(parser, token.position,
                     "%s belongs in a block of its own, outside any actor: "
                     "Acoustics { ... }",
                     name);
        return;
    }
    if (!flag && Flag_Find(name))
    {
        PARSER_ERROR(parser, token.position, "%s is a flag; write +%s", name,
                     name);
        return;
    }
    Diagnostics_Unknown(
        diagnostics, SEVERITY_ERROR, token.position, flag ? "flag" : "property",
        name, Diagnostics_WantHint(diagnostics) ? Nearest(name, flag) : NULL);
}

static bool IsAllowedHere(parser_t *parser, token_t name)
{
    if (!parser->class)
    {
        PARSER_ERROR(parser, name.position,
                     "EXTEND takes only sense properties; to change %.*s, "
                     "define an actor that replaces the class",
                     name.length, name.text);
    }
    return parser->class != NULL;
}

// ZScript classes can declare their own, as `Class.Name`.
static bool IsScripted(parser_t *parser, token_t name)
{
    const char *dot = memchr(name.text, '.', name.length);
    const int type =
        dot ? Names_GetSpan(&parser->library->types, name.text, dot - name.text)
            : NAME_ABSENT;
    if (type == NAME_ABSENT || !parser->class
        || parser->library->classes.items[type]->origin != ORIGIN_MOD)
    {
        return false;
    }
    Parser_Lacks(parser, SUPPORT_NONE, Parser_Text(parser, name),
                 name.position);
    return true;
}

// Flags need no space between them, so a `-` ends the name.
static token_t ReadFlagName(parser_t *parser)
{
    token_t name = Parser_Next(parser, SCAN_TOKEN);
    while (name.kind == TOKEN_WORD && name.text[name.length] == '.'
           && isalpha((unsigned char)name.text[name.length + 1]))
    {
        Parser_Next(parser, SCAN_TOKEN);
        name.length += 1 + Parser_Next(parser, SCAN_TOKEN).length;
    }
    name.kind = name.kind == TOKEN_STRING ? TOKEN_WORD : name.kind;
    return name;
}

static void NoteKind(class_t *class, const packed_setting_t *setting)
{
    const char *name =
        setting->flag ? setting->flag->name : setting->property->name;
    if (!strcasecmp(name, "Monster") || !strcasecmp(name, "ISMONSTER"))
    {
        class->monster = !setting->flag || setting->on;
    }
    else if (!strcasecmp(name, "COUNTKILL") && setting->on)
    {
        class->monster = true;
    }
    else if (!strcasecmp(name, "ClearFlags") || !strcasecmp(name, "Skip_Super"))
    {
        class->monster = false;
        class->skips_super |= !strcasecmp(name, "Skip_Super");
    }
}

static void Keep(parser_t *parser, packed_setting_t setting, support_t support,
                 scanner_t start)
{
    NoteKind(parser->class, &setting);
    LIST_PUSH(&parser->class->settings, setting);
    const char *name = setting.flag ? "" : setting.property->name;
    const bool message =
        Text_EndsWith(name, "Obituary") || Text_EndsWith(name, "Message");
    if (support != SUPPORT_COSMETIC && !message)
    {
        Parser_Shape(parser, start);
    }
}

static bool ReadFlag(parser_t *parser, sense_block_t *senses)
{
    const scanner_t start = parser->scanner;
    const bool on = Token_Is(Parser_Next(parser, SCAN_WORD), "+");
    const token_t name = ReadFlagName(parser);
    if (name.kind != TOKEN_WORD)
    {
        return Parser_Unexpected(parser, name, "a flag's name");
    }
    const flag_word_t *flag = Flag_Find(Parser_Text(parser, name));
    const sense_word_t *sense =
        flag && parser->class ? NULL : FindSense(parser, name);
    if (sense)
    {
        return SetSenseFlag(parser, sense, on, name.position, senses);
    }
    if (!flag && !IsScripted(parser, name))
    {
        ReportUnknown(parser, name, true);
    }
    else if (flag && IsAllowedHere(parser, name))
    {
        // A flag that is not carried out is as good as cleared already.
        Parser_Lacks(parser, on ? flag->support : SUPPORT_FULL, flag->name,
                     name.position);
        Keep(parser, (packed_setting_t){.flag = flag, .on = on}, flag->support,
             start);
    }
    return true;
}

static bool ReadProperty(parser_t *parser, sense_block_t *senses)
{
    const scanner_t start = parser->scanner;
    const token_t name = Parser_Next(parser, SCAN_WORD);
    if (name.kind != TOKEN_WORD)
    {
        return Parser_Unexpected(parser, name, "a property or a flag");
    }
    const property_word_t *word = Property_Find(Parser_Text(parser, name));
    const sense_word_t *sense =
        word && parser->class ? NULL : FindSense(parser, name);
    if (sense)
    {
        return ReadSenseValue(parser, sense, name.position, senses);
    }
    const flag_word_t *flag =
        word ? NULL : Flag_Find(Parser_Text(parser, name));
    if (flag && parser->class && parser->class->weapon
        && Text_StartsWith(name.text, "Weapon."))
    {
        PARSER_WARNING(parser, name.position, "%s is a flag; read as +%s",
                       flag->name, flag->name);
        Parser_Lacks(parser, flag->support, flag->name, name.position);
        Keep(parser, (packed_setting_t){.flag = flag, .on = true},
             flag->support, start);
        return true;
    }
    if (!word)
    {
        if (!IsScripted(parser, name))
        {
            ReportUnknown(parser, name, false);
        }
        return false;
    }
    if (!IsAllowedHere(parser, name))
    {
        return false;
    }
    if (Form_NeedsValue(word) && Value_IsMissing(parser))
    {
        PARSER_WARNING(parser, name.position,
                       "%s has no value, so it stays as it was", word->name);
        return true;
    }
    packed_setting_t setting = {.property = word};
    if (!Form_Read(parser, &setting) || !Value_End(parser))
    {
        return false;
    }
    Parser_Lacks(parser, word->support, word->name, name.position);
    Keep(parser, setting, word->support, start);
    return true;
}

bool Setting_Read(parser_t *parser, sense_block_t *senses)
{
    const token_t token = Parser_Peek(parser, SCAN_WORD);
    return Token_Is(token, "+") || Token_Is(token, "-")
               ? ReadFlag(parser, senses)
               : ReadProperty(parser, senses);
}
