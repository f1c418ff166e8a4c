#include "decorate/expr/program.h"

#include <string.h>

#include "base/fixed.h"

static int DeepestOperand(const program_t *program, const term_t *node)
{
    const term_t *nodes = program->nodes.items;
    int depth = Int_Max(nodes[node->a].depth,
                        Int_Max(nodes[node->b].depth, nodes[node->c].depth));
    for (int i = 0; node->op != OP_USER && i < node->count; i++)
    {
        const int item = program->links.items[node->first + i];
        depth = Int_Max(depth, nodes[item].depth);
    }
    return depth;
}

int Program_Add(program_t *program, term_t node)
{
    if (program->nodes.count == 0)
    {
        LIST_PUSH(&program->nodes, (term_t){0});
    }
    node.depth = DeepestOperand(program, &node) + 1;
    LIST_PUSH(&program->nodes, node);
    return program->nodes.count - 1;
}

int Program_Name(program_t *program, const char *name)
{
    if (program->names.count == 0)
    {
        LIST_PUSH(&program->names, "");
    }
    if (!*name)
    {
        return 0;
    }
    int number = Names_Get(&program->name_numbers, name);
    if (number == NAME_ABSENT)
    {
        const char *copy = Arena_String(&program->arena, name, strlen(name));
        number = program->names.count;
        LIST_PUSH(&program->names, copy);
        Names_Set(&program->name_numbers, copy, number);
    }
    return number;
}

bool Program_Calls(const program_t *program, int code, int action)
{
    if (!code)
    {
        return false;
    }
    const term_t *node = &program->nodes.items[code];
    bool calls = (node->op == OP_CALL && node->value == action)
                 || Program_Calls(program, node->a, action)
                 || Program_Calls(program, node->b, action)
                 || Program_Calls(program, node->c, action);
    for (int i = 0; node->op != OP_USER && i < node->count && !calls; i++)
    {
        calls = Program_Calls(program, program->links.items[node->first + i],
                              action);
    }
    return calls;
}

void Program_Free(program_t *program)
{
    LIST_FREE(&program->nodes);
    LIST_FREE(&program->links);
    LIST_FREE(&program->names);
    Names_Free(&program->name_numbers);
    Arena_Free(&program->arena);
    *program = (program_t){0};
}
