// ZDoom's actor flags.

#ifndef VOCAB_FLAGS_H
#define VOCAB_FLAGS_H

#include "vocab/words.h"

typedef enum
{
#define FLAG(id, ...) FLAG_##id,
#include "vocab/flags.def"
#undef FLAG
    FLAG_COUNT // also stands for any flag that is not carried out
} flag_t;

typedef struct
{
    const char *name;
    flag_t flag;
    support_t support;
    const char *help;
    int since; // the edition that brought it
} flag_word_t;

// The first FLAG_COUNT are in the order of flag_t.
extern const flag_word_t flag_words[];
extern const int flag_word_count;

// Takes a name with or without its class: INVENTORY.QUIET or QUIET.
const flag_word_t *Flag_Find(const char *name);

// A flag's number in a save: its place among those of the edition in force, so
// that a later edition's do not move it. FLAG_COUNT if no flag has that number.
int Flag_Number(flag_t flag);
flag_t Flag_Numbered(int number);

#endif
