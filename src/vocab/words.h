// What all the tables of words have in common. Names ignore case.
//
// A row that came after the first edition ends in `.since = N`, and is unknown
// to earlier editions. A name is looked up from the top of its table. So if a
// word was known and not carried out, that row stays for the earlier editions.

#ifndef VOCAB_WORDS_H
#define VOCAB_WORDS_H

#include <stdint.h>
#include <strings.h>

#include "base/edition.h"

// Whether the row has that name, and exists in the edition in force.
#define WORD_IS(row, text)                                                     \
    (Edition_Has((row).since) && !strcasecmp((row).name, text))

// In order of growing loss.
typedef enum
{
    SUPPORT_FULL,     // carried out
    SUPPORT_COSMETIC, // play is the same, though looks or sounds may differ
    SUPPORT_NONE,     // not carried out, and play may differ
} support_t;

// The help of words that are known only by name.
#define HELP_LOOKS "Ignored: it changes only looks or sounds."
#define HELP_MOOT "Ignored: it concerns nothing that this engine has."
#define HELP_PLAY "Not carried out."

// Every number, whole or not, has 16 bits of fraction.
typedef int64_t number_t;

#define NUMBER_ONE ((number_t)1 << 16)
#define NUMBER(whole) ((number_t)(whole)*NUMBER_ONE)
#define NUMBER_MAX (NUMBER(INT32_MAX) + NUMBER_ONE - 1)
#define NUMBER_MIN NUMBER(INT32_MIN)

// Rounds towards zero.
static inline int32_t Number_ToInt(number_t value)
{
    return (int32_t)(value / NUMBER_ONE);
}

#endif
