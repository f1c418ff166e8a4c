// Resolves each Goto in the class that wrote it, as ZDoom does: a child that
// overrides the label does not redirect it.

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "decorate/parse/parser.h"

#define MOST_ALIASES 64 // labels that lead only to other labels, in a row

static const char *const old_labels[][2] = {
    {"Death.Extreme", "XDeath"},
    {"Burn", "Death.Fire"},
    {"Ice", "Death.Ice"},
    {"Disintegrate", "Death.Disintegrate"},
};

const char *Label_Canonical(const char *label)
{
    for (int i = 0; i < COUNT_OF(old_labels); i++)
    {
        if (!strcasecmp(label, old_labels[i][0]))
        {
            return old_labels[i][1];
        }
    }
    return label;
}

const char *Label_Nearest(const library_t *library, const class_t *class,
                          const char *typo)
{
    nearest_t nearest = {.typo = typo};
    for (; class; class = Library_Parent(library, class))
    {
        for (int i = 0; i < class->labels.capacity; i++)
        {
            if (class->labels.slots[i].name)
            {
                Nearest_Offer(&nearest, class->labels.slots[i].name);
            }
        }
    }
    return nearest.best;
}

static void ReportUnknown(parser_t *parser, const jump_t *jump)
{
    diagnostics_t *diagnostics = parser->scanner.diagnostics;
    const char *nearest =
        Diagnostics_WantHintAmong(diagnostics, parser->class->labels.count)
            ? Label_Nearest(parser->library, parser->class, jump->target)
            : NULL;
    Diagnostics_Unknown(diagnostics,
                        jump->offset ? SEVERITY_ERROR : SEVERITY_WARNING,
                        jump->position, "label", jump->target, nearest);
}

// The null state if the jump leads nowhere: it then acts as Stop.
static int Destination(parser_t *parser, const jumps_t *jumps, int index)
{
    const jump_t *first = &jumps->items[index];
    int state = LABEL_OF_JUMP(index), offset = 0;
    for (int step = 0; state < NO_STATE; step++)
    {
        const jump_t *jump = &jumps->items[LABEL_OF_JUMP(state)];
        if (step == MOST_ALIASES)
        {
            PARSER_ERROR(parser, first->position,
                         "this Goto leads only to other Gotos");
            return NULL_STATE;
        }
        offset += jump->offset;
        state =
            Library_State(parser->library, parser->class, jump->target, true);
        if (state == NO_STATE && step == 0 && !parser->class->orphan)
        {
            ReportUnknown(parser, jump);
        }
    }
    if (state == NO_STATE)
    {
        return NULL_STATE;
    }
    if (offset
        && Library_StateAfter(parser->library, state, offset) == NO_STATE)
    {
        PARSER_WARNING(parser, first->position,
                       "%s+%d is past the last frame, so it acts as Stop",
                       first->target, first->offset);
        return NULL_STATE;
    }
    return state + offset;
}

void Labels_Resolve(parser_t *parser, const jumps_t *jumps)
{
    library_t *library = parser->library;
    int *destinations = Memory_Allocate(jumps->count + 1, sizeof(int));
    for (int i = 0; i < jumps->count; i++)
    {
        destinations[i] = Destination(parser, jumps, i);
        const int frame = jumps->items[i].state - library->host.stock_states;
        if (frame >= 0)
        {
            library->frames.items[frame].next = destinations[i];
        }
    }
    const names_t *labels = &parser->class->labels;
    for (int i = 0; i < labels->capacity; i++)
    {
        name_slot_t *slot = &labels->slots[i];
        if (slot->value < NO_STATE)
        {
            slot->value = destinations[LABEL_OF_JUMP(slot->value)];
        }
    }
    free(destinations);
}
