#include "mind/senses/noise.h"

#include <ctype.h>

static const char *const other_names[] = {"script", "shout", "action"};

void Noise_Name(int kind, char name[NOISE_NAME_SIZE])
{
    const char *word = kind < ACOUSTIC_COUNT
                           ? acoustic_words[kind].name
                           : other_names[kind - ACOUSTIC_COUNT];
    int length = 0;
    for (; word[length] && length < NOISE_NAME_SIZE - 1; length++)
    {
        name[length] = (char)tolower((unsigned char)word[length]);
    }
    name[length] = '\0';
}
