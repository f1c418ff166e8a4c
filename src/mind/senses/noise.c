#include "mind/senses/noise.h"

#include <ctype.h>

static const char *const other_names[] = {"script", "shout", "action",
                                          "weapon"};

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

// Edition 1 numbered the other kinds after its own 24 entries.
#define FIRST_OTHER 24

int Noise_Number(int kind)
{
    if (kind >= ACOUSTIC_COUNT)
    {
        return FIRST_OTHER + kind - ACOUSTIC_COUNT;
    }
    return kind < FIRST_OTHER ? kind : kind + COUNT_OF(other_names);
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
