// Noise_Mask: a machine or a waterfall drowns the noises that are made near it.

#ifndef MIND_SENSES_MASKING_H
#define MIND_SENSES_MASKING_H

#include "mind/senses/noise.h"

// The loudness that is taken from a noise made there: the most that any one
// masker takes. `budget` is as in sound_source_t.
int Masking_At(const world_t *world, vec3_t place, int32_t *budget);

// Takes that from a noise.
void Masking_Apply(const world_t *world, noise_t *noise, int32_t *budget);

#endif
