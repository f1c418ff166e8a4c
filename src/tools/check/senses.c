// Sense properties that are legal and surely wrong.

#include "mind/senses/visibility.h"
#include "tools/check/check.h"
#include "woof/object/classes.h"
#include "woof/object/sense_table.h"

#define HOPELESS_ACCURACY FIX(10)

// One line of EXTEND MONSTERS, or of a parent, is a fault of many classes.
static names_t said;

static bool IsFresh(position_t position, const char *topic)
{
    const char *key = Arena_Format(&loaded.library->arena, "%s %d %d", topic,
                                   position.source->order, position.offset);
    const bool fresh = Names_Get(&said, key) == NAME_ABSENT;
    Names_Set(&said, key, 0);
    return fresh;
}

static bool IsWritten(const sense_block_t *block, sense_t sense)
{
    return block->written[sense].source != NULL;
}

static void AdviseOnFalloff(const sense_block_t *block)
{
    const int32_t *value = block->senses.value;
    const bool written = IsWritten(block, HEARING_FALLOFF);
    const position_t position =
        block->written[written ? HEARING_FALLOFF : HEARING_RANGE];
    if (value[HEARING_RANGE] > 0
        && value[HEARING_FALLOFF] > value[HEARING_RANGE]
        && IsFresh(position, "falloff"))
    {
        ADVISE(position,
               "Hearing_Falloff %d%s is wider than Hearing_Range %d, so even "
               "the nearest noise is left to chance",
               value[HEARING_FALLOFF], written ? "" : ", the default,",
               value[HEARING_RANGE]);
    }
}

static void AdviseOnAim(const sense_block_t *block)
{
    if (block->senses.value[AIM_ACCURACY] >= HOPELESS_ACCURACY
        && IsFresh(block->written[AIM_ACCURACY], "aim"))
    {
        ADVISE(block->written[AIM_ACCURACY],
               "Aim_Accuracy is no percentage: 1 is perfect, and this much "
               "more hits nothing");
    }
}

static void AdviseOnSight(const class_t *class, const sense_block_t *block)
{
    const senses_t *senses = &block->senses;
    if (!Senses_Has(senses, SET_VISION) || senses->value[VISION_RANGE] == 0
        || Visibility_Reach(senses, FULL_LIGHT) > 0)
    {
        return;
    }
    const position_t position = Advice_VisionPosition(block);
    if (IsFresh(position, "sight"))
    {
        ADVISE(position,
               "'%s' cannot see at any light; to make it blind, write "
               "Vision_Range 0",
               class->name);
    }
}

position_t Advice_VisionPosition(const sense_block_t *block)
{
    static const sense_t darkening[] = {VISION_DAMPER, VISION_THRESHOLD};
    for (int i = 0; i < COUNT_OF(darkening); i++)
    {
        if (IsWritten(block, darkening[i]))
        {
            return block->written[darkening[i]];
        }
    }
    int i = 0;
    while (sense_words[i].set != SET_VISION
           || !IsWritten(block, sense_words[i].sense))
    {
        i++;
    }
    return block->written[sense_words[i].sense];
}

// Any behaviour flag shows that its author meant the set to be on.
static void AdviseOnBehaviour(const sense_block_t *block)
{
    const sense_word_t *cause = NULL;
    for (int i = 0; i < sense_word_count; i++)
    {
        const sense_word_t *word = &sense_words[i];
        if (word->set != SET_BEHAVIOUR || !IsWritten(block, word->sense))
        {
            continue;
        }
        if (word->form == SENSE_FLAG && block->senses.value[word->sense])
        {
            return;
        }
        cause = cause || word->form == SENSE_FLAG ? cause : word;
    }
    if (cause && IsFresh(block->written[cause->sense], "behaviour"))
    {
        ADVISE(block->written[cause->sense],
               "%s switches behaviour on, so the monster gives up when it "
               "loses its enemy; if that is meant, add +CHASE_STUPID or "
               "another chase flag",
               cause->name);
    }
}

static void AdviseOnStates(const class_t *class)
{
    if (class->origin == ORIGIN_MOD && class->senses && !class->has_heir
        && Class_State(class->type, "See") <= NULL_STATE)
    {
        ADVISE(class->position,
               "'%s' has senses but no See state, so it cannot act on them%s",
               class->name,
               class->parent == NO_TYPE
                   ? "; give it a parent, such as ': ZombieMan'"
                   : "");
    }
}

void Advice_OnSenses(void)
{
    const library_t *library = loaded.library;
    for (int type = 0; type < library->classes.count; type++)
    {
        if (Class_Senses(type))
        {
            const class_t *class = library->classes.items[type];
            const sense_block_t block =
                Library_Senses(library, class, SenseTable_IsHostile(type));
            AdviseOnFalloff(&block);
            AdviseOnAim(&block);
            AdviseOnSight(class, &block);
            AdviseOnBehaviour(&block);
            AdviseOnStates(class);
        }
    }
    Names_Free(&said);
}
