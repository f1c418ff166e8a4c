// Warnings about barks and Mind labels that can never run.

#include <string.h>

#include "base/text.h"
#include "tools/check/check.h"
#include "woof/object/classes.h"

#define NO_SENSES "does nothing%s%s%s without senses, such as Hearing_Range"

static void AdviseOnBarks(const voice_t *voice, const class_t *class)
{
    for (int kind = 0; voice && kind < BARK_KIND_COUNT; kind++)
    {
        const int line = voice->last_bark[kind];
        if (line)
        {
            ADVISE(loaded.library->voices.lines.items[line - 1].position,
                   "Bark " NO_SENSES, class ? " in '" : "",
                   class ? class->name : "", class ? "'" : "");
            return;
        }
    }
}

static void AdviseOnLabel(const class_t *class, name_slot_t label,
                          bool senseless)
{
    const library_t *library = loaded.library;
    const frame_t *frame = Library_Frame(library, label.value);
    if (!frame || !Text_StartsWith(label.name, MIND_LABEL)
        || Names_Get(&library->named_labels, label.name) != NAME_ABSENT)
    {
        return;
    }
    const char *event = label.name + strlen(MIND_LABEL);
    if (Bark_Find(event) == BARK_KIND_COUNT)
    {
        Diagnostics_Unknown(&loaded.library->diagnostics, SEVERITY_WARNING,
                            frame->position, "event", event,
                            Bark_Nearest(event));
    }
    else if (senseless)
    {
        ADVISE(frame->position, "%s " NO_SENSES, label.name, " in '",
               class->name, "'");
    }
}

// An heir may yet supply the senses.
void Advice_OnVoices(void)
{
    const library_t *library = loaded.library;
    for (int type = 0; type < library->classes.count && Edition_Has(2); type++)
    {
        const class_t *class = library->classes.items[type];
        const bool senseless = !class->has_heir && !Class_Senses(type);
        if (class->left_out)
        {
            continue;
        }
        if (senseless)
        {
            AdviseOnBarks(Voices_Own(&library->voices, type), class);
        }
        for (int i = 0; i < class->labels.capacity; i++)
        {
            if (class->labels.slots[i].name)
            {
                AdviseOnLabel(class, class->labels.slots[i], senseless);
            }
        }
    }
    if (!Definitions_HaveSenses())
    {
        AdviseOnBarks(&library->voices.monsters, NULL);
    }
}
