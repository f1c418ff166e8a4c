#include "woof/object/glossary.h"

#include <stdio.h>
#include <string.h>

#include "dsdhacked.h"
#include "info.h"

#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/traits.h"

#define UNKNOWN (-1)
#define TERM_NAME_SIZE 1024
#define MOST_NUMBERS (1 << 24)

typedef struct
{
    char text[TERM_NAME_SIZE];
} term_name_t;

// By the save's number: today's, plus one. 0 if the save does not use it.
static LIST(int32_t) numbers[TERM_KIND_COUNT];
static bool collecting, translating;

static void Enter(term_kind_t kind, int saved, int today)
{
    while (numbers[kind].count <= saved)
    {
        LIST_PUSH(&numbers[kind], 0);
    }
    numbers[kind].items[saved] = today + 1;
}

#define NAME_AS(name, ...) snprintf((name)->text, TERM_NAME_SIZE, __VA_ARGS__)

// Cuts the text at its last `mark`, and gives the number that followed.
static int TakeNumber(char *text, char mark)
{
    char *at = strrchr(text, mark);
    if (!at)
    {
        return UNKNOWN;
    }
    *at = '\0';
    return (int)Int_Clamp(strtol(at + 1, NULL, 10), 0, MOST_NUMBERS);
}

// Classes. One whose name a later class took has its number added.

static void NameClass(int type, term_name_t *name)
{
    const char *own = Class_Name(type) ? Class_Name(type) : "";
    NAME_AS(name, Class_Find(own) == type ? "%s" : "%s#%d", own, type);
}

static int FindClass(term_name_t name)
{
    const int named = Class_Find(name.text);
    const int type = TakeNumber(name.text, '#');
    const char *own = Class_Name(type) ? Class_Name(type) : "";
    return named != NO_TYPE                                       ? named
           : type < num_mobj_types && !strcasecmp(own, name.text) ? type
                                                                  : UNKNOWN;
}

// States: "Guard::See+2", or "#174" for one of the engine's own.

static bool Owns(const class_t *class, int state)
{
    const frame_t *frame = Library_Frame(loaded.library, state);
    return frame && frame->owner == class->type;
}

// The last of the class's own labels at or before the state.
static name_slot_t LabelBefore(const class_t *class, int state)
{
    name_slot_t best = {NULL, class->first_state};
    for (int i = 0; i < class->labels.capacity; i++)
    {
        const name_slot_t label = class->labels.slots[i];
        if (label.name && label.value >= best.value && label.value <= state)
        {
            best = label;
        }
    }
    return best;
}

static void NameState(int state, term_name_t *name)
{
    const frame_t *frame = Library_Frame(loaded.library, state);
    if (!frame)
    {
        NAME_AS(name, "#%d", state);
        return;
    }
    const name_slot_t label = LabelBefore(Loaded_Class(frame->owner), state);
    NameClass(frame->owner, name);
    const size_t used = strlen(name->text);
    snprintf(name->text + used, TERM_NAME_SIZE - used, "::%s+%d",
             label.name ? label.name : "", state - label.value);
}

static int FindState(term_name_t name)
{
    char *label = strstr(name.text, "::");
    if (!label)
    {
        const int state = TakeNumber(name.text, '#');
        return state < loaded.library->host.stock_states ? state : UNKNOWN;
    }
    *label = '\0';
    label += strlen("::");
    const int offset = TakeNumber(label, '+');
    const int type = FindClass(name);
    if (type == UNKNOWN)
    {
        return UNKNOWN;
    }
    const class_t *class = Loaded_Class(type);
    int state = *label ? Class_State(type, label) : class->first_state;
    for (int i = 0; i < offset && state > S_NULL; i++)
    {
        // A sequence that has been shortened must not spill into the next.
        const bool goes_on =
            states[state].nextstate == (statenum_t)(state + 1)
            || (Owns(class, state + 1)
                && LabelBefore(class, state + 1).value <= state);
        state = goes_on ? state + 1 : UNKNOWN;
    }
    return state > S_NULL ? state : UNKNOWN;
}

// Flags, variables and other symbols.

static void NameFlag(int number, term_name_t *name)
{
    NAME_AS(name, "%s", flag_words[Flag_Numbered(number)].name);
}

static int FindFlag(term_name_t name)
{
    const flag_word_t *word = Flag_Find(name.text);
    return word && word->flag != FLAG_COUNT ? Flag_Number(word->flag) : UNKNOWN;
}

static void NameSymbol(int symbol, term_name_t *name)
{
    NAME_AS(name, "%s", Symbol_Text(symbol));
}

static int FindSymbol(term_name_t name)
{
    return Symbol_Add(name.text);
}

static int FindVariable(term_name_t name)
{
    for (int type = loaded.first_new_type; type < num_mobj_types; type++)
    {
        if (Names_Get(&Loaded_Class(type)->declared, name.text) != NAME_ABSENT)
        {
            return Symbol_Add(name.text);
        }
    }
    return UNKNOWN;
}

