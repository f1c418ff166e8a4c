// SLADE's text language. It has only the words that Earshot carries out, so
// that the others stand out uncoloured.

#include "manual/writers.h"
#include "manual/writing.h"
#include "vocab/acoustics.h"
#include "vocab/barks.h"
#include "vocab/constants.h"
#include "vocab/expressions.h"
#include "vocab/missions.h"
#include "vocab/properties.h"
#include "vocab/senses.h"

static const char *const keywords[] = {
    "Actor", "Extend", "Monsters", "Acoustics",  "replaces", "States",
    "const", "enum",   "var",      "if",         "else",     "return",
    "true",  "false",  "Goto",     "Loop",       "Stop",     "Wait",
    "Fail",  "Super",  "Bright",   "Fast",       "NoDelay",  "Spawn",
    "See",   "Melee",  "Missile",  "Pain",       "Death",    "XDeath",
    "Raise", "Heal",   "Wound",    "Suspicious", "Search",   "Patrol"};

static word_wrap_t OpenList(FILE *out, const char *name)
{
    fprintf(out, "\n    %s =\n    {\n", name);
    word_wrap_t wrap = {out, "        ", ",", "", 0};
    Wrap_Add(&wrap, "$override");
    return wrap;
}

static void CloseList(word_wrap_t *wrap)
{
    Wrap_End(wrap);
    fputs("    }\n", wrap->out);
}

static void WriteKeywords(FILE *out)
{
    word_wrap_t wrap = OpenList(out, "keywords");
    for (int i = 0; i < COUNT_OF(keywords); i++)
    {
        // Bare, `true` and `false` would be read as values.
        Wrap_Add(&wrap, "\"%s\"", keywords[i]);
    }
    Wrap_Add(&wrap, "\"" MISSION_KEYWORD "\"");
    for (int i = 0; i < MISSION_WORD_COUNT; i++)
    {
        if (i != MISSION_PATROL) // it is there as a label
        {
            Wrap_Add(&wrap, "\"%s\"", mission_words[i].name);
        }
    }
    for (int i = 0; i < OBJECTIVE_KIND_COUNT; i++)
    {
        Wrap_Add(&wrap, "\"%s\"", objective_words[i].name);
    }
    Wrap_Add(&wrap, "\"Mind\"");
    for (int i = 0; i < BARK_KIND_COUNT; i++)
    {
        Wrap_Add(&wrap, "\"%s\"", bark_words[i].name);
    }
    CloseList(&wrap);
}

static void AddSenses(word_wrap_t *wrap, bool flags)
{
    for (int i = 0; i < sense_word_count; i++)
    {
        if ((sense_words[i].form == SENSE_FLAG) == flags)
        {
            Wrap_Add(wrap, "%s", sense_words[i].name);
        }
    }
}

static void WriteProperties(FILE *out)
{
    word_wrap_t wrap = OpenList(out, "properties");
    AddSenses(&wrap, false);
    for (int i = 0; i < ACOUSTIC_COUNT; i++)
    {
        Wrap_Add(&wrap, "%s", acoustic_words[i].name);
    }
    Wrap_Add(&wrap, "%s", acoustic_flat_word.name);
    Wrap_Add(&wrap, "%s", acoustic_flash_word.name);
    for (int i = 0; i < VOICE_WORD_COUNT; i++)
    {
        if (i != VOICE_FLAT)
        {
            Wrap_Add(&wrap, "%s", voice_words[i].name);
        }
    }
    for (int i = 0; i < PROPERTY_COUNT; i++)
    {
        Wrap_Add(&wrap, "%s", property_words[i].name);
    }
    for (int i = 0; i < VARIABLE_COUNT; i++)
    {
        if (!Property_Find(variable_words[i].name))
        {
            Wrap_Add(&wrap, "%s", variable_words[i].name);
        }
    }
    CloseList(&wrap);
}

static void WriteConstants(FILE *out)
{
    word_wrap_t wrap = OpenList(out, "constants");
    AddSenses(&wrap, true);
    for (int i = 0; i < FLAG_COUNT; i++)
    {
        Wrap_Add(&wrap, "%s", flag_words[i].name);
    }
    for (int i = 0; i < constant_word_count; i++)
    {
        if (constant_words[i].support == SUPPORT_FULL)
        {
            Wrap_Add(&wrap, "%s", constant_words[i].name);
        }
    }
    CloseList(&wrap);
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
