#include "decorate/voice.h"

#include "decorate/library.h"
#include "decorate/limits.h"

void Voice_Overlay(voice_t *voice, const voice_t *over)
{
    for (int kind = 0; kind < BARK_KIND_COUNT; kind++)
    {
        if (over->last_bark[kind] || over->silences)
        {
            voice->last_bark[kind] = over->last_bark[kind];
        }
    }
    voice->step = over->step ? over->step : voice->step;
    voice->silences |= over->silences;
    voice->given |= over->given;
}

void Voices_Give(voices_t *voices, int type, const voice_t *voice)
{
    while (voice->given && voices->own.count <= type)
    {
        LIST_PUSH(&voices->own, (voice_t){0});
    }
    if (voice->given)
    {
        Voice_Overlay(&voices->own.items[type], voice);
    }
}

const voice_t *Voices_Own(const voices_t *voices, int type)
{
    return type < voices->own.count ? &voices->own.items[type] : NULL;
}

void Voices_Free(voices_t *voices)
{
    LIST_FREE(&voices->lines);
    LIST_FREE(&voices->floors);
    LIST_FREE(&voices->own);
}

voice_t Library_Voice(const library_t *library, const class_t *class,
                      bool hostile)
{
    const voice_t *line[MOST_ANCESTORS + 1];
    int count = 0;
    for (; class && count < COUNT_OF(line);
         class = Library_Parent(library, class))
    {
        line[count] = Voices_Own(&library->voices, class->type);
        count += line[count] != NULL;
    }
    voice_t voice = hostile ? library->voices.monsters : (voice_t){0};
    while (count > 0)
    {
        Voice_Overlay(&voice, line[--count]);
    }
    return voice;
}
