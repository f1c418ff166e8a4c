// The reference page of Earshot's own words.

#include "base/fixed.h"
#include "manual/writers.h"
#include "manual/writing.h"
#include "vocab/acoustics.h"
#include "vocab/modes.h"
#include "vocab/senses.h"

static const struct
{
    sense_set_t set;
    const char *title;
} sets[] = {{SET_HEARING, "Hearing"},     {SET_VISION, "Vision"},
            {SET_BEHAVIOUR, "Behaviour"}, {SET_AIM, "Aim"},
            {0, "All four sets"},         {SET_ANY_ACTOR, "Any actor"}};

static double Written(const sense_word_t *word, int32_t value)
{
    return word->form == SENSE_DECIMAL ? (double)value / FIX_ONE : value;
}

static void WriteSense(FILE *out, const sense_word_t *word)
{
    fprintf(out, "| `%s%s` | ", word->form == SENSE_FLAG ? "+" : "",
            word->name);
    if (word->form == SENSE_INTEGER || word->form == SENSE_DECIMAL)
    {
        const char *decimal = word->form == SENSE_DECIMAL ? " (decimal)" : "";
        fprintf(out, "%.7g | %.7g to %.7g | %s%s", Written(word, word->initial),
                Written(word, word->low), Written(word, word->high), word->unit,
                decimal);
    }
    else if (word->form == SENSE_RADIAL)
    {
        fprintf(out, "none | %d-%d, 1-%d | %s", word->low, word->high,
                MOST_RADIUS, word->unit);
    }
    else
    {
        fprintf(out, "%s | | %s", word->form == SENSE_FLAG ? "" : "none",
                word->unit);
    }
    fprintf(out, " | %s |\n", word->help);
}

static void WriteSets(FILE *out)
{
    for (int s = 0; s < COUNT_OF(sets); s++)
    {
        fprintf(out, "\n## %s\n", sets[s].title);
        Write_TableTop(out, "Name | Default | Limits | Unit | Meaning");
        for (int i = 0; i < sense_word_count; i++)
        {
            if (sense_words[i].set == (int)sets[s].set)
            {
                WriteSense(out, &sense_words[i]);
            }
        }
    }
}

static void WriteAliases(FILE *out)
{
    fputs("\n## Other spellings\n", out);
    Write_TableTop(out, "Written | Read as");
    for (int i = 0; i < sense_alias_count; i++)
    {
        const sense_alias_t *alias = &sense_aliases[i];
        fprintf(out, "| `%s` | `%s`%s |\n", alias->spelling, alias->name,
                alias->slip ? ", with a warning" : "");
    }
}

static void WriteActions(FILE *out)
{
    fputs("\n## Actions\n", out);
    Write_TableTop(out, "Call | Does");
    for (int i = 0; i < action_word_count; i++)
    {
        if (action_words[i].of_senses)
        {
            fputs("| `", out);
            Write_Call(out, &action_words[i], "\"");
            fprintf(out, "` | %s |\n", action_words[i].help);
        }
    }
    word_wrap_t modes = {out, "", ",", "\nThe modes are:\n", 0};
    for (int i = 0; i < MODE_COUNT; i++)
    {
        Wrap_Add(&modes, "`%s`", mode_names[i]);
    }
    Wrap_End(&modes);
    fputs("\nThe state labels `Suspicious`, `Search` and `Patrol`, if a class "
          "has "
          "them, take\nthe place of `Spawn` or `See` in those modes.\n",
          out);
}

static void WriteEntry(FILE *out, const acoustic_word_t *word,
                       const char *subject)
{
    fprintf(out, "| `%s%s` | %d | 0 to %d | %s | %s |\n", word->name, subject,
            word->initial, word->high, word->unit, word->help);
}

static void WriteAcoustics(FILE *out)
{
    fputs("\n## Acoustics\n\n"
          "A top-level `Acoustics { Pistol 10 }` block changes these for the "
          "whole game.\nLater blocks win, entry by entry. A noise of loudness "
          "50 carries half as far as\none of 100.\n",
          out);
    Write_TableTop(out, "Entry | Default | Limits | Unit | Meaning");
    for (int i = 0; i < ACOUSTIC_COUNT; i++)
    {
        WriteEntry(out, &acoustic_words[i], "");
    }
    WriteEntry(out, &acoustic_flat_word, " \"NAME\"");
    WriteEntry(out, &acoustic_flash_word, " \"WEAPON\"");

    acoustics_t defaults = Acoustics_Defaults();
    word_wrap_t dark = {out, "", ",", "\nThese have no flash by default:\n", 0};
    for (int i = 0; i < WEAPON_NOISE_COUNT; i++)
    {
        if (defaults.flash[i] == 0)
        {
            Wrap_Add(&dark, "`%s`", acoustic_words[i].name);
        }
    }
    Wrap_End(&dark);
    Acoustics_Free(&defaults);
}

void Page_Senses(FILE *out)
{
    Write_PageTop(
        out, "Sense properties and Acoustics",
        "These go in an `ACTOR`, an `EXTEND ACTOR` or an `EXTEND MONSTERS` "
        "block. Setting\nany word of a set turns that set on, with the "
        "defaults below for the rest. A set\nthat is off leaves that part of "
        "the monster as it is in Doom.\n\n"
        "Names ignore case. Units are map units, and there are 35 tics to a "
        "second.\nSee also [the rules](../senses.md) and [how to "
        "tune](../tuning.md).");
    WriteSets(out);
    WriteAliases(out);
    WriteActions(out);
    WriteAcoustics(out);
}
