// What the definitions say about speech and footsteps: Bark, StepSound, a
// Flat's sound and Muffle. None of it affects play, so none of it is hashed.

#ifndef DECORATE_VOICE_H
#define DECORATE_VOICE_H

#include <stdint.h>

#include "base/list.h"
#include "decorate/diagnostics.h"
#include "vocab/barks.h"

// One Bark, or the sound of a step. Lines are numbered from 1, and 0 is none.
typedef struct
{
    const char *sound, *text; // either may be empty
    int earlier; // the line before it, for the same event in the same block
    position_t position;
} voice_line_t;

// One block's or one class's lines.
typedef struct
{
    int last_bark[BARK_KIND_COUNT];
    int step;
    bool silences; // `Bark None`: it inherits no barks
    bool given;    // whether it says anything at all
} voice_t;

typedef struct
{
    const char *flat;
    int step;
} floor_sound_t;

// What all the mods add up to.
typedef struct
{
    LIST(voice_line_t) lines;
    LIST(floor_sound_t) floors; // the later wins
    LIST(voice_t) own;          // by type, with extensions; it may end early
    voice_t monsters;           // from EXTEND MONSTERS
    int32_t muffle;
} voices_t;

// An event that `over` has lines for loses those that it had.
void Voice_Overlay(voice_t *voice, const voice_t *over);

// Lays a definition or an extension over what the type has.
void Voices_Give(voices_t *voices, int type, const voice_t *voice);

// May be NULL.
const voice_t *Voices_Own(const voices_t *voices, int type);

void Voices_Free(voices_t *voices);

#endif
