#include "mind/senses/noise.h"

#include <ctype.h>

static const struct
{
    const char *name;
    int since;
} others[] = {{"script", 0}, {"shout", 0}, {"action", 0}, {"weapon", 2}};

void Noise_Name(int kind, char name[NOISE_NAME_SIZE])
{
    const char *word = kind < ACOUSTIC_COUNT
                           ? acoustic_words[kind].name
                           : others[kind - ACOUSTIC_COUNT].name;
    int length = 0;
    for (; word[length] && length < NOISE_NAME_SIZE - 1; length++)
    {
        name[length] = (char)tolower((unsigned char)word[length]);
    }
    name[length] = '\0';
}

static int Since(int kind)
{
    return kind < ACOUSTIC_COUNT ? acoustic_words[kind].since
                                 : others[kind - ACOUSTIC_COUNT].since;
}

// The kinds of each edition are numbered after those of the one before.
int Noise_Number(int kind)
{
    const int since = Since(kind);
    int number = 0;
    for (int other = 0; other < NOISE_KIND_COUNT; other++)
    {
        number += Since(other) < since + (other < kind);
    }
    return number;
}

void Noise_SyncKind(stream_t *stream, int32_t *kind)
{
    int32_t number = Noise_Number(*kind);
    Stream_Range(stream, &number, 0, NOISE_KIND_COUNT - 1);
    while (Noise_Number(*kind) != number)
    {
        *kind = (*kind + 1) % NOISE_KIND_COUNT;
    }
}
