#include "tools/scenario/reader/condition.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "vocab/modes.h"

static bool FindField(const char *word, field_t first, field_t end,
                      field_t *found)
{
    for (field_t field = first; field < end; field++)
    {
        if (!strcasecmp(word, field_rows[field].name))
        {
            *found = field;
            return true;
        }
    }
    return false;
}

// An object's fields come first, so any word is free to be an object's name.
static bool ReadField(words_t *words, command_t *command)
{
    field_t *field = &command->condition.field;
    const char *word = Words_Take(words);
    const bool of_map = !strcasecmp(command->name, "map");
    if (Text_StartsWith(word, field_rows[FIELD_ITEM].name))
    {
        *field = FIELD_ITEM;
        command->condition.item = word + strlen(field_rows[FIELD_ITEM].name);
        return true;
    }
    if (FindField(word, 0, of_map ? FIRST_CLASS_FIELD : FIRST_MAP_FIELD, field))
    {
        return true;
    }
    if (FindField(command->name, FIRST_CLASS_FIELD, FIELD_COUNT, field))
    {
        command->name = word;
        return true;
    }
    nearest_t nearest = {.typo = word};
    for (field_t known = of_map ? FIRST_MAP_FIELD : 0;
         known < (of_map ? FIRST_CLASS_FIELD : FIRST_MAP_FIELD); known++)
    {
        Nearest_Offer(&nearest, field_rows[known].name);
    }
    return Words_Unknown(words, "field", word, nearest.best);
}

static bool ReadNumber(words_t *words, condition_t *condition)
{
    int64_t millionths = 0;
    if (!Words_Decimal(words, field_rows[condition->field].name, &millionths))
    {
        return false;
    }
    condition->number = (millionths + (millionths < 0 ? -500 : 500)) / 1000;
    return true;
}

static bool ReadValue(words_t *words, condition_t *condition)
{
    static const char *const truths[] = {"false", "true"};
    const char *word = words->items[words->next];
    int choice = 0;
    condition->kind = !strcasecmp(word, "null")
                          ? VALUE_NULL
                          : field_rows[condition->field].kind;
    switch (condition->kind)
    {
        case VALUE_NUMBER:
            return ReadNumber(words, condition);
        case VALUE_PLACE:
            return Words_Fault(words, "belief compares only with null; "
                                      "use belief.x and belief.y");
        case VALUE_TRUTH:
            if (!Words_Choice(words, "value", truths, 2, &choice))
            {
                return false;
            }
            condition->number = choice;
            return true;
        case VALUE_WORD:
            condition->word = word;
            if (condition->field == FIELD_MODE)
            {
                return Words_Choice(words, "mode", mode_names, MODE_COUNT,
                                    &choice);
            }
            break;
        case VALUE_NULL:
            break;
    }
    Words_Take(words);
    return true;
}

bool Condition_Read(words_t *words, command_t *command)
{
    condition_t *condition = &command->condition;
    int sign = 0;
    if (!ReadField(words, command)
        || !Words_Choice(words, "comparison", comparison_signs, COMPARE_COUNT,
                         &sign)
        || !ReadValue(words, condition))
    {
        return false;
    }
    condition->comparison = sign;
    if (sign > COMPARE_UNEQUAL && condition->kind != VALUE_NUMBER)
    {
        return Words_Fault(words, "%s compares only numbers",
                           comparison_signs[sign]);
    }
    return true;
}

value_t Condition_Wanted(const condition_t *condition)
{
    value_t value = Value_Word(condition->word);
    value.kind = condition->kind;
    value.number = condition->number;
    return value;
}
