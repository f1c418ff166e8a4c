// A mod's own names: `const`, `enum`, user variables, and CVARINFO.

#include <stdio.h>

#include "decorate/limits.h"
#include "decorate/parse/parser.h"

// As in ZDoom, two mods may each have a constant of one name.
static int FindOwnConstant(const parser_t *parser, const char *name,
                           size_t length)
{
    char key[MOST_NAME_LENGTH + 16];
    snprintf(key, sizeof(key), "%d %.*s", parser->scanner.position.source->mod,
             (int)length, name);
    return Names_Get(&parser->library->own_constants, key);
}

bool Declaration_Find(const parser_t *parser, const char *name, size_t length,
                      declared_t *declared)
{
    const library_t *library = parser->library;
    int index = NAME_ABSENT;
    for (const class_t *class = parser->class; class && index == NAME_ABSENT;
         class = Library_Parent(library, class))
    {
        index = Names_GetSpan(&class->declared, name, length);
        if (index == NAME_ABSENT && class == parser->class)
        {
            index = Names_GetSpan(&parser->declared_later, name, length);
        }
    }
    if (index == NAME_ABSENT)
    {
        index = Names_GetSpan(&library->constants, name, length);
        const int own = index == NAME_ABSENT
                            ? index
                            : FindOwnConstant(parser, name, length);
        index = own == NAME_ABSENT ? index : own;
    }
    if (index == NAME_ABSENT)
    {
        return false;
    }
    *declared = library->declarations.items[index];
    return true;
}

static void Declare(parser_t *parser, token_t name, declared_t declared)
{
    library_t *library = parser->library;
    names_t *names =
        parser->class ? &parser->class->declared : &library->constants;
    const char *text = Parser_Text(parser, name);
    const bool by_mod = !parser->class && Corrected(CORRECT_OWN_NAMES);
    if ((by_mod ? FindOwnConstant(parser, name.text, name.length)
                : Names_Get(names, text))
        != NAME_ABSENT)
    {
        PARSER_WARNING(parser, name.position,
                       "'%s' is declared again; the later one counts", text);
    }
    if (by_mod)
    {
        Names_Set(&library->own_constants,
                  Arena_Format(&library->arena, "%d %s",
                               name.position.source->mod, text),
                  library->declarations.count);
    }
    Names_Set(names, text, library->declarations.count);
    LIST_PUSH(&library->declarations, declared);
}

static bool ReadName(parser_t *parser, token_t *name)
{
    *name = Parser_Next(parser, SCAN_TOKEN);
    return name->kind == TOKEN_WORD
           || Parser_Unexpected(parser, *name, "a name");
}

static bool ReadType(parser_t *parser, bool *decimal)
{
    const token_t type = Parser_Next(parser, SCAN_TOKEN);
    *decimal = Token_Is(type, "float") || Token_Is(type, "double");
    return *decimal || Token_Is(type, "int") || Token_Is(type, "bool")
           || Parser_Unexpected(parser, type, "'int' or 'float'");
}

static bool ReadValue(parser_t *parser, declared_t *constant)
{
    const expr_scope_t scope = Parser_Scope(parser);
    return Expr_Constant(&scope, constant);
}

// ZScript's constants may also be strings, or come from its own classes.
static bool IsNumeric(const parser_t *parser)
{
    parser_t trial = *parser;
    diagnostics_t silence = {.muted = true};
    trial.scanner.diagnostics = &silence;
    declared_t constant;
    return ReadValue(&trial, &constant);
}

static number_t Whole(number_t value)
{
    return NUMBER(Number_ToInt(value));
}

// ZScript's constants have no type; they take their value's.
bool Declaration_ReadConstant(parser_t *parser)
{
    const scanner_t start = parser->scanner;
    bool decimal = false;
    token_t name;
    declared_t constant = {0};
    if ((!parser->zscript && !ReadType(parser, &decimal))
        || !ReadName(parser, &name) || !Parser_Expect(parser, "="))
    {
        return false;
    }
    if (parser->zscript && !IsNumeric(parser))
    {
        Parser_SkipItem(parser, parser->scanner);
        return true;
    }
    if (!ReadValue(parser, &constant) || !Parser_Expect(parser, ";"))
    {
        return false;
    }
    if (!parser->zscript)
    {
        constant.decimal = decimal;
        constant.value = decimal ? constant.value : Whole(constant.value);
    }
    Declare(parser, name, constant);
    Parser_Shape(parser, start);
    return true;
}

