// What a scenario can ask about, and how answers are compared.

#ifndef TOOLS_SCENARIO_READER_FIELDS_H
#define TOOLS_SCENARIO_READER_FIELDS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/fixed.h"

typedef enum
{
    FIELD_WHO,
    FIELD_CLASS,
    FIELD_X,
    FIELD_Y,
    FIELD_Z,
    FIELD_ANGLE,
    FIELD_HEALTH,
    FIELD_MODE,
    FIELD_BELIEF,
    FIELD_BELIEF_X,
    FIELD_BELIEF_Y,
    FIELD_VISIBILITY,
    FIELD_EXISTS,
    FIELD_FRAME,
    FIELD_SPEED,
    FIELD_VX,
    FIELD_VY,
    FIELD_VZ,
    FIELD_SECTOR,
    FIELD_LIGHT,
    FIELD_DISTANCE,
    FIELD_TARGET,
    FIELD_WHY,
    FIELD_STATE,
    FIELD_ACTIVE,
    FIELD_ITEM, // written `item.CLASS`
    FIELD_WEAPON,
    FIELD_AMMO,
    FIELD_ARMOR,
    FIELD_CARRYING,
    FIELD_CROUCHING,
    FIELD_GEM,
    FIELD_GEM_KEENEST,
    FIELD_ALERT,

    FIELD_MAP_NAME,
    FIELD_MAP_TIC,
    FIELD_MAP_ENDED,
    FIELD_MAP_KILLS,
    FIELD_MAP_ITEMS,
    FIELD_MAP_SECRETS,
    FIELD_MAP_SPOTTED,
    FIELD_MAP_TAKEDOWNS,
    FIELD_MAP_KNOCKOUTS,
    FIELD_MAP_BODIES,
    FIELD_MAP_RANK,
    FIELD_MAP_LOOT,
    FIELD_MAP_ALARMS,
    FIELD_MAP_OBJECTIVES,
    FIELD_MAP_FAILED,

    // Written `count CLASS` and `living CLASS`.
    FIELD_CLASS_COUNT,
    FIELD_CLASS_LIVING,
    FIELD_COUNT
} field_t;

#define FIRST_MAP_FIELD FIELD_MAP_NAME
#define FIRST_CLASS_FIELD FIELD_CLASS_COUNT

typedef enum
{
    VALUE_NULL,
    VALUE_NUMBER,
    VALUE_WORD,
    VALUE_TRUTH,
    VALUE_PLACE
} value_kind_t;

#define VALUE_SIZE 256

// Numbers are kept as they are shown, to a thousandth.
typedef struct
{
    value_kind_t kind;
    int64_t number; // thousandths; a place's x; 0 or 1 for a truth
    int64_t y;      // thousandths
    char word[VALUE_SIZE];
} value_t;

typedef enum
{
    COMPARE_EQUAL,
    COMPARE_UNEQUAL,
    COMPARE_LESS,
    COMPARE_AT_MOST,
    COMPARE_GREATER,
    COMPARE_AT_LEAST,
    COMPARE_COUNT
} comparison_t;

typedef struct
{
    const char *name;
    value_kind_t kind; // any field may also be null
} field_row_t;

extern const field_row_t field_rows[FIELD_COUNT];
extern const char *const comparison_signs[COMPARE_COUNT];

value_t Value_Int(int64_t number);
value_t Value_Fix(fix_t number);
value_t Value_Truth(bool truth);
value_t Value_Place(fix_t x, fix_t y);

// NULL gives null.
value_t Value_Word(const char *word);

// Words ignore case. Null equals only null, and has no order.
bool Value_Compare(const value_t *left, comparison_t comparison,
                   const value_t *right);

// As JSON has it, but for a word, which is left bare.
void Value_Format(const value_t *value, char text[VALUE_SIZE]);

#endif
