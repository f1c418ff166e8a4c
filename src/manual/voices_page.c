// The reference page of barks and footsteps.

#include "manual/writers.h"
#include "manual/writing.h"
#include "vocab/barks.h"

void Page_Voices(FILE *out)
{
    Write_PageTop(
        out, "Barks and footsteps",
        "These words change only what the player hears and reads. See "
        "also\n[the rules](../voices.md).");
    Write_TableTop(out, "Word | Goes in | Meaning");
    for (int i = 0; i < VOICE_WORD_COUNT; i++)
    {
        const voice_word_t *word = &voice_words[i];
        fprintf(out, "| `%s %s` | %s | %s |\n", word->name, word->values,
                word->acoustic ? "`Acoustics`" : "an actor or `EXTEND`",
                word->help);
    }
    fputs("\n## Events\n\n"
          "Of two at once, the one of higher urgency goes first. The labels do "
          "affect play.\n",
          out);
    Write_TableTop(out, "Event | Label | Urgency | When");
    for (int i = 0; i < BARK_KIND_COUNT; i++)
    {
        const bark_word_t *word = &bark_words[i];
        fprintf(out, "| `%s` | `" MIND_LABEL "%s` | %d | %s |\n", word->name,
                word->name, word->urgency, word->help);
    }
}
