// Reads each class's body, after its parent's.

#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "decorate/limits.h"
#include "decorate/parse/parser.h"
#include "decorate/zdoom/stock.h"

static draft_t *DraftOf(const library_t *library, const class_t *class)
{
    const int index = class->type - library->host.stock_types;
    return index >= 0 ? &library->drafts.items[index] : NULL;
}

static void ReadDefaults(parser_t *parser, sense_block_t *senses)
{
    const position_t opened = parser->scanner.last;
    while (Parser_InBlock(parser, opened))
    {
        const scanner_t start = parser->scanner;
        if (!Parser_Accept(parser, ";") && !Setting_Read(parser, senses))
        {
            Parser_SkipItem(parser, start);
        }
    }
}

static bool ReadItem(parser_t *parser, sense_block_t *senses, jumps_t *jumps)
{
    if (Parser_Accept(parser, ";"))
    {
        return true;
    }
    if (Parser_Accept(parser, "States"))
    {
        return States_Read(parser, jumps);
    }
    if (Parser_Accept(parser, "const"))
    {
        return Declaration_ReadConstant(parser);
    }
    if (Parser_Accept(parser, "enum"))
    {
        return Declaration_ReadEnum(parser);
    }
    if (!parser->zscript)
    {
        return Parser_Accept(parser, "var") ? Declaration_ReadVariables(parser)
                                            : Setting_Read(parser, senses);
    }
    if (!Parser_Accept(parser, "Default"))
    {
        return ZScript_ReadMember(parser);
    }
    if (!Parser_Expect(parser, "{"))
    {
        return false;
    }
    ReadDefaults(parser, senses);
    return true;
}

static void ReadItems(parser_t *parser, const draft_t *draft)
{
    library_t *library = parser->library;
    class_t *class = parser->class;
    const int errors = Parser_Errors(parser);
    sense_block_t senses = {0};
    jumps_t jumps = {0};
    if (parser->zscript)
    {
        ZScript_FindScript(parser);
    }

    const position_t opened = parser->scanner.last;
    while (parser->scanner.position.offset <= draft->end
           && Parser_InBlock(parser, opened))
    {
        const scanner_t start = parser->scanner;
        if (!ReadItem(parser, &senses, &jumps))
        {
            Parser_SkipItem(parser, start);
        }
    }
    if (Parser_Errors(parser) == errors
        && parser->scanner.position.offset != draft->end)
    {
        PARSER_ERROR(parser, opened, "the braces of this class do not match");
    }
    class->state_count =
        library->host.stock_states + library->frames.count - class->first_state;
    Labels_Resolve(parser, &jumps);
    LIST_FREE(&jumps);

    if (senses.senses.given)
    {
        class->senses = Arena_Copy(&library->arena, &senses, sizeof(senses));
    }
    if (Parser_Errors(parser) != errors)
    {
        class->left_out = LEFT_OUT_FOR_ERRORS;
    }
}

static void Skip(library_t *library, class_t *class, const char *what)
{
    class->unplayed = class->left_out = what;
    Diagnostics_Add(&library->diagnostics, SEVERITY_NOTE, class->position,
                    "'%s' is skipped: it is a %s", class->name, what);
}

// ZScript has classes that are no actors, whose bases Earshot does not know.
static bool IsScript(library_t *library, const draft_t *draft)
{
    for (scanner_t body = draft->body; body.position.offset < draft->end;)
    {
        const token_t token = Scanner_Next(&body, SCAN_RAW);
        if ((Token_Is(token, "Default") || Token_Is(token, "States"))
            && Scanner_Accept(&body, SCAN_RAW, "{"))
        {
            return false;
        }
    }
    return !Diagnostics_WantHintAmong(&library->diagnostics,
                                      library->classes.count)
           || !Library_NearestClass(library, draft->parent.name);
}

// True if the parent is a typo: the body may then have further faults to find.
static bool LoseParent(library_t *library, class_t *class, const draft_t *draft)
{
    const char *name = draft->parent.name;
    if (!name || (draft->zscript && IsScript(library, draft)))
    {
        class->origin = ORIGIN_SCRIPT;
        Skip(library, class, "script class");
        return false;
    }
    Reference_Unknown(library, SEVERITY_ERROR, draft->parent);
    if (Stock_Foreign(name) == SUPPORT_FULL)
    {
        class->left_out = LEFT_OUT_FOR_ERRORS;
        class->orphan = true;
        return true;
    }
    class->left_out = Arena_Format(&library->arena, "parent %s", name);
    class->unplayed = "foreign class";
    return false;
}

