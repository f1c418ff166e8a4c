// Reads Bark and StepSound, and the sound that a Flat may have.

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "decorate/parse/parser.h"

#define MOST_BARKS 256 // for one event in one block

bool Voice_Accept(parser_t *parser, voice_property_t property)
{
    return Edition_Has(voice_words[property].since)
           && Parser_Accept(parser, voice_words[property].name);
}

bool Voice_AcceptMore(parser_t *parser)
{
    const token_t next = Parser_Peek(parser, SCAN_WORD);
    return Parser_Accept(parser, ",")
           || (next.kind == TOKEN_STRING && !next.starts_line);
}

static bool ReadSound(parser_t *parser, voice_line_t *line)
{
    if (Value_IsMissing(parser))
    {
        PARSER_ERROR(parser, parser->scanner.last,
                     "a sound must follow this; \"\" is none");
        return false;
    }
    if (!Value_ReadText(parser, &line->sound))
    {
        return false;
    }
    line->position = parser->scanner.last;
    line->sound = strcasecmp(line->sound, "none") ? line->sound : "";
    return true;
}

static int Keep(parser_t *parser, voice_line_t line)
{
    LIST_PUSH(&parser->library->voices.lines, line);
    return parser->library->voices.lines.count;
}

bool Voice_ReadStep(parser_t *parser, int *step)
{
    voice_line_t line = {.text = ""};
    if (!ReadSound(parser, &line))
    {
        return false;
    }
    *step = Keep(parser, line);
    return true;
}

static bool ReadEvent(parser_t *parser, bark_kind_t *kind)
{
    const char *name;
    if (!Value_ReadText(parser, &name))
    {
        return false;
    }
    *kind = Bark_Find(name);
    if (*kind == BARK_KIND_COUNT)
    {
        Diagnostics_Unknown(parser->scanner.diagnostics, SEVERITY_ERROR,
                            parser->scanner.last, "event", name,
                            Bark_Nearest(name));
    }
    return *kind != BARK_KIND_COUNT;
}

// A backslash before a quote or another backslash is the only escape.
static const char *Unescaped(parser_t *parser, const char *text)
{
    char *copy = Arena_Copy(&parser->library->arena, text, strlen(text) + 1);
    for (char *out = copy; (*out = *text); out++, text++)
    {
        if (*text == '\\' && (text[1] == '"' || text[1] == '\\'))
        {
            *out = *++text;
        }
    }
    return copy;
}

static bool HasRoom(const voices_t *voices, int last)
{
    int count = 0;
    for (; last; last = voices->lines.items[last - 1].earlier)
    {
        count++;
    }
    return count < MOST_BARKS;
}

static bool ReadBark(parser_t *parser, voice_t *voice)
{
    bark_kind_t kind;
    voice_line_t line = {.text = ""};
    if (Parser_Accept(parser, "None"))
    {
        voice->silences = true;
        return true;
    }
    if (!ReadEvent(parser, &kind))
    {
        return false;
    }
    Parser_Accept(parser, ",");
    if (!ReadSound(parser, &line)
        || (Voice_AcceptMore(parser) && !Value_ReadText(parser, &line.text)))
    {
        return false;
    }
    line.text = Unescaped(parser, line.text);
    line.earlier = voice->last_bark[kind];
    if (strlen(line.text) > MOST_BARK_TEXT)
    {
        PARSER_ERROR(parser, parser->scanner.last,
                     "a bark's text must be at most %d bytes", MOST_BARK_TEXT);
        return false;
    }
    if (!HasRoom(&parser->library->voices, line.earlier))
    {
        PARSER_ERROR(parser, line.position,
                     "more than the limit of %d barks for one event",
                     MOST_BARKS);
        return false;
    }
    voice->last_bark[kind] = Keep(parser, line);
    return true;
}

bool Voice_ReadSetting(parser_t *parser, sense_block_t *senses)
{
    voice_t *voice = &parser->voice;
    if (Voice_Accept(parser, VOICE_MUFFLE))
    {
        PARSER_ERROR(parser, parser->scanner.last,
                     "Muffle belongs in a block of its own, outside any actor: "
                     "Acoustics { ... }");
        return false;
    }
    const bool barks = Voice_Accept(parser, VOICE_BARK);
    if (!barks && !Voice_Accept(parser, VOICE_STEP_SOUND))
    {
        return Setting_Read(parser, senses);
    }
    parser->library->uses_earshot = voice->given = true;
    return (barks ? ReadBark(parser, voice)
                  : Voice_ReadStep(parser, &voice->step))
           && Value_End(parser);
}
