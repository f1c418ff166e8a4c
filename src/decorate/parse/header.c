// `actor Name : Parent replaces Other 1234`, and ZScript's `class` line.

#include <string.h>

#include "decorate/limits.h"
#include "decorate/parse/parser.h"

typedef struct
{
    draft_t draft;
    int editor_number;
} header_t;

static bool ReadReference(parser_t *parser, const char *wanted,
                          reference_t *reference)
{
    const token_t token = Parser_Peek(parser, SCAN_NAME);
    if ((token.kind != TOKEN_WORD && token.kind != TOKEN_STRING)
        || token.length == 0 || Token_Is(token, "replaces")
        || Parser_AtNextClass(parser))
    {
        return Parser_Unexpected(parser, token, wanted);
    }
    Parser_Next(parser, SCAN_NAME);
    *reference = (reference_t){Parser_Text(parser, token), token.position};
    return true;
}

static bool ReadEditorNumber(parser_t *parser, token_t token, header_t *header)
{
    if (token.integer < NO_EDITOR_NUMBER || token.integer > MOST_EDITOR_NUMBER)
    {
        PARSER_ERROR(parser, token.position,
                     "an editor number must be from -1 to %d",
                     MOST_EDITOR_NUMBER);
        return false;
    }
    header->editor_number = (int)token.integer;
    return true;
}

// In a DECORATE header, and only there, `;` starts a comment.
static void SkipComment(parser_t *parser)
{
    position_t *position = &parser->scanner.position;
    position->offset +=
        (int)strcspn(position->source->text + position->offset, "\n");
}

static bool ReadPart(parser_t *parser, header_t *header)
{
    const token_t token = Parser_Next(parser, SCAN_NAME);
    if (Token_Is(token, ":") && !header->draft.parent.name)
    {
        return ReadReference(parser, "the parent's name after ':'",
                             &header->draft.parent);
    }
    if (Token_Is(token, "replaces") && !header->draft.replaces.name)
    {
        return ReadReference(parser, "the name of the class to replace",
                             &header->draft.replaces);
    }
    if (token.kind == TOKEN_INTEGER
        && header->editor_number == NO_EDITOR_NUMBER)
    {
        return ReadEditorNumber(parser, token, header);
    }
    if (Token_Is(token, ";") && !parser->zscript)
    {
        SkipComment(parser);
        return true;
    }
    // ZScript's qualifiers, such as `abstract`, change nothing here.
    if (parser->zscript && Token_IsName(token))
    {
        return true;
    }
    return Parser_Unexpected(parser, token,
                             "':', 'replaces', an editor number or '{'");
}

static bool AtBody(const parser_t *parser)
{
    return Token_Is(Parser_Peek(parser, SCAN_NAME), "{")
           || Parser_AtNextClass(parser);
}

static bool ReadName(parser_t *parser, reference_t *name)
{
    if (Token_IsNumber(Parser_Peek(parser, SCAN_NAME)))
    {
        const token_t token = Parser_Next(parser, SCAN_NAME);
        *name = (reference_t){Parser_Text(parser, token), token.position};
        return true;
    }
    if (!ReadReference(parser, "the class's name", name))
    {
        return false;
    }
    if (strlen(name->name) > MOST_NAME_LENGTH)
    {
        PARSER_ERROR(parser, name->position,
                     "a name is limited to %d characters", MOST_NAME_LENGTH);
        *name = (reference_t){"", name->position};
        return false;
    }
    return true;
}

static class_t *AddClass(parser_t *parser, reference_t name)
{
    library_t *library = parser->library;
    const class_t *earlier = Library_Find(library, name.name);
    if (earlier && *name.name)
    {
        PARSER_WARNING(parser, name.position,
                       "there is already a class '%s', and the name keeps "
                       "meaning that one",
                       earlier->name);
    }
    class_t *class = Library_AddClass(library, name.name,
                                      library->classes.count, parser->origin);
    class->position = name.position;
    return class;
}

static bool HasRoom(parser_t *parser, position_t position)
{
    library_t *library = parser->library;
    library->actor_count += parser->origin == ORIGIN_MOD;
    if (library->actor_count == MOST_ACTORS + 1)
    {
        PARSER_ERROR(parser, position,
                     "more than the limit of %d actors; the rest are left out",
                     MOST_ACTORS);
    }
    library->left_out_count += library->actor_count > MOST_ACTORS;
    return library->actor_count <= MOST_ACTORS;
}

void Header_Read(parser_t *parser)
{
    const scanner_t start = parser->scanner;
    header_t header = {.draft.zscript = parser->zscript,
                       .editor_number = NO_EDITOR_NUMBER};
    reference_t name = {"", start.last};
    bool sound = ReadName(parser, &name);
    while (!AtBody(parser))
    {
        if (sound)
        {
            sound = ReadPart(parser, &header);
        }
        else
        {
            Parser_Next(parser, SCAN_NAME);
        }
    }
    Parser_Shape(parser, start);

    header.draft.body = parser->scanner;
    if (!Parser_AtNextClass(parser))
    {
        Parser_SkipBlock(parser);
    }
    else if (sound)
    {
        sound =
            Parser_Unexpected(parser, Parser_Peek(parser, SCAN_NAME), "'{'");
    }
    header.draft.end = parser->scanner.position.offset;

    if (HasRoom(parser, name.position))
    {
        class_t *class = AddClass(parser, name);
        class->editor_number = header.editor_number;
        class->left_out = sound ? NULL : LEFT_OUT_FOR_ERRORS;
        LIST_PUSH(&parser->library->drafts, header.draft);
    }
}
