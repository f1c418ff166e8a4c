// SNDINFO: logical sound names. Sounds never affect play, so its faults are
// warnings, and commands other than these are passed over.

#include <string.h>

#include "decorate/limits.h"
#include "decorate/parse/parser.h"

// Commands that are passed over, and the words that each must have. Numbers may
// follow them. Any other command is passed over with the rest of its line.
static const struct
{
    const char *name;
    int words;
} idle_commands[] = {
    {"$ifdoom", 0},          {"$endif", 0},       {"$registered", 0},
    {"$edfoverride", 0},     {"$singular", 1},    {"$archivepath", 1},
    {"$pitchshiftrange", 1}, {"$limit", 2},       {"$volume", 2},
    {"$attenuation", 2},     {"$pitchshift", 2},  {"$pitchset", 2},
    {"$rolloff", 3},         {"$map", 2},         {"$musicalias", 2},
    {"$musicvolume", 2},     {"$playersound", 4}, {"$playersounddup", 4},
    {"$playeralias", 4},     {"$playercompat", 4}};

static void Define(parser_t *parser, sound_t sound)
{
    library_t *library = parser->library;
    const int known = Names_Get(&library->sound_indexes, sound.name);
    if (known != NAME_ABSENT)
    {
        library->sounds.items[known] = sound;
    }
    else if (library->sounds.count < MOST_SOUNDS)
    {
        Names_Set(&library->sound_indexes, sound.name, library->sounds.count);
        LIST_PUSH(&library->sounds, sound);
    }
    else
    {
        PARSER_WARNING(parser, sound.position,
                       "more than the limit of %d sounds", MOST_SOUNDS);
    }
}

static void SkipLine(parser_t *parser)
{
    for (;;)
    {
        const token_t token = Parser_Peek(parser, SCAN_RAW);
        if (token.kind == TOKEN_END || token.starts_line)
        {
            return;
        }
        Parser_Next(parser, SCAN_RAW);
    }
}

static void SkipCommand(parser_t *parser, token_t command)
{
    for (int i = 0;
         i < COUNT_OF(idle_commands) && Corrected(CORRECT_SNDINFO_WORDS); i++)
    {
        if (!Token_Is(command, idle_commands[i].name))
        {
            continue;
        }
        for (int taken = 0;; taken++)
        {
            const token_t token = Parser_Peek(parser, SCAN_RAW);
            const bool optional = Token_IsNumber(token) && !token.starts_line;
            if (token.kind == TOKEN_END || token.text[0] == '$'
                || (taken >= idle_commands[i].words && !optional))
            {
                return;
            }
            Parser_Next(parser, SCAN_RAW);
            taken -= Token_Is(token, "=");
        }
    }
    SkipLine(parser);
}

// A word may stand on the next line. But if that line is an entry of its own,
// the word is missing, and taking it would shift every entry after it.
static bool IsMissing(const parser_t *parser)
{
    scanner_t ahead = parser->scanner;
    const token_t token = Scanner_Next(&ahead, SCAN_RAW);
    const token_t next = Scanner_Next(&ahead, SCAN_RAW);
    const bool begins_entry =
        token.text[0] == '$'
        || (memchr(token.text, '/', token.length)
            && !memchr(token.text, '.', token.length) && next.kind != TOKEN_END
            && !next.starts_line && !Token_Is(next, "{"));
    return !Token_IsName(token)
           || (token.starts_line
               && (begins_entry || !Corrected(CORRECT_SNDINFO_WORDS)));
}

// NULL, after a warning, if it is missing.
static const char *ReadName(parser_t *parser, const char *what)
{
    if (IsMissing(parser))
    {
        PARSER_WARNING(parser, parser->scanner.last, "expected %s after this",
                       what);
        SkipLine(parser);
        return NULL;
    }
    return Parser_Text(parser, Parser_Next(parser, SCAN_RAW));
}

static void ReadChoices(parser_t *parser, sound_t *sound)
{
    LIST(const char *) choices = {0};
    const bool opens = Scanner_Accept(&parser->scanner, SCAN_RAW, "{");
    for (token_t token = Parser_Peek(parser, SCAN_RAW);
         opens && Token_IsName(token) && token.text[0] != '$';
         token = Parser_Peek(parser, SCAN_RAW))
    {
        LIST_PUSH(&choices, Parser_Text(parser, Parser_Next(parser, SCAN_RAW)));
    }
    if (!opens || !Scanner_Accept(&parser->scanner, SCAN_RAW, "}"))
    {
        PARSER_WARNING(parser, sound->position,
                       "$random needs its sounds between '{' and '}'");
    }
    sound->choice_count = choices.count;
    sound->choices = Arena_Copy(&parser->library->arena, choices.items,
                                choices.count * sizeof(*choices.items));
    LIST_FREE(&choices);
}

static void ReadChoice(parser_t *parser, token_t command)
{
    sound_t sound = {.name = ReadName(parser, "a sound's name"),
                     .position = command.position};
    if (!sound.name)
    {
        return;
    }
    if (Token_Is(command, "$random"))
    {
        ReadChoices(parser, &sound);
    }
    else
    {
        const char *other = ReadName(parser, "the sound that it stands for");
        sound.choices =
            Arena_Copy(&parser->library->arena, &other, sizeof(other));
        sound.choice_count = other != NULL;
    }
    Define(parser, sound);
}

static void ReadLump(parser_t *parser, token_t name)
{
    Scanner_Accept(&parser->scanner, SCAN_RAW, "=");
    const char *lump = ReadName(parser, "a lump's name");
    if (lump)
    {
        Define(parser, (sound_t){.name = Parser_Text(parser, name),
                                 .lump = lump,
                                 .position = parser->scanner.last});
    }
}

static bool IsOtherGame(token_t token)
{
    return Token_Is(token, "$ifheretic") || Token_Is(token, "$ifhexen")
           || Token_Is(token, "$ifstrife");
}

void Sndinfo_Read(parser_t *parser)
{
    bool skipping = false;
    for (token_t token = Parser_Next(parser, SCAN_RAW); token.kind != TOKEN_END;
         token = Parser_Next(parser, SCAN_RAW))
    {
        if (skipping || IsOtherGame(token))
        {
            skipping = !Token_Is(token, "$endif");
        }
        else if (Token_Is(token, "$random") || Token_Is(token, "$alias"))
        {
            ReadChoice(parser, token);
        }
        else if (Token_Is(token, "$include"))
        {
            Source_Include(parser, LANGUAGE_SNDINFO);
        }
        else if (Token_IsName(token) && token.text[0] != '$')
        {
            ReadLump(parser, token);
        }
        else
        {
            SkipCommand(parser, token);
        }
    }
}
