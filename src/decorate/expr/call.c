// A call of an action, such as A_CustomMissile("Ball", 32). Each argument is
// read as its parameter's type asks, and the rest take their defaults.

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/fixed.h"
#include "base/text.h"
#include "decorate/expr/compiler.h"
#include "vocab/acoustics.h"
#include "vocab/constants.h"
#include "vocab/expressions.h"
#include "vocab/flags.h"
#include "vocab/modes.h"
#include "vocab/senses.h"

static void Mention(compiler_t *compiler, mention_t kind, const char *name)
{
    const expr_scope_t *scope = compiler->scope;
    if (scope->mentions && !compiler->failed)
    {
        scope->mentions(scope->user, kind, name);
    }
}

static void CheckFlag(compiler_t *compiler, const char *name)
{
    const flag_word_t *flag = Flag_Find(name);
    if (flag)
    {
        Compiler_Lacks(compiler, compiler->scanner->last, flag->support,
                       flag->name, NULL);
        return;
    }
    if (Sense_FindFlag(name))
    {
        return;
    }
    // ZDoom only grumbles when it gets there, so the actor still loads.
    nearest_t nearest = {.typo = name};
    const bool hint = Diagnostics_WantHint(compiler->scanner->diagnostics);
    for (int i = 0; hint && i < flag_word_count; i++)
    {
        Nearest_Offer(&nearest, flag_words[i].name);
    }
    Diagnostics_Unknown(compiler->scanner->diagnostics, SEVERITY_WARNING,
                        compiler->scanner->last, "flag", name, nearest.best);
}

static void CheckMode(compiler_t *compiler, const char *name)
{
    if (Mode_Find(name) == MODE_COUNT)
    {
        nearest_t nearest = {.typo = name};
        for (int i = 0; i < MODE_COUNT; i++)
        {
            Nearest_Offer(&nearest, mode_names[i]);
        }
        Compiler_Unknown(compiler, compiler->scanner->last, "mode", name,
                         nearest.best);
    }
}

static void CheckSense(compiler_t *compiler, const char *name)
{
    const sense_word_t *word = Sense_Find(name);
    if (!word)
    {
        nearest_t nearest = {.typo = name};
        for (int i = 0; i < sense_word_count; i++)
        {
            Nearest_Offer(&nearest, sense_words[i].name);
        }
        Compiler_Unknown(compiler, compiler->scanner->last, "sense", name,
                         nearest.best);
    }
    else if (!Sense_IsSettable(word))
    {
        Compiler_Fail(compiler, compiler->scanner->last,
                      "%s cannot be changed in play", word->name);
    }
}

static int Label(compiler_t *compiler, const char *name)
{
    // ZDoom reads a number in quotes as a count of states.
    if (!name[strspn(name, "0123456789")] && !compiler->scope->zscript
        && Corrected(CORRECT_ZDOOM_GRAMMAR))
    {
        return Node_Constant(
            compiler, TYPE_INTEGER,
            NUMBER(Int_Min(strtol(name, NULL, 10), INT32_MAX)));
    }
    static const char super[] = "Super::";
    char label[2 * WORD_SIZE];
    if (Text_StartsWith(name, super) && compiler->scope->parent)
    {
        snprintf(label, sizeof(label), "%s::%s", compiler->scope->parent,
                 name + strlen(super));
        name = label;
    }
    if (strcasecmp(name, "Null") != 0)
    {
        Mention(compiler, MENTION_LABEL, name);
    }
    return Node_Constant(compiler, TYPE_INTEGER,
                         -NUMBER(Program_Name(compiler->program, name)));
}

