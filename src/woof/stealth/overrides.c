#include "woof/stealth/overrides.h"

#include <stdio.h>

#include "woof/object/classes.h"
#include "woof/stealth/monsters.h"

#define WORD_NAME_SIZE 32

struct overrides_s
{
    senses_t own;
    senses_t in_force;
};

static senses_t *Own(monster_t *monster)
{
    if (!monster->overrides)
    {
        monster->overrides = Memory_Allocate(1, sizeof(struct overrides_s));
    }
    return &monster->overrides->own;
}

void Overrides_Apply(monster_t *monster, const senses_t *of_class)
{
    monster->mind.senses = of_class;
    if (monster->overrides && of_class->sets)
    {
        senses_t *senses = &monster->overrides->in_force;
        *senses = *of_class;
        Senses_Overlay(senses, &monster->overrides->own);
        Senses_Complete(senses);
        senses->sets |= of_class->sets;
        monster->mind.senses = senses;
    }
}

void Overrides_Set(mobj_t *mobj, const sense_word_t *word, int32_t value)
{
    monster_t *monster = mobj->monster;
    if (!monster || !Sense_IsSettable(word))
    {
        return;
    }

    // Clearing one chase flag leaves another alone.
    const int32_t before = Mind_Value(&monster->mind, word->sense);
    if (word->form == SENSE_FLAG)
    {
        value = value ? word->high : before == word->high ? 0 : before;
    }
    else
    {
        value = (int32_t)Int_Clamp(value, word->low, word->high);
    }
    Senses_Give(Own(monster), word->sense, value);
    Monsters_Enrol(mobj);
}

// By name, so that a save outlives a change to the vocabulary.
static void Write(stream_t *stream, const senses_t *own)
{
    for (int i = 0; i < sense_word_count; i++)
    {
        const sense_word_t *word = &sense_words[i];
        int32_t value = own->value[word->sense];
        if (own->is_given[word->sense]
            && (word->form != SENSE_FLAG || !value || value == word->high))
        {
            char name[WORD_NAME_SIZE];
            bool more = true;
            snprintf(name, sizeof(name), "%s", word->name);
            Stream_Bool(stream, &more);
            Stream_Text(stream, name, sizeof(name));
            Stream_Int(stream, &value);
        }
    }
}

void Overrides_Sync(stream_t *stream, monster_t *monster)
{
    if (!stream->reading && monster->overrides)
    {
        Write(stream, &monster->overrides->own);
    }
    bool more = false;
    for (Stream_Bool(stream, &more); more && !stream->failed;
         Stream_Bool(stream, &more))
    {
        char name[WORD_NAME_SIZE] = "";
        int32_t value = 0;
        Stream_Text(stream, name, sizeof(name));
        const sense_word_t *word = Sense_Find(name);
        if (!word || !Sense_IsSettable(word))
        {
            stream->failed = true;
            return;
        }
        Stream_Range(stream, &value, word->low, word->high);
        Senses_Give(Own(monster), word->sense, value);
    }
    if (stream->reading)
    {
        Overrides_Apply(monster, monster->mind.senses);
    }
}
