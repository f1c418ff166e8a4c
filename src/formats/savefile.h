// A savegame as bytes: the engine's own file, with Earshot's block put in
// before the thumbnail. docs/saves.md has the layout.

#ifndef FORMATS_SAVEFILE_H
#define FORMATS_SAVEFILE_H

#include "formats/stamp.h"

#define SAVE_MAX_BYTES (256 << 20) // of a file, and of its unpacked state
#define SAVE_THUMBNAIL_SIZE 64014

typedef struct
{
    bool has_block; // false for a save from stock Woof
    stamp_t stamp;
    uint8_t *unpacked; // release with free
    stream_t state;    // reads from that

    // From the engine's header; false for saves older than Woof 6.
    bool names_map;
    int episode, map;
    uint64_t map_signature;
} savefile_t;

// Release the result's `written` with free.
stream_t Savefile_Compose(const uint8_t *engine_file, size_t size,
                          stamp_t stamp, const uint8_t *state,
                          size_t state_size);

// Checks the file and unpacks its block. If it is sound, the bytes are left as
// a file that the engine's loader takes.
bool Savefile_Open(savefile_t *save, uint8_t *bytes, size_t size,
                   refusal_t *refusal);

#endif
