// One line of a scenario, as words to be taken in order.

#ifndef TOOLS_SCENARIO_READER_WORDS_H
#define TOOLS_SCENARIO_READER_WORDS_H

#include "tools/scenario/reader/script.h"

#define MAX_WORDS 16

typedef struct
{
    char *items[MAX_WORDS];
    int count;
    int next;
    char *fault; // SCRIPT_FAULT_SIZE bytes
} words_t;

// All but Words_Take return false once they have written a fault.

// Cuts the line up in place.
bool Words_Split(words_t *words, char *line);

bool Words_Fault(words_t *words, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// "no such KIND", with the best guess if there is one.
bool Words_Unknown(words_t *words, const char *kind, const char *word,
                   const char *best);

// The caller has made sure that a word is left.
const char *Words_Take(words_t *words);

// In millionths.
bool Words_Decimal(words_t *words, const char *what, int64_t *millionths);

bool Words_Integer(words_t *words, const char *what, int64_t low, int64_t high,
                   int64_t *value);
bool Words_Coordinate(words_t *words, const char *what, fix_t *value);
bool Words_Angle(words_t *words, bam_t *angle);

// Gives the word's index among the choices.
bool Words_Choice(words_t *words, const char *kind, const char *const *choices,
                  int count, int *choice);

#endif
