// The player's key bindings, as the screen names them.

#ifndef WOOF_VIEW_KEYS_H
#define WOOF_VIEW_KEYS_H

#include <stdbool.h>

typedef struct
{
    char text[32];
} key_name_t;

// Takes one of the engine's input_* numbers.
key_name_t Keys_Name(int input);

#define KEYED_TEXT_SIZE 2048 // bytes, with the keys named

// Copies a text, with the bound key's cap in place of {sneak} and the like.
void Keys_Spell(char text[KEYED_TEXT_SIZE], const char *from);

// Whether one key or button is bound to both.
bool Keys_Shared(int input, int other);

bool Keys_Sneaking(void);

#endif
