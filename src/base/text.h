// Text as people save it, made into text that a parser can read.

#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// Takes UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order
// mark. Gives terminated UTF-8 with \n line ends, plain spaces, quotes and
// minus signs, and no trailing Ctrl-Z or padding. NULL if the bytes are not
// text. Release with free.
char *Text_Decode(const void *bytes, size_t size);

// Reads a UTF-8 sequence and gives its length, or 0 for ASCII or a bad byte.
int Text_ReadCode(const uint8_t *bytes, size_t size, uint32_t *code);

// The search for the name that a typo meant:
//
//     nearest_t nearest = {.typo = word};
//     for (...) Nearest_Offer(&nearest, known);
typedef struct
{
    const char *typo;
    const char *best; // NULL while nothing is near enough
    int distance;     // edits
} nearest_t;

void Nearest_Offer(nearest_t *nearest, const char *name);

// As a JSON string. Bytes that are no UTF-8 become U+FFFD.
void Text_WriteJson(FILE *file, const char *text);

bool Text_StartsWith(const char *text, const char *start); // in any case
bool Text_EndsWith(const char *text, const char *end);     // in any case

#endif
