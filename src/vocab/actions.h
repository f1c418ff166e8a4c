// ZDoom's actions, specials and functions, and their parameters.

#ifndef VOCAB_ACTIONS_H
#define VOCAB_ACTIONS_H

#include <stdbool.h>

#include "vocab/words.h"

typedef enum
{
    RESULT_NONE,
    RESULT_INTEGER,
    RESULT_DECIMAL,
    RESULT_STATE,
} result_t;

typedef struct
{
    const char *name;
    result_t result;
    support_t support;

    // Such as "actor type, decimal height=32, CMF flags=0". A type in capitals
    // is a family of constants. A last "..." repeats the one before. A value
    // other than the default is SUPPORT_COSMETIC after `~`, and SUPPORT_NONE
    // after `!`. NULL if the word is known only by name.
    const char *signature;

    const char *help;
    bool of_senses; // it is Earshot's own, and not ZDoom's
    int since;      // the edition that brought it
} action_word_t;

extern const action_word_t action_words[];
extern const int action_word_count;

const action_word_t *Action_Find(const char *name);

// The class that it spawns with no parameter to say so, or NULL.
const char *Action_FixedSpawn(const action_word_t *word);

typedef enum
{
    PARAMETER_INT,
    PARAMETER_DECIMAL,
    PARAMETER_BOOL,
    PARAMETER_OPTIONS,
    PARAMETER_ACTOR, // a class to spawn
    PARAMETER_ITEM,
    PARAMETER_CLASS,
    PARAMETER_SOUND,
    PARAMETER_LABEL,
    PARAMETER_FLAG,
    PARAMETER_NAME,
} parameter_kind_t;

#define MOST_PARAMETERS 20
#define PARAMETER_TEXT_SIZE 32

typedef struct
{
    parameter_kind_t kind;
    support_t support;
    bool repeats;
    char type[PARAMETER_TEXT_SIZE];
    char name[PARAMETER_TEXT_SIZE];
    char initial[PARAMETER_TEXT_SIZE]; // empty if it must be given
} parameter_t;

// Returns how many there are.
int Action_Parameters(const action_word_t *word,
                      parameter_t parameters[MOST_PARAMETERS]);

#endif
