// ZDoom's actor properties, and what one line of a class says.

#ifndef VOCAB_PROPERTIES_H
#define VOCAB_PROPERTIES_H

#include <stdbool.h>

#include "vocab/flags.h"
#include "vocab/words.h"

typedef enum
{
#define PROPERTY(id, ...) PROPERTY_##id,
#include "vocab/properties.def"
#undef PROPERTY
    PROPERTY_COUNT // also stands for any property that is not carried out
} property_t;

typedef enum
{
    BOUNCE_NONE,
    BOUNCE_DOOM,
    BOUNCE_HERETIC,
    BOUNCE_HEXEN,
    BOUNCE_DOOM_COMPAT,
    BOUNCE_HERETIC_COMPAT,
    BOUNCE_HEXEN_COMPAT,
    BOUNCE_GRENADE,
    BOUNCE_CLASSIC,
} bounce_type_t;

typedef struct
{
    const char *name;
    support_t support;
} choice_t;

typedef struct
{
    const char *name; // may have dots: Inventory.Amount
    property_t property;
    support_t support;

    // A letter for each value; those after `|` may be left out.
    //   i  integer      s  sound           k  one of `choices`
    //   d  decimal      c  spawned class   n  any word or string
    //   t  a damage type that may be left out, though it comes first
    //   x  an integer, or an expression in brackets
    //   *  any number of values of any kind
    const char *form;

    const char *unit;
    const char *initial; // as a modder would write it
    int32_t low, high;   // of each i, d or x; in whole units
    const char *help;
    const choice_t *choices; // ends with a NULL name
    int since;               // the edition that brought it
} property_word_t;

// The first PROPERTY_COUNT are in the order of property_t.
extern const property_word_t property_words[];
extern const int property_word_count;

const property_word_t *Property_Find(const char *name);

#define SETTING_MAX_VALUES 16

// A value keeps the place of its letter in the form, given or not.
typedef struct
{
    bool given;
    number_t number;  // i, d, a plain x; for k, the choice's index (unscaled)
    const char *text; // s, c, n, t, k, *; else NULL
    int code;         // a bracketed x, from Expr_Compile; else 0
} setting_value_t;

typedef struct
{
    const property_word_t *property; // NULL for a flag
    setting_value_t values[SETTING_MAX_VALUES];
    const flag_word_t *flag;
    bool on;
} setting_t;

#endif
