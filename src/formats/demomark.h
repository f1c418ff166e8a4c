// What stands before the header of a demo that was recorded with definitions.
// Other ports take it for an unknown format. docs/saves.md has the layout.

#ifndef FORMATS_DEMOMARK_H
#define FORMATS_DEMOMARK_H

#include "formats/stamp.h"

// Raise it whenever the same definitions would play differently.
#define RULES_VERSION 1

typedef struct
{
    size_t size; // bytes; 0 for a demo with no mark
    uint32_t seed;
    stamp_t stamp;
} demomark_t;

// Release the result's `written` with free.
stream_t Demomark_Compose(stamp_t stamp, uint32_t seed);

// Takes the whole demo. One with no mark is sound.
bool Demomark_Read(demomark_t *mark, const uint8_t *demo, size_t size,
                   refusal_t *cause);

#endif
