// Which definitions a save, a demo or a peer plays by.

#ifndef FORMATS_STAMP_H
#define FORMATS_STAMP_H

#include "base/stream.h"

#define STAMP_MODS_SIZE 256
#define REFUSAL_SIZE 768

typedef struct
{
    uint64_t fingerprint;       // 0 with no definitions
    char mods[STAMP_MODS_SIZE]; // file names, for messages only
} stamp_t;

// Why something is refused, in words that follow "it is refused: ".
typedef struct
{
    char text[REFUSAL_SIZE];
} refusal_t;

// Returns false.
bool Refusal_Set(refusal_t *cause, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// A list too long for the stamp ends in "...".
void Stamp_AddMod(stamp_t *stamp, const char *name);

void Stamp_Sync(stream_t *stream, stamp_t *stamp);

// If they differ, the cause names the mod that is missing or has changed.
bool Stamp_Matches(const stamp_t *needed, const stamp_t *loaded,
                   refusal_t *cause);

#endif
