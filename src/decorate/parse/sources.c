// A mod's text files: opening them, following #include, and the top level of
// DECORATE and ZScript.

#include <string.h>

#include "base/text.h"
#include "decorate/limits.h"
#include "decorate/parse/parser.h"

// A file that cannot be read gets its finding at its own first line.
static const char *Decode(library_t *library, source_t *source,
                          const mod_file_t *file)
{
    const position_t top = {source, 1, 0};
    diagnostics_t *diagnostics = &library->diagnostics;
    if (file->size > MEGABYTES(MOST_FILE_MEGABYTES))
    {
        Diagnostics_Add(diagnostics, SEVERITY_ERROR, top,
                        "the file is larger than the limit of %d MB",
                        MOST_FILE_MEGABYTES);
        return NULL;
    }
    if (library->text_size + file->size > MEGABYTES(MOST_TEXT_MEGABYTES))
    {
        Diagnostics_Add(diagnostics, SEVERITY_ERROR, top,
                        "the definitions are larger than the limit of %d MB",
                        MOST_TEXT_MEGABYTES);
        return NULL;
    }
    library->text_size += file->size;

    void *bytes = Memory_Allocate(file->size + 1, 1);
    const bool read = library->host.read(library->host.user, file, bytes);
    char *text = read ? Text_Decode(bytes, file->size) : NULL;
    free(bytes);
    if (!text)
    {
        Diagnostics_Add(diagnostics, SEVERITY_ERROR, top, "%s",
                        read ? "this is binary data, not text"
                             : "the file is damaged or cannot be read");
        return NULL;
    }
    LIST_PUSH(&library->texts, text);
    return text;
}

// Each file is read once, so includes can neither loop nor multiply.
static void ReadFile(parser_t parser, const mod_file_t *file,
                     language_t language)
{
    library_t *library = parser.library;
    // An included file counts as part of the mod that includes it.
    const int mod =
        parser.depth ? parser.scanner.position.source->mod : file->mod;
    const char *key =
        Arena_Format(&library->arena, "%d %d", file->mod, file->handle);
    if (Names_Get(&library->files, key) != NAME_ABSENT)
    {
        return;
    }
    Names_Set(&library->files, key, 0);

    source_t *source = Arena_Allocate(&library->arena, sizeof(*source));
    *source = (source_t){Arena_Format(&library->arena, "%s", file->name), "",
                         mod, library->files.count};
    const char *text = Decode(library, source, file);
    if (!text)
    {
        return;
    }
    source->text = text;
    parser.scanner = Scanner_Start(source, &library->diagnostics);
    parser.zscript = language == LANGUAGE_ZSCRIPT;
    switch (language)
    {
        case LANGUAGE_SNDINFO:
            Sndinfo_Read(&parser);
            break;
        case LANGUAGE_MAPINFO:
        case LANGUAGE_MAPINFO_BESIDE_UMAPINFO:
            Mapinfo_Read(&parser, language);
            break;
        case LANGUAGE_TEXTURES:
            Textures_Read(&parser);
            break;
        case LANGUAGE_KEYCONF:
            Keyconf_Read(&parser);
            break;
        case LANGUAGE_CVARINFO:
            Cvarinfo_Read(&parser);
            break;
        default:
            Top_Read(&parser);
    }
}

void Library_Read(library_t *library, const mod_file_t *file,
                  language_t language)
{
    if (library->actor_type == NO_TYPE && language <= LANGUAGE_SNDINFO)
    {
        BuiltIn_Read(library);
    }
    const parser_t parser = {.library = library,
                             .path = "",
                             .origin = ORIGIN_MOD,
                             .state = NO_STATE};
    ReadFile(parser, file, language);
}

