// Where a noise seems to come from. A group keeps a track for each source, so
// that its guess closes in and never jumps.

#ifndef MIND_SENSES_GUESS_H
#define MIND_SENSES_GUESS_H

#include "base/stream.h"
#include "vocab/senses.h"

#define TRACKS 6

typedef struct
{
    int32_t source;
    int32_t count; // noises so far; 0 for an unused track
    int32_t last_at;
    bool last_felt; // the last was a wound
    vec2_t first_place;
    bam_t axis;                      // from listener to noise
    fix_t first_across, first_along; // signed
    fix_t kept;                      // shrink^(count - 1)
} track_t;

typedef struct
{
    int32_t source; // any number that tells sources apart
    int32_t now;
    vec2_t place, listener;
    fix_t distance; // as muffled
    bool exact;
    bool felt; // a wound, which counts as one with its shot's noise
} clue_t;

typedef struct
{
    vec2_t place;
    int32_t count;
    bam_t axis;
    fix_t across, along; // the errors' sizes
} guess_t;

guess_t Guess_Make(track_t tracks[TRACKS], const senses_t *senses,
                   const clue_t *clue, random_t *dice);

#endif
