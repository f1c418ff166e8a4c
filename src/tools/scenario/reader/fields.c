#include "tools/scenario/reader/fields.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define NUMBER_SIZE 32

const field_row_t field_rows[FIELD_COUNT] = {
    [FIELD_WHO] = {"who", VALUE_WORD},
    [FIELD_CLASS] = {"class", VALUE_WORD},
    [FIELD_X] = {"x", VALUE_NUMBER},
    [FIELD_Y] = {"y", VALUE_NUMBER},
    [FIELD_Z] = {"z", VALUE_NUMBER},
    [FIELD_ANGLE] = {"angle", VALUE_NUMBER},
    [FIELD_HEALTH] = {"health", VALUE_NUMBER},
    [FIELD_MODE] = {"mode", VALUE_WORD},
    [FIELD_BELIEF] = {"belief", VALUE_PLACE},
    [FIELD_BELIEF_X] = {"belief.x", VALUE_NUMBER},
    [FIELD_BELIEF_Y] = {"belief.y", VALUE_NUMBER},
    [FIELD_VISIBILITY] = {"visibility", VALUE_NUMBER},
    [FIELD_EXISTS] = {"exists", VALUE_TRUTH},
    [FIELD_FRAME] = {"frame", VALUE_WORD},
    [FIELD_SPEED] = {"speed", VALUE_NUMBER},
    [FIELD_VX] = {"vx", VALUE_NUMBER},
    [FIELD_VY] = {"vy", VALUE_NUMBER},
    [FIELD_VZ] = {"vz", VALUE_NUMBER},
    [FIELD_SECTOR] = {"sector", VALUE_NUMBER},
    [FIELD_LIGHT] = {"light", VALUE_NUMBER},
    [FIELD_DISTANCE] = {"distance", VALUE_NUMBER},
    [FIELD_TARGET] = {"target", VALUE_WORD},
    [FIELD_WHY] = {"why", VALUE_WORD},
    [FIELD_STATE] = {"state", VALUE_WORD},
    [FIELD_ITEM] = {"item.", VALUE_NUMBER},
    [FIELD_ACTIVE] = {"active", VALUE_TRUTH},
    [FIELD_WEAPON] = {"weapon", VALUE_WORD},
    [FIELD_AMMO] = {"ammo", VALUE_NUMBER},
    [FIELD_ARMOR] = {"armor", VALUE_NUMBER},
    [FIELD_CARRYING] = {"carrying", VALUE_WORD},
    [FIELD_CROUCHING] = {"crouching", VALUE_TRUTH},
    [FIELD_GEM] = {"gem", VALUE_NUMBER},
    [FIELD_GEM_KEENEST] = {"gem.keenest", VALUE_NUMBER},
    [FIELD_ALERT] = {"alert", VALUE_NUMBER},
    [FIELD_MAP_NAME] = {"name", VALUE_WORD},
    [FIELD_MAP_TIC] = {"tic", VALUE_NUMBER},
    [FIELD_MAP_ENDED] = {"ended", VALUE_TRUTH},
    [FIELD_MAP_KILLS] = {"kills", VALUE_NUMBER},
    [FIELD_MAP_ITEMS] = {"items", VALUE_NUMBER},
    [FIELD_MAP_SECRETS] = {"secrets", VALUE_NUMBER},
    [FIELD_MAP_SPOTTED] = {"spotted", VALUE_NUMBER},
    [FIELD_MAP_TAKEDOWNS] = {"takedowns", VALUE_NUMBER},
    [FIELD_MAP_KNOCKOUTS] = {"knockouts", VALUE_NUMBER},
    [FIELD_MAP_BODIES] = {"bodies", VALUE_NUMBER},
    [FIELD_MAP_RANK] = {"rank", VALUE_WORD},
    [FIELD_MAP_LOOT] = {"loot", VALUE_NUMBER},
    [FIELD_MAP_ALARMS] = {"alarms", VALUE_NUMBER},
    [FIELD_MAP_OBJECTIVES] = {"objectives", VALUE_NUMBER},
    [FIELD_MAP_FAILED] = {"failed", VALUE_NUMBER},
    [FIELD_CLASS_COUNT] = {"count", VALUE_NUMBER},
    [FIELD_CLASS_LIVING] = {"living", VALUE_NUMBER},
};

const char *const comparison_signs[COMPARE_COUNT] = {"==", "!=", "<",
                                                     "<=", ">",  ">="};

static int64_t Thousandths(fix_t number)
{
    const int64_t size = (Int_Abs(number) * 1000 + FIX_ONE / 2) >> FIX_BITS;
    return number < 0 ? -size : size;
}

value_t Value_Int(int64_t number)
{
    return (value_t){.kind = VALUE_NUMBER, .number = number * 1000};
}

value_t Value_Fix(fix_t number)
{
    return (value_t){.kind = VALUE_NUMBER, .number = Thousandths(number)};
}

value_t Value_Truth(bool truth)
{
    return (value_t){.kind = VALUE_TRUTH, .number = truth};
}

value_t Value_Place(fix_t x, fix_t y)
{
    return (value_t){
        .kind = VALUE_PLACE, .number = Thousandths(x), .y = Thousandths(y)};
}

value_t Value_Word(const char *word)
{
    value_t value = {.kind = word ? VALUE_WORD : VALUE_NULL};
    snprintf(value.word, sizeof(value.word), "%s", word ? word : "");
    return value;
}

bool Value_Compare(const value_t *left, comparison_t comparison,
                   const value_t *right)
{
    const bool equal = left->kind == right->kind
                       && left->number == right->number && left->y == right->y
                       && !strcasecmp(left->word, right->word);
    const bool ordered =
        left->kind == VALUE_NUMBER && right->kind == VALUE_NUMBER;
    switch (comparison)
    {
        case COMPARE_EQUAL:
            return equal;
        case COMPARE_UNEQUAL:
            return !equal;
        case COMPARE_LESS:
            return ordered && left->number < right->number;
        case COMPARE_AT_MOST:
            return ordered && left->number <= right->number;
        case COMPARE_GREATER:
            return ordered && left->number > right->number;
        default:
            return ordered && left->number >= right->number;
    }
}

static void FormatNumber(int64_t thousandths, char text[NUMBER_SIZE])
{
    const int64_t size = Int_Abs(thousandths);
    int length =
        snprintf(text, NUMBER_SIZE, "%s%" PRId64 ".%03d",
                 thousandths < 0 ? "-" : "", size / 1000, (int)(size % 1000));
    while (text[length - 1] == '0')
    {
        length--;
    }
    text[text[length - 1] == '.' ? length - 1 : length] = '\0';
}

void Value_Format(const value_t *value, char text[VALUE_SIZE])
{
    char x[NUMBER_SIZE];
    char y[NUMBER_SIZE];
    switch (value->kind)
    {
        case VALUE_NUMBER:
            FormatNumber(value->number, text);
            break;
        case VALUE_PLACE:
            FormatNumber(value->number, x);
            FormatNumber(value->y, y);
            snprintf(text, VALUE_SIZE, "[%s, %s]", x, y);
            break;
        case VALUE_WORD:
            memcpy(text, value->word, VALUE_SIZE);
            break;
        case VALUE_TRUTH:
            snprintf(text, VALUE_SIZE, "%s", value->number ? "true" : "false");
            break;
        case VALUE_NULL:
            snprintf(text, VALUE_SIZE, "null");
            break;
    }
}
