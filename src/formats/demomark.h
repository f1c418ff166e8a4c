// What stands before the header of a demo that was recorded with definitions.
// Other ports take it for an unknown format. docs/saves.md has the layout.

#ifndef FORMATS_DEMOMARK_H
#define FORMATS_DEMOMARK_H

#include "base/list.h"
#include "formats/stamp.h"

typedef struct
{
    char name[9];
    uint32_t hash; // of its lumps
} map_hash_t;

typedef struct
{
    size_t size; // bytes; 0 for a demo with no mark
    uint32_t seed;
    stamp_t stamp;

    // From edition 2.
    int32_t extra_buttons; // bytes that follow each player's tic
    LIST(map_hash_t) maps; // all that it visits; release with LIST_FREE
} demomark_t;

// The mark, and then the engine's demo. Release its `written` with free.
stream_t Demomark_Compose(demomark_t *mark, const uint8_t *demo, size_t size);

// Takes the whole file. One with no mark is sound.
bool Demomark_Read(demomark_t *mark, const uint8_t *file, size_t size,
                   refusal_t *refusal);

#endif
