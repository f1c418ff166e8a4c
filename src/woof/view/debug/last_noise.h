// The last noise on the automap: how far it reached, and by what paths.

#ifndef WOOF_VIEW_DEBUG_LAST_NOISE_H
#define WOOF_VIEW_DEBUG_LAST_NOISE_H

#include "woof/view/debug/panel.h"

void LastNoise_Start(void);

// Call when the senses have changed.
void LastNoise_Remeasure(void);

void LastNoise_DrawReach(void);
void LastNoise_DrawPaths(void);
void LastNoise_Describe(panel_t *panel);

colour_t LastNoise_ReachColour(void);
colour_t LastNoise_PathColour(void);

#endif
