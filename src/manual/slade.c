// SLADE's text language. It has only the words that Earshot carries out, so
// that the others stand out uncoloured.

#include "manual/writers.h"
#include "manual/writing.h"
#include "vocab/acoustics.h"
#include "vocab/constants.h"
#include "vocab/expressions.h"
#include "vocab/properties.h"
#include "vocab/senses.h"

static const char *const keywords[] = {
    "Actor", "Extend", "Monsters", "Acoustics",  "replaces", "States",
    "const", "enum",   "var",      "if",         "else",     "return",
    "true",  "false",  "Goto",     "Loop",       "Stop",     "Wait",
    "Fail",  "Super",  "Bright",   "Fast",       "NoDelay",  "Spawn",
    "See",   "Melee",  "Missile",  "Pain",       "Death",    "XDeath",
    "Raise", "Heal",   "Wound",    "Suspicious", "Search",   "Patrol"};

static flow_t OpenList(FILE *out, const char *name)
{
    fprintf(out, "\n    %s =\n    {\n", name);
    flow_t flow = {out, "        ", ",", "", 0};
    Flow_Add(&flow, "$override");
    return flow;
}

static void CloseList(flow_t *flow)
{
    Flow_End(flow);
    fputs("    }\n", flow->out);
}

static void WriteKeywords(FILE *out)
{
    flow_t flow = OpenList(out, "keywords");
    for (int i = 0; i < COUNT_OF(keywords); i++)
    {
        // Bare, `true` and `false` would be read as values.
        Flow_Add(&flow, "\"%s\"", keywords[i]);
    }
    CloseList(&flow);
}

static void AddSenses(flow_t *flow, bool flags)
{
    for (int i = 0; i < sense_word_count; i++)
    {
        if ((sense_words[i].form == SENSE_FLAG) == flags)
        {
            Flow_Add(flow, "%s", sense_words[i].name);
        }
    }
}

static void WriteProperties(FILE *out)
{
    flow_t flow = OpenList(out, "properties");
    AddSenses(&flow, false);
    for (int i = 0; i < ACOUSTIC_COUNT; i++)
    {
        Flow_Add(&flow, "%s", acoustic_words[i].name);
    }
    Flow_Add(&flow, "%s", acoustic_flat_word.name);
    Flow_Add(&flow, "%s", acoustic_flash_word.name);
    for (int i = 0; i < PROPERTY_COUNT; i++)
    {
        Flow_Add(&flow, "%s", property_words[i].name);
    }
    for (int i = 0; i < VARIABLE_COUNT; i++)
    {
        if (!Property_Find(variable_words[i].name))
        {
            Flow_Add(&flow, "%s", variable_words[i].name);
        }
    }
    CloseList(&flow);
}

static void WriteConstants(FILE *out)
{
    flow_t flow = OpenList(out, "constants");
    AddSenses(&flow, true);
    for (int i = 0; i < FLAG_COUNT; i++)
    {
        Flow_Add(&flow, "%s", flag_words[i].name);
    }
    for (int i = 0; i < constant_word_count; i++)
    {
        if (constant_words[i].support == SUPPORT_FULL)
        {
            Flow_Add(&flow, "%s", constant_words[i].name);
        }
    }
    CloseList(&flow);
}

static void WriteParameters(FILE *out, const action_word_t *action)
{
    parameter_t parameters[MOST_PARAMETERS];
    const int count = Action_Parameters(action, parameters);
    for (int i = 0; i < count; i++)
    {
        const parameter_t *parameter = &parameters[i];
        fprintf(out, *parameter->initial ? "%s[%s %s]" : "%s%s %s",
                i ? ", " : "", parameter->type, parameter->name);
        fputs(parameter->repeats ? ", [...]" : "", out);
    }
}

static void WriteValues(FILE *out, const function_word_t *function)
{
    const bool endless = function->most == ANY_COUNT;
    for (int i = 0; i < (endless ? function->least : function->most); i++)
    {
        fprintf(out, i < function->least ? "%s%c" : "%s[%c]", i ? ", " : "",
                'a' + i);
    }
    fputs(endless ? ", [...]" : "", out);
}

static void OpenFunction(FILE *out, const char *name, const char *help)
{
    fprintf(out, "        %s { description = ", name);
    Write_Quoted(out, help);
    fputs("; args = \"", out);
}

static void WriteFunctions(FILE *out)
{
    fputs("\n    functions\n    {\n", out);
    for (int i = 0; i < action_word_count; i++)
    {
        if (action_words[i].signature)
        {
            OpenFunction(out, action_words[i].name, action_words[i].help);
            WriteParameters(out, &action_words[i]);
            fputs("\"; }\n", out);
        }
    }
    for (int i = 0; i < FUNCTION_COUNT; i++)
    {
        OpenFunction(out, function_words[i].name, function_words[i].help);
        WriteValues(out, &function_words[i]);
        fputs("\"; }\n", out);
    }
    fputs("    }\n", out);
}

void Slade_Language(FILE *out)
{
    fputs("// " GENERATED_NOTICE "\n\n"
          "earshot : cstyle\n{\n"
          "    name = \"Earshot DECORATE\";\n"
          "    case_sensitive = false;\n"
          "    comment_doc = \"//$\";\n"
          "    blocks = \"Actor\";\n",
          out);
    WriteKeywords(out);
    WriteProperties(out);
    WriteConstants(out);
    WriteFunctions(out);
    fputs("}\n", out);
}
