// What ZScript has beyond DECORATE's vocabulary. Its code is not run: it is
// skipped, and lowers the fidelity of the class that has it.

#include "decorate/parse/parser.h"

// To the `;` or the block that ends a declaration. Gives the word before its
// first bracket, which names a function.
static token_t SkipDeclaration(parser_t *parser, bool *has_body)
{
    token_t name = {.text = ""}, previous = name;
    *has_body = false;
    while (!Parser_AtNextClass(parser))
    {
        const token_t token = Parser_Peek(parser, SCAN_TOKEN);
        if (Token_Is(token, "{"))
        {
            *has_body = true;
            Parser_SkipBlock(parser);
            break;
        }
        if (Token_Is(token, "}"))
        {
            break;
        }
        Parser_Next(parser, SCAN_TOKEN);
        if (Token_Is(token, ";"))
        {
            break;
        }
        name = Token_Is(token, "(") && !name.length ? previous : name;
        previous = token;
    }
    return name;
}

static void ExtendClass(parser_t *parser)
{
    const token_t name = Parser_Peek(parser, SCAN_NAME);
    parser->class = Library_Find(parser->library, Parser_Text(parser, name));
    if (parser->class)
    {
        parser->class->scripted = true;
    }
    Parser_Lacks(parser, SUPPORT_NONE, "extend class", name.position);
    parser->class = NULL;
}

bool ZScript_ReadTopItem(parser_t *parser, token_t word)
{
    if (Token_Is(word, "version"))
    {
        Parser_Next(parser, SCAN_RAW);
        return true;
    }
    const bool extends = Token_Is(word, "extend");
    if (extends && Parser_Accept(parser, "class"))
    {
        ExtendClass(parser);
    }
    else if (!Token_Is(word, "struct") && !Token_Is(word, "mixin")
             && !(extends && Parser_Accept(parser, "struct")))
    {
        return false;
    }
    bool has_body;
    SkipDeclaration(parser, &has_body);
    return true;
}

bool ZScript_AtNumberField(const parser_t *parser)
{
    scanner_t ahead = parser->scanner;
    const token_t type = Scanner_Next(&ahead, SCAN_TOKEN);
    if (!Token_Is(type, "int") && !Token_Is(type, "double")
        && !Token_Is(type, "float") && !Token_Is(type, "bool"))
    {
        return false;
    }
    const token_t name = Scanner_Next(&ahead, SCAN_TOKEN);
    const token_t next = Scanner_Next(&ahead, SCAN_TOKEN);
    return name.kind == TOKEN_WORD
           && (Token_Is(next, ";") || Token_Is(next, ",")
               || Token_Is(next, "["));
}

static bool IsMisplaced(parser_t *parser, token_t first)
{
    const token_t second = Parser_Peek(parser, SCAN_TOKEN);
    if (Token_Is(first, "+") || Token_Is(first, "-") || Token_IsNumber(second)
        || second.kind == TOKEN_STRING)
    {
        PARSER_ERROR(parser, first.position,
                     "in ZScript, properties and flags go inside Default { }");
        return true;
    }
    if (first.kind != TOKEN_WORD || Token_Is(second, "{"))
    {
        return !Parser_Unexpected(parser, first,
                                  "Default, States or a declaration");
    }
    return false;
}

bool ZScript_ReadMember(parser_t *parser)
{
    if (!Parser_Accept(parser, "private"))
    {
        Parser_Accept(parser, "protected");
    }
    if (ZScript_AtNumberField(parser))
    {
        return Declaration_ReadVariables(parser);
    }
    const token_t first = Parser_Next(parser, SCAN_TOKEN);
    if (IsMisplaced(parser, first))
    {
        return false;
    }
    bool has_body;
    const token_t name = SkipDeclaration(parser, &has_body);
    if (Token_Is(first, "mixin"))
    {
        Parser_Lacks(parser, SUPPORT_NONE, "mixin", first.position);
    }
    else if (has_body && name.length)
    {
        Parser_Lacks(parser, SUPPORT_NONE,
                     Arena_Format(&parser->library->arena,
                                  "ZScript function %.*s", name.length,
                                  name.text),
                     name.position);
    }
    return true;
}

// Whether the class or an ancestor has members that may be functions.
static bool HasScript(const parser_t *parser)
{
    for (const class_t *class = parser->class; class;
         class = Library_Parent(parser->library, class))
    {
        if (class->scripted)
        {
            return true;
        }
    }
    return false;
}

void ZScript_FindScript(parser_t *parser)
{
    parser_t ahead = *parser;
    for (token_t token = {0};
         !Token_Is(token, "}") && !Parser_AtNextClass(&ahead);)
    {
        token = Parser_Peek(&ahead, SCAN_TOKEN);
        if (Token_Is(token, "{"))
        {
            Parser_SkipBlock(&ahead);
            continue;
        }
        Parser_Next(&ahead, SCAN_TOKEN);
        parser->class->scripted |=
            Token_Is(token, "(") || Token_Is(token, "mixin");
    }
}

static bool Compiles(parser_t *parser)
{
    parser_t trial = *parser;
    diagnostics_t silence = {.muted = true};
    trial.scanner.diagnostics = &silence;
    const expr_scope_t scope = Parser_Scope(&trial);
    const int remarks = parser->class->remarks.count;
    const bool compiles = Expr_CompileAction(&scope) != 0;
    parser->class->remarks.count = remarks;
    return compiles;
}

// Code that the compiler does not know may well be good ZScript, unless it is
// a plain call in a class with no functions of its own.
bool ZScript_SkipAction(parser_t *parser)
{
    const token_t first = Parser_Peek(parser, SCAN_TOKEN);
    const bool block = Token_Is(first, "{");
    if (!(HasScript(parser) || (block && parser->zscript)) || Compiles(parser))
    {
        return false;
    }
    Parser_Lacks(parser, SUPPORT_NONE, "ZScript code", first.position);
    Parser_SkipItem(parser, parser->scanner);
    return true;
}
