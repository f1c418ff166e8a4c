// The reference page of the Mission block.

#include "manual/writers.h"
#include "manual/writing.h"
#include "vocab/missions.h"

static void WriteWords(FILE *out, const mission_word_t *words, int count)
{
    Write_TableTop(out, "Written | Meaning");
    for (int i = 0; i < count; i++)
    {
        fprintf(out, "| `%s%s%s` | %s |\n", words[i].name,
                *words[i].values ? " " : "", words[i].values, words[i].help);
    }
}

void Page_Missions(FILE *out)
{
    Write_PageTop(out, "Missions",
                  "These go in `" MISSION_KEYWORD
                  " MAP01 { ... }`. See also\n[how to write "
                  "one](../missions.md#writing-a-mission).");
    WriteWords(out, mission_words, MISSION_WORD_COUNT);
    fputs("\n## Objectives\n\n"
          "WHAT is a class, with its heirs and its replacement, or `Thing N`. "
          "The N after\nit is 1 if it is left out.\n",
          out);
    WriteWords(out, objective_words, OBJECTIVE_KIND_COUNT);
    fprintf(out,
            "\nA mission has at most %d objectives and %d paragraphs. The text "
            "of an objective\n"
            "has at most %d bytes, that of a hint %d, and a paragraph %d.\n",
            MOST_OBJECTIVES, MOST_PARAGRAPHS, MOST_OBJECTIVE_TEXT,
            MOST_HINT_TEXT, MOST_PARAGRAPH_TEXT);
}
