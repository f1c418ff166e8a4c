// Warnings about sense properties that are legal, but surely wrong or useless.

#include "mind/senses/visibility.h"
#include "tools/check/check.h"
#include "woof/object/classes.h"
#include "woof/object/sense_table.h"

#define HOPELESS_ACCURACY FIX(10)
#define STYLE(style) (1 << (style))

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

static void AdviseOnRefuge(const sense_block_t *block)
{
    const char *name =
        loaded.library->words.items[block->senses.value[FLEE_TO]];
    if (block->senses.value[FLEE_TO] && Class_Find(name) == NO_TYPE
        && IsFresh(block->written[FLEE_TO], "refuge"))
    {
        ADVISE(block->written[FLEE_TO],
               "Flee_To names the unknown class '%s', so it only runs away",
               name);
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
            AdviseOnRefuge(&block);
            AdviseOnSight(class, &block);
            AdviseOnBehaviour(&block);
            AdviseOnStates(class);
        }
    }
    Names_Free(&said);
}

static const struct
{
    sense_t sense;
    int styles; // the chase styles that use it
    const char *flags;
} needs[] = {
    {SEARCH_RADIUS, STYLE(CHASE_SEARCH) | STYLE(CHASE_HUNT), "+CHASE_SEARCH"},
    {FLEE_TO, STYLE(CHASE_FLEE), "+CHASE_FLEE"},
    {SEARCH_EMPTY_AVOID, STYLE(CHASE_SEARCH), "+CHASE_SEARCH"},
    {SEARCH_REMEMBER, STYLE(CHASE_SEARCH), "+CHASE_SEARCH"},
    {CHASE_LOOK_CHANGE, STYLE(CHASE_RANDOM), "+CHASE_RANDOM"},
    {CHASE_PERSISTENCE,
     STYLE(CHASE_RANDOM) | STYLE(CHASE_SEARCH) | STYLE(CHASE_HUNT),
     "+CHASE_RANDOM or +CHASE_SEARCH"},
};

// Words that another turns on.
static const struct
{
    sense_t sense, on;
    const char *name;
} switches[] = {
    {PATROL_PAUSE, PATROLS, "+PATROL"},
    {ALERT_BONUS, ALERT_TIME, "Alert_Time"},
    {ALERT_RANGE, ALERT_TIME, "Alert_Time"},
    {GLANCE_TIME, GLANCE_ANGLE, "Glance_Angle"},
    {ROAM_RADIUS, ROAMS, "+ROAM"},
    {ROAM_CHANCE, ROAMS, "+ROAM"},
};

// What the word lacks, or NULL.
static const char *Lack(const sense_word_t *word, const senses_t *senses)
{
    if (senses->value[STOCK_SENSES] && word->set != SET_ANY_ACTOR)
    {
        return "-STOCK_SENSES";
    }
    for (int i = 0; i < COUNT_OF(switches); i++)
    {
        if (switches[i].sense == word->sense && !senses->value[switches[i].on]
            && !(word->sense == PATROL_PAUSE && senses->value[ROAMS]))
        {
            return switches[i].name;
        }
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
        && !senses->value[ROAMS] && !jumped_to)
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
