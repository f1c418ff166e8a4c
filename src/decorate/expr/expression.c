// Expressions: literals, names, functions and C's operators, parsed by
// precedence climbing.

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "decorate/expr/arithmetic.h"
#include "decorate/expr/compiler.h"
#include "vocab/constants.h"
#include "vocab/expressions.h"
#include "vocab/flags.h"

static const struct
{
    const char *name;
    value_type_t type;
    number_t value;
} literals[] = {{"true", TYPE_INTEGER, NUMBER(1)},
                {"false", TYPE_INTEGER, 0},
                {"null", TYPE_NAME, 0},
                {"none", TYPE_NAME, 0},
                {"TICRATE", TYPE_INTEGER, NUMBER(35)},
                {"DEFMELEERANGE", TYPE_DECIMAL, NUMBER(64)},
                {"MISSILERANGE", TYPE_DECIMAL, NUMBER(2048)},
                {"TELEFRAG_DAMAGE", TYPE_INTEGER, NUMBER(1000000)},
                {"M_PI", TYPE_DECIMAL, 205887}};

static value_type_t ResultOf(function_t function, bool of_decimals)
{
    if (function <= FUNCTION_CLAMP)
    {
        return of_decimals ? TYPE_DECIMAL : TYPE_INTEGER;
    }
    return function == FUNCTION_INT || function == FUNCTION_BOOL
                   || function == FUNCTION_RANDOM
                   || function == FUNCTION_RANDOM2
                   || function == FUNCTION_RANDOM_PICK
               ? TYPE_INTEGER
               : TYPE_DECIMAL;
}

static int ReadOperands(compiler_t *compiler, int *codes)
{
    int count = 0;
    Compiler_Expect(compiler, "(");
    if (Compiler_Accept(compiler, ")"))
    {
        return 0;
    }
    do
    {
        codes[count++] = Compile_NumericArgument(compiler, false);
    } while (count < Compiler_MostArguments()
             && Compiler_Accept(compiler, ","));
    Compiler_Expect(compiler, ")");
    return count;
}

static int Function(compiler_t *compiler, function_t function)
{
    const function_word_t *word = &function_words[function];
    const position_t position = compiler->scanner->last;
    const bool rolls = function >= FUNCTION_RANDOM;
    if (rolls && Compiler_Accept(compiler, "["))
    {
        Compiler_Next(compiler); // a generator's name; all are one here
        Compiler_Expect(compiler, "]");
    }

    int codes[MOST_ARGUMENTS];
    const int count = ReadOperands(compiler, codes);
    if (count < word->least || (count > word->most && word->most != ANY_COUNT)
        || (function == FUNCTION_RANDOM && count == 1))
    {
        Compiler_Fail(compiler, position, "%s does not take %d argument%s",
                      word->name, count, count == 1 ? "" : "s");
        return 0;
    }

    number_t values[MOST_ARGUMENTS];
    values[0] = 0;
    bool constant = !rolls;
    bool of_decimals = false;
    for (int i = 0; i < count; i++)
    {
        if (rolls && ResultOf(function, false) == TYPE_INTEGER)
        {
            codes[i] = Node_Integer(compiler, codes[i]);
        }
        const term_t operand = Node_Get(compiler, codes[i]);
        values[i] = operand.value;
        constant = constant && operand.op == OP_CONSTANT;
        of_decimals = of_decimals || operand.type == TYPE_DECIMAL;
    }
    const term_t node = {.op = OP_FUNCTION,
                         .type = ResultOf(function, of_decimals),
                         .value = function};
    return constant ? Node_Constant(compiler, node.type,
                                    Number_Apply(function, values, count, NULL))
                    : Node_List(compiler, node, codes, count);
}

static int Variable(compiler_t *compiler, term_t node, bool decimal, bool array)
{
    node.type = decimal ? TYPE_DECIMAL : TYPE_INTEGER;
    if (array)
    {
        Compiler_Expect(compiler, "[");
        node.a = Node_Integer(compiler, Compile_Expression(compiler));
        Compiler_Expect(compiler, "]");
    }
    return Node_Add(compiler, node);
}

static int Declared(compiler_t *compiler, const char *name, declared_t declared)
{
    if (!declared.variable)
    {
        return Node_Constant(compiler,
                             declared.decimal ? TYPE_DECIMAL : TYPE_INTEGER,
                             declared.value);
    }
    const term_t node = {.op = OP_USER,
                         .value = Program_Name(compiler->program, name),
                         .count = declared.length};
    return Variable(compiler, node, declared.decimal, declared.length > 0);
}

static int Unknown(compiler_t *compiler, token_t token, const char *name)
{
    const bool called = Token_Is(Compiler_Peek(compiler), "(");
    nearest_t nearest = {.typo = name};
    if (Diagnostics_WantHint(compiler->scanner->diagnostics))
    {
        for (int i = 0; called && i < FUNCTION_COUNT; i++)
        {
            Nearest_Offer(&nearest, function_words[i].name);
        }
        for (int i = 0; called && i < action_word_count; i++)
        {
            Nearest_Offer(&nearest, action_words[i].name);
        }
        for (int i = 0; !called && i < VARIABLE_COUNT; i++)
        {
            Nearest_Offer(&nearest, variable_words[i].name);
        }
        for (int i = 0; !called && i < constant_word_count; i++)
        {
            Nearest_Offer(&nearest, constant_words[i].name);
        }
    }
    Compiler_Unknown(compiler, token.position, called ? "function" : "name",
                     name, nearest.best);
    return 0;
}

