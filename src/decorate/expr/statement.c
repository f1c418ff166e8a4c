// The statements of an anonymous function.

#include "decorate/expr/compiler.h"

typedef LIST(int) code_list_t;

static int BlockOf(compiler_t *compiler, code_list_t *codes)
{
    const int code = Node_List(compiler, (term_t){.op = OP_BLOCK}, codes->items,
                               codes->count);
    LIST_FREE(codes);
    return code;
}

static int Block(compiler_t *compiler)
{
    code_list_t codes = {0};
    while (!compiler->failed && !Compiler_Accept(compiler, "}"))
    {
        const int code = Compile_Statement(compiler);
        LIST_PUSH(&codes, code);
    }
    return BlockOf(compiler, &codes);
}

// Expressions between commas, perhaps none.
static int Series(compiler_t *compiler, const char *end)
{
    code_list_t codes = {0};
    if (!Compiler_Accept(compiler, end))
    {
        do
        {
            const int code = Compile_Expression(compiler);
            LIST_PUSH(&codes, code);
        } while (Compiler_Accept(compiler, ","));
        Compiler_Expect(compiler, end);
    }
    return BlockOf(compiler, &codes);
}

static int Condition(compiler_t *compiler)
{
    Compiler_Expect(compiler, "(");
    const int code = Node_Number(compiler, Compile_Expression(compiler));
    Compiler_Expect(compiler, ")");
    return code;
}

static int Body(compiler_t *compiler)
{
    compiler->loops++;
    const int code = Compile_Statement(compiler);
    compiler->loops--;
    return code;
}

static int If(compiler_t *compiler)
{
    term_t node = {.op = OP_IF, .a = Condition(compiler)};
    node.b = Compile_Statement(compiler);
    node.c =
        Compiler_Accept(compiler, "else") ? Compile_Statement(compiler) : 0;
    return Node_Add(compiler, node);
}

static int While(compiler_t *compiler)
{
    term_t node = {.op = OP_WHILE, .a = Condition(compiler)};
    node.b = Body(compiler);
    return Node_Add(compiler, node);
}

static int Do(compiler_t *compiler)
{
    term_t node = {.op = OP_DO, .b = Body(compiler)};
    Compiler_Expect(compiler, "while");
    node.a = Condition(compiler);
    Compiler_Accept(compiler, ";");
    return Node_Add(compiler, node);
}

static int For(compiler_t *compiler)
{
    Compiler_Expect(compiler, "(");
    int codes[2] = {Series(compiler, ";")};
    term_t loop = {.op = OP_WHILE};
    loop.a = Token_Is(Compiler_Peek(compiler), ";")
                 ? Node_Constant(compiler, TYPE_INTEGER, NUMBER(1))
                 : Node_Number(compiler, Compile_Expression(compiler));
    Compiler_Expect(compiler, ";");
    loop.c = Series(compiler, ")");
    loop.b = Body(compiler);
    codes[1] = Node_Add(compiler, loop);
    return Node_List(compiler, (term_t){.op = OP_BLOCK}, codes,
                     COUNT_OF(codes));
}

static int Leave(compiler_t *compiler, op_t op)
{
    if (!compiler->loops)
    {
        Compiler_Fail(compiler, compiler->scanner->last,
                      "this is not in a loop");
    }
    Compiler_Expect(compiler, ";");
    return Node_Add(compiler, (term_t){.op = op});
}

static int Break(compiler_t *compiler)
{
    return Leave(compiler, OP_BREAK);
}

static int Continue(compiler_t *compiler)
{
    return Leave(compiler, OP_CONTINUE);
}

static int ReturnedLabel(compiler_t *compiler)
{
    const parameter_t label = {.kind = PARAMETER_LABEL};
    const int code = Compile_Argument(compiler, &label);
    const term_t node = {.op = OP_CALL,
                         .type = TYPE_STATE,
                         .value = Action_Find("State") - action_words};
    return Node_List(compiler, node, &code, 1);
}

static int Return(compiler_t *compiler)
{
    term_t node = {.op = OP_RETURN};
    if (!Compiler_Accept(compiler, ";"))
    {
        node.a = Compiler_Peek(compiler).kind == TOKEN_STRING
                     ? ReturnedLabel(compiler)
                     : Compile_Expression(compiler);
        Compiler_Expect(compiler, ";");
    }
    return Node_Add(compiler, node);
}

static int Statement(compiler_t *compiler)
{
    static const struct
    {
        const char *opening;
        int (*read)(compiler_t *compiler);
    } forms[] = {{"{", Block},       {"if", If},
                 {"while", While},   {"do", Do},
                 {"for", For},       {"break", Break},
                 {"return", Return}, {"continue", Continue}};

    for (int i = 0; i < COUNT_OF(forms); i++)
    {
        if (Compiler_Accept(compiler, forms[i].opening))
        {
            return forms[i].read(compiler);
        }
    }
    return Series(compiler, ";");
}

int Compile_Statement(compiler_t *compiler)
{
    if (!Compiler_Enter(compiler))
    {
        return 0;
    }
    const int code = Statement(compiler);
    Compiler_Leave(compiler);
    return code;
}