static int Name(compiler_t *compiler, const parameter_t *parameter,
                const char *name)
{
    if (!*name || !strcasecmp(name, "None"))
    {
        return Node_Name(compiler, "");
    }
    switch (parameter->kind)
    {
        case PARAMETER_LABEL:
            return Label(compiler, name);
        case PARAMETER_ACTOR:
            Mention(compiler, MENTION_SPAWNED, name);
            break;
        case PARAMETER_ITEM:
            Mention(compiler, MENTION_ITEM, name);
            break;
        case PARAMETER_CLASS:
            Mention(compiler, MENTION_CLASS, name);
            break;
        case PARAMETER_SOUND:
            Mention(compiler, MENTION_SOUND, name);
            break;
        case PARAMETER_FLAG:
            CheckFlag(compiler, name);
            break;
        default:
            if (!strcmp(parameter->name, "mode"))
            {
                CheckMode(compiler, name);
            }
            else if (!strcmp(parameter->name, "sense"))
            {
                CheckSense(compiler, name);
            }
            break;
    }
    return Node_Name(compiler, name);
}

// Goes through a choice such as `a ? "Imp" : "Demon"` to each name in it.
static int AsName(compiler_t *compiler, const parameter_t *parameter, int code)
{
    term_t node = Node_Get(compiler, code);
    if (node.type == TYPE_NAME && node.op == OP_CHOOSE)
    {
        node.b = AsName(compiler, parameter, node.b);
        node.c = AsName(compiler, parameter, node.c);
        return Node_Add(compiler, node);
    }
    if (node.type == TYPE_NAME)
    {
        const int number = Number_ToInt(node.value);
        return Name(compiler, parameter,
                    number ? compiler->program->names.items[number] : "");
    }
    if (parameter->kind != PARAMETER_LABEL)
    {
        // A number here is a colour, or a way to write "none".
        return Node_Name(compiler, "");
    }
    if (node.op == OP_CONSTANT && node.value < 0)
    {
        Compiler_Fail(compiler, compiler->scanner->last,
                      "a jump cannot count backwards");
    }
    const int counts[] = {Node_Integer(compiler, code),
                          Node_Constant(compiler, TYPE_INTEGER, 0)};
    return Node_List(compiler,
                     (term_t){.op = OP_FUNCTION, .value = FUNCTION_MAX}, counts,
                     COUNT_OF(counts));
}

// DECORATE lets a name go without its quotes.
static bool ReadBareName(compiler_t *compiler, const parameter_t *parameter,
                         char name[WORD_SIZE])
{
    scanner_t ahead = *compiler->scanner;
    const token_t token = Scanner_Next(&ahead, SCAN_WORD);
    const token_t next = Scanner_Peek(&ahead, SCAN_TOKEN);
    if (compiler->scope->zscript || token.kind != TOKEN_WORD
        || *token.text == '\''
        || (!Token_Is(next, ",") && !Token_Is(next, ")")))
    {
        return false;
    }
    Compiler_Spell(token, name);
    const expr_scope_t *scope = compiler->scope;
    declared_t declared;
    if (parameter->kind == PARAMETER_LABEL && scope->find
        && scope->find(scope->user, name, &declared))
    {
        return false;
    }
    *compiler->scanner = ahead;
    return true;
}

// Options written as a number lack the same as when they are spelt out.
static void CheckOptions(compiler_t *compiler, const char *family, int options)
{
    const size_t length = strlen(family);
    for (int i = 0; options && i < constant_word_count; i++)
    {
        const constant_word_t *word = &constant_words[i];
        if (word->support != SUPPORT_FULL
            && (options & word->value) == word->value
            && !strncmp(word->name, family, length)
            && word->name[length] == '_')
        {
            Compiler_Lacks(compiler, compiler->scanner->last, word->support,
                           word->name, NULL);
        }
    }
}

static int Options(compiler_t *compiler, const parameter_t *parameter)
{
    const int lacks = compiler->lacks;
    const int code =
        Node_Integer(compiler, Compile_NumericArgument(compiler, false));
    const term_t node = Node_Get(compiler, code);
    if (node.op == OP_CONSTANT && compiler->lacks == lacks)
    {
        CheckOptions(compiler, parameter->type, Number_ToInt(node.value));
    }
    return code;
}

