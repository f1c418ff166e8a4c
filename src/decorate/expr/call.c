// A call of an action. It ends up with a value for every parameter.

#include <stdio.h>
#include <string.h>

#include "decorate/expr/compiler.h"
#include "vocab/constants.h"
#include "vocab/expressions.h"
#include "vocab/flags.h"

typedef struct
{
    const action_word_t *word;
    parameter_t parameters[MOST_PARAMETERS];
    int parameter_count;
    int codes[ANY_COUNT]; // 0 until given
    int count;
} arguments_t;

static int Default(compiler_t *compiler, const parameter_t *parameter,
                   bool used)
{
    const source_t source = {.name = "default", .text = parameter->initial};
    scanner_t scanner = Scanner_Start(&source, compiler->scanner->diagnostics);
    expr_scope_t scope = {.scanner = &scanner, .program = compiler->program};
    compiler_t inner = {
        .scope = &scope, .scanner = &scanner, .program = compiler->program};
    const int code = Compile_Argument(&inner, parameter);

    // A default class counts towards fidelity, as a mod may replace it.
    const expr_scope_t *outer = compiler->scope;
    const int name = Number_ToInt(Node_Get(compiler, code).value);
    if (used && parameter->kind == PARAMETER_ACTOR && name && outer->mentions)
    {
        outer->mentions(outer->user, MENTION_SPAWNED,
                        compiler->program->names.items[name]);
    }
    return code;
}

static void CheckSupport(compiler_t *compiler, const action_word_t *word,
                         const parameter_t *parameter, int code)
{
    if (parameter->support == SUPPORT_FULL)
    {
        return;
    }
    const term_t usual =
        Node_Get(compiler, Default(compiler, parameter, false));
    const term_t given = Node_Get(compiler, code);
    if (given.op != OP_CONSTANT || given.value != usual.value)
    {
        char name[WORD_SIZE];
        snprintf(name, sizeof(name), "%s(%s)", word->name, parameter->name);
        Compiler_Lacks(compiler, compiler->scanner->last, parameter->support,
                       name, NULL);
    }
}

// ZScript's `name: value` skips ahead to that parameter.
static int Skip(compiler_t *compiler, const arguments_t *arguments, int index)
{
    scanner_t ahead = *compiler->scanner;
    const token_t name = Scanner_Next(&ahead, SCAN_TOKEN);
    if (name.kind != TOKEN_WORD || !Scanner_Accept(&ahead, SCAN_TOKEN, ":"))
    {
        return index;
    }
    for (int i = 0; i < arguments->parameter_count; i++)
    {
        if (Token_Is(name, arguments->parameters[i].name))
        {
            *compiler->scanner = ahead;
            return i;
        }
    }
    return index;
}

static void ReadArguments(compiler_t *compiler, arguments_t *arguments)
{
    const int last = arguments->parameter_count - 1;
    const int most =
        last >= 0 && arguments->parameters[last].repeats ? ANY_COUNT : last + 1;
    int index = 0;
    do
    {
        index = Skip(compiler, arguments, index);
        if (index >= most)
        {
            Compiler_Fail(compiler, Compiler_Peek(compiler).position,
                          "%s takes at most %d argument%s",
                          arguments->word->name, most, most == 1 ? "" : "s");
            return;
        }
        const parameter_t *parameter =
            &arguments->parameters[index < last ? index : last];
        const int code = Compile_Argument(compiler, parameter);
        CheckSupport(compiler, arguments->word, parameter, code);
        arguments->codes[index++] = code;
        arguments->count = index > arguments->count ? index : arguments->count;
    } while (Compiler_Accept(compiler, ","));
    Compiler_Expect(compiler, ")");
}

static void Complete(compiler_t *compiler, arguments_t *arguments,
                     position_t position)
{
    for (int i = 0; i < arguments->parameter_count && !compiler->failed; i++)
    {
        const parameter_t *parameter = &arguments->parameters[i];
        if (!arguments->codes[i] && *parameter->initial)
        {
            arguments->codes[i] = Default(compiler, parameter, true);
        }
        else if (!arguments->codes[i])
        {
            Compiler_Fail(compiler, position, "%s needs a value for '%s'",
                          arguments->word->name, parameter->name);
        }
    }
}

// The one action that lacks something unless an option turns that off.
static void CheckThrust(compiler_t *compiler, const arguments_t *arguments,
                        position_t position)
{
    if (compiler->failed
        || strcmp(arguments->word->name, "A_RadiusThrust") != 0)
    {
        return;
    }
    const term_t options = Node_Get(compiler, arguments->codes[2]);
    if (options.op != OP_CONSTANT
        || !(Number_ToInt(options.value) & ZD_RTF_NOIMPACTDAMAGE))
    {
        Compiler_Lacks(compiler, position, SUPPORT_NONE,
                       "A_RadiusThrust(impact damage)", NULL);
    }
}

static int CallNode(compiler_t *compiler, const action_word_t *word,
                    const int *codes, int count)
{
    static const value_type_t types[] = {[RESULT_NONE] = TYPE_NONE,
                                         [RESULT_INTEGER] = TYPE_INTEGER,
                                         [RESULT_DECIMAL] = TYPE_DECIMAL,
                                         [RESULT_STATE] = TYPE_STATE};
    const term_t node = {.op = OP_CALL,
                         .type = types[word->result],
                         .value = word - action_words};
    return Node_List(compiler, node, codes, count);
}

int Compile_Call(compiler_t *compiler, const action_word_t *word)
{
    const position_t position = compiler->scanner->last;
    Compiler_Lacks(compiler, position, word->support, word->name,
                   word->signature ? word->help : NULL);
    if (!word->signature)
    {
        if (Token_Is(Compiler_Peek(compiler), "("))
        {
            Compiler_SkipBrackets(compiler);
        }
        return Node_Constant(compiler, TYPE_NONE, 0);
    }

    arguments_t arguments = {.word = word};
    arguments.parameter_count = Action_Parameters(word, arguments.parameters);
    arguments.count = arguments.parameter_count;
    if (Compiler_Accept(compiler, "(") && !Compiler_Accept(compiler, ")"))
    {
        ReadArguments(compiler, &arguments);
    }
    Complete(compiler, &arguments, position);
    CheckThrust(compiler, &arguments, position);
    if (Action_FixedSpawn(word) && compiler->scope->mentions)
    {
        compiler->scope->mentions(compiler->scope->user, MENTION_SPAWNED,
                                  Action_FixedSpawn(word));
    }
    return CallNode(compiler, word, arguments.codes, arguments.count);
}

int Compile_FlagVariable(compiler_t *compiler, const char *flag)
{
    const flag_word_t *word = Flag_Find(flag);
    Compiler_Lacks(compiler, compiler->scanner->last, word->support, word->name,
                   NULL);
    const bool assigned = Compiler_Accept(compiler, "=");
    int codes[2] = {Node_Name(compiler, flag)};
    codes[1] = assigned ? Node_Number(compiler, Compile_Expression(compiler))
                        : Node_Constant(compiler, TYPE_INTEGER, 0);
    return CallNode(compiler,
                    Action_Find(assigned ? "A_ChangeFlag" : "CheckFlag"), codes,
                    COUNT_OF(codes));
}
