// The latest answers. Whoever fires from one place again and again asks the
// same of each listener that has not moved, until a veil changes.

#ifndef SPACE_SOUND_PATH_CACHE_H
#define SPACE_SOUND_PATH_CACHE_H

#include "space/sound/sound.h"

#define ECHO_BITS 9

typedef struct
{
    vec3_t source;
    uint32_t era;
    sound_listener_t listener;
} echo_t;

// All zeros holds nothing.
typedef struct
{
    uint32_t era; // an echo of any other is void
    uint32_t changes;
    sound_losses_t losses;
    echo_t slots[1 << ECHO_BITS];
} echoes_t;

// Call before each noise, with a count of the changes to the map's barriers.
void Echoes_Begin(echoes_t *echoes, const sound_source_t *source,
                  uint32_t changes);

// Sets the listener's path if it is known.
bool Echoes_Recall(const echoes_t *echoes, const sound_source_t *source,
                   sound_listener_t *listener);
void Echoes_Keep(echoes_t *echoes, const sound_source_t *source,
                 const sound_listener_t *listener);

#endif
