// The reference pages of ZDoom's words that are carried out.

#include <string.h>

#include "base/text.h"
#include "manual/writers.h"
#include "manual/writing.h"
#include "vocab/constants.h"
#include "vocab/expressions.h"
#include "vocab/properties.h"

#define SEE_SUPPORT "[The rest](support.md) load, but are not carried out."
#define PREFIX_SIZE 32

static const char *ValueName(char letter)
{
    switch (letter)
    {
        case 'i':
            return "int";
        case 'd':
            return "decimal";
        case 's':
            return "sound";
        case 'c':
            return "class";
        case 'k':
            return "choice";
        case 't':
            return "[damage type]";
        case 'x':
            return "int or (expression)";
        case '*':
            return "...";
        default:
            return "text";
    }
}

static void WriteForm(FILE *out, const char *form)
{
    const char *joint = "";
    bool optional = false;
    for (; *form; form++)
    {
        optional |= *form == '|';
        // A long run of one kind is a list.
        const size_t run = strspn(form, (const char[]){*form, '\0'});
        if (run > ARG_COUNT)
        {
            fprintf(out, "%s[%s], ...", joint, ValueName(*form));
            form += run - 1;
        }
        else if (*form != '|')
        {
            fprintf(out, optional ? "%s[%s]" : "%s%s", joint, ValueName(*form));
            joint = ", ";
        }
    }
}

static void WriteProperty(FILE *out, const property_word_t *word)
{
    fprintf(out, "| `%s` | ", word->name);
    WriteForm(out, word->form);
    fprintf(out, " | %s | %s | %s", word->unit, word->initial, word->help);
    const char *joint = " One of ";
    for (const choice_t *choice = word->choices; choice && choice->name;
         choice++)
    {
        if (choice->support == SUPPORT_FULL)
        {
            fprintf(out, "%s`%s`", joint, choice->name);
            joint = ", ";
        }
    }
    fputs(word->choices ? ". |\n" : " |\n", out);
}

void Page_Properties(FILE *out)
{
    Write_PageTop(out, "Properties and flags",
                  "ZDoom's actor properties and flags that Earshot carries "
                  "out.\n" SEE_SUPPORT);
    fputs("\n## Properties\n\nA value in square brackets may be left out.\n",
          out);
    Write_TableTop(out, "Name | Values | Unit | Default | Meaning");
    for (int i = 0; i < PROPERTY_COUNT; i++)
    {
        WriteProperty(out, &property_words[i]);
    }
    fputs("\n## Flags\n\n`+NAME` sets a flag and `-NAME` clears it.\n", out);
    Write_TableTop(out, "Name | Meaning");
    for (int i = 0; i < FLAG_COUNT; i++)
    {
        fprintf(out, "| `%s` | %s |\n", flag_words[i].name, flag_words[i].help);
    }
}

static void WriteIgnoredParameters(FILE *out, const action_word_t *action)
{
    parameter_t parameters[MOST_PARAMETERS];
    const int count = Action_Parameters(action, parameters);
    bool any = false;
    for (int i = 0; i < count; i++)
    {
        if (parameters[i].support != SUPPORT_FULL)
        {
            fprintf(out, "%s`%s`", any ? ", " : " Ignores ",
                    parameters[i].name);
            any = true;
        }
    }
    fputs(any ? "." : "", out);
}

void Page_Actions(FILE *out)
{
    static const char *const results[] = {[RESULT_NONE] = "",
                                          [RESULT_INTEGER] = "int",
                                          [RESULT_DECIMAL] = "decimal",
                                          [RESULT_STATE] = "state"};
    Write_PageTop(
        out, "Actions",
        "The actions, specials and functions that Earshot carries "
        "out.\n" SEE_SUPPORT "\n\n"
        "An argument with `=` may be left out. A type in capitals is a family "
        "of\n[constants](expressions.md#constants). An `actor` is a class to "
        "spawn, and a\n`label` is a state's label in quotes or a number of "
        "frames to skip.");
    Write_TableTop(out, "Call | Gives | Does");
    for (int i = 0; i < action_word_count; i++)
    {
        const action_word_t *action = &action_words[i];
        if (action->signature)
        {
            fputs("| `", out);
            Write_Call(out, action, "\"");
            fprintf(out, "` | %s | %s", results[action->result], action->help);
            WriteIgnoredParameters(out, action);
            fputs(" |\n", out);
        }
    }
}

static void WriteVariables(FILE *out)
{
    fputs("\n## Variables\n", out);
    Write_TableTop(out, "Name | Type | Unit | Can be set | Meaning");
    for (int i = 0; i < VARIABLE_COUNT; i++)
    {
        const variable_word_t *word = &variable_words[i];
        fprintf(out, "| `%s`", word->name);
        if (*word->zscript_name)
        {
            fprintf(out, ", `%s`", word->zscript_name);
        }
        fprintf(out, " | %s | %s | %s | %s |\n",
                word->decimal ? "decimal" : "int", word->unit,
                word->writable ? "yes" : "", word->help);
    }
}

static void WriteFunctions(FILE *out)
{
    fputs("\n## Functions\n", out);
    Write_TableTop(out, "Name | Arguments | Gives");
    for (int i = 0; i < FUNCTION_COUNT; i++)
    {
        const function_word_t *word = &function_words[i];
        fprintf(out, "| `%s` | %d", word->name, word->least);
        if (word->most != word->least)
        {
            fprintf(out, " to %d", word->most);
        }
        fprintf(out, " | %s |\n", word->help);
    }
}

static void WriteFamily(FILE *out, const constant_family_t *family)
{
    char prefix[PREFIX_SIZE];
    snprintf(prefix, sizeof(prefix), "%s_", family->prefix);
    bool any = false;
    for (int i = 0; i < constant_word_count; i++)
    {
        const constant_word_t *word = &constant_words[i];
        if (word->support == SUPPORT_FULL
            && Text_StartsWith(word->name, prefix))
        {
            if (!any)
            {
                fprintf(out, "| `%s` | %s |", prefix, family->help);
            }
            fprintf(out, "%s `%s`", any ? "," : "",
                    word->name + strlen(prefix));
            any = true;
        }
    }
    fputs(any ? " |\n" : "", out);
}

void Page_Expressions(FILE *out)
{
    Write_PageTop(out, "Expressions",
                  "What an action's arguments can use, beside the "
                  "[actions](actions.md) that give a\nvalue. Numbers have 16 "
                  "bits of fraction.");
    WriteVariables(out);
    WriteFunctions(out);
    fputs("\n## Constants\n\nThese have ZDoom's values and meanings. Join the "
          "prefix to the name: `SXF_SETMASTER`.\n" SEE_SUPPORT "\n",
          out);
    Write_TableTop(out, "Prefix | For | Names");
    for (int i = 0; i < constant_family_count; i++)
    {
        WriteFamily(out, &constant_families[i]);
    }
}
