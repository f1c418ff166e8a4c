// The Sprite blocks of a TEXTURES lump. Its walls, flats and graphics are
// passed over.

#include <ctype.h>

#include "base/fixed.h"
#include "decorate/parse/parser.h"

#define LUMP_NAME_LENGTH 8

typedef LIST(composite_part_t) composite_parts_t;

static number_t ReadNumber(parser_t *parser)
{
    Parser_Accept(parser, ",");
    const token_t token = Parser_Peek(parser, SCAN_WORD);
    if (!Token_IsNumber(token))
    {
        Parser_Unexpected(parser, token, "a number");
        return 0;
    }
    return Int_Clamp(Parser_Next(parser, SCAN_WORD).fixed,
                     NUMBER(-MOST_COMPOSITE_SIDE), NUMBER(MOST_COMPOSITE_SIDE));
}

static int ReadInteger(parser_t *parser)
{
    return Number_ToInt(ReadNumber(parser));
}

static number_t ReadScale(parser_t *parser)
{
    const number_t scale = ReadNumber(parser);
    return scale ? scale : NUMBER_ONE;
}

static composite_part_t ReadPart(parser_t *parser, token_t kind)
{
    const token_t name = Parser_Next(parser, SCAN_NAME);
    composite_part_t part = {.name = Parser_Text(parser, name),
                             .sprite = Token_Is(kind, "Sprite"),
                             .position = name.position};
    part.x = ReadInteger(parser);
    part.y = ReadInteger(parser);
    const bool opens = Parser_Accept(parser, "{");
    const position_t opened = parser->scanner.last;
    while (opens && Parser_InBlock(parser, opened))
    {
        const token_t word = Parser_Next(parser, SCAN_WORD);
        part.flip_x |= Token_Is(word, "FlipX");
        part.flip_y |= Token_Is(word, "FlipY");
        part.use_offsets |= Token_Is(word, "UseOffsets");
        if (Token_Is(word, "Rotate"))
        {
            part.quarter_turns = ReadInteger(parser) / 90 & 3;
        }
        else if (Token_Is(word, "Translation") || Token_Is(word, "Blend")
                 || Token_Is(word, "Colormap") || Token_Is(word, "Style"))
        {
            Parser_Lacks(parser, SUPPORT_COSMETIC, Parser_Text(parser, word),
                         word.position);
        }
    }
    return part;
}

static void ReadBody(parser_t *parser, composite_t *sprite)
{
    composite_parts_t parts = {0};
    const position_t opened = parser->scanner.last;
    while (Parser_InBlock(parser, opened))
    {
        const token_t word = Parser_Next(parser, SCAN_WORD);
        if (Token_Is(word, "Patch") || Token_Is(word, "Sprite")
            || Token_Is(word, "Graphic"))
        {
            const composite_part_t part = ReadPart(parser, word);
            LIST_PUSH(&parts, part);
        }
        else if (Token_Is(word, "Offset"))
        {
            sprite->left = ReadInteger(parser);
            sprite->top = ReadInteger(parser);
        }
        else if (Token_Is(word, "XScale"))
        {
            sprite->x_scale = ReadScale(parser);
        }
        else if (Token_Is(word, "YScale"))
        {
            sprite->y_scale = ReadScale(parser);
        }
    }
    sprite->parts = Arena_Copy(&parser->library->arena, parts.items,
                               parts.count * sizeof(*parts.items));
    sprite->part_count = parts.count;
    LIST_FREE(&parts);
}

static void ReadSprite(parser_t *parser)
{
    library_t *library = parser->library;
    Parser_Accept(parser, "optional");
    const token_t token = Parser_Next(parser, SCAN_NAME);
    char *name = Arena_Allocate(&library->arena, LUMP_NAME_LENGTH + 1);
    for (int i = 0; i < token.length && i < LUMP_NAME_LENGTH; i++)
    {
        name[i] = (char)toupper((unsigned char)token.text[i]);
    }
    composite_t sprite = {.name = name,
                          .x_scale = NUMBER_ONE,
                          .y_scale = NUMBER_ONE,
                          .position = token.position};
    sprite.width = ReadInteger(parser);
    sprite.height = ReadInteger(parser);
    if (Parser_Accept(parser, "{"))
    {
        ReadBody(parser, &sprite);
    }
    // Only a name with a frame and a rotation, such as TROOA1, can be shown.
    if (sprite.width > 0 && sprite.height > 0
        && token.length >= SPRITE_NAME_LENGTH + 2)
    {
        LIST_PUSH(&library->composites, sprite);
    }
}

void Textures_Read(parser_t *parser)
{
    int depth = 0;
    for (token_t token = Parser_Next(parser, SCAN_NAME);
         token.kind != TOKEN_END; token = Parser_Next(parser, SCAN_NAME))
    {
        depth += Token_Is(token, "{") - Token_Is(token, "}");
        if (depth == 0 && Token_Is(token, "Sprite"))
        {
            ReadSprite(parser);
        }
        else if (Token_Is(token, "#include"))
        {
            Source_Include(parser, LANGUAGE_TEXTURES);
        }
    }
}