int Compile_Argument(compiler_t *compiler, const parameter_t *parameter)
{
    char name[WORD_SIZE];
    switch (parameter->kind)
    {
        case PARAMETER_INT:
            return Node_Integer(compiler,
                                Compile_NumericArgument(compiler, false));
        case PARAMETER_DECIMAL:
        case PARAMETER_BOOL:
            return Compile_NumericArgument(compiler,
                                           parameter->kind == PARAMETER_BOOL);
        case PARAMETER_OPTIONS:
            return Options(compiler, parameter);
        default:
            return ReadBareName(compiler, parameter, name)
                       ? Name(compiler, parameter, name)
                       : AsName(compiler, parameter,
                                Compile_Expression(compiler));
    }
}

typedef struct
{
    const action_word_t *word;
    parameter_t parameters[MOST_PARAMETERS];
    int parameter_count;
    int codes[MOST_ARGUMENTS]; // 0 until given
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
    const int most = last >= 0 && arguments->parameters[last].repeats
                         ? Compiler_MostArguments()
                         : last + 1;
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

// ZDoom ignores any pointer here but these.
static void CheckPointers(compiler_t *compiler, const arguments_t *arguments,
                          position_t position)
{
    const int known =
        ZD_AAPTR_NULL | ZD_AAPTR_TARGET | ZD_AAPTR_MASTER | ZD_AAPTR_TRACER;
    const bool rearranges =
        !compiler->failed
        && !strcmp(arguments->word->name, "A_RearrangePointers");
    for (int i = 0; rearranges && i < 3; i++)
    {
        const term_t pointer = Node_Get(compiler, arguments->codes[i]);
        if (pointer.op == OP_CONSTANT && Number_ToInt(pointer.value) & ~known)
        {
            Compiler_Lacks(compiler, position, SUPPORT_NONE,
                           "A_RearrangePointers(ignoring of other pointers)",
                           NULL);
        }
    }
}

static void CheckSenseValue(compiler_t *compiler, const arguments_t *arguments,
                            position_t position)
{
    if (compiler->failed || strcmp(arguments->word->name, "A_SetSense") != 0)
    {
        return;
    }
    const term_t name = Node_Get(compiler, arguments->codes[0]);
    const term_t value = Node_Get(compiler, arguments->codes[1]);
    const sense_word_t *word =
        name.op == OP_CONSTANT && name.value && value.op == OP_CONSTANT
            ? Sense_Find(
                compiler->program->names.items[Number_ToInt(name.value)])
            : NULL;
    if (!word || word->form == SENSE_FLAG)
    {
        return;
    }
    const number_t unit = word->form == SENSE_DECIMAL ? 1 : NUMBER_ONE;
    if (value.value < word->low * unit || value.value > word->high * unit)
    {
        SCANNER_WARNING(compiler->scanner, position, "%s goes from %d to %d",
                        word->name, Number_ToInt(word->low * unit),
                        Number_ToInt(word->high * unit));
    }
}

// Earshot's own actions take any number, and keep it within these.
static void CheckRange(compiler_t *compiler, const arguments_t *arguments,
                       position_t position)
{
    static const struct
    {
        const char *action;
        int most;
    } ranges[] = {{"A_MakeNoise", FULL_LOUDNESS}, {"A_Alarm", INT16_MAX}};

    const term_t first = Node_Get(compiler, arguments->codes[0]);
    for (int i = 0; i < COUNT_OF(ranges) && !compiler->failed; i++)
    {
        if (!strcmp(arguments->word->name, ranges[i].action)
            && first.op == OP_CONSTANT
            && (first.value < 0 || first.value > NUMBER(ranges[i].most)))
        {
            SCANNER_WARNING(compiler->scanner, position,
                            "the %s of %s goes from 0 to %d",
                            arguments->parameters[0].name, ranges[i].action,
                            ranges[i].most);
        }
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
    CheckRange(compiler, &arguments, position);
    CheckSenseValue(compiler, &arguments, position);
    CheckThrust(compiler, &arguments, position);
    CheckPointers(compiler, &arguments, position);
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