// False if the body is not to be read.
static bool Inherit(library_t *library, class_t *class, const draft_t *draft)
{
    const char *name = draft->parent.name;
    if (!name && !draft->zscript)
    {
        return true;
    }
    const class_t *parent = name ? Library_Find(library, name) : NULL;
    if (!parent)
    {
        return LoseParent(library, class, draft);
    }
    if (parent->type == library->actor_type)
    {
        return true;
    }
    const draft_t *elder = DraftOf(library, parent);
    const bool circular = elder && !elder->done;
    if (circular || parent->ancestors >= MOST_ANCESTORS)
    {
        Diagnostics_Add(&library->diagnostics, SEVERITY_ERROR,
                        draft->parent.position,
                        circular ? "'%s' inherits from itself"
                                 : "'%s' has more than the limit of " NUMERAL(
                                     MOST_ANCESTORS) " ancestors",
                        class->name);
        class->left_out = LEFT_OUT_FOR_ERRORS;
        return false;
    }
    class->parent = parent->type;
    class->ancestors = parent->ancestors + 1;
    class->monster = parent->monster;
    class->orphan = parent->orphan;
    class->unplayed = class->unplayed ? class->unplayed : parent->unplayed;
    if (parent->unplayed && class->origin == ORIGIN_MOD)
    {
        class->origin =
            parent->origin == ORIGIN_SCRIPT ? ORIGIN_SCRIPT : ORIGIN_MOD;
        Skip(library, class, parent->unplayed);
        return false;
    }
    if (parent->left_out && !class->left_out)
    {
        class->left_out =
            Arena_Format(&library->arena, "parent %s", parent->name);
        Diagnostics_Add(&library->diagnostics, SEVERITY_NOTE, class->position,
                        "'%s' is left out with its parent", class->name);
    }
    return true;
}

static void ReadBody(library_t *library, class_t *class, draft_t *draft)
{
    parser_t parser = {.library = library,
                       .scanner = draft->body,
                       .zscript = draft->zscript,
                       .origin = class->origin,
                       .class = class,
                       .state = NO_STATE};
    class->first_state = library->host.stock_states + library->frames.count;
    if (Inherit(library, class, draft) && Parser_Accept(&parser, "{"))
    {
        ReadItems(&parser, draft);
    }
    else if (Token_Is(Parser_Peek(&parser, SCAN_RAW), "{")
             && !Parser_SkipBlock(&parser))
    {
        PARSER_ERROR(&parser, class->position, "this class is never closed");
    }
    draft->done = true;
    LIST_PUSH(&library->order, class->type);
    Hash_Number(&library->shape, class->left_out != NULL);
    if (class->origin == ORIGIN_MOD)
    {
        library->definition_count += !class->left_out;
        library->left_out_count +=
            class->left_out && !strcmp(class->left_out, LEFT_OUT_FOR_ERRORS);
    }
}

static class_t *UnreadParent(const library_t *library, const draft_t *draft)
{
    class_t *parent =
        draft->parent.name ? Library_Find(library, draft->parent.name) : NULL;
    const draft_t *elder = parent ? DraftOf(library, parent) : NULL;
    return elder && !elder->started ? parent : NULL;
}

void Bodies_Read(library_t *library)
{
    LIST(class_t *) waiting = {0};
    for (int i = 0; i < library->drafts.count; i++)
    {
        class_t *class =
            library->drafts.items[i].started
                ? NULL
                : library->classes.items[library->host.stock_types + i];
        while (class)
        {
            DraftOf(library, class)->started = true;
            LIST_PUSH(&waiting, class);
            class = UnreadParent(library, DraftOf(library, class));
        }
        while (waiting.count > 0)
        {
            class = waiting.items[--waiting.count];
            ReadBody(library, class, DraftOf(library, class));
        }
    }
    LIST_FREE(&waiting);
}
