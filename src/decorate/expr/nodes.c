// Builds the nodes, checks their types, and folds constants.

#include "decorate/expr/arithmetic.h"
#include "decorate/expr/compiler.h"

// Bounds the interpreter's recursion.
#define MOST_DEPTH 250

term_t Node_Get(const compiler_t *compiler, int code)
{
    return code ? compiler->program->nodes.items[code] : (term_t){0};
}

int Node_Add(compiler_t *compiler, term_t node)
{
    const int code = Program_Add(compiler->program, node);
    if (Node_Get(compiler, code).depth > MOST_DEPTH)
    {
        Compiler_Fail(compiler, compiler->scanner->last,
                      "this expression is too long");
    }
    return code;
}

int Node_Constant(compiler_t *compiler, value_type_t type, number_t value)
{
    const term_t node = {.op = OP_CONSTANT,
                         .type = type,
                         .value = Int_Clamp(value, NUMBER_MIN, NUMBER_MAX)};
    return Node_Add(compiler, node);
}

int Node_Name(compiler_t *compiler, const char *name)
{
    return Node_Constant(compiler, TYPE_NAME,
                         NUMBER(Program_Name(compiler->program, name)));
}

int Node_List(compiler_t *compiler, term_t node, const int *items, int count)
{
    node.first = compiler->program->links.count;
    node.count = count;
    for (int i = 0; i < count; i++)
    {
        LIST_PUSH(&compiler->program->links, items[i]);
    }
    return Node_Add(compiler, node);
}

int Node_Number(compiler_t *compiler, int code)
{
    const term_t node = Node_Get(compiler, code);
    if (node.type == TYPE_NAME && (node.op != OP_CONSTANT || node.value))
    {
        Compiler_Fail(compiler, compiler->scanner->last,
                      "expected a number, found a string");
    }
    return code;
}

int Node_Integer(compiler_t *compiler, int code)
{
    return Node_Get(compiler, code).type == TYPE_DECIMAL
               ? Node_Operate(compiler, OP_TRUNCATE, code, 0)
               : Node_Number(compiler, code);
}

static bool WorksOnBits(op_t op)
{
    return op == OP_INVERT || (op >= OP_SHIFT_LEFT && op <= OP_BIT_XOR);
}

static bool KeepsFractions(op_t op)
{
    return op == OP_NEGATE || (op >= OP_ADD && op <= OP_POWER);
}

static number_t Fold(const term_t *node, number_t a, number_t b)
{
    if (node->op == OP_AND || node->op == OP_OR)
    {
        return NUMBER(node->op == OP_AND ? a && b : a || b);
    }
    return Number_Operate(node->op, node->type, a, b);
}

int Node_Operate(compiler_t *compiler, op_t op, int a, int b)
{
    if (WorksOnBits(op))
    {
        a = Node_Integer(compiler, a);
        b = Node_Integer(compiler, b);
    }
    else if (op != OP_EQUAL && op != OP_UNEQUAL && op != OP_NEARLY_EQUAL)
    {
        Node_Number(compiler, a);
        Node_Number(compiler, b);
    }
    const term_t left = Node_Get(compiler, a);
    const term_t right = Node_Get(compiler, b);
    const bool decimal = left.type == TYPE_DECIMAL || right.type == TYPE_DECIMAL
                         || op == OP_POWER;
    const term_t node = {.op = op,
                         .type = decimal && KeepsFractions(op) ? TYPE_DECIMAL
                                                               : TYPE_INTEGER,
                         .a = a,
                         .b = b};
    if ((op == OP_DIVIDE || op == OP_REMAINDER) && right.op == OP_CONSTANT
        && right.value == 0)
    {
        Compiler_Fail(compiler, compiler->scanner->last, "division by zero");
    }
    if (left.op == OP_CONSTANT && right.op == OP_CONSTANT)
    {
        return Node_Constant(compiler, node.type,
                             Fold(&node, left.value, right.value));
    }
    return Node_Add(compiler, node);
}
