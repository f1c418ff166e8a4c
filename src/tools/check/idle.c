// What a class sets for itself, and its other settings make useless.

#include "tools/check/check.h"
#include "woof/object/classes.h"
#include "woof/object/sense_table.h"

#define STYLE(style) (1 << (style))

static const struct
{
    sense_t sense;
    int styles; // the chase styles that use it
    const char *flags;
} needs[] = {
    {SEARCH_RADIUS, STYLE(CHASE_SEARCH), "+CHASE_SEARCH"},
    {SEARCH_EMPTY_AVOID, STYLE(CHASE_SEARCH), "+CHASE_SEARCH"},
    {SEARCH_REMEMBER, STYLE(CHASE_SEARCH), "+CHASE_SEARCH"},
    {CHASE_LOOK_CHANGE, STYLE(CHASE_RANDOM), "+CHASE_RANDOM"},
    {CHASE_PERSISTENCE, STYLE(CHASE_RANDOM) | STYLE(CHASE_SEARCH),
     "+CHASE_RANDOM or +CHASE_SEARCH"},
};

// What the word lacks, or NULL.
static const char *Lack(const sense_word_t *word, const senses_t *senses)
{
    if (senses->value[STOCK_SENSES])
    {
        return "-STOCK_SENSES";
    }
    if (word->sense == PATROL_PAUSE && !senses->value[PATROLS])
    {
        return "+PATROL";
    }
    for (int i = 0; i < COUNT_OF(needs); i++)
    {
        if (needs[i].sense == word->sense
            && !(needs[i].styles & STYLE(senses->value[CHASE_STYLE])))
        {
            return needs[i].flags;
        }
    }
    return NULL;
}

static void AdviseOnWords(const class_t *class, const senses_t *senses)
{
    const sense_block_t *own = class->senses;
    for (int i = 0; own && i < sense_word_count; i++)
    {
        const sense_word_t *word = &sense_words[i];
        const bool set = word->set && own->written[word->sense].source
                         && (word->form != SENSE_FLAG
                             || own->senses.value[word->sense] == word->high);
        const char *lack = set ? Lack(word, senses) : NULL;
        if (lack)
        {
            ADVISE(own->written[word->sense],
                   "%s does nothing in '%s' without %s", word->name,
                   class->name, lack);
        }
    }
}

static void AdviseOnPatrolLabel(const class_t *class, const senses_t *senses)
{
    const int state = Names_Get(&class->labels, "Patrol");
    bool jumped_to = false;
    for (int i = 0; i < class->remarks.count; i++)
    {
        const remark_t *remark = &class->remarks.items[i];
        jumped_to |= remark->kind == REMARK_LABEL
                     && Class_State(class->type, remark->name) == state;
    }
    for (int i = 0; i < class->state_count; i++)
    {
        const int from = class->first_state + i;
        jumped_to |=
            from < state && Library_Frame(loaded.library, from)->next == state;
    }
    if (state > NULL_STATE && senses->sets && !senses->value[PATROLS]
        && !jumped_to)
    {
        ADVISE(class->position,
               "the Patrol label does nothing in '%s' without +PATROL",
               class->name);
    }
}

// An heir may yet supply what its parent lacks.
void Advice_OnIdleSettings(void)
{
    const library_t *library = loaded.library;
    for (int type = 0; type < library->classes.count; type++)
    {
        const class_t *class = library->classes.items[type];
        if (!class->left_out && !class->has_heir
            && (class->senses || class->origin == ORIGIN_MOD))
        {
            const sense_block_t block =
                Library_Senses(library, class, SenseTable_IsHostile(type));
            AdviseOnWords(class, &block.senses);
            AdviseOnPatrolLabel(class, &block.senses);
        }
    }
}
