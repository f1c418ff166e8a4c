#include "decorate/parse/parser.h"

#include <ctype.h>
#include <string.h>

#include "base/hash.h"

token_t Parser_Peek(const parser_t *parser, scan_mode_t mode)
{
    return Scanner_Peek(&parser->scanner, mode);
}

token_t Parser_Next(parser_t *parser, scan_mode_t mode)
{
    return Scanner_Next(&parser->scanner, mode);
}

bool Parser_Accept(parser_t *parser, const char *text)
{
    return Scanner_Accept(&parser->scanner, SCAN_TOKEN, text);
}

bool Parser_Expect(parser_t *parser, const char *text)
{
    return Scanner_Expect(&parser->scanner, SCAN_TOKEN, text);
}

bool Parser_Unexpected(parser_t *parser, token_t token, const char *wanted)
{
    Scanner_Unexpected(&parser->scanner, token, wanted);
    return false;
}

const char *Parser_Text(parser_t *parser, token_t token)
{
    return Token_Text(token, &parser->library->arena);
}

bool Parser_ExplainComment(parser_t *parser, token_t word)
{
    const bool comment = word.kind == TOKEN_WORD && word.text[0] == '#'
                         && !Token_Is(word, "#include");
    if (comment)
    {
        PARSER_ERROR(parser, word.position,
                     "a comment starts with //, not with #");
    }
    return comment;
}

int Parser_Errors(const parser_t *parser)
{
    return parser->scanner.diagnostics->count[SEVERITY_ERROR];
}

static bool BeginsClass(const parser_t *parser, token_t token)
{
    return token.starts_line
           && Token_Is(token, parser->zscript ? "class" : "actor")
           && (token.text[token.length] == ' '
               || token.text[token.length] == '\t');
}

bool Parser_AtNextClass(const parser_t *parser)
{
    const token_t token = Parser_Peek(parser, SCAN_TOKEN);
    return token.kind == TOKEN_END || BeginsClass(parser, token);
}

bool Parser_InBlock(parser_t *parser, position_t opened)
{
    if (Parser_AtNextClass(parser))
    {
        PARSER_ERROR(parser, opened, "this '{' is never closed");
        return false;
    }
    return !Parser_Accept(parser, "}");
}

bool Parser_SkipBlock(parser_t *parser)
{
    int depth = 0;
    do
    {
        const scanner_t before = parser->scanner;
        const token_t token = Parser_Next(parser, SCAN_RAW);
        if (token.kind == TOKEN_END || BeginsClass(parser, token))
        {
            parser->scanner = before;
            return false;
        }
        if (token.kind == TOKEN_SYMBOL)
        {
            depth += Token_Is(token, "{") - Token_Is(token, "}");
        }
    } while (depth > 0);
    return true;
}

// An item ends with its line, unless a comma or a bracket carries it on.
void Parser_SkipItem(parser_t *parser, scanner_t start)
{
    parser->scanner = start;
    for (bool goes_on = true; !Parser_AtNextClass(parser);)
    {
        const token_t token = Parser_Peek(parser, SCAN_WORD);
        if (Token_Is(token, "{"))
        {
            Parser_SkipBlock(parser);
            return;
        }
        if (Token_Is(token, "}")
            || (token.starts_line && !goes_on && !Token_Is(token, ")")))
        {
            return;
        }
        Parser_Next(parser, SCAN_WORD);
        if (Token_Is(token, ";"))
        {
            return;
        }
        goes_on = Token_Is(token, ",") || Token_Is(token, "(")
                  || Token_Is(token, "|");
    }
}

