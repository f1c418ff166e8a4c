// The page that says how much of ZDoom's vocabulary is carried out.

#include "base/list.h"
#include "manual/writers.h"
#include "manual/writing.h"
#include "vocab/constants.h"
#include "vocab/properties.h"

#define SUPPORT_COUNT (SUPPORT_NONE + 1)

typedef struct
{
    const char *name;
    const char *part; // an argument or a choice; NULL for the whole word
    support_t support;
} support_entry_t;

typedef LIST(support_entry_t) entries_t;

// A row that a later edition's hides is left out of these lists.
static void ListProperties(entries_t *entries)
{
    for (int i = 0; i < property_word_count; i++)
    {
        const property_word_t *word = &property_words[i];
        if (Property_Find(word->name) != word)
        {
            continue;
        }
        LIST_PUSH(entries, (support_entry_t){word->name, NULL, word->support});
        for (const choice_t *choice = word->choices; choice && choice->name;
             choice++)
        {
            LIST_PUSH(entries, (support_entry_t){word->name, choice->name,
                                                 choice->support});
        }
    }
}

static void ListFlags(entries_t *entries)
{
    for (int i = 0; i < flag_word_count; i++)
    {
        const flag_word_t *word = &flag_words[i];
        if (Flag_Find(word->name) == word)
        {
            LIST_PUSH(entries,
                      (support_entry_t){word->name, NULL, word->support});
        }
    }
}

static void ListActions(entries_t *entries)
{
    for (int i = 0; i < action_word_count; i++)
    {
        const action_word_t *word = &action_words[i];
        if (!word->of_senses && Action_Find(word->name) == word)
        {
            LIST_PUSH(entries,
                      (support_entry_t){word->name, NULL, word->support});
        }
    }
}

static void ListConstants(entries_t *entries)
{
    for (int i = 0; i < constant_word_count; i++)
    {
        const constant_word_t *word = &constant_words[i];
        LIST_PUSH(entries, (support_entry_t){word->name, NULL, word->support});
    }
}

static const struct
{
    const char *title;
    const char *page;
    void (*list)(entries_t *entries);
} kinds[] = {
    {"Properties", "properties.md#properties", ListProperties},
    {"Flags", "properties.md#flags", ListFlags},
    {"Actions", "actions.md", ListActions},
    {"Constants", "expressions.md#constants", ListConstants},
};

static const char *const headings[SUPPORT_COUNT] = {
    [SUPPORT_COSMETIC] = "\n### Cosmetic\n\n",
    [SUPPORT_NONE] = "\n### Not carried out\n\n"};

static void WriteCounts(FILE *out, const entries_t *entries)
{
    int counts[SUPPORT_COUNT] = {0};
    for (int i = 0; i < entries->count; i++)
    {
        counts[entries->items[i].support] += !entries->items[i].part;
    }
    fprintf(out, " %d | %d | %d |\n", counts[SUPPORT_FULL],
            counts[SUPPORT_COSMETIC], counts[SUPPORT_NONE]);
}

static void WriteNames(FILE *out, const entries_t *entries, support_t support)
{
    word_wrap_t wrap = {out, "    ", ",", headings[support], 0};
    for (int i = 0; i < entries->count; i++)
    {
        const support_entry_t *entry = &entries->items[i];
        if (entry->support == support)
        {
            Wrap_Add(&wrap, "%s%s%s", entry->name, entry->part ? " " : "",
                     entry->part ? entry->part : "");
        }
    }
    Wrap_End(&wrap);
}

static void WriteArguments(FILE *out, support_t support)
{
    word_wrap_t wrap = {out, "    ", ",", headings[support], 0};
    for (int i = 0; i < action_word_count; i++)
    {
        parameter_t parameters[MOST_PARAMETERS];
        const int count = Action_Parameters(&action_words[i], parameters);
        for (int p = 0; p < count; p++)
        {
            if (parameters[p].support == support)
            {
                Wrap_Add(&wrap, "%s(%s)", action_words[i].name,
                         parameters[p].name);
            }
        }
    }
    Wrap_End(&wrap);
}

void Page_Support(FILE *out)
{
    Write_PageTop(
        out, "What is supported",
        "Earshot knows ZDoom's words at three levels. All three load.\n\n"
        "- **Carried out**: it does what it does in ZDoom.\n"
        "- **Cosmetic**: play is the same, but a look or a sound may be "
        "missing.\n"
        "- **Not carried out**: it is ignored, and play may differ.\n\n"
        "`-check -report FILE` names each one that an actor uses from the last "
        "two.");
    entries_t entries[COUNT_OF(kinds)] = {0};
    Write_TableTop(out, "Words | Carried out | Cosmetic | Not carried out");
    for (int k = 0; k < COUNT_OF(kinds); k++)
    {
        kinds[k].list(&entries[k]);
        fprintf(out, "| [%s](%s) |", kinds[k].title, kinds[k].page);
        WriteCounts(out, &entries[k]);
    }
    fputs("\nThe first count of constants includes those of weapons, players "
          "and maps,\nwhich have their values and nothing more.\n",
          out);
    for (int k = 0; k < COUNT_OF(kinds); k++)
    {
        fprintf(out, "\n## %s\n", kinds[k].title);
        WriteNames(out, &entries[k], SUPPORT_COSMETIC);
        WriteNames(out, &entries[k], SUPPORT_NONE);
        LIST_FREE(&entries[k]);
    }
    fputs("\n## Arguments\n\nThese count only when given a value other than "
          "their default.\n",
          out);
    WriteArguments(out, SUPPORT_COSMETIC);
    WriteArguments(out, SUPPORT_NONE);
}