// Rewrites a path without `.` and `..`. False if it leaves the mod.
static bool TidyPath(char *path)
{
    if (*path == '/' || *path == '\\' || (*path && path[1] == ':'))
    {
        return false;
    }
    char *out = path;
    for (const char *part = path; *part;)
    {
        const size_t length = strcspn(part, "/\\");
        const char *next = part + length + (part[length] != '\0');
        if (length == 2 && !strncmp(part, "..", 2))
        {
            if (out == path)
            {
                return false;
            }
            do
            {
                out--;
            } while (out > path && *out != '/');
        }
        else if (length > 1 || (length == 1 && *part != '.'))
        {
            if (out > path)
            {
                *out++ = '/';
            }
            memmove(out, part, length);
            out += length;
        }
        part = next;
    }
    *out = '\0';
    return true;
}

// NULL if it leaves the mod.
static const char *PathFrom(parser_t *parser, const char *from,
                            const char *written)
{
    const char *slash = strrchr(from, '/');
    char *path =
        Arena_Format(&parser->library->arena, "%.*s%s",
                     slash ? (int)(slash - from + 1) : 0, from, written);
    return TidyPath(path) ? path : NULL;
}

// A path counts from the mod's top; failing that, from the including file.
static const char *FindIncluded(parser_t *parser, token_t token,
                                mod_file_t *file)
{
    const library_host_t *host = &parser->library->host;
    const int mod = token.position.source->mod;
    const char *written = Parser_Text(parser, token);
    const char *from_top = PathFrom(parser, "", written);
    const char *from_here = PathFrom(parser, parser->path, written);
    const bool here_first = parser->zscript && written[0] == '.';
    const char *paths[] = {here_first ? from_here : from_top,
                           here_first ? from_top : from_here};
    for (int i = 0; i < COUNT_OF(paths); i++)
    {
        if (paths[i] && host->find(host->user, mod, paths[i], file))
        {
            return paths[i];
        }
    }
    PARSER_ERROR(parser, token.position, "'%s' %s", written,
                 from_top || from_here
                     ? "is not a file of this mod"
                     : "is outside this mod, which an include cannot leave");
    return NULL;
}

void Source_Include(parser_t *parser, language_t language)
{
    const token_t token = Parser_Peek(parser, SCAN_RAW);
    if (!Token_IsName(token)
        || (token.starts_line && token.kind != TOKEN_STRING))
    {
        PARSER_ERROR(parser, parser->scanner.last, "this include has no path");
        return;
    }
    Parser_Next(parser, SCAN_RAW);
    if (parser->depth >= MOST_INCLUDE_DEPTH)
    {
        PARSER_ERROR(parser, token.position,
                     "includes are nested deeper than the limit of %d",
                     MOST_INCLUDE_DEPTH);
        return;
    }
    mod_file_t file;
    parser_t inner = *parser;
    inner.depth++;
    inner.path = FindIncluded(parser, token, &file);
    if (inner.path)
    {
        ReadFile(inner, &file, language);
    }
}

static const char *const top_words[] = {
    "actor",  "#include",  "const",      "enum",
    "extend", "Acoustics", "DamageType", MISSION_KEYWORD};

static int TopWordCount(void)
{
    return COUNT_OF(top_words) - !Edition_Has(MISSIONS_SINCE);
}

static bool AtTopWord(const parser_t *parser)
{
    const token_t token = Parser_Peek(parser, SCAN_NAME);
    for (int i = 0; token.starts_line && i < TopWordCount(); i++)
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
    for (int i = 0; i < TopWordCount(); i++)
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
    // The path may follow with no space.
    const int keyword = (int)strlen("#include");
    if (Token_Is(word, "#include")
        || (word.kind == TOKEN_WORD && Text_StartsWith(word.text, "#include")
            && strpbrk(Parser_Text(parser, word), "./")
            && Corrected(CORRECT_ZDOOM_GRAMMAR)))
    {
        parser->scanner.position.offset -= word.length - keyword;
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
    if (Token_Is(word, MISSION_KEYWORD) && Edition_Has(MISSIONS_SINCE))
    {
        return MissionBlock_Read(parser);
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
