// The DoomEdNums block of a MAPINFO. The rest of that file is ZDoom's affair.

#include "decorate/limits.h"
#include "decorate/parse/parser.h"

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

void Mapinfo_Read(parser_t *parser)
{
    int depth = 0;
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
            Source_Include(parser, LANGUAGE_MAPINFO);
        }
    }
}
