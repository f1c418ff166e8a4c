// The latest noise that is worth showing, and who heard it.

#ifndef WOOF_VIEW_DEBUG_LAST_NOISE_H
#define WOOF_VIEW_DEBUG_LAST_NOISE_H

#include "mind/senses/noise.h"

#define MOST_EARS 24

typedef struct
{
    noise_t noise;
    int32_t made_at;
    uint32_t serial;        // tells one from the next
    int hearers;            // with their own ears
    vec3_t ears[MOST_EARS]; // where the first of them stood
} heard_noise_t;

void LastNoise_Start(void);

// NULL if there is none yet.
const heard_noise_t *LastNoise_Get(void);

#endif
