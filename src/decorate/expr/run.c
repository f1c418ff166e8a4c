#include "decorate/expr/run.h"

#include <assert.h>

#include "decorate/expr/arithmetic.h"

typedef struct
{
    const program_t *program;
    host_t *host;
    expr_value_t outcome;
} interpreter_t;

typedef enum
{
    FLOW_ON,
    FLOW_BREAK,
    FLOW_CONTINUE,
    FLOW_RETURN,
} control_t;

static number_t Evaluate(interpreter_t *run, int code);
static control_t Execute(interpreter_t *run, int code);

static const term_t *NodeOf(const interpreter_t *run, int code)
{
    assert(code >= 0 && code < run->program->nodes.count);
    return &run->program->nodes.items[code];
}

static int ItemOf(const interpreter_t *run, const term_t *node, int index)
{
    return run->program->links.items[node->first + index];
}

// False if the index is out of bounds: such a place reads 0 and takes nothing.
static bool Locate(interpreter_t *run, const term_t *node, place_t *place)
{
    place->user = node->op == OP_USER;
    place->which = (int)node->value;
    place->index = node->a ? Number_ToInt(Evaluate(run, node->a)) : 0;
    const int length = place->user ? node->count : ARG_COUNT;
    return !node->a || (place->index >= 0 && place->index < length);
}

static number_t InvokeWith(interpreter_t *run, const term_t *node,
                           number_t *values)
{
    for (int i = 0; i < node->count; i++)
    {
        values[i] = Evaluate(run, ItemOf(run, node, i));
    }
    host_t *host = run->host;
    if (node->op == OP_FUNCTION)
    {
        return Number_Apply(node->value, values, node->count, host->generator);
    }
    return host->stopped
               ? 0
               : host->call(host, (int)node->value, values, node->count);
}

// Calls nest deeply, so a long list of arguments stays off the stack.
static number_t Invoke(interpreter_t *run, const term_t *node)
{
    number_t few[ANY_COUNT];
    number_t *many = node->count > ANY_COUNT
                         ? Memory_Allocate(node->count, sizeof(*many))
                         : NULL;
    const number_t result = InvokeWith(run, node, many ? many : few);
    free(many);
    return result;
}

static number_t Assign(interpreter_t *run, const term_t *node)
{
    const number_t value = Evaluate(run, node->b);
    place_t place;
    if (Locate(run, NodeOf(run, node->a), &place) && !run->host->stopped)
    {
        run->host->write(run->host, place, value);
    }
    return value;
}

static number_t Evaluate(interpreter_t *run, int code)
{
    const term_t *node = NodeOf(run, code);
    place_t place;
    number_t first;
    switch (node->op)
    {
        case OP_CONSTANT:
            return node->value;
        case OP_VARIABLE:
        case OP_USER:
            return Locate(run, node, &place) ? run->host->read(run->host, place)
                                             : 0;
        case OP_FUNCTION:
        case OP_CALL:
            return Invoke(run, node);
        case OP_AND:
            return NUMBER(Evaluate(run, node->a) && Evaluate(run, node->b));
        case OP_OR:
            return NUMBER(Evaluate(run, node->a) || Evaluate(run, node->b));
        case OP_CHOOSE:
            return Evaluate(run, Evaluate(run, node->a) ? node->b : node->c);
        case OP_ASSIGN:
            return Assign(run, node);
        case OP_AFTER:
            first = Evaluate(run, node->a);
            Evaluate(run, node->b);
            return first;
        default:
            first = Evaluate(run, node->a);
            return Number_Operate(node->op, node->type, first,
                                  Evaluate(run, node->b));
    }
}

static control_t Block(interpreter_t *run, const term_t *node)
{
    control_t flow = FLOW_ON;
    for (int i = 0; i < node->count && flow == FLOW_ON; i++)
    {
        flow = Execute(run, ItemOf(run, node, i));
    }
    return flow;
}

static control_t Loop(interpreter_t *run, const term_t *node)
{
    bool again = node->op == OP_DO || Evaluate(run, node->a);
    while (again)
    {
        if (++run->host->passes > MOST_LOOP_PASSES)
        {
            return FLOW_RETURN;
        }
        const control_t flow = Execute(run, node->b);
        if (flow == FLOW_BREAK || flow == FLOW_RETURN)
        {
            return flow == FLOW_BREAK ? FLOW_ON : flow;
        }
        Execute(run, node->c);
        again = Evaluate(run, node->a);
    }
    return FLOW_ON;
}

static control_t Return(interpreter_t *run, int code)
{
    if (code)
    {
        run->outcome.value = Evaluate(run, code);
        run->outcome.type = NodeOf(run, code)->type;
    }
    return FLOW_RETURN;
}

static control_t Execute(interpreter_t *run, int code)
{
    if (run->host->stopped)
    {
        return FLOW_RETURN;
    }
    const term_t *node = NodeOf(run, code);
    switch (node->op)
    {
        case OP_BLOCK:
            return Block(run, node);
        case OP_IF:
            return Execute(run, Evaluate(run, node->a) ? node->b : node->c);
        case OP_WHILE:
        case OP_DO:
            return Loop(run, node);
        case OP_BREAK:
            return FLOW_BREAK;
        case OP_CONTINUE:
            return FLOW_CONTINUE;
        case OP_RETURN:
            return Return(run, node->a);
        case OP_TIMED:
            return Execute(run, node->b);
        default:
            Evaluate(run, code);
            return FLOW_ON;
    }
}

expr_value_t Expr_Run(const program_t *program, int code, host_t *host)
{
    interpreter_t run = {program, host, {TYPE_NONE, 0}};
    if (NodeOf(&run, code)->op < OP_BLOCK)
    {
        Return(&run, code);
    }
    else
    {
        Execute(&run, code);
    }
    return run.outcome;
}

int Expr_Duration(const program_t *program, int code)
{
    const term_t *node = &program->nodes.items[code];
    return node->op == OP_TIMED ? node->a : 0;
}