// The next property is a word, or a flag's sign, that follows a whole value.
void Parser_SkipSetting(parser_t *parser, scanner_t start)
{
    Parser_SkipItem(parser, start);
    const token_t name = Scanner_Next(&start, SCAN_WORD);
    if (name.kind != TOKEN_WORD || name.text[0] == '#'
        || !Corrected(CORRECT_NEXT_PROPERTY))
    {
        return;
    }
    bool after_value = false;
    for (int depth = 0; start.position.offset < parser->scanner.position.offset
                        && !parser->zscript;)
    {
        const scanner_t before = start;
        const token_t token = Scanner_Next(&start, SCAN_WORD);
        const bool flag = (Token_Is(token, "+") || Token_Is(token, "-"))
                          && isalpha((unsigned char)token.text[1]);
        if (Token_Is(token, "{"))
        {
            return;
        }
        if (depth == 0 && (flag || (after_value && token.kind == TOKEN_WORD)))
        {
            parser->scanner = before;
            return;
        }
        depth += Token_Is(token, "(") - Token_Is(token, ")");
        after_value = Token_IsNumber(token) || token.kind == TOKEN_STRING
                      || Token_Is(token, ")");
    }
}

void Parser_Shape(parser_t *parser, scanner_t start)
{
    while (start.position.offset < parser->scanner.position.offset)
    {
        const token_t token = Scanner_Next(&start, SCAN_TOKEN);
        if (Token_IsNumber(token))
        {
            Hash_Number(&parser->library->shape, token.fixed);
            Hash_Byte(&parser->library->shape, (uint8_t)token.kind);
        }
        else
        {
            Hash_Name(&parser->library->shape, token.text, token.length);
        }
    }
}

static void AddRemark(parser_t *parser, remark_kind_t kind, support_t support,
                      const char *name, position_t position)
{
    if (parser->class)
    {
        const remark_t remark = {
            kind, support,
            Arena_String(&parser->library->arena, name, strlen(name)),
            parser->state, position};
        LIST_PUSH(&parser->class->remarks, remark);
        if (kind == REMARK_LABEL)
        {
            Label_NoteNamed(parser->library, remark.name);
        }
    }
}

void Parser_Remark(parser_t *parser, remark_kind_t kind, const char *name,
                   position_t position)
{
    AddRemark(parser, kind, SUPPORT_FULL, name, position);
}

void Parser_Lacks(parser_t *parser, support_t support, const char *name,
                  position_t position)
{
    if (support == SUPPORT_FULL)
    {
        return;
    }
    if (parser->origin == ORIGIN_MOD)
    {
        PARSER_WARNING(parser, position, "%s is not carried out; %s", name,
                       support == SUPPORT_COSMETIC ? "play is the same"
                                                   : "play may differ");
    }
    AddRemark(parser, REMARK_LACK, support, name, position);
}

static bool FindForCode(void *user, const char *name, declared_t *declared)
{
    return Declaration_Find(user, name, strlen(name), declared);
}

// Its value bears on play, so it goes into the hash where it is used.
static bool FindConsoleVariable(void *user, const char *name,
                                declared_t *declared)
{
    library_t *library = ((parser_t *)user)->library;
    const int index = Names_Get(&library->console_variables, name);
    if (index != NAME_ABSENT)
    {
        *declared = library->declarations.items[index];
        Hash_Number(&library->shape, declared->value);
    }
    return index != NAME_ABSENT;
}

static void CodeLacks(void *user, support_t support, const char *name)
{
    parser_t *parser = user;
    AddRemark(parser, REMARK_LACK, support, name, parser->scanner.last);
}

static void CodeMentions(void *user, mention_t kind, const char *name)
{
    static const remark_kind_t remarks[] = {[MENTION_SPAWNED] = REMARK_SPAWN,
                                            [MENTION_ITEM] = REMARK_ITEM,
                                            [MENTION_CLASS] = REMARK_CLASS,
                                            [MENTION_SOUND] = REMARK_SOUND,
                                            [MENTION_LABEL] = REMARK_LABEL};
    parser_t *parser = user;
    Parser_Remark(parser, remarks[kind], name, parser->scanner.last);
}

expr_scope_t Parser_Scope(parser_t *parser)
{
    const class_t *parent =
        parser->class ? Library_Parent(parser->library, parser->class) : NULL;
    return (expr_scope_t){.scanner = &parser->scanner,
                          .program = &parser->library->program,
                          .parent = parent ? parent->name : "Actor",
                          .zscript = parser->zscript,
                          .user = parser,
                          .find = FindForCode,
                          .find_console_variable = FindConsoleVariable,
                          .lacks = CodeLacks,
                          .mentions = CodeMentions};
}
