// Operators, by C's precedence.

#include "decorate/expr/compiler.h"
#include "vocab/expressions.h"

typedef struct
{
    const char *text;
    const char *assigning;
    op_t op;
    int level;
} binary_t;

static const binary_t binaries[] = {{"||", NULL, OP_OR, 1},
                                    {"&&", NULL, OP_AND, 2},
                                    {"|", "|=", OP_BIT_OR, 3},
                                    {"^", "^=", OP_BIT_XOR, 4},
                                    {"&", "&=", OP_BIT_AND, 5},
                                    {"==", NULL, OP_EQUAL, 6},
                                    {"!=", NULL, OP_UNEQUAL, 6},
                                    {"~==", NULL, OP_NEARLY_EQUAL, 6},
                                    {"<", NULL, OP_LESS, 7},
                                    {"<=", NULL, OP_LESS_EQUAL, 7},
                                    {">", NULL, OP_GREATER, 7},
                                    {">=", NULL, OP_GREATER_EQUAL, 7},
                                    {"<<", "<<=", OP_SHIFT_LEFT, 8},
                                    {">>", ">>=", OP_SHIFT_RIGHT, 8},
                                    {">>>", ">>>=", OP_SHIFT_UNSIGNED, 8},
                                    {"+", "+=", OP_ADD, 9},
                                    {"-", "-=", OP_SUBTRACT, 9},
                                    {"*", "*=", OP_MULTIPLY, 10},
                                    {"/", "/=", OP_DIVIDE, 10},
                                    {"%", "%=", OP_REMAINDER, 10},
                                    {"**", NULL, OP_POWER, 11}};

int Compile_Assignment(compiler_t *compiler, int place, int value)
{
    const term_t target = Node_Get(compiler, place);
    if (target.op != OP_USER
        && (target.op != OP_VARIABLE || !variable_words[target.value].writable))
    {
        Compiler_Fail(compiler, compiler->scanner->last,
                      "only a variable that is not read-only can be changed");
    }
    const term_t node = {.op = OP_ASSIGN,
                         .type = target.type,
                         .a = place,
                         .b = target.type == TYPE_DECIMAL
                                  ? Node_Number(compiler, value)
                                  : Node_Integer(compiler, value)};
    return Node_Add(compiler, node);
}

static int Step(compiler_t *compiler, int place, token_t sign)
{
    const int step = Node_Constant(compiler, TYPE_INTEGER,
                                   NUMBER(Token_Is(sign, "++") ? 1 : -1));
    return Compile_Assignment(compiler, place,
                              Node_Operate(compiler, OP_ADD, place, step));
}

static bool IsStep(token_t token)
{
    return Token_Is(token, "++") || Token_Is(token, "--");
}

static int Postfix(compiler_t *compiler)
{
    const int code = Compile_Primary(compiler);
    if (compiler->failed || !IsStep(Compiler_Peek(compiler)))
    {
        return code;
    }
    const term_t node = {.op = OP_AFTER,
                         .type = Node_Get(compiler, code).type,
                         .a = code,
                         .b = Step(compiler, code, Compiler_Next(compiler))};
    return Node_Add(compiler, node);
}

static int Prefix(compiler_t *compiler, token_t sign, int operand)
{
    if (IsStep(sign))
    {
        return Step(compiler, operand, sign);
    }
    if (Token_Is(sign, "+"))
    {
        return Node_Number(compiler, operand);
    }
    const op_t op = Token_Is(sign, "-")   ? OP_NEGATE
                    : Token_Is(sign, "!") ? OP_NOT
                                          : OP_INVERT;
    return Node_Operate(compiler, op, operand, 0);
}

static int Unary(compiler_t *compiler)
{
    if (!Compiler_Enter(compiler))
    {
        return 0;
    }
    const token_t sign = Compiler_Peek(compiler);
    int code;
    if (IsStep(sign) || Token_Is(sign, "-") || Token_Is(sign, "+")
        || Token_Is(sign, "!") || Token_Is(sign, "~"))
    {
        Compiler_Next(compiler);
        code = Prefix(compiler, sign, Unary(compiler));
    }
    else
    {
        code = Postfix(compiler);
    }
    Compiler_Leave(compiler);
    return code;
}

static const binary_t *PeekBinary(const compiler_t *compiler, bool assigning)
{
    const token_t token = Compiler_Peek(compiler);
    for (int i = 0; token.kind == TOKEN_SYMBOL && i < COUNT_OF(binaries); i++)
    {
        const char *text = assigning ? binaries[i].assigning : binaries[i].text;
        if (text && Token_Is(token, text) && !compiler->failed)
        {
            return &binaries[i];
        }
    }
    return NULL;
}

static int Binary(compiler_t *compiler, int least_level)
{
    int code = Unary(compiler);
    const binary_t *binary;
    while ((binary = PeekBinary(compiler, false))
           && binary->level >= least_level)
    {
        Compiler_Next(compiler);
        const int right = Binary(compiler, binary->level + 1);
        code = Node_Operate(compiler, binary->op, code, right);
    }
    return code;
}

static int Choice(compiler_t *compiler, int condition)
{
    term_t node = {.op = OP_CHOOSE, .a = Node_Number(compiler, condition)};
    node.b = Compile_Expression(compiler);
    Compiler_Expect(compiler, ":");
    node.c = Compile_Expression(compiler);

    const value_type_t first = Node_Get(compiler, node.b).type;
    const value_type_t second = Node_Get(compiler, node.c).type;
    if (first != second)
    {
        Node_Number(compiler, node.b);
        Node_Number(compiler, node.c);
    }
    node.type = first > second ? first : second;
    const term_t test = Node_Get(compiler, condition);
    const term_t picked = Node_Get(compiler, test.value ? node.b : node.c);
    return test.op == OP_CONSTANT && picked.op == OP_CONSTANT
               ? Node_Constant(compiler, node.type, picked.value)
               : Node_Add(compiler, node);
}

int Compile_Expression(compiler_t *compiler)
{
    if (!Compiler_Enter(compiler))
    {
        return 0;
    }
    int code = Binary(compiler, 1);
    const binary_t *binary = PeekBinary(compiler, true);
    if (binary)
    {
        Compiler_Next(compiler);
        const int right = Compile_Expression(compiler);
        code = Compile_Assignment(
            compiler, code, Node_Operate(compiler, binary->op, code, right));
    }
    else if (Compiler_Accept(compiler, "="))
    {
        code = Compile_Assignment(compiler, code, Compile_Expression(compiler));
    }
    else if (Compiler_Accept(compiler, "?"))
    {
        code = Choice(compiler, code);
    }
    Compiler_Leave(compiler);
    return code;
}
