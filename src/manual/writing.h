// What the writers share: lists that wrap, page parts, and quoting.

#ifndef MANUAL_WRITING_H
#define MANUAL_WRITING_H

#include <stdbool.h>
#include <stdio.h>

#include "vocab/actions.h"

// Words in a row, broken into lines. Fill in the first four fields.
typedef struct
{
    FILE *out;
    const char *indent;
    const char *joint;   // after each word but the last
    const char *heading; // written before the first word, if there is any
    int column;
} word_wrap_t;

__attribute__((format(printf, 2, 3))) void Wrap_Add(word_wrap_t *wrap,
                                                    const char *format, ...);
void Wrap_End(word_wrap_t *wrap);

void Write_PageTop(FILE *out, const char *title, const char *introduction);

// Takes the columns' names as "One | Two".
void Write_TableTop(FILE *out, const char *columns);

// In double quotes, with a backslash before each one inside.
void Write_Quoted(FILE *out, const char *text);

// As a modder would write the call, with `quote` round any text in it.
void Write_Call(FILE *out, const action_word_t *action, const char *quote);

#endif