static bool ReadEnumerators(parser_t *parser)
{
    const scanner_t opening = parser->scanner;
    if (!Parser_Expect(parser, "{"))
    {
        return false;
    }
    for (number_t next = 0; !Parser_Accept(parser, "}");)
    {
        token_t name;
        declared_t constant = {.value = next};
        if (!ReadName(parser, &name))
        {
            return false;
        }
        const bool given = Parser_Accept(parser, "=");
        if (given && parser->zscript && !IsNumeric(parser))
        {
            parser->scanner = opening;
            return Parser_SkipBlock(parser);
        }
        if (given && !ReadValue(parser, &constant))
        {
            return false;
        }
        Declare(parser, name, (declared_t){.value = Whole(constant.value)});
        next = Whole(constant.value) + NUMBER_ONE;
        if (!Parser_Accept(parser, ","))
        {
            return Parser_Expect(parser, "}");
        }
    }
    return true;
}

bool Declaration_ReadEnum(parser_t *parser)
{
    const scanner_t start = parser->scanner;
    if (Parser_Peek(parser, SCAN_TOKEN).kind == TOKEN_WORD)
    {
        Parser_Next(parser, SCAN_TOKEN);
    }
    if (Parser_Accept(parser, ":"))
    {
        Parser_Next(parser, SCAN_TOKEN);
    }
    if (!ReadEnumerators(parser))
    {
        return false;
    }
    Parser_Accept(parser, ";");
    Parser_Shape(parser, start);
    return true;
}

static bool ReadLength(parser_t *parser, int *length)
{
    const position_t position = Parser_Peek(parser, SCAN_TOKEN).position;
    declared_t constant;
    if (!ReadValue(parser, &constant) || !Parser_Expect(parser, "]"))
    {
        return false;
    }
    *length = Number_ToInt(constant.value);
    if (*length < 1 || *length > MOST_ARRAY_LENGTH)
    {
        PARSER_ERROR(parser, position, "an array's length must be from 1 to %d",
                     MOST_ARRAY_LENGTH);
        return false;
    }
    return true;
}

bool Declaration_ReadVariables(parser_t *parser)
{
    const scanner_t start = parser->scanner;
    bool decimal;
    if (!ReadType(parser, &decimal))
    {
        return false;
    }
    do
    {
        token_t name;
        declared_t variable = {.variable = true, .decimal = decimal};
        if (!ReadName(parser, &name)
            || (Parser_Accept(parser, "[")
                && !ReadLength(parser, &variable.length)))
        {
            return false;
        }
        Declare(parser, name, variable);
    } while (Parser_Accept(parser, ","));
    Parser_Shape(parser, start);
    return Parser_Expect(parser, ";");
}

// Code may use a name that its class declares further down, so the body is
// first searched, quietly, for declarations.
void Declaration_ReadAhead(parser_t *parser)
{
    diagnostics_t silence = {.muted = true};
    parser_t ahead = *parser;
    ahead.scanner.diagnostics = &silence;
    const uint64_t shape = parser->library->shape;
    for (bool begins_item = true; !Parser_AtNextClass(&ahead);)
    {
        const token_t token = Parser_Peek(&ahead, SCAN_TOKEN);
        if (Token_Is(token, "}"))
        {
            break;
        }
        if (Token_Is(token, "{"))
        {
            Parser_SkipBlock(&ahead);
        }
        else if (Parser_Accept(&ahead, "const"))
        {
            Declaration_ReadConstant(&ahead);
        }
        else if (Parser_Accept(&ahead, "enum"))
        {
            Declaration_ReadEnum(&ahead);
        }
        else if (parser->zscript ? begins_item && ZScript_AtNumberField(&ahead)
                                 : Parser_Accept(&ahead, "var"))
        {
            Declaration_ReadVariables(&ahead);
        }
        else
        {
            Parser_Next(&ahead, SCAN_TOKEN);
            begins_item = Token_Is(token, ";") || Token_Is(token, "private")
                          || Token_Is(token, "protected");
            continue;
        }
        begins_item = true;
    }
    parser->library->shape = shape;
    parser->declared_later = parser->class->declared;
    parser->class->declared = (names_t){0};
}

// `server int name = 3;`. There is no console, so each keeps its default.
void Cvarinfo_Read(parser_t *parser)
{
    library_t *library = parser->library;
    for (token_t type = Parser_Next(parser, SCAN_TOKEN); type.kind != TOKEN_END;
         type = Parser_Next(parser, SCAN_TOKEN))
    {
        declared_t variable = {.decimal = Token_Is(type, "float")};
        if (!variable.decimal && !Token_Is(type, "int")
            && !Token_Is(type, "bool"))
        {
            continue;
        }
        const token_t name = Parser_Next(parser, SCAN_TOKEN);
        if (Parser_Accept(parser, "="))
        {
            const token_t value = Parser_Next(parser, SCAN_WORD);
            variable.value = Token_Is(value, "true") ? NUMBER_ONE
                             : variable.decimal      ? value.fixed
                                                     : Whole(value.fixed);
        }
        Names_Set(&library->console_variables, Parser_Text(parser, name),
                  library->declarations.count);
        LIST_PUSH(&library->declarations, variable);
    }
}