// Joins ZScript's pos.x, and drops its `self.`.
static void ReadName(compiler_t *compiler, char name[WORD_SIZE])
{
    Compiler_Spell(Compiler_Next(compiler), name);
    if (!strcasecmp(name, "self") && Compiler_Accept(compiler, "."))
    {
        Compiler_Spell(Compiler_Next(compiler), name);
    }
    if (Compiler_Accept(compiler, "."))
    {
        const token_t member = Compiler_Next(compiler);
        const size_t length = strlen(name);
        snprintf(name + length, WORD_SIZE - length, ".%.*s",
                 (int)Int_Min(member.length, 64), member.text);
    }
}

static int BuiltIn(compiler_t *compiler, token_t token, const char *name)
{
    const variable_t variable = Variable_Find(name);
    if (variable != VARIABLE_COUNT)
    {
        return Variable(
            compiler, (term_t){.op = OP_VARIABLE, .value = variable},
            variable_words[variable].decimal, variable == VARIABLE_ARGS);
    }
    for (int i = 0; i < COUNT_OF(literals); i++)
    {
        if (!strcasecmp(name, literals[i].name))
        {
            return Node_Constant(compiler, literals[i].type, literals[i].value);
        }
    }
    function_t function = Function_Find(name);
    // crandom and its kin differ only in ZDoom's network games.
    if (function == FUNCTION_COUNT && Text_StartsWith(name, "c")
        && Function_Find(name + 1) >= FUNCTION_RANDOM
        && Corrected(CORRECT_ZDOOM_GRAMMAR))
    {
        function = Function_Find(name + 1);
    }
    if (function != FUNCTION_COUNT)
    {
        return Function(compiler, function);
    }
    const constant_word_t *constant = Constant_Find(name);
    if (constant)
    {
        Compiler_Lacks(compiler, token.position, constant->support,
                       constant->name, NULL);
        return Node_Constant(compiler, TYPE_INTEGER, NUMBER(constant->value));
    }
    const action_word_t *action = Action_Find(name);
    if (action)
    {
        return Compile_Call(compiler, action);
    }
    if (Text_StartsWith(name, "b") && !strchr(name, '.') && Flag_Find(name + 1))
    {
        return Compile_FlagVariable(compiler, name + 1);
    }
    const expr_scope_t *scope = compiler->scope;
    declared_t declared;
    return scope->find_console_variable
                   && scope->find_console_variable(scope->user, name, &declared)
               ? Declared(compiler, name, declared)
               : Unknown(compiler, token, name);
}

static int Named(compiler_t *compiler)
{
    const token_t token = Compiler_Peek(compiler);
    char name[WORD_SIZE];
    ReadName(compiler, name);

    const expr_scope_t *scope = compiler->scope;
    declared_t declared = {0};
    // A mod's name wins over a built-in one, but is never a function.
    const bool called =
        Token_Is(Compiler_Peek(compiler), "(") && Corrected(CORRECT_OWN_NAMES);
    return !called && scope->find && scope->find(scope->user, name, &declared)
               ? Declared(compiler, name, declared)
               : BuiltIn(compiler, token, name);
}

static int Primary(compiler_t *compiler)
{
    const token_t token = Compiler_Peek(compiler);
    char text[WORD_SIZE];
    switch (token.kind)
    {
        case TOKEN_WORD:
            return Named(compiler);
        case TOKEN_INTEGER:
            Compiler_Next(compiler);
            return Node_Constant(
                compiler, TYPE_INTEGER,
                NUMBER(token.integer > UINT32_MAX
                           ? INT32_MAX
                           : (int32_t)(uint32_t)token.integer));
        case TOKEN_DECIMAL:
            Compiler_Next(compiler);
            return Node_Constant(compiler, TYPE_DECIMAL, token.fixed);
        case TOKEN_STRING:
            Compiler_Spell(Compiler_Next(compiler), text);
            return Node_Name(compiler, text);
        default:
            break;
    }
    if (!Compiler_Accept(compiler, "("))
    {
        Compiler_Unexpected(compiler, "a value");
        return 0;
    }
    const int code = Compile_Expression(compiler);
    Compiler_Expect(compiler, ")");
    return code;
}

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

static int Assignment(compiler_t *compiler, int place, int value)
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
    return Assignment(compiler, place,
                      Node_Operate(compiler, OP_ADD, place, step));
}

static bool IsStep(token_t token)
{
    return Token_Is(token, "++") || Token_Is(token, "--");
}

static int Postfix(compiler_t *compiler)
{
    const int code = Primary(compiler);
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
        code = Assignment(compiler, code,
                          Node_Operate(compiler, binary->op, code, right));
    }
    else if (Compiler_Accept(compiler, "="))
    {
        code = Assignment(compiler, code, Compile_Expression(compiler));
    }
    else if (Compiler_Accept(compiler, "?"))
    {
        code = Choice(compiler, code);
    }
    Compiler_Leave(compiler);
    return code;
}
