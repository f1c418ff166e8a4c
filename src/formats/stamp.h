// Which edition and which definitions a save, a demo or a peer plays by.

#ifndef FORMATS_STAMP_H
#define FORMATS_STAMP_H

#include "base/stream.h"

#define STAMP_MODS_SIZE 256
#define REFUSAL_SIZE 768

// The bundle of a game that loads none of Earshot's own files.
#define NO_BUNDLE 0

typedef struct
{
    int edition;
    int bundle;           // the edition of its bundled files; may be earlier
    uint64_t fingerprint; // 0 with no definitions
    char mods[STAMP_MODS_SIZE]; // file names, for messages only
} stamp_t;

// Why something is refused, in words that follow "it is refused: ".
typedef struct
{
    char text[REFUSAL_SIZE];
} refusal_t;

// These return false.
bool Refusal_Set(refusal_t *refusal, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
bool Refusal_Damaged(refusal_t *refusal);

// A list too long for the stamp ends in "...".
void Stamp_AddMod(stamp_t *stamp, const char *name);

// A file has the three parts of its stamp in this order, with other things
// between. Reading stops at an edition that this program does not know.
bool Stamp_SyncEdition(stream_t *stream, stamp_t *stamp, refusal_t *refusal);
void Stamp_SyncMods(stream_t *stream, stamp_t *stamp);
void Stamp_SyncBundle(stream_t *stream, stamp_t *stamp);

// If their definitions differ, the refusal names the mod that is missing or
// has changed.
bool Stamp_Matches(const stamp_t *needed, const stamp_t *loaded,
                   refusal_t *refusal);

#endif
