// MAPINFO. Its DoomEdNums block is carried out. Whatever else in it bears on
// play gets a warning, once in each file.

#include "base/text.h"
#include "decorate/limits.h"
#include "decorate/parse/parser.h"

// What a UMAPINFO can say too.
static const char *const progress_words[] = {"episode",
                                             "clearepisodes",
                                             "next",
                                             "secretnext",
                                             "secret",
                                             "specialaction",
                                             "map07special",
                                             "baronspecial",
                                             "cyberdemonspecial",
                                             "spidermastermindspecial",
                                             "e1m8special",
                                             "e2m8special",
                                             "e3m8special",
                                             "e4m6special",
                                             "e4m8special",
                                             "endofgame",
                                             NULL};

// Blocks, map options and gameinfo keys.
static const char *const rule_words[] = {"skill",
                                         "clearskills",
                                         "damagetype",
                                         "gravity",
                                         "nogravity",
                                         "aircontrol",
                                         "airsupply",
                                         "allowjump",
                                         "allowcrouch",
                                         "fallingdamage",
                                         "oldfallingdamage",
                                         "forcefallingdamage",
                                         "strifefallingdamage",
                                         "monsterfallingdamage",
                                         "propermonsterfallingdamage",
                                         "noinfighting",
                                         "totalinfighting",
                                         "allowmonstertelefrags",
                                         "activateowndeathspecials",
                                         "missileshootersactivateimpactlines",
                                         "strictmonsteractivation",
                                         "avoidmelee",
                                         "noallies",
                                         "teamdamage",
                                         "resetinventory",
                                         "resethealth",
                                         "resetitems",
                                         "keepfullinventory",
                                         "allowrespawn",
                                         "randomplayerstarts",
                                         "useplayerstartz",
                                         "checkswitchrange",
                                         "passover",
                                         "hub",
                                         "redirect",
                                         "cvar_redirect",
                                         "translator",
                                         "loadacs",
                                         "lightning",
                                         "eventhandlers",
                                         "addeventhandlers",
                                         "playerclasses",
                                         "weaponslot",
                                         "defkickback",
                                         "gibfactor",
                                         "defaultrespawntime",
                                         "defaultdropstyle",
                                         NULL};

static bool IsAmong(token_t token, const char *const *words)
{
    while (*words && !Token_Is(token, *words))
    {
        words++;
    }
    return *words != NULL;
}

static bool BearsOnPlay(token_t token, language_t language)
{
    return IsAmong(token, rule_words)
           || (token.kind == TOKEN_WORD
               && Text_StartsWith(token.text, "compat_"))
           || (language == LANGUAGE_MAPINFO && IsAmong(token, progress_words));
}

static bool ReadEntry(parser_t *parser)
{
    const scanner_t start = parser->scanner;
    number_t number;
    if (!Value_ReadWithin(parser, "an editor number", true, 0,
                          NUMBER(MOST_EDITOR_NUMBER), &number)
        || !Parser_Expect(parser, "="))
    {
        return false;
    }
    const token_t name = Parser_Next(parser, SCAN_NAME);
    if (!Token_IsName(name))
    {
        return Parser_Unexpected(parser, name, "a class's name");
    }
    const numbering_t numbering = {Number_ToInt(number),
                                   {Parser_Text(parser, name), name.position}};
    LIST_PUSH(&parser->library->numberings, numbering);
    Parser_Shape(parser, start);

    if (Token_Is(Parser_Peek(parser, SCAN_WORD), ","))
    {
        Parser_Lacks(parser, SUPPORT_NONE, "a special in DoomEdNums",
                     name.position);
        Parser_SkipItem(parser, parser->scanner);
    }
    return true;
}

static void ReadNumbers(parser_t *parser)
{
    const position_t opened = parser->scanner.last;
    while (Parser_InBlock(parser, opened))
    {
        const scanner_t start = parser->scanner;
        if (!ReadEntry(parser))
        {
            Parser_SkipItem(parser, start);
        }
    }
}

void Mapinfo_Read(parser_t *parser, language_t language)
{
    names_t said = {0};
    int depth = 0;
    bool is_value = false;
    for (token_t token = Parser_Next(parser, SCAN_WORD);
         token.kind != TOKEN_END; token = Parser_Next(parser, SCAN_WORD))
    {
        depth += Token_Is(token, "{") - Token_Is(token, "}");
        if (Token_Is(token, "DoomEdNums") && Parser_Accept(parser, "{"))
        {
            ReadNumbers(parser);
        }
        else if (depth == 0 && token.starts_line && Token_Is(token, "include"))
        {
            Source_Include(parser, language);
        }
        else if (Edition_Has(2) && Token_Is(token, "PlayerClasses")
                 && Parser_Accept(parser, "="))
        {
            parser->library->named_player_class = (reference_t){
                Parser_Text(parser, Parser_Next(parser, SCAN_NAME)),
                token.position};
        }
        else if (!is_value && BearsOnPlay(token, language)
                 && Names_GetSpan(&said, token.text, token.length)
                        == NAME_ABSENT)
        {
            const char *word = Parser_Text(parser, token);
            Names_Set(&said, word, 0);
            PARSER_WARNING(parser, token.position,
                           "MAPINFO's '%s' is not carried out; %s", word,
                           IsAmong(token, progress_words)
                               ? "write it in a UMAPINFO lump"
                               : "play may differ");
        }
        is_value = Token_Is(token, "=") || Token_Is(token, ",");
    }
    Names_Free(&said);
}
