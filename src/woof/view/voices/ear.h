// What the player hears: how far off a sound seems to him and from where, and
// the playing of barks and steps. With Muffle, sounds take the sound paths.

#ifndef WOOF_VIEW_VOICES_EAR_H
#define WOOF_VIEW_VOICES_EAR_H

#include "p_mobj.h"

#include "base/geometry.h"

typedef struct
{
    vec2_t from;    // the sound's own place, or else the last corner on its way
    fix_t distance; // map units, muffling included; FIX_MAX out of earshot
} hearing_t;

// Each has sound channels of its own, so a shot cuts neither short.
typedef enum
{
    CHANNEL_VOICE,
    CHANNEL_FEET,
    CHANNEL_KIND_COUNT
} channel_kind_t;

void Ear_Start(void);

hearing_t Ear_Hear(vec3_t place);

// From the way that the player faces, to the left.
bam_t Ear_Bearing(vec2_t from);

// The sound follows the object. Loudness is from 0 to 100.
void Ear_Play(const mobj_t *mobj, channel_kind_t kind, int sound, int loudness);
void Ear_Stop(const mobj_t *mobj, channel_kind_t kind);

// For an origin that Ear_Play gave the engine, the object; else that origin.
const mobj_t *Ear_Maker(const mobj_t *origin);

#endif
