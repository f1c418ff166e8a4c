// The last noise on the automap: how far it reached, and by what paths.

#ifndef WOOF_VIEW_DEBUG_LAST_NOISE_H
#define WOOF_VIEW_DEBUG_LAST_NOISE_H

#include "mind/senses/noise.h"
#include "woof/view/debug/panel.h"

// Call when the senses have changed.
void Ripple_Remeasure(void);

void Ripple_DrawReach(void);
void Ripple_DrawPaths(void);
void Ripple_Describe(panel_t *panel);

colour_t Ripple_ReachColour(void);
colour_t Ripple_PathColour(void);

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
