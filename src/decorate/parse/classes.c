// A class's header, `actor Name : Parent replaces Other 1234`, and its body.
// Headers are read as they come. Bodies wait until every file is read, so that
// a parent may be defined after its child.

#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "decorate/limits.h"
#include "decorate/parse/parser.h"
#include "decorate/zdoom/arms.h"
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
        if (!Parser_Accept(parser, ";") && !Voice_ReadSetting(parser, senses))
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
        const scanner_t start = parser->scanner;
        if (Parser_Accept(parser, "var"))
        {
            return Declaration_ReadVariables(parser);
        }
        if (States_AtProperty(parser))
        {
            return States_ReadProperty(parser, jumps);
        }
        if (!Voice_ReadSetting(parser, senses))
        {
            Parser_SkipSetting(parser, start);
        }
        return true;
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
    parser->voice = (voice_t){0};
    if (parser->zscript)
    {
        ZScript_FindScript(parser);
    }
    if (Corrected(CORRECT_OWN_NAMES))
    {
        Declaration_ReadAhead(parser);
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
    Names_Free(&parser->declared_later);

    Voices_Give(&library->voices, class->type, &parser->voice);
    if (senses.senses.given)
    {
        class->senses = Arena_Copy(&library->arena, &senses, sizeof(senses));
    }
    if (Parser_Errors(parser) != errors)
    {
        class->left_out = LEFT_OUT_FOR_ERRORS;
    }
}

// A player stays Doom's own, so all but his items and slots is passed over.
static void ReadPlayerClass(parser_t parser, const draft_t *draft)
{
    sense_block_t senses = {0};
    bool more = false;
    while (parser.scanner.position.offset < draft->end)
    {
        const token_t token = Parser_Peek(&parser, SCAN_RAW);
        if (Token_Is(token, "Player.StartItem")
            || Token_Is(token, "Player.WeaponSlot"))
        {
            Setting_Read(&parser, &senses);
        }
        else if (Parser_Next(&parser, SCAN_RAW).kind == TOKEN_END)
        {
            break;
        }
        else
        {
            more |= Token_IsName(token) && !Token_Is(token, "Default");
        }
    }
    if (more)
    {
        const remark_t lack = {.kind = REMARK_LACK,
                               .support = SUPPORT_NONE,
                               .name = PLAYER_CLASS,
                               .state = NO_STATE};
        LIST_PUSH(&parser.class->remarks, lack);
    }
}

static void Skip(library_t *library, class_t *class, const char *what)
{
    class->unplayed = class->left_out = what;
    if (Arms_IsPlayerClass(class))
    {
        return; // Arms_Link says whether it is used
    }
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
    // With members but neither of those, it is no actor that has a typo.
    scanner_t body = draft->body;
    Scanner_Next(&body, SCAN_RAW);
    if (Corrected(CORRECT_ZDOOM_GRAMMAR) && !draft->replaces.name
        && !Scanner_Accept(&body, SCAN_RAW, "}"))
    {
        return true;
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
    // Its own name is often the nearest, and no help.
    const char *own_name = class->name;
    class->name = "";
    Reference_Unknown(library, SEVERITY_ERROR, draft->parent);
    class->name = own_name;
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
    const draft_t *parent_draft = DraftOf(library, parent);
    const bool circular = parent_draft && !parent_draft->done;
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
    class->weapon = parent->weapon;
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
    if (Arms_IsPlayerClass(class))
    {
        parser.scanner = draft->body;
        ReadPlayerClass(parser, draft);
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
    const draft_t *parent_draft = parent ? DraftOf(library, parent) : NULL;
    return parent_draft && !parent_draft->started ? parent : NULL;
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

static bool ReadClassName(parser_t *parser, reference_t *name)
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
    bool valid = ReadClassName(parser, &name);
    while (!AtBody(parser))
    {
        if (valid)
        {
            valid = ReadPart(parser, &header);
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
    else if (valid)
    {
        valid =
            Parser_Unexpected(parser, Parser_Peek(parser, SCAN_NAME), "'{'");
    }
    header.draft.end = parser->scanner.position.offset;

    if (HasRoom(parser, name.position))
    {
        class_t *class = AddClass(parser, name);
        class->editor_number = header.editor_number;
        class->left_out = valid ? NULL : LEFT_OUT_FOR_ERRORS;
        LIST_PUSH(&parser->library->drafts, header.draft);
    }
}