// Sprites, and translations, which go by the class that has them.

static void NameSprite(int sprite, term_name_t *name)
{
    NAME_AS(name, "%s", sprnames[sprite] ? sprnames[sprite] : "");
}

static int FindSprite(term_name_t name)
{
    for (int sprite = 0; sprite < num_sprites; sprite++)
    {
        if (sprnames[sprite] && !strcasecmp(sprnames[sprite], name.text))
        {
            return sprite;
        }
    }
    return SPR_TNT1;
}

static void NameTranslation(int translation, term_name_t *name)
{
    for (int type = 0; translation && type < num_mobj_types; type++)
    {
        const bool blood = Traits_Of(type)->blood_translation == translation;
        if (blood || Traits_Of(type)->initial.translation == translation)
        {
            NAME_AS(name, "%s+%d", Class_Name(type), blood);
            return;
        }
    }
}

static int FindTranslation(term_name_t name)
{
    const bool blood = TakeNumber(name.text, '+') > 0;
    const int type = Class_Find(name.text);
    return type == NO_TYPE ? 0
           : blood         ? Traits_Of(type)->blood_translation
                           : Traits_Of(type)->initial.translation;
}

static const int flag_count = FLAG_COUNT;
static const int any_count = MOST_NUMBERS;

static const struct
{
    const char *noun;
    const int *count;
    void (*name)(int number, term_name_t *name);
    int (*find)(term_name_t name);
} kinds[TERM_KIND_COUNT] = {
    [TERM_CLASS] = {"class", &num_mobj_types, NameClass, FindClass},
    [TERM_STATE] = {"state", &num_states, NameState, FindState},
    [TERM_FLAG] = {"flag", &flag_count, NameFlag, FindFlag},
    [TERM_VARIABLE] = {"variable", &any_count, NameSymbol, FindVariable},
    [TERM_SYMBOL] = {"name", &any_count, NameSymbol, FindSymbol},
    [TERM_SPRITE] = {"sprite", &num_sprites, NameSprite, FindSprite},
    [TERM_TRANSLATION] = {"translation", &any_count, NameTranslation,
                          FindTranslation},
};

void Glossary_Begin(void)
{
    Glossary_End();
    collecting = true;
}

void Glossary_Note(term_kind_t kind, int number)
{
    if (collecting)
    {
        Enter(kind, number, number);
    }
}

void Glossary_Write(stream_t *stream)
{
    for (term_kind_t kind = 0; kind < TERM_KIND_COUNT; kind++)
    {
        for (int32_t number = 0; number < numbers[kind].count; number++)
        {
            if (numbers[kind].items[number])
            {
                term_name_t name = {""};
                kinds[kind].name(number, &name);
                Stream_Int(stream, &number);
                Stream_Text(stream, name.text, TERM_NAME_SIZE);
            }
        }
        Stream_Int(stream, &(int32_t){UNKNOWN});
    }
    Glossary_End();
}

bool Glossary_Read(stream_t *stream, bool changed, refusal_t *refusal)
{
    Glossary_End();
    translating = changed;
    for (term_kind_t kind = 0; kind < TERM_KIND_COUNT; kind++)
    {
        int32_t saved = 0;
        while (Stream_Range(stream, &saved, UNKNOWN, MOST_NUMBERS - 1),
               saved != UNKNOWN && !stream->failed)
        {
            term_name_t name = {""};
            Stream_Text(stream, name.text, TERM_NAME_SIZE);
            const int today = changed ? kinds[kind].find(name) : saved;
            if (today == UNKNOWN && !stream->failed)
            {
                return Refusal_Set(refusal,
                                   "it holds the %s %.200s, which the loaded "
                                   "definitions do not have",
                                   kinds[kind].noun, name.text);
            }
            Enter(kind, saved, today);
        }
    }
    return !stream->failed || Refusal_Damaged(refusal);
}

bool Glossary_Changed(void)
{
    return translating;
}

static int Today(term_kind_t kind, int saved)
{
    if (saved < 0
        || saved >= (translating ? numbers[kind].count : *kinds[kind].count))
    {
        return UNKNOWN;
    }
    return translating ? numbers[kind].items[saved] - 1 : saved;
}

int Glossary_Translate(term_kind_t kind, int number)
{
    return (int)Int_Max(Today(kind, number), 0);
}

void Glossary_Sync(stream_t *stream, term_kind_t kind, int32_t *number)
{
    Stream_Int(stream, number);
    if (stream->reading)
    {
        stream->failed |= Today(kind, *number) == UNKNOWN;
        *number = Glossary_Translate(kind, *number);
    }
    else
    {
        Glossary_Note(kind, *number);
    }
}

void Glossary_End(void)
{
    collecting = translating = false;
    for (term_kind_t kind = 0; kind < TERM_KIND_COUNT; kind++)
    {
        LIST_FREE(&numbers[kind]);
    }
}
